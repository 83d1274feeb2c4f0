//! What a book's language changes besides its texts.

use super::{Locale, Quotes};
use crate::input::names;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Language {
    /// Whether i and ı are two letters, whose capitals are İ and I.
    has_dotless_i: bool,
    /// Whether a capital is no sign of a name.
    pub capitalises_nouns: bool,
    /// Whether words are so long that even rules and captions need hyphens.
    has_compounds: bool,
    patterns: Option<hypher::Lang>,
    pub quotes: Quotes,
    /// Whose built-in word lists a book takes. Only the spec's `language` decides that.
    pub word_lists: Locale,
}

/// The language alone, of a tag or a name: `de` for `de-AT` and for `Deutsch`.
pub(super) fn code_of(tag: &str) -> String {
    let code = tag.split(['-', '_']).next().unwrap_or_default();
    Locale::new(tag).map_or(code, |locale| locale.tag()).trim().to_lowercase()
}

impl From<Locale> for Language {
    fn from(locale: Locale) -> Self {
        Self { word_lists: locale, ..Self::of(locale.tag()) }
    }
}

impl Language {
    /// From a tag, such as `tr` or `tr-TR`.
    pub fn of(tag: &str) -> Self {
        let code = &code_of(tag);
        let turkic = ["tr", "tur", "turkish", "türkçe", "az", "aze"];
        let letters = code.as_bytes().try_into().ok();
        let patterns = letters.and_then(hypher::Lang::from_iso);
        Self {
            has_dotless_i: turkic.iter().any(|name| names::same(code, name)),
            capitalises_nouns: code == "de",
            has_compounds: code == "de",
            patterns,
            quotes: Quotes::of(code),
            word_lists: Locale::default(),
        }
    }

    /// The bytes of `word` before which a hyphen may end a line; none if the language's rules are
    /// not known.
    pub fn hyphens(self, word: &str) -> Vec<usize> {
        /// The library's limit, in bytes.
        const LONGEST: usize = 40;
        let Some(patterns) = self.patterns.filter(|_| word.len() <= LONGEST) else {
            return Vec::new();
        };
        let syllables = hypher::hyphenate_bounded(word, patterns, 3, 3);
        syllables
            .skip(1)
            .map(|syllable| syllable.as_ptr() as usize - word.as_ptr() as usize)
            .collect()
    }

    /// The language by which to hyphenate short texts: none, unless its words are long.
    pub fn in_short_texts(self) -> Self {
        if self.has_compounds { self } else { Self::default() }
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
