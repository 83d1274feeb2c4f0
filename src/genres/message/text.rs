//! A message as it was typed, and the letters of it that are hidden.

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use crate::base::{Code, Error, Place, Result, limits};
use crate::genres::themes::MODIFIERS;
use crate::input::names::quoted;
use crate::text::Language;

/// A section's message and its place in the spec. The lessons of a course share one.
pub(crate) type Carried = Option<Arc<(Message, Place)>>;

/// Whether one message runs through both.
pub(crate) fn is_shared(one: &Carried, other: &Carried) -> bool {
    matches!((one, other), (Some(one), Some(other)) if Arc::ptr_eq(one, other))
}

pub(crate) struct Message {
    /// As typed, on one line.
    pub text: String,
    /// Its letters, as capitals, and its figures. Spaces and punctuation are not hidden.
    pub letters: Vec<char>,
    /// For each of them, whether a word starts there.
    pub(super) starts_word: Vec<bool>,
}

impl Message {
    pub fn new(typed: &str, language: Language) -> Result<Self> {
        let most = limits::MESSAGE_CHARACTERS;
        let text: String = Vec::from_iter(typed.split_whitespace()).join(" ").nfc().collect();
        if text.chars().nth(most).is_some() {
            let message = format!("this message is over the limit of {most} characters");
            return Err(Error::input(Code::OverLimit, message).help("share it among sections"));
        }
        let (mut letters, mut starts_word) = (Vec::new(), Vec::new());
        for word in text.split(' ') {
            for (position, letter) in word.chars().filter(|&c| Self::hides(c)).enumerate() {
                letters.push(language.capital(letter));
                starts_word.push(position == 0);
            }
        }
        if letters.is_empty() {
            let message = format!("{} has no letters or figures to hide", quoted(&text));
            return Err(Error::input(Code::BadValue, message).help("write the message in words"));
        }
        Ok(Self { text, letters, starts_word })
    }

    /// Whether this character of the text is one of the letters.
    pub fn hides(character: char) -> bool {
        character.is_alphanumeric() && !MODIFIERS.contains(&character)
    }
}
