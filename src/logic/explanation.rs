//! A climb of the ladder, put into words.

use super::ladder::{self, Board, Observer, Reach, Technique};
use super::score::{Tally, step_effort};
use super::{Cell, Grade};

/// What a genre says about one move, in the reader's language.
#[derive(Clone, Debug, Default)]
pub(crate) struct Wording {
    /// The whole deduction, which a solver can verify on the paper. It lists its cases.
    pub text: String,
    /// Where to look, without giving the deduction away: "row 3", "the 12× cage at r1c1".
    pub place: String,
    /// For a trivial step, the bare result ("r1c2 is 4") that stands for it in a folded run.
    pub brief: Option<String>,
    /// The cells about which the step learns something.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub technique: &'static Technique,
    pub cases: u32,
    /// How many moves of this technique were open at that moment.
    pub open: usize,
    pub wording: Wording,
}

#[derive(Clone, Debug)]
pub(crate) struct Explanation {
    pub steps: Vec<Step>,
    pub grade: Grade,
}

impl Explanation {
    /// Solves `board` from its start. `describe` sees each move before it is made.
    pub fn of<B: Board>(board: &mut B, describe: impl FnMut(&B, &B::Move) -> Wording) -> Self {
        let mut scribe = Scribe { tally: Tally::new(board), steps: Vec::new(), open: 0, describe };
        ladder::climb(board, Reach::FULL, &mut Vec::new(), &mut scribe);
        Self { steps: scribe.steps, grade: scribe.tally.grade(board) }
    }

    /// The position in `steps` of the hardest point: the highest rung, then the most effort, then
    /// the fewest moves open. Of equals, the first.
    pub fn crux(&self) -> Option<usize> {
        (0..self.steps.len()).rev().max_by_key(|&index| {
            let Step { technique, cases, open, .. } = self.steps[index];
            (technique.level, step_effort(technique, cases), std::cmp::Reverse(open))
        })
    }
}

struct Scribe<F> {
    tally: Tally,
    steps: Vec<Step>,
    open: usize,
    describe: F,
}

impl<B: Board, F: FnMut(&B, &B::Move) -> Wording> Observer<B> for Scribe<F> {
    fn round(&mut self, board: &B, technique: &'static Technique, open: usize) {
        self.tally.round(board, technique, open);
        self.open = open;
    }

    fn step(&mut self, board: &B, technique: &'static Technique, step: &B::Move) {
        self.tally.step(board, technique, step);
        let wording = (self.describe)(board, step);
        self.steps.push(Step { technique, cases: board.cases(step), open: self.open, wording });
    }
}
