//! Picks out, from all that followed from a supposition, the deductions that its refutation needs.

use super::{counting, lines};
use crate::base::bits::{Set, ones};
use crate::genres::slitherlink::board::{SlitherBoard, points};
use crate::genres::slitherlink::moves::{Move, Reason};
use crate::solve::lattice::{Plane, Point};
use crate::solve::loops::{Track, Watcher};

/// A broken rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    TooMany(Point),
    TooFew(Point),
    /// A line with no way on from this dot.
    Stuck(Point),
    /// A closed loop through this dot, which leaves out a line or does not meet a clue.
    Closed(Point),
}

/// Whether the marks break a rule, looking at dots and clues only in some lattice `rows`.
pub fn is_broken(board: &SlitherBoard, rows: u64) -> bool {
    if board.closed_at.is_some() {
        return board.lines > 0 || board.unmet_by(&board.sure).is_some();
    }
    ones(rows & board.rows()).any(|y| broken_in(board, y) != 0)
}

fn broken_in(board: &SlitherBoard, y: usize) -> u64 {
    if y.is_multiple_of(2) { lines::stuck_in(board, y) } else { counting::broken_in(board, y) }
}

/// The rules that the marks break.
pub fn faults(board: &SlitherBoard) -> Vec<Fault> {
    if let Some(dot) = board.closed_at {
        return Vec::from_iter(is_broken(board, !0).then_some(Fault::Closed(dot)));
    }
    let fault = |at: Point| match board.clue(at) {
        _ if at.is_cell() => Fault::Stuck(at),
        clue if clue < Some(board.sure.links_at(at)) => Fault::TooMany(at),
        _ => Fault::TooFew(at),
    };
    ones(board.rows()).flat_map(|y| points(y, broken_in(board, y))).map(fault).collect()
}

/// An edge that a trial decided, or a dot at which it drew the second line.
#[derive(Clone, Copy)]
struct Event {
    point: Point,
    /// The place of its deduction in the trial, and the clue or dot that this looked at.
    step: usize,
    source: Point,
}

#[derive(Default)]
pub struct Grounds {
    events: Vec<Event>,
    step: usize,
    source: Point,
    is_running: bool,
}

impl Watcher for Grounds {
    fn link(&mut self, edge: Point, _is_on: bool) {
        self.events.push(Event { point: edge, step: self.step, source: self.source });
        if self.is_running {
            self.source = self.source.across(edge);
        }
    }

    fn sealed(&mut self, dot: Point) {
        self.events.push(Event { point: dot, step: self.step, source: dot });
    }
}

impl Grounds {
    /// Makes `steps` on `board`, which is a copy of `start`, and returns those that its simplest
    /// fault rests on. The first is the supposition.
    pub fn needed(
        &mut self,
        start: &Track,
        board: &mut SlitherBoard,
        steps: &[Move],
    ) -> Set<usize, u64> {
        self.events.clear();
        for (index, step) in steps.iter().enumerate() {
            (self.step, self.source) = (index, step.at);
            self.is_running = matches!(step.reason, Reason::LineGoesOn | Reason::DeadEnd);
            step.make(&mut board.track, self);
        }
        let each = faults(board).into_iter().map(|fault| self.behind(fault, start, board, steps));
        each.min_by_key(|needed| needed.len()).unwrap_or_default()
    }

    fn behind(&self, fault: Fault, start: &Track, end: &Track, steps: &[Move]) -> Set<usize, u64> {
        let (mut wanted, mut needed) = (Plane::EMPTY, Set::EMPTY);
        let want = |wanted: &mut Plane, at: Point, kinds: &[bool]| {
            let is_new = |&edge: &Point| start.is_undecided(edge) && !end.is_undecided(edge);
            let edges = at.links().into_iter().filter(is_new);
            edges
                .filter(|&it| kinds.contains(&end.sure.contains(it)))
                .for_each(|it| wanted.insert(it));
        };
        let want_line = |wanted: &mut Plane, dot: Point| {
            end.line_from(dot).for_each(|dot| want(wanted, dot, &[true]));
        };
        match fault {
            Fault::TooMany(clue) => want(&mut wanted, clue, &[true]),
            Fault::TooFew(clue) => want(&mut wanted, clue, &[false]),
            Fault::Stuck(dot) => want(&mut wanted, dot, &[false, true]),
            Fault::Closed(dot) => want_line(&mut wanted, dot),
        }
        for (index, &Event { point, step, source }) in self.events.iter().enumerate().rev() {
            if point.is_cell() {
                let is_sealed_here = |&edge: &Point| {
                    wanted.contains(edge)
                        && !end.sure.contains(edge)
                        && self.events[..index]
                            .iter()
                            .all(|it| it.point != edge && it.point != point.across(edge))
                };
                if point.links().iter().any(is_sealed_here) {
                    want(&mut wanted, point, &[true]);
                }
            } else if wanted.contains(point) {
                needed |= Set::only(step);
                match steps[step].reason {
                    Reason::ClueFull => want(&mut wanted, source, &[true]),
                    Reason::ClueNeedsAll | Reason::DeadEnd => want(&mut wanted, source, &[false]),
                    Reason::LineGoesOn => want(&mut wanted, source, &[false, true]),
                    // The line may have grown since, so both its ends are followed.
                    Reason::EarlyClosing => {
                        source.ends().into_iter().for_each(|dot| want_line(&mut wanted, dot));
                    }
                    _ => {}
                }
            }
        }
        needed
    }
}
