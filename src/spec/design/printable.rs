//! Refusing, as it is read, text that the fonts cannot print.

use unicode_bidi::{BidiClass, bidi_class};

use crate::base::{Code, Error, Result};
use crate::drawing::{Face, Fonts};
use crate::input::Node;
use crate::input::names::quoted;

const LONGEST_TITLE: usize = 1000;

/// Refuses text that would be printed with a blank box in any face.
pub(super) fn check_text(text: &str, fonts: &Fonts) -> Result<()> {
    for line in text.split(['\n', '\r', '\t', '\u{85}', '\u{2028}', '\u{2029}']) {
        Face::TEXT.into_iter().try_for_each(|face| check_line(line, face, fonts))?;
    }
    Ok(())
}

/// Like [`check_text`], for a title or a name, which is measured many times over.
pub(super) fn check_title(text: &str, fonts: &Fonts) -> Result<()> {
    if text.chars().nth(LONGEST_TITLE).is_some() {
        return Err(Error::input(
            Code::OverLimit,
            format!("{} is over the limit of {LONGEST_TITLE} characters", quoted(text)),
        )
        .help("shorten it"));
    }
    check_text(text, fonts)
}

pub(crate) fn check_line(line: &str, face: Face, fonts: &Fonts) -> Result<()> {
    let is_backwards = |c| matches!(bidi_class(c), BidiClass::R | BidiClass::AL | BidiClass::AN);
    // The invisible marks of direction are left out, as they have no glyphs.
    if !line.is_ascii() && line.chars().any(|c| c.is_alphanumeric() && is_backwards(c)) {
        let message = format!("{} has text that is written from right to left", quoted(line));
        return Err(Error::input(Code::RightToLeft, message));
    }
    let Some(character) = fonts.unprintable(line, face) else { return Ok(()) };
    let (font, code) = (fonts.file(face, false).name(), u32::from(character));
    let (character, line) = (character.escape_debug(), quoted(line));
    Err(Error::input(
        Code::Unprintable,
        format!("the font {font} cannot print `{character}` (U+{code:04X}), in {line}"),
    ))
}

/// A user's text, trimmed, once it is known that it can be printed.
pub(super) fn printable(node: &Node, fonts: &Fonts) -> Result<String> {
    node.parse(|text| check_text(text, fonts).map(|()| text.trim().to_owned()))
}
