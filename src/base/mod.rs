//! What every other folder builds on: diagnostics, limits, grids, sets, randomness and progress.

pub(crate) mod bits;
mod codes;
mod diagnostic;
mod error;
pub(crate) mod fingerprint;
mod grid;
mod harmless;
pub(crate) mod limits;
pub(crate) mod parallel;
mod progress;
mod random;
mod source;
pub(crate) mod units;
mod warnings;

pub(crate) use codes::Code;
pub use diagnostic::{Diagnostic, Severity};
pub use error::{Error, ErrorKind, Result};
pub(crate) use grid::{Cell, GridSize, Symmetry, Transform};
pub(crate) use harmless::harmless;
pub(crate) use progress::Meter;
pub use progress::{Monitor, Progress, Stage};
pub(crate) use random::Random;
pub(crate) use source::{Place, Source};
pub(crate) use warnings::WarningCap;
