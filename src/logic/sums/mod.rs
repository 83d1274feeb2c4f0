//! Sums of different digits.
