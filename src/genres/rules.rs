//! A genre's rules, for its readers.

use super::Clues;

pub(crate) struct Rules {
    /// The name of the genre or of its variant: "Perfect Han’en".
    pub name: String,
    pub paragraphs: Vec<String>,
    /// The whole rules in a few lines, for a sheet with no rules page.
    pub brief: String,
    pub credit: Option<String>,
    /// A small puzzle under the same rules, whose first steps make a good lesson.
    pub example: Box<dyn Clues>,
}
