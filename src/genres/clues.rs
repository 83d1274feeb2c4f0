//! What the rest of the program can ask of one puzzle, whatever its genre.

use std::any::Any;

use super::GenreInfo;
use crate::base::{Cell, Code, Error, GridSize, Result};
use crate::drawing::{Frame, GridStyle, Rect};
use crate::genres::themes::{SpeltWord, Theme, Word};
use crate::solve::ladder::Reach;
use crate::solve::{Budget, Explanation, Grade, Level, Proof, Solution};
use crate::text::{Strings, say};

/// A puzzle's clues: any type that does each of the jobs below.
pub(crate) trait Clues:
    Identified + Provable + Solvable + Editable + Lettered + Writable + Drawable
{
}

impl<T: Identified + Provable + Solvable + Editable + Lettered + Writable + Drawable> Clues for T {}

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

    /// The puzzle with a clue that is true of `solution` at each of `cells` where one can stand.
    fn with_clues(&self, cells: &[Cell], solution: &Solution) -> Box<dyn Clues>;

    /// The puzzle with each clue that could stand at `cell`, whether or not it leaves a solution.
    fn with_each_clue(&self, _cell: Cell) -> Vec<ExtraClue> {
        Vec::new()
    }

    /// Where clues follow from the solution: the puzzle of `solution` with as few cells changed as
    /// make it unique and solvable, at `level` if there is one.
    fn redrawn(&self, _solution: &Solution, _level: Option<Level>) -> Option<Result<Redrawn>> {
        None
    }

    /// Why it has no solution, if naming the cells of the clues that `conflict` would not say.
    fn conflict_in_words(&self, _conflict: &dyn Fn() -> Vec<Cell>) -> Option<String> {
        None
    }

    /// Where each clue is printed. The methods below know a clue by its position here.
    fn clue_cells(&self) -> Vec<Cell>;

    /// The puzzle with only the `kept` clues, if the genre can do without the others.
    fn keeping(&self, _kept: &[usize]) -> Option<Box<dyn Clues>> {
        None
    }

    /// Counts the solutions that meet the `kept` clues.
    fn prove_with(&self, kept: &[usize], budget: &mut Budget) -> Proof {
        self.keeping(kept).map_or(Proof::Undecided, |clues| clues.prove(budget))
    }
}

/// Letters as clues, and the words that they spell. Most genres have neither.
pub(crate) trait Lettered {
    fn can_be_encrypted(&self) -> bool {
        false
    }

    /// The puzzle with letters for its numbers, and the clues that those need.
    fn encrypted(&self, _request: &Encryption<'_>) -> Result<Encrypted> {
        Err(Error::input(Code::WrongGenre, "this puzzle has no numbers to encrypt"))
    }

    /// Each way in which its letters, as they stand, spell `word`, best first.
    fn spellings(&self, _stated: &SpeltWord) -> Vec<SpeltWord> {
        Vec::new()
    }

    /// The puzzle with its letters renamed to spell `word` as well as they can.
    fn respelt(&self, _word: &Word) -> Option<(Box<dyn Clues>, SpeltWord)> {
        None
    }

    /// A solution of the same grid under other names, in this puzzle's letters.
    fn restated(&self, solution: &Solution) -> Solution {
        solution.clone()
    }

    /// Where the letters of a hidden message can stand. Without any, it is hidden in the digits.
    fn letter_cells(&self, _solution: &Solution) -> Option<LetterCells> {
        None
    }

    /// How a reader finds the puzzle's part of a hidden message.
    fn message_rule(&self, strings: &Strings) -> String {
        say!(strings, "message.in_digits")
    }
}

/// The cells that have room for a faint letter.
pub(crate) struct LetterCells {
    /// Those that the solution picks out, in the order in which they are read.
    pub read: Vec<Cell>,
    pub unread: Vec<Cell>,
    /// Whether `read` is a loop, and so needs a mark to start from.
    pub is_loop: bool,
}

pub(crate) struct Encryption<'a> {
    pub solution: &'a Solution,
    /// The letters are to spell one of these, if there are any.
    pub words: &'a [Word],
    pub level: Option<Level>,
}

pub(crate) struct Encrypted {
    pub clues: Box<dyn Clues>,
    pub added: Vec<Cell>,
    pub word: Option<SpeltWord>,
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

    /// The room between two cells, as a share of one.
    fn gap(&self) -> f32 {
        0.0
    }

    /// Where `cell` lies in that drawing.
    fn square(&self, cell: Cell, style: &GridStyle<'_>) -> Rect {
        let gaps = GridStyle { cell: self.gap() * style.cell, ..*style }.corner(cell);
        let lead = self.lead();
        style.square(Cell::new(lead.row + cell.row, lead.column + cell.column)).moved(gaps)
    }

    /// A digit as the grid prints it.
    fn digit_name(&self, digit: u8) -> String {
        digit.to_string()
    }

    /// The rows above the grid, and the columns to its left, that a blank puzzle's clues take.
    fn lead(&self) -> Cell {
        Cell::new(0, 0)
    }

    /// The share that it needs of the template's sizes for cells, which suit a written digit.
    fn cell_share(&self) -> f32 {
        1.0
    }

    /// The same, for the size that is aimed for above the floor.
    fn comfortable_share(&self) -> f32 {
        self.cell_share()
    }

    /// How far into a cell its own lines reach, if that is further than half the heavy line.
    fn inset(&self, _style: &GridStyle<'_>) -> f32 {
        0.0
    }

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

pub(crate) struct Redrawn {
    pub clues: Box<dyn Clues>,
    pub solution: Solution,
    pub changed: Vec<Cell>,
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
