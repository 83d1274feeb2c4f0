//! The ways of reasoning about a loop. Each file opens with its argument.

mod chain;
pub(super) mod closing;
pub(super) mod connectivity;
pub(super) mod counting;
pub(super) mod difference;
pub(super) mod letters;
pub(super) mod links;
pub(super) mod paired;
pub(super) mod parity;
pub(super) mod sides;
pub(super) mod suppose;
pub(super) mod ways;
