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
    ($strings:expr, $($arguments:tt)*) => {
        $strings.language().capitalised(&$crate::text::say!($strings, $($arguments)*))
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
