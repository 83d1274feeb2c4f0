//! Users' text as a terminal may safely show it.

use std::fmt::Write;

/// `text` with the characters that steer a terminal, or turn text round, written as `\u001b` and
/// the like. Inside a JSON string that stands for the same text. Line ends and tabs stay.
pub(crate) fn harmless(text: &str) -> String {
    // Without an early exit, this is checked many bytes at a time.
    if text.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~' | b'\n')) {
        return text.to_owned();
    }
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        let turns_text = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if turns_text || character.is_control() && !matches!(character, '\n' | '\t') {
            // Writing to a String cannot fail.
            let _ = write!(shown, "\\u{:04x}", u32::from(character));
        } else {
            shown.push(character);
        }
    }
    shown
}
