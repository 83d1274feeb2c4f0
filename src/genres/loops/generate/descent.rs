//! Annealing by threshold, which needs no floats and always ends.

use crate::base::Random;

/// A search for less and less doubt, given up when it stops improving.
pub(super) struct Descent {
    tolerance: usize,
    patience: usize,
    doubt: usize,
    least_doubt: usize,
    steps_left: usize,
}

impl Descent {
    pub fn new(tolerance: usize, patience: usize) -> Self {
        let (doubt, least_doubt) = (usize::MAX, usize::MAX);
        Self { tolerance, patience, doubt, least_doubt, steps_left: patience }
    }

    /// Whether to keep a change that leaves `doubt`: it may add a random part of the tolerance.
    pub fn accepts(&mut self, doubt: usize, random: &mut Random) -> bool {
        if doubt > self.doubt.saturating_add(random.below(self.tolerance)) {
            return false;
        }
        self.doubt = doubt;
        if doubt < self.least_doubt {
            (self.least_doubt, self.steps_left) = (doubt, self.patience);
        }
        true
    }

    /// Counts a change; `None` after `patience` of them without a new best.
    pub fn step(&mut self) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        Some(())
    }
}
