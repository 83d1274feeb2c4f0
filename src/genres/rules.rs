//! A genre's rules, for its readers.

use std::sync::Arc;

use super::Clues;
use super::themes::{Spelling, SpeltWord, Theme};
use crate::text::{Strings, say};

pub(crate) struct Rules {
    /// What tells these rules from those of other genres and variants.
    pub variant: &'static str,
    /// The name of the genre or of its variant: "Perfect Han’en".
    pub name: String,
    pub paragraphs: Vec<String>,
    /// The whole rules in a few lines, for a sheet with no rules page.
    pub brief: Vec<Rule>,
    pub credit: Option<String>,
    /// A small puzzle under the same rules, whose first steps make a good lesson.
    pub example: Arc<dyn Clues>,
}

impl Rules {
    /// With what is to be said of the words among `themes`.
    pub fn with_words(mut self, themes: &[&Theme], strings: &Strings) -> Self {
        let words = || themes.iter().filter_map(|theme| theme.word.as_ref());
        let is_shaded =
            |word: &SpeltWord| word.spelling != Spelling::Title && !word.cells.is_empty();
        let mut rules = Vec::new();
        if words().any(is_shaded) {
            rules.push(Rule::new("shaded", say!(strings, "book.rules.shaded_word")));
        }
        if !words().all(is_shaded) {
            rules.push(Rule::new("unshaded", say!(strings, "book.rules.unshaded_word")));
        }
        if words().any(|word| word.part.is_some()) {
            rules.push(Rule::new("phrase", say!(strings, "book.rules.phrase")));
        }
        self.paragraphs.extend((!rules.is_empty()).then(|| Rule::joined(&rules)));
        self.brief.extend(rules);
        self
    }
}

/// One rule, which is known by what it is about and never by its words.
#[derive(Clone)]
pub(crate) struct Rule {
    pub topic: Topic,
    /// The size of grid that its words are for, if they name one.
    pub side: Option<usize>,
    pub text: String,
}

/// A rule's name within its variant, and a number for whatever else changes its meaning.
pub(crate) type Topic = (&'static str, usize);

impl Rule {
    pub fn new(name: &'static str, text: String) -> Self {
        Self { topic: (name, 0), side: None, text }
    }

    /// For a genre whose rules are the same for all its puzzles.
    pub fn whole(text: String) -> Vec<Self> {
        vec![Self::new("whole", text)]
    }

    pub fn says_the_same(&self, other: &Self) -> bool {
        (self.topic, self.side) == (other.topic, other.side)
    }

    pub fn joined<'a>(rules: impl IntoIterator<Item = &'a Self>) -> String {
        rules.into_iter().map(|rule| rule.text.trim()).collect::<Vec<_>>().join(" ")
    }
}
