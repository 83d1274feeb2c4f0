//! Which form of a word suits a number, by Unicode CLDR's rules.

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

/// Every category that whole numbers of a book's size take is met below this.
const SAMPLE: u64 = 120;

#[derive(Clone, Default)]
pub(super) struct Plurals {
    /// None for a language that CLDR lacks, which then has English's two forms.
    rules: Option<PluralRules>,
    /// The ranks of the categories that the language has, in order.
    ranks: Vec<u8>,
}

impl Plurals {
    pub fn of(code: &str) -> Self {
        let language = code.parse::<LanguageIdentifier>().ok();
        let rules = language.and_then(|it| PluralRules::create(it, PluralRuleType::CARDINAL).ok());
        let mut plurals = Self { rules, ranks: Vec::new() };
        plurals.ranks = (0..SAMPLE).map(|count| plurals.rank(count)).collect();
        plurals.ranks.sort_unstable();
        plurals.ranks.dedup();
        plurals
    }

    /// The position of the form for `count` among those of the language.
    pub fn form(&self, count: u64) -> usize {
        let rank = self.rank(count);
        self.ranks.partition_point(|&other| other < rank)
    }

    fn rank(&self, count: u64) -> u8 {
        match self.rules.as_ref().and_then(|rules| rules.select(count).ok()) {
            Some(PluralCategory::ZERO) => 0,
            Some(PluralCategory::ONE) => 1,
            None if count == 1 => 1,
            Some(PluralCategory::TWO) => 2,
            Some(PluralCategory::FEW) => 3,
            Some(PluralCategory::MANY) => 4,
            Some(PluralCategory::OTHER) | None => 5,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn languages_count_differently() {
        let forms = |code| [0, 1, 2, 5, 22].map(|count| Plurals::of(code).form(count));
        assert_eq!(forms("de"), [1, 0, 1, 1, 1]);
        assert_eq!(forms("fr"), [0, 0, 1, 1, 1]);
        assert_eq!(forms("pl"), [2, 0, 1, 2, 1]);
        assert_eq!(forms("not a language"), forms("en"));
    }
}
