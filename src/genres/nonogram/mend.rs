//! A picture in a grid, and the fewest pixels to change so that the ladder finishes its puzzle.
//!
//! Each round tries every pixel that could matter, least visible first, and keeps the one that
//! leaves fewest cells open. So a single change is found wherever one is enough.

use super::board::NonogramBoard;
use super::puzzle::NonogramPuzzle;
use crate::base::{Cell, GridSize};
use crate::solve::ladder::{self, Reach};
use crate::solve::{Level, Solution};

/// Bounds the trials of one round, times the grid's cells.
const WORK_IN_A_ROUND: usize = 200_000;
/// With more cells open than this, suppositions are too slow to be tried for every pixel.
const MOST_OPEN_TO_SUPPOSE: usize = 40;

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Canvas {
    pub size: GridSize,
    /// 1 where it is filled.
    pub pixels: Vec<u8>,
    /// How firmly the source settles each pixel: 0 where it could as well be the opposite.
    pub firmness: Vec<u8>,
}

impl Canvas {
    pub fn drawn(size: GridSize, pixels: Vec<u8>) -> Self {
        Self { size, firmness: vec![u8::MAX; pixels.len()], pixels }
    }

    pub fn puzzle(&self) -> NonogramPuzzle {
        NonogramPuzzle::of_pixels(self.size, &self.pixels)
    }

    pub fn solution(&self) -> Solution {
        Solution::of_digits(&self.pixels, self.size.width)
    }

    pub fn is_filled(&self, cell: Cell) -> bool {
        self.pixels[self.size.index(cell)] == 1
    }

    pub fn toggle(&mut self, cell: Cell) {
        self.pixels[self.size.index(cell)] ^= 1;
    }

    /// Whether changing `cell` would leave it unlike all its neighbours.
    pub fn would_be_a_speck(&self, cell: Cell) -> bool {
        self.size.neighbours(cell).all(|other| self.is_filled(other) == self.is_filled(cell))
    }

    fn open_cells(&self, top: Level) -> Vec<Cell> {
        let mut board = NonogramBoard::new(&self.puzzle());
        ladder::climb(&mut board, Reach::up_to(top), &mut Vec::new(), &mut ());
        board.open_cells()
    }

    fn open_after(&mut self, cell: Cell, top: Level) -> usize {
        self.toggle(cell);
        let open = self.open_cells(top).len();
        self.toggle(cell);
        open
    }

    /// Changes at most `most` pixels, so that the rung `top` finishes the puzzle, and returns them
    /// in reading order. After a failure the canvas is spoilt.
    pub fn mend(&mut self, top: Level, most: usize) -> Option<Vec<Cell>> {
        let (mut changed, mut open) = (Vec::new(), self.open_cells(top));
        while !open.is_empty() {
            let cell = (changed.len() < most).then(|| self.best_change(&open, &changed, top))??;
            self.toggle(cell);
            changed.push(cell);
            open = self.open_cells(top);
        }
        // A later change may have made an earlier one needless.
        while let Some(spare) = changed.iter().position(|&cell| self.open_after(cell, top) == 0) {
            self.toggle(changed.remove(spare));
        }
        changed.sort_unstable();
        Some(changed)
    }

    fn best_change(&mut self, open: &[Cell], changed: &[Cell], top: Level) -> Option<Cell> {
        let top = if open.len() > MOST_OPEN_TO_SUPPOSE { top.min(Level::Hard) } else { top };
        let is_in_line =
            |cell: &Cell| open.iter().any(|it| it.row == cell.row || it.column == cell.column);
        let cells = self.size.cells().filter(|cell| is_in_line(cell) && !changed.contains(cell));
        let mut cells: Vec<Cell> = cells.collect();
        cells.sort_by_cached_key(|&cell| {
            (
                self.would_be_a_speck(cell),
                self.firmness[self.size.index(cell)],
                !open.contains(&cell),
            )
        });
        let mut best: Option<(usize, Cell)> = None;
        for cell in cells.into_iter().take(WORK_IN_A_ROUND / self.size.area()) {
            match self.open_after(cell, top) {
                0 => return Some(cell),
                left if best.is_none_or(|best| left < best.0) => best = Some((left, cell)),
                _ => {}
            }
        }
        Some(best?.1)
    }

    /// No picture loses more pixels than this to mending.
    pub fn most_changes(&self) -> usize {
        (self.size.area() / 25).clamp(4, 40)
    }
}
