//! JSON: objects, lists of them and records, one after another.

use serde_json::value::RawValue;

use super::record::split_record;
use crate::base::{Result, Source};
use crate::genres::Genre;
use crate::input::json;
use crate::puzzle::Entry;

/// YAML can start with a bracket too, but seldom with a quoted key.
pub(super) fn is_meant_as_json(text: &str) -> bool {
    text.trim_start_matches(|c: char| c.is_whitespace() || c == '[' || c == '{').starts_with('"')
}

pub(super) fn json_values(source: &Source) -> Result<Vec<&RawValue>> {
    let values = serde_json::Deserializer::from_str(source.text()).into_iter();
    let values: Result<_, _> = values.collect();
    values.map_err(|cause| json::syntax_error(source, source.text(), &cause))
}

/// Puzzles are parsed one by one, so that a long record never stands in memory as one tree.
pub(super) fn puzzle_objects<'a>(
    source: &Source,
    values: &[&'a RawValue],
) -> Result<Vec<&'a RawValue>> {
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
    Ok(objects)
}

pub(super) fn read_object(
    source: &Source,
    object: &RawValue,
    genre: Option<&'static dyn Genre>,
) -> Result<Entry> {
    Entry::read(&json::parse_json(source, object.get())?.fields()?, genre)
}

pub(super) fn is_json_lines(source: &Source) -> bool {
    source.lines().all(|(line, _)| serde_json::from_str::<&RawValue>(line).is_ok())
}
