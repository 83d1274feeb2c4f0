//! A Slitherlink's clues, its id, and the room that it has for a message.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::info::INFO;
use crate::base::{Cell, GridSize, Transform, fingerprint};
use crate::genres::{GenreInfo, Identified, LetterCells, Lettered};
use crate::input::typed_line::is_blank;
use crate::solve::Solution;
use crate::text::{Strings, say};

pub(super) const HIGHEST_CLUE: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct SlitherPuzzle {
    pub size: GridSize,
    /// An entry for each cell, row by row.
    pub clues: Vec<Option<u8>>,
}

impl SlitherPuzzle {
    pub fn blank(size: GridSize) -> Self {
        Self { size, clues: vec![None; size.area()] }
    }

    /// One of our own puzzles, from rows that are known to be well formed.
    pub fn of_rows(rows: &[&str]) -> Self {
        let clues: Vec<_> = rows.concat().chars().map(|it| Self::read_mark(it).flatten()).collect();
        Self { size: GridSize { width: clues.len() / rows.len(), height: rows.len() }, clues }
    }

    /// What `mark` puts in a cell, if it can stand in one.
    pub fn read_mark(mark: char) -> Option<Option<u8>> {
        let clue = mark.to_digit(u32::from(HIGHEST_CLUE) + 1).map(|clue| clue as u8);
        (clue.is_some() || is_blank(mark)).then_some(clue)
    }

    pub fn clue(&self, cell: Cell) -> Option<u8> {
        self.clues[self.size.index(cell)]
    }

    /// The clues with their cells, in reading order.
    pub fn placed_clues(&self) -> impl Iterator<Item = (Cell, u8)> {
        self.size.cells().filter_map(|cell| Some((cell, self.clue(cell)?)))
    }

    /// A character for each cell of each row.
    pub fn rows(&self, blank: char) -> impl Iterator<Item = impl Iterator<Item = char>> {
        let mark = move |clue: &Option<u8>| clue.map_or(blank, |clue| char::from(b'0' + clue));
        self.clues.chunks(self.size.width).map(move |row| row.iter().map(mark))
    }
}

impl Serialize for SlitherPuzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(1))?;
        map.serialize_entry("rows", &Vec::from_iter(self.rows('.').map(String::from_iter)))?;
        map.end()
    }
}

impl Identified for SlitherPuzzle {
    fn genre(&self) -> &'static GenreInfo {
        &INFO
    }

    fn size(&self) -> GridSize {
        self.size
    }

    /// The encoding is the width and the height, then a byte for each cell: 0 for a blank, else one
    /// more than the clue.
    fn fingerprint(&self) -> u64 {
        fingerprint::of(INFO.name, Transform::all(), |transform, bytes| {
            let (size, cells) = (transform.size(self.size), transform.reading_order(self.size));
            bytes.extend([size.width as u8, size.height as u8]);
            bytes.extend(cells.map(|cell| self.clue(cell).map_or(0, |clue| clue + 1)));
        })
    }
}

impl Lettered for SlitherPuzzle {
    fn letter_cells(&self, solution: &Solution) -> Option<LetterCells> {
        let inside = solution.enclosed();
        let free = self.size.cells().filter(|&cell| self.clue(cell).is_none());
        let (read, unread) = free.partition(|cell| inside.binary_search(cell).is_ok());
        Some(LetterCells { read, unread, is_loop: false })
    }

    fn message_rule(&self, strings: &Strings) -> String {
        say!(strings, "slitherlink.message")
    }
}
