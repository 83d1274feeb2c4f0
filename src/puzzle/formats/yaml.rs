//! YAML: one object, or a list of objects and one-line puzzles.

use super::lines::{not_a_puzzle, require_line};
use super::record::check_format;
use crate::base::{Diagnostic, Result, Source};
use crate::genres::Genre;
use crate::input::{Node, parse_typed_yaml};
use crate::puzzle::Entry;

/// Whether a line has a key that no heading of a text file would have.
pub(super) fn is_meant_as_yaml(source: &Source) -> bool {
    source.text().lines().any(|line| {
        let key = line.trim_start_matches([' ', '-', '{']).split_once(':').map(|parts| parts.0);
        key.is_some_and(|key| ["genre", "sections", "rows"].contains(&key))
    })
}

pub(super) fn read_yaml(
    source: &Source,
    genre: Option<&'static dyn Genre>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Entry>> {
    let mut parse =
        |source: &Source| parse_typed_yaml(source, Some(&["title", "author", "word"]), warnings);
    let root =
        parse(source).or_else(|error| parse(&with_signs_quoted(source)).map_err(|_| error))?;
    if !root.is_map() && !root.is_list() {
        return Err(not_a_puzzle(root.place()));
    }
    let puzzles = root.is_map().then(|| root.fields()).transpose()?.and_then(|f| f.get("puzzles"));
    if puzzles.is_some() {
        check_format(&root)?;
    }
    let read_item = |item: &Node| match item.text() {
        Ok(line) => require_line(line, item.place()),
        Err(_) => Entry::read(&item.fields()?, genre),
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
    source.rewritten(&pieces.join(": "))
}
