//! What a genre offers the rest of the program: its facts, its reader and its generator.

use super::{Clues, GenreInfo, GridReader, Maker, Request, Rules};
use crate::base::Result;
use crate::input::Fields;
use crate::solve::Solution;
use crate::solve::ladder::Technique;
use crate::text::Strings;

pub(crate) trait Genre: GridReader + Sync {
    fn info(&self) -> &'static GenreInfo;

    /// The ladder, easiest first.
    fn techniques(&self) -> Vec<&'static Technique>;

    /// The names of the techniques that are worth a lesson.
    fn lesson_names(&self) -> &'static [&'static str];

    /// The techniques that are worth a lesson, each on its lowest rung, in the ladder's order.
    /// `featuring` can generate each at that level and the default size.
    fn main_techniques(&self) -> Vec<&'static Technique> {
        let (mut techniques, mut seen) = (self.techniques(), std::collections::BTreeSet::new());
        techniques.retain(|it| self.lesson_names().contains(&it.name) && seen.insert(it.name));
        techniques
    }

    /// Reads a puzzle object's clues. Its other keys have been checked against `clue_keys`.
    fn read(&self, fields: &Fields<'_>) -> Result<Box<dyn Clues>>;

    /// Reads the solution that the object of `clues` states, if any. It may well be wrong.
    fn read_solution(&self, _clues: &dyn Clues, fields: &Fields<'_>) -> Option<Result<Solution>> {
        fields.get("solution").map(super::stated::read_digits)
    }

    /// The formats that hold a puzzle on one line: its own, and those that several genres share.
    fn line_formats(&self) -> Vec<&'static str> {
        self.info().line_format.into_iter().collect()
    }

    /// Reads any of the genre's one-line forms; `None` if `line` does not look like one.
    fn read_line(&self, _line: &str) -> Option<Result<Box<dyn Clues>>> {
        None
    }

    /// Whether every solution is a picture, which largely sets its level. Unless `pictures` names
    /// others, they come from the [gallery](super::themes::gallery).
    fn is_a_picture(&self) -> bool {
        false
    }

    /// Fills in the default size, and refuses at once what can never work, with
    /// [`Error::about`](crate::base::Error::about) naming the key to blame. A given size is within
    /// `sizes` already. What `request` then holds seeds the puzzle and is its key in the lock.
    fn plan(&self, request: &mut Request) -> Result<Box<dyn Maker>>;

    /// Requests close to one that failed, nearest first, to be tried before other levels.
    fn alternatives(&self, _request: &Request) -> Vec<Request> {
        Vec::new()
    }

    /// The rules that a reader needs for `puzzles`, all of this genre and in one section.
    fn rules(&self, puzzles: &[&dyn Clues], strings: &Strings) -> Rules;
}
