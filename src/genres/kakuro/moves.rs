//! The genre's deductions, as plain data.

use super::techniques::crossing::Crossing;
use super::techniques::region_sum::RegionSum;
use crate::solve::digits::Deduction;
use crate::solve::digits::suppose::Supposition;
use crate::solve::sums::SumStep;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Digits(Deduction),
    Sum(SumStep),
    Crossing(Crossing),
    Region(RegionSum),
    Suppose(Supposition),
}

impl From<Deduction> for Move {
    fn from(step: Deduction) -> Self {
        Self::Digits(step)
    }
}

impl From<SumStep> for Move {
    fn from(step: SumStep) -> Self {
        Self::Sum(step)
    }
}

impl From<Supposition> for Move {
    fn from(step: Supposition) -> Self {
        Self::Suppose(step)
    }
}

impl From<Crossing> for Move {
    fn from(step: Crossing) -> Self {
        Self::Crossing(step)
    }
}

impl From<RegionSum> for Move {
    fn from(step: RegionSum) -> Self {
        Self::Region(step)
    }
}
