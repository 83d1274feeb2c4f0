//! A figure in a grid whose lines give way to its edges, as small type is hinted.
//!
//! Under evenly spaced lines a thin gap falls across two pixels and is lost in both. So each line
//! may move by up to half a pixel, to where the bands between them are most nearly of one colour.

use super::silhouette::{FULL, Silhouette};
use crate::base::{Cell, GridSize};

/// What it costs to stretch a band, and to move a line, against the ink that is then misplaced.
const STRETCHING: f32 = 0.15;
const MOVING: f32 = 0.075;
/// A band is between these shares of its even width.
const WIDTHS: std::ops::RangeInclusive<f32> = 0.6..=1.4;
/// With fewer of the figure's pixels to one of the grid's, lines have no room to move.
const LEAST_PITCH: usize = 3;
/// A figure is meant to be symmetric if fewer than one in this many of its pixels have no match.
const STRAY: usize = 50;

pub(crate) struct Hinted<'a> {
    silhouette: &'a Silhouette,
    pub size: GridSize,
    /// The lines between columns, and those between rows.
    axes: Option<[Axis; 2]>,
}

struct Axis {
    bands: usize,
    length: usize,
    breadth: usize,
    /// For each place of a line and each pixel along it, the ink before that place.
    ink: Vec<Vec<u16>>,
    /// For each band, by its start and its width, how far it is from being of one colour.
    blur: Vec<Vec<f32>>,
    is_symmetric: bool,
}

impl<'a> Hinted<'a> {
    pub fn new(silhouette: &'a Silhouette, size: GridSize) -> Self {
        let (mask, own) = (&silhouette.mask, silhouette.mask.size);
        let has_room =
            own.width >= LEAST_PITCH * size.width && own.height >= LEAST_PITCH * size.height;
        let axes = has_room.then(|| {
            [
                Axis::new(size.width, own.width, own.height, &|at, row| {
                    mask.has(Cell::new(row, at))
                }),
                Axis::new(size.height, own.height, own.width, &|at, column| {
                    mask.has(Cell::new(at, column))
                }),
            ]
        });
        Self { silhouette, size, axes }
    }

    /// The pixels that must look like `pixel` for the figure to keep its symmetry, itself included.
    pub fn twins(&self, pixel: Cell) -> Vec<Cell> {
        let Some([across, down]) = &self.axes else { return vec![pixel] };
        let columns = [pixel.column, across.twin(pixel.column)];
        let rows = [pixel.row, down.twin(pixel.row)];
        let mut twins = rows.map(|row| columns.map(|column| Cell::new(row, column))).concat();
        twins.sort_unstable();
        twins.dedup();
        twins
    }

    /// Each pixel's share of ink. The lines lean right and down by `leaning`, in pixels of the grid.
    pub fn coverage(&self, leaning: [f32; 2]) -> Vec<u8> {
        let Some([across, down]) = &self.axes else { return self.silhouette.coverage(self.size) };
        let (columns, rows) = (across.lines(leaning[0]), down.lines(leaning[1]));
        let share = |pixel: Cell| {
            let (column, row) =
                (pixel.column.min(across.twin(pixel.column)), pixel.row.min(down.twin(pixel.row)));
            let (left, right, rows) =
                (columns[column], columns[column + 1], rows[row]..rows[row + 1]);
            let ink =
                rows.clone().map(|row| usize::from(across.ink[right][row] - across.ink[left][row]));
            (ink.sum::<usize>() * usize::from(FULL) / (rows.len() * (right - left)).max(1)) as u8
        };
        self.size.cells().map(share).collect()
    }
}

impl Axis {
    fn new(
        bands: usize,
        length: usize,
        breadth: usize,
        has: &dyn Fn(usize, usize) -> bool,
    ) -> Self {
        let (mut ink, mut strays) = (vec![vec![0u16; breadth]], 0);
        for at in 0..length {
            let next = (0..breadth).map(|along| ink[at][along] + u16::from(has(at, along)));
            ink.push(next.collect());
            strays +=
                (0..breadth).filter(|&along| has(at, along) != has(length - 1 - at, along)).count();
        }
        let band = |start: usize, width: usize| {
            let inked =
                ink[start + width].iter().zip(&ink[start]).map(|(to, from)| u32::from(to - from));
            inked.map(|inked| inked * (width as u32 - inked)).sum::<u32>() as f32
                / width.max(1) as f32
        };
        let widest = 3 * length / (2 * bands);
        let bands_from =
            |start| (0..=widest.min(length - start)).map(|width| band(start, width)).collect();
        let blur = (0..=length).map(bands_from).collect();
        Self { bands, length, breadth, ink, blur, is_symmetric: strays * STRAY < length * breadth }
    }

    fn twin(&self, band: usize) -> usize {
        if self.is_symmetric { self.bands - 1 - band } else { band }
    }

    /// The best places for its lines, both ends included. Of a symmetric figure, only those that
    /// bound the bands of its first half are chosen.
    fn lines(&self, leaning: f32) -> Vec<usize> {
        let pitch = self.length as f32 / self.bands as f32;
        let chosen = if self.is_symmetric { self.bands.div_ceil(2) } else { self.bands };
        let mut ways = vec![(0.0, vec![0])];
        for line in 1..=chosen {
            let even = line as f32 * pitch;
            let may_follow = |from: usize, to: usize| match (line == chosen, self.is_symmetric) {
                (false, _) => true,
                (true, false) => to == self.length,
                (true, true) if self.bands % 2 == 1 => to == self.length - from,
                (true, true) => to == self.length / 2,
            };
            let best_to = |to: usize| {
                let moved = (to as f32 - even) / pitch - leaning;
                let arrivals = ways.iter().filter_map(|(cost, lines): &(f32, Vec<usize>)| {
                    let from = *lines.last()?;
                    let width = to.checked_sub(from).filter(|_| may_follow(from, to))?;
                    let stretch =
                        Some(width as f32 / pitch).filter(|it| WIDTHS.contains(it))? - 1.0;
                    let strain = STRETCHING * stretch * stretch + MOVING * moved * moved;
                    Some((
                        cost + self.blur[from].get(width)? + strain * pitch * self.breadth as f32,
                        lines,
                    ))
                });
                let (cost, lines) = arrivals.min_by(|a, b| a.0.total_cmp(&b.0))?;
                Some((cost, [&lines[..], &[to]].concat()))
            };
            let places = (even - pitch / 2.0).ceil() as usize..=(even + pitch / 2.0) as usize;
            ways = places.filter_map(best_to).collect();
        }
        let best = ways.into_iter().min_by(|a, b| a.0.total_cmp(&b.0));
        best.map_or_else(
            || (0..=chosen).map(|line| line * self.length / self.bands).collect(),
            |it| it.1,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_that_even_lines_would_halve_keeps_a_pixel_of_its_own() {
        let bars =
            Silhouette::new(GridSize::square(100), &|at| !(26..35).contains(&at.column)).unwrap();
        let size = GridSize::square(10);
        let lightest = |coverage: Vec<u8>| coverage.into_iter().min().unwrap();
        assert!(lightest(bars.coverage(size)) > FULL / 3);
        assert_eq!(lightest(Hinted::new(&bars, size).coverage([0.0; 2])), 0);
    }
}
