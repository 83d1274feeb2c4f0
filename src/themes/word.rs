//! A word or phrase for a puzzle to spell.

use crate::error::{Error, Result};
use crate::input::names::quoted;

/// The built-in lists: each name, and its words, one on a line.
pub(crate) static WORD_LISTS: &[(&str, &str)] = &[];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Word {
    /// As typed, for the title.
    pub text: String,
    /// What goes in the grid: capitals, without spaces and punctuation.
    pub letters: Vec<char>,
}

impl Word {
    pub fn new(typed: &str) -> Result<Self> {
        let capital = |letter: char| {
            let mut capitals = letter.to_uppercase();
            // ß would become SS, but it is one letter.
            if capitals.len() == 1 { capitals.next().unwrap_or(letter) } else { letter }
        };
        let letters: Vec<char> = typed.chars().filter(|c| c.is_alphabetic()).map(capital).collect();
        if letters.is_empty() {
            return Err(Error::input(format!("{} has no letters", quoted(typed))));
        }
        Ok(Self { text: typed.trim().to_owned(), letters })
    }
}
