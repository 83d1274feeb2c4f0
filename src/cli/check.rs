//! `check` and `explain`.

use std::io::{self, Read};
use std::path::Path;

use super::outcome::{Outcome, Stop};
use super::terminal::Terminal;
use super::{args, summary};
use crate::base::parallel;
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
    let mut files: Vec<_> =
        args.files.iter().map(|path| read(path, terminal)).collect::<Result<_>>()?;
    let (repeats, mut named) = (Entry::mark_repeats(&mut files), Vec::new());
    for (path, entries) in args.files.iter().zip(files) {
        let file =
            if args.files.len() > 1 { format!("{} ", path.display()) } else { String::new() };
        named.extend((1..).zip(entries).map(|(number, entry)| (format!("{file}{number}"), entry)));
    }
    let mut unique = 0;
    for batch in named.chunks(BATCH_PER_THREAD * parallel::threads()) {
        let reports = parallel::map(batch, |(name, entry)| {
            let report = entry.check();
            let text =
                if args.json { write(&report) } else { format!("{name}. {}", write(&report)) };
            (text + "\n", report.verdict())
        });
        let (text, verdicts): (String, Vec<Verdict>) = reports.into_iter().unzip();
        unique += verdicts.iter().filter(|&&verdict| verdict == Verdict::Unique).count();
        terminal.print(&text)?;
    }
    if named.len() > 1 {
        let repeats = match repeats {
            0 => String::new(),
            1 => ", but 1 repeats an earlier one".to_owned(),
            _ => format!(", but {repeats} repeat earlier ones"),
        };
        terminal.note(&format!(
            "{unique} of {} shown to be unique{repeats}",
            summary::counted(named.len(), "puzzle")
        ));
    }
    if unique == named.len() { Ok(()) } else { Err(Stop::AnswerIsNo) }
}
