//! `export`: each puzzle and its solution as an image.

use super::args::{self, ImageKind};
use super::files::{Staged, refuse_overwriting};
use super::outcome::Outcome;
use super::terminal::Terminal;
use super::{source, summary};
use crate::base::parallel;
use crate::{Error, ImageFormat, ImageOptions, Puzzle, PuzzleFile, Result, catalog};

pub(super) fn run(args: &args::Export, terminal: &Terminal) -> Outcome {
    let width = catalog::millimetres(&args.width).map_err(|error| error.within("--width"))?;
    let language = args.language.locale()?;
    let (path, files) = source::locate(&args.input.file);
    let PuzzleFile { entries, warnings } =
        PuzzleFile::read_as(path, files, args.input.genre.as_deref())?;
    terminal.warn(&warnings);
    let checked = parallel::map(&entries, |entry| entry.check().into_puzzle());
    let puzzles: Vec<Puzzle> = Error::all_or_errors(checked)?;

    let (format, ending) = match args.format {
        ImageKind::Svg => (ImageFormat::Svg, "svg"),
        ImageKind::Png => (ImageFormat::Png, "png"),
        ImageKind::Pdf => (ImageFormat::Pdf, "pdf"),
    };
    let bar = terminal.progress();
    bar.start(puzzles.len(), "puzzles");
    let stage = |index: usize| -> Result<[Staged; 2]> {
        let puzzle = &puzzles[index];
        let image = |solution: bool| {
            let mut options = ImageOptions::new(format, width);
            (options.dpi, options.is_solved, options.language) = (args.dpi, solution, language);
            options.caption = args.captions.then_some(index + 1);
            let bytes = puzzle.to_image(&options)?;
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
