//! Cuts a solved grid, or a part of it, into cages, and gives them their clues.

use super::latin::Square;
use super::style::Style;
use crate::base::{Cell, GridSize, Random};
use crate::genres::calcudoku::cage::{Cage, Operation, Sign};
use crate::genres::calcudoku::lanes::MOST_LANES;
use crate::genres::calcudoku::puzzle::LARGEST_SIDE;

pub(super) struct Cutter<'a> {
    pub style: &'a Style,
    pub square: &'a Square,
    pub random: &'a mut Random,
}

/// The cells that are in no cage yet: a bit for each, in rows with a border all round.
#[derive(Default)]
struct Free([u16; LARGEST_SIDE + 2]);

impl Free {
    fn toggle(&mut self, cell: Cell) {
        self.0[cell.row + 1] ^= 2 << cell.column;
    }

    fn has(&self, cell: Cell) -> bool {
        self.0[cell.row + 1] & 2 << cell.column != 0
    }

    fn neighbours(&self, Cell { row, column }: Cell) -> u16 {
        let [above, level, below] = [0, 1, 2].map(|offset| self.0[row + offset] >> column);
        (above >> 1 & 1) + (level & 1) + (level >> 2 & 1) + (below >> 1 & 1)
    }
}

impl Cutter<'_> {
    fn size(&self) -> GridSize {
        GridSize::square(self.style.side)
    }

    /// A position in `weights`, drawn in proportion to them; `None` if all are 0.
    fn draw<const N: usize>(&mut self, weights: [usize; N]) -> Option<usize> {
        let mut ticket = self.random.below(weights.iter().sum());
        weights.iter().position(|&weight| {
            let is_drawn = ticket < weight;
            ticket = ticket.wrapping_sub(weight);
            is_drawn
        })
    }

    fn target(&self, operation: Operation, cells: &[Cell]) -> Option<u64> {
        let is_allowed = self.style.operation_weight(operation, cells.len()) > 0;
        let target = is_allowed.then(|| operation.result(self.square.digits(cells)))?;
        target.filter(|&target| target <= self.style.largest_target())
    }

    /// Adds `cell` to `cells` if they can then still be a cage.
    fn extend(&self, cells: &mut Vec<Cell>, cell: Cell) -> bool {
        cells.push(cell);
        let can_be_cage = cells.len() <= self.style.largest_cage()
            && Operation::ALL.iter().any(|&operation| self.target(operation, cells).is_some());
        if !can_be_cage {
            cells.pop();
        }
        can_be_cage
    }

    /// A cage on `cells` with a random clue, whose target is not `unlike`.
    pub fn cage(&mut self, cells: Vec<Cell>, unlike: Option<u64>) -> Option<Cage> {
        if cells.len() == 1 {
            let digit = self.square.digits(&cells).next()?;
            return unlike.is_none().then(|| Cage::new(Sign::Equals, digit.into(), cells));
        }
        let targets = Operation::ALL.map(|operation| self.target(operation, &cells));
        let chosen =
            self.draw(Operation::ALL.map(|operation| match targets[operation as usize] {
                target if target.is_none() || target == unlike => 0,
                _ => self.style.operation_weight(operation, cells.len()),
            }))?;
        let shown = Sign::Shown(Operation::ALL[chosen]);
        let sign = if self.style.hides_operations { Sign::Hidden } else { shown };
        Some(Cage::new(sign, targets[chosen]?, cells))
    }

    /// Cuts `region` into cages, of which at most `singles` have one cell.
    pub fn cut(&mut self, mut region: Vec<Cell>, mut singles: usize) -> Option<Vec<Cage>> {
        let mut free = Free::default();
        region.iter().for_each(|&cell| free.toggle(cell));
        self.random.shuffle(&mut region);
        let mut shapes: Vec<Vec<Cell>> = Vec::with_capacity(region.len() / 2 + 1);
        // Starting in the tightest corner strands the fewest cells.
        while let Some(&start) = region.iter().min_by_key(|&&cell| free.neighbours(cell)) {
            let (cells, wanted) = self.grow(start, &mut free, singles > 0);
            region.retain(|&cell| free.has(cell));
            if cells.len() == 1 {
                if wanted > 1 && self.join(start, &mut shapes) {
                    continue;
                }
                singles = singles.checked_sub(1)?;
            }
            shapes.push(cells);
        }
        shapes.into_iter().map(|cells| self.cage(cells, None)).collect()
    }

    /// Draws a size, and grows a cage from `start` towards it. It gives the cage and that size.
    fn grow(&mut self, start: Cell, free: &mut Free, may_be_single: bool) -> (Vec<Cell>, usize) {
        let mut weights: [_; MOST_LANES] = std::array::from_fn(|i| self.style.size_weight(i + 1));
        weights[0] *= usize::from(may_be_single);
        let wanted = 1 + self.draw(weights).unwrap_or(1);
        let mut cells = Vec::with_capacity(MOST_LANES + 1);
        let (mut frontier, mut waiting) = ([start; 4 * MOST_LANES], 1);
        while cells.len() < wanted && waiting > 0 {
            waiting -= 1;
            frontier.swap(waiting, self.random.below(waiting + 1));
            let cell = frontier[waiting];
            if cells.is_empty() {
                cells.push(cell);
            } else if !free.has(cell) || !self.extend(&mut cells, cell) {
                continue;
            }
            free.toggle(cell);
            for next in self.size().neighbours(cell).filter(|&next| free.has(next)) {
                frontier[waiting] = next;
                waiting += 1;
            }
        }
        (cells, wanted)
    }

    /// Adds a stranded cell to the smallest cage beside it, if that can take it.
    fn join(&self, cell: Cell, shapes: &mut [Vec<Cell>]) -> bool {
        let is_beside =
            |cells: &&mut Vec<Cell>| self.size().neighbours(cell).any(|next| cells.contains(&next));
        let smallest = shapes.iter_mut().filter(is_beside).min_by_key(|cells| cells.len());
        smallest.is_some_and(|cells| self.extend(cells, cell))
    }
}
