//! A word or phrase for a puzzle to spell.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use super::{Part, Spelling, SpeltWord};
use crate::base::{Cell, Code, Diagnostic, Error, Result};
use crate::input::names::quoted;
use crate::text::Language;

/// The built-in lists: each name, and its words, one on a line.
pub(crate) static WORD_LISTS: &[(&str, &str)] = embedded!("words":
    "animals", "birthday", "christmas", "easter", "food", "garden", "halloween", "music", "ocean",
    "school", "seasons", "space", "travel", "wedding", "winter"
);

/// Unicode counts these as letters, but they are typed as apostrophes and accents.
pub(crate) const MODIFIERS: RangeInclusive<char> = '\u{2b0}'..='\u{2ff}';

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Word {
    /// As typed, for the title.
    pub text: String,
    /// What goes in the grid: capitals, without spaces and punctuation.
    pub letters: Vec<char>,
    /// Where it stands in a phrase that takes several grids.
    pub part: Option<Part>,
}

impl Word {
    pub fn new(typed: &str) -> Result<Self> {
        Self::in_language(typed, Language::default())
    }

    pub fn in_language(typed: &str, language: Language) -> Result<Self> {
        let text: String = typed.trim().nfc().collect();
        let letters: Vec<char> = placed_letters(&text, language).iter().map(|it| it.1).collect();
        if letters.is_empty() {
            let message = format!("{} has no letters", quoted(typed));
            return Err(Error::input(Code::BadWord, message)
                .help("only letters go in the grid, so write numbers as words"));
        }
        Ok(Self { text, letters, part: None })
    }

    /// With the letters of its numbers too, as puzzles in older records spell it.
    pub fn with_endings(typed: &str, language: Language) -> Self {
        let letters = typed.nfc().flat_map(|mark| capitals(mark, language)).collect();
        Self { text: typed.trim().nfc().collect(), letters, part: None }
    }

    /// A warning, if the grid must make do with the letters of a number.
    pub fn doubt(&self) -> Option<Diagnostic> {
        without_numbers(&self.text).is_none().then(|| {
            let (name, letters) = (quoted(&self.text), String::from_iter(&self.letters));
            Diagnostic::warning(Code::BadWord, format!("the grid of {name} spells only {letters}"))
                .with_help("only letters go in the grid, so write numbers as words")
        })
    }

    pub fn spelt(&self, spelling: Spelling, cells: Vec<Cell>) -> SpeltWord {
        SpeltWord { word: self.text.clone(), spelling, cells, part: self.part.clone() }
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

fn is_letter(mark: char) -> bool {
    mark.is_alphabetic() && !MODIFIERS.contains(&mark)
}

/// The compatibility form takes apart the ligatures that word processors paste. Signs go first, or
/// it would spell ™ out.
fn capitals(mark: char, language: Language) -> impl Iterator<Item = char> {
    let letters = Some(mark).into_iter().filter(|&it| is_letter(it)).nfkc();
    let capital = move |letter| if letter == 'ẞ' { 'ß' } else { language.capital(letter) };
    letters.filter(|&it| is_letter(it)).map(capital)
}

/// The letters that go in a grid, each with the byte of `text` at which it stands.
pub(super) fn placed_letters(text: &str, language: Language) -> Vec<(usize, char)> {
    let placed = |(at, mark): (usize, char)| capitals(mark, language).map(move |it| (at, it));
    let marks = without_numbers(text).unwrap_or_else(|| text.char_indices().collect());
    marks.into_iter().flat_map(placed).collect()
}

/// `text` without the letters of its numbers; `None` if it has too few others, as R2D2 has.
fn without_numbers(text: &str) -> Option<Vec<(usize, char)>> {
    let marks: Vec<(usize, char)> = text.char_indices().collect();
    let is_one_run = |&(_, a): &(usize, char), &(_, b): &(usize, char)| {
        is_letter(a) && is_letter(b) && !(a.is_lowercase() && b.is_uppercase())
    };
    let runs = marks.chunk_by(is_one_run).filter(|run| !belongs_to_a_number(text, run));
    let kept = Vec::from_iter(runs.flatten().copied());
    let letters = |marks: &[(usize, char)]| marks.iter().filter(|it| is_letter(it.1)).count();
    (letters(&kept) >= letters(&marks).min(2)).then_some(kept)
}

/// Whether a run of letters is no word without the digits beside it, as in 80th, 1.º, 90’s and B12,
/// though not in Anna2 or 80Jahre.
fn belongs_to_a_number(text: &str, run: &[(usize, char)]) -> bool {
    const SHORTEST_WORD: usize = 3;
    let ((start, first), (end, last)) = (run[0], run[run.len() - 1]);
    let is_short = run.len() < SHORTEST_WORD;
    let links: &[char] = if matches!(first, 'º' | 'ª') { &['.'] } else { &['\'', '’'] };
    let follows = text[..start].trim_end_matches(links).ends_with(char::is_numeric);
    let precedes = text[end + last.len_utf8()..].starts_with(char::is_numeric);
    follows && (is_short || !first.is_uppercase() || !last.is_lowercase()) || precedes && is_short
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
        assert_eq!(letters(" Happy 40th, O’Neil™! "), "HAPPYONEIL");
        assert_eq!(letters("Hawaiʻi"), "HAWAII");
        assert_eq!(letters("ﬁsh"), "FISH");
        assert_eq!(Word::new(" Zoë! ").unwrap().text, "Zoë!");
    }

    #[test]
    fn a_number_takes_its_ending_with_it() {
        for typed in ["Happy 80th Birthday", "HAPPY 21ST BIRTHDAY", "Happy80thBirthday"] {
            assert_eq!(letters(typed), "HAPPYBIRTHDAY");
        }
        for typed in ["1er mai", "2ème mai", "Mai 80.º", "90’s Mai", "Mai 4B", "B12 Mai2", "1Mai"]
        {
            assert_eq!(letters(typed), "MAI", "{typed}");
        }
        assert_eq!(letters("R2D2"), "RD");
        assert!(Word::new("80th").unwrap().doubt().is_some());
        assert!(Word::new("Jo’s 80th").unwrap().doubt().is_none());
        assert_eq!(letters("Zum 80. Fest"), "ZUMFEST");
        assert_eq!(letters("10-year-old"), "YEAROLD");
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
