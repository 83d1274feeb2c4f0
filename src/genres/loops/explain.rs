//! A solve as data: what is known before each step, what the step rests on, and its words.

use super::{Clue, LoopBoard, LoopPuzzle, Move, grounds, wording};
use crate::base::Cell;
use crate::base::bits::Set;
use crate::genres::Solvable;
use crate::solve::ladder::{self, Reach};
use crate::solve::lattice::Point;
use crate::solve::lattice::patch::{self, RING};
use crate::solve::sketch::Sketch;
use crate::solve::{Explained, Explanation, Grade, Note, Position, Wording};
use crate::text::Strings;

impl Solvable for LoopPuzzle {
    fn grade(&self, reach: Reach) -> Grade {
        Grade::of(&mut LoopBoard::of(self), reach)
    }

    fn explain(&self) -> Explanation {
        Explanation::of(LoopBoard::of(self))
    }

    fn stall(&self) -> Vec<Cell> {
        let board = ladder::climbed(LoopBoard::of(self));
        let is_open = |&cell: &Cell| match self.clue(cell) {
            Some(Clue::Letter(letter)) => board.is_letter_undecided(letter),
            _ => board.has_undecided_link(cell),
        };
        self.size.cells().filter(is_open).collect()
    }
}

impl Explained for LoopBoard {
    fn position(&self) -> Position {
        let mut position = Position::default();
        let known =
            |point| (!self.marks.is_undecided(point)).then(|| self.marks.sure.contains(point));
        for cell in self.size.cells() {
            position.on_loop.extend(known(Point::of(cell)).map(|is| (cell, is)));
            for next in self.size.neighbours(cell).filter(|&next| next > cell) {
                let link = Point::of(cell).halfway_to(Point::of(next));
                position.links.extend(known(link).map(|is| ([cell, next], is)));
            }
        }
        for (&letter, values) in self.letters.iter().zip(self.letter_values()) {
            position.letters.insert(letter, Set::from_bits(values.bits().into()));
        }
        for site in &self.survey.sites {
            let cells = |cells| {
                let points = patch::points(cells, site.clue);
                points.filter(|point| point.is_within(self.size)).map(Point::cell).collect()
            };
            for &way in &site.crossed {
                position.notes.insert(Note::NotWay { on: cells(way), off: cells(RING & !way) });
            }
        }
        position
    }

    fn uses(&self, step: &Move) -> Vec<Cell> {
        grounds::of(self, step)
    }

    fn words(&self, step: &Move, strings: &Strings) -> Wording {
        wording::describe(self, step, strings)
    }

    fn sketch(&self, step: &Move, strings: &Strings) -> Sketch {
        wording::sketch(self, step, strings)
    }
}
