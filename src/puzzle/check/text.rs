//! A report in words, as `check` and `explain` print it.

use super::suggestion::suggest;
use super::{Finding, Report};
use crate::genres::{Clues, side_by_side, where_they_differ};
use crate::puzzle::object::caption;
use crate::puzzle::{Original, Puzzle, conflict};
use crate::solve::{Solution, Step, Wording};
use crate::text::Strings;

/// A run of at least this many trivial steps is folded into one line.
const SHORTEST_FOLD: usize = 2;
/// The first steps are always spelt out, since they show how to start.
const UNFOLDED_OPENING: usize = 2;

impl Report {
    /// The verdict in words, as `check` prints it.
    pub fn to_text(&self) -> String {
        let (entry, finding) = match &self.finding {
            Finding::Unique(puzzle) => return graded(puzzle) + &self.remarks() + &stall(puzzle),
            Finding::Multiple(entry, first, second) => {
                (entry, ambiguity(&*entry.clues, first, second, self.stated.solution.is_some()))
            }
            Finding::None(entry) => {
                (entry, format!("no solution\n  {}\n", conflict::in_words(&*entry.clues)))
            }
            Finding::Undecided(entry) => {
                (entry, "undecided: the search ran out of budget\n".to_owned())
            }
        };
        format!("{}: {finding}{}", caption(&*entry.clues, &entry.labels), self.remarks())
    }

    fn remarks(&self) -> String {
        let line = |Original { file, number }: &Original| {
            format!("  It repeats puzzle {number} of {file}.\n")
        };
        let mut text = self.duplicate_of.as_ref().map(line).unwrap_or_default();
        if self.stated.is_solution_wrong {
            text += "  The stated solution is wrong: it does not solve this puzzle.\n";
        }
        if self.stated.is_theme_wrong {
            text += "  The stated theme is wrong: the clues do not spell its word that way.\n";
        }
        text
    }

    /// The whole solve. With `fold`, runs of trivial steps share a line.
    pub fn to_text_with_steps(&self, fold: bool) -> String {
        let Some(puzzle) = self.puzzle() else { return self.to_text() };
        let told = |step: &Step| (step.technique.name, step.words(Strings::of(self.language)));
        let steps: Vec<Told> = puzzle.clues.explain().steps.iter().map(told).collect();
        let (opening, rest) = steps.split_at(UNFOLDED_OPENING.min(steps.len()));
        let runs = rest.chunk_by(|a, b| {
            let is_trivial = |(_, words): &Told| words.brief.is_some();
            fold && is_trivial(a) && is_trivial(b)
        });
        let mut text = format!(
            "{}\n{}\n",
            graded(puzzle) + &self.remarks(),
            indented(&puzzle.clues.to_text(None))
        );
        for (index, run) in opening.chunks(1).chain(runs).enumerate() {
            text += &format!("{:>4}. {}\n", index + 1, run_text(run));
        }
        format!(
            "{text}{}\n{}",
            stall(puzzle),
            indented(&puzzle.clues.to_text(Some(&puzzle.solution)))
        )
    }
}

/// A step's technique, and its words.
type Told = (&'static str, Wording);

fn run_text(run: &[Told]) -> String {
    let groups = run.chunk_by(|a, b| a.0 == b.0).map(|group| {
        let results = group.iter().map(|(_, words)| match &words.brief {
            Some(brief) if run.len() >= SHORTEST_FOLD => brief.as_str(),
            _ => words.text.as_str(),
        });
        format!("[{}] {}", group[0].0, results.collect::<Vec<_>>().join("; "))
    });
    groups.collect::<Vec<_>>().join("\n      ")
}

fn graded(puzzle: &Puzzle) -> String {
    let grade = &puzzle.grade;
    let uses = grade.techniques.iter().map(|(name, uses)| format!("{name} ×{uses}"));
    let uses = uses.collect::<Vec<_>>().join(", ");
    let (caption, level, score, id) =
        (puzzle.caption(), grade.level_name(), grade.score, puzzle.id());
    let uses = if uses.is_empty() { "none" } else { &uses };
    format!("{caption}: unique, {level}, score {score}, id {id}\n  Techniques: {uses}\n")
}

/// Where the ladder stalls, as a map of the grid; nothing if it finishes.
fn stall(puzzle: &Puzzle) -> String {
    if puzzle.level().is_some() {
        return String::new();
    }
    let (size, open) = (puzzle.clues.size(), puzzle.clues.stall());
    let marks: Vec<&str> =
        size.cells().map(|c| if open.contains(&c) { "?" } else { "·" }).collect();
    let map = marks.chunks(size.width).map(|row| format!("    {}\n", row.join(" ")));
    let (count, map) = (open.len(), map.collect::<String>());
    format!("  The ladder stalls with {count} cells undecided (?), so a solver must guess:\n{map}")
}

fn ambiguity(clues: &dyn Clues, first: &Solution, second: &Solution, is_stated: bool) -> String {
    let (pictures, differences) =
        (side_by_side(clues, first, second), where_they_differ(first, second));
    let advice = match suggest(clues, first, second, is_stated) {
        Some(found) if found.settles => format!("Adding {} makes it unique.", found.clue),
        Some(found) => format!(
            "No one clue was found that settles it; {} would rule out one of these.",
            found.clue
        ),
        None => "No clue was found that settles it.".to_owned(),
    };
    let which = if is_stated { "the stated one and this other" } else { "these two" };
    format!(
        "multiple solutions, such as {which}\n{}  They differ {differences}.\n  {advice}\n",
        indented(&pictures)
    )
}

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("  {line}").trim_end().to_owned() + "\n").collect()
}
