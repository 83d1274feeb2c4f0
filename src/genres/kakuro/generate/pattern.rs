//! Patterns of blocks in the published style.
//!
//! Blocks are added and cleared at random, and a change is kept unless it makes the pattern
//! clearly worse. The white cells always form one field, and each lies in two runs.

use crate::base::{Cell, GridSize, Random, Symmetry};
use crate::genres::kakuro::puzzle::Field;

/// The largest grid's side, less its clue row or column.
const MOST_LINES: usize = super::super::info::LARGEST_SIDE - 1;
const LONGEST_RUN: usize = 9;
const CHANGES_PER_CELL: usize = 8;
/// How much worse the first changes may make the pattern. It falls to nothing by the last.
const FIRST_TOLERANCE: usize = 24;

/// What each flaw costs.
const CELL_TOO_MANY_OR_FEW: usize = 4;
const DEAD_SQUARE: usize = 5;
const DEAD_OBLONG: usize = 20;
const DEAD_STRIP: usize = 6;
const OPEN_SQUARE: usize = 3;
const OPEN_OBLONG: usize = 8;
const RUN_OUT_OF_MIX: usize = 2;
const FAULT: usize = 40;

/// The share of published runs, in percent, that have at least 3, 4, ... 9 cells.
const PERCENT_AT_LEAST: [usize; LONGEST_RUN - 2] = [60, 33, 18, 8, 4, 2, 1];

/// A line's white cells, as bits.
type Line = u16;

/// A grid without its clue row and column.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Pattern {
    size: GridSize,
    /// An empty line stands before the first row and after the last.
    lines: [Line; MOST_LINES + 2],
}

/// A field of `size` in which about `white_percent` of the cells inside the clue row and column
/// are white, or `None` if the search ends on one that breaks a rule.
pub fn draw(
    size: GridSize,
    symmetry: Symmetry,
    white_percent: usize,
    random: &mut Random,
) -> Option<Field> {
    let inner = GridSize { width: size.width - 1, height: size.height - 1 };
    let wanted = inner.area() * white_percent / 100;
    let mut pattern = Pattern::all_white(inner);
    let mut cost = pattern.cost(wanted);
    let changes = CHANGES_PER_CELL * inner.area();
    for left in (0..changes).rev() {
        let changed = pattern.changed(symmetry, random);
        if changed != pattern {
            let new_cost = changed.cost(wanted);
            if new_cost <= cost + FIRST_TOLERANCE * left / changes && changed.is_connected() {
                (pattern, cost) = (changed, new_cost);
            }
        }
    }
    let is_white = |Cell { row, column }| column > 0 && pattern.lines[row] >> (column - 1) & 1 == 1;
    (pattern.faults() == 0).then(|| Field { size, white: size.cells().map(is_white).collect() })
}

/// The greatest height of a mirrored grid of `width`, if it is limited. In a narrow one, a column
/// and its mirror image cannot be cut without parting the field or leaving a lone cell. Where they
/// are neighbours and both hold all nine digits, they can be exchanged.
pub fn tallest_mirrored(width: usize) -> Option<usize> {
    match width {
        5 => Some(LONGEST_RUN),
        6 => Some(LONGEST_RUN + 1),
        _ => None,
    }
}

impl Pattern {
    fn all_white(size: GridSize) -> Self {
        let mut pattern = Self { size, lines: [0; MOST_LINES + 2] };
        let full = pattern.full_line();
        pattern.lines[1..=size.height].fill(full);
        pattern
    }

    fn full_line(&self) -> Line {
        (1 << self.size.width) - 1
    }

    fn rows(&self) -> &[Line] {
        &self.lines[1..=self.size.height]
    }

    /// With one more block, or with a 2×2 square cleared.
    fn changed(mut self, symmetry: Symmetry, random: &mut Random) -> Self {
        let size = self.size;
        let is_clearing = random.chance(1, 3);
        let side = if is_clearing { 2 } else { 1 };
        let top = random.below(size.height + 1 - side);
        let left = random.below(size.width + 1 - side);
        for offset in GridSize::square(side).cells() {
            let cell = Cell::new(top + offset.row, left + offset.column);
            for Cell { row, column } in [cell, symmetry.partner(cell, size)] {
                let line = &mut self.lines[row + 1];
                *line = *line & !(1 << column) | Line::from(is_clearing) << column;
            }
        }
        self.block_lone_cells();
        self
    }

    fn block_lone_cells(&mut self) {
        let mut before = [0; MOST_LINES + 2];
        while before != self.lines {
            before = self.lines;
            for (line, around) in self.lines[1..].iter_mut().zip(before.windows(3)) {
                *line &= (*line << 1 | *line >> 1) & (around[0] | around[2]);
            }
        }
    }

    fn is_connected(&self) -> bool {
        let Some(start) = self.lines.iter().position(|&line| line != 0) else { return false };
        let (mut reached, mut before) = ([0; MOST_LINES + 2], [0; MOST_LINES + 2]);
        reached[start] = 1 << self.lines[start].trailing_zeros();
        while before != reached {
            before = reached;
            for (row, around) in (1..).zip(before.windows(3)) {
                let beside = around[1] << 1 | around[1] >> 1;
                reached[row] |= (around[0] | beside | around[2]) & self.lines[row];
            }
        }
        reached == self.lines
    }

    /// How many rectangles of this size, either way up, are all white or else all blocks.
    fn patches(&self, is_white: bool, short: usize, long: usize) -> usize {
        let flip = if is_white { 0 } else { self.full_line() };
        let count = |height: usize, width: usize| -> usize {
            let starts = self.rows().windows(height).map(|rows| {
                let columns = rows.iter().fold(Line::MAX, |all, row| all & (row ^ flip));
                (1..width).fold(columns, |starts, shift| starts & columns >> shift)
            });
            starts.map(|starts| starts.count_ones() as usize).sum()
        };
        count(short, long) + if short == long { 0 } else { count(long, short) }
    }

    /// What no finished pattern has: runs that are too long, and lines without a white cell.
    fn faults(&self) -> usize {
        let used_columns = self.rows().iter().fold(0, |used, row| used | row).count_ones();
        let empty_rows = self.rows().iter().filter(|&&row| row == 0).count();
        self.patches(true, 1, LONGEST_RUN + 1) + empty_rows + self.size.width
            - used_columns as usize
    }

    /// How far the numbers of runs of each length are from the published mix.
    fn distance_from_mix(&self) -> usize {
        // A run of n cells holds n − k + 1 strips of k, so two counts differ by the runs that long.
        let strips: [usize; LONGEST_RUN] = std::array::from_fn(|k| self.patches(true, 1, k + 2));
        let runs = strips[0] - strips[1];
        let at_least = strips[1..].windows(2).map(|pair| pair[0] - pair[1]);
        let wanted = PERCENT_AT_LEAST.iter().map(|percent| (runs * percent + 50) / 100);
        at_least.zip(wanted).map(|(found, wanted)| found.abs_diff(wanted)).sum()
    }

    fn cost(&self, wanted_white: usize) -> usize {
        CELL_TOO_MANY_OR_FEW * self.patches(true, 1, 1).abs_diff(wanted_white)
            + DEAD_SQUARE * self.patches(false, 2, 2)
            + DEAD_OBLONG * self.patches(false, 2, 3)
            + DEAD_STRIP * self.patches(false, 1, 5)
            + OPEN_SQUARE * self.patches(true, 3, 3)
            + OPEN_OBLONG * self.patches(true, 3, 4)
            + RUN_OUT_OF_MIX * self.distance_from_mix()
            + FAULT * self.faults()
    }
}
