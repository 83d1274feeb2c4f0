//! Puzzle files in every form: a record, JSON Lines, JSON, YAML, or a one-line puzzle on each line.

use std::path::Path;

use rayon::prelude::*;
use serde_json::value::RawValue;

use super::{Entry, Labels};
use crate::base::{Code, Error, Place, Result, Source, limits};
use crate::genres;
use crate::input::json::{self, Members};
use crate::input::{Node, parse_yaml, too_large};

/// The newest format of record that this release reads, and the one that it writes.
pub(crate) const RECORD_FORMAT: u64 = 1;

pub(crate) fn read_path(path: &Path) -> Result<Vec<Entry>> {
    read(&Source::read(path, limits::PUZZLE_FILE_BYTES)?)
}

pub(crate) fn read(source: &Source) -> Result<Vec<Entry>> {
    // YAML has comments of its own, and a Kakuro's rows look like them, so it gets the whole file.
    let bare = source.without_comments();
    let text = bare.text().trim_start();
    let entries = if text.starts_with(['{', '[']) {
        match json_values(&bare) {
            Ok(values) => read_json(&bare, &values)?,
            Err(error) if is_meant_as_json(text) => return Err(error),
            Err(_) => read_yaml(source)?,
        }
    } else if bare.lines().next().is_some_and(|(line, at)| read_line(line, &at).is_some()) {
        bare.lines().map(|(line, place)| require_line(line, &place)).collect::<Result<_>>()?
    } else {
        read_yaml(source)?
    };
    if entries.is_empty() {
        return Err(Error::input(
            Code::EmptyFile,
            format!("{} has no puzzles in it", source.name()),
        ));
    }
    Ok(entries)
}

/// YAML can start with a bracket too, but seldom with a quoted key.
fn is_meant_as_json(text: &str) -> bool {
    text.trim_start_matches(|c: char| c.is_whitespace() || c == '[' || c == '{').starts_with('"')
}

fn json_values(source: &Source) -> Result<Vec<&RawValue>> {
    let values = serde_json::Deserializer::from_str(source.text()).into_iter();
    let values: Result<_, _> = values.collect();
    values.map_err(|cause| json::syntax_error(source, source.text(), &cause))
}

/// Puzzles are parsed one by one, so that a long record never stands in memory as one tree.
fn read_json(source: &Source, values: &[&RawValue]) -> Result<Vec<Entry>> {
    let mut objects = Vec::new();
    for &value in values {
        if value.get().starts_with('[') {
            objects.extend(json::decode::<Vec<&RawValue>>(source, value.get())?);
        } else if let Some((_, puzzles)) = split_record(source, value.get())? {
            objects.extend(puzzles);
        } else {
            objects.push(value);
        }
    }
    read_each(source, &objects, |node| Entry::read(&node.fields()?))
}

/// Reads JSON values in parallel. Of several errors, the first in the file is returned.
pub(crate) fn read_each<T: Send>(
    source: &Source,
    values: &[&RawValue],
    read: impl Fn(&Node) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let mut all = Vec::new();
    for batch in values.chunks(1024) {
        let results = batch.par_iter().map(|raw| read(&json::parse_json(source, raw.get())?));
        for result in results.collect::<Vec<_>>() {
            all.push(result?);
        }
    }
    Ok(all)
}

/// If `value` is a record: a map of its other keys, and its puzzles, unparsed.
pub(crate) fn split_record<'a>(
    source: &Source,
    value: &'a str,
) -> Result<Option<(Node, Vec<&'a RawValue>)>> {
    let Members(members) = json::decode(source, value)?;
    if !members.iter().any(|(key, _)| matches!(key.get(), r#""puzzles""# | r#""format""#)) {
        return Ok(None);
    }
    let (mut entries, mut puzzles) = (Vec::new(), None);
    for (key, member) in members {
        let key = json::parse_json(source, key.get())?;
        if key.text()? == "puzzles" && puzzles.is_none() {
            puzzles = Some(member);
        } else {
            entries.push((key, json::parse_json(source, member.get())?));
        }
    }
    let header = Node::map(entries, source.place_of(value))?;
    check_format(&header)?;
    let puzzles =
        puzzles.ok_or_else(|| header.error(Code::BadRecord, "this record has no `puzzles`"))?;
    Ok(Some((header, json::decode(source, puzzles.get())?)))
}

fn check_format(record: &Node) -> Result<()> {
    let Some(node) = record.fields()?.get("format") else { return Ok(()) };
    match node.number(1..=u32::MAX.into())? {
        format if format > RECORD_FORMAT => Err(node
            .error(
                Code::NewerRecord,
                format!("this record has format {format}, newer than this release can read"),
            )
            .help("upgrade puzzlebook")),
        _ => Ok(()),
    }
}

fn read_yaml(source: &Source) -> Result<Vec<Entry>> {
    if source.text().len() > limits::PUZZLE_DOCUMENT_BYTES {
        let error = too_large(source.name(), limits::PUZZLE_DOCUMENT_BYTES as u64);
        return Err(error.help("split it, or write it as JSON Lines"));
    }
    let root = parse_yaml(source)
        .or_else(|error| parse_yaml(&with_signs_quoted(source)).map_err(|_| error))?;
    if !root.is_map() && !root.is_list() {
        return Err(not_a_puzzle(root.place()));
    }
    let puzzles = root.is_map().then(|| root.fields()).transpose()?.and_then(|f| f.get("puzzles"));
    if puzzles.is_some() {
        check_format(&root)?;
    }
    let read_item = |item: &Node| match item.text() {
        Ok(line) => require_line(line, item.place()),
        Err(_) => Entry::read(&item.fields()?),
    };
    puzzles.unwrap_or(&root).list().iter().map(read_item).collect()
}

/// Quotes the values that people type as clues but YAML takes for its own marks: `3:` and `-`.
fn with_signs_quoted(source: &Source) -> Source {
    let quoted = |after_key: &str| {
        let (value, rest) = after_key.split_at(after_key.find([',', '}', '\n']).unwrap_or(0));
        match value.trim().trim_start_matches(|c: char| c.is_ascii_digit()) {
            ":" | "-" | "*" | "?" => format!("'{}'{rest}", value.trim()),
            _ => after_key.to_owned(),
        }
    };
    let pieces: Vec<String> = source.text().split(": ").map(quoted).collect();
    Source::new(source.name(), &pieces.join(": "))
}

fn require_line(line: &str, place: &Place) -> Result<Entry> {
    read_line(line, place).unwrap_or_else(|| Err(not_a_puzzle(place)))
}

fn read_line(line: &str, place: &Place) -> Option<Result<Entry>> {
    let clues = genres::all().find_map(|genre| genre.read_line(line))?;
    let entry = |clues: Box<dyn genres::Clues>| Entry {
        clues: clues.into(),
        labels: Labels::default(),
        place: place.clone(),
    };
    Some(clues.map(entry).map_err(|error| error.at(place)))
}

fn not_a_puzzle(place: &Place) -> Error {
    Error::input(Code::NotAPuzzle, "this is not a puzzle")
        .help("a puzzle file holds JSON or YAML objects with a `genre`, Keen game IDs, or Sudokus of 16, 36 or 81 cells on one line each")
        .at(place)
}
