//! JSON: objects, lists of them and records, one after another.

use serde_json::value::RawValue;

use super::record::split_record;
use crate::base::{Result, Source, parallel};
use crate::input::{Node, json};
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
pub(super) fn read_json(source: &Source, values: &[&RawValue]) -> Result<Vec<Entry>> {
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
        let results = parallel::map(batch, |raw| read(&json::parse_json(source, raw.get())?));
        for result in results {
            all.push(result?);
        }
    }
    Ok(all)
}
