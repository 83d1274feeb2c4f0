//! Cuts a grid, or a part of it, into cages.

use super::shape::LARGEST_SIDE;
use crate::base::{Cell, GridSize, Random, Symmetry};

/// No generated cage has more cells.
const LARGEST_CAGE: usize = 9;

pub(crate) struct Cutting<'a> {
    pub size: GridSize,
    /// Each cage is its own image, or has one.
    pub symmetry: Symmetry,
    /// How often a cage of each size is aimed at, from one cell.
    pub sizes: &'a [usize],
    /// Whether two cells or more can be a cage. It is asked as they grow, cell by cell.
    pub allows: &'a dyn Fn(&[Cell]) -> bool,
}

/// The cells that are in no cage yet: a bit for each, in rows with a border all round.
#[derive(Default)]
struct Free([u32; LARGEST_SIDE + 2]);

impl Free {
    fn add(&mut self, cell: Cell) {
        self.0[cell.row + 1] |= 2 << cell.column;
    }

    fn take(&mut self, cell: Cell) {
        self.0[cell.row + 1] &= !(2 << cell.column);
    }

    fn has(&self, cell: Cell) -> bool {
        self.0[cell.row + 1] & 2 << cell.column != 0
    }

    fn neighbours(&self, Cell { row, column }: Cell) -> u32 {
        let [above, level, below] = [0, 1, 2].map(|offset| self.0[row + offset] >> column);
        (above >> 1 & 1) + (level & 1) + (level >> 2 & 1) + (below >> 1 & 1)
    }
}

impl Cutting<'_> {
    /// Cuts `region`, which must be its own image, into cages. At most `singles` have one cell.
    pub fn cut(
        &self,
        mut region: Vec<Cell>,
        mut singles: usize,
        random: &mut Random,
    ) -> Option<Vec<Vec<Cell>>> {
        let mut free = Free::default();
        region.iter().for_each(|&cell| free.add(cell));
        random.shuffle(&mut region);
        let mut cages: Vec<Vec<Cell>> = Vec::with_capacity(region.len() / 2 + 1);
        // Starting in the tightest corner strands the fewest cells.
        while let Some(&start) = region.iter().min_by_key(|&&cell| free.neighbours(cell)) {
            let copies = if self.image(start) == start { 1 } else { 2 };
            let skipped = usize::from(singles < copies);
            let wanted = random.weighted(&self.sizes[skipped..]).map_or(2, |it| 1 + skipped + it);
            let cells = self.grow(start, wanted, &mut free, random);
            region.retain(|&cell| free.has(cell));
            if cells.len() == 1 {
                let mut join = |cell| self.join(cell, &mut cages);
                if wanted > 1 && (join(start) || copies > 1 && join(self.image(start))) {
                    continue;
                }
                singles = singles.checked_sub(copies)?;
            }
            cages.push(cells);
        }
        for index in 0..cages.len() {
            if !self.is_own_image(&cages[index]) {
                cages.push(cages[index].iter().map(|&cell| self.image(cell)).collect());
            }
        }
        Some(cages)
    }

    fn image(&self, cell: Cell) -> Cell {
        self.symmetry.partner(cell, self.size)
    }

    fn is_own_image(&self, cells: &[Cell]) -> bool {
        cells.contains(&self.image(cells[0]))
    }

    /// Grows a cage from `start` towards `wanted` cells, and takes it and its image from `free`.
    fn grow(&self, start: Cell, wanted: usize, free: &mut Free, random: &mut Random) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(LARGEST_CAGE);
        let (mut frontier, mut waiting) = ([start; 4 * LARGEST_CAGE], 1);
        let is_open = |cell: Cell, cells: &[Cell], free: &Free| {
            free.has(cell) || !self.is_own_image(cells) && cells.contains(&self.image(cell))
        };
        while cells.len() < wanted && waiting > 0 {
            waiting -= 1;
            frontier.swap(waiting, random.below(waiting + 1));
            let cell = frontier[waiting];
            if cells.is_empty() {
                cells.push(cell);
            } else if !is_open(cell, &cells, free) || !self.extend(&mut cells, cell) {
                continue;
            }
            free.take(cell);
            free.take(self.image(cell));
            for next in self.size.neighbours(cell).filter(|&next| is_open(next, &cells, free)) {
                frontier[waiting] = next;
                waiting += 1;
            }
        }
        cells
    }

    /// Adds `cell` to `cells` if they can then still be a cage. One that meets its image takes it in.
    fn extend(&self, cells: &mut Vec<Cell>, cell: Cell) -> bool {
        let before = cells.len();
        cells.push(cell);
        let mut image = [cell; LARGEST_CAGE + 1];
        image.iter_mut().zip(&*cells).for_each(|(image, &cell)| *image = self.image(cell));
        let is_folded = self.is_own_image(cells) || cells.contains(&image[before]);
        for other in image[..=before].iter().filter(|_| is_folded) {
            if !cells.contains(other) {
                cells.push(*other);
            }
        }
        let can_be_cage = cells.len() <= LARGEST_CAGE
            && (self.allows)(cells)
            && (is_folded || (self.allows)(&image[..=before]));
        if !can_be_cage {
            cells.truncate(before);
        }
        can_be_cage
    }

    /// Adds a stranded cell to the smallest cage beside it, if that can take it.
    fn join(&self, cell: Cell, cages: &mut [Vec<Cell>]) -> bool {
        let is_beside =
            |cells: &&mut Vec<Cell>| self.size.neighbours(cell).any(|next| cells.contains(&next));
        let smallest = cages.iter_mut().filter(is_beside).min_by_key(|cells| cells.len());
        smallest.is_some_and(|cells| self.extend(cells, cell))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::super::shape::connected_groups;
    use super::*;

    #[test]
    fn cages_tile_the_grid_hang_together_and_keep_their_symmetry() {
        let mut random = Random::new("cut", 0);
        for symmetry in [Symmetry::None, Symmetry::Rotational, Symmetry::Mirror] {
            for size in [6, 9].map(GridSize::square) {
                let allows = &|cells: &[Cell]| cells.len() <= 5;
                let cutting = Cutting { size, symmetry, sizes: &[1, 5, 3, 2], allows };
                let cuts =
                    (0..40).filter_map(|_| cutting.cut(size.cells().collect(), 2, &mut random));
                let cuts: Vec<_> = cuts.collect();
                assert!(cuts.len() > 20);
                for cages in cuts {
                    let mut cells = cages.concat();
                    cells.sort();
                    assert!(cells.into_iter().eq(size.cells()));
                    assert!(cages.iter().filter(|cage| cage.len() == 1).count() <= 2);
                    let sets: Vec<_> = cages.iter().cloned().map(BTreeSet::from_iter).collect();
                    for cage in cages {
                        assert!(sets.contains(&cage.iter().map(|&it| cutting.image(it)).collect()));
                        assert!(allows(&cage) && connected_groups(cage, size).len() == 1);
                    }
                }
            }
        }
    }
}
