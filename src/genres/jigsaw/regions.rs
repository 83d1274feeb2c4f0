//! Random regions: compact, varied, and none of them a whole line.
//!
//! A winding path is cut into equal pieces. Neighbouring regions then swap cells, over and over, as
//! long as both stay in one piece. A swap that lengthens their borders is mostly refused, so they
//! settle between boxes and snakes.

use crate::base::bits::ones;
use crate::base::{Cell, Random};

/// Cells as bits. A spare column keeps one row's end from touching the next one's start.
type Cells = u128;

const STRIDE: usize = 10;
const TRIES_PER_CELL: usize = 16;
/// The chance, in percent, that a swap may part one more pair of neighbours.
const RAGGEDNESS: usize = 55;

pub(super) fn draw(side: usize, random: &mut Random) -> Option<Vec<Vec<Cell>>> {
    let mut regions = winding(side, random);
    for _ in 0..TRIES_PER_CELL * side * side {
        swap_cells(&mut regions, random);
    }
    let cell = |bit| Cell::new(bit / STRIDE, bit % STRIDE);
    let regions: Vec<Vec<Cell>> = regions.iter().map(|&it| ones(it).map(cell).collect()).collect();
    regions.iter().all(|cells| is_compact(cells)).then_some(regions)
}

/// Whether a region is short enough, down and across.
fn is_compact(cells: &[Cell]) -> bool {
    let longest = cells.len() - cells.len() / 4;
    cells.iter().all(|a| {
        cells.iter().all(|b| a.row.abs_diff(b.row).max(a.column.abs_diff(b.column)) < longest)
    })
}

/// The path zigzags along strips of two or three lines, each of which makes as many regions.
fn winding(side: usize, random: &mut Random) -> Vec<Cells> {
    let (mut path, mut top, is_turned) = (Vec::new(), 0, random.chance(1, 2));
    while top < side {
        let depth = if [2, 4].contains(&(side - top)) { 2 } else { 3 };
        for along in 0..side {
            for down in 0..depth {
                let line = top + if along % 2 == 0 { down } else { depth - 1 - down };
                path.push(if is_turned { along * STRIDE + line } else { line * STRIDE + along });
            }
        }
        top += depth;
    }
    path.chunks(side).map(|piece| piece.iter().map(|bit| 1 << bit).sum()).collect()
}

fn swap_cells(regions: &mut [Cells], random: &mut Random) -> Option<()> {
    let one = random.below(regions.len());
    let rest = regions.iter().fold(0, |all, region| all | region) & !regions[one];
    let gained = pick(around(regions[one]) & rest, random)?;
    let other = regions.iter().position(|region| region & gained != 0)?;
    let (first, second) = (regions[one], regions[other]);
    let given = pick(first & around(second & !gained), random)?;
    let swapped = [first, second].map(|region| region ^ gained ^ given);
    let parted = (pairs(first) + pairs(second)).saturating_sub(swapped.map(pairs).iter().sum());
    if (0..parted).all(|_| random.chance(RAGGEDNESS, 100)) && swapped.into_iter().all(is_connected)
    {
        [regions[one], regions[other]] = swapped;
    }
    Some(())
}

fn pick(cells: Cells, random: &mut Random) -> Option<Cells> {
    ones(cells).nth(random.below(cells.count_ones() as usize)).map(|bit| 1 << bit)
}

fn around(cells: Cells) -> Cells {
    cells << 1 | cells >> 1 | cells << STRIDE | cells >> STRIDE
}

/// How many pairs of neighbours there are among `cells`.
fn pairs(cells: Cells) -> u32 {
    (cells & cells >> 1).count_ones() + (cells & cells >> STRIDE).count_ones()
}

fn is_connected(cells: Cells) -> bool {
    let mut reached = cells & cells.wrapping_neg();
    while around(reached) & cells & !reached != 0 {
        reached |= around(reached) & cells;
    }
    reached == cells
}
