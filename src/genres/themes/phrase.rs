//! A phrase with more different letters than a grid has values, cut into parts that each fit one.

use super::rude::{is_rude, plain};
use super::word::placed_letters;
use super::{Part, Word};
use crate::base::{Code, Error, Result, limits};
use crate::input::names::quoted;
use crate::text::Language;

/// One letter leaves only guessing, and clues have nine values.
const FEWEST_LETTERS: usize = 2;
const MOST_LETTERS: usize = 9;
/// No longer phrase is worth the search for its cuts.
const LONGEST: usize = 400;

/// What stands between two letters, from the best place for a cut to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    Space,
    Hyphen,
    Syllable,
    /// Names and greetings are often not in the book's language.
    ForeignSyllable,
    /// A vowel, with another after it or after one consonant.
    OpenSyllable,
    Nothing,
    /// A cut here would leave a rude word standing.
    Rude,
}

/// Of two ways to cut, the lesser is the better.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Cutting {
    parts: usize,
    roughness: usize,
    /// The sum of the squares of the parts' lengths.
    unevenness: usize,
    /// The letter with which each part starts.
    starts: Vec<usize>,
}

impl Word {
    /// Itself if it fits one grid, and else its fewest parts that do. Only a word that fits no grid
    /// is broken, unless its neighbours leave no other way.
    pub fn parts(self, language: Language) -> Result<Vec<Self>> {
        if self.alphabet().len() <= MOST_LETTERS {
            return Ok(vec![self]);
        }
        let too_long = || {
            let (name, most) = (quoted(&self.text), limits::GRIDS_FOR_A_PHRASE);
            let message = format!("{name} is over the limit of {most} grids or {LONGEST} letters");
            Error::input(Code::OverLimit, message).help("make several phrases of it")
        };
        if self.letters.len() > LONGEST {
            return Err(too_long());
        }
        let places: Vec<usize> =
            placed_letters(&self.text, language).iter().map(|it| it.0).collect();
        let gaps = self.gaps(&places, language);
        let cutting = self.cut(&self.sparing_words(&gaps)).or_else(|| self.cut(&gaps));
        let Cutting { parts, starts, .. } =
            cutting.filter(|it| it.parts <= limits::GRIDS_FOR_A_PHRASE).ok_or_else(too_long)?;
        // Numbers and closing marks stay with the word before, and opening marks with the next.
        let byte = |letter: usize| match (letter.checked_sub(1), places.get(letter)) {
            (None, _) => 0,
            (_, None) => self.text.len(),
            (Some(before), Some(&at)) => {
                let between = &self.text[places[before]..at];
                between.rfind(char::is_whitespace).map_or(at, |space| places[before] + space)
            }
        };
        let part = |number: usize| {
            let (start, end) = (starts[number - 1], *starts.get(number).unwrap_or(&places.len()));
            Self {
                text: self.text[byte(start)..byte(end)].trim().to_owned(),
                letters: self.letters[start..end].to_vec(),
                part: Some(Part { phrase: self.text.clone(), number, of: parts }),
            }
        };
        Ok((1..=parts).map(part).collect())
    }

    /// The gap before each letter; `None` within a ligature.
    fn gaps(&self, places: &[usize], language: Language) -> Vec<Option<Gap>> {
        let (mut within, mut start) = (vec![Gap::Nothing; self.text.len()], 0);
        for piece in self.text.split_inclusive(|mark: char| !mark.is_alphabetic()) {
            let word = piece.trim_end_matches(|mark: char| !mark.is_alphabetic());
            let foreign =
                ["en", "de", "fr", "es"].map(|it| (Language::of(it), Gap::ForeignSyllable));
            for (language, gap) in foreign.into_iter().chain([(language, Gap::Syllable)]) {
                language.hyphens(word).into_iter().for_each(|at| within[start + at] = gap);
            }
            for (at, _) in word.char_indices() {
                within[start + at] = as_spoken(within[start + at], word.split_at(at));
            }
            start += piece.len();
        }
        let gap = |pair: &[usize]| match &self.text[pair[0]..pair[1]] {
            "" => None,
            between if between.contains(char::is_whitespace) => Some(Gap::Space),
            between if between.contains(['-', '‐', '‑', '–', '—', '/', '_']) => {
                Some(Gap::Hyphen)
            }
            _ => Some(within[pair[1]]),
        };
        [Some(Gap::Space)].into_iter().chain(places.windows(2).map(gap)).collect()
    }

    /// `gaps`, without those inside a word, or a half of a hyphenated one, that fits a grid.
    fn sparing_words(&self, gaps: &[Option<Gap>]) -> Vec<Option<Gap>> {
        let mut left = gaps.to_vec();
        for end in [Gap::Space, Gap::Hyphen] {
            let mut start = 0;
            for word in gaps.chunk_by(|_, next| next.is_none_or(|gap| gap > end)) {
                if different(&self.letters[start..][..word.len()]) <= MOST_LETTERS {
                    left[start + 1..start + word.len()].fill(None);
                }
                start += word.len();
            }
        }
        left
    }

    /// The best way to cut at some of `gaps`.
    fn cut(&self, gaps: &[Option<Gap>]) -> Option<Cutting> {
        let mut best = vec![Some(Cutting::default())];
        for end in 1..=self.letters.len() {
            let count = |start: usize| different(&self.letters[start..end]);
            let starts = (0..end).rev().take_while(|&start| count(start) <= MOST_LETTERS);
            let ways = starts.filter(|&start| count(start) >= FEWEST_LETTERS).filter_map(|start| {
                let (gap, before) = (gaps[start]?, best[start].as_ref()?);
                Some(Cutting {
                    parts: before.parts + 1,
                    roughness: before.roughness + gap as usize,
                    unevenness: before.unevenness + (end - start).pow(2),
                    starts: [&before.starts[..], &[start]].concat(),
                })
            });
            best.push(ways.min());
        }
        best.pop()?
    }
}

/// Corrects the patterns, which may be another language's, by the sounds on each side of a cut.
fn as_spoken(gap: Gap, (before, after): (&str, &str)) -> Gap {
    let is_vowel = |letter: char| "AEIOUY".contains(plain(letter));
    if is_rude(before) || is_rude(after) {
        Gap::Rude
    } else if !(before.contains(is_vowel) && after.contains(is_vowel))
        || before.ends_with(['b', 'p']) && after.starts_with(['l', 'r'])
    {
        Gap::Nothing
    } else if before.ends_with(is_vowel) && after.chars().take(2).any(is_vowel) {
        gap.min(Gap::OpenSyllable)
    } else {
        gap
    }
}

/// How many different letters there are, counting no further than one too many.
fn different(letters: &[char]) -> usize {
    let mut seen = Vec::new();
    for letter in letters {
        if seen.len() <= MOST_LETTERS && !seen.contains(letter) {
            seen.push(*letter);
        }
    }
    seen.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cut(typed: &str) -> String {
        let whole = Word::new(typed).unwrap();
        let parts = whole.clone().parts(Language::of("en")).unwrap();
        assert_eq!(Vec::from_iter(parts.iter().flat_map(|it| it.letters.clone())), whole.letters);
        assert!(parts.iter().all(|part| (2..=9).contains(&part.alphabet().len())));
        Vec::from_iter(parts.into_iter().map(|part| part.text)).join("|")
    }

    #[test]
    fn a_phrase_is_cut_at_spaces_into_the_fewest_and_evenest_parts() {
        assert_eq!(cut("Happy 80th Birthday"), "Happy 80th Birthday");
        assert_eq!(cut("Merry Christmas"), "Merry|Christmas");
        assert_eq!(cut("Will you marry me?"), "Will you|marry me?");
        assert_eq!(cut("Lucía: ¡feliz 3er año!"), "Lucía:|¡feliz 3er año!");
        assert_eq!(cut("Anne-Marie Dubois"), "Anne-Marie|Dubois");
    }

    #[test]
    fn a_word_is_broken_only_if_it_must_be() {
        assert_eq!(cut("Congratulations"), "Congrat|ulations");
        // The evener cut, a syllable earlier, would leave a rude word.
        assert_eq!(cut("Feliz cumpleaños"), "Feliz cumple|años");
        assert_eq!(cut("Glückwunsch zum 60."), "Glück|wunsch zum 60.");
        assert_eq!(cut("Jean-Christophe"), "Jean-|Christophe");
        assert_eq!(cut("Maximilian Schwarzkopf").split('|').count(), 2);
        // Two grids would do, but only by breaking the middle word.
        assert_eq!(cut("abcdef ghijkl mnopqr"), "abcdef|ghijkl|mnopqr");
        // The lone letter can neither stand alone nor join a whole word.
        assert_eq!(cut("abcdefghi z jklmnopqr").split('|').count(), 3);
    }

    #[test]
    fn a_part_knows_if_it_ends_within_a_word() {
        let parts = Word::new("Congratulations Jim").unwrap().parts(Language::of("en")).unwrap();
        let breaks = |word: &Word| word.part.as_ref().unwrap().breaks_a_word(&word.text);
        assert!(breaks(&parts[0]) && !parts[1..].iter().any(breaks));
    }

    #[test]
    fn a_whole_text_is_refused() {
        let text = Word::new(&"the quick brown fox jumps ".repeat(9)).unwrap();
        assert!(text.parts(Language::default()).unwrap_err().to_string().contains("12 grids"));
    }
}
