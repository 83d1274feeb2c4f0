//! `check` and `explain`.

use std::io::{self, Read};
use std::path::Path;

use rayon::prelude::*;

use super::outcome::{Outcome, Stop};
use super::terminal::Terminal;
use super::{args, summary};
use crate::{Disk, Entry, Files, PuzzleFile, Report, Result, Verdict};

/// Puzzles judged, for each thread, before their reports are printed.
const BATCH_PER_THREAD: usize = 16;

pub(super) fn check(args: &args::Check, terminal: &Terminal) -> Outcome {
    report(args, terminal, &if args.json { Report::to_json } else { Report::to_text })
}

pub(super) fn explain(args: &args::Explain, terminal: &Terminal) -> Outcome {
    report(&args.check, terminal, &|report| match args.check.json {
        true => report.to_json_with_steps(),
        false => report.to_text_with_steps(!args.all),
    })
}

/// The puzzles of a file, or of standard input for `-`.
pub(super) fn read(path: &Path, terminal: &Terminal) -> Result<Vec<Entry>> {
    let file = match path == Path::new("-") {
        true => PuzzleFile::read(Path::new("standard input"), &StandardInput)?,
        false => PuzzleFile::read(path, &Disk)?,
    };
    terminal.warn(&file.warnings);
    Ok(file.entries)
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

fn report(
    args: &args::Check,
    terminal: &Terminal,
    write: &(dyn Fn(&Report) -> String + Sync),
) -> Outcome {
    let mut named = Vec::new();
    for path in &args.files {
        let file =
            if args.files.len() > 1 { format!("{} ", path.display()) } else { String::new() };
        named.extend(
            read(path, terminal)?
                .into_iter()
                .zip(1..)
                .map(|(entry, number)| (format!("{file}{number}"), entry)),
        );
    }
    let mut unique = 0;
    for batch in named.chunks(BATCH_PER_THREAD * rayon::current_num_threads()) {
        let reports = batch.par_iter().with_max_len(1).map(|(name, entry)| {
            let report = entry.check();
            let text =
                if args.json { write(&report) } else { format!("{name}. {}", write(&report)) };
            (text + "\n", report.verdict())
        });
        let (text, verdicts): (String, Vec<Verdict>) = reports.unzip();
        unique += verdicts.iter().filter(|&&verdict| verdict == Verdict::Unique).count();
        terminal.print(&text)?;
    }
    if named.len() > 1 {
        terminal.note(&format!(
            "{unique} of {} shown to be unique",
            summary::counted(named.len(), "puzzle")
        ));
    }
    if unique == named.len() { Ok(()) } else { Err(Stop::AnswerIsNo) }
}
