//! Helpers for this genre's tests.

use std::collections::BTreeSet;

use super::Calcudoku;
use super::board::CalcudokuBoard;
use super::cage::{Cage, Operation, Operations, Sign};
use super::ladder::LADDER;
use super::puzzle::CalcudokuPuzzle;
use crate::base::{Cell, GridSize, Random};
use crate::genres::testing;
use crate::solve::Explained;
use crate::solve::digits::testing::mark;
use crate::solve::ladder::Board as _;

pub fn read(yaml: &str) -> CalcudokuPuzzle {
    testing::read(&Calcudoku, yaml).unwrap().downcast::<CalcudokuPuzzle>().unwrap().clone()
}

/// What `rows`, with `/` between them, has at `cell`; `.` where they do not reach.
fn letter(rows: &str, cell: Cell) -> char {
    rows.split('/').nth(cell.row).and_then(|row| row.chars().nth(cell.column)).unwrap_or('.')
}

/// A board with a few cages in its top rows.
pub struct Drawn {
    pub board: CalcudokuBoard,
}

impl Drawn {
    /// `rows` has cage letters with `/` between rows, and `clues` their clues from `a` on. All the
    /// other cells make one cage that is too large to say anything.
    pub fn new(side: usize, rows: &str, clues: &str) -> Self {
        let cells = |wanted| {
            let all = GridSize::square(side).cells();
            all.filter(|&cell| letter(rows, cell) == wanted).collect()
        };
        let mut cages = vec![Cage::new(Sign::Hidden, 0, cells('.'))];
        for (clue, letter) in clues.split(' ').zip('a'..) {
            let (sign, target) = super::read::clue(clue).unwrap();
            cages.push(Cage::new(sign, target, cells(letter)));
        }
        Self { board: CalcudokuBoard::new(CalcudokuPuzzle::new(side, Operations::ALL, cages)) }
    }

    /// With the pencil marks that [`mark`] reads.
    pub fn marked(mut self, drawing: &str) -> Self {
        mark(&mut self.board.marks.grid, drawing);
        self
    }

    /// With each cage's combinations pencilled in.
    pub fn noted(mut self) -> Self {
        self.make_moves("cage-combinations");
        self
    }

    fn make_moves(&mut self, technique: &str) {
        for rung in LADDER.iter().filter(|rung| rung.technique.name == technique) {
            let mut moves = Vec::new();
            (rung.find)(&mut self.board, &mut moves);
            moves.iter().for_each(|step| self.board.apply(step));
        }
    }

    /// Checks the cells that the first move of `technique` uses: each `x` of `expected`'s rows.
    #[track_caller]
    pub fn uses(mut self, technique: &str, expected: &str) {
        let mut moves = Vec::new();
        let rung = LADDER.iter().find(|rung| rung.technique.name == technique).unwrap();
        (rung.find)(&mut self.board, &mut moves);
        let cells = self.board.marks.grid.houses().size().cells();
        let expected = cells.filter(|&cell| letter(expected, cell) == 'x').collect();
        assert_eq!(BTreeSet::from_iter(self.board.uses(&moves[0])), expected);
    }

    /// Checks the candidates of the first cells after `technique`; `.` is not checked.
    #[track_caller]
    pub fn leaves(mut self, technique: &str, expected: &str) {
        self.make_moves(technique);
        let options = |cell| self.board.marks.grid.options(cell).iter();
        let found = expected.split(' ').enumerate().map(|(cell, word)| match word {
            "." => word.to_owned(),
            _ => options(cell).map(|digit| digit.to_string()).collect(),
        });
        assert_eq!(found.collect::<Vec<_>>().join(" "), expected);
    }
}

/// Cages of any size and operation, some of them hidden, that are true of the Latin square `digits`.
pub fn any_puzzle(side: usize, digits: &[u8], random: &mut Random) -> CalcudokuPuzzle {
    let size = GridSize::square(side);
    let mut labels: Vec<usize> = (0..size.area()).collect();
    for _ in 0..size.area() / 2 + random.below(size.area() / 2) {
        let cell = size.cell(random.below(size.area()));
        let neighbours: Vec<Cell> = size.neighbours(cell).collect();
        let [from, to] = [cell, *random.pick(&neighbours).unwrap()].map(|c| labels[size.index(c)]);
        labels.iter_mut().filter(|label| **label == from).for_each(|label| *label = to);
    }
    let cages = (0..size.area()).filter_map(|label| {
        let cells: Vec<Cell> = size.cells().filter(|&c| labels[size.index(c)] == label).collect();
        let held = cells.iter().map(|&cell| digits[size.index(cell)]);
        let clues = Operation::ALL.iter().filter_map(|&op| Some((op, op.result(held.clone())?)));
        let &(operation, target) = random.pick(&clues.collect::<Vec<_>>())?;
        let is_hidden = cells.len() == 1 || random.chance(1, 5);
        Some(Cage::new(
            if is_hidden { Sign::Hidden } else { Sign::Shown(operation) },
            target,
            cells,
        ))
    });
    CalcudokuPuzzle::new(side, Operations::ALL, cages.collect())
}
