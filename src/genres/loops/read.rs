//! Reads a puzzle from its rows.

use super::lattice::LARGEST_SIDE;
use super::puzzle::BLANK;
use super::{Clue, Kind, LoopPuzzle};
use crate::base::{GridSize, Result};
use crate::genres::themes::Word;
use crate::input::Node;

impl Clue {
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

impl LoopPuzzle {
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

    /// One of our own puzzles, from rows that are known to be well formed.
    pub fn of_rows(kind: Kind, rows: &[&str]) -> Self {
        let clues: Vec<_> = rows.concat().chars().map(|mark| Clue::read(kind, mark)).collect();
        Self::new(kind, GridSize { width: clues.len() / rows.len(), height: rows.len() }, clues)
    }
}
