//! Suppose: try one candidate, and watch it fail.
//!
//! Pencil a digit into a cell that has few candidates, and follow only the `beginner` deductions
//! that it sets off. If six of them or fewer lead to a contradiction, the cell cannot hold it.

use super::{Candidates, DigitSet};
use crate::base::Cell;
use crate::solve::ladder::{Board, MOST_SUPPOSED_STEPS};
use crate::solve::sketch::Sketch;
use crate::solve::{Level, Wording};
use crate::text::{Strings, say, sentence};

/// How many consequences are followed. Most play no part in the contradiction, and are dropped.
const MOST_EXPLORED_STEPS: usize = 14;
/// Nobody tries the candidates of a cell that has more than this.
const MOST_CANDIDATES: usize = 4;

/// A board on which candidates can be tried. It is copied for each, with `clone_from`, and its
/// `beginner` finders must bear positions that have no solution.
pub(crate) trait Supposing: Board<Move: PartialEq> + Clone {
    type Contradiction;

    fn grid(&self) -> &Candidates;

    /// Writes `digit` in `cell`.
    fn assume(&mut self, cell: usize, digit: u8);

    /// A broken rule that a solver sees at a glance.
    fn contradiction(&mut self) -> Option<Self::Contradiction>;
}

/// `cell` cannot hold `digit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Supposition {
    cell: u16,
    digit: u8,
    steps: u8,
}

/// Finds the first supposition that fails, trying the cells with the fewest candidates first. A
/// person stops there too, so the others do not count as open.
pub(crate) fn find<B: Supposing<Move: From<Supposition>>>(board: &B, moves: &mut Vec<B::Move>) {
    let (grid, mut trial) = (board.grid(), Trial::new(board));
    for width in 2..=MOST_CANDIDATES {
        for cell in (0..grid.houses().size().area()).filter(|&c| grid.options(c).len() == width) {
            if let Some(digit) = grid.options(cell).iter().find(|&d| trial.refutes(cell, d)) {
                let steps = trial.chain.len() as u8;
                return moves.push(Supposition { cell: cell as u16, digit, steps }.into());
            }
        }
    }
}

impl Supposition {
    pub fn is_open(self, grid: &Candidates) -> bool {
        grid.options(self.cell.into()).contains(self.digit)
    }

    pub fn apply(self, grid: &mut Candidates) {
        grid.eliminate(self.cell.into(), DigitSet::only(self.digit));
    }

    /// The assumption, and each deduction from it.
    pub fn cases(self) -> u32 {
        1 + u32::from(self.steps)
    }

    /// Shows `visit` each step of the refutation before it is made, and returns where they lead.
    fn replay<B: Supposing>(self, board: &B, visit: &mut dyn FnMut(&B, &B::Move)) -> B {
        let mut trial = Trial::new(board);
        trial.refutes(self.cell.into(), self.digit);
        trial.restart(self.cell.into(), self.digit);
        for (_, step) in &trial.chain {
            visit(&trial.board, step);
            trial.board.apply(step);
        }
        trial.board
    }

    /// The cells of the whole refutation, given those of a `beginner` step and of a contradiction.
    pub fn uses<B: Supposing>(
        self,
        board: &B,
        of_step: fn(&B, &B::Move) -> Vec<Cell>,
        of_end: fn(&B, B::Contradiction) -> Vec<Cell>,
    ) -> Vec<Cell> {
        let mut cells = vec![board.grid().locate(self.cell.into())];
        let mut last = self.replay(board, &mut |board, step| cells.extend(of_step(board, step)));
        cells.extend(last.contradiction().into_iter().flat_map(|end| of_end(&last, end)));
        cells
    }

    /// Writes the whole refutation out. `describe` words a `beginner` step before it is made, and
    /// `describe_end` words the contradiction as a clause.
    pub fn describe<B: Supposing>(
        self,
        board: &B,
        strings: &Strings,
        describe: impl Fn(&B, &B::Move) -> Wording,
        describe_end: impl Fn(&B, B::Contradiction) -> String,
    ) -> Wording {
        let mut steps = String::new();
        let mut last = self.replay(board, &mut |board, step| {
            steps += &describe(board, step).text;
            steps.push(' ');
        });
        let end = last.contradiction().map(|end| describe_end(&last, end));
        let cell = board.grid().locate(self.cell.into());
        let place = strings.cell(cell);
        let text = sentence!(
            strings,
            "digits.suppose",
            cell = place,
            digit = self.digit,
            steps,
            contradiction = end.unwrap_or_default()
        );
        Wording { text, place, brief: None, cells: vec![cell] }
    }

    /// Numbers the whole refutation. `follow` marks a `beginner` step before it is made, and
    /// `mark_end` the contradiction; each tells it in a clause.
    pub fn sketch<B: Supposing>(
        self,
        board: &B,
        strings: &Strings,
        follow: fn(&B, &B::Move, &mut Sketch, &Strings) -> String,
        mark_end: fn(&B, B::Contradiction, &mut Sketch, &Strings) -> String,
    ) -> Sketch {
        let (mut sketch, mut clauses) = (Sketch::default(), Vec::new());
        let tag = sketch.suppose(board.grid().locate(self.cell.into()), DigitSet::only(self.digit));
        let mut last = self.replay(board, &mut |board, step| {
            clauses.push(follow(board, step, &mut sketch, strings));
        });
        let end = last.contradiction().map(|end| mark_end(&last, end, &mut sketch, strings));
        sketch.caption = sentence!(
            strings,
            if clauses.is_empty() {
                "digits.captions.suppose-at-once"
            } else {
                "digits.captions.suppose"
            },
            tag,
            digit = self.digit,
            steps = clauses.join(&say!(strings, "common.comma")),
            contradiction = end.unwrap_or_default()
        );
        sketch
    }
}

/// A step, with the position of its rung on the ladder.
type Link<B> = (usize, <B as Board>::Move);

struct Trial<'a, B: Supposing> {
    start: &'a B,
    board: B,
    chain: Vec<Link<B>>,
    shorter: Vec<Link<B>>,
    moves: Vec<B::Move>,
}

impl<'a, B: Supposing> Trial<'a, B> {
    fn new(start: &'a B) -> Self {
        let (chain, shorter, moves) = Default::default();
        Self { start, board: start.clone(), chain, shorter, moves }
    }

    fn restart(&mut self, cell: usize, digit: u8) {
        self.board.clone_from(self.start);
        self.board.assume(cell, digit);
    }

    /// Whether the candidate fails soon enough. If so, `chain` holds just the steps that show it.
    fn refutes(&mut self, cell: usize, digit: u8) -> bool {
        self.restart(cell, digit);
        if !self.explore() {
            return false;
        }
        // The last step made the contradiction, so it is needed. Work back from there.
        let mut needed = 1;
        while needed < self.chain.len() && needed <= MOST_SUPPOSED_STEPS {
            let index = self.chain.len() - needed - 1;
            self.restart(cell, digit);
            if self.fails_without(index) {
                std::mem::swap(&mut self.chain, &mut self.shorter);
                needed = self.chain.len().saturating_sub(index).max(1);
            } else {
                needed += 1;
            }
        }
        self.chain.len() <= MOST_SUPPOSED_STEPS
    }

    /// Follows the nearest consequences first; true if they end in a contradiction.
    fn explore(&mut self) -> bool {
        self.chain.clear();
        if self.board.contradiction().is_some() {
            return true;
        }
        loop {
            let before = self.chain.len();
            let rungs = self.start.ladder().iter().enumerate();
            for (index, rung) in rungs.take_while(|(_, r)| r.technique.level == Level::Beginner) {
                self.moves.clear();
                (rung.find)(&mut self.board, &mut self.moves);
                for step in &self.moves {
                    if !self.board.is_open(step) {
                        continue;
                    }
                    self.board.apply(step);
                    self.chain.push((index, *step));
                    if self.board.contradiction().is_some() {
                        return true;
                    }
                    if self.chain.len() == MOST_EXPLORED_STEPS {
                        return false;
                    }
                }
            }
            if self.chain.len() == before {
                return false;
            }
        }
    }

    /// Replays the chain into `shorter`, leaving out one step and any that then no longer follow;
    /// true if it still ends in a contradiction.
    fn fails_without(&mut self, left_out: usize) -> bool {
        self.shorter.clear();
        self.shorter.extend(&self.chain[..left_out]);
        self.shorter.iter().for_each(|(_, step)| self.board.apply(step));
        for &(rung, step) in &self.chain[left_out + 1..] {
            self.moves.clear();
            (self.start.ladder()[rung].find)(&mut self.board, &mut self.moves);
            if self.moves.contains(&step) {
                self.board.apply(&step);
                self.shorter.push((rung, step));
                if self.board.contradiction().is_some() {
                    return true;
                }
            }
        }
        false
    }
}
