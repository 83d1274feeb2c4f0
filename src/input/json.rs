//! JSON to [`Node`]s. Each level is split into raw slices of the source, which gives their places.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::Node;
use super::files::too_large;
use super::node::Value;
use super::yaml::too_deep;
use crate::base::{Code, Error, Result, Source, limits};

/// Reads `json`, a slice of `source` that holds one JSON value.
pub(crate) fn parse_json(source: &Source, json: &str) -> Result<Node> {
    if json.len() > limits::PUZZLE_DOCUMENT_BYTES {
        let error = too_large("this value", limits::PUZZLE_DOCUMENT_BYTES as u64);
        return Err(error.at(&source.place_of(json)));
    }
    node(source, json.trim(), 0)
}

fn node(source: &Source, json: &str, depth: usize) -> Result<Node> {
    let place = source.place_of(json);
    if depth > limits::NESTING {
        return Err(too_deep(&place));
    }
    let child = |raw: &RawValue| node(source, raw.get(), depth + 1);
    let value = match json.as_bytes().first() {
        Some(b'{') => {
            let Members(members) = decode(source, json)?;
            let entries = members.iter().map(|(key, value)| Ok((child(key)?, child(value)?)));
            return Node::map(entries.collect::<Result<_>>()?, place);
        }
        Some(b'[') => {
            let items: Vec<&RawValue> = decode(source, json)?;
            Value::List(items.into_iter().map(child).collect::<Result<_>>()?)
        }
        Some(b'"') => Value::Scalar { text: composed(decode(source, json)?), quoted: true },
        _ if json == "null" => Value::Scalar { text: String::new(), quoted: false },
        _ => Value::Scalar { text: json.to_owned(), quoted: false },
    };
    Ok(Node { value, place })
}

/// Escapes such as `\u0301` hide decomposed accents from [`Source`].
fn composed(text: String) -> String {
    use unicode_normalization::UnicodeNormalization;
    if text.is_ascii() { text } else { text.nfc().collect() }
}

/// Deserialises a slice of `source`, with a placed error.
pub(crate) fn decode<'a, T: Deserialize<'a>>(source: &Source, json: &'a str) -> Result<T> {
    serde_json::from_str(json).map_err(|cause| syntax_error(source, json, &cause))
}

pub(crate) fn syntax_error(source: &Source, json: &str, cause: &serde_json::Error) -> Error {
    let lines_before = json.split_inclusive('\n').take(cause.line().saturating_sub(1));
    let offset = lines_before.map(str::len).sum::<usize>() + cause.column().saturating_sub(1);
    let at = source.place_of(json).start() + offset;
    let text = cause.to_string();
    let reason = text.split(" at line ").next().unwrap_or_default();
    Error::input(Code::Syntax, format!("this is not valid JSON: {reason}"))
        .at(&source.place(at..at + 1))
}

/// An object's members, unparsed, in order and with any repeats.
pub(crate) struct Members<'a>(pub Vec<(&'a RawValue, &'a RawValue)>);

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Collect;

        impl<'de> Visitor<'de> for Collect {
            type Value = Members<'de>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("an object")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
                let members = std::iter::from_fn(|| map.next_entry().transpose());
                members.collect::<Result<_, _>>().map(Members)
            }
        }

        deserializer.deserialize_map(Collect)
    }
}
