//! `generate`: puzzles of one genre, streamed.

use std::io::IsTerminal;
use std::ops::ControlFlow;

use super::args;
use super::outcome::Outcome;
use super::terminal::Terminal;
use crate::{Disk, Format, Monitor, Puzzle, Stream};

pub(super) fn run(args: &args::Generate, terminal: &Terminal) -> Outcome {
    let language = args.language.locale()?;
    let stream =
        Stream::in_language(language, &args.genre, &args.keys.0, args.seed.as_deref(), &Disk)?;
    let format = Format::new(&args.format, stream.genre())?;
    terminal.warn(stream.warnings());
    if args.seed.is_none() {
        terminal.note(&format!("Seed {}", stream.seed()));
    }

    // On a terminal, the puzzles themselves show the progress.
    let bar = (!std::io::stdout().is_terminal()).then(|| terminal.progress());
    let monitor = bar.as_ref().map_or(&() as &dyn Monitor, |bar| bar);
    let (mut number, mut printed) = (0, Ok(()));
    let mut print = |puzzles: Vec<Puzzle>| {
        let mut text = String::new();
        for puzzle in &puzzles {
            number += 1;
            if number == 1 {
                terminal.warn(format.caveat(puzzle).as_slice());
            }
            text += &format.write(puzzle, number)?;
            text.push('\n');
        }
        terminal.print(&text)
    };
    stream.run(monitor, &mut |puzzles, warnings| {
        terminal.warn(&warnings);
        printed = print(puzzles);
        if printed.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    printed
}
