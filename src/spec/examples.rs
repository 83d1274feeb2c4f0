//! The example specs that `init` starts from.

use crate::base::Result;
use crate::input::names;

macro_rules! examples {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../books/", $name, ".yaml")))),*]
    };
}

/// Each file of `books/` by its stem. The first is the default.
static EXAMPLES: &[(&str, &str)] = examples!(
    "starter",
    "sampler",
    "variety",
    "sheet",
    "winter",
    "weihnachten",
    "birthday",
    "proposal",
    "treasure-hunt",
    "pictures",
    "hanen-course",
    "road-to-hanen",
    "classroom",
    "class-set",
    "large-print",
    "kdp-volume",
    "linesweeper-course",
    "sudoku-1000",
    "large-print-sudoku",
    "puzzle-a-day",
    "series"
);

pub(crate) fn names() -> Vec<&'static str> {
    EXAMPLES.iter().map(|example| example.0).collect()
}

/// The example's text, with a new seed in place of its own.
pub(crate) fn reseeded(name: &str) -> Result<String> {
    let seed = super::seed::new();
    let name = name.trim_end_matches(".yaml");
    let (_, text) = EXAMPLES[names::choose("example", name, &names())?];
    let lines = text.lines().map(|line| match line.starts_with("seed:") {
        true => format!("seed: {seed}\n"),
        false => format!("{line}\n"),
    });
    Ok(lines.collect())
}
