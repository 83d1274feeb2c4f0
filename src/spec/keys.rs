//! Which keys belong to the book, and which to a section.

use super::design;
use super::recipe::Recipe;
use crate::base::{Code, Result};
use crate::input::Fields;

/// The book keys that decide which puzzles are chosen. The rest are [`design::KEYS`].
const CHOOSING_KEYS: [&str; 6] = ["sections", "copies", "seed", "avoid", "skip", "volumes"];
/// The section keys that a [`Recipe`] does not read.
const ARRANGING_KEYS: [&str; 9] =
    ["message", "from", "title", "order", "per_page", "intro", "first_date", "lesson", "course"];
/// The keys whose values are the user's own words.
pub(super) const OF_TEXT: [&str; 14] = [
    "message",
    "intro",
    "markdown",
    "badge",
    "lines",
    "title",
    "subtitle",
    "author",
    "dedication",
    "copyright",
    "introduction",
    "isbn",
    "blurb",
    "words",
];

fn of_book() -> Vec<&'static str> {
    CHOOSING_KEYS.into_iter().chain(design::KEYS.iter().map(|key| key.0)).collect()
}

fn of_section() -> Vec<&'static str> {
    [&Recipe::keys()[..], &ARRANGING_KEYS, &design::Arrangement::KEYS].concat()
}

pub(super) fn check_book(fields: &Fields<'_>) -> Result<()> {
    let remedy = "put it under an item of `sections:`, lined up with that item's `genre`";
    check(fields, &of_book(), &of_section(), "a section, not of the book", remedy)
}

pub(super) fn check_section(fields: &Fields<'_>) -> Result<()> {
    let remedy = "move it to the top level, with no indentation";
    check(fields, &of_section(), &of_book(), "the book, not of a section", remedy)
}

fn check(
    fields: &Fields<'_>,
    own: &[&str],
    others: &[&str],
    whose: &str,
    remedy: &str,
) -> Result<()> {
    match fields.find(others.iter().copied().filter(|key| !own.contains(key))) {
        Some((name, key)) => {
            Err(key.error(Code::MisplacedKey, format!("`{name}` is a key of {whose}")).help(remedy))
        }
        None => fields.allow(own),
    }
}
