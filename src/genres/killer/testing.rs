//! Drawn positions, for the tests of techniques.

use super::board::KillerBoard;
use super::ladder::LADDER;
use super::moves::Move;
use super::puzzle::{Cage, KillerPuzzle};
use super::shape::Shape;
use crate::base::{Cell, GridSize};
use crate::solve::Explained;
use crate::solve::digits::testing::mark;
use crate::solve::ladder::Board as _;
use crate::text::Strings;

/// A board with a few cages in its top rows.
pub struct Drawn(KillerBoard);

impl Drawn {
    /// `rows` has cage letters with `/` between rows, and `sums` their sums from `a` on. Each other
    /// cell is a cage whose sum is out of reach, so that it gives no step.
    pub fn new(side: usize, rows: &str, sums: &str) -> Self {
        let size = GridSize::square(side);
        let letter = |cell: &Cell| {
            rows.split('/')
                .nth(cell.row)
                .and_then(|row| row.chars().nth(cell.column))
                .unwrap_or('.')
        };
        let cells = |wanted| size.cells().filter(move |cell| letter(cell) == wanted);
        let mut cages: Vec<Cage> = cells('.').map(|cell| Cage::new(99, vec![cell])).collect();
        for (sum, name) in sums.split(' ').zip('a'..) {
            cages.push(Cage::new(sum.parse().unwrap(), cells(name).collect()));
        }
        Self(KillerBoard::new(&KillerPuzzle::new(Shape::of(size).unwrap(), Vec::new(), cages)))
    }

    /// With the pencil marks that [`mark`] reads.
    pub fn marked(mut self, drawing: &str) -> Self {
        mark(&mut self.0.grid, drawing);
        self
    }

    fn moves(&mut self, technique: &str) -> Vec<Move> {
        let mut moves = Vec::new();
        for rung in LADDER.iter().filter(|rung| rung.technique.name == technique) {
            (rung.find)(&mut self.0, &mut moves);
        }
        moves
    }

    /// Checks the words of the first move of `technique`.
    #[track_caller]
    pub fn says(mut self, technique: &str, expected: &str) {
        let step = self.moves(technique)[0];
        assert_eq!(self.0.words(&step, Strings::built_in()).text, expected);
    }

    /// Checks the candidates of the first cells after `technique`; `.` is not checked.
    #[track_caller]
    pub fn leaves(mut self, technique: &str, expected: &str) {
        self.moves(technique).iter().for_each(|step| self.0.apply(step));
        let found = expected.split(' ').enumerate().map(|(cell, word)| match word {
            "." => word.to_owned(),
            _ => self.0.grid.options(cell).iter().map(|digit| digit.to_string()).collect(),
        });
        assert_eq!(found.collect::<Vec<_>>().join(" "), expected);
    }
}
