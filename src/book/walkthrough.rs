//! Whole solves in pictures, without a book around them.

use std::collections::HashMap;
use std::sync::Arc;

use super::gathering::Contents;
use super::typeset::Typeset;
use crate::base::{Code, Error, Monitor, Result, Source, limits};
use crate::input::{Node, Resolver};
use crate::layout::{Chapter, Plan};
use crate::puzzle::Puzzle;
use crate::spec::design::Design;
use crate::text::Locale;

/// A PDF that solves each of `puzzles` in diagrams, with its routine steps folded together.
pub fn walkthrough(puzzles: &[Puzzle], monitor: &dyn Monitor) -> Result<Vec<u8>> {
    walkthrough_in(Locale::default(), puzzles, monitor)
}

/// A [`walkthrough`] in `language`.
pub fn walkthrough_in(
    language: Locale,
    puzzles: &[Puzzle],
    monitor: &dyn Monitor,
) -> Result<Vec<u8>> {
    if !(1..=limits::WALKTHROUGHS).contains(&puzzles.len()) {
        let message = format!("a walkthrough takes from 1 to {} puzzles", limits::WALKTHROUGHS);
        return Err(Error::input(Code::OverLimit, message));
    }
    let (place, no_files) = (Source::new("the walkthrough", "").place(0..0), HashMap::new());
    let node = |text| Node::scalar(text, place.clone());
    let keys = Node::map(vec![(node("language"), node(language.tag()))], place.clone())?;
    let (design, _) = Design::read(&keys.fields()?, &mut Resolver::new(&no_files))?;
    let chapters = vec![Chapter::plain(0..puzzles.len(), place)];
    let typeset = Typeset::planned(
        &Arc::new(design),
        &[Contents { recipient: None, chapters, puzzles }],
        monitor,
        Plan::of_walkthroughs,
    )?;
    Ok(typeset.render(monitor)?.interior)
}
