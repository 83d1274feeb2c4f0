//! The commands, run as users run them.

mod building;
mod checking;
mod diagnostics;
mod editing;
#[cfg(feature = "editor")]
mod editor;
mod everyday_files;
mod examples;
mod futoshiki_forms;
mod generating;
mod locking;
mod mutations;
mod nonograms;
mod phrases;
mod pictures;
mod reading;
mod refusals;
mod sandbox;
mod series;
mod setting;
mod stability;
mod sudoku_forms;
mod writing;
