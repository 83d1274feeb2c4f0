//! A book's files on disk: their names, and the order in which they are replaced.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::claim::Claim;
use super::files::{Staged, refuse_folder, refuse_overwriting};
use crate::base::{Code, parallel};
use crate::{Book, Diagnostic, Error, Result};

const RECORD: &str = ".puzzles.json";
/// The endings of the PDF files, in the order of [`pdfs`].
const PDFS: [&str; 4] = [".pdf", ".solutions.pdf", ".booklet.pdf", ".cover.pdf"];

fn pdfs(book: &Book) -> [Option<&[u8]>; 4] {
    [Some(book.pdf()), book.solutions_pdf(), book.booklet_pdf(), book.cover_pdf()]
}

/// The output's path without its ending.
#[derive(Clone)]
pub(super) struct Output(OsString);

impl Output {
    pub fn new(spec: &Path, asked: Option<&Path>) -> Self {
        let stem = Path::new(spec.file_stem().unwrap_or("book".as_ref()));
        let is_pdf =
            |path: &Path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pdf"));
        let is_folder = |path: &Path| {
            path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator)
        };
        let path = match asked {
            None => stem.to_owned(),
            Some(path) if is_pdf(path) => path.with_extension(""),
            Some(path) if is_folder(path) => path.join(stem),
            Some(path) => path.to_owned(),
        };
        Self(path.into_os_string())
    }

    fn with(&self, ending: &str) -> PathBuf {
        let mut path = self.0.clone();
        path.push(ending);
        path.into()
    }

    pub fn volume(&self, number: usize) -> Self {
        Self(self.with(&format!("-{number}")).into_os_string())
    }

    #[cfg(feature = "editor")]
    pub fn within(&self, folder: &Path) -> Self {
        Self(folder.join(&self.0).into_os_string())
    }

    pub fn record(&self) -> PathBuf {
        self.with(RECORD)
    }

    /// Waits for any other build of this output, and refuses one that cannot be written.
    pub fn claim(&self, on_wait: &dyn Fn()) -> Result<Claim> {
        [PDFS[0], RECORD].iter().try_for_each(|ending| refuse_folder(&self.with(ending)))?;
        Claim::new(&self.record(), on_wait)
    }

    pub fn refuse_overwriting(&self, inputs: &[PathBuf]) -> Result<()> {
        PDFS.iter().chain([&RECORD]).try_for_each(|end| refuse_overwriting(&self.with(end), inputs))
    }

    /// Gives the paths that it has written.
    pub fn write(
        &self,
        book: &Book,
        saves_record: bool,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Vec<PathBuf>> {
        let (mut written, mut files) = (Vec::new(), Vec::new());
        for (path, bytes) in PDFS.map(|ending| self.with(ending)).into_iter().zip(pdfs(book)) {
            if let Some(bytes) = bytes {
                files.push((path.clone(), bytes));
                written.push(path);
            } else if path.exists() {
                let message =
                    format!("{} is from an earlier build, and may not match", path.display());
                warnings.push(Diagnostic::warning(Code::StaleFile, message));
            }
        }
        self.replace(book.record(), saves_record, files, warnings)?;
        written.push(self.record());
        Ok(written)
    }

    /// Everything is on disk before anything is replaced. Then the old record is saved, then the new
    /// one put in place, then the PDFs: wherever this stops, every printed puzzle is in some record.
    pub fn replace(
        &self,
        record: &str,
        saves_record: bool,
        pdfs: Vec<(PathBuf, &[u8])>,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<()> {
        let files = [vec![(self.record(), record.as_bytes())], pdfs].concat();
        let staged = parallel::map(&files, |(path, bytes)| Staged::new(path, bytes));
        let staged = staged.into_iter().collect::<Result<Vec<_>>>()?;
        if saves_record {
            let copy = self.save_record()?;
            let message = format!(
                "the old record has puzzles that this book drops; it is saved as {}",
                copy.display()
            );
            warnings.push(Diagnostic::warning(Code::PuzzlesDropped, message));
        }
        staged.into_iter().try_for_each(Staged::commit)
    }

    /// Copies the old record to the first free `NAME.puzzles.N.json`, unless one holds it already.
    fn save_record(&self) -> Result<PathBuf> {
        let old = fs::read(self.record()).map_err(|cause| {
            Error::input(Code::Unreadable, format!("cannot save the old record: {cause}"))
        })?;
        let mut number = 1;
        loop {
            let path = self.with(&format!(".puzzles.{number}.json"));
            let Ok(about) = path.symlink_metadata() else {
                return Staged::new(&path, &old)?.commit_new().map(|()| path);
            };
            if about.len() == old.len() as u64 && fs::read(&path).is_ok_and(|copy| copy == old) {
                return Ok(path);
            }
            number += 1;
        }
    }
}
