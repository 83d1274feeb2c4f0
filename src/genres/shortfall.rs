//! Why a draft could not be finished, in words.

use unicode_width::UnicodeWidthStr;

use super::Clues;
use crate::base::{Code, Error};
use crate::solve::ladder::Reach;
use crate::solve::{Budget, Level, Proof, Solution};
use crate::text::Strings;

const MOST_CELLS_LISTED: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shortfall {
    /// The ladder stalls at the level, even with every clue.
    Stalls,
    /// This is the highest level that was reached.
    TooEasy(Level),
}

impl Shortfall {
    /// `full` has every clue that is true of `solution`.
    pub fn refusal(self, full: &dyn Clues, solution: &Solution, asked: Option<Level>) -> Error {
        let error = |message: String| Error::unmet(Code::CannotComplete, message);
        if let (Self::TooEasy(reached), Some(asked)) = (self, asked) {
            return error(format!("no choice of added clues was found that makes it {asked}: the hardest was {reached}"))
                .help(format!("ask for `--difficulty {reached}`, or start from fewer clues"));
        }
        if let Proof::Multiple(first, second) = full.prove(&mut Budget::THOROUGH.clone()) {
            let other = if first.differences(solution).is_empty() { second } else { first };
            let way = if matches!(solution, Solution::Loop { .. } | Solution::Outline { .. }) {
                "the loop can be threaded"
            } else {
                "it can be solved"
            };
            let pictures = side_by_side(full, &full.restated(solution), &other);
            let place = where_they_differ(solution, &other);
            return error(format!("no clues can make this unique: {way} another way {place}"))
                .help(format!(
                    "change it there, so that a clue can tell these apart:\n{}",
                    pictures.trim_end()
                ));
        }
        match full.grade(Reach::FULL).level {
            Some(level) => error(format!("even with every clue, this puzzle is {level}"))
                .help(format!("ask for `--difficulty {level}` or higher, or for no level")),
            None => {
                let open =
                    Strings::built_in().cells(full.stall().into_iter().take(MOST_CELLS_LISTED));
                error(format!("even with every clue, this puzzle needs guessing, as at {open}"))
                    .help("change the solution there, to make room for more clues")
            }
        }
    }
}

/// "at r1c1 and r1c2", to follow "they differ".
pub(crate) fn where_they_differ(first: &Solution, second: &Solution) -> String {
    let differences = first.differences(second);
    let listed = Strings::built_in().cells(differences.iter().copied().take(MOST_CELLS_LISTED));
    match differences.len() {
        0 => "in the letters' values".to_owned(),
        count if count > MOST_CELLS_LISTED => format!("in {count} cells, such as {listed}"),
        _ => format!("at {listed}"),
    }
}

/// Two solutions, drawn for a terminal.
pub(crate) fn side_by_side(clues: &dyn Clues, first: &Solution, second: &Solution) -> String {
    const GAP: usize = 4;
    let (left, right) = (clues.to_text(Some(first)), clues.to_text(Some(second)));
    let width = left.lines().map(str::width).max().unwrap_or(0) + GAP;
    let rows = left.lines().zip(right.lines());
    rows.map(|(left, right)| format!("{left}{}{right}\n", " ".repeat(width - left.width())))
        .collect()
}
