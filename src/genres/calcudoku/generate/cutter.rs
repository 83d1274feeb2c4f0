//! Cuts a solved grid, or a part of it, into cages, and gives them their clues.

use super::style::Style;
use crate::base::{Cell, GridSize, Random, Symmetry};
use crate::genres::cages::Cutting;
use crate::genres::calcudoku::cage::{Cage, Operation, Sign};
use crate::genres::calcudoku::lanes::MOST_LANES;
use crate::solve::latin::Square;

pub(super) struct Cutter<'a> {
    pub style: &'a Style,
    pub square: &'a Square,
    pub random: &'a mut Random,
}

impl Cutter<'_> {
    /// A cage on `cells` with a random clue, whose target is not `unlike`.
    pub fn cage(&mut self, cells: Vec<Cell>, unlike: Option<u64>) -> Option<Cage> {
        if cells.len() == 1 {
            let digit = u64::from(self.square.digits(&cells).next()?);
            let is_allowed = unlike.is_none() && digit <= self.style.largest_target();
            return is_allowed.then(|| Cage::new(Sign::Equals, digit, cells));
        }
        let targets = Operation::ALL.map(|it| target(self.style, self.square, it, &cells));
        let weights = Operation::ALL.map(|operation| match targets[operation as usize] {
            target if target.is_none() || target == unlike => 0,
            _ => self.style.operation_weight(operation, cells.len()),
        });
        let chosen = self.random.weighted(&weights)?;
        let shown = Sign::Shown(Operation::ALL[chosen]);
        let sign = if self.style.hides_operations { Sign::Hidden } else { shown };
        Some(Cage::new(sign, targets[chosen]?, cells))
    }

    /// Cuts `region` into cages, of which at most `singles` have one cell.
    pub fn cut(&mut self, region: Vec<Cell>, singles: usize) -> Option<Vec<Cage>> {
        let Self { style, square, .. } = *self;
        let allows = &|cells: &[Cell]| {
            cells.len() <= style.largest_cage()
                && Operation::ALL.iter().any(|&it| target(style, square, it, cells).is_some())
        };
        let sizes: &[_; MOST_LANES] = &std::array::from_fn(|index| style.size_weight(index + 1));
        let (size, symmetry) = (GridSize::square(style.side), Symmetry::None);
        let shapes = Cutting { size, symmetry, sizes, allows }.cut(region, singles, self.random)?;
        shapes.into_iter().map(|cells| self.cage(cells, None)).collect()
    }
}

/// What `cells` make by `operation`, if `style` allows that clue.
fn target(style: &Style, square: &Square, operation: Operation, cells: &[Cell]) -> Option<u64> {
    let is_allowed = style.operation_weight(operation, cells.len()) > 0;
    let target = is_allowed.then(|| operation.result(square.digits(cells)))?;
    target.filter(|&target| target <= style.largest_target())
}
