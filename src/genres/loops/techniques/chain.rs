//! Picks out, from all that followed from a supposition, the deductions that its refutation needs.

use crate::genres::loops::lattice::patch::{self, CENTRE, CENTRE_LINKS, RING};
use crate::genres::loops::lattice::{Patch, Point, bits};
use crate::genres::loops::moves::{Marks, Move, Reason};
use crate::genres::loops::sheet::{Fault, SYMBOLS, Sheet, Symbol};
use crate::genres::loops::values::{VALUES, Values};

/// Some of a trial's deductions, a bit for each.
type Steps = u64;

#[derive(Default)]
pub(super) struct Chain {
    /// Each cell and link decided in the trial, with the deductions that it rests on.
    marked: Vec<(Point, Steps)>,
    /// The same for each value struck from each letter.
    struck: [[Steps; VALUES]; SYMBOLS],
}

impl Chain {
    /// Replays a trial on `sheet`, and drops the `steps` that its simplest fault does not rest on.
    pub fn keep_needed(&mut self, sheet: &mut Sheet, supposition: &Move, steps: &mut Vec<Move>) {
        self.marked.clear();
        self.struck = Default::default();
        self.record(sheet, supposition, 0);
        for (index, step) in steps.iter().enumerate() {
            if step.reason == Reason::TwoLinks {
                let mut grounds = 1 << index;
                sheet.run_on(step.at, |sheet, cell| {
                    grounds |= self.hemmed_in(sheet, cell);
                    let links = Marks::on(sheet.undecided_links(cell));
                    self.record(sheet, &Move::new(step.reason, cell, links), grounds);
                });
            } else {
                self.record(sheet, step, self.grounds(sheet, step) | 1 << index);
            }
        }
        let faults = sheet.faults(!0).map(|fault| self.grounds_of_fault(sheet, fault));
        let mut needed = faults.min_by_key(|grounds| grounds.count_ones()).unwrap_or(!0);
        steps.retain(|_| {
            let is_needed = needed & 1 == 1;
            needed >>= 1;
            is_needed
        });
    }

    /// Makes `step`, and notes that all it decides rests on `grounds`.
    fn record(&mut self, sheet: &mut Sheet, step: &Move, grounds: Steps) {
        let [strike, _] = step.strikes;
        for symbol in bits(strike.letters.into()) {
            for value in (sheet.values[symbol] & strike.values).iter() {
                self.struck[symbol][value as usize] = grounds;
            }
        }
        if step.marks.on | step.marks.off == 0 {
            return sheet.mark(step);
        }
        let before = sheet.undecided_near(step.at);
        sheet.mark(step);
        let (sure, possible) = (sheet.sure.patch(step.at), sheet.possible.patch(step.at));
        self.marked.extend(patch::points(before & sure, step.at).map(|point| (point, grounds)));
        for point in patch::points(before & !possible, step.at) {
            // A link that is closed because its cell has two rests on both of those.
            let mut ends =
                point.ends().into_iter().filter(|_| step.marks.on != 0 && !point.is_cell());
            let full = ends.find(|&cell| sheet.sure.links_at(cell) == 2);
            let links = full.map_or(0, |cell| self.drawn(sheet, cell, CENTRE_LINKS));
            self.marked.push((point, grounds | links));
        }
    }

    fn grounds(&self, sheet: &Sheet, step: &Move) -> Steps {
        let (at, struck) = (step.at, step.strikes[0].values);
        let values = || sheet.values_at(at);
        match step.reason {
            Reason::ClueFull => {
                let above = Values::ALL - Values::between(0, values().most());
                self.drawn(sheet, at, RING) | self.lacking(sheet.symbol(at), above)
            }
            Reason::ClueNeedsAll => {
                let below = Values::ALL - Values::between(values().least().min(8), 8);
                self.ruled_out(sheet, at, RING) | self.lacking(sheet.symbol(at), below)
            }

            Reason::DeadEnd => self.ruled_out(sheet, at, CENTRE_LINKS),
            Reason::EarlyClosing => self.line(sheet, at.ends()[0]),
            Reason::LetterBounds => self.crowding_out(sheet, at, struck),
            _ => (0..sheet.letters)
                .filter(|&symbol| sheet.values[symbol] == struck)
                .fold(0, |all, symbol| all | self.lacking(symbol, Values::ALL)),
        }
    }

    fn grounds_of_fault(&self, sheet: &Sheet, fault: Fault) -> Steps {
        match fault {
            Fault::Stuck(cell) => self.hemmed_in(sheet, cell),
            Fault::Unmet(clue) => {
                self.crowding_out(sheet, clue, sheet.values_at(clue))
                    | self.lacking(sheet.symbol(clue), sheet.room_at(clue))
            }
            Fault::ClosedEarly(cell) => self.line(sheet, cell),
            Fault::Twins(first, second) => {
                self.lacking(first, Values::ALL) | self.lacking(second, Values::ALL)
            }
        }
    }

    fn behind(&self, points: impl Iterator<Item = Point>) -> Steps {
        let grounds =
            |point| self.marked.iter().find(|marked| marked.0 == point).map(|marked| marked.1);
        points.filter_map(grounds).fold(0, |all, steps| all | steps)
    }

    fn drawn(&self, sheet: &Sheet, centre: Point, area: Patch) -> Steps {
        self.behind(patch::points(sheet.sure.patch(centre) & area, centre))
    }

    fn ruled_out(&self, sheet: &Sheet, centre: Point, area: Patch) -> Steps {
        // A closed loop rules out everything else.
        let closed = sheet.closed_at.map_or(0, |cell| self.line(sheet, cell));
        closed | self.behind(patch::points(!sheet.possible.patch(centre) & area, centre))
    }

    /// Why a cell is on the loop and lacks some of its links.
    fn hemmed_in(&self, sheet: &Sheet, cell: Point) -> Steps {
        self.drawn(sheet, cell, CENTRE) | self.ruled_out(sheet, cell, CENTRE_LINKS)
    }

    /// Why a letter lacks those of `values` that it does.
    fn lacking(&self, symbol: Symbol, values: Values) -> Steps {
        (values & Values::ALL)
            .iter()
            .fold(0, |all, value| all | self.struck[symbol][value as usize])
    }

    /// Why a clue has no room for `values`.
    fn crowding_out(&self, sheet: &Sheet, clue: Point, values: Values) -> Steps {
        let room = sheet.room_at(clue);
        let too_many =
            if values.least() < room.least() { self.drawn(sheet, clue, RING) } else { 0 };
        let too_few =
            if values.most() > room.most() { self.ruled_out(sheet, clue, RING) } else { 0 };
        too_many | too_few
    }

    fn line(&self, sheet: &Sheet, end: Point) -> Steps {
        sheet.line_from(end).fold(0, |all, cell| all | self.drawn(sheet, cell, CENTRE_LINKS))
    }
}
