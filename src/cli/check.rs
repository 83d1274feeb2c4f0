//! `check` and `explain`.

use std::ops::ControlFlow;

use super::outcome::{Outcome, Stop};
use super::terminal::Terminal;
use super::{args, source, summary};
use crate::base::parallel;
use crate::{Entry, PuzzleFile, Repeats, Report, Verdict};

/// Up to this many puzzles are read before any is judged, so that a bad file is refused at once.
const READ_AHEAD: usize = 100_000;
/// Puzzles judged, for each thread, before their reports are printed.
const BATCH_PER_THREAD: usize = 16;

pub(super) fn check(args: &args::Check, terminal: &Terminal) -> Outcome {
    report(args, terminal, &|report| if args.json { report.to_json() } else { report.to_text() })
}

pub(super) fn explain(args: &args::Explain, terminal: &Terminal) -> Outcome {
    let language = args.language.locale()?;
    report(&args.check, terminal, &|report| match args.check.json {
        true => report.in_language(language).to_json_with_steps(),
        false => report.in_language(language).to_text_with_steps(!args.all),
    })
}

fn report(args: &args::Check, terminal: &Terminal, write: Write<'_>) -> Outcome {
    let mut judge =
        Judge { terminal, write, is_json: args.json, waiting: Vec::new(), judged: 0, unique: 0 };
    let (mut repeats, mut printed) = (Repeats::default(), Ok(()));
    for path in &args.files {
        let file =
            if args.files.len() > 1 { format!("{} ", path.display()) } else { String::new() };
        let ((path, files), mut numbers) = (source::locate(path), 1..);
        let warnings = PuzzleFile::stream_as(path, files, args.genre.as_deref(), &mut |entries| {
            for (mut entry, number) in entries.into_iter().zip(&mut numbers) {
                repeats.mark(&mut entry, number);
                judge.waiting.push((format!("{file}{number}"), entry));
            }
            if judge.waiting.len() > READ_AHEAD {
                printed = judge.catch_up();
            }
            if printed.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        terminal.warn(&warnings);
        std::mem::replace(&mut printed, Ok(()))?;
    }
    judge.catch_up()?;
    let Judge { judged, unique, .. } = judge;
    if judged > 1 {
        let repeats = match repeats.count() {
            0 => String::new(),
            1 => ", but 1 repeats an earlier one".to_owned(),
            count => format!(", but {count} repeat earlier ones"),
        };
        let all = summary::counted(judged, "puzzle");
        terminal.note(&format!("{unique} of {all} shown to be unique{repeats}"));
    }
    if unique == judged { Ok(()) } else { Err(Stop::AnswerIsNo) }
}

type Write<'a> = &'a (dyn Fn(Report) -> String + Sync);

struct Judge<'a> {
    terminal: &'a Terminal,
    write: Write<'a>,
    is_json: bool,
    /// Each with its name in the output.
    waiting: Vec<(String, Entry)>,
    judged: usize,
    unique: usize,
}

impl Judge<'_> {
    /// Prints the reports of the puzzles that are waiting.
    fn catch_up(&mut self) -> Outcome {
        let Self { write, is_json, .. } = *self;
        for batch in
            std::mem::take(&mut self.waiting).chunks(BATCH_PER_THREAD * parallel::threads())
        {
            let reports = parallel::map(batch, |(name, entry)| {
                let report = entry.check();
                let (verdict, text) = (report.verdict(), write(report));
                (if is_json { text + "\n" } else { format!("{name}. {text}\n") }, verdict)
            });
            let (text, verdicts): (String, Vec<Verdict>) = reports.into_iter().unzip();
            self.judged += batch.len();
            self.unique += verdicts.iter().filter(|&&verdict| verdict == Verdict::Unique).count();
            self.terminal.print(&text)?;
        }
        Ok(())
    }
}
