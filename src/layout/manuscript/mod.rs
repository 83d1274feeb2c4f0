//! All that a book says, before it has pages.

pub(super) mod hints;
pub(super) mod numbered;
pub(super) mod rulebook;
pub(super) mod runs;
pub(super) mod secret;
pub(super) mod solve;
pub(super) mod whole;
