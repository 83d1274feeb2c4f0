//! What is known of one loop, with the bookkeeping that a person does without thinking: an empty
//! cell has no links, a linked cell is on the loop, a cell with two links takes no third, and a
//! closed loop leaves everything else empty.

use crate::base::GridSize;
use crate::base::bits::ones;
use crate::solve::lattice::{EVEN, Patch, Plane, Point, Table, patch};

/// Hears of each change to a [`Track`], so that techniques need look only where there was one.
pub(crate) trait Watcher {
    /// A cell is found to be on the loop, or off it.
    fn cell(&mut self, _cell: Point, _is_on: bool) {}

    /// The same for a link, unless that follows from one of its cells.
    fn link(&mut self, link: Point, is_on: bool);

    /// All the undecided links of `cell` are ruled out.
    fn sealed(&mut self, _cell: Point) {}

    /// A line has grown to these ends; `None` if it has closed.
    fn ends(&mut self, _ends: Option<[Point; 2]>) {}
}

#[derive(Clone)]
pub(crate) struct Track {
    /// The lattice rows that hold the grid's cells.
    pub cell_rows: u64,
    /// Cells and links known to be on the loop.
    pub sure: Plane,
    /// Cells and links not known to be off it.
    pub possible: Plane,
    /// For the end of a line, its other end. A loop cell without links is a line by itself.
    far_ends: Table<Point>,
    /// How many separate lines there are, not counting a closed one.
    pub lines: u32,
    /// A cell of the closed loop, once there is one.
    pub closed_at: Option<Point>,
}

impl Track {
    pub fn new(size: GridSize) -> Self {
        let mut track = Self {
            cell_rows: EVEN & span(size.height),
            sure: Plane::EMPTY,
            possible: Plane::EMPTY,
            far_ends: Table::filled(Point::default()),
            lines: 0,
            closed_at: None,
        };
        track.clear(size);
        track
    }

    /// Rubs out all marks.
    pub fn clear(&mut self, size: GridSize) {
        for y in ones(span(size.height)) {
            self.possible[y] = span(size.width) & if y % 2 == 0 { !0 } else { EVEN };
            self.sure[y] = 0;
        }
        (self.lines, self.closed_at) = (0, None);
    }

    /// Takes the marks of another track on the same grid.
    pub fn copy_from(&mut self, other: &Self) {
        let last = self.cell_rows.ilog2() as usize;
        self.sure.copy_from(&other.sure, last);
        self.possible.copy_from(&other.possible, last);
        self.far_ends.copy_from(&other.far_ends, last);
        (self.lines, self.closed_at) = (other.lines, other.closed_at);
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

    /// The loose ends in a lattice row.
    pub fn ends_in(&self, y: usize) -> impl Iterator<Item = Point> + use<> {
        let drawn = self.sure.links_in_row(y);
        ones(drawn.one & !drawn.two & EVEN).map(move |x| Point::new(y, x))
    }

    /// The loop cells in a lattice row that lack a link and have only two ways open.
    pub fn forced_in(&self, y: usize) -> impl Iterator<Item = Point> + use<> {
        let (drawn, open) = (self.sure.links_in_row(y), self.possible.links_in_row(y));
        ones(self.sure[y] & EVEN & open.two & !open.three & !drawn.two)
            .map(move |x| Point::new(y, x))
    }

    /// The undecided link to the line's other end, if that lies just right of `end` or below it.
    pub fn closing_link(&self, end: Point) -> Option<Point> {
        let far_end = self.far_end(end);
        let link = end.halfway_to(far_end);
        (matches!(end.distance_to(far_end), (0, 2) | (2, 0)) && self.is_undecided(link))
            .then_some(link)
    }

    /// The link that a line must take from `end`, if it has no other.
    pub fn only_way_on(&self, end: Point) -> Option<Point> {
        if self.possible.links_at(end) != 2 || !self.sure.contains(end) {
            return None;
        }
        end.links().into_iter().find(|&link| self.is_undecided(link))
    }

    /// Marks a cell or link as off the loop, unless it is decided.
    pub fn rule_out(&mut self, point: Point, watcher: &mut impl Watcher) {
        if !self.is_undecided(point) {
            return;
        }
        if point.is_cell() {
            watcher.cell(point, false);
            self.close_spare_links(point, watcher);
        } else {
            watcher.link(point, false);
        }
        self.possible.remove(point);
    }

    fn close_spare_links(&mut self, cell: Point, watcher: &mut impl Watcher) {
        let (y, x) = (cell.y(), cell.x());
        for (y, links) in [(y - 1, 1 << x), (y, 0b101 << (x - 1)), (y + 1, 1 << x)] {
            self.possible[y] &= !links | self.sure[y];
        }
        watcher.sealed(cell);
    }

    /// Marks a cell or link as on the loop, unless it is decided.
    pub fn draw(&mut self, point: Point, watcher: &mut impl Watcher) {
        if !self.is_undecided(point) {
            return;
        }
        if point.is_cell() { self.visit(point, watcher) } else { self.join(point, watcher) }
    }

    fn visit(&mut self, cell: Point, watcher: &mut impl Watcher) {
        self.sure.insert(cell);
        self.far_ends[cell] = cell;
        self.lines += 1;
        watcher.cell(cell, true);
    }

    fn join(&mut self, link: Point, watcher: &mut impl Watcher) {
        self.sure.insert(link);
        watcher.link(link, true);
        let [first, second] = link.ends();
        for cell in [first, second] {
            if !self.sure.contains(cell) {
                self.visit(cell, watcher);
            } else if self.far_ends[cell] != cell {
                self.close_spare_links(cell, watcher);
            }
        }
        self.lines -= 1;
        let (start, end) = (self.far_ends[first], self.far_ends[second]);
        if start == second {
            self.closed_at = Some(first);
            self.possible = self.sure.clone();
            watcher.ends(None);
        } else {
            (self.far_ends[start], self.far_ends[end]) = (end, start);
            watcher.ends(Some([start, end]));
        }
    }
}

/// The coordinates from the first cell of a line of `cells` to its last.
fn span(cells: usize) -> u64 {
    ((1 << (2 * cells)) - 1) >> 1 << 2
}
