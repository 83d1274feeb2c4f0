//! `export`: each puzzle and its solution as an image.

use super::args::{self, ImageKind};
use super::files::{Staged, refuse_overwriting};
use super::outcome::Outcome;
use super::terminal::Terminal;
use super::{source, summary};
use crate::base::parallel;
use crate::{Error, Puzzle, PuzzleFile, Result, catalog};

pub(super) fn run(args: &args::Export, terminal: &Terminal) -> Outcome {
    let width = catalog::millimetres(&args.width).map_err(|error| error.within("--width"))?;
    let (path, files) = source::locate(&args.input.file);
    let PuzzleFile { entries, warnings } =
        PuzzleFile::read_as(path, files, args.input.genre.as_deref())?;
    terminal.warn(&warnings);
    let checked = parallel::map(&entries, |entry| entry.check().into_puzzle());
    let puzzles: Vec<Puzzle> = Error::all_or_errors(checked)?;

    let bar = terminal.progress();
    bar.start(puzzles.len(), "puzzles");
    let stage = |index: usize| -> Result<[Staged; 2]> {
        let puzzle = &puzzles[index];
        let image = |solution: bool| {
            let (bytes, ending) = match args.format {
                ImageKind::Svg if solution => (puzzle.solution_to_svg(width)?.into_bytes(), "svg"),
                ImageKind::Svg => (puzzle.to_svg(width)?.into_bytes(), "svg"),
                ImageKind::Png if solution => (puzzle.solution_to_png(width, args.dpi)?, "png"),
                ImageKind::Png => (puzzle.to_png(width, args.dpi)?, "png"),
            };
            let kind = if solution { ".solution" } else { "" };
            let path = args.output.join(format!("{:03}{kind}.{ending}", index + 1));
            refuse_overwriting(&path, std::slice::from_ref(&args.input.file))?;
            Staged::new(&path, &bytes)
        };
        bar.advance();
        Ok([image(false)?, image(true)?])
    };
    let staged: Result<Vec<_>> = parallel::numbered(puzzles.len(), &stage).into_iter().collect();
    drop(bar);
    staged?.into_iter().flatten().try_for_each(Staged::commit)?;
    let images = summary::counted(2 * puzzles.len(), "image");
    terminal.note(&format!("Wrote {images} to {}", args.output.display()));
    Ok(())
}
