//! What a step's diagram must point out, and the sentence that speaks of it. Genres fill it in,
//! and it knows nothing of shapes or sizes.

use std::collections::{BTreeMap, BTreeSet};

use super::position::Fact;
use crate::base::Cell;
use crate::base::bits::Set;

#[derive(Clone, Debug, Default)]
pub(crate) struct Sketch {
    pub caption: String,
    pub shaded: BTreeSet<Cell>,
    /// Groups of cells, each with a dashed border.
    pub dashed: Vec<Vec<Cell>>,
    pub badges: BTreeMap<Cell, Badge>,
    /// The letters and numbers by which the caption names cells.
    pub tags: Vec<(Cell, char)>,
    /// Whether letters start at P, because the first ones are digits.
    pub has_late_letters: bool,
    /// The letters by which it names corners, each known by the cell whose top left corner it is.
    pub pins: Vec<(Cell, char)>,
    /// The pencil marks that matter, besides those that the step strikes out.
    pub pencil: BTreeMap<Cell, Set<u8, u32>>,
    /// Those of them on which the argument turns.
    pub bold: BTreeMap<Cell, Set<u8, u32>>,
    /// Cells that are pencilled in for the first time, and so need not show both what they keep
    /// and what they lose.
    pub fresh: BTreeSet<Cell>,
    /// The links of a chain.
    pub ties: Vec<[Cell; 2]>,
    /// Walks along the grid's lines. A corner is known by the cell whose top left corner it is.
    pub walks: Vec<Vec<Cell>>,
    /// The corners at their ends, each with the side of the loop that the walk finds it on.
    pub sides: BTreeMap<Cell, bool>,
    /// The marks of a loop that follow from a supposition, and so are not true.
    pub supposed: Vec<Fact>,
    /// The letters whose values matter, besides those that the step narrows.
    pub letters: BTreeSet<char>,
    /// What stands under the grid.
    pub lists: Vec<List>,
    /// Unmarked cells that must be in view, such as a run's sum.
    pub context: Vec<Cell>,
    /// Whether the caption or a list speaks of rows or columns by number.
    pub names_lines: bool,
}

/// A shape drawn round what a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Badge {
    Ring,
    Frame,
    Diamond,
}

/// The cases of one clue or one group of cells.
#[derive(Clone, Debug)]
pub(crate) struct List {
    pub heading: Option<Heading>,
    pub cases: Vec<Case>,
}

/// Says which mark in the grid a list belongs to.
#[derive(Clone, Debug)]
pub(crate) enum Heading {
    Shaded,
    Dashed,
    Tag(char),
    Clue(Badge, char),
    /// A row or column, by its number.
    Line(usize),
    Across,
    Down,
}

#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub picture: Picture,
    pub is_struck: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Picture {
    /// Digits in no order.
    Combination(Vec<u8>),
    /// A digit for each of some cells, in reading order.
    Arrangement(Vec<u8>),
    /// Figures and signs, such as `2+6=8`.
    Arithmetic(String),
    Patch(Patch),
    /// A line of cells, each filled or not.
    Strip(Vec<bool>),
}

/// A few cells of a loop's grid, drawn small.
#[derive(Clone, Debug, Default)]
pub(crate) struct Patch {
    pub cells: Vec<Cell>,
    /// A clue among them, with what it counts.
    pub clue: Option<(Cell, u8)>,
    pub known: Vec<Fact>,
    pub chosen: Vec<Fact>,
    /// As in [`Sketch::sides`].
    pub sides: BTreeMap<Cell, bool>,
}

impl Sketch {
    /// For several steps together. Unless they write digits, the cells that they narrow show the
    /// marks that they keep.
    pub fn of_folded(finds: &[Fact]) -> Self {
        let mut sketch = Self::default();
        for fact in finds {
            match *fact {
                Fact::Digit { is: true, .. } => return Self::default(),
                Fact::Digit { cell, .. } => drop(sketch.fresh.insert(cell)),
                _ => {}
            }
        }
        sketch
    }

    pub fn show(&mut self, cells: impl IntoIterator<Item = Cell>, digits: Set<u8, u32>) {
        cells.into_iter().for_each(|cell| *self.pencil.entry(cell).or_default() |= digits);
    }

    pub fn show_all(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.show(cells, Set::from_bits(u32::MAX));
    }

    /// Shows these pencil marks in bold.
    pub fn stress(&mut self, cells: impl IntoIterator<Item = Cell>, digits: Set<u8, u32>) {
        for cell in cells {
            self.show([cell], digits);
            *self.bold.entry(cell).or_default() |= digits;
        }
    }

    pub fn frame(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.badges.extend(cells.into_iter().map(|cell| (cell, Badge::Frame)));
    }

    /// Tags `cell` with the next letter, unless it has one.
    pub fn letter(&mut self, cell: Cell) -> char {
        let first = if self.has_late_letters { 'P' } else { 'A' };
        Self::tag(&mut self.tags, cell, (first..='Z').chain('a'..='z'))
    }

    /// Tags `cell` with the next number, unless it has one.
    pub fn number(&mut self, cell: Cell) -> char {
        Self::tag(&mut self.tags, cell, '1'..='9')
    }

    /// Pins the next letter on `corner`, unless it has one.
    pub fn pin(&mut self, corner: Cell) -> char {
        Self::tag(&mut self.pins, corner, 'A'..='Z')
    }

    fn tag(tags: &mut Vec<(Cell, char)>, at: Cell, mut names: impl Iterator<Item = char>) -> char {
        if let Some(&(_, tag)) = tags.iter().find(|tag| tag.0 == at) {
            return tag;
        }
        let tag = names.nth(tags.len()).unwrap_or('?');
        tags.push((at, tag));
        tag
    }

    pub fn list(&mut self, heading: Option<Heading>, cases: impl IntoIterator<Item = Case>) {
        let cases: Vec<Case> = cases.into_iter().collect();
        self.lists.extend((!cases.is_empty()).then_some(List { heading, cases }));
    }
}

impl Picture {
    pub fn kept(self) -> Case {
        self.kept_if(true)
    }

    pub fn kept_if(self, is_kept: bool) -> Case {
        Case { picture: self, is_struck: !is_kept }
    }
}
