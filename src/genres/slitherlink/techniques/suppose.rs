//! Suppose that an edge is a line, or that it is not, and follow that with beginner deductions. If
//! six of them are enough to break a rule, the opposite is true.

use super::grounds::{Fault, Grounds, faults, is_broken};
use super::{closing, counting, lines};
use crate::base::bits::ones;
use crate::genres::slitherlink::board::{SlitherBoard, Unseen};
use crate::genres::slitherlink::moves::{Move, Reason};
use crate::solve::ladder::MOST_SUPPOSED_STEPS;
use crate::solve::lattice::{Plane, Point};

/// A trial is given up after this many deductions, of which most will have led nowhere.
const MOST_TRIED_STEPS: usize = 48;

pub fn find(board: &mut SlitherBoard, moves: &mut Vec<Move>) {
    let mut trial = Trial::new(board);
    for edge in board.undecided_edges() {
        for is_on in [true, false] {
            let supposed = Move::of_edge(Reason::Suppose(0), edge, is_on);
            if !trial.is_harmless(edge, is_on) && trial.refute(supposed).is_some() {
                moves.push(Move::of_edge(Reason::Suppose(trial.length()), edge, !is_on));
            }
        }
    }
}

/// What must be supposed and refuted to reach `conclusion`.
pub fn supposition(conclusion: &Move) -> Move {
    let Move { reason, at, on, off } = *conclusion;
    let (on, off) = if matches!(reason, Reason::SupposedWay(_)) { (on, off) } else { (off, on) };
    Move::new(Reason::Suppose(0), at, on, off)
}

/// Scrap paper for following suppositions from one position.
pub struct Trial<'a> {
    start: &'a SlitherBoard,
    board: SlitherBoard,
    /// After a refutation, the supposition and the deductions that it needs.
    pub steps: Vec<Move>,
    found: Vec<Move>,
    grounds: Grounds,
    /// What has been a line in a trial that ran its course and broke no rule.
    ever_sure: Plane,
    /// What has never been ruled out in one.
    ever_possible: Plane,
}

impl<'a> Trial<'a> {
    pub fn new(start: &'a SlitherBoard) -> Self {
        Self {
            start,
            board: start.clone(),
            steps: Vec::with_capacity(MOST_TRIED_STEPS),
            found: Vec::with_capacity(MOST_TRIED_STEPS),
            grounds: Grounds::default(),
            ever_sure: start.sure.clone(),
            ever_possible: start.possible.clone(),
        }
    }

    /// Whether this has followed from a supposition that broke no rule, so that it can break none.
    fn is_harmless(&self, edge: Point, is_on: bool) -> bool {
        if is_on { self.ever_sure.contains(edge) } else { !self.ever_possible.contains(edge) }
    }

    /// The rule that the supposition breaks within the allowed number of deductions, if any.
    pub fn refute(&mut self, supposition: Move) -> Option<Fault> {
        if !self.spread(supposition) {
            return None;
        }
        self.restart();
        let needed = self.grounds.needed(self.start, &mut self.board, &self.steps);
        let mut places = 0..;
        self.steps.retain(|_| places.next().is_some_and(|at| at == 0 || needed.contains(at)));
        if self.steps.len() > 1 + MOST_SUPPOSED_STEPS {
            return None;
        }
        self.replay()
    }

    /// How many deductions the last refutation needs.
    pub fn length(&self) -> u8 {
        self.steps.len() as u8 - 1
    }

    fn restart(&mut self) {
        self.board.track.copy_from(self.start);
        self.board.unseen = Unseen::default();
        self.board.unseen.early_closing = self.start.unseen.early_closing;
    }

    /// Makes every beginner deduction, wave by wave, until a rule breaks (true) or it gives up.
    fn spread(&mut self, supposition: Move) -> bool {
        self.restart();
        self.board.make(&supposition);
        self.steps.clear();
        self.steps.push(supposition);
        let (board, found) = (&mut self.board, &mut self.found);
        for wave in 0.. {
            if is_broken(board, board.unseen.line_goes_on) {
                return true;
            }
            if wave == MOST_SUPPOSED_STEPS {
                break;
            }
            beginner_moves(board, found);
            if found.is_empty() {
                for y in ones(board.rows()) {
                    self.ever_sure[y] |= board.sure[y];
                    self.ever_possible[y] &= board.possible[y];
                }
                break;
            }
            if self.steps.len() + found.len() > MOST_TRIED_STEPS {
                break;
            }
            for step in &*found {
                if step.is_open(board) {
                    board.make(step);
                    self.steps.push(*step);
                }
            }
        }
        false
    }

    /// Argues the steps afresh, as a reader will, and keeps those before a rule breaks.
    fn replay(&mut self) -> Option<Fault> {
        self.restart();
        self.board.make(&self.steps[0]);
        let mut kept = 1;
        for index in 1..self.steps.len() {
            if is_broken(&self.board, !0) {
                break;
            }
            let Move { reason, at, .. } = self.steps[index];
            let rows = 0b111 << (at.y() - 1);
            let unseen = &mut self.board.unseen;
            (unseen.clue_full, unseen.clue_needs_all, unseen.dead_end) = (rows, rows, rows);
            (unseen.line_goes_on, unseen.early_closing) = (rows, rows);
            beginner_moves(&mut self.board, &mut self.found);
            if let Some(step) = self.found.iter().find(|it| (it.reason, it.at) == (reason, at)) {
                self.board.make(step);
                self.steps[kept] = *step;
                kept += 1;
            }
        }
        self.steps.truncate(kept);
        faults(&self.board).first().copied()
    }
}

fn beginner_moves(board: &mut SlitherBoard, moves: &mut Vec<Move>) {
    moves.clear();
    counting::full(board, moves);
    counting::needs_all(board, moves);
    lines::go_on(board, moves);
    lines::dead_ends(board, moves);
    closing::early(board, moves);
}

#[cfg(test)]
mod tests {
    use crate::genres::slitherlink::testing::deduces;

    #[test]
    fn a_line_that_would_starve_a_clue_is_crossed_out() {
        let position = "
            +X+ +
             1
            + + +

            + + +";
        deduces("suppose", position);
    }
}
