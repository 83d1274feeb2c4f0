//! The printed rules, which mention only what a section's puzzles use.

use super::cage::{Cage, Operation, Operations, Sign};
use super::generate::{Setter, Style};
use super::puzzle::CalcudokuPuzzle;
use crate::base::{Cell, Random};
use crate::genres::{Clues, Identified, Maker, Rule, Rules};
use crate::solve::Level;
use crate::text::{Strings, say};

const EXAMPLE_SIDE: usize = 4;
const EXAMPLE_MAX_CAGE: usize = 3;
/// Enough for any two digits of the example.
const EXAMPLE_TARGET: u64 = 12;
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

    fn signs(&self, strings: &Strings) -> Option<Rule> {
        let meaning = |operation| {
            say!(
                strings,
                match operation {
                    Operation::Add => "calcudoku.rules.shown-add",
                    Operation::Subtract => "calcudoku.rules.shown-subtract",
                    Operation::Multiply => "calcudoku.rules.shown-multiply",
                    Operation::Divide => "calcudoku.rules.shown-divide",
                }
            )
        };
        let operations = strings.all_of(self.shown.iter().map(meaning));
        about("signs", self.shown, say!(strings, "calcudoku.rules.shown", operations))
    }

    fn hidden_signs(&self, strings: &Strings) -> Option<Rule> {
        let way = |operation| {
            say!(
                strings,
                match operation {
                    Operation::Add => "calcudoku.rules.hidden-add",
                    Operation::Subtract => "calcudoku.rules.hidden-subtract",
                    Operation::Multiply => "calcudoku.rules.hidden-multiply",
                    Operation::Divide => "calcudoku.rules.hidden-divide",
                }
            )
        };
        let operations = strings.one_of(self.hidden.iter().map(way));
        about("hidden signs", self.hidden, say!(strings, "calcudoku.rules.hidden", operations))
    }

    /// Which number a difference or a quotient starts from.
    fn order(&self, strings: &Strings) -> Option<Rule> {
        let is_long = self.has_long_differences;
        let ordered: Operations =
            self.operations().iter().filter(|operation| operation.starts_from_largest()).collect();
        let verb = |operation| {
            say!(
                strings,
                match (is_long, operation) {
                    (true, Operation::Subtract) => "calcudoku.rules.largest-first-subtract",
                    (true, _) => "calcudoku.rules.largest-first-divide",
                    (false, Operation::Subtract) => "calcudoku.rules.larger-first-subtract",
                    (false, _) => "calcudoku.rules.larger-first-divide",
                }
            )
        };
        let operations = strings.one_of(ordered.iter().map(verb));
        let text = say!(
            strings,
            if is_long { "calcudoku.rules.largest-first" } else { "calcudoku.rules.larger-first" },
            operations
        );
        about(if is_long { "largest first" } else { "larger first" }, ordered, text)
    }

    /// A small puzzle that shows as many of these features as it can, and no others.
    fn example(&self, puzzles: &[&CalcudokuPuzzle]) -> Option<Box<dyn Clues>> {
        let hides_operations = self.hidden != Operations::NONE;
        let operations = if hides_operations { self.hidden } else { self.shown };
        if operations == Operations::NONE {
            return None;
        }
        let max_cage = if self.has_bends { EXAMPLE_MAX_CAGE } else { 2 };
        // Readers who are spared large numbers should not meet them in the example.
        let targets = puzzles.iter().flat_map(|puzzle| &puzzle.cages).map(|cage| cage.target);
        let max_target = targets.fold(EXAMPLE_SIDE as u64, u64::max);
        let ids: Vec<u64> =
            puzzles.iter().filter(|p| p.side == EXAMPLE_SIDE).map(|p| p.fingerprint()).collect();
        let shows_all = |example: &CalcudokuPuzzle| {
            let shown = Self::of(&[example]);
            shown.operations() == operations && shown.has_single_cells == self.has_single_cells
        };
        let search = |level, has_single_cells, max_target, is_choosy: bool| {
            let side = EXAMPLE_SIDE;
            let style = Style {
                side,
                level,
                operations,
                hides_operations,
                has_single_cells,
                max_cage,
                max_target,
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
        // A larger number misleads less than a kind of cage that the rules do not explain.
        let larger = (max_target < EXAMPLE_TARGET).then_some(EXAMPLE_TARGET);
        std::iter::once(max_target)
            .chain(larger)
            .flat_map(|target| [(Level::Beginner, target), (Level::Easy, target)])
            .find_map(|(level, target)| search(level, self.has_single_cells, target, true))
            .or_else(|| search(Level::Beginner, true, max_target, false))
    }
}

/// A rule about `operations`, if there are any.
fn about(name: &'static str, operations: Operations, text: String) -> Option<Rule> {
    let which = operations.iter().map(|operation| 1 << operation as usize).sum();
    (which > 0).then_some(Rule { topic: (name, which), side: None, text })
}

pub(super) fn of(puzzles: &[&dyn Clues], strings: &Strings) -> Rules {
    let puzzles: Vec<&CalcudokuPuzzle> =
        puzzles.iter().filter_map(|clues| clues.downcast()).collect();
    let features = Features::of(&puzzles);
    let lines = match puzzles.first().map(|first| first.side) {
        Some(side) if puzzles.iter().all(|puzzle| puzzle.side == side) => Rule {
            side: Some(side),
            ..Rule::new("lines", say!(strings, "calcudoku.rules.lines", side))
        },
        _ => Rule::new("lines of any size", say!(strings, "calcudoku.rules.lines-any-size")),
    };
    let mut cages = vec![Rule::new("cages", say!(strings, "calcudoku.rules.cages"))];
    cages.extend(
        [features.signs(strings), features.hidden_signs(strings), features.order(strings)]
            .into_iter()
            .flatten(),
    );
    let details = [
        features
            .has_single_cells
            .then(|| Rule::new("single cells", say!(strings, "calcudoku.rules.single-cells"))),
        features.has_bends.then(|| Rule::new("repeats", say!(strings, "calcudoku.rules.repeats"))),
    ];
    let groups = [vec![lines], cages, details.into_iter().flatten().collect()];

    let no_example = || {
        let only = Cage::new(Sign::Equals, 1, vec![Cell::new(0, 0)]);
        Box::new(CalcudokuPuzzle::new(1, Operations::ALL, vec![only])) as Box<dyn Clues>
    };
    Rules {
        variant: "calcudoku",
        name: say!(strings, "calcudoku.name"),
        paragraphs: groups.iter().filter(|group| !group.is_empty()).map(Rule::joined).collect(),
        brief: groups.concat(),
        credit: Some(say!(strings, "calcudoku.rules.credit")),
        example: features.example(&puzzles).unwrap_or_else(no_example).into(),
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
        Rule::joined(&brief)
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
