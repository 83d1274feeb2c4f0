//! `complete`, `encrypt` and `words`: a setter's own puzzles.

use super::outcome::{Outcome, Stop};
use super::source::{self, Numbered};
use super::terminal::Terminal;
use super::{args, summary};
use crate::base::parallel;
use crate::{Disk, Entry, Error, ErrorKind, Format, Level, Result, Revised, WordList};

/// Puzzles worked on, for each thread, before they are printed.
const BATCH_PER_THREAD: usize = 4;

pub(super) fn complete(args: &args::Complete, terminal: &Terminal) -> Outcome {
    let level = level(&args.revision)?;
    revise(&args.revision, terminal, &mut |batch| {
        parallel::map(batch, |(_, entry)| entry.complete(level, &args.seed))
    })
}

pub(super) fn encrypt(args: &args::Encrypt, terminal: &Terminal) -> Outcome {
    let level = level(&args.revision)?;
    let mut words = match (&args.word, &args.words_from) {
        (Some(word), _) => WordList::of(word).map_err(|error| error.within("--word"))?,
        (_, Some(list)) => WordList::read(list, &Disk)?,
        _ => WordList::default(),
    };
    terminal.warn(words.warnings());
    revise(&args.revision, terminal, &mut |batch| {
        if args.words_from.is_none() {
            return parallel::map(batch, |(_, entry)| entry.encrypt(&words, level));
        }
        let in_turn = |(_, entry): &Numbered| {
            let revised = entry.encrypt(&words, level)?;
            words.put_last(revised.puzzle().title().unwrap_or_default());
            Ok(revised)
        };
        batch.iter().map(in_turn).collect()
    })
}

fn level(args: &args::Revision) -> Result<Option<Level>> {
    args.difficulty
        .as_deref()
        .map(str::parse)
        .transpose()
        .map_err(|error: Error| error.within("--difficulty"))
}

type Work<'a> = &'a mut dyn FnMut(&[Numbered]) -> Vec<Result<Revised>>;

/// A puzzle that cannot be finished is reported, and does not hold up the others.
fn revise(args: &args::Revision, terminal: &Terminal, work: Work<'_>) -> Outcome {
    let mut has_failed = false;
    source::each_batch(&args.input, terminal, &mut |entries| {
        for batch in entries.chunks(BATCH_PER_THREAD * parallel::threads()) {
            for ((number, _), revised) in batch.iter().zip(work(batch)) {
                match revised {
                    Ok(revised) => print(&revised, *number, &args.format, terminal)?,
                    Err(error) if error.kind() == ErrorKind::Unmet => {
                        terminal.error(&error);
                        has_failed = true;
                    }
                    Err(error) => return Err(error.into()),
                }
            }
        }
        Ok(())
    })?;
    if has_failed { Err(Stop::AnswerIsNo) } else { Ok(()) }
}

fn print(revised: &Revised, number: usize, format: &str, terminal: &Terminal) -> Outcome {
    let format = Format::new(format, revised.puzzle().genre())?;
    terminal.warn(format.caveat(revised.puzzle()).as_slice());
    terminal.print(&(format.write_revised(revised, number)? + "\n"))?;
    let cells: Vec<String> = revised
        .added()
        .iter()
        .map(|(row, column)| format!(" r{}c{}", row + 1, column + 1))
        .collect();
    let (count, colon) =
        (summary::counted(cells.len(), "clue"), if cells.is_empty() { "" } else { ":" });
    terminal.note(&format!("Added {count} to puzzle {number}{colon}{}", cells.concat()));
    Ok(())
}

pub(super) fn words(args: &args::Words, terminal: &Terminal) -> Outcome {
    let list = args.words_from.as_ref().map(|list| WordList::read(list, &Disk));
    let list = list.transpose()?.unwrap_or_else(WordList::common);
    terminal.warn(list.warnings());
    let mut has_failed = false;
    let mut show = |number: usize, entry: &Entry| {
        let found = entry.words(&list)?;
        if found.is_empty() {
            terminal.note(&format!("Puzzle {number} spells no word of the list"));
            has_failed = true;
        }
        let lines = found.iter().map(|wording| match args.json {
            true => wording.to_json() + "\n",
            false => format!("{number}. {}\n", wording.to_text()),
        });
        terminal.print(&lines.collect::<String>())
    };
    source::each_batch(&args.input, terminal, &mut |batch| {
        batch.iter().try_for_each(|(number, entry)| show(*number, entry))
    })?;
    if has_failed { Err(Stop::AnswerIsNo) } else { Ok(()) }
}
