//! `explain -o`: solves in pictures.

use std::ops::ControlFlow;
use std::path::Path;

use super::files::{Staged, refuse_overwriting};
use super::outcome::Outcome;
use super::terminal::Terminal;
use super::{args, source};
use crate::base::{Code, limits, parallel};
use crate::{Error, Locale, PuzzleFile};

pub(super) fn run(
    args: &args::Check,
    language: Locale,
    output: &Path,
    terminal: &Terminal,
) -> Outcome {
    if !output.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pdf")) {
        let error = Error::input(Code::BadValue, "a walkthrough is a PDF");
        return Err(error.help("give -o a name that ends in .pdf; for text, leave it out").into());
    }
    refuse_overwriting(output, &args.files)?;
    let mut entries = Vec::new();
    for (path, files) in args.files.iter().map(|path| source::locate(path)) {
        terminal.warn(&PuzzleFile::stream_as(path, files, args.genre.as_deref(), &mut |batch| {
            entries.extend(batch);
            if entries.len() > limits::WALKTHROUGHS {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?);
    }
    // One over the limit is enough to be refused.
    entries.truncate(limits::WALKTHROUGHS + 1);
    let puzzles =
        Error::all_or_errors(parallel::map(&entries, |entry| entry.check().into_puzzle()))?;
    let pdf = crate::walkthrough_in(language, &puzzles, &terminal.progress())?;
    Staged::new(output, &pdf)?.commit()?;
    terminal.note(&format!("Wrote {}", output.display()));
    Ok(())
}
