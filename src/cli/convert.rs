//! `convert`: a file's puzzles in another format.

use super::outcome::Outcome;
use super::terminal::Terminal;
use super::{args, source};
use crate::base::parallel;
use crate::{Error, Format};

pub(super) fn run(args: &args::Convert, terminal: &Terminal) -> Outcome {
    let mut has_warned = false;
    source::each_batch(&args.input, terminal, &mut |batch| {
        let written = parallel::map(batch, |(number, entry)| {
            let format = Format::new(&args.format, entry.genre());
            let format = format.map_err(|error| error.within(&format!("puzzle {number}")))?;
            Ok((format.write_entry(entry, *number)? + "\n", format.entry_caveat(entry)))
        });
        let (text, caveats): (String, Vec<_>) = Error::all_or_errors(written)?.into_iter().unzip();
        let caveat = caveats.into_iter().flatten().next().filter(|_| !has_warned);
        has_warned |= caveat.is_some();
        terminal.warn(caveat.as_slice());
        terminal.print(&text)
    })
}
