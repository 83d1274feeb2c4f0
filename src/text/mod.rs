//! What readers see, by checked keys.

mod dates;
mod language;
mod quotes;
mod say;
mod strings;

pub(crate) use language::Language;
pub(crate) use quotes::curled;
pub(crate) use say::{say, sentence, value};
pub(crate) use strings::{BUILT_IN_FILE, Strings};
