//! `build`: a spec to a PDF and its record.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::files::{Staged, is_same_file, refuse_overwriting};
use super::terminal::Terminal;
use super::{Outcome, args, summary};
use crate::base::{Code, Error, Result, Source, limits};
use crate::book::Book;
use crate::input::read_bytes;
use crate::select::record::{self, Record};
use crate::spec::{Section, Spec};

const RECORD: &str = ".puzzles.json";
/// The endings of the PDF files, in the order of [`pdfs`].
const PDFS: [&str; 4] = [".pdf", ".solutions.pdf", ".booklet.pdf", ".cover.pdf"];

fn pdfs(book: &Book) -> [Option<&[u8]>; 4] {
    [Some(book.pdf()), book.solutions_pdf(), book.booklet_pdf(), book.cover_pdf()]
}

/// The output's path without its ending.
struct Name(OsString);

impl Name {
    fn new(args: &args::Build) -> Self {
        let stem = Path::new(args.spec.file_stem().unwrap_or("book".as_ref()));
        let is_pdf =
            |path: &Path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pdf"));
        let is_folder = |path: &Path| {
            path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator)
        };
        let path = match &args.output {
            None => stem.to_owned(),
            Some(path) if is_pdf(path) => path.with_extension(""),
            Some(path) if is_folder(path) => path.join(stem),
            Some(path) => path.clone(),
        };
        Self(path.into_os_string())
    }

    fn with(&self, ending: &str) -> PathBuf {
        let mut path = self.0.clone();
        path.push(ending);
        path.into()
    }
}

/// The record that an earlier build left at the output.
struct Earlier {
    bytes: Vec<u8>,
    /// `None` if it is damaged, which only `--fresh` gets past.
    record: Option<Record>,
}

impl Earlier {
    fn read(path: &Path, fresh: bool) -> Result<Option<Self>> {
        if !path.exists() {
            return Ok(None);
        }
        let bytes = read_bytes(path, limits::PUZZLE_FILE_BYTES)?;
        let source = Source::decode(&path.display().to_string(), &bytes).map_err(record::refused);
        match source.and_then(|source| Record::read(&source)) {
            Err(error) if !fresh => Err(error),
            record => Ok(Some(Self { bytes, record: record.ok() })),
        }
    }

    /// Whether replacing the record with that of `book` would lose anything.
    fn has_more_than(&self, book: &Book) -> bool {
        let ids: HashSet<u64> = book.puzzles().iter().map(|puzzle| puzzle.id).collect();
        let is_covered = |record: &Record| record.puzzles.iter().all(|old| ids.contains(&old.id));
        !self.record.as_ref().is_some_and(is_covered)
    }
}

pub(super) fn run(args: &args::Build, terminal: &Terminal) -> Outcome {
    let spec = Spec::load(&args.spec)?;
    let name = Name::new(args);
    let record_path = name.with(RECORD);
    if let Some((_, place)) = spec.avoid.iter().find(|(path, _)| is_same_file(path, &record_path)) {
        let error =
            Error::input(Code::Contradiction, "a book cannot avoid its own record").at(place);
        return Err(error
            .help("give the new volume another name, or use --fresh with a new seed")
            .into());
    }
    for output in
        PDFS.map(|ending| name.with(ending)).iter().chain([&record_path]).chain(&args.output)
    {
        refuse_overwriting(output, &spec.inputs)?;
    }

    let earlier = Earlier::read(&record_path, args.fresh)?;
    let lock = earlier.as_ref().and_then(|earlier| earlier.record.as_ref()).filter(|_| !args.fresh);
    let bar = terminal.progress(spec.sections.iter().map(Section::count).sum());
    let book = Book::new(&spec, args.seed.as_deref(), lock, &|| bar.inc(1));
    drop(bar);
    let book = book?;

    let to_save = earlier.as_ref().filter(|earlier| earlier.has_more_than(&book));
    let written = write(&book, &name, to_save, terminal)?;
    book.warnings().iter().for_each(|warning| terminal.warn(warning));
    let reused = lock.map(|_| record_path.as_path());
    terminal.note(&summary::of_book(&spec, &book, reused, &written));
    Ok(())
}

/// Everything is on disk before anything is replaced. Then the old record is saved, then the new
/// one put in place, then the PDFs: wherever this stops, every printed puzzle is in some record.
fn write(
    book: &Book,
    name: &Name,
    to_save: Option<&Earlier>,
    terminal: &Terminal,
) -> Result<Vec<PathBuf>> {
    let mut written = Vec::new();
    let mut staged = vec![Staged::new(&name.with(RECORD), book.record().as_bytes())?];
    for (path, bytes) in PDFS.map(|ending| name.with(ending)).into_iter().zip(pdfs(book)) {
        if let Some(bytes) = bytes {
            staged.push(Staged::new(&path, bytes)?);
            written.push(path);
        } else if path.exists() {
            terminal
                .warn(&format!("{} is from an earlier build, and may not match", path.display()));
        }
    }
    if let Some(earlier) = to_save {
        let path = save(earlier, name)?;
        terminal.warn(&format!(
            "the old record has puzzles that this book drops; it is saved as {}",
            path.display()
        ));
    }
    staged.into_iter().try_for_each(Staged::commit)?;
    written.push(name.with(RECORD));
    Ok(written)
}

/// Copies the old record to the first free `NAME.puzzles.N.json`, unless one holds it already.
fn save(earlier: &Earlier, name: &Name) -> Result<PathBuf> {
    let mut number = 1;
    loop {
        let path = name.with(&format!(".puzzles.{number}.json"));
        if path.symlink_metadata().is_err() {
            return Staged::new(&path, &earlier.bytes)?.commit_new().map(|()| path);
        } else if read_bytes(&path, earlier.bytes.len() as u64)
            .is_ok_and(|bytes| bytes == earlier.bytes)
        {
            return Ok(path);
        }
        number += 1;
    }
}
