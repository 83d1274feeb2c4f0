//! A puzzle file, in whichever form it is.

use std::ops::ControlFlow;
use std::path::Path;

use serde_json::value::RawValue;

use super::batches::in_batches;
use super::json::{is_json_lines, is_meant_as_json, json_values, puzzle_objects, read_object};
use super::lines::{read_line, require_line};
use super::yaml::read_yaml;
use crate::base::{Code, Diagnostic, Error, Result, Source, WarningCap, limits};
use crate::input::{Files, Resolver};
use crate::puzzle::Entry;

/// The puzzles of a record or a puzzle file, not yet checked.
#[non_exhaustive]
pub struct PuzzleFile {
    /// In the file's order.
    pub entries: Vec<Entry>,
    /// What reading it gave reason to say.
    pub warnings: Vec<Diagnostic>,
}

/// Takes a file's next puzzles, and says whether it wants more.
type Take<'a> = &'a mut dyn FnMut(Vec<Entry>) -> ControlFlow<()>;

impl PuzzleFile {
    /// Reads the file at `path` among `files`.
    pub fn read(path: &Path, files: &dyn Files) -> Result<Self> {
        let mut entries = Vec::new();
        let warnings = Self::stream(path, files, &mut gather(&mut entries, usize::MAX))?;
        Ok(Self { entries, warnings })
    }

    /// Hands the file's puzzles to `take`, a batch at a time, until it breaks off. A file with a
    /// puzzle on each line is never in memory whole. Returns the warnings.
    pub fn stream(
        path: &Path,
        files: &dyn Files,
        take: &mut dyn FnMut(Vec<Entry>) -> ControlFlow<()>,
    ) -> Result<Vec<Diagnostic>> {
        let mut resolver = Resolver::new(files);
        stream(path, &mut resolver, take)?;
        Ok(WarningCap::apply(resolver.warnings))
    }
}

/// Adds to `entries` until there are more than `most`.
pub(crate) fn gather(
    entries: &mut Vec<Entry>,
    most: usize,
) -> impl FnMut(Vec<Entry>) -> ControlFlow<()> {
    move |batch| {
        entries.extend(batch);
        if entries.len() > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

pub(crate) fn stream(path: &Path, resolver: &mut Resolver<'_>, take: Take<'_>) -> Result<()> {
    let mut warnings = Vec::new();
    resolver.with_text(path, limits::PUZZLE_FILE_BYTES, &mut |file| {
        let Some(form) = file.preview().and_then(|start| Form::line_by_line(&start)) else {
            return read_whole(&file.rest()?, &mut warnings, take);
        };
        while let Some(piece) = file.piece()? {
            if form.read(&piece, &mut warnings, take)?.is_break() {
                break;
            }
        }
        Ok(())
    })?;
    resolver.warnings.append(&mut warnings);
    Ok(())
}

pub(crate) fn read_whole(
    source: &Source,
    warnings: &mut Vec<Diagnostic>,
    take: Take<'_>,
) -> Result<()> {
    let mut is_empty = true;
    let _ = Form::of(source).read(source, warnings, &mut |batch| {
        is_empty &= batch.is_empty();
        take(batch)
    })?;
    if is_empty {
        return Err(Error::input(
            Code::EmptyFile,
            format!("{} has no puzzles in it", source.name()),
        ));
    }
    Ok(())
}

#[derive(Clone, Copy)]
enum Form {
    Json,
    Lines,
    Yaml,
}

impl Form {
    fn of(source: &Source) -> Self {
        match source.lines().find(|(line, _)| !Source::is_comment(line)) {
            Some((line, _)) if line.starts_with(['{', '[']) => Self::Json,
            Some((line, place)) if read_line(line, &place).is_some() => Self::Lines,
            _ => Self::Yaml,
        }
    }

    /// The form of a file that opens with `start`, if it can be cut after any line.
    fn line_by_line(start: &Source) -> Option<Self> {
        Some(Self::of(start)).filter(|form| match form {
            Self::Json => is_json_lines(&start.without_comments()),
            Self::Lines => true,
            Self::Yaml => false,
        })
    }

    fn read(
        self,
        source: &Source,
        warnings: &mut Vec<Diagnostic>,
        take: Take<'_>,
    ) -> Result<ControlFlow<()>> {
        // YAML has comments of its own, and a Kakuro's rows look like them, so it gets them too.
        let bare = source.without_comments();
        match self {
            Self::Json => match json_values(&bare) {
                Ok(values) => {
                    let read = |object: &&RawValue| read_object(&bare, object);
                    return in_batches(&puzzle_objects(&bare, &values)?, read, take);
                }
                Err(error) if is_meant_as_json(bare.text()) => return Err(error),
                Err(_) => {}
            },
            Self::Lines => {
                let lines: Vec<&str> = bare.lines().map(|(line, _)| line).collect();
                return in_batches(&lines, |line| require_line(line, &bare.place_of(line)), take);
            }
            Self::Yaml => {}
        }
        Ok(take(read_yaml(source, warnings)?))
    }
}
