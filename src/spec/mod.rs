//! All of a spec as a checked plan: sections, template, printer and cover; and its schema.

mod class_list;
mod copies;
mod date;
pub(crate) mod design;
pub(crate) mod examples;
mod given;
mod keys;
mod read;
mod recipe;
mod recipients;
pub(crate) mod schema;
mod section;
pub(crate) mod seed;
mod svg_file;
mod theme_lists;
mod word_list;

pub(crate) use copies::Edition;
pub use read::Spec;
pub(crate) use recipe::{Recipe, SHAPING_KEYS};
pub(crate) use recipients::Recipient;
pub(crate) use section::{Content, Order, Section};
pub(crate) use theme_lists::words as read_words;
