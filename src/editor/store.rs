//! The folder that is being worked in.

use std::path::PathBuf;

use crate::{Diagnostic, Files, Result};

/// Paths are relative to the folder. What is written has a plain name, and so stays in it.
pub(crate) trait Store: Files {
    /// Whether a file that has been asked for is other than it was, since this was last called.
    fn has_changed(&self) -> bool;

    /// Replaces the file whole, or leaves it as it is.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<()>;

    /// Fails if there is such a file already.
    fn create(&self, name: &str, bytes: &[u8]) -> Result<()>;

    fn remove(&self, name: &str);

    /// Where `build` keeps the record of `spec`, or of one of its volumes.
    fn record_path(&self, spec: &str, volume: Option<usize>) -> PathBuf;

    /// Replaces that record as `build` would, with one that is made while nothing else can.
    fn write_record(
        &self,
        spec: &str,
        volume: Option<usize>,
        make: &mut dyn FnMut() -> Result<NewRecord>,
    ) -> Result<Vec<Diagnostic>>;
}

pub(crate) struct NewRecord {
    pub text: String,
    /// Whether the old one has puzzles that it lacks.
    pub drops_puzzles: bool,
}
