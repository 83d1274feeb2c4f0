//! The words that a setter offers for a puzzle of their own.

use crate::base::{Diagnostic, Result, Source, WarningCap};
use crate::genres::themes::Word;
use crate::input::{Files, Node, Resolver};
use crate::puzzle::{Entry, Revised, Wording};
use crate::solve::Level;
use crate::spec::read_words;
use crate::text::Language;

const COMMON_WORDS: &str = include_str!("../../templates/english/words.txt");

/// Words, in the order in which they are preferred. The default is none.
#[derive(Clone, Debug, Default)]
pub struct WordList {
    words: Vec<Word>,
    warnings: Vec<Diagnostic>,
}

impl WordList {
    /// Common English words, the commonest first.
    pub fn common() -> Self {
        let words =
            COMMON_WORDS.split_whitespace().flat_map(|word| Word::new(&word.to_uppercase()));
        Self { words: words.collect(), warnings: Vec::new() }
    }

    /// One word or phrase.
    pub fn of(word: &str) -> Result<Self> {
        Ok(Self { words: vec![Word::new(word)?], warnings: Vec::new() })
    }

    /// A file among `files`, or a built-in list, as a section's `words_from` reads it.
    pub fn read(list: &str, files: &dyn Files) -> Result<Self> {
        let line = Source::new("command line", &format!("--words-from {list}"));
        let node = |text: &str| Node::scalar(text, line.place_of(line.text().trim_end()));
        let keys = Node::map(vec![(node("words_from"), node(list))], line.place(0..0))?;
        let mut resolver = Resolver::new(files);
        let words = read_words(&keys.fields()?, &mut resolver, Language::default())?;
        let mut seen = std::collections::HashSet::new();
        let words =
            words.into_iter().map(|word| word.0).filter(|word| seen.insert(word.letters.clone()));
        Ok(Self { words: words.collect(), warnings: WarningCap::apply(resolver.warnings) })
    }

    /// What reading it gave reason to say.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// Moves `word` to the end, so that the next puzzle takes another if it can.
    pub fn put_last(&mut self, word: &str) {
        self.words.sort_by_key(|known| known.text == word);
    }
}

impl Entry {
    /// Puts letters for the numbers of a loop puzzle, and adds the clues that they need, at `level`
    /// if there is one. The letters spell one of `words`, unless that list is empty.
    pub fn encrypt(&self, words: &WordList, level: Option<Level>) -> Result<Revised> {
        self.encrypt_with(&words.words, level)
    }

    /// The words that the puzzle spells when its letters are renamed, best first.
    pub fn words(&self, words: &WordList) -> Result<Vec<Wording>> {
        self.wordings_among(&words.words)
    }
}
