//! What a book's language changes besides its texts.

use crate::input::names;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Language {
    /// Whether i and ı are two letters, whose capitals are İ and I.
    has_dotless_i: bool,
}

impl Language {
    /// From a tag, such as `tr` or `tr-TR`.
    pub fn of(tag: &str) -> Self {
        let code = tag.split(['-', '_']).next().unwrap_or_default();
        let turkic = ["tr", "tur", "turkish", "türkçe", "az", "aze"];
        Self { has_dotless_i: turkic.iter().any(|name| names::same(code, name)) }
    }

    /// The one capital of `letter`.
    pub fn capital(self, letter: char) -> char {
        let mut capitals = letter.to_uppercase();
        match letter {
            'i' if self.has_dotless_i => 'İ',
            // ß would become SS, but it is one letter.
            _ if capitals.len() > 1 => letter,
            _ => capitals.next().unwrap_or(letter),
        }
    }

    /// `text` with a capital, unless it starts with a cell's name.
    pub fn capitalised(self, text: &str) -> String {
        let mut rest = text.chars();
        match rest.next() {
            Some(first) if !rest.as_str().starts_with(|c: char| c.is_ascii_digit()) => {
                [self.capital(first)].into_iter().chain(rest).collect()
            }
            _ => text.to_owned(),
        }
    }
}
