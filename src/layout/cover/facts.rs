//! The lines that a cover makes from its book. They keep quiet on whatever the author speaks of.

use super::artist::Artist;
use crate::input::names;
use crate::layout::manuscript::rulebook::RuleSet;
use crate::solve::Level;
use crate::text::say;

/// A smaller number is a volume's or a size, and one of these a year's, unless it is the count.
const FEWEST_COUNTED: usize = 10;
const YEARS: std::ops::RangeInclusive<usize> = 2001..=2099;

impl Artist<'_> {
    fn own_on_front(&self) -> impl Iterator<Item = &String> {
        let matter = self.book.matter();
        matter
            .title
            .iter()
            .chain(&matter.subtitle)
            .chain(&self.cover.badges)
            .chain(self.cover.lines.iter().flatten())
    }

    /// The author's words on the front and the back, without their punctuation.
    fn own_words(&self) -> impl Iterator<Item = &str> {
        let texts = self.own_on_front().chain(&self.cover.blurb);
        let words =
            texts.flat_map(|text| text.split(|c: char| c.is_whitespace() || "-–/".contains(c)));
        words.map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()))
    }

    fn uses_any(&self, words: &str) -> bool {
        self.own_words().any(|own| words.split_whitespace().any(|word| names::same(own, word)))
    }

    fn states_count(&self) -> bool {
        let counts = |number: usize| {
            number == self.book.entries.len()
                || number >= FEWEST_COUNTED && !YEARS.contains(&number)
        };
        self.own_words().filter_map(|word| word.replace([',', '.'], "").parse().ok()).any(counts)
            || self.uses_any(&say!(self.look.strings, "book.cover.words_for_numbers"))
    }

    fn states_levels(&self) -> bool {
        let names = Level::ALL.map(|level| self.look.level_name(Some(level))).join(" ");
        self.uses_any(&names)
            || self.uses_any(&say!(self.look.strings, "book.cover.words_for_levels"))
    }

    /// The author's `lines`; or "Volume 2" and, if it `has_room`, "120 puzzles · Easy to Hard".
    pub(super) fn lines_on_front(&self, has_room: bool) -> Vec<String> {
        if let Some(lines) = &self.cover.lines {
            return lines.clone();
        }
        let (strings, count) = (&self.look.strings, self.book.entries.len());
        let puzzles = say!(
            strings,
            if count == 1 { "book.cover.one_puzzle" } else { "book.cover.puzzles" },
            count
        );
        let levels =
            self.look.level_range(self.book.levels(0..count)).filter(|_| !self.states_levels());
        let facts =
            strings.joined((!self.states_count()).then_some(puzzles).into_iter().chain(levels));
        let facts = (has_room && !facts.is_empty()).then_some(facts);
        self.book.volume_line(self.own_on_front()).into_iter().chain(facts).collect()
    }

    /// How many puzzles there are of each genre, in a book of several.
    pub(super) fn lines_on_back(&self) -> Vec<String> {
        let sets = &self.book.rulebook.sets;
        if self.cover.lines.is_some() || sets.len() == 1 || self.states_count() {
            return Vec::new();
        }
        let line = |set: &RuleSet| {
            say!(self.look.strings, "book.cover.genre", count = set.puzzles, name = set.rules.name)
        };
        sets.iter().map(line).collect()
    }
}
