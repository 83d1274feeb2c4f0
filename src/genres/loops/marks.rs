//! A solver's pencil marks, with the bookkeeping that a person does without thinking: an empty
//! cell has no links, a linked cell is on the loop, a cell with two links takes no third, and a
//! closed loop leaves everything else empty.

use super::lattice::{EVEN, Patch, Plane, Point, Table, patch};
use super::moves::{Move, PatchMarks, Reason};
use super::values::{SYMBOLS, Symbol, Values};
use crate::base::GridSize;
use crate::base::bits::ones;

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
    /// The lattice rows that hold the grid's cells.
    pub cell_rows: u64,
    /// Cells and links known to be on the loop.
    pub sure: Plane,
    /// Cells and links not known to be off it.
    pub possible: Plane,
    pub clues: Plane,
    symbols: Table<u8>,
    /// The lattice rows in which each symbol stands.
    symbol_rows: [u64; SYMBOLS],
    pub values: [Values; SYMBOLS],
    /// How many symbols are letters.
    pub letters: usize,
    /// For the end of a line, its other end. A loop cell without links is a line by itself.
    far_ends: Table<Point>,
    /// How many separate lines there are, not counting a closed one.
    pub lines: u32,
    /// A cell of the closed loop, once there is one.
    pub closed_at: Option<Point>,
    pub unseen: Unseen,
}

impl Marks {
    pub fn new(size: GridSize) -> Self {
        let mut marks = Self {
            cell_rows: EVEN & span(size.height),
            sure: Plane::EMPTY,
            possible: Plane::EMPTY,
            clues: Plane::EMPTY,
            symbols: Table::filled(0),
            symbol_rows: [0; SYMBOLS],
            values: [Values::ALL; SYMBOLS],
            letters: 0,
            far_ends: Table::filled(Point::default()),
            lines: 0,
            closed_at: None,
            unseen: Unseen::default(),
        };
        marks.clear(size);
        marks
    }

    /// Rubs out all marks and clues.
    pub fn clear(&mut self, size: GridSize) {
        for y in ones(span(size.height)) {
            self.possible[y] = span(size.width) & if y % 2 == 0 { !0 } else { EVEN };
            (self.sure[y], self.clues[y]) = (0, 0);
        }
        (self.symbol_rows, self.values, self.letters) = ([0; SYMBOLS], [Values::ALL; SYMBOLS], 0);
        (self.lines, self.closed_at) = (0, None);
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
        let last = self.cell_rows.ilog2() as usize;
        self.sure.clone_from(&other.sure);
        self.possible.clone_from(&other.possible);
        self.far_ends.copy_from(&other.far_ends, last);
        (self.values, self.lines, self.closed_at) = (other.values, other.lines, other.closed_at);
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

    /// The lattice rows that hold the grid's cells and links.
    pub fn rows(&self) -> u64 {
        self.cell_rows | (self.cell_rows & self.cell_rows >> 2) << 1
    }

    /// The undecided cells and links, in reading order.
    pub fn undecided(&self) -> impl Iterator<Item = Point> {
        ones(self.rows())
            .flat_map(|y| ones(self.undecided_in_row(y)).map(move |x| Point::new(y, x)))
    }

    /// Whether `cell` has exactly one link drawn.
    pub fn is_end(&self, cell: Point) -> bool {
        self.sure.links_at(cell) == 1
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

    pub fn is_undecided(&self, point: Point) -> bool {
        self.undecided_in_row(point.y()) >> point.x() & 1 != 0
    }

    pub fn undecided_in_row(&self, y: usize) -> u64 {
        self.possible[y] & !self.sure[y]
    }

    pub fn undecided_near(&self, centre: Point) -> Patch {
        self.possible.patch(centre) & !self.sure.patch(centre)
    }

    /// The undecided links of `cell`, as a patch round it.
    pub fn undecided_links(&self, cell: Point) -> Patch {
        let row = |y: usize| {
            self.undecided_in_row(y).rotate_right(cell.x().wrapping_sub(3) as u32) & 0x7f
        };
        (row(cell.y() - 1) << 16 | row(cell.y()) << 24 | row(cell.y() + 1) << 32)
            & patch::CENTRE_LINKS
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

    /// The loop cells that are not on the line from `end`.
    pub fn strays(&self, end: Point) -> Plane {
        let mut others = self.sure.clone();
        self.line_from(end).for_each(|cell| others.remove(cell));
        others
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

    fn only_way_on(&self, end: Point) -> Option<Point> {
        if self.possible.links_at(end) != 2 || !self.sure.contains(end) {
            return None;
        }
        end.links().into_iter().find(|&link| self.is_undecided(link))
    }

    pub fn join_links_of(&mut self, cell: Point) {
        for link in cell.links() {
            if self.is_undecided(link) {
                self.join(link);
            }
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
        let mut open = self.possible.clone();
        patch::points(step.partner_marks.off, step.partner).for_each(|link| open.remove(link));
        open.reach(step.at)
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

    /// Marks a cell or link as off the loop, unless it is decided.
    pub fn rule_out(&mut self, point: Point) {
        if !self.is_undecided(point) {
            return;
        }
        if point.is_cell() {
            self.unseen.clue_needs_all |= rows_around(point);
            self.unseen.letter_bounds |= rows_around(point);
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
        self.unseen.letter_bounds |= rows_around(cell);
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
            self.closed_at = Some(first);
            self.unseen.letter_bounds = !0;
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
