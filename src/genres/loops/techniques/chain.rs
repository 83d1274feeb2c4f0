//! Picks out, from all that followed from a supposition, the deductions that its refutation needs.

use crate::base::bits::Set;
use crate::genres::loops::faults::Fault;
use crate::genres::loops::marks::Marks;
use crate::genres::loops::moves::{Move, PatchMarks, Reason};
use crate::genres::loops::values::{SYMBOLS, Symbol, VALUES, Values};
use crate::solve::lattice::patch::{self, CENTRE, CENTRE_LINKS, RING};
use crate::solve::lattice::{Patch, Point};

/// Some of a trial's deductions, by their places in it.
type Steps = Set<usize, u64>;

#[derive(Default)]
pub struct Chain {
    /// Each cell and link decided in the trial, with the deductions that it rests on.
    marked: Vec<(Point, Steps)>,
    /// The same for each value struck from each letter.
    struck: [[Steps; VALUES]; SYMBOLS],
}

impl Chain {
    /// Replays a trial on `marks`, and drops the `steps` that its simplest fault does not rest on.
    pub fn keep_needed(&mut self, marks: &mut Marks, supposition: &Move, steps: &mut Vec<Move>) {
        self.marked.clear();
        self.struck = Default::default();
        self.record(marks, supposition, Steps::EMPTY);
        for (index, step) in steps.iter().enumerate() {
            if step.reason == Reason::TwoLinks {
                let mut grounds = Steps::only(index);
                marks.run_on(step.at, |marks, cell| {
                    grounds |= self.hemmed_in(marks, cell);
                    let links = PatchMarks::on(marks.undecided_links(cell));
                    self.record(marks, &Move::new(step.reason, cell, links), grounds);
                });
            } else {
                self.record(marks, step, self.grounds(marks, step) | Steps::only(index));
            }
        }
        let faults = marks.faults(!0).map(|fault| self.grounds_of_fault(marks, fault));
        if let Some(needed) = faults.min_by_key(|grounds| grounds.len()) {
            let mut places = 0..;
            steps.retain(|_| places.next().is_some_and(|place| needed.contains(place)));
        }
    }

    /// Makes `step`, and notes that all it decides rests on `grounds`.
    fn record(&mut self, marks: &mut Marks, step: &Move, grounds: Steps) {
        let [strike, _] = step.strikes;
        for symbol in strike.letters.iter() {
            for value in (marks.values[symbol] & strike.values).iter() {
                self.struck[symbol][value as usize] = grounds;
            }
        }
        if step.marks.on | step.marks.off == 0 {
            return marks.mark(step);
        }
        let before = marks.undecided_near(step.at);
        marks.mark(step);
        let (sure, possible) = (marks.sure.patch(step.at), marks.possible.patch(step.at));
        self.marked.extend(patch::points(before & sure, step.at).map(|point| (point, grounds)));
        for point in patch::points(before & !possible, step.at) {
            // A link that is closed because its cell has two rests on both of those.
            let mut ends =
                point.ends().into_iter().filter(|_| step.marks.on != 0 && !point.is_cell());
            let full = ends.find(|&cell| marks.sure.links_at(cell) == 2);
            let links = full.map_or(Steps::EMPTY, |cell| self.drawn(marks, cell, CENTRE_LINKS));
            self.marked.push((point, grounds | links));
        }
    }

    fn grounds(&self, marks: &Marks, step: &Move) -> Steps {
        let (at, struck) = (step.at, step.strikes[0].values);
        let values = || marks.values_at(at);
        match step.reason {
            Reason::ClueFull => {
                let above = Values::ALL - Values::spanning(0, values().most());
                self.drawn(marks, at, RING) | self.lacking(marks.symbol(at), above)
            }
            Reason::ClueNeedsAll => {
                let below = Values::ALL - Values::spanning(values().least().min(8), 8);
                self.ruled_out(marks, at, RING) | self.lacking(marks.symbol(at), below)
            }

            Reason::DeadEnd => self.ruled_out(marks, at, CENTRE_LINKS),
            Reason::EarlyClosing => self.line(marks, at.ends()[0]),
            Reason::LetterBounds => self.crowding_out(marks, at, struck),
            _ => (0..marks.letters)
                .filter(|&symbol| marks.values[symbol] == struck)
                .fold(Steps::EMPTY, |all, symbol| all | self.lacking(symbol, Values::ALL)),
        }
    }

    fn grounds_of_fault(&self, marks: &Marks, fault: Fault) -> Steps {
        match fault {
            Fault::Stuck(cell) => self.hemmed_in(marks, cell),
            Fault::Unmet(clue) => {
                self.crowding_out(marks, clue, marks.values_at(clue))
                    | self.lacking(marks.symbol(clue), marks.room_at(clue))
            }
            Fault::ClosedEarly(cell) => self.line(marks, cell),
            Fault::Twins(first, second) => {
                self.lacking(first, Values::ALL) | self.lacking(second, Values::ALL)
            }
        }
    }

    fn behind(&self, points: impl Iterator<Item = Point>) -> Steps {
        let grounds =
            |point| self.marked.iter().find(|marked| marked.0 == point).map(|marked| marked.1);
        points.filter_map(grounds).fold(Steps::EMPTY, |all, steps| all | steps)
    }

    fn drawn(&self, marks: &Marks, centre: Point, area: Patch) -> Steps {
        self.behind(patch::points(marks.sure.patch(centre) & area, centre))
    }

    fn ruled_out(&self, marks: &Marks, centre: Point, area: Patch) -> Steps {
        // A closed loop rules out everything else.
        let closed = marks.closed_at.map_or(Steps::EMPTY, |cell| self.line(marks, cell));
        closed | self.behind(patch::points(!marks.possible.patch(centre) & area, centre))
    }

    /// Why a cell is on the loop and lacks some of its links.
    fn hemmed_in(&self, marks: &Marks, cell: Point) -> Steps {
        self.drawn(marks, cell, CENTRE) | self.ruled_out(marks, cell, CENTRE_LINKS)
    }

    /// Why a letter lacks those of `values` that it does.
    fn lacking(&self, symbol: Symbol, values: Values) -> Steps {
        (values & Values::ALL)
            .iter()
            .fold(Steps::EMPTY, |all, value| all | self.struck[symbol][value as usize])
    }

    /// Why a clue has no room for `values`.
    fn crowding_out(&self, marks: &Marks, clue: Point, values: Values) -> Steps {
        let room = marks.room_at(clue);
        let too_many = if values.least() < room.least() {
            self.drawn(marks, clue, RING)
        } else {
            Steps::EMPTY
        };
        let too_few = if values.most() > room.most() {
            self.ruled_out(marks, clue, RING)
        } else {
            Steps::EMPTY
        };
        too_many | too_few
    }

    fn line(&self, marks: &Marks, end: Point) -> Steps {
        marks
            .line_from(end)
            .fold(Steps::EMPTY, |all, cell| all | self.drawn(marks, cell, CENTRE_LINKS))
    }
}
