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
//! [`generate`] stops before the typesetting, [`check`] judges puzzles from elsewhere, and a
//! [`Puzzle`] can explain and draw itself. Work runs on the current rayon thread pool, and its
//! results do not depend on the number of threads.

mod base;
mod book;
#[cfg(feature = "cli")]
mod cli;
mod drawing;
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
pub use book::{Book, BuildOptions, Step, build, generate};
#[cfg(feature = "cli")]
pub use cli::run_command_line;
pub use puzzle::Puzzle;
pub use puzzle::check::{Report, Verdict, check};
pub use solve::Level;
pub use spec::Spec;
