//! A letter that stands for itself takes another article than a digit does.

/// Whether the first word is one letter, as a clue or a digit may be.
pub(super) fn starts_with_a_letter(phrase: &str) -> bool {
    let mut word = phrase.chars().take_while(|c| c.is_alphanumeric());
    word.next().is_some_and(char::is_alphabetic) && word.next().is_none()
}
