//! The keys of a spec that decide how its book looks: template, printer, strings and cover.

mod cover;
mod font_files;
mod geometry;
mod image;
mod isbn;
mod keys;
mod look;
mod matter;
mod paper;
mod printable;
mod printer;
mod read;
mod template;
mod template_file;

pub(crate) use cover::Cover;
pub(crate) use geometry::{Geometry, Wrap};
pub(crate) use keys::{KEYS, schema};
pub(crate) use look::Look;
pub(crate) use matter::{Matter, Solutions};
pub(crate) use printable::check_line;
pub(crate) use printer::{PageLimits, Paper, Printer};
pub(crate) use read::Design;
pub(crate) use template::{Margins, Template};
