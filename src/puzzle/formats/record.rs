//! The wrapper that a book's record puts round its puzzles.

use serde_json::value::RawValue;

use crate::base::{Code, Result, Source};
use crate::input::Node;
use crate::input::json::{self, Members};

/// The newest format of record that this release reads, and the one that it writes.
pub(crate) const RECORD_FORMAT: u64 = 1;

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

pub(super) fn check_format(record: &Node) -> Result<()> {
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
