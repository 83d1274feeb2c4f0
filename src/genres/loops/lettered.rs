//! A loop puzzle's letters: what a setter can do with them, and where a message's stand.

use super::draw::loop_cells;
use super::encrypt::encrypt;
use super::{Kind, LoopPuzzle};
use crate::base::Result;
use crate::genres::themes::{SpeltWord, Word};
use crate::genres::{Clues, Encrypted, Encryption, LetterCells, Lettered};
use crate::solve::Solution;
use crate::text::{Language, Strings, say};

impl Lettered for LoopPuzzle {
    fn can_be_encrypted(&self) -> bool {
        self.kind == Kind::Plain
    }

    fn encrypted(&self, request: &Encryption<'_>) -> Result<Encrypted> {
        encrypt(self, loop_cells(Some(request.solution)), request)
    }

    /// A puzzle does not say which language its word is in, and Turkish has capitals of its own.
    fn spellings(&self, stated: &SpeltWord) -> Vec<SpeltWord> {
        let words = [Language::default(), Language::of("tr")].into_iter().flat_map(|language| {
            let word = Word::in_language(&stated.word, language);
            word.into_iter().chain([Word::with_endings(&stated.word, language)])
        });
        let words = words.map(|word| Word { part: stated.part.clone(), ..word });
        let mut ways = words.map(|word| self.spellings_of(&word, &stated.cells));
        ways.find(|ways| !ways.is_empty()).unwrap_or_default()
    }

    fn respelt(&self, word: &Word) -> Option<(Box<dyn Clues>, SpeltWord)> {
        self.renamed_for(word).map(|(puzzle, word)| (Box::new(puzzle) as _, word))
    }

    fn restated(&self, solution: &Solution) -> Solution {
        self.solution_along(loop_cells(Some(solution)).to_vec())
    }

    fn letter_cells(&self, solution: &Solution) -> Option<LetterCells> {
        let read = loop_cells(Some(solution)).to_vec();
        let is_bare = |cell: &_| self.clue(*cell).is_none() && !read.contains(cell);
        let unread = self.size.cells().filter(is_bare).collect();
        Some(LetterCells { read, unread, is_loop: true })
    }

    fn message_rule(&self, strings: &Strings) -> String {
        say!(strings, "message.on_loop")
    }
}
