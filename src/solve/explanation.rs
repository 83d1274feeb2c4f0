//! A climb of the ladder, kept as data. Words and pictures are made from its steps on request.

use super::Grade;
use super::ladder::{self, Board, Observer, Reach, Technique};
use super::position::{Fact, Position};
use super::score::{Tally, step_effort};
use super::sketch::Sketch;
use crate::base::Cell;
use crate::text::Strings;

/// A board whose moves can be shown to a reader. Each method sees the board before the move.
pub(crate) trait Explained: Board<Move: Send + Sync> + Clone + Send + Sync {
    fn position(&self) -> Position;

    /// The cells whose clues and marks `step` rests on.
    fn uses(&self, step: &Self::Move) -> Vec<Cell>;

    fn words(&self, step: &Self::Move, strings: &Strings) -> Wording;

    /// What the diagram of `step` marks, with the sentence that speaks of those marks.
    fn sketch(&self, step: &Self::Move, strings: &Strings) -> Sketch;
}

/// What a genre says about one move, in the reader's language.
#[derive(Clone, Debug, Default)]
pub(crate) struct Wording {
    /// The whole deduction, which a solver can verify on the paper. It lists its cases.
    pub text: String,
    /// Where to look, without giving the deduction away: "row 3", "the 12× cage at r1c1".
    pub place: String,
    /// For a trivial step, the bare result ("r1c2 is 4") that stands for it in a folded run.
    pub brief: Option<String>,
    /// The cells that the words conclude something about.
    pub cells: Vec<Cell>,
}

/// One deduction, with the board that it was made on.
pub(crate) struct Step {
    pub technique: &'static Technique,
    pub cases: u32,
    /// How many moves of this technique were open at that moment.
    pub open: usize,
    moment: Box<dyn Moment>,
}

impl Step {
    pub fn before(&self) -> Position {
        self.moment.before()
    }

    pub fn after(&self) -> Position {
        self.moment.after()
    }

    /// The cells that it rests on, in reading order.
    pub fn uses(&self) -> Vec<Cell> {
        let mut cells = self.moment.uses();
        cells.sort();
        cells.dedup();
        cells
    }

    /// All that it adds to the position, even what goes without saying.
    pub fn finds(&self) -> Vec<Fact> {
        self.after().since(&self.before())
    }

    pub fn words(&self, strings: &Strings) -> Wording {
        self.moment.words(strings)
    }

    /// The sentence that stands beside its diagram.
    pub fn caption(&self, strings: &Strings) -> String {
        self.sketch(strings).caption
    }

    pub fn sketch(&self, strings: &Strings) -> Sketch {
        self.moment.sketch(strings)
    }
}

/// A board and its next move, whatever their genre.
trait Moment: Send + Sync {
    fn before(&self) -> Position;
    fn after(&self) -> Position;
    fn uses(&self) -> Vec<Cell>;
    fn words(&self, strings: &Strings) -> Wording;
    fn sketch(&self, strings: &Strings) -> Sketch;
}

impl<B: Explained> Moment for (B, B::Move) {
    fn before(&self) -> Position {
        self.0.position()
    }

    fn after(&self) -> Position {
        let mut board = self.0.clone();
        board.apply(&self.1);
        board.position()
    }

    fn uses(&self) -> Vec<Cell> {
        self.0.uses(&self.1)
    }

    fn words(&self, strings: &Strings) -> Wording {
        self.0.words(&self.1, strings)
    }

    fn sketch(&self, strings: &Strings) -> Sketch {
        self.0.sketch(&self.1, strings)
    }
}

pub(crate) struct Explanation {
    pub steps: Vec<Step>,
    pub grade: Grade,
}

impl Explanation {
    /// Solves `board` from its start, as far as the ladder goes.
    pub fn of(mut board: impl Explained) -> Self {
        let mut scribe = Scribe { tally: Tally::new(&board), steps: Vec::new(), open: 0 };
        ladder::climb(&mut board, Reach::FULL, &mut Vec::new(), &mut scribe);
        Self { steps: scribe.steps, grade: scribe.tally.grade(&board) }
    }

    /// The position in `steps` of the hardest point: the highest rung, then the most effort to make
    /// and to find, then the fewest moves open. Of equals, the first.
    pub fn crux(&self) -> Option<usize> {
        (0..self.steps.len()).rev().max_by_key(|&index| {
            let Step { technique, cases, open, .. } = self.steps[index];
            let efforts = (step_effort(technique, cases), technique.search_effort);
            (technique.level, efforts, std::cmp::Reverse(open))
        })
    }
}

struct Scribe {
    tally: Tally,
    steps: Vec<Step>,
    open: usize,
}

impl<B: Explained> Observer<B> for Scribe {
    fn round(&mut self, board: &B, technique: &'static Technique, open: usize) {
        self.tally.round(board, technique, open);
        self.open = open;
    }

    fn step(&mut self, board: &B, technique: &'static Technique, step: &B::Move) {
        self.tally.step(board, technique, step);
        let (cases, moment) = (board.cases(step), Box::new((board.clone(), *step)));
        self.steps.push(Step { technique, cases, open: self.open, moment });
    }
}
