//! The forms in which a puzzle can be written as text.

use crate::base::{Code, Diagnostic, Error, Result};
use crate::genres;
use crate::input::names;
use crate::puzzle::Puzzle;

/// A way to write a puzzle as text.
#[derive(Clone, Copy, Debug)]
pub struct Format(Kind);

#[derive(Clone, Copy, Debug)]
enum Kind {
    Text,
    Json,
    Line,
}

impl Format {
    /// `text`, `json`, and each genre's one-line form.
    pub fn names() -> Vec<&'static str> {
        let line_formats = genres::all().filter_map(|genre| genre.info().line_format);
        ["text", "json"].into_iter().chain(line_formats).collect()
    }

    /// The format with this name, if `genre` has it.
    pub fn new(name: &str, genre: &str) -> Result<Self> {
        let (info, known) = (genres::named(genre)?.info(), Self::names());
        match known[names::choose("format", name, &known)?] {
            "text" => Ok(Self(Kind::Text)),
            "json" => Ok(Self(Kind::Json)),
            name if info.line_format == Some(name) => Ok(Self(Kind::Line)),
            name => {
                let owner = genres::all().find(|other| other.info().line_format == Some(name));
                let owner = owner.map_or("another genre", |owner| owner.info().name);
                let message = format!("the format `{name}` is for {owner}, not {}", info.name);
                Err(Error::input(Code::NoSuchFormat, message)
                    .help("use --format text or --format json"))
            }
        }
    }

    /// A warning, if the program whose format this is could not load `puzzle`.
    pub fn caveat(self, puzzle: &Puzzle) -> Option<Diagnostic> {
        let caveat = puzzle.clues.line_caveat().filter(|_| matches!(self.0, Kind::Line))?;
        Some(Diagnostic::warning(Code::FormatLimit, caveat))
    }

    /// `puzzle`, as the one with this `number` in a list.
    pub fn write(self, puzzle: &Puzzle, number: usize) -> Result<String> {
        match self.0 {
            Kind::Json => Ok(puzzle.to_json()),
            Kind::Line => puzzle.clues.to_line().ok_or_else(|| {
                Error::input(Code::NoSuchFormat, "puzzles with these options have no one-line form")
            }),
            Kind::Text => {
                let (caption, id, grade) = (puzzle.caption(), puzzle.id(), &puzzle.grade);
                let (level, score, grid) =
                    (grade.level_name(), grade.score, puzzle.clues.to_text(None));
                Ok(format!(
                    "{number}. {caption}, {level}, score {score}, id {id}\n{}\n",
                    grid.trim_end()
                ))
            }
        }
    }
}
