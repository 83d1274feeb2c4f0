//! Crossing: the one digit that suits both of a cell's runs.
//!
//! List the combinations of a cell's across run and of its down run. If only one digit that the
//! cell can take is in both lists, the cell holds it: 16 in two cells is 7+9 and 17 is 8+9, so they
//! cross at a 9. Sometimes one list is enough, because its other digits are already in the other run.

use crate::base::Cell;
use crate::genres::kakuro::board::KakuroBoard;
use crate::genres::kakuro::wording::run_name;
use crate::solve::Wording;
use crate::solve::digits::{DigitSet, Watch};
use crate::solve::sketch::{Heading, Picture, Sketch};
use crate::solve::sums::{DIGITS, combinations};
use crate::text::{Strings, say, sentence};

const CACHE: Watch = Watch::own(0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crossing {
    cell: u16,
    pub digit: u8,
    /// The most combinations that a run may have, to be listed.
    most: u8,
}

pub fn of_one_combination<M: From<Crossing> + PartialEq>(
    board: &mut KakuroBoard,
    moves: &mut Vec<M>,
) {
    find(board, 1, Watch::own(1), moves);
}

pub fn of_few_combinations<M: From<Crossing> + PartialEq>(
    board: &mut KakuroBoard,
    moves: &mut Vec<M>,
) {
    find(board, combinations::FEW, Watch::own(2), moves);
}

/// Uses only the runs that have at most `most` combinations.
fn find<M: From<Crossing> + PartialEq>(
    board: &mut KakuroBoard,
    most: u8,
    watch: Watch,
    moves: &mut Vec<M>,
) {
    for run in board.grid.every_house() {
        if board.grid.is_unsettled(run, CACHE) {
            board.plain_choices[run] = board.line(run).plain_choices();
            board.grid.settle(run, CACHE);
        }
    }
    for run in board.grid.every_house() {
        if !board.grid.is_unsettled(run, watch) {
            continue;
        }
        let before = moves.len();
        if board.plain_choices[run].cases <= most {
            for step in
                board.line(run).empty_cells().filter_map(|cell| at(board, cell, most)).map(M::from)
            {
                if !moves[..before].contains(&step) {
                    moves.push(step);
                }
            }
        }
        // A step that only the other run reported keeps that run unsettled.
        if moves.len() == before {
            board.grid.settle(run, watch);
        }
    }
}

fn at(board: &KakuroBoard, cell: usize, most: u8) -> Option<Crossing> {
    let lists = board.runs_of(cell).map(|run| board.plain_choices[run]);
    let lists = lists.filter(|choices| choices.cases <= most);
    let digits = lists.fold(board.grid.options(cell), |digits, choices| digits & choices.possible);
    let step = Crossing { cell: cell as u16, digit: digits.single()?, most };
    step.is_open(board).then_some(step)
}

impl Crossing {
    pub fn cell(self) -> usize {
        self.cell.into()
    }

    /// A last cell and a single candidate are simpler steps, and are left to those.
    pub fn is_open(self, board: &KakuroBoard) -> bool {
        board.grid.options(self.cell()).has_several()
            && board.runs_of(self.cell()).all(|run| board.grid.open(run).has_several())
    }

    /// The runs whose combinations must be listed: one alone, if that is enough.
    fn runs(self, board: &KakuroBoard) -> impl Iterator<Item = usize> + use<> {
        let options = board.grid.options(self.cell());
        let lists = board.runs_of(self.cell()).map(|run| (run, board.line(run).plain_choices()));
        let enough = lists.filter(|(_, choices)| {
            choices.cases <= self.most && !(options & choices.possible).has_several()
        });
        let alone = enough.min_by_key(|(_, choices)| choices.cases).map(|(run, _)| run);
        board.runs_of(self.cell()).filter(move |&run| alone.is_none_or(|alone| alone == run))
    }

    pub fn cases(self, board: &KakuroBoard) -> u32 {
        self.runs(board).map(|run| board.line(run).plain_sets().count() as u32).sum()
    }

    pub fn uses(self, board: &KakuroBoard) -> Vec<Cell> {
        self.runs(board).flat_map(|run| board.grid.cells_in(run)).collect()
    }

    pub fn describe(self, board: &KakuroBoard, strings: &Strings) -> Wording {
        let lines = self.runs(board).map(|run| board.line(run));
        let (mut shared, mut clauses) = (DIGITS, Vec::new());
        for line in lines {
            shared &= line.plain_choices().possible;
            let name = run_name(board, line.house, strings);
            clauses.push(line.describe_sets(line.plain_sets(), &name, strings));
        }
        let cell = board.grid.locate(self.cell());
        let name = strings.cell(cell);
        let text = sentence!(
            strings,
            match (clauses.len(), shared.has_several()) {
                (1, _) => "kakuro.steps.crossing-one-run",
                (_, true) => "kakuro.steps.crossing-with-candidates",
                (_, false) => "kakuro.steps.crossing",
            },
            first = clauses[0],
            second = clauses[clauses.len() - 1],
            cell = name,
            digit = self.digit
        );
        let place = say!(strings, "kakuro.places.crossing", cell = name);
        Wording { text, place, brief: None, cells: vec![cell] }
    }

    pub fn sketch(self, board: &KakuroBoard, strings: &Strings) -> Sketch {
        let (mut sketch, mut shared) = (Sketch::default(), DIGITS);
        let mut rests = Vec::new();
        for line in self.runs(board).map(|run| board.line(run)) {
            shared &= line.plain_choices().possible;
            rests.extend(line.rest());
            sketch.dash_house(&board.grid, line.house, strings);
            let heading = if board.is_across(line.house) { Heading::Across } else { Heading::Down };
            sketch.list(
                Some(heading),
                line.plain_sets().map(|set| Picture::Combination(set.iter().collect()).kept()),
            );
        }
        let listed = sentence!(
            strings,
            if rests.len() == 1 { "kakuro.captions.one-run" } else { "kakuro.captions.two-runs" },
            rests = strings.all_of(&rests)
        );
        let is_plain = sketch.show_lack(&board.grid, board.grid.locate(self.cell()), shared);

        sketch.caption = say!(
            strings,
            match (shared.has_several(), is_plain) {
                (false, _) => "kakuro.captions.crossing",
                (true, true) => "kakuro.captions.crossing-by-frames",
                (true, false) => "kakuro.captions.crossing-by-marks",
            },
            listed,
            digits = strings.one_of(shared.iter()),
            digit = self.digit
        );
        sketch
    }

    /// Numbers a crossing that follows from a supposition, and says so in a clause.
    pub fn follow(self, board: &KakuroBoard, sketch: &mut Sketch, strings: &Strings) -> String {
        self.runs(board).for_each(|run| sketch.keep_in_view(&board.grid, run));
        let tag = sketch.suppose(board.grid.locate(self.cell()), DigitSet::only(self.digit));
        let sums = strings.all_of(self.runs(board).map(|run| board.sums[run]));
        say!(strings, "kakuro.captions.then-crossing", tag, digit = self.digit, sums)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::genres::kakuro::testing::{board, steps};

    #[test]
    fn two_sums_with_one_combination_share_one_digit() {
        let found = steps(&mut board("### #97 #85"), of_one_combination);
        let text = "The 16 across at r2c2 is 7+9, and the 17 down at r2c2 is 8+9. \
                    They share only the 9, so r2c2 is 9.";
        assert_eq!(found, [(text.to_owned(), 2)]);
    }

    #[test]
    fn longer_lists_are_a_harder_step() {
        let mut board = board("### #79 #16");
        assert_eq!(steps(&mut board, of_one_combination), []);
        let (text, cases) = &steps(&mut board, of_few_combinations)[0];
        assert!(text.contains("is 1+7, 2+6 or 3+5. They share only the 7"), "{text}");
        assert_eq!(*cases, 4);
    }
}
