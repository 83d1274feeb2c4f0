//! Grids that are typed as text, and what a genre does to read one.

use super::Clues;
use crate::base::{Code, Error, GridSize, Place, Result};
use crate::input::TypedLine;
use crate::solve::Solution;
use crate::solve::digits::{BOXED_SIDES, box_size};

pub(crate) trait GridReader {
    /// Whether `line` could be a row of one of its grids.
    fn has_row(&self, _line: &TypedLine) -> bool {
        false
    }

    /// Whether it could be nothing else, though it has letters as prose does.
    fn has_lettered_row(&self, _line: &TypedLine) -> bool {
        false
    }

    /// Whether it is such a row, however wide it is.
    fn has_wide_row(&self, _line: &TypedLine) -> bool {
        false
    }

    /// How many rows a grid has that starts with `row`. If that is not known, a blank line ends it.
    fn height_from(&self, _row: &TypedLine) -> Option<usize> {
        None
    }

    /// How many of `lines` are one of its grids, if they plainly start with one whose rows do not
    /// follow one another.
    fn opening(&self, _lines: &[TypedLine]) -> Option<usize> {
        None
    }

    /// Whether `grid` is plainly of this genre, though nothing says so.
    fn is_evident(&self, _grid: &TypedGrid<'_>) -> bool {
        false
    }

    /// Reads a grid, which may be its own drawing for a terminal.
    fn read_grid(&self, grid: &TypedGrid<'_>) -> Result<TypedPuzzle>;
}

pub(crate) struct TypedGrid<'a> {
    /// Its rows, with the rules and blank lines among them.
    pub lines: &'a [TypedLine],
    /// A second grid that names each cell's region.
    pub areas: Option<&'a [TypedLine]>,
    /// The width of its boxes, where the file states it.
    pub box_width: Option<usize>,
}

pub(crate) struct TypedPuzzle {
    pub clues: Box<dyn Clues>,
    /// If that was typed into the grid.
    pub solution: Option<Solution>,
}

impl TypedPuzzle {
    pub fn unsolved(clues: impl Clues) -> Self {
        Self { clues: Box::new(clues), solution: None }
    }
}

impl<'a> TypedGrid<'a> {
    pub fn of(lines: &'a [TypedLine]) -> Self {
        Self { lines, areas: None, box_width: None }
    }

    /// The row that shows how this grid is typed: its first sure one, or else one of spaced dashes.
    pub fn model(&self) -> Option<&'a TypedLine> {
        let is_spaced =
            |line: &&TypedLine| line.tokens.len() > 1 && line.tokens.len() == line.marks.len();
        let blank_row = || self.lines.iter().filter(is_spaced).find(|line| line.fits(line));
        self.lines.iter().find(|line| line.is_row).or_else(blank_row)
    }

    pub fn rows(&self) -> Vec<&'a TypedLine> {
        let Some(model) = self.model() else { return Vec::new() };
        self.row_positions(model).map(|position| &self.lines[position]).collect()
    }

    /// Where the rows stand among the lines. `---|---|---` may be an empty row, but not where a
    /// band of boxes has just ended.
    pub fn row_positions(&self, model: &'a TypedLine) -> impl Iterator<Item = usize> + use<'a> {
        let (lines, mut in_band) = (self.lines, 0);
        let is_grouped = model.group_width().is_some() && model.tokens.len() < model.width();
        (0..lines.len()).filter(move |&position| {
            let line = &lines[position];
            let ends_band =
                is_grouped && in_band == model.tokens.len() && line.text().contains("--");
            let is_row = line.is_row || line.fits(model) && !ends_band;
            in_band = if is_row { in_band + 1 } else { 0 };
            is_row
        })
    }

    /// Refuses regions, which are a variant of a genre that has none.
    pub fn refuse_areas(&self, variant: &str) -> Result<()> {
        match self.areas.and_then(<[_]>::first) {
            Some(line) => Err(lacking(variant).at(&line.place)),
            None => Ok(()),
        }
    }
}

/// The size of a grid whose rows have these places and lengths, with neither side over `largest`.
pub(super) fn measure(rows: &[(&Place, usize)], largest: usize) -> Result<GridSize> {
    let Some(&(first, width)) = rows.first().filter(|row| row.1 > 0) else {
        return Err(Error::input(Code::BadPuzzle, "the grid has no rows"));
    };
    if width.max(rows.len()) > largest {
        let message = format!("the grid is larger than the limit of {largest}×{largest}");
        let help = "make it smaller, or put a blank line between one grid and the next";
        return Err(Error::input(Code::OverLimit, message).help(help).at(first));
    }
    match (1..).zip(rows).find(|(_, row)| row.1 != width) {
        Some((number, (place, length))) => {
            let message = format!("row {number} has {length} cells, but row 1 has {width}");
            Err(Error::input(Code::BadPuzzle, message)
                .help("give every row the same length")
                .at(place))
        }
        None => Ok(GridSize { width, height: rows.len() }),
    }
}

/// Refuses by name a size that no Sudoku has, and boxes that a file shows to be other than ours.
pub(super) fn checked_boxes(size: GridSize, box_width: Option<usize>) -> Result<()> {
    if !size.is_square() || !BOXED_SIDES.contains(&size.width) {
        return Err(lacking(&format!("{size} Sudoku")));
    }
    let GridSize { width: ours, height } = box_size(size.width);
    match box_width.filter(|&width| width != ours) {
        Some(width) => Err(lacking(&format!("{size} Sudoku with boxes {width} wide")).help(
            format!("its boxes are {ours} wide and {height} high: turn the grid, if that fits"),
        )),
        None => Ok(()),
    }
}

/// The refusal of a genre or a variant rule that we do not have.
pub(crate) fn lacking(what: &str) -> Error {
    Error::input(Code::UnknownRules, format!("puzzlebook does not have {what}"))
}
