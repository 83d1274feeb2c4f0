//! A Calcudoku's clues.

use serde::Serialize;

use super::board::Board;
use super::cage::{Cage, Operation, Operations, Sign, connected_groups};
use super::{NAME, counter, draw, keen, text, wording};
use crate::base::{Cell, GridSize, Transform, fingerprint};
use crate::drawing::{Frame, GridStyle};
use crate::genres::{
    Drawable, Editable, ExtraClue, Footprint, GenreInfo, Identified, Provable, Solvable, View,
    Writable,
};
use crate::solve::ladder::{self, Reach};
use crate::solve::{Budget, Explained, Explanation, Grade, Proof, Solution, Wording};
use crate::text::Strings;

pub(super) const LARGEST_SIDE: usize = 12;
pub(super) const MOST_CELLS: usize = LARGEST_SIDE * LARGEST_SIDE;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Puzzle {
    #[serde(rename = "size")]
    pub side: usize,
    /// What a hidden sign may stand for. The rules say so, and the grade counts on it.
    #[serde(rename = "operations", skip_serializing_if = "Operations::are_all")]
    pub hidden: Operations,
    /// They tile the grid, and stand in the reading order of their first cells.
    pub cages: Vec<Cage>,
}

impl Puzzle {
    pub fn new(side: usize, hidden: Operations, mut cages: Vec<Cage>) -> Self {
        cages.sort_unstable_by_key(|cage| cage.cells[0]);
        let hides = cages.iter().any(|cage| cage.sign == Sign::Hidden);
        Self { side, hidden: if hides { hidden } else { Operations::ALL }, cages }
    }

    /// A function from each cell to the position of its cage in `cages`.
    pub fn cage_finder(&self) -> impl Fn(Cell) -> usize + use<> {
        let mut positions = [[0_u8; LARGEST_SIDE]; LARGEST_SIDE];
        for (position, cage) in self.cages.iter().enumerate() {
            cage.cells.iter().for_each(|cell| positions[cell.row][cell.column] = position as u8);
        }
        move |cell| positions[cell.row][cell.column].into()
    }

    /// The side; then each cell's cage, numbered as they are met; then each cage's sign and target.
    fn encode(&self, transform: Transform, cage_of: impl Fn(Cell) -> usize, bytes: &mut Vec<u8>) {
        let mut numbers = [None; MOST_CELLS];
        let mut met = Vec::with_capacity(self.cages.len());
        bytes.push(self.side as u8);
        for position in transform.reading_order(self.size()).map(cage_of) {
            bytes.push(*numbers[position].get_or_insert_with(|| {
                met.push(&self.cages[position]);
                met.len() as u8
            }));
        }
        for cage in met {
            bytes.extend_from_slice(cage.sign.code().as_bytes());
            bytes.extend_from_slice(&cage.target.to_be_bytes());
        }
    }

    /// A cage on `cells`, which are left of `whole`, with a clue as like its clue as can be.
    fn remnant(&self, whole: &Cage, cells: Vec<Cell>, solution: &Solution) -> Option<Cage> {
        let result = |operation: Operation, cells: &[Cell]| {
            operation.result(cells.iter().map(|&cell| solution.digit(cell)))
        };
        let fits = |&operation: &Operation| {
            result(operation, &whole.cells) == Some(whole.target)
                && !operation.starts_from_largest()
        };
        let operation = whole.operations(self.hidden).iter().find(fits).unwrap_or(Operation::Add);
        let stays_hidden = whole.sign == Sign::Hidden && self.hidden.has(operation);
        let sign = if stays_hidden { Sign::Hidden } else { Sign::Shown(operation) };
        Some(Cage::new(sign, result(operation, &cells)?, cells))
    }
}

impl Identified for Puzzle {
    fn genre(&self) -> &'static GenreInfo {
        &super::INFO
    }

    fn size(&self) -> GridSize {
        GridSize::square(self.side)
    }

    fn fingerprint(&self) -> u64 {
        let cage_of = self.cage_finder();
        fingerprint::of(NAME, Transform::all(), |transform, bytes| {
            self.encode(transform, &cage_of, bytes);
        })
    }
}

impl Provable for Puzzle {
    fn prove(&self, budget: &mut Budget) -> Proof {
        counter::prove(self, budget)
    }
}

impl Solvable for Puzzle {
    fn grade(&self, reach: Reach) -> Grade {
        Grade::of(&mut Board::new(self.clone()), reach)
    }

    fn explain(&self) -> Explanation {
        Explanation::of(Board::new(self.clone()))
    }

    fn stall(&self) -> Vec<Cell> {
        let mut board = Board::new(self.clone());
        ladder::climb(&mut board, Reach::FULL, &mut Vec::new(), &mut ());
        board.position.empty_cells()
    }
}

impl Editable for Puzzle {
    /// Makes `cell` a cage of its own, and gives what is left of its cage new clues.
    fn with_clue(&self, cell: Cell, solution: &Solution) -> Option<ExtraClue> {
        let mut cages = self.cages.clone();
        let whole = cages.swap_remove(self.cage_finder()(cell));
        let rest = whole.cells.iter().copied().filter(|&other| other != cell).collect();
        let mut left = Vec::new();
        for group in connected_groups(rest, self.size()) {
            let remnant = self.remnant(&whole, group, solution)?;
            left.push(format!("{remnant} at {}", remnant.cells[0]));
            cages.push(remnant);
        }
        if left.is_empty() {
            return None;
        }
        let (digit, left) = (solution.digit(cell), left.join(" and "));
        cages.push(Cage::new(Sign::Equals, digit.into(), vec![cell]));
        Some(ExtraClue {
            description: format!("a one-cell cage {digit} at {cell} (its {whole} becomes {left})"),
            clues: Box::new(Self::new(self.side, self.hidden, cages)),
        })
    }
}

impl Writable for Puzzle {
    fn to_text(&self, solution: Option<&Solution>) -> String {
        text::of(self, solution)
    }

    fn to_line(&self) -> Option<String> {
        keen::write(self)
    }
}

impl Drawable for Puzzle {
    fn footprint(&self, _: View<'_>, style: &GridStyle<'_>) -> Footprint {
        draw::footprint(self, style)
    }

    fn draw(&self, view: View<'_>, style: &GridStyle<'_>) -> Frame {
        draw::grid(self, view.solution, style)
    }
}

impl Explained for Board {
    fn position(&self) -> crate::solve::Position {
        self.position.grid.position()
    }

    fn words(&self, step: &Self::Move, strings: &Strings) -> Wording {
        wording::of(self, step, strings)
    }
}
