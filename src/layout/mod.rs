//! Puzzles and a template to pages of shapes. Nothing here knows a genre or a file format.
//!
//! A book is first planned: every puzzle gets its page and its size, which settles all the page
//! numbers. Only then is each page drawn, on its own, so that pages can be drawn in parallel and
//! dropped as soon as they are rendered.

mod binding;
mod captioned;
mod cards;
#[cfg(test)]
mod collisions;
mod cover;
mod draw;
mod figure;
mod flow;
mod forecast;
mod manuscript;
mod parts;
mod plan;
mod preflight;
#[cfg(test)]
mod tests;
mod tile;
mod warnings;

pub(crate) use binding::bind;
pub(crate) use captioned::captioned;
pub(crate) use flow::card::Card;
pub(crate) use forecast::forecast;
pub(crate) use manuscript::numbered::Chapter;
pub(crate) use manuscript::whole::Manuscript;
pub(crate) use plan::{Plan, Volume};
pub(crate) use preflight::Preflight;
pub(crate) use tile::{drawing, figure};
