//! The macros that ask for a text by its key.

/// A reader's text with its placeholders filled:
/// `say!(strings, "digits.is", cell = strings.cell(cell), digit)`.
///
/// The key is a literal, or an `if` or `match` whose arms are literals, so that a test can check
/// every key and every placeholder against the built-in strings.
macro_rules! say {
    ($strings:expr, $key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $strings.fill_unchecked($key, &[$((stringify!($name), $crate::text::value!($name $($value)?))),*])
    };
}

/// Like [`say!`], starting with a capital.
macro_rules! sentence {
    ($($arguments:tt)*) => {
        $crate::text::capitalised($crate::text::say!($($arguments)*))
    };
}

macro_rules! value {
    ($name:ident) => {
        &$name as &dyn std::fmt::Display
    };
    ($name:ident $value:expr) => {
        &$value as &dyn std::fmt::Display
    };
}

pub(crate) use {say, sentence, value};

/// `text` with a capital, unless it starts with a cell's name.
pub(crate) fn capitalised(text: String) -> String {
    let mut rest = text.chars();
    match rest.next() {
        Some(first) if !rest.as_str().starts_with(|c: char| c.is_ascii_digit()) => {
            first.to_uppercase().chain(rest).collect()
        }
        _ => text,
    }
}
