//! A spec's values, as its reader sees them.

use serde_json::{Map, Value};

use crate::Result;
use crate::base::{Code, Source};
use crate::input::{Node, names, parse_yaml};

pub fn source(text: &str) -> Source {
    Source::new("the spec", text)
}

/// A map, with aliases and merges applied. Every scalar is text, and blank keys are left out.
pub fn values(text: &str) -> Result<Value> {
    match parse_yaml(&source(text)) {
        Err(error) if error.is(Code::EmptyFile) => Ok(Map::new().into()),
        root => root.and_then(|root| root.entries().map(|_| to_value(&root))),
    }
}

fn to_value(node: &Node) -> Value {
    let entry = |(key, value): &(Node, Node)| {
        Some((key.text().ok()?.to_owned(), to_value(value))).filter(|_| !value.is_blank())
    };
    match (node.text(), node.entries()) {
        _ if node.is_blank() => Value::Null,
        (Ok(text), _) => text.into(),
        (_, Ok(entries)) => Map::from_iter(entries.iter().filter_map(entry)).into(),
        _ => node.list().iter().map(to_value).collect(),
    }
}

/// The value of `key`, however that was typed; null if there is none.
pub fn member<'a>(map: &'a Value, key: &str) -> &'a Value {
    let found = map.as_object().and_then(|map| map.iter().find(|it| names::same(it.0, key)));
    found.map_or(&Value::Null, |found| found.1)
}
