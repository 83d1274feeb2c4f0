//! The forms in which a puzzle can be written as text.

use crate::base::{Code, Diagnostic, Error, Result};
use crate::genres::{self, Clues, Genre};
use crate::input::names;
use crate::puzzle::object::{Object, caption, id_text, json_line};
use crate::puzzle::{Entry, Puzzle, Revised};

/// A way to write a puzzle as text.
#[derive(Clone, Copy, Debug)]
pub struct Format(Kind);

#[derive(Clone, Copy, Debug)]
enum Kind {
    Text,
    Json,
    Line(&'static str),
}

impl Format {
    /// `text`, `json`, and the genres' one-line forms.
    pub fn names() -> Vec<&'static str> {
        let mut names = vec!["text", "json"];
        for name in genres::all().flat_map(Genre::line_formats) {
            names.extend((!names.contains(&name)).then_some(name));
        }
        names
    }

    /// The format with this name, if `genre` has it.
    pub fn new(name: &str, genre: &str) -> Result<Self> {
        let (genre, known) = (genres::named(genre)?, Self::names());
        match known[names::choose("format", name, &known)?] {
            "text" => Ok(Self(Kind::Text)),
            "json" => Ok(Self(Kind::Json)),
            name if genre.line_formats().contains(&name) => Ok(Self(Kind::Line(name))),
            name => {
                let owners = genres::all().filter(|other| other.line_formats().contains(&name));
                let owners =
                    owners.map(|owner| owner.info().name).collect::<Vec<_>>().join(" and ");
                let message =
                    format!("the format `{name}` is for {owners}, not {}", genre.info().name);
                Err(Error::input(Code::NoSuchFormat, message)
                    .help("use --format text or --format json"))
            }
        }
    }

    /// A warning, if the program whose format this is could not load `puzzle`.
    pub fn caveat(self, puzzle: &Puzzle) -> Option<Diagnostic> {
        self.caveat_of(&*puzzle.clues)
    }

    /// The same for a puzzle that is not checked.
    pub fn entry_caveat(self, entry: &Entry) -> Option<Diagnostic> {
        self.caveat_of(&*entry.clues)
    }

    fn caveat_of(self, clues: &dyn Clues) -> Option<Diagnostic> {
        let caveat = clues.line_caveat().filter(|_| matches!(self.0, Kind::Line(_)))?;
        Some(Diagnostic::warning(Code::FormatLimit, caveat))
    }

    /// `puzzle`, as the one with this `number` in a list.
    pub fn write(self, puzzle: &Puzzle, number: usize) -> Result<String> {
        match self.0 {
            Kind::Json => Ok(puzzle.to_json()),
            Kind::Line(format) => line(&*puzzle.clues, format),
            Kind::Text => {
                let (level, score) = (puzzle.grade.level_name(), puzzle.grade.score);
                let heading = format!("{number}. {}, {level}, score {score}", puzzle.caption());
                Ok(drawn(&heading, &*puzzle.clues))
            }
        }
    }

    /// The same for a puzzle that has gained clues, which JSON lists.
    pub fn write_revised(self, revised: &Revised, number: usize) -> Result<String> {
        match self.0 {
            Kind::Json => Ok(revised.to_json()),
            _ => self.write(revised.puzzle(), number),
        }
    }

    /// The same for a puzzle from a file. One that is not unique has no grade, and keeps the
    /// solution that it states.
    pub fn write_entry(self, entry: &Entry, number: usize) -> Result<String> {
        let (clues, labels) = (&*entry.clues, &entry.labels);
        if let Kind::Line(format) = self.0 {
            return line(clues, format).map_err(|error| error.at(&entry.place));
        }
        match (entry.graded(), self.0) {
            (Some(puzzle), _) => self.write(&puzzle, number),
            (None, Kind::Json) => {
                let mut object = Object::unsolved(clues, clues.fingerprint(), labels);
                object.solution = entry.stated.as_ref().and_then(|stated| stated.as_ref().ok());
                Ok(json_line(&object))
            }
            (None, _) => {
                Ok(drawn(&format!("{number}. {}, not graded", caption(clues, labels)), clues))
            }
        }
    }
}

fn line(clues: &dyn Clues, format: &str) -> Result<String> {
    clues.to_line(format).ok_or_else(|| {
        let message = format!("a puzzle like this has no one-line form in `{format}`");
        Error::input(Code::NoSuchFormat, message)
    })
}

fn drawn(heading: &str, clues: &dyn Clues) -> String {
    format!("{heading}, id {}\n{}\n", id_text(clues.fingerprint()), clues.to_text(None).trim_end())
}
