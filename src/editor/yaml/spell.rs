//! Values as a person would write them in YAML.

use serde_json::Value;

/// A list that is longer in brackets gets a line for each item.
const LONGEST_FLOW: usize = 70;

/// On one line. Text needs more care `in_brackets`.
pub(super) fn flow(value: &Value, in_brackets: bool) -> String {
    match value {
        Value::Null if in_brackets => "~".to_owned(),
        Value::Null => String::new(),
        Value::String(text) if is_plain(text, in_brackets) => text.clone(),
        Value::Array(items) => {
            format!("[{}]", Vec::from_iter(items.iter().map(|it| flow(it, true))).join(", "))
        }
        Value::Object(entries) if !entries.is_empty() => {
            let entries = entries
                .iter()
                .map(|(key, value)| format!("{}: {}", of_key(key), flow(value, true)));
            format!("{{ {} }}", Vec::from_iter(entries).join(", "))
        }
        other => other.to_string(),
    }
}

pub(super) fn of_key(key: &str) -> String {
    flow(&key.into(), true)
}

fn is_plain(text: &str, in_brackets: bool) -> bool {
    let is_safe = |c: char| !c.is_control() && (c == ' ' || !c.is_whitespace());
    let ends_early = text.contains(": ")
        || text.contains(" #")
        || text.ends_with([' ', ':'])
        || in_brackets && text.contains([',', '[', ']', '{', '}']);
    text.starts_with(|c: char| c.is_alphanumeric() || "©(/.¿¡".contains(c))
        && text.chars().all(is_safe)
        && !ends_early
}

/// What follows a key's colon, where the key stands at `indent`. With `is_spread`, even a short list
/// gets lines.
pub(super) fn after_colon(value: &Value, indent: usize, is_spread: bool) -> String {
    let (margin, line) = (format!("\n{:1$}", "", indent + 2), flow(value, false));
    let is_short = |items: &[Value]| {
        let is_word = |it: &Value| it.as_str().is_some_and(|text| !text.contains('\n'));
        !is_spread && line.len() <= LONGEST_FLOW && items.iter().all(is_word)
    };
    match value {
        Value::Null => String::new(),
        Value::String(text) if text.contains('\n') => {
            let indented =
                |line: &str| if line.is_empty() { "\n".to_owned() } else { margin.clone() + line };
            let header = if text.ends_with('\n') { " |" } else { " |-" };
            header.to_owned() + &String::from_iter(text.lines().map(indented))
        }
        Value::Array(items) if !items.is_empty() && !is_short(items) => {
            items.iter().map(|item| format!("{margin}-{}", after_dash(item, indent + 2))).collect()
        }
        Value::Object(entries) if !entries.is_empty() => {
            let entry = |(key, value): (&String, &Value)| {
                format!("{margin}{}:{}", of_key(key), after_colon(value, indent + 2, false))
            };
            entries.iter().map(entry).collect()
        }
        _ => format!(" {line}"),
    }
}

/// What follows an item's dash, where that stands at `indent`.
pub(super) fn after_dash(value: &Value, indent: usize) -> String {
    match value {
        // Without its quotes, a phrase with commas would be doubted as a list.
        Value::String(text) if !text.contains('\n') => format!(" {}", flow(value, true)),
        _ => format!(" {}", after_colon(value, indent, false).trim_start()),
    }
}
