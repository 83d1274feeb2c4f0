//! Kakuro: fill the white cells with 1 to 9, so that each run has different digits and its sum.

mod board;
mod counter;
mod crossing;
mod draw;
mod generate;
mod puzzle;
mod read;
mod region_sum;
mod rules;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod wording;

use self::board::{Board, LADDER};
use self::puzzle::Puzzle;
use super::{Clues, Footprint, Genre, GenreInfo, Maker, Request, Rules, Sizes, View};
use crate::base::{Cell, GridSize, Result, Symmetry};
use crate::drawing::{Frame, GridStyle};
use crate::genres::{Drawable, Editable, Identified, Provable, Setting, Solvable, Writable};
use crate::input::Fields;
use crate::solve::ladder::{self, Reach, Technique};
use crate::solve::{Budget, Explained, Explanation, Grade, Proof, Solution, Wording};
use crate::text::Strings;

const NAME: &str = "kakuro";
/// Sides count the clue row and column.
const SMALLEST_SIDE: usize = 5;
const LARGEST_SIDE: usize = 16;
const SYMMETRY: Setting<Symmetry> = Setting::symmetry(Symmetry::Rotational);

static INFO: GenreInfo = GenreInfo {
    name: NAME,
    aliases: &[],
    sizes: Sizes::Rectangles(SMALLEST_SIDE, LARGEST_SIDE),
    options: &[SYMMETRY.spec],
    clue_keys: &["rows", "runs"],
    line_format: None,
    takes_words: false,
    takes_pictures: false,
};

pub(super) struct Kakuro;

impl Genre for Kakuro {
    fn info(&self) -> &'static GenreInfo {
        &INFO
    }

    fn techniques(&self) -> Vec<&'static Technique> {
        ladder::techniques(LADDER)
    }

    fn read(&self, fields: &Fields<'_>) -> Result<Box<dyn Clues>> {
        Ok(Box::new(read::puzzle(fields)?))
    }

    fn plan(&self, request: &mut Request) -> Result<Box<dyn Maker>> {
        Ok(Box::new(generate::Generator::plan(request)?))
    }

    fn rules(&self, _: &[&dyn Clues], strings: &Strings) -> Rules {
        rules::of(strings)
    }
}

impl Identified for Puzzle {
    fn genre(&self) -> &'static GenreInfo {
        &INFO
    }

    fn size(&self) -> GridSize {
        self.field.size
    }

    fn fingerprint(&self) -> u64 {
        self.id()
    }
}

impl Provable for Puzzle {
    fn prove(&self, budget: &mut Budget) -> Proof {
        counter::prove(self, budget)
    }
}

impl Solvable for Puzzle {
    fn grade(&self, reach: Reach) -> Grade {
        Grade::of(&mut Board::new(self), reach)
    }

    fn explain(&self) -> Explanation {
        Explanation::of(Board::new(self))
    }

    fn stall(&self) -> Vec<Cell> {
        let mut board = Board::new(self);
        ladder::climb(&mut board, Reach::FULL, &mut Vec::new(), &mut ());
        let is_empty = |&cell: &Cell| board.grid.digit(self.field.size.index(cell)).is_none();
        self.field.white_cells().filter(is_empty).collect()
    }
}

impl Editable for Puzzle {}

impl Writable for Puzzle {
    fn to_text(&self, solution: Option<&Solution>) -> String {
        draw::text(self, solution)
    }
}

impl Drawable for Puzzle {
    fn footprint(&self, _: View<'_>, style: &GridStyle<'_>) -> Footprint {
        draw::footprint(self, style)
    }

    fn draw(&self, view: View<'_>, style: &GridStyle<'_>) -> Frame {
        draw::frame(self, view.solution, style)
    }
}

impl Explained for Board {
    fn position(&self) -> crate::solve::Position {
        self.grid.position()
    }

    fn words(&self, step: &Self::Move, strings: &Strings) -> Wording {
        wording::describe(self, step, strings)
    }
}
