//! Grows a good-looking loop by flipping faces, and varies one without spoiling it.

use super::cells::Cells;
use super::marked::Marking;
use super::shape::Shape;
use crate::base::{Cell, GridSize, Random, Symmetry};
use crate::genres::loops::Kind;
use crate::genres::loops::values::VALUES;

/// The share of its grid that a loop must cover at first, among numbers and among letters, and in
/// the end. Setters' Linesweepers cover two thirds.
const FIRST_PERCENT: [usize; 2] = [62, 58];
const LAST_PERCENT: usize = 40;
/// The most attempts over which it falls from the one to the other.
const FALLING_ATTEMPTS: usize = 40;
/// A loop aims at this much more than it must cover, since mending shortens it.
const AIM_PERCENT: (usize, usize) = (12, 22);
/// A loop with fewer corners than this, to a hundred of the cells that it must cover, is dull.
const LEAST_TURNS: usize = 55;
/// Setters surround about one cell in this many, for an 8.
const CELLS_PER_RING: usize = 42;
/// Flips tried for each cell of the grid: always, and at most while a fault remains.
const USUAL_FLIPS: usize = 16;
const MOST_FLIPS: usize = 80;
/// Flips tried in search of one variation.
const VARIATION_FLIPS: usize = 60;

/// What each cell too many or too few costs, beside the weights in [`Sculptor`].
const LENGTH_COST: usize = 2;
const STRAIGHT_COST: usize = 1;
const RING_COST: usize = 16;
const FAULT_COST: usize = 7;
/// A flip is accepted if it adds less than a random cost below this.
const TOLERANCE: usize = 9;

/// The share of its grid that a loop must cover, in percent. It falls as a stage's attempts fail,
/// because the easiest lettered puzzles need room to wall in a 0.
pub(super) fn least_cover(kind: Kind, turn: u32, attempts: u32) -> usize {
    let first = FIRST_PERCENT[usize::from(kind == Kind::Lettered)];
    let falling = (attempts as usize / 2).clamp(1, FALLING_ATTEMPTS);
    first - (first - LAST_PERCENT) * falling.min(turn as usize) / falling
}

/// Cells that the loop must visit, cells that it must avoid, and a word to be read beside it.
#[derive(Clone, Default)]
pub(super) struct Wish {
    pub on: Cells,
    pub off: Cells,
    pub marking: Option<Marking>,
}

impl Wish {
    /// A cell that the loop surrounds, which is the only way to have an 8.
    fn ring(size: GridSize, random: &mut Random) -> Self {
        let centre = Cell::new(1 + random.below(size.height - 2), 1 + random.below(size.width - 2));
        let off = Cells::from_iter([centre]);
        Self { on: off.widened().without(&off), off, marking: None }
    }

    fn misses(&self, shape: &Shape, on: &Cells) -> usize {
        let missed = |row: usize| self.on.0[row] & !on.0[row] | self.off.0[row] & on.0[row];
        (0..shape.size.height).map(|row| missed(row).count_ones() as usize).sum::<usize>()
            + self.marking.as_ref().map_or(0, |marking| marking.missing(shape))
    }
}

/// One loop's requirements, and a taste that differs from loop to loop.
pub(super) struct Sculptor {
    size: GridSize,
    symmetry: Symmetry,
    wish: Wish,
    /// How many different values the cells off the loop must offer.
    values: usize,
    shortest: usize,
    length: usize,
    /// How many cells it would like to surround, each of which gives an 8.
    rings: usize,
    /// For two neighbours that are on the loop but not linked. Such pairs make a puzzle
    /// interesting, but many of them let the same cells be threaded in another way.
    touch_cost: usize,
    /// For a cell with no loop cell near it.
    bare_cost: usize,
}

impl Sculptor {
    pub fn new(
        size: GridSize,
        symmetry: Symmetry,
        values: usize,
        wish: Wish,
        cover: usize,
        random: &mut Random,
    ) -> Self {
        let is_free = wish.marking.is_none() && wish.off.len() == 0;
        let percent = cover + AIM_PERCENT.0 + random.below(AIM_PERCENT.1 - AIM_PERCENT.0);
        Self {
            size,
            symmetry,
            wish: if is_free && values == VALUES { Wish::ring(size, random) } else { wish },
            values,
            shortest: (size.area() * cover).div_ceil(100),
            length: size.area() * percent / 100,
            rings: (size.area() + random.below(CELLS_PER_RING)) / CELLS_PER_RING,
            touch_cost: 2 + random.below(2),
            bare_cost: usize::from(cover > LAST_PERCENT) + random.below(2),
        }
    }

    /// A loop that meets the requirements, if one turns up soon enough.
    pub fn grow(&self, random: &mut Random) -> Option<Shape> {
        let mut shape = self.seed(random);
        let mut cost = self.cost(&shape);
        let area = self.size.area();
        for flip in 0..MOST_FLIPS * area {
            let Some(next) = shape.flipped(self.any_face(random), self.symmetry) else { continue };
            let next_cost = self.cost(&next);
            if next_cost <= cost + random.below(TOLERANCE) {
                (shape, cost) = (next, next_cost);
                if flip >= USUAL_FLIPS * area && self.accepts(&shape) {
                    return Some(shape);
                }
            }
        }
        None
    }

    /// `shape` with one face flipped, beside one of the cells of `focus`.
    pub fn vary(&self, shape: &Shape, focus: &[Cell], random: &mut Random) -> Option<Shape> {
        let (cost, faces) = (self.cost(shape), Shape::face_grid(self.size));
        (0..VARIATION_FLIPS).find_map(|_| {
            let cell = *random.pick(focus)?;
            let mut near = |at: usize, end: usize| (at + random.below(2)).clamp(1, end) - 1;
            let face = Cell::new(near(cell.row, faces.height), near(cell.column, faces.width));
            let next = shape.flipped(face, self.symmetry)?;
            let is_tasteful = self.cost(&next) <= cost + random.below(2 * TOLERANCE);
            (is_tasteful && self.accepts(&next)).then_some(next)
        })
    }

    /// A block in the middle of the grid, which has every symmetry.
    fn seed(&self, random: &mut Random) -> Shape {
        let faces = Shape::face_grid(self.size);
        let mut middle = |side: usize| {
            let margin = random.below(side.div_ceil(2));
            margin..side - margin
        };
        let (rows, columns) = (middle(faces.height), middle(faces.width));
        let is_inside = |face: &Cell| rows.contains(&face.row) && columns.contains(&face.column);
        Shape::enclosing(self.size, faces.cells().filter(is_inside))
    }

    fn any_face(&self, random: &mut Random) -> Cell {
        let faces = Shape::face_grid(self.size);
        faces.cell(random.below(faces.area()))
    }

    fn accepts(&self, shape: &Shape) -> bool {
        let on = shape.cells();
        on.len() >= self.shortest
            && shape.turns() * 100 >= self.shortest * LEAST_TURNS
            && self.faults(shape, &on) == 0
            && (self.values == 0 || shape.values().len() >= self.values)
    }

    fn faults(&self, shape: &Shape, on: &Cells) -> usize {
        self.wish.misses(shape, on) + on.empty_quarters(self.size)
    }

    /// Growing is mostly this, so it is one pass over the grid's own rows.
    fn cost(&self, shape: &Shape) -> usize {
        let (on, whole_row) = (shape.cells(), (1 << self.size.width) - 1);
        let count = |cells: u32| cells.count_ones() as usize;
        let (mut cost, mut length, mut rings) = (0, 0, 0);
        let (mut above, mut downs_above) = (0, [0; 2]);
        for row in 0..self.size.height {
            let (own, below) = (on.0[row], on.below(row));
            let (across, down) = (shape.links_across(row), shape.links_down(row));
            let touches = count(own & own >> 1 & !across) + count(own & below & !down);
            let straights = count(across & across >> 1 & across >> 2)
                + count(down & downs_above[0] & downs_above[1]);
            let (any, all) = (above | own | below, above & own & below);
            let bare = count(whole_row & !(any << 1 | any | any >> 1));
            cost += STRAIGHT_COST * straights + self.touch_cost * touches + self.bare_cost * bare;
            length += count(own);
            rings += count(above & below & !own & all << 1 & all >> 1);
            (above, downs_above) = (own, [down, downs_above[0]]);
        }
        cost + LENGTH_COST * length.abs_diff(self.length)
            + RING_COST * self.rings.saturating_sub(rings)
            + FAULT_COST * self.faults(shape, &on)
    }
}
