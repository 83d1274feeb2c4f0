//! The genre's deductions, as plain data.

use super::techniques::digit_count::DigitCount;
use super::techniques::missing_digits::MissingDigits;
use super::techniques::missing_triples::StruckTriple;
use super::techniques::uses::Uses;
use crate::solve::digits::Deduction;
use crate::solve::digits::suppose::Supposition;
use crate::solve::sums::SumStep;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Shared(Deduction),
    Sum(SumStep),
    Uses(Uses),
    MissingDigits(MissingDigits),
    DigitCount(DigitCount),
    StruckTriple(StruckTriple),
    Suppose(Supposition),
}

impl From<Deduction> for Move {
    fn from(deduction: Deduction) -> Self {
        Self::Shared(deduction)
    }
}

impl From<SumStep> for Move {
    fn from(step: SumStep) -> Self {
        Self::Sum(step)
    }
}

impl From<Supposition> for Move {
    fn from(supposition: Supposition) -> Self {
        Self::Suppose(supposition)
    }
}

impl From<Uses> for Move {
    fn from(step: Uses) -> Self {
        Self::Uses(step)
    }
}

impl From<MissingDigits> for Move {
    fn from(step: MissingDigits) -> Self {
        Self::MissingDigits(step)
    }
}

impl From<DigitCount> for Move {
    fn from(step: DigitCount) -> Self {
        Self::DigitCount(step)
    }
}

impl From<StruckTriple> for Move {
    fn from(step: StruckTriple) -> Self {
        Self::StruckTriple(step)
    }
}
