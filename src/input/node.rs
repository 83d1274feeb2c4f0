//! A value from a YAML or JSON file, read as whatever the caller expects there.

use std::ops::RangeInclusive;

use super::{names, values};
use crate::base::{Cell, Code, Error, GridSize, Place, Result};

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(super) value: Value,
    pub(super) place: Place,
}

#[derive(Clone, Debug)]
pub(super) enum Value {
    Scalar { text: String, quoted: bool },
    List(Vec<Node>),
    Map(Vec<(Node, Node)>),
}

impl Node {
    /// Text that did not come from YAML or JSON, such as a flag's value or a line of a list.
    pub fn scalar(text: &str, place: Place) -> Self {
        Self { value: Value::Scalar { text: text.to_owned(), quoted: true }, place }
    }

    pub fn list_of(items: Vec<Node>, place: Place) -> Self {
        Self { value: Value::List(items), place }
    }

    /// Builds a map, refusing a key that stands in it twice.
    pub fn map(entries: Vec<(Node, Node)>, place: Place) -> Result<Self> {
        let mut seen = std::collections::HashMap::new();
        for (key, _) in &entries {
            if let Some(first) = seen.insert(key.text()?, key) {
                return Err(key.repeats(first));
            }
        }
        Ok(Self { value: Value::Map(entries), place })
    }

    pub(super) fn repeats(&self, first: &Node) -> Error {
        let key = names::quoted(self.text().unwrap_or_default());
        let line = first.place.excerpt().line;
        self.error(Code::RepeatedKey, format!("the key {key} is repeated"))
            .help(format!("keep only one: this or the one on line {line}"))
    }

    pub fn place(&self) -> &Place {
        &self.place
    }

    /// An input error that points here.
    pub fn error(&self, code: Code, message: impl Into<String>) -> Error {
        Error::input(code, message).at(&self.place)
    }

    pub fn is_map(&self) -> bool {
        matches!(self.value, Value::Map(_))
    }

    pub fn is_list(&self) -> bool {
        matches!(self.value, Value::List(_))
    }

    /// Whether it is one value, typed without quotes.
    pub fn is_plain(&self) -> bool {
        matches!(self.value, Value::Scalar { quoted: false, .. })
    }

    /// Whether nothing was written after the key. NULL is a word, so it does not count.
    pub fn is_blank(&self) -> bool {
        matches!(&self.value, Value::Scalar { text, quoted: false } if text.is_empty() || text == "~")
    }

    fn expected(&self, what: &str) -> Error {
        let found = match &self.value {
            _ if self.is_blank() => "nothing".to_owned(),
            Value::Scalar { text, .. } => names::quoted(text),
            Value::List(_) => "a list".to_owned(),
            Value::Map(_) => "keys and values".to_owned(),
        };
        self.error(Code::BadValue, format!("expected {what}, found {found}"))
    }

    /// The scalar exactly as it was written.
    pub fn text(&self) -> Result<&str> {
        match &self.value {
            Value::Scalar { text, .. } => Ok(text),
            _ => Err(self.expected("one value").help("put text in quotes if it has : [ or {")),
        }
    }

    /// Reads the scalar with `parse`, whose error then points here.
    pub fn parse<T>(&self, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        parse(self.text()?).map_err(|error| error.at(&self.place))
    }

    pub fn number(&self, range: RangeInclusive<u64>) -> Result<u64> {
        self.parse(|text| values::number(text, range))
    }

    pub fn flag(&self) -> Result<bool> {
        self.parse(values::flag)
    }

    pub fn grid_size(&self) -> Result<GridSize> {
        self.parse(values::grid_size)
    }

    /// The position of this name among `names`; `what` names the kind of thing in errors.
    pub fn choice(&self, what: &str, names: &[&str]) -> Result<usize> {
        self.parse(|text| names::choose(what, text, names))
    }

    /// The items of a list. One value stands for a list of one.
    pub fn list(&self) -> &[Node] {
        match &self.value {
            Value::List(items) => items,
            _ if self.is_blank() => &[],
            _ => std::slice::from_ref(self),
        }
    }

    /// A map's keys and values in order, for keys that the user chooses.
    pub fn entries(&self) -> Result<&[(Node, Node)]> {
        match &self.value {
            Value::Map(entries) => Ok(entries),
            _ => Err(self
                .expected("keys and values")
                .help("write each as `key: value`, with a space after the colon")),
        }
    }

    /// `[row, column]`, counted from 0, inside a grid of `size`.
    pub fn cell(&self, size: GridSize) -> Result<Cell> {
        let [row, column] = self.list() else {
            return Err(self.expected("a cell as [row, column]"));
        };
        let index = |node: &Node, count: usize| {
            let index = node.number(0..=count.saturating_sub(1) as u64);
            index.map(|i| i as usize).map_err(|error| error.help("cells are counted from 0"))
        };
        Ok(Cell::new(index(row, size.height)?, index(column, size.width)?))
    }

    /// The rows of a grid as typed: a list of strings, or a block of text with a row on each line.
    pub fn row_texts(&self) -> Result<Vec<(&str, &Node)>> {
        let mut rows = Vec::new();
        for node in self.list() {
            if node.is_blank() {
                return Err(node
                    .error(Code::BadPuzzle, "this row is empty")
                    .help("put a row that starts with # in quotes"));
            }
            let lines = node.text()?.lines().map(str::trim).filter(|line| !line.is_empty());
            rows.extend(lines.map(|line| (line, node)));
        }
        if rows.is_empty() {
            return Err(self.error(Code::BadPuzzle, "the grid has no rows"));
        }
        Ok(rows)
    }

    /// A rectangular grid of one-character cells, row by row, with neither side over `largest`.
    ///
    /// Spaces between cells are ignored. `read` gives a mark's meaning, and `expected` describes
    /// the marks that it accepts.
    pub fn grid<T>(
        &self,
        largest: usize,
        expected: &str,
        read: impl Fn(char) -> Option<T>,
    ) -> Result<(GridSize, Vec<T>)> {
        let rows = self.row_texts()?;
        let (mut width, mut cells) = (0, Vec::new());
        for (index, &(row, node)) in rows.iter().enumerate() {
            // Word processors turn three dots into one character.
            let row = row.replace('…', "...");
            let marks = || row.chars().filter(|mark| !mark.is_whitespace());
            let length = marks().count();
            if length.max(rows.len()) > largest {
                let limit = format!("{largest}×{largest}");
                return Err(node.error(
                    Code::OverLimit,
                    format!("the grid is larger than the limit of {limit}"),
                ));
            }
            if index > 0 && length != width {
                let number = index + 1;
                let message = format!("row {number} has {length} cells, but row 1 has {width}");
                return Err(node
                    .error(Code::BadPuzzle, message)
                    .help("give every row the same length"));
            }
            width = length;
            for mark in marks() {
                let wrong = || format!("row {} has `{mark}` in it", index + 1);
                let cell = read(mark);
                cells.push(cell.ok_or_else(|| {
                    node.error(Code::BadPuzzle, wrong()).help(format!("use {expected}"))
                })?);
            }
        }
        Ok((GridSize { width, height: rows.len() }, cells))
    }

    /// The value as compact JSON, with numbers exactly as they were written.
    pub fn to_json(&self) -> String {
        let string = |text: &str| serde_json::Value::from(text).to_string();
        let join = |parts: Vec<String>| parts.join(",");
        match &self.value {
            _ if self.is_blank() => "null".to_owned(),
            Value::Scalar { text, quoted: false } if is_json_literal(text) => text.clone(),
            Value::Scalar { text, .. } => string(text),
            Value::List(items) => format!("[{}]", join(items.iter().map(Node::to_json).collect())),
            Value::Map(entries) => {
                let entry = |(key, value): &(Node, Node)| {
                    format!("{}:{}", string(key.text().unwrap_or_default()), value.to_json())
                };
                format!("{{{}}}", join(entries.iter().map(entry).collect()))
            }
        }
    }
}

fn is_json_literal(text: &str) -> bool {
    serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok()
}
