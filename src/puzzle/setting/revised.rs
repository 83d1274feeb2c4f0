//! A setter's puzzle after we have worked on it.

use serde::Serialize;

use crate::base::{Cell, Code, Error, Result};
use crate::genres::Clues;
use crate::puzzle::{Labels, Object, Puzzle, json_line};
use crate::solve::{Budget, Proof};

/// A finished puzzle, with the clues that were added to make it so.
#[derive(Clone, Debug)]
pub struct Revised {
    puzzle: Puzzle,
    added: Vec<Cell>,
}

#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    object: Object<'a>,
    added: &'a [Cell],
}

impl Revised {
    /// The ladder has finished `clues`, but only the counter's word makes them a [`Puzzle`].
    pub(super) fn new(clues: Box<dyn Clues>, labels: Labels, added: Vec<Cell>) -> Result<Self> {
        let Proof::Unique(solution) = clues.prove(&mut Budget::THOROUGH.clone()) else {
            let message = "the finished puzzle could not be proved unique within the budget";
            return Err(Error::unmet(Code::CannotComplete, message).help("ask for a lower level"));
        };
        Ok(Self { puzzle: Puzzle::new(clues.into(), solution, None, labels), added })
    }

    /// The puzzle, which is unique and needs no guessing.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The row and column of each added clue, counted from 0, in reading order.
    pub fn added(&self) -> Vec<(usize, usize)> {
        self.added.iter().map(|cell| (cell.row, cell.column)).collect()
    }

    /// The puzzle object with `added`, as one line of JSON.
    pub fn to_json(&self) -> String {
        json_line(&Line { object: self.puzzle.object(), added: &self.added })
    }
}
