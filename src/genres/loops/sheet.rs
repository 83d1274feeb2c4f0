//! A solver's pencil marks, with the bookkeeping that a person does without thinking: an empty
//! cell has no links, a linked cell is on the loop, a cell with two links takes no third, and a
//! closed loop leaves everything else empty.

use super::lattice::{EVEN, Patch, Plane, Point, Table, bits, patch};
use super::moves::Move;
use super::values::{VALUES, Values};
use crate::logic::GridSize;

/// What a clue shows: a number itself, or a letter's place among the puzzle's letters.
pub(super) type Symbol = usize;
/// One more than there are values: the last stands for any clue that no loop can meet.
pub(super) const SYMBOLS: usize = VALUES + 1;

/// For each beginner technique, the lattice rows that have changed since it last looked.
#[derive(Clone, Copy, Default)]
pub(super) struct Unseen {
    pub clue_full: u64,
    pub clue_needs_all: u64,
    pub two_links: u64,
    pub dead_end: u64,
    pub early_closing: u64,
}

/// A broken rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    /// A loop cell with fewer than two ways open.
    Stuck(Point),
    /// A clue whose neighbours leave room for none of its values.
    Unmet(Point),
    /// A closed loop that misses some loop cells.
    ClosedEarly,
    /// Two letters with one value.
    Twins(Symbol, Symbol),
}

#[derive(Clone)]
pub(super) struct Sheet {
    /// The lattice rows that hold the grid's cells.
    pub cell_rows: u64,
    /// Cells and links known to be on the loop.
    pub sure: Plane,
    /// Cells and links not known to be off it.
    pub possible: Plane,
    pub clues: Plane,
    symbols: Table<u8>,
    pub values: [Values; SYMBOLS],
    /// For the end of a line, its other end. A loop cell without links is a line by itself.
    far_ends: Table<Point>,
    /// How many separate lines there are, not counting a closed one.
    pub lines: u32,
    pub is_closed: bool,
    pub unseen: Unseen,
}

impl Sheet {
    pub fn new(size: GridSize) -> Self {
        let mut sheet = Self {
            cell_rows: EVEN & span(size.height),
            sure: Plane::EMPTY,
            possible: Plane::EMPTY,
            clues: Plane::EMPTY,
            symbols: Table::filled(0),
            values: [Values::ALL; SYMBOLS],
            far_ends: Table::filled(Point::default()),
            lines: 0,
            is_closed: false,
            unseen: Unseen::default(),
        };
        sheet.clear(size);
        sheet
    }

    /// Rubs out all marks and clues.
    pub fn clear(&mut self, size: GridSize) {
        for y in bits(span(size.height)) {
            self.possible[y] = span(size.width) & if y % 2 == 0 { !0 } else { EVEN };
            (self.sure[y], self.clues[y]) = (0, 0);
        }
        self.values = [Values::ALL; SYMBOLS];
        (self.lines, self.is_closed) = (0, false);
        self.unseen = Unseen { dead_end: !0, ..Unseen::default() };
    }

    pub fn add_clue(&mut self, cell: Point, symbol: Symbol) {
        self.clues.insert(cell);
        self.symbols[cell] = symbol as u8;
        self.rule_out(cell);
        self.unseen.clue_full |= rows_around(cell);
        self.unseen.clue_needs_all |= rows_around(cell);
        self.unseen.early_closing = !0;
    }

    pub fn symbol(&self, clue: Point) -> Symbol {
        self.symbols[clue].into()
    }

    pub fn values_at(&self, clue: Point) -> Values {
        self.values[self.symbol(clue)]
    }

    /// The clues in some lattice rows, in reading order.
    pub fn clues_in(&self, rows: u64) -> impl Iterator<Item = Point> {
        bits(rows & self.cell_rows).flat_map(|y| bits(self.clues[y]).map(move |x| Point::new(y, x)))
    }

    /// The values that the marks round `clue` leave room for.
    pub fn room_at(&self, clue: Point) -> Values {
        Values::between(self.sure.cells_around(clue), self.possible.cells_around(clue))
    }

    pub fn is_undecided(&self, point: Point) -> bool {
        self.undecided_in_row(point.y()) >> point.x() & 1 != 0
    }

    pub fn undecided_in_row(&self, y: usize) -> u64 {
        self.possible[y] & !self.sure[y]
    }

    pub fn undecided_near(&self, centre: Point) -> Patch {
        self.possible.patch(centre) & !self.sure.patch(centre)
    }

    /// The other end of the line that ends at `end`.
    pub fn far_end(&self, end: Point) -> Point {
        self.far_ends[end]
    }

    /// The cells along a line from one of its ends, or once round a closed loop.
    pub fn line_from(&self, start: Point) -> impl Iterator<Item = Point> {
        let onward = move |&(before, cell): &(Point, Point)| {
            let links = cell.links().into_iter().filter(|&link| self.sure.contains(link));
            let next = links.map(|link| cell.across(link)).find(|&next| next != before)?;
            (next != start).then_some((cell, next))
        };
        std::iter::successors(Some((start, start)), onward).map(|(_, cell)| cell)
    }

    /// A rule that the marks break, looking at cells and clues only in some lattice `rows`.
    pub fn fault(&self, rows: u64) -> Option<Fault> {
        let stuck = |y| {
            let x = bits(self.sure[y] & EVEN & !self.possible.links_in_row(y).two).next()?;
            Some(Fault::Stuck(Point::new(y, x)))
        };
        let is_unmet = |&clue: &Point| (self.values_at(clue) & self.room_at(clue)).is_empty();
        let twins = |second: Symbol| {
            let values = Some(self.values[second]).filter(|values| values.is_known())?;
            Some(Fault::Twins(self.values[..second].iter().position(|&v| v == values)?, second))
        };
        (self.is_closed && self.lines > 0)
            .then_some(Fault::ClosedEarly)
            .or_else(|| bits(rows & self.cell_rows).find_map(stuck))
            .or_else(|| self.clues_in(rows).find(is_unmet).map(Fault::Unmet))
            .or_else(|| (0..SYMBOLS).find_map(twins))
    }

    pub fn is_open(&self, step: &Move) -> bool {
        let mut marked = patch::points(step.marks.on | step.marks.off, step.at);
        marked.any(|point| self.is_undecided(point))
            || step.strikes.iter().any(|strike| {
                let has = |symbol: Symbol| !(self.values[symbol] & strike.values).is_empty();
                bits(strike.letters.into()).any(has)
            })
    }

    pub fn apply(&mut self, step: &Move) {
        patch::points(step.marks.off, step.at).for_each(|point| self.rule_out(point));
        patch::points(step.marks.on, step.at).for_each(|point| self.draw(point));
        for strike in step.strikes {
            bits(strike.letters.into()).for_each(|symbol| self.strike(symbol, strike.values));
        }
    }

    fn strike(&mut self, symbol: Symbol, values: Values) {
        if !(self.values[symbol] & values).is_empty() {
            self.values[symbol] = self.values[symbol] - values;
            self.unseen.clue_full = !0;
            self.unseen.clue_needs_all = !0;
            self.unseen.early_closing = !0;
        }
    }

    /// Marks a cell or link as off the loop, unless it is decided.
    pub fn rule_out(&mut self, point: Point) {
        if !self.is_undecided(point) {
            return;
        }
        if point.is_cell() {
            self.unseen.clue_needs_all |= rows_around(point);
            self.close_spare_links(point);
        } else {
            self.unseen.dead_end |= 0b111 << (point.y() - 1);
            self.unseen.two_links |= 0b111 << (point.y() - 1);
        }
        self.possible.remove(point);
    }

    fn close_spare_links(&mut self, cell: Point) {
        let (y, x) = (cell.y(), cell.x());
        for (y, links) in [(y - 1, 1 << x), (y, 0b101 << (x - 1)), (y + 1, 1 << x)] {
            self.possible[y] &= !links | self.sure[y];
        }
        self.unseen.dead_end |= rows_around(cell);
        self.unseen.two_links |= rows_around(cell);
    }

    /// Marks a cell or link as on the loop, unless it is decided.
    pub fn draw(&mut self, point: Point) {
        if !self.is_undecided(point) {
            return;
        }
        if point.is_cell() { self.visit(point) } else { self.join(point) }
    }

    fn visit(&mut self, cell: Point) {
        self.sure.insert(cell);
        self.far_ends[cell] = cell;
        self.lines += 1;
        self.unseen.clue_full |= rows_around(cell);
        self.unseen.two_links |= 1 << cell.y();
    }

    fn join(&mut self, link: Point) {
        self.sure.insert(link);
        let [first, second] = link.ends();
        for cell in [first, second] {
            if !self.sure.contains(cell) {
                self.visit(cell);
            } else if self.far_ends[cell] != cell {
                self.close_spare_links(cell);
            }
        }
        self.lines -= 1;
        let (start, end) = (self.far_ends[first], self.far_ends[second]);
        if start == second {
            self.is_closed = true;
            self.possible = self.sure.clone();
        } else {
            (self.far_ends[start], self.far_ends[end]) = (end, start);
            self.unseen.early_closing |= 1 << start.y() | 1 << end.y();
        }
    }
}

/// The coordinates from the first cell of a line of `cells` to its last.
fn span(cells: usize) -> u64 {
    ((1 << (2 * cells)) - 1) >> 1 << 2
}

/// The lattice rows of a cell and of its neighbours.
fn rows_around(cell: Point) -> u64 {
    0b1_01_01 << (cell.y() - 2)
}
