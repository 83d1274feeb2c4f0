//! What readers see, by checked keys.

mod say;
mod strings;

pub(crate) use say::{capitalised, say, sentence, value};
pub(crate) use strings::{BUILT_IN_FILE, Strings};
