//! The printed rules, which mention only what a section's puzzles use.

use super::cage::{Cage, Operation, Operations, Sign};
use super::generate::{Setter, Style};
use super::puzzle::CalcudokuPuzzle;
use crate::base::{Cell, Random};
use crate::genres::{Clues, Identified, Maker, Rules};
use crate::solve::Level;
use crate::text::Strings;

const EXAMPLE_SIDE: usize = 4;
const EXAMPLE_MAX_CAGE: usize = 3;
const EXAMPLE_ATTEMPTS: u32 = 400;

/// What a reader meets in a section's puzzles.
struct Features {
    shown: Operations,
    /// What the hidden signs may stand for.
    hidden: Operations,
    has_single_cells: bool,
    /// Whether a cage has cells in several rows and columns, so that a digit could repeat.
    has_bends: bool,
    /// Whether `−` or `÷` may apply to more than two digits.
    has_long_differences: bool,
}

impl Features {
    fn of(puzzles: &[&CalcudokuPuzzle]) -> Self {
        let cages =
            || puzzles.iter().flat_map(|p| p.cages.iter().map(|c| (c, c.operations(p.hidden))));
        let operations = |are_hidden: bool| {
            let several = cages().filter(|(cage, _)| cage.cells.len() > 1);
            let chosen = several.filter(|(cage, _)| (cage.sign == Sign::Hidden) == are_hidden);
            chosen.flat_map(|(_, operations)| operations.iter()).collect()
        };
        Self {
            shown: operations(false),
            hidden: operations(true),
            has_single_cells: cages().any(|(cage, _)| cage.cells.len() == 1),
            has_bends: cages().any(|(cage, _)| {
                let (cells, first) = (&cage.cells, cage.cells[0]);
                cells.iter().any(|cell| cell.row != first.row)
                    && cells.iter().any(|cell| cell.column != first.column)
            }),
            has_long_differences: cages().any(|(cage, operations)| {
                cage.cells.len() > 2 && operations.iter().any(Operation::starts_from_largest)
            }),
        }
    }

    fn operations(&self) -> Operations {
        self.shown.iter().chain(self.hidden.iter()).collect()
    }

    /// A small puzzle that shows as many of these features as it can, and no others.
    fn example(&self, puzzles: &[&CalcudokuPuzzle]) -> Option<Box<dyn Clues>> {
        let hides_operations = self.hidden != Operations::NONE;
        let operations = if hides_operations { self.hidden } else { self.shown };
        let max_cage = if self.has_bends { EXAMPLE_MAX_CAGE } else { 2 };
        let ids: Vec<u64> =
            puzzles.iter().filter(|p| p.side == EXAMPLE_SIDE).map(|p| p.fingerprint()).collect();
        let shows_all = |example: &CalcudokuPuzzle| {
            let shown = Self::of(&[example]);
            shown.operations() == operations && shown.has_single_cells == self.has_single_cells
        };
        let search = |level, has_single_cells, is_choosy: bool| {
            let side = EXAMPLE_SIDE;
            let style = Style {
                side,
                level,
                operations,
                hides_operations,
                has_single_cells,
                max_cage,
                wants_large_cages: false,
                favoured: None,
            };
            let setter = Setter { style, featuring: None };
            (0..EXAMPLE_ATTEMPTS).find_map(|attempt| {
                let random = &mut Random::new("example", attempt.into());
                let example = setter.attempt(attempt, random)?.clues;
                let is_fit = !is_choosy || shows_all(example.downcast()?);
                (is_fit && !ids.contains(&example.fingerprint())).then_some(example)
            })
        };
        search(Level::Beginner, self.has_single_cells, true)
            .or_else(|| search(Level::Easy, self.has_single_cells, true))
            .or_else(|| search(Level::Beginner, true, false))
    }
}

pub(super) fn of(puzzles: &[&dyn Clues], strings: &Strings) -> Rules {
    let puzzles: Vec<&CalcudokuPuzzle> =
        puzzles.iter().filter_map(|clues| clues.downcast()).collect();
    let features = Features::of(&puzzles);
    let text = |key: &str| strings.get(&format!("calcudoku.rules.{key}")).to_owned();
    let when = |is_so: bool, key| is_so.then(|| text(key));
    let joined = |parts: &[Option<String>]| {
        parts.iter().flatten().map(String::as_str).collect::<Vec<_>>().join(" ")
    };

    let lines = match puzzles.first().map(|first| first.side) {
        Some(side) if puzzles.iter().all(|puzzle| puzzle.side == side) => {
            strings.fill("calcudoku.rules.lines", &[("side", &side)])
        }
        _ => text("lines-any-size"),
    };
    let meanings = |key: &str,
                    operations: Operations,
                    list: fn(&Strings, Vec<String>) -> String| {
        let each = operations.iter().map(|operation| text(&format!("{key}-{}", operation.name())));
        let key = format!("calcudoku.rules.{key}");
        let list = list(strings, each.collect());
        (operations != Operations::NONE).then(|| strings.fill(&key, &[("operations", &list)]))
    };
    let ordered = features.operations().iter().filter(|operation| operation.starts_from_largest());
    let order = if features.has_long_differences { "largest-first" } else { "larger-first" };
    let cages = joined(&[
        Some(text("cages")),
        meanings("shown", features.shown, |strings, items| strings.all_of(items)),
        meanings("hidden", features.hidden, |strings, items| strings.one_of(items)),
        meanings(order, ordered.collect(), |strings, items| strings.one_of(items)),
    ]);
    let details = joined(&[
        when(features.has_single_cells, "single-cells"),
        when(features.has_bends, "repeats"),
    ]);
    let mut paragraphs = vec![lines, cages, details];
    paragraphs.retain(|paragraph| !paragraph.is_empty());

    let no_example = || {
        let only = Cage::new(Sign::Equals, 1, vec![Cell::new(0, 0)]);
        Box::new(CalcudokuPuzzle::new(1, Operations::ALL, vec![only])) as Box<dyn Clues>
    };
    Rules {
        name: strings.get("calcudoku.name").to_owned(),
        brief: paragraphs.join(" "),
        paragraphs,
        credit: Some(text("credit")),
        example: features.example(&puzzles).unwrap_or_else(no_example),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::genres::calcudoku::testing::read;
    use crate::solve::{Budget, Proof};

    /// The rules for one puzzle, having checked that their example keeps to them.
    fn rules(yaml: &str) -> String {
        let puzzle = read(yaml);
        let Rules { brief, example, .. } = of(&[&puzzle], Strings::built_in());
        assert!(matches!(example.prove(&mut Budget::BRIEF.clone()), Proof::Unique(_)));
        let [own, shown] = [&puzzle, example.downcast().unwrap()].map(|it| Features::of(&[it]));
        assert_eq!((own.shown, own.hidden), (shown.shown, shown.hidden));
        assert_eq!(own.has_single_cells, shown.has_single_cells);
        brief
    }

    #[test]
    fn the_rules_name_only_what_the_puzzles_use() {
        let sums = rules("rows: [aa, bb]\nclues: {a: 3+, b: 3+}");
        assert!(sums.contains("1 to 2") && sums.contains("+ means add"));
        assert!(!sums.contains('×') && !sums.contains("one cell") && !sums.contains("repeat"));
        let all = rules("rows: [aab, acb, dde]\nclues: {a: 6x, b: 1-, c: 1, d: 3/, e: 2}");
        assert!(all.contains('÷') && all.contains("one cell") && all.contains("repeat"));
    }

    #[test]
    fn hidden_signs_stand_for_the_operations_that_the_grade_allows() {
        let hidden = rules("rows: [aa, ab]\nclues: {a: 5, b: 1}\noperations: [add, subtract]");
        assert!(hidden.contains("by adding or subtracting,") && hidden.contains("largest"));
    }
}
