//! Different digits with a known sum.

use std::sync::Arc;

use super::constraint::{Constraint, Narrowed, Total};
use super::domains::Domains;
use super::fillings::{self, DIGITS};
use super::wiring::Wiring;
use crate::solve::digits::DigitSet;

/// Some cells, and their sum.
pub(super) type Sum = (Vec<usize>, i32);

/// For cells that `wiring` already keeps different.
pub(super) fn constraint((cells, sum): Sum, wiring: &Wiring) -> Arc<dyn Constraint> {
    if wiring.digits.len().max(cells.len()) > DIGITS {
        return Arc::new(Total { cells, sum });
    }
    let can_claim = cells.iter().all(|&cell| wiring.houses_of[cell] != 0);
    Arc::new(Cage { cells, sum, can_claim })
}

/// At most nine cells, with digits from 1 to 9.
struct Cage {
    cells: Vec<usize>,
    sum: i32,
    can_claim: bool,
}

impl Constraint for Cage {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn narrow(&self, domains: &mut Domains<'_>) -> Option<Narrowed> {
        let (mut cells, mut digits) = ([0; DIGITS], [DigitSet::EMPTY; DIGITS]);
        let (mut count, mut used, mut rest) = (0, DigitSet::EMPTY, self.sum);
        for &cell in &self.cells {
            let domain = domains.of(cell);
            if let Some(digit) = domain.single() {
                (!used.meets(domain)).then_some(())?;
                (used, rest) = (used | domain, rest - i32::from(digit));
            } else {
                (cells[count], digits[count]) = (cell, domain);
                count += 1;
            }
        }
        let (cells, digits) = (&cells[..count], &mut digits[..count]);
        digits.iter_mut().for_each(|domain| *domain -= used);
        domains.charge(2 * self.cells.len() + 2 * count.pow(3).min(40 * count));
        let needed = fillings::narrow(digits, usize::try_from(rest).ok()?)?;
        cells.iter().zip(digits).try_for_each(|(&cell, digits)| domains.keep(cell, *digits))?;
        if self.can_claim && count > 1 {
            domains.claim(cells, needed)?;
        }
        Some(Narrowed::Fully)
    }
}
