//! What readers see, by checked keys.

mod built_in;
mod dates;
mod language;
mod quotes;
mod say;
mod strings;

pub(crate) use built_in::BUILT_IN_FILE;
pub(crate) use language::Language;
pub(crate) use quotes::curled;
pub(crate) use say::{say, sentence, value};
pub(crate) use strings::Strings;
