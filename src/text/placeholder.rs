//! What stands in braces in a text: `{cell}`, `{Result}` or `{count|cell|cells}`.

pub(super) struct Placeholder<'a> {
    pub name: &'a str,
    /// The forms of a word that agrees with the value, and is printed in its place.
    forms: Option<&'a str>,
}

impl<'a> Placeholder<'a> {
    /// Reads what follows an opening brace, and gives the text after the closing one too.
    pub fn split(piece: &'a str) -> Option<(Self, &'a str)> {
        let (inside, rest) = piece.split_once('}')?;
        let (name, forms) = inside.split_once('|').map_or((inside, None), |it| (it.0, Some(it.1)));
        let is_name = name.chars().all(|c| c.is_alphabetic() || c == '_' || c == '-');
        (is_name && !name.is_empty()).then_some((Self { name, forms }, rest))
    }

    pub fn all_in(text: &'a str) -> impl Iterator<Item = Self> {
        text.split('{').skip(1).filter_map(|piece| Some(Self::split(piece)?.0))
    }

    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    pub fn wants_capital(&self) -> bool {
        self.name.starts_with(char::is_uppercase)
    }

    /// One of its forms, if it has any. The last serves for those that are not given.
    pub fn form(&self, position: impl FnOnce() -> usize) -> Option<&'a str> {
        self.forms?.split('|').take(position() + 1).last()
    }
}

/// `text` without its placeholders.
pub(super) fn own_words(text: &str) -> String {
    let mut pieces = text.split('{');
    let first = pieces.next();
    let rests = pieces.map(|piece| Placeholder::split(piece).map_or(piece, |split| split.1));
    first.into_iter().chain(rests).collect()
}
