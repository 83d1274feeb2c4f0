//! What the techniques share in their sentences.

use crate::solve::digits::DigitSet;

/// A triple as solvers jot it down: "159".
pub(super) fn jotted(triple: DigitSet) -> String {
    triple.iter().map(|digit| char::from(b'0' + digit)).collect()
}
