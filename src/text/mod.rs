//! What readers see, by checked keys.

mod built_in;
mod dates;
mod grammar;
mod language;
mod locale;
mod placeholder;
mod plurals;
mod quotes;
mod say;
mod strings;
mod strings_file;

pub(crate) use built_in::built_in_file;
pub(crate) use language::Language;
pub use locale::Locale;
pub(crate) use quotes::Quotes;
pub(crate) use say::{say, sentence, value};
pub(crate) use strings::Strings;
