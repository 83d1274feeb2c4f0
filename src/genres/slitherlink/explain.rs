//! A solve as data: what is known before each step, what the step rests on, and its words.

use super::board::SlitherBoard;
use super::lattice::{dots, face};
use super::moves::Move;
use super::puzzle::SlitherPuzzle;
use super::wording::Account;
use crate::base::Cell;
use crate::genres::Solvable;
use crate::solve::ladder::{self, Reach};
use crate::solve::lattice::{Point, patch};
use crate::solve::sketch::Sketch;
use crate::solve::{Explained, Explanation, Grade, Note, Position, Wording};
use crate::text::Strings;

impl SlitherPuzzle {
    pub(super) fn board(&self) -> SlitherBoard {
        SlitherBoard::new(self.size, &self.clues)
    }
}

impl Solvable for SlitherPuzzle {
    fn grade(&self, reach: Reach) -> Grade {
        Grade::of(&mut self.board(), reach)
    }

    fn explain(&self) -> Explanation {
        Explanation::of(self.board())
    }

    fn stall(&self) -> Vec<Cell> {
        let board = ladder::climbed(self.board());
        self.size.cells().filter(|&cell| board.undecided_links(face(cell)) != 0).collect()
    }
}

impl Explained for SlitherBoard {
    fn position(&self) -> Position {
        let (mut position, dots) = (Position::default(), dots(self.size));
        for dot in dots.cells() {
            for next in dots.neighbours(dot).filter(|&next| next > dot) {
                let edge = Point::of(dot).halfway_to(Point::of(next));
                if !self.is_undecided(edge) {
                    position.edges.insert([dot, next], self.sure.contains(edge));
                }
            }
        }
        for &(at, lines) in &self.crossed {
            let [on, off] = [lines, patch::CENTRE_LINKS & !lines].map(|edges| {
                let edges = patch::points(edges, at).filter(|edge| edge.is_within(dots));
                edges.map(|edge| edge.ends().map(Point::cell)).collect()
            });
            position.notes.insert(Note::NotEdges { on, off });
        }
        position
    }

    fn uses(&self, step: &Move) -> Vec<Cell> {
        Account::of(self, step, Strings::built_in()).uses
    }

    fn words(&self, step: &Move, strings: &Strings) -> Wording {
        Account::of(self, step, strings).words
    }

    fn sketch(&self, step: &Move, strings: &Strings) -> Sketch {
        Account::of(self, step, strings).sketch
    }
}
