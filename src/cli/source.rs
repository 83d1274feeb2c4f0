//! Puzzle files as commands name them.

use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::Path;

use super::args::Input;
use super::outcome::Outcome;
use super::terminal::Terminal;
use crate::{Disk, Entry, Files, PuzzleFile};

/// Where to find the file at `path`, which for `-` is standard input.
pub(super) fn locate(path: &Path) -> (&Path, &'static dyn Files) {
    match path == Path::new("-") {
        true => (Path::new("standard input"), &StandardInput),
        false => (path, &Disk),
    }
}

/// A puzzle after its number in its file, from 1.
pub(super) type Numbered = (usize, Entry);

/// Hands the puzzles of `input` to `take`, a batch at a time.
pub(super) fn each_batch(
    input: &Input,
    terminal: &Terminal,
    take: &mut dyn FnMut(&[Numbered]) -> Outcome,
) -> Outcome {
    let ((path, files), mut numbers, mut outcome) = (locate(&input.file), 1.., Ok(()));
    let warnings = PuzzleFile::stream_as(path, files, input.genre.as_deref(), &mut |entries| {
        let numbered = entries.into_iter().zip(&mut numbers).map(|(entry, number)| (number, entry));
        outcome = take(&numbered.collect::<Vec<_>>());
        if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    terminal.warn(&warnings);
    outcome
}

struct StandardInput;

impl Files for StandardInput {
    fn open(&self, _: &Path) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(io::stdin().lock()))
    }

    fn size(&self, _: &Path) -> Option<u64> {
        None
    }
}
