//! Cells, links and faces as points of one lattice, so that a row of them is one machine word.
//!
//! Cells lie at even coordinates, a link halfway between the two cells that it joins, and a face
//! (the square between four cell centres) at odd coordinates. A margin of two surrounds the grid.

pub(crate) mod patch;

use std::ops::{Index, IndexMut};

use super::Fact;
use crate::base::bits::ones;
use crate::base::{Cell, GridSize};

/// The lattice's side.
const SIDE: usize = 64;
/// The side of the largest grid, which fills the lattice but for its margin.
pub(crate) const LARGEST_SIDE: usize = SIDE / 2 - 2;
/// The even coordinates: the cells of a row, or the rows that hold cells.
pub(crate) const EVEN: u64 = 0x5555_5555_5555_5555;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Point(u16);

/// The way from one point to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Offset(i16);

impl Offset {
    /// From a cell to its four links, in reading order.
    pub const LINKS: [Self; 4] =
        [Self::new(-1, 0), Self::new(0, -1), Self::new(0, 1), Self::new(1, 0)];

    pub const fn new(down: i16, right: i16) -> Self {
        Self(down * SIDE as i16 + right)
    }
}

impl Point {
    pub const fn new(y: usize, x: usize) -> Self {
        Self((y * SIDE + x) as u16)
    }

    pub const fn of(cell: Cell) -> Self {
        Self::new(2 * cell.row + 2, 2 * cell.column + 2)
    }

    pub const fn y(self) -> usize {
        self.0 as usize / SIDE % SIDE
    }

    pub const fn x(self) -> usize {
        self.0 as usize % SIDE
    }

    pub const fn cell(self) -> Cell {
        Cell::new(self.y() / 2 - 1, self.x() / 2 - 1)
    }

    /// A face, as the cell whose top left corner it is.
    pub const fn corner(self) -> Cell {
        Cell::new(self.y() / 2, self.x() / 2)
    }

    /// That this cell or link `is` on the loop, or is not.
    pub fn fact(self, is: bool) -> Fact {
        if self.is_cell() {
            Fact::OnLoop { cell: self.cell(), is }
        } else {
            Fact::Link { cells: self.ends().map(Self::cell), is }
        }
    }

    pub const fn is_cell(self) -> bool {
        (self.y() | self.x()) & 1 == 0
    }

    /// Whether the point lies among the cells of a grid, and not in the margin round them.
    pub fn is_within(self, size: GridSize) -> bool {
        (2..=2 * size.height).contains(&self.y()) && (2..=2 * size.width).contains(&self.x())
    }

    pub const fn step(self, offset: Offset) -> Self {
        Self(self.0.wrapping_add_signed(offset.0))
    }

    /// The link between two neighbouring cells.
    pub const fn halfway_to(self, other: Self) -> Self {
        Self(self.0.midpoint(other.0))
    }

    /// The cell at the other end of `link`, or the face on its other side.
    pub const fn across(self, link: Self) -> Self {
        Self(link.0.wrapping_mul(2).wrapping_sub(self.0))
    }

    /// A cell's four links, or the four links round a face.
    pub fn links(self) -> [Self; 4] {
        Offset::LINKS.map(|offset| self.step(offset))
    }

    /// The two cells that a link joins.
    pub const fn ends(self) -> [Self; 2] {
        let along = if self.y() & 1 == 0 { 1 } else { SIDE as u16 };
        [Self(self.0 - along), Self(self.0 + along)]
    }

    /// The two faces that a link lies between.
    pub const fn sides(self) -> [Self; 2] {
        let across = if self.y() & 1 == 0 { SIDE as u16 } else { 1 };
        [Self(self.0 - across), Self(self.0 + across)]
    }

    /// The four faces round a cell, in reading order.
    pub fn faces(self) -> [Self; 4] {
        [(-1, -1), (-1, 1), (1, -1), (1, 1)]
            .map(|(down, right)| self.step(Offset::new(down, right)))
    }

    /// How far down and to the right `other` lies.
    pub const fn distance_to(self, other: Self) -> (i32, i32) {
        (other.y() as i32 - self.y() as i32, other.x() as i32 - self.x() as i32)
    }
}

/// A set of points.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plane([u64; SIDE]);

impl Plane {
    pub const EMPTY: Self = Self([0; SIDE]);

    pub fn contains(&self, point: Point) -> bool {
        self[point.y()] >> point.x() & 1 != 0
    }

    pub fn insert(&mut self, point: Point) {
        self[point.y()] |= 1 << point.x();
    }

    pub fn remove(&mut self, point: Point) {
        self[point.y()] &= !(1 << point.x());
    }

    /// Copies the rows up to `last`.
    pub fn copy_from(&mut self, other: &Self, last: usize) {
        self.0[..=last].copy_from_slice(&other.0[..=last]);
    }

    /// How many of the four links of `cell` are in the set.
    pub fn links_at(&self, cell: Point) -> u32 {
        let (y, x) = (cell.y(), cell.x());
        let links = [self[y.wrapping_sub(1)], self[y] << 1, self[y] >> 1, self[y + 1]];
        links.iter().map(|row| (row >> x & 1) as u32).sum()
    }

    /// How many links each cell of row `y` has in the set.
    pub fn links_in_row(&self, y: usize) -> LinkCounts {
        LinkCounts::of([self[y.wrapping_sub(1)], self[y] << 1, self[y] >> 1, self[y + 1]])
    }

    /// How many of the nine cells centred on `cell` are in the set.
    pub fn cells_around(&self, cell: Point) -> u32 {
        let (y, left) = (cell.y(), cell.x().wrapping_sub(2) % SIDE);
        let three = |y: usize| (self[y] >> left) as u32 & 0b1_01_01;
        let columns = three(y.wrapping_sub(2)) + three(y) + three(y + 2);
        (columns & 3) + (columns >> 2 & 3) + (columns >> 4)
    }

    /// The points in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> + Clone {
        (0..SIDE).flat_map(|y| ones(self[y]).map(move |x| Point::new(y, x)))
    }

    pub fn cells(&self) -> impl Iterator<Item = Point> + Clone {
        self.points().filter(|point| point.is_cell())
    }

    pub fn meets(&self, other: &Self) -> bool {
        (0..SIDE).fold(0, |common, y| common | self[y] & other[y]) != 0
    }

    pub fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|y| self[y] & !other[y]))
    }

    /// The part of a set of cells and links that can be reached from `start` within it.
    pub fn reach(&self, start: Point) -> Self {
        let mut reached = Self::EMPTY;
        reached.insert(start);
        let mut rows: u64 = 0b111 << (start.y() - 1);
        while let Some(y) = ones(rows).next() {
            rows &= rows - 1;
            let mut row = reached[y] | (reached[y.wrapping_sub(1)] | reached[y + 1]) & self[y];
            while (row << 1 | row >> 1) & self[y] & !row != 0 {
                row |= (row << 1 | row >> 1) & self[y];
            }
            if row != reached[y] {
                reached[y] = row;
                rows |= 0b101 << (y - 1);
            }
        }
        reached
    }

    /// The part of the set that lies near `centre`.
    pub fn patch(&self, centre: Point) -> Patch {
        let (top, left) = (centre.y().wrapping_sub(3), centre.x().wrapping_sub(3) as u32);
        let row = |index: usize| self[top.wrapping_add(index)].rotate_right(left) & 0x7f;
        (0..7).fold(0, |patch, index| patch | row(index) << (8 * index))
    }
}

/// Rows wrap round, into the empty margin of the other side.
impl Index<usize> for Plane {
    type Output = u64;

    fn index(&self, y: usize) -> &u64 {
        &self.0[y % SIDE]
    }
}

impl IndexMut<usize> for Plane {
    fn index_mut(&mut self, y: usize) -> &mut u64 {
        &mut self.0[y % SIDE]
    }
}

/// A value for each cell, or for each face.
#[derive(Clone, Debug)]
pub(crate) struct Table<T>([[T; SIDE / 2]; SIDE / 2]);

impl<T: Copy> Table<T> {
    pub const fn filled(value: T) -> Self {
        Self([[value; SIDE / 2]; SIDE / 2])
    }

    /// Copies the rows up to lattice row `last`.
    pub fn copy_from(&mut self, other: &Self, last: usize) {
        self.0[..=last / 2].copy_from_slice(&other.0[..=last / 2]);
    }
}

impl<T> Index<Point> for Table<T> {
    type Output = T;

    fn index(&self, point: Point) -> &T {
        &self.0[point.y() / 2][point.x() / 2]
    }
}

impl<T> IndexMut<Point> for Table<T> {
    fn index_mut(&mut self, point: Point) -> &mut T {
        &mut self.0[point.y() / 2][point.x() / 2]
    }
}

/// The cells of a row or a patch that have at least one, two and three links.
#[derive(Clone, Copy)]
pub(crate) struct LinkCounts {
    pub one: u64,
    pub two: u64,
    pub three: u64,
}

impl LinkCounts {
    pub const fn of([up, left, right, down]: [u64; 4]) -> Self {
        let (any_upright, both_upright) = (up | down, up & down);
        let (any_level, both_level) = (left | right, left & right);
        Self {
            one: any_upright | any_level,
            two: both_upright | both_level | (any_upright & any_level),
            three: (both_upright & any_level) | (both_level & any_upright),
        }
    }
}

/// The 7×7 points round a centre, a byte to a row: room for a clue's neighbours and their links.
pub(crate) type Patch = u64;
