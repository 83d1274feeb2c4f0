//! Grows a good-looking loop by flipping faces, and varies one without spoiling it.

use super::cells::Cells;
use super::shape::Shape;
use crate::base::{Cell, GridSize, Random, Symmetry};
use crate::genres::loops::values::VALUES;

/// A loop that covers less of its grid than this is dull.
const LEAST_PERCENT: usize = 40;
/// The range from which a loop's share of the cells is drawn.
const COVER_PERCENT: (usize, usize) = (54, 70);
/// With so few cells or letters, the easiest lettered puzzles need room to wall in a 0.
const SMALL_AREA: usize = 30;
const FEW_LETTERS: usize = 3;
/// Flips tried for each cell of the grid: always, and at most while a fault remains.
const USUAL_FLIPS: usize = 16;
const MOST_FLIPS: usize = 80;
/// Flips tried in search of one variation.
const VARIATION_FLIPS: usize = 60;

/// What each cell too many or too few costs, beside the weights in [`Sculptor`].
const LENGTH_COST: usize = 2;
const STRAIGHT_COST: usize = 1;
const FAULT_COST: usize = 7;
/// A flip is accepted if it adds less than a random cost below this.
const TOLERANCE: usize = 9;

/// Cells that the loop must visit, and cells that it must avoid.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Wish {
    pub on: Cells,
    pub off: Cells,
}

impl Wish {
    /// A cell that the loop surrounds, which is the only way to have an 8.
    fn ring(size: GridSize, random: &mut Random) -> Self {
        let centre = Cell::new(1 + random.below(size.height - 2), 1 + random.below(size.width - 2));
        let off = Cells::from_iter([centre]);
        Self { on: off.widened().without(&off), off }
    }

    fn misses(&self, on: &Cells) -> usize {
        Cells::from_rows(|row| self.on.0[row] & !on.0[row] | self.off.0[row] & on.0[row]).len()
    }
}

/// One loop's requirements, and a taste that differs from loop to loop.
pub(super) struct Sculptor {
    size: GridSize,
    symmetry: Symmetry,
    wish: Wish,
    /// How many different values the cells off the loop must offer.
    values: usize,
    length: usize,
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
        wish: Option<Wish>,
        random: &mut Random,
    ) -> Self {
        let may_be_sparse = size.area() <= SMALL_AREA || (1..=FEW_LETTERS).contains(&values);
        let least = if may_be_sparse { LEAST_PERCENT } else { COVER_PERCENT.0 };
        let percent = least + random.below(COVER_PERCENT.1 - least + 1);
        Self {
            size,
            symmetry,
            wish: wish
                .or_else(|| (values == VALUES).then(|| Wish::ring(size, random)))
                .unwrap_or_default(),
            values,
            length: size.area() * percent / 100,
            touch_cost: 2 + random.below(3),
            bare_cost: usize::from(!may_be_sparse) + random.below(2),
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
        self.faults(&on) == 0
            && on.len() * 100 >= self.size.area() * LEAST_PERCENT
            && (self.values == 0 || shape.values().len() >= self.values)
    }

    fn faults(&self, on: &Cells) -> usize {
        self.wish.misses(on) + on.empty_quarters(self.size)
    }

    fn cost(&self, shape: &Shape) -> usize {
        let (on, across, down) = (shape.cells(), shape.links_across(), shape.links_down());
        let length = on.len();
        let beside = Cells::from_rows(|row| on.0[row] & on.0[row] >> 1).len();
        let above = Cells::from_rows(|row| on.0[row] & on.below(row)).len();
        // A loop has as many links as cells.
        let touches = beside + above - length;
        let straights = Cells::from_rows(|row| {
            let level = across.0[row] & across.0[row] >> 1 & across.0[row] >> 2;
            level | down.0[row] & down.below(row) & down.below(row + 1)
        });
        let bare = Cells::all(self.size).without(&on.widened());
        LENGTH_COST * length.abs_diff(self.length)
            + STRAIGHT_COST * straights.len()
            + self.touch_cost * touches
            + self.bare_cost * bare.len()
            + FAULT_COST * self.faults(&on)
    }
}
