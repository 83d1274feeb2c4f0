//! Everything that a reader sees, by dotted key, with `{name}` placeholders.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::OnceLock;

use serde::Deserialize;

use super::grammar::Grammar;
use super::language::code_of;
use super::placeholder::{Placeholder, own_words};
use super::plurals::Plurals;
use super::{Language, Locale, built_in_file, say};
use crate::base::Cell;

/// The values for a string's placeholders.
type Values<'a> = &'a [(&'a str, &'a dyn Display)];

pub(super) type Texts = BTreeMap<String, String>;

#[derive(Clone, Default)]
pub(crate) struct Strings {
    pub(super) texts: Texts,
    language: Language,
    plurals: Plurals,
    grammar: Grammar,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Tree {
    Text(String),
    Group(BTreeMap<String, Tree>),
}

impl Tree {
    fn add_to(self, texts: &mut Texts, key: String) {
        match self {
            Self::Text(text) => drop(texts.insert(key, text.trim_end_matches('\n').to_owned())),
            Self::Group(group) => {
                group.into_iter().for_each(|(name, tree)| tree.add_to(texts, joined(&key, &name)));
            }
        }
    }
}

impl Strings {
    /// The English texts.
    pub fn built_in() -> &'static Self {
        Self::of(Locale::English)
    }

    pub fn of(locale: Locale) -> &'static Self {
        static BUILT_IN: [OnceLock<Strings>; Locale::ALL.len()] = [const { OnceLock::new() }; _];
        BUILT_IN[locale as usize].get_or_init(|| {
            let is_english = locale == Locale::English;
            let mut texts = if is_english { Texts::new() } else { Self::built_in().texts.clone() };
            let tree: Tree = serde_yaml::from_str(built_in_file(locale))
                .expect("the built-in strings are valid");
            tree.add_to(&mut texts, String::new());
            Self::new(texts, locale)
        })
    }

    /// `texts` are those of `locale`, or a user's on top of them.
    pub(super) fn new(texts: Texts, locale: Locale) -> Self {
        let mut strings = Self { texts, ..Self::default() };
        let tag = say!(strings, "book.language");
        strings.language = Language::of(&tag);
        strings.language.word_lists = locale;
        strings.plurals = Plurals::of(&code_of(&tag));
        strings.grammar = Grammar::of(&code_of(&say!(strings, "book.grammar")));
        strings
    }

    fn get(&self, key: &str) -> &str {
        let text = self.texts.get(key);
        debug_assert!(text.is_some(), "no string `{key}`");
        text.map_or("", String::as_str)
    }

    /// For [`say!`] alone. Braces inside the values stay as they are.
    pub fn fill_unchecked(&self, key: &str, values: Values<'_>) -> String {
        let mut pieces = self.get(key).split('{');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let known = Placeholder::split(piece).and_then(|(placeholder, rest)| {
                let value = values.iter().find(|value| placeholder.is(value.0));
                debug_assert!(value.is_some(), "`{key}` needs {}", placeholder.name);
                Some((placeholder, value?.1.to_string(), rest))
            });
            let Some((placeholder, value, rest)) = known else {
                filled.extend(["{", piece]);
                continue;
            };
            match placeholder.form(|| self.plurals.form(self.count_of(&value))) {
                Some(form) => filled += form,
                None if placeholder.wants_capital() => filled += &self.language.capitalised(&value),
                None => self.grammar.join(&mut filled, &value),
            }
            filled += rest;
        }
        filled
    }

    /// The number that words agree with: that of "3" or "1 to 3", or of the things in a list.
    fn count_of(&self, value: &str) -> u64 {
        const SEVERAL: u64 = 2;
        let and = own_words(self.get("common.and"));
        if value.contains(&and) || self.grammar == Grammar::Spanish && value.contains(" e ") {
            return SEVERAL;
        }
        let is_number = value.starts_with(|first: char| first.is_ascii_digit());
        let last = value.rsplit([' ', '–']).next().filter(|_| is_number);
        last.and_then(|last| last.parse().ok()).unwrap_or(1)
    }

    /// The language that the texts say they are in.
    pub fn language(&self) -> Language {
        self.language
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

    /// A built-in picture's name for readers, or else that of the user's file as a title.
    pub fn picture_name(&self, name: &str) -> String {
        let own = || self.language.capitalised(&name.replace(['-', '_'], " "));
        self.texts.get(&joined("pictures", name)).map_or_else(own, String::clone)
    }

    /// A technique's name for readers. `part` is `name`, or `idea` for a sentence on how it works.
    /// A variant, such as `jigsaw-sudoku`, takes those that it does not word from its last word.
    pub fn technique(&self, genre: &str, technique: &str, part: &str) -> &str {
        let key = |genre: &str| format!("{genre}.techniques.{technique}.{part}");
        match genre.rsplit_once('-') {
            Some((_, family)) if !self.texts.contains_key(&key(genre)) => self.get(&key(family)),
            _ => self.get(&key(genre)),
        }
    }
}

pub(super) fn joined(key: &str, name: &str) -> String {
    if key.is_empty() { name.to_owned() } else { format!("{key}.{name}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn filled(locale: Locale, text: &str, value: &str) -> String {
        let mut strings = Strings::of(locale).clone();
        strings.texts.insert("test".to_owned(), text.to_owned());
        strings.fill_unchecked("test", &[("it", &value)])
    }

    #[test]
    fn a_word_agrees_with_a_number_a_range_or_a_list() {
        let form = |locale, value| filled(locale, "{it|one|other}", value);
        let values = ["0", "1", "2", "0 or 1", "1 to 3", "row 3", "r1c1 and r1c2"];
        let forms = ["other", "one", "other", "one", "other", "one", "other"];
        assert_eq!(values.map(|value| form(Locale::English, value)), forms);
        assert_eq!(form(Locale::French, "0"), "one");
        assert_eq!(form(Locale::Spanish, "A e I"), "other");
    }

    #[test]
    fn a_value_can_take_a_capital_and_other_braces_stay() {
        assert_eq!(filled(Locale::English, "{It}, {it} {1} {", "it is"), "It is, it is {1} {");
    }

    #[test]
    fn lists_and_cells_are_written_as_the_language_writes_them() {
        assert_eq!(Strings::of(Locale::Spanish).one_of([6, 7, 8]), "6, 7 u 8");
        let cells = [Cell::new(2, 5), Cell::new(0, 0)];
        assert_eq!(Strings::of(Locale::German).cells(cells), "Z3S6 und Z1S1");
    }
}
