//! What the rest of the program can ask of one puzzle, whatever its genre.

use std::any::Any;

use super::GenreInfo;
use crate::base::{Cell, GridSize};
use crate::drawing::{Frame, GridStyle};
use crate::genres::themes::Theme;
use crate::solve::ladder::Reach;
use crate::solve::{Budget, Explanation, Grade, Proof, Solution};

/// A puzzle's clues: any type that does each of the jobs below.
pub(crate) trait Clues:
    Identified + Provable + Solvable + Editable + Writable + Drawable
{
}

impl<T: Identified + Provable + Solvable + Editable + Writable + Drawable> Clues for T {}

/// Clues serialise as a struct or map of the genre's own keys (`rows`, `cages`).
pub(crate) trait Identified: erased_serde::Serialize + Any + Send + Sync {
    fn genre(&self) -> &'static GenreInfo;

    fn size(&self) -> GridSize;

    /// The id: see [`crate::base::fingerprint`].
    fn fingerprint(&self) -> u64;
}

pub(crate) trait Provable {
    /// Counts solutions exhaustively, up to two, sharing no deductions with the ladder.
    fn prove(&self, budget: &mut Budget) -> Proof;
}

pub(crate) trait Solvable {
    /// Grades a puzzle that has a solution, with the techniques within `reach`.
    fn grade(&self, reach: Reach) -> Grade;

    /// Solves a puzzle that has a solution, step by step, as far as the ladder goes.
    fn explain(&self) -> Explanation;

    /// The cells that are still undecided where the full ladder stalls.
    fn stall(&self) -> Vec<Cell>;
}

pub(crate) trait Editable {
    /// Its digits, if they are all its clues. Such a grid is a solution when it is full.
    fn bare_digits(&self) -> Option<&[u8]> {
        None
    }

    /// Whether `solution`, which may be anything at all, keeps the rules and meets every clue.
    fn is_solved_by(&self, solution: &Solution) -> bool;

    /// The puzzle with one more clue, at `cell` and true of `solution`, if one can stand there.
    fn with_clue(&self, _cell: Cell, _solution: &Solution) -> Option<ExtraClue> {
        None
    }

    /// The puzzle with each clue that could stand at `cell`. Only a genre in which two solutions
    /// can share all their clues needs this; in the others, [`Self::with_clue`] tells them apart.
    fn with_each_clue(&self, _cell: Cell) -> Vec<ExtraClue> {
        Vec::new()
    }
}

pub(crate) trait Writable {
    /// The puzzle, or its solution, drawn for a terminal.
    fn to_text(&self, solution: Option<&Solution>) -> String;

    /// The puzzle in one of its genre's `line_formats`, if it can be written so.
    fn to_line(&self, _format: &str) -> Option<String> {
        None
    }

    /// Why the program whose format that is could not load it.
    fn line_caveat(&self) -> Option<&'static str> {
        None
    }

    /// The first cell of a rude word that its letters spell, and that `theme` did not ask for.
    fn rude_word(&self, _theme: &Theme) -> Option<Cell> {
        None
    }
}

pub(crate) trait Drawable {
    /// The room that [`Self::draw`] takes. It does not depend on `style.cell`.
    fn footprint(&self, view: View<'_>, style: &GridStyle<'_>) -> Footprint;

    /// The grid, filling its footprint from the origin. Ink may pass the footprint's edge by half
    /// the heavy line.
    fn draw(&self, view: View<'_>, style: &GridStyle<'_>) -> Frame;

    /// What is printed with the puzzle to help solving it.
    fn aid(&self) -> Option<Aid> {
        None
    }

    /// The parts of `solution` that the grid does not show, each a short item such as "S = 3".
    fn solution_notes(&self, _solution: &Solution) -> Vec<String> {
        Vec::new()
    }
}

erased_serde::serialize_trait_object!(Clues);

impl dyn Clues {
    /// The genre's own type.
    pub fn downcast<T: Clues>(&self) -> Option<&T> {
        (self as &dyn Any).downcast_ref()
    }
}

pub(crate) struct ExtraClue {
    /// What to add, for a setter: "a 4 at r2c3".
    pub description: String,
    pub clues: Box<dyn Clues>,
}

/// Which picture of a puzzle is wanted.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    /// `None` draws the puzzle, blank.
    pub solution: Option<&'a Solution>,
    pub theme: &'a Theme,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Footprint {
    /// The drawing's width and height in cells, with anything that stands outside the grid.
    pub columns: f32,
    pub rows: f32,
    /// The smallest cell, in points, in which the text keeps the style's floor and still fits.
    pub smallest_cell: f32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Aid {
    /// Each label against each value, for crossing out.
    Table { labels: Vec<String>, values: Vec<String> },
    /// Some boxes to tick for each label.
    Tally { labels: Vec<String>, boxes: usize },
}
