//! A loop puzzle's clues: reading and writing them, and what the program asks of them.

use std::collections::BTreeSet;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::lattice::LARGEST_SIDE;
use super::values::VALUES;
use super::{Kind, LoopBoard, counter, draw, techniques};
use crate::base::{Cell, GridSize, Result, Transform, fingerprint};
use crate::drawing::{Frame, GridStyle};
use crate::genres::themes::Word;
use crate::genres::{
    Aid, Drawable, Editable, ExtraClue, Footprint, Genre, GenreInfo, Identified, Provable,
    Solvable, View, Writable,
};
use crate::input::Node;
use crate::solve::ladder::{self, Reach};
use crate::solve::{Budget, Explained, Explanation, Grade, Proof, Solution, Wording};
use crate::text::Strings;

const BLANK: char = '.';

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Clue {
    Number(u8),
    Letter(char),
}

impl Clue {
    pub fn mark(self) -> char {
        match self {
            Self::Number(number) => char::from_digit(number.into(), 10).unwrap_or('?'),
            Self::Letter(letter) => letter,
        }
    }

    fn read(kind: Kind, mark: char) -> Option<Self> {
        match kind {
            Kind::Plain => mark.to_digit(10).map(|number| Self::Number(number as u8)),
            Kind::Lettered => {
                let word = Word::new(mark.encode_utf8(&mut [0; 4])).ok()?;
                word.letters.first().copied().map(Self::Letter)
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct LoopPuzzle {
    pub kind: Kind,
    pub size: GridSize,
    /// An entry for each cell, row by row.
    pub clues: Vec<Option<Clue>>,
}

impl LoopPuzzle {
    pub fn new(kind: Kind, size: GridSize, clues: Vec<Option<Clue>>) -> Self {
        debug_assert_eq!(clues.len(), size.area());
        Self { kind, size, clues }
    }

    pub fn read(kind: Kind, rows: &Node) -> Result<Self> {
        let expected = match kind {
            Kind::Plain => "digits and `.`; letters need `genre: algebraic-linesweeper`",
            Kind::Lettered => "letters and `.`; digits need `genre: linesweeper`",
        };
        let (size, clues) = rows.grid(LARGEST_SIDE, expected, |mark| {
            if mark == BLANK { Some(None) } else { Clue::read(kind, mark).map(Some) }
        })?;
        Ok(Self::new(kind, size, clues))
    }

    fn extended(&self, cell: Cell, clue: Clue) -> ExtraClue {
        let mut puzzle = self.clone();
        puzzle.clues[self.size.index(cell)] = Some(clue);
        let description = match clue {
            Clue::Number(8) => format!("an 8 at {cell}"),
            Clue::Number(number) => format!("a {number} at {cell}"),
            Clue::Letter(letter) => format!("the letter {letter} at {cell}"),
        };
        ExtraClue { description, clues: Box::new(puzzle) }
    }

    /// One of our own puzzles, from rows that are known to be well formed.
    pub fn of_rows(kind: Kind, rows: &[&str]) -> Self {
        let clues: Vec<_> = rows.concat().chars().map(|mark| Clue::read(kind, mark)).collect();
        Self::new(kind, GridSize { width: clues.len() / rows.len(), height: rows.len() }, clues)
    }

    pub fn board(&self) -> LoopBoard {
        LoopBoard { supposes_ways: true, ..LoopBoard::new(self.kind, self.size, &self.clues) }
    }

    pub fn clue(&self, cell: Cell) -> Option<Clue> {
        self.clues[self.size.index(cell)]
    }

    /// The clues with their cells, in reading order.
    pub fn placed_clues(&self) -> impl Iterator<Item = (Cell, Clue)> {
        self.size.cells().filter_map(|cell| Some((cell, self.clue(cell)?)))
    }

    /// The different letters, in alphabetical order.
    pub fn letters(&self) -> BTreeSet<char> {
        let letter = |clue: &Option<Clue>| match clue {
            Some(Clue::Letter(letter)) => Some(*letter),
            _ => None,
        };
        self.clues.iter().filter_map(letter).collect()
    }

    /// The clue that is true of `solution` at a cell off its loop.
    fn clue_for(&self, cell: Cell, solution: &Solution) -> Option<Clue> {
        let Solution::Loop { cells, letters } = solution else { return None };
        if self.clue(cell).is_some() || cells.contains(&cell) {
            return None;
        }
        let count = cells.iter().filter(|&&other| touches(cell, other)).count() as u8;
        let Some(letters) = letters else { return Some(Clue::Number(count)) };
        let known = letters.iter().find(|&(_, &value)| value == count).map(|(&letter, _)| letter);
        known.or_else(|| ('A'..='Z').find(|letter| !letters.contains_key(letter))).map(Clue::Letter)
    }
}

/// Whether two cells are the same or meet at a side or corner.
pub(super) fn touches(cell: Cell, other: Cell) -> bool {
    cell.row.abs_diff(other.row).max(cell.column.abs_diff(other.column)) <= 1
}

impl Serialize for LoopPuzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let text = |row: &[Option<Clue>]| -> String {
            row.iter().map(|clue| clue.map_or(BLANK, Clue::mark)).collect()
        };
        let rows: Vec<String> = self.clues.chunks(self.size.width).map(text).collect();
        let mut map = serializer.serialize_map(Some(1))?;
        map.serialize_entry("rows", &rows)?;
        map.end()
    }
}

impl Identified for LoopPuzzle {
    fn genre(&self) -> &'static GenreInfo {
        self.kind.info()
    }

    fn size(&self) -> GridSize {
        self.size
    }

    /// The encoding is the width and the height, then a byte for each cell: 0 for a blank, else
    /// one more than the number, or than the letter's place in order of first appearance.
    fn fingerprint(&self) -> u64 {
        let mut seen = Vec::with_capacity(VALUES);
        fingerprint::of(self.kind.info().name, Transform::all(), |transform, bytes| {
            let size = transform.size(self.size);
            bytes.extend([size.width as u8, size.height as u8]);
            seen.clear();
            bytes.extend(transform.reading_order(self.size).map(|cell| match self.clue(cell) {
                None => 0,
                Some(Clue::Number(number)) => number + 1,
                Some(Clue::Letter(letter)) => {
                    let place =
                        seen.iter().position(|&known| known == letter).unwrap_or_else(|| {
                            seen.push(letter);
                            seen.len() - 1
                        });
                    u8::try_from(place + 1).unwrap_or(u8::MAX)
                }
            }));
        })
    }
}

impl Provable for LoopPuzzle {
    fn prove(&self, budget: &mut Budget) -> Proof {
        counter::prove(self, budget)
    }
}

impl Solvable for LoopPuzzle {
    fn grade(&self, reach: Reach) -> Grade {
        Grade::of(&mut self.board(), reach)
    }

    fn explain(&self) -> Explanation {
        Explanation::of(self.board())
    }

    fn stall(&self) -> Vec<Cell> {
        let mut board = self.board();
        ladder::climb(&mut board, Reach::FULL, &mut Vec::new(), &mut ());
        let is_open = |&cell: &Cell| match self.clue(cell) {
            Some(Clue::Letter(letter)) => board.is_letter_undecided(letter),
            _ => board.has_undecided_link(cell),
        };
        self.size.cells().filter(is_open).collect()
    }
}

impl Editable for LoopPuzzle {
    fn with_clue(&self, cell: Cell, solution: &Solution) -> Option<ExtraClue> {
        self.clue_for(cell, solution).map(|clue| self.extended(cell, clue))
    }

    fn with_each_clue(&self, cell: Cell) -> Vec<ExtraClue> {
        let clues: Vec<Clue> = match self.kind {
            _ if self.clues[self.size.index(cell)].is_some() => Vec::new(),
            Kind::Plain => (0..VALUES as u8).map(Clue::Number).collect(),
            Kind::Lettered => self.letters().into_iter().map(Clue::Letter).collect(),
        };
        clues.into_iter().map(|clue| self.extended(cell, clue)).collect()
    }
}

impl Writable for LoopPuzzle {
    fn to_text(&self, solution: Option<&Solution>) -> String {
        draw::text(self, solution)
    }
}

impl Drawable for LoopPuzzle {
    fn footprint(&self, _view: View<'_>, style: &GridStyle<'_>) -> Footprint {
        draw::footprint(self, style)
    }

    fn draw(&self, view: View<'_>, style: &GridStyle<'_>) -> Frame {
        draw::page(self, view, style)
    }

    fn aid(&self) -> Option<Aid> {
        let labels: Vec<String> = self.letters().iter().map(char::to_string).collect();
        let values = (0..VALUES).map(|value| value.to_string()).collect();
        (!labels.is_empty()).then_some(Aid::Table { labels, values })
    }

    fn solution_notes(&self, solution: &Solution) -> Vec<String> {
        let Solution::Loop { letters: Some(letters), .. } = solution else { return Vec::new() };
        letters.iter().map(|(letter, value)| format!("{letter} = {value}")).collect()
    }
}

impl Explained for LoopBoard {
    fn words(&self, step: &Self::Move, strings: &Strings) -> Wording {
        techniques::describe(self, step, strings)
    }
}
