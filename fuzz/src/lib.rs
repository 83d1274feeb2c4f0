//! What the fuzz targets share. Every file is in memory, so a made-up path reaches nothing.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use puzzlebook::{Diagnostic, Result, Spec};

pub fn files(files: &[(&str, &[u8])]) -> HashMap<PathBuf, Vec<u8>> {
    files.iter().map(|(path, bytes)| (PathBuf::from(path), bytes.to_vec())).collect()
}

/// Reads `spec` beside one other file, and shows all that is said about them.
pub fn read_spec(spec: &[u8], (name, bytes): (&str, &[u8])) -> Option<Spec> {
    let files = files(&[("book.yaml", spec), (name, bytes)]);
    let spec = shown(Spec::read(Path::new("book.yaml"), Arc::new(files)))?;
    show(spec.warnings());
    Some(spec)
}

pub fn shown<T>(result: Result<T>) -> Option<T> {
    result.map_err(|error| show(error.diagnostics())).ok()
}

pub fn show(diagnostics: &[Diagnostic]) {
    for diagnostic in diagnostics.iter().take(3) {
        assert!(!diagnostic.to_string().contains('\x1b'));
    }
}
