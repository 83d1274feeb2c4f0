//! Kakuro: fill the white cells with 1 to 9, so that each run has different digits and its sum.

mod board;
mod counter;
mod crossing;
mod draw;
mod generate;
mod puzzle;
mod read;
mod region_sum;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod wording;

use self::board::{Board, LADDER};
use self::puzzle::Puzzle;
use super::{Clues, Footprint, Genre, GenreInfo, Maker, OptionSpec, Request, Rules, Sizes, View};
use crate::drawing::{Frame, GridStyle};
use crate::error::Result;
use crate::input::Fields;
use crate::logic::ladder::{self, Reach, Technique};
use crate::logic::{Budget, Cell, Explanation, Grade, GridSize, Proof, Solution};
use crate::strings::Strings;

const NAME: &str = "kakuro";
/// Sides count the clue row and column.
const SMALLEST_SIDE: usize = 5;
const LARGEST_SIDE: usize = 16;
const SYMMETRY: OptionSpec = OptionSpec::symmetry("rotational");
/// The solution of the rules' example, which opens with a crossing and a last cell.
const EXAMPLE: &str = "##### #97## #813# ##297 ###85";

static INFO: GenreInfo = GenreInfo {
    name: NAME,
    aliases: &[],
    sizes: Sizes::Rectangles(SMALLEST_SIDE, LARGEST_SIDE),
    options: &[SYMMETRY],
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
        let text = |key| strings.get(key).to_owned();
        Rules {
            name: text("kakuro.name"),
            paragraphs: ["kakuro.rules.fill", "kakuro.rules.sums", "kakuro.rules.start"]
                .map(text)
                .to_vec(),
            brief: text("kakuro.rules.brief"),
            credit: None,
            example: Box::new(Puzzle::of_drawing(EXAMPLE)),
        }
    }
}

impl Clues for Puzzle {
    fn genre(&self) -> &'static dyn Genre {
        &Kakuro
    }

    fn size(&self) -> GridSize {
        self.field.size
    }

    fn fingerprint(&self) -> u64 {
        self.id()
    }

    fn prove(&self, budget: &mut Budget) -> Proof {
        counter::prove(self, budget)
    }

    fn grade(&self, reach: Reach) -> Grade {
        Grade::of(&mut Board::new(self), reach)
    }

    fn explain(&self, strings: &Strings) -> Explanation {
        Explanation::of(&mut Board::new(self), |board, step| {
            wording::describe(board, step, strings)
        })
    }

    fn stall(&self) -> Vec<Cell> {
        let mut board = Board::new(self);
        ladder::climb(&mut board, Reach::FULL, &mut Vec::new(), &mut ());
        let is_empty = |&cell: &Cell| board.grid.digit(self.field.size.index(cell)).is_none();
        self.field.white_cells().filter(is_empty).collect()
    }

    fn to_text(&self, solution: Option<&Solution>) -> String {
        draw::text(self, solution)
    }

    fn footprint(&self, _: View<'_>, style: &GridStyle<'_>) -> Footprint {
        draw::footprint(self, style)
    }

    fn draw(&self, view: View<'_>, style: &GridStyle<'_>) -> Frame {
        draw::frame(self, view.solution, style)
    }
}
