//! The last stages, which join layout to rendering, and all the stages in one call.

pub mod catalog;
mod export;
mod finished;
mod gathering;
mod layout;
mod spots;
mod steps;
mod typeset;
mod walkthrough;
mod words;

pub use export::{ImageFormat, ImageOptions};
pub use finished::Book;
pub use layout::{CoverSize, Layout};
pub use spots::Spot;
pub use steps::Step;
pub use typeset::Document;
pub use walkthrough::{walkthrough, walkthrough_in};
pub use words::WordList;

use crate::base::Result;
use crate::puzzle::Puzzle;
use crate::select::BuildOptions;
use crate::spec::Spec;

/// Chooses a spec's puzzles, in the book's order, without typesetting them.
pub fn generate(spec: &Spec, options: &BuildOptions) -> Result<Vec<Puzzle>> {
    Ok(spec.select(options, &())?.puzzles().to_vec())
}

/// Chooses a spec's puzzles and typesets them. Nothing is written to disk. Of a series, this
/// makes the [volume](Spec::volume) that it is given.
pub fn build(spec: &Spec, options: &BuildOptions) -> Result<Book> {
    spec.check_layout()?;
    spec.select(options, &())?.lay_out(&())?.render(&())
}
