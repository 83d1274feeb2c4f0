//! `export`: each puzzle and its solution as an image.

use rayon::prelude::*;

use super::args::{self, ImageKind};
use super::files::{Staged, refuse_overwriting};
use super::terminal::Terminal;
use super::{Outcome, check, summary};
use crate::base::{Error, Result};
use crate::book::{self, ImageFormat};
use crate::input::values;
use crate::puzzle::Puzzle;
use crate::puzzle::check::Report;

pub(super) fn run(args: &args::Export, terminal: &Terminal) -> Outcome {
    let width = values::length(&args.width).map_err(|error| error.within("--width"))?;
    let entries = check::read(&args.file)?;
    let checked = entries.into_par_iter().map(|entry| Report::new(entry).into_puzzle());
    let puzzles: Vec<Puzzle> = Error::all_or_errors(checked.collect::<Vec<_>>())?;

    let bar = terminal.progress(puzzles.len());
    let stage = |(index, puzzle): (usize, &Puzzle)| -> Result<[Staged; 2]> {
        let image = |solution: bool| {
            let (format, ending) = match args.format {
                ImageKind::Svg => (ImageFormat::Svg, "svg"),
                ImageKind::Png => (ImageFormat::Png, "png"),
            };
            let kind = if solution { ".solution" } else { "" };
            let path = args.output.join(format!("{:03}{kind}.{ending}", index + 1));
            refuse_overwriting(&path, std::slice::from_ref(&args.file))?;
            Staged::new(&path, &book::export(puzzle, solution, format, width, args.dpi)?)
        };
        bar.inc(1);
        Ok([image(false)?, image(true)?])
    };
    let staged: Result<Vec<_>> = puzzles.par_iter().enumerate().map(stage).collect();
    drop(bar);
    staged?.into_iter().flatten().try_for_each(Staged::commit)?;
    let images = summary::counted(2 * puzzles.len(), "image");
    terminal.note(&format!("Wrote {images} to {}", args.output.display()));
    Ok(())
}
