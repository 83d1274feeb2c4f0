//! Printable books of logic puzzles, each with exactly one solution and an honest level.
//!
//! A [`Spec`] says what a book holds. [`build`] chooses its puzzles and typesets them, in memory:
//!
//! ```
//! use puzzlebook::{BuildOptions, Level, Spec};
//!
//! let spec = Spec::parse(
//!     "
//!     title: Four Squares
//!     seed: 7
//!     sections:
//!       - { genre: calcudoku, size: 5, count: 4, difficulty: easy }
//!     ",
//! )?;
//! let book = puzzlebook::build(&spec, &BuildOptions::default())?;
//!
//! assert!(book.pdf().starts_with(b"%PDF"));
//! assert_eq!(book.puzzles().len(), 4);
//! assert_eq!(book.puzzles()[0].level(), Some(Level::Easy));
//! # Ok::<(), puzzlebook::Error>(())
//! ```
//!
//! [`build`] runs these stages, each of which a caller can also hold:
//!
//! | Stage | Gives |
//! |---|---|
//! | [`Spec::read`], from any [`Files`] | The checked [`Spec`] |
//! | [`Spec::select`] | A [`Selection`] of puzzles |
//! | [`Selection::lay_out`] | A [`Layout`], with its record and any one page as an image |
//! | [`Layout::render`] | The [`Book`], with its PDF files |
//!
//! A [`Monitor`] follows a stage and can cancel it. Errors and warnings are [`Diagnostic`]s.
//! A [`Stream`] makes puzzles without a book, [`check`] judges puzzles from elsewhere, and a
//! [`Puzzle`] can explain and draw itself. [`Entry::complete`] finishes a setter's draft.
//! Work runs on the current rayon thread pool, and its
//! results do not depend on the number of threads.

mod base;
mod book;
#[cfg(feature = "cli")]
mod cli;
mod disk;
mod drawing;
#[cfg(feature = "editor")]
mod editor;
mod genres;
mod input;
mod layout;
mod puzzle;
mod render;
mod select;
mod solve;
mod spec;
mod text;

pub use base::{Diagnostic, Error, ErrorKind, Monitor, Progress, Result, Severity, Stage};
pub use book::{
    Book, CoverSize, Document, ImageFormat, ImageOptions, Layout, Spot, Step, WordList, build,
    catalog, generate, walkthrough, walkthrough_in,
};
#[cfg(feature = "cli")]
pub use cli::run_command_line;
pub use disk::Disk;
pub use input::Files;
pub use puzzle::check::{Report, Verdict, check};
pub use puzzle::formats::{Format, PuzzleFile};
pub use puzzle::{Entry, Puzzle, Repeats, Revised, Wording};
pub use select::{BuildOptions, Memory, Selection, Stream, Volume};
pub use solve::Level;
pub use spec::Spec;
pub use text::Locale;
