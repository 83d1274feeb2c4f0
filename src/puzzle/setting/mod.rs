//! Helping a setter: finishing a draft, encrypting it, and finding its word.

mod complete;
mod invent;
mod lettering;
mod revised;

pub use lettering::Wording;
pub use revised::Revised;
