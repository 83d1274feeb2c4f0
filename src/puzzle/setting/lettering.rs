//! Putting letters for a puzzle's numbers, and words for its letters.

use super::complete::Solutions;
use super::revised::Revised;
use crate::base::{Code, Error, Result};
use crate::genres::themes::{SpeltWord, Word};
use crate::genres::{Encrypted, Encryption};
use crate::puzzle::{Entry, Labels, Object, json_line};
use crate::solve::Level;
use crate::text::Strings;

/// A word that a puzzle can spell.
#[derive(Clone, Debug)]
pub struct Wording {
    word: SpeltWord,
    json: String,
}

impl Wording {
    /// The word, how it is spelt and where, on one line for a terminal.
    pub fn to_text(&self) -> String {
        let SpeltWord { word, spelling, cells, .. } = &self.word;
        let line = format!(
            "{:8}  {word}  {}",
            spelling.name(),
            Strings::built_in().cells(cells.iter().copied())
        );
        line.trim_end().to_owned()
    }

    /// The renamed puzzle with its `theme`, as one line of JSON.
    pub fn to_json(&self) -> String {
        self.json.clone()
    }
}

impl Entry {
    /// The first of `words` that suits the puzzle best becomes its theme; there may be none.
    pub(crate) fn encrypt_with(&self, words: &[Word], level: Option<Level>) -> Result<Revised> {
        let encrypted = || {
            if !self.clues.can_be_encrypted() {
                return Err(self.unsuited("has no numbers to encrypt", "encrypt"));
            }
            let Solutions::One(solution) = self.solutions()? else {
                return Err(Error::unmet(
                    Code::NotUnique,
                    "this puzzle has more than one solution",
                )
                .help("state its `solution`, or finish it with `puzzlebook complete`"));
            };
            let Encrypted { clues, added, word } =
                self.clues.encrypted(&Encryption { solution: &solution, words, level })?;
            Revised::new(clues, self.labels_with(word), added)
        };
        encrypted().map_err(|error| error.at(&self.place))
    }

    /// Those of `words` that it can spell: straight, then in reading order, then as its title.
    pub(crate) fn wordings_among(&self, words: &[Word]) -> Result<Vec<Wording>> {
        if !self.clues.genre().takes_words {
            return Err(self.unsuited("has no letters to rename", "words").at(&self.place));
        }
        // Names decide nothing, so one proof and one grade serve for every word.
        let graded = self.graded();
        let stated =
            self.stated.clone().and_then(Result::ok).filter(|it| self.clues.is_solved_by(it));
        let solution = graded.as_ref().map(|puzzle| &puzzle.solution).or(stated.as_ref());
        let wording = |word: &Word| {
            let (clues, word) = self.clues.respelt(word)?;
            let (labels, solution) =
                (self.labels_with(Some(word.clone())), solution.map(|it| clues.restated(it)));
            let mut object = Object::unsolved(&*clues, clues.fingerprint(), &labels);
            (object.solution, object.grade) =
                (solution.as_ref(), graded.as_ref().map(|it| &it.grade));
            Some(Wording { word, json: json_line(&object) })
        };
        let mut found: Vec<Wording> = words.iter().filter_map(wording).collect();
        found.sort_by_key(|wording| wording.word.spelling as usize);
        Ok(found)
    }

    /// A puzzle's word is its title.
    fn labels_with(&self, word: Option<SpeltWord>) -> Labels {
        let mut labels = self.labels.clone();
        labels.title = word.as_ref().map(|word| word.word.clone()).or(labels.title);
        labels.theme.word = word;
        labels
    }

    fn unsuited(&self, lack: &str, command: &str) -> Error {
        Error::input(Code::WrongGenre, format!("this {} {lack}", self.clues.genre().title()))
            .help(format!("`puzzlebook {command} --help` says which puzzles it takes"))
    }
}
