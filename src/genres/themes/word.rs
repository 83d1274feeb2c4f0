//! A word or phrase for a puzzle to spell.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use crate::base::{Code, Error, Result};
use crate::input::names::quoted;
use crate::text::Language;

/// The built-in lists: each name, and its words, one on a line.
pub(crate) static WORD_LISTS: &[(&str, &str)] = embedded!("words":
    "animals", "birthday", "food", "garden", "music", "ocean", "seasons", "space", "travel", "winter"
);

/// Unicode counts these as letters, but they are typed as apostrophes and accents.
pub(crate) const MODIFIERS: RangeInclusive<char> = '\u{2b0}'..='\u{2ff}';

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Word {
    /// As typed, for the title.
    pub text: String,
    /// What goes in the grid: capitals, without spaces and punctuation.
    pub letters: Vec<char>,
}

impl Word {
    pub fn new(typed: &str) -> Result<Self> {
        Self::in_language(typed, Language::default())
    }

    pub fn in_language(typed: &str, language: Language) -> Result<Self> {
        let letters = letters_of(typed, language);
        if letters.is_empty() {
            return Err(Error::input(Code::BadWord, format!("{} has no letters", quoted(typed)))
                .help("only letters go in the grid, so write numbers as words"));
        }
        Ok(Self { text: typed.trim().nfc().collect(), letters })
    }

    /// The different letters, in the order in which they first occur.
    pub fn alphabet(&self) -> Vec<char> {
        let mut seen = std::collections::BTreeSet::new();
        self.letters.iter().copied().filter(|&letter| seen.insert(letter)).collect()
    }

    /// Each letter's position in [`Self::alphabet`]: BANANA is 0, 1, 2, 1, 2, 1.
    pub fn pattern(&self) -> Vec<usize> {
        pattern_of(&self.letters)
    }
}

/// Each item's position among the different ones, in the order in which those first occur.
pub(crate) fn pattern_of<T: Ord>(items: &[T]) -> Vec<usize> {
    let mut places = std::collections::BTreeMap::new();
    let place = |item| {
        let next = places.len();
        *places.entry(item).or_insert(next)
    };
    items.iter().map(place).collect()
}

fn letters_of(typed: &str, language: Language) -> Vec<char> {
    let is_letter = |c: &char| c.is_alphabetic() && !MODIFIERS.contains(c);
    // The compatibility form takes apart the ligatures that word processors paste. Signs go
    // first, or it would spell ™ out.
    let without_signs = typed.nfc().filter(is_letter);
    let capital = |letter| if letter == 'ẞ' { 'ß' } else { language.capital(letter) };
    without_signs.nfkc().filter(is_letter).map(capital).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn letters(typed: &str) -> String {
        Word::new(typed).unwrap().letters.into_iter().collect()
    }

    #[test]
    fn case_spaces_and_punctuation_stay_out_of_the_grid() {
        assert_eq!(letters(" Happy 40th, O’Neil™! "), "HAPPYTHONEIL");
        assert_eq!(letters("Hawaiʻi"), "HAWAII");
        assert_eq!(letters("ﬁsh"), "FISH");
        assert_eq!(Word::new(" Zoë! ").unwrap().text, "Zoë!");
    }

    #[test]
    fn accents_make_different_letters_however_they_are_typed() {
        assert_eq!(letters("e\u{301}te\u{301}"), "ÉTÉ");
        assert_eq!(Word::new("élève").unwrap().alphabet(), ['É', 'L', 'È', 'V', 'E']);
    }

    #[test]
    fn each_letter_has_one_capital() {
        assert_eq!(letters("Straße"), "STRAßE");
        assert_eq!(letters("STRAẞE"), "STRAßE");
        assert_eq!(letters("σοφος"), "ΣΟΦΟΣ");
        assert_eq!(letters("ёлка"), "ЁЛКА");
        let turkish = Word::in_language("kişi ılık", Language::of("tr-TR")).unwrap();
        assert_eq!(String::from_iter(turkish.letters), "KİŞİILIK");
    }

    #[test]
    fn a_word_needs_letters() {
        assert!(Word::new("2027!").unwrap_err().to_string().contains("has no letters"));
    }

    #[test]
    fn each_list_has_thirty_different_words_that_fit_a_grid() {
        for (name, list) in WORD_LISTS {
            let words: BTreeSet<&str> = list.lines().collect();
            assert!(words.len() >= 30 && words.len() == list.lines().count(), "{name}");
            for typed in words {
                let word = Word::new(typed).unwrap();
                assert!(word.alphabet().len() >= 2 && word.letters.len() <= 8, "{typed}");
            }
        }
    }
}
