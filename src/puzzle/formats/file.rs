//! A puzzle file, in whichever form it is.

use std::ops::ControlFlow;
use std::path::Path;

use serde_json::value::RawValue;

use super::batches::{Take, in_batches};
use super::janko::{is_janko, read_janko};
use super::json::{is_json_lines, is_meant_as_json, json_values, puzzle_objects, read_object};
use super::lines::not_a_puzzle;
use super::sorting::{Line, sort};
use super::text::{TextReader, section_name};
use super::xml::{is_xml, read_xml};
use super::yaml::{is_meant_as_yaml, read_yaml};
use crate::base::{Code, Diagnostic, Error, Place, Result, Source, WarningCap, limits};
use crate::genres::{self, Genre};
use crate::input::{Files, Resolver, too_large};
use crate::puzzle::Entry;

/// The puzzles of a record or a puzzle file, not yet checked.
#[non_exhaustive]
pub struct PuzzleFile {
    /// In the file's order.
    pub entries: Vec<Entry>,
    /// What reading it gave reason to say.
    pub warnings: Vec<Diagnostic>,
}

/// The genre of the puzzles that do not name their own.
type Bare = Option<&'static dyn Genre>;

impl PuzzleFile {
    /// Reads the file at `path` among `files`.
    pub fn read(path: &Path, files: &dyn Files) -> Result<Self> {
        Self::read_as(path, files, None)
    }

    /// The same, where `genre` says what a bare grid is.
    pub fn read_as(path: &Path, files: &dyn Files, genre: Option<&str>) -> Result<Self> {
        let mut entries = Vec::new();
        let warnings = Self::stream_as(path, files, genre, &mut gather(&mut entries, usize::MAX))?;
        Ok(Self { entries, warnings })
    }

    /// Hands the file's puzzles to `take`, a batch at a time, until it breaks off. A file of JSON
    /// Lines or of plain text is never in memory whole. Returns the warnings.
    pub fn stream(
        path: &Path,
        files: &dyn Files,
        take: &mut dyn FnMut(Vec<Entry>) -> ControlFlow<()>,
    ) -> Result<Vec<Diagnostic>> {
        Self::stream_as(path, files, None, take)
    }

    /// The same, where `genre` says what a bare grid is.
    pub fn stream_as(
        path: &Path,
        files: &dyn Files,
        genre: Option<&str>,
        take: &mut dyn FnMut(Vec<Entry>) -> ControlFlow<()>,
    ) -> Result<Vec<Diagnostic>> {
        let mut resolver = Resolver::new(files);
        stream(path, &mut resolver, genre.map(genres::named).transpose()?, take)?;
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

pub(crate) fn stream(
    path: &Path,
    resolver: &mut Resolver<'_>,
    genre: Bare,
    take: Take<'_>,
) -> Result<()> {
    let mut warnings = Vec::new();
    resolver.with_text(path, limits::PUZZLE_FILE_BYTES, &mut |file| match file
        .preview()
        .map(|start| (Form::of(&start, genre), start))
    {
        Some((Form::Json, start)) if is_json_lines(&start.without_comments()) => {
            while let Some(piece) = file.piece()? {
                if read_json(&piece, genre, &mut warnings, take)?.is_break() {
                    break;
                }
            }
            Ok(())
        }
        Some((Form::Text | Form::YamlOrText, start)) if !is_a_list(&start) => {
            read_text(&start, &mut || file.piece(), genre, take)
        }
        _ => read_whole(&file.rest()?, genre, &mut warnings, take),
    })?;
    resolver.warnings.append(&mut warnings);
    Ok(())
}

pub(crate) fn read_whole(
    source: &Source,
    genre: Bare,
    warnings: &mut Vec<Diagnostic>,
    take: Take<'_>,
) -> Result<()> {
    let mut is_empty = true;
    let take: Take<'_> = &mut |batch| {
        is_empty &= batch.is_empty();
        take(batch)
    };
    let as_text = |take: Take<'_>| {
        let mut whole = Some(source.clone());
        read_text(source, &mut || Ok(whole.take()), genre, take)
    };
    let _ = match Form::of(source, genre) {
        Form::Json => read_json(source, genre, warnings, take)?,
        Form::Yaml => take(read_yaml(bounded(source)?, genre, warnings)?),
        Form::Xml => take(read_xml(bounded(source)?)?),
        Form::Janko => take(read_janko(bounded(source)?, genre)?),
        Form::Text => ControlFlow::Continue(as_text(take)?),
        Form::YamlOrText => {
            let mut doubts = Vec::new();
            match bounded(source).and_then(|source| read_yaml(source, genre, &mut doubts)) {
                Ok(entries) => {
                    warnings.append(&mut doubts);
                    take(entries)
                }
                // What is wrong with it as YAML says more, if it is an object with a slip in it.
                Err(fault) => ControlFlow::Continue(as_text(take).map_err(|error| {
                    let is_object = !fault.is(Code::Syntax) && !fault.is(Code::NotAPuzzle);
                    if is_object && error.is(Code::NotAPuzzle) { fault } else { error }
                })?),
            }
        }
    };
    if is_empty { Err(empty(source)) } else { Ok(()) }
}

fn empty(source: &Source) -> Error {
    Error::input(Code::EmptyFile, format!("{} has no puzzles in it", source.name()))
}

/// A file that is parsed as one document.
fn bounded(source: &Source) -> Result<&Source> {
    if source.text().len() > limits::PUZZLE_DOCUMENT_BYTES {
        let error = too_large(source.name(), limits::PUZZLE_DOCUMENT_BYTES as u64);
        return Err(error.help("split it, or write it as JSON Lines"));
    }
    Ok(source)
}

#[derive(Clone, Copy)]
enum Form {
    Json,
    Yaml,
    Xml,
    Janko,
    Text,
    /// Almost any heading is YAML too.
    YamlOrText,
}

fn first_line(source: &Source) -> Option<(&str, Place)> {
    source.lines().find(|(line, _)| !Source::is_comment(line))
}

/// Whether it opens as a YAML list of one-line puzzles in quotes does.
fn is_a_list(source: &Source) -> bool {
    first_line(source).is_some_and(|(line, _)| line.starts_with("- '") || line.starts_with("- \""))
}

impl Form {
    fn of(source: &Source, genre: Bare) -> Self {
        let Some((line, place)) = first_line(source) else { return Self::YamlOrText };
        match sort(place, genre) {
            _ if is_xml(line) => Self::Xml,
            _ if line.starts_with(['{', '[']) && section_name(line).is_none() => Self::Json,
            Ok(Line::Puzzle(_)) if !line.starts_with("- ") && !line.contains(": ") => Self::Text,
            _ if is_meant_as_yaml(source) => Self::Yaml,
            _ if is_janko(source) => Self::Janko,
            Ok(Line::OfGrid(typed)) if typed.is_row => Self::Text,
            _ => Self::YamlOrText,
        }
    }
}

fn read_json(
    source: &Source,
    genre: Bare,
    warnings: &mut Vec<Diagnostic>,
    take: Take<'_>,
) -> Result<ControlFlow<()>> {
    let bare = source.without_comments();
    match json_values(&bare) {
        Ok(values) => {
            let read = |object: &&RawValue| read_object(&bare, object, genre);
            in_batches(&puzzle_objects(&bare, &values)?, read, take)
        }
        Err(error) if is_meant_as_json(bare.text()) => Err(error),
        // YAML has comments of its own, and a Kakuro's rows look like them, so it gets them too.
        Err(_) => Ok(take(read_yaml(bounded(source)?, genre, warnings)?)),
    }
}

/// Reads the pieces that `next` gives, of a file that opens with `start`.
fn read_text(
    start: &Source,
    next: &mut dyn FnMut() -> Result<Option<Source>>,
    genre: Bare,
    take: Take<'_>,
) -> Result<()> {
    let mut reader = TextReader::new(genre);
    while let Some(piece) = next()? {
        if reader.read(&piece, take)?.is_break() {
            return Ok(());
        }
    }
    let last = reader.finish()?;
    if last.is_empty() {
        return Err(first_line(start).map_or_else(|| empty(start), |line| not_a_puzzle(&line.1)));
    }
    let _ = take(last);
    Ok(())
}
