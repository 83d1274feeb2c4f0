//! An image's figure, and how it looks in a grid of any size.

use super::{Raster, figure};
use crate::base::{Cell, GridSize, Symmetry};
use crate::genres::themes::mask::Mask;

/// The coverage of a pixel that is all ink.
pub(crate) const FULL: u8 = u8::MAX;
/// A figure is meant to be symmetric if fewer than one in this many of its pixels have no match.
const STRAY: usize = 30;

/// Filled and blank pixels, far more than a grid has, without a blank border.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Silhouette {
    pub(super) mask: Mask,
    /// A mirror, if it nearly has one; it then has it exactly in any grid.
    pub symmetry: Symmetry,
}

impl Silhouette {
    /// `None` if nothing is filled.
    pub fn new(size: GridSize, is_filled: &dyn Fn(Cell) -> bool) -> Option<Self> {
        let mask = without_enlargement(Mask::new(size, is_filled).cropped())?;
        let is_stray = |&&pixel: &&Cell| !mask.has(Symmetry::Mirror.partner(pixel, mask.size));
        let strays = mask.pixels().iter().filter(is_stray).count();
        // Among few pixels, a stray one is meant.
        let is_symmetric = strays * STRAY < mask.count() && mask.size.width > Raster::SIDE / 5;
        let symmetry = if is_symmetric || strays == 0 { Symmetry::Mirror } else { Symmetry::None };
        Some(Self { mask, symmetry })
    }

    /// `None` if nothing stands out from the ground.
    pub fn of(raster: &Raster) -> Option<Self> {
        let figure = figure::of(raster);
        Self::new(figure.size, &|pixel| figure.has(pixel))
    }

    /// Without the pieces that are small beside the largest, such as a caption's letters.
    pub fn main_pieces(&self) -> Option<Self> {
        let longest = self.mask.size.width.max(self.mask.size.height);
        let mut groups = self.mask.grown(longest / 40).pieces();
        let largest = groups.iter().map(Vec::len).max()?;
        groups.retain(|group| group.len() * 8 >= largest);
        let kept = Mask::of(self.mask.size, &groups.concat());
        Self::new(kept.size, &|pixel| kept.has(pixel) && self.mask.has(pixel))
    }

    pub fn size(&self) -> GridSize {
        self.mask.size
    }

    /// The largest size within `room` that keeps its proportions, and its pixels whole if they fit.
    pub fn fitted(&self, room: GridSize) -> GridSize {
        let GridSize { width, height } = self.mask.size;
        let times = (room.width / width).min(room.height / height);
        let (over, under) = match times {
            1.. => (times, 1),
            0 if room.width * height <= room.height * width => (room.width, width),
            0 => (room.height, height),
        };
        let scaled = |side: usize| ((2 * side * over + under) / (2 * under)).max(1);
        GridSize { width: scaled(width), height: scaled(height) }
    }

    /// Each pixel's share of ink, from 0 to 255, when the figure is stretched over `size`.
    pub fn coverage(&self, size: GridSize) -> Vec<u8> {
        let own = self.mask.size;
        // Lengths are in units of which an own pixel has `to`, and a pixel of `size` has `from`.
        let overlaps = |at: usize, from: usize, to: usize| {
            let (start, end) = (at * from, (at + 1) * from);
            let overlap = move |own: usize| (own, end.min((own + 1) * to) - start.max(own * to));
            (start / to..end.div_ceil(to)).map(overlap)
        };
        let ink = |pixel: Cell| -> usize {
            let in_row = |(row, height): (usize, usize)| {
                let columns = overlaps(pixel.column, own.width, size.width);
                let filled = columns.filter(|&(column, _)| self.mask.has(Cell::new(row, column)));
                height * filled.map(|(_, width)| width).sum::<usize>()
            };
            overlaps(pixel.row, own.height, size.height).map(in_row).sum()
        };
        let twice = |pixel| ink(pixel) + ink(self.symmetry.partner(pixel, size));
        size.cells().map(|at| (twice(at) * usize::from(FULL) / (2 * own.area())) as u8).collect()
    }

    pub fn reduced(&self, room: GridSize) -> Mask {
        let size = self.fitted(room);
        filled(size, &self.coverage(size)).cropped()
    }
}

/// The pixels that are half ink, and those along a limb that is too thin to fill any.
pub(crate) fn filled(size: GridSize, coverage: &[u8]) -> Mask {
    let most = coverage.iter().copied().max().unwrap_or(0);
    let ink = |row: usize, column: usize| {
        let is_inside = row < size.height && column < size.width;
        if is_inside { coverage[size.index(Cell::new(row, column))] } else { 0 }
    };
    Mask::new(size, &|Cell { row, column }| {
        let (own, above, left) = (ink(row, column), row.wrapping_sub(1), column.wrapping_sub(1));
        let is_ridge = |one: u8, other: u8| one.max(other) <= own && one.min(other) < own / 2;
        own >= most.div_ceil(2)
            || own > most / 4
                && (is_ridge(ink(above, column), ink(row + 1, column))
                    || is_ridge(ink(row, left), ink(row, column + 1)))
    })
}

/// Pixel art in its own pixels, however much it was enlarged.
fn without_enlargement(mask: Mask) -> Option<Mask> {
    let GridSize { width, height } = mask.size;
    let is_block = |&side: &usize| {
        let first = |at: Cell| Cell::new(at.row / side * side, at.column / side * side);
        width.is_multiple_of(side)
            && height.is_multiple_of(side)
            && mask.size.cells().all(|pixel| mask.has(pixel) == mask.has(first(pixel)))
    };
    let side = (1..=width.min(height)).rev().find(is_block)?;
    let size = GridSize { width: width / side, height: height / side };
    Some(Mask::new(size, &|at| mask.has(Cell::new(at.row * side, at.column * side))))
}
