//! Puzzles and a template to pages of shapes. Nothing here knows a genre or a file format.
//!
//! A book is first planned: every puzzle gets its page and its size, which settles all the page
//! numbers. Only then is each page drawn, on its own, so that pages can be drawn in parallel and
//! dropped as soon as they are rendered.

mod aid;
mod arrange;
mod binding;
mod book;
mod caption;
mod card;
mod contents;
mod cover;
mod front;
mod headings;
mod hints;
mod look;
mod manuscript;
mod pages;
mod paginate;
mod preflight;
mod rules;
mod runs;
mod sections;
mod solutions;
#[cfg(test)]
mod tests;
mod text;
mod tile;

pub(crate) use binding::bind;
pub(crate) use book::{Book, Placement, Volume};
pub(crate) use manuscript::{Chapter, Manuscript};
pub(crate) use preflight::Preflight;
pub(crate) use tile::{drawing, figure};
