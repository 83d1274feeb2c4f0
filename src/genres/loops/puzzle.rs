//! A loop puzzle's clues, and its id.

use std::collections::{BTreeMap, BTreeSet};

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::Kind;
use super::values::VALUES;
use crate::base::{Cell, GridSize, Transform, fingerprint};
use crate::genres::{GenreInfo, Identified};
use crate::solve::Solution;

pub(super) const BLANK: char = '.';
/// Letters for a puzzle without a word. None looks like another of them, or like a digit.
pub(super) const NEUTRAL_LETTERS: [char; VALUES] = ['A', 'C', 'E', 'H', 'K', 'M', 'P', 'T', 'Y'];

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

    /// The loop through `cells`, with each letter worth what its first clue counts.
    pub fn solution_along(&self, cells: Vec<Cell>) -> Solution {
        let mut letters = BTreeMap::new();
        for (cell, clue) in self.placed_clues() {
            if let Clue::Letter(letter) = clue {
                letters.entry(letter).or_insert_with(|| count_around(cell, &cells));
            }
        }
        Solution::of_loop(cells, (self.kind == Kind::Lettered).then_some(letters))
    }
}

/// Whether two cells are the same or meet at a side or corner.
pub(super) fn touches(cell: Cell, other: Cell) -> bool {
    cell.row.abs_diff(other.row).max(cell.column.abs_diff(other.column)) <= 1
}

/// What a clue at `cell`, which is not among a loop's `cells`, says of that loop.
pub(super) fn count_around(cell: Cell, cells: &[Cell]) -> u8 {
    cells.iter().filter(|&&other| touches(cell, other)).take(VALUES).count() as u8
}

impl Serialize for LoopPuzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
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
