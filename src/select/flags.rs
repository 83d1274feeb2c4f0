//! A section's keys as a command's flags: read from them, and named so in what is said.

use crate::base::{Result, Source};
use crate::input::Node;
use crate::spec::Recipe;

/// The keys as a section of a spec, so that errors can quote and point at a command line.
pub(super) fn section_of(genre: &str, keys: &[(&str, Vec<String>)]) -> Result<Node> {
    let clean = |value: &str| {
        Source::new("", value).text().split_whitespace().collect::<Vec<_>>().join(" ")
    };
    let genre = ("genre", vec![genre.to_owned()]);
    let (mut line, mut spans) = ("generate".to_owned(), Vec::new());
    for (name, values) in [&genre].into_iter().chain(keys) {
        let mut append = |text: &str| {
            line = format!("{line} {text}");
            line.len() - text.len()..line.len()
        };
        let flag =
            if *name == "genre" { 0..0 } else { append(&format!("--{}", name.replace('_', "-"))) };
        let values = values.iter().map(|value| clean(value)).map(|value| (append(&value), value));
        spans.push((*name, flag, values.collect::<Vec<_>>()));
    }
    let source = Source::new("command line", &line);
    let entries = spans.into_iter().map(|(name, flag, values)| {
        let key = Node::scalar(name, source.place(flag));
        let mut values: Vec<Node> =
            values.into_iter().map(|(at, text)| Node::scalar(&text, source.place(at))).collect();
        let value = if values.len() == 1 {
            values.remove(0)
        } else {
            Node::list_of(values, key.place().clone())
        };
        (key, value)
    });
    Node::map(entries.collect(), source.place(0..line.len()))
}

/// `text` with `--max-cage 4` for each `max_cage: 4`.
pub(super) fn as_flags(text: &str) -> String {
    let keys = Recipe::keys();
    let flag = |code: &str| {
        let (key, value) = code.split_once(':').unwrap_or((code, ""));
        let value = value.trim().trim_matches(['[', ']']).replace(", ", ",");
        let flag = format!("--{} {value}", key.replace('_', "-"));
        if key != "genre" && keys.contains(&key) {
            flag.trim_end().to_owned()
        } else {
            code.to_owned()
        }
    };
    let parts = text.split('`').enumerate();
    let parts =
        parts.map(|(index, part)| if index % 2 == 1 { flag(part) } else { part.to_owned() });
    parts.collect::<Vec<_>>().join("`")
}
