//! `check` and `explain`.

use std::path::Path;

use rayon::prelude::*;

use super::terminal::Terminal;
use super::{Outcome, Stop, args, summary};
use crate::base::{Result, Source, limits};
use crate::puzzle::check::{Report, Verdict};
use crate::puzzle::{self, Entry};

/// Puzzles judged, for each thread, before their reports are printed.
const BATCH_PER_THREAD: usize = 16;

pub(super) fn check(args: &args::Check, terminal: &Terminal) -> Outcome {
    report(args, terminal, if args.json { Report::to_json } else { Report::to_text })
}

pub(super) fn explain(args: &args::Explain, terminal: &Terminal) -> Outcome {
    report(&args.check, terminal, |report| match args.check.json {
        true => report.to_json_with_steps(),
        false => report.to_text_with_steps(!args.all),
    })
}

/// The puzzles of a file, or of standard input for `-`.
pub(super) fn read(path: &Path) -> Result<Vec<Entry>> {
    if path != Path::new("-") {
        return puzzle::file::read_path(path);
    }
    let input = std::io::stdin().lock();
    puzzle::file::read(&Source::from_reader("standard input", input, limits::PUZZLE_FILE_BYTES)?)
}

fn report(
    args: &args::Check,
    terminal: &Terminal,
    write: impl Fn(&Report) -> String + Sync,
) -> Outcome {
    let mut named = Vec::new();
    for path in &args.files {
        let file =
            if args.files.len() > 1 { format!("{} ", path.display()) } else { String::new() };
        named.extend(
            read(path)?
                .into_iter()
                .zip(1..)
                .map(|(entry, number)| (format!("{file}{number}"), entry)),
        );
    }
    let mut unique = 0;
    for batch in named.chunks(BATCH_PER_THREAD * rayon::current_num_threads()) {
        let reports = batch.par_iter().with_max_len(1).map(|(name, entry)| {
            let report = Report::new(entry.clone());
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
