//! A solver's pencil marks: the loop so far, and the values that the clues may have.

use std::ops::Deref;

use super::moves::{Move, PatchMarks, Reason};
use super::values::{SYMBOLS, Symbol, Values};
use crate::base::GridSize;
use crate::base::bits::ones;
use crate::solve::lattice::{Plane, Point, Table, patch};
use crate::solve::loops::{Track, Watcher, connectivity};

/// For each beginner technique, the lattice rows that have changed since it last looked.
#[derive(Clone, Copy, Default)]
pub(super) struct Unseen {
    pub clue_full: u64,
    pub clue_needs_all: u64,
    pub two_links: u64,
    pub dead_end: u64,
    pub early_closing: u64,
    pub letter_bounds: u64,
}

#[derive(Clone)]
pub(super) struct Marks {
    track: Track,
    pub clues: Plane,
    symbols: Table<u8>,
    /// The lattice rows in which each symbol stands.
    symbol_rows: [u64; SYMBOLS],
    pub values: [Values; SYMBOLS],
    /// How many symbols are letters.
    pub letters: usize,
    pub unseen: Unseen,
}

impl Marks {
    pub fn new(size: GridSize) -> Self {
        let mut marks = Self {
            track: Track::new(size),
            clues: Plane::EMPTY,
            symbols: Table::filled(0),
            symbol_rows: [0; SYMBOLS],
            values: [Values::ALL; SYMBOLS],
            letters: 0,
            unseen: Unseen::default(),
        };
        marks.clear(size);
        marks
    }

    /// Rubs out all marks and clues.
    pub fn clear(&mut self, size: GridSize) {
        self.track.clear(size);
        ones(self.cell_rows).for_each(|y| self.clues[y] = 0);
        (self.symbol_rows, self.values, self.letters) = ([0; SYMBOLS], [Values::ALL; SYMBOLS], 0);
        self.unseen = Unseen { dead_end: !0, ..Unseen::default() };
    }

    pub fn add_clue(&mut self, cell: Point, symbol: Symbol) {
        self.clues.insert(cell);
        self.symbols[cell] = symbol as u8;
        self.symbol_rows[symbol] |= 1 << cell.y();
        self.rule_out(cell);
        self.unseen.clue_full |= rows_around(cell);
        self.unseen.clue_needs_all |= rows_around(cell);
        self.unseen.letter_bounds |= rows_around(cell);
        self.unseen.early_closing = !0;
    }

    /// Takes other marks for the same clues, among which no beginner move is open.
    pub fn copy_from(&mut self, other: &Self) {
        self.track.copy_from(other);
        self.values = other.values;
        self.unseen = Unseen { early_closing: other.unseen.early_closing, ..Unseen::default() };
    }

    /// The values left to each letter.
    pub fn letter_values(&self) -> &[Values] {
        &self.values[..self.letters]
    }

    /// Whether the loop is closed and every letter known.
    pub fn are_complete(&self) -> bool {
        self.closed_at.is_some() && self.letter_values().iter().all(|values| values.is_known())
    }

    pub fn symbol(&self, clue: Point) -> Symbol {
        self.symbols[clue].into()
    }

    pub fn values_at(&self, clue: Point) -> Values {
        self.values[self.symbol(clue)]
    }

    /// The clues in some lattice rows, in reading order.
    pub fn clues_in(&self, rows: u64) -> impl Iterator<Item = Point> {
        ones(rows & self.cell_rows).flat_map(|y| ones(self.clues[y]).map(move |x| Point::new(y, x)))
    }

    /// The values that the marks round `clue` leave room for.
    pub fn room_at(&self, clue: Point) -> Values {
        Values::spanning(self.sure.cells_around(clue), self.possible.cells_around(clue))
    }

    pub fn is_open(&self, step: &Move) -> bool {
        let marks_any = |marks: PatchMarks, centre| {
            patch::points(marks.on | marks.off, centre).any(|point| self.is_undecided(point))
        };
        marks_any(step.marks, step.at)
            || marks_any(step.partner_marks, step.partner)
            || step.strikes.iter().any(|strike| {
                let has = |symbol: Symbol| !(self.values[symbol] & strike.values).is_empty();
                strike.letters.iter().any(has)
            })
    }

    pub fn apply(&mut self, step: &Move) {
        if step.reason == Reason::TwoLinks {
            return self.run_on(step.at, Self::join_links_of);
        }
        self.mark(step);
    }

    /// Draws a line from a cell with only two ways open, for as long as it has only one way on.
    /// `extend` draws the links of each such cell.
    pub fn run_on(&mut self, start: Point, mut extend: impl FnMut(&mut Self, Point)) {
        let ways = start.links().map(|link| (link, self.is_undecided(link)));
        extend(self, start);
        for (link, _) in ways.into_iter().filter(|way| way.1) {
            let mut end = start.across(link);
            while let Some(link) = self.only_way_on(end) {
                extend(self, end);
                end = end.across(link);
            }
        }
    }

    pub fn join_links_of(&mut self, cell: Point) {
        for link in cell.links() {
            self.draw(link);
        }
    }

    /// Makes the marks that `step` lists.
    pub fn mark(&mut self, step: &Move) {
        if step.reason == Reason::CutOff {
            self.pocket(step).cells().for_each(|cell| self.rule_out(cell));
        }
        step.ruled_out().for_each(|point| self.rule_out(point));
        step.drawn().for_each(|point| self.draw(point));
        for strike in step.strikes {
            strike.letters.iter().for_each(|symbol| self.strike(symbol, strike.values));
        }
    }

    /// The region that a [`Reason::CutOff`] empties.
    pub fn pocket(&self, step: &Move) -> Plane {
        connectivity::pocket(self, step.at, patch::points(step.partner_marks.off, step.partner))
    }

    fn strike(&mut self, symbol: Symbol, values: Values) {
        if !(self.values[symbol] & values).is_empty() {
            self.values[symbol] -= values;
            self.unseen.clue_full |= self.symbol_rows[symbol];
            self.unseen.clue_needs_all |= self.symbol_rows[symbol];
            self.unseen.letter_bounds |= self.symbol_rows[symbol];
            self.unseen.early_closing = !0;
        }
    }

    pub fn rule_out(&mut self, point: Point) {
        self.track.rule_out(point, &mut self.unseen);
    }

    pub fn draw(&mut self, point: Point) {
        self.track.draw(point, &mut self.unseen);
    }
}

impl Deref for Marks {
    type Target = Track;

    fn deref(&self) -> &Track {
        &self.track
    }
}

impl Watcher for Unseen {
    fn cell(&mut self, cell: Point, is_on: bool) {
        self.letter_bounds |= rows_around(cell);
        if is_on {
            self.clue_full |= rows_around(cell);
            self.two_links |= 1 << cell.y();
        } else {
            self.clue_needs_all |= rows_around(cell);
        }
    }

    fn link(&mut self, link: Point, is_on: bool) {
        if !is_on {
            self.dead_end |= 0b111 << (link.y() - 1);
            self.two_links |= 0b111 << (link.y() - 1);
        }
    }

    fn sealed(&mut self, cell: Point) {
        self.dead_end |= rows_around(cell);
        self.two_links |= rows_around(cell);
    }

    fn ends(&mut self, ends: Option<[Point; 2]>) {
        match ends {
            Some([start, end]) => self.early_closing |= 1 << start.y() | 1 << end.y(),
            None => self.letter_bounds = !0,
        }
    }
}

/// The lattice rows of a cell and of its neighbours.
fn rows_around(cell: Point) -> u64 {
    0b1_01_01 << (cell.y() - 2)
}
