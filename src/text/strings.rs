//! Everything that a reader sees, by dotted key, with `{name}` placeholders.

use std::collections::BTreeMap;
use std::fmt::{Display, Write};
use std::sync::LazyLock;

use serde::Deserialize;

use super::{BUILT_IN_FILE, Language, say};
use crate::base::{Cell, Code, Diagnostic, Result};
use crate::input::{Node, names};

/// The values for a string's placeholders.
type Values<'a> = &'a [(&'a str, &'a dyn Display)];

#[derive(Clone, Debug)]
pub(crate) struct Strings(BTreeMap<String, String>);

#[derive(Deserialize)]
#[serde(untagged)]
enum Tree {
    Text(String),
    Group(BTreeMap<String, Tree>),
}

impl Strings {
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Strings> = LazyLock::new(|| {
            let tree = serde_yaml::from_str(BUILT_IN_FILE).expect("the built-in strings are valid");
            let mut strings = Strings(BTreeMap::new());
            strings.add(String::new(), tree);
            strings
        });
        &BUILT_IN
    }

    fn add(&mut self, key: String, tree: Tree) {
        match tree {
            Tree::Text(text) => drop(self.0.insert(key, text.trim_end_matches('\n').to_owned())),
            Tree::Group(group) => {
                group.into_iter().for_each(|(name, tree)| self.add(joined(&key, &name), tree));
            }
        }
    }

    /// The built-in strings, with those that a user's file replaces.
    pub fn read(file: &Node, warnings: &mut Vec<Diagnostic>) -> Result<Self> {
        let (mut strings, mut given) = (Self::built_in().clone(), BTreeMap::new());
        Self::gather("", file, &mut given, warnings)?;
        strings.0.extend(given.into_iter().map(|(key, (text, _))| (key, text.to_owned())));
        Ok(strings)
    }

    /// Adds the texts under `node` to `given`, by their full keys.
    fn gather<'a>(
        key: &str,
        node: &'a Node,
        given: &mut BTreeMap<String, (&'a str, &'a Node)>,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<()> {
        if let Some(original) = Self::built_in().0.get(key) {
            let text = node.text()?.trim_end_matches('\n');
            let known: Vec<&str> = placeholders(original).collect();
            if let Some(name) = placeholders(text).find(|name| !known.contains(name)) {
                return Err(node
                    .error(
                        Code::UnknownPlaceholder,
                        format!("`{key}` has no placeholder {{{name}}}"),
                    )
                    .help(format!("the built-in text is: {original}")));
            }
            return match given.insert(key.to_owned(), (text, node)) {
                Some((other, first)) if other != text => Err(node
                    .error(Code::RepeatedKey, format!("the key `{key}` is repeated"))
                    .help(format!("keep only one: this or the one at {}", first.place()))),
                _ => Ok(()),
            };
        }
        node.fields()?;
        for (name, child) in node.entries()? {
            let mut path = key.to_owned();
            for typed in name.text()?.split('.') {
                let known = Self::built_in().names_under(&path);
                let index =
                    names::choose("string", typed, &known).map_err(|e| e.at(name.place()))?;
                path = joined(&path, known[index]);
            }
            if child.is_blank() {
                let message = format!("`{path}` has no value, so the built-in text is used");
                warnings.push(Diagnostic::warning(Code::BlankString, message).at(name.place()));
            } else {
                Self::gather(&path, child, given, warnings)?;
            }
        }
        Ok(())
    }

    fn names_under(&self, key: &str) -> Vec<&str> {
        let prefix = joined(key, "");
        let rests = self.0.keys().filter_map(|key| key.strip_prefix(&prefix));
        let mut names: Vec<&str> = rests.filter_map(|rest| rest.split('.').next()).collect();
        names.dedup();
        names
    }

    fn get(&self, key: &str) -> &str {
        let text = self.0.get(key);
        debug_assert!(text.is_some(), "no string `{key}`");
        text.map_or("", String::as_str)
    }

    /// For [`say!`] alone. Braces inside the values stay as they are.
    pub fn fill_unchecked(&self, key: &str, values: Values<'_>) -> String {
        let mut pieces = self.get(key).split('{');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let known = piece.split_once('}').and_then(|(name, rest)| {
                let value = values.iter().find(|value| value.0 == name);
                debug_assert!(value.is_some() || !is_placeholder(name), "`{key}` needs {name}");
                Some((value?.1, rest))
            });
            // Writing to a String cannot fail.
            let _ = match known {
                Some((value, rest)) => write!(filled, "{value}{rest}"),
                None => write!(filled, "{{{piece}"),
            };
        }
        filled
    }

    /// The language that the texts say they are in.
    pub fn language(&self) -> Language {
        Language::of(&say!(self, "book.language"))
    }

    pub fn cell(&self, cell: Cell) -> String {
        say!(self, "common.cell", row = cell.row + 1, column = cell.column + 1)
    }

    /// "r1c1, r1c2 and r2c2".
    pub fn cells(&self, cells: impl IntoIterator<Item = Cell>) -> String {
        self.all_of(cells.into_iter().map(|cell| self.cell(cell)))
    }

    /// "1, 2 and 3".
    pub fn all_of(&self, items: impl IntoIterator<Item = impl Display>) -> String {
        self.list(true, items.into_iter().map(|item| item.to_string()).collect())
    }

    /// "1, 2 or 3".
    pub fn one_of(&self, items: impl IntoIterator<Item = impl Display>) -> String {
        self.list(false, items.into_iter().map(|item| item.to_string()).collect())
    }

    /// "Easy · Rules on page 3".
    pub fn joined(&self, parts: impl IntoIterator<Item = String>) -> String {
        parts.into_iter().collect::<Vec<_>>().join(&say!(self, "book.separator"))
    }

    fn list(&self, is_all: bool, mut items: Vec<String>) -> String {
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            return last;
        }
        let first = items.join(&say!(self, "common.comma"));
        say!(self, if is_all { "common.and" } else { "common.or" }, first, last)
    }

    pub fn genre_name(&self, genre: &str) -> &str {
        self.get(&format!("{genre}.name"))
    }

    /// A technique's name for readers. `part` is `name`, or `idea` for a sentence on how it works.
    /// A variant, such as `jigsaw-sudoku`, takes those that it does not word from its last word.
    pub fn technique(&self, genre: &str, technique: &str, part: &str) -> &str {
        let key = |genre: &str| format!("{genre}.techniques.{technique}.{part}");
        match genre.rsplit_once('-') {
            Some((_, family)) if !self.0.contains_key(&key(genre)) => self.get(&key(family)),
            _ => self.get(&key(genre)),
        }
    }
}

fn joined(key: &str, name: &str) -> String {
    if key.is_empty() { name.to_owned() } else { format!("{key}.{name}") }
}

fn is_placeholder(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_alphabetic() || c == '_' || c == '-')
}

fn placeholders(text: &str) -> impl Iterator<Item = &str> {
    let names = text.split('{').skip(1).filter_map(|piece| Some(piece.split_once('}')?.0));
    names.filter(|name| is_placeholder(name))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Source;
    use crate::input::parse_yaml;

    fn read(yaml: &str) -> Result<Strings> {
        Strings::read(&parse_yaml(&Source::new("strings.yaml", yaml))?, &mut Vec::new())
    }

    #[test]
    fn a_file_replaces_only_what_it_names() {
        let strings = read("Levels: {EASY: Leicht}\ncommon.row: Zeile {number}").unwrap();
        assert_eq!(strings.get("levels.easy"), "Leicht");
        assert_eq!(strings.get("levels.hard"), "Hard");
        assert_eq!(say!(strings, "common.row", number = "{number}"), "Zeile {number}");
    }

    #[test]
    fn only_empty_quotes_erase_a_text() {
        let strings = read("levels: {easy: , medium: ~, hard: ''}\ncommon:").unwrap();
        let levels = ["easy", "medium", "hard"].map(|level| strings.get(&joined("levels", level)));
        assert_eq!(levels, ["Easy", "Medium", ""]);
    }

    #[test]
    fn a_key_has_one_text_however_it_is_spelt() {
        let error = read("levels: {easy: a}\nLevels.Easy: b").unwrap_err().to_string();
        assert!(error.contains("`levels.easy` is repeated") && error.contains("strings.yaml:1"));
    }

    #[test]
    fn unknown_keys_and_placeholders_are_refused() {
        assert!(read("levels: {eazy: x}").unwrap_err().to_string().contains("`easy`"));
        assert!(read("common: {row: '{nr}'}").unwrap_err().to_string().contains("{nr}"));
    }
}
