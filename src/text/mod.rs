//! What readers see, by checked keys.

mod language;
mod say;
mod strings;

pub(crate) use language::Language;
pub(crate) use say::{say, sentence, value};
pub(crate) use strings::{BUILT_IN_FILE, Strings};
