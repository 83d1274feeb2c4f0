//! What can be asked for, and one attempt at it.

use super::cutter::Cutter;
use super::draft::Draft;
use super::style::Style;
use crate::base::{Code, Error, GridSize, Random, Result};
use crate::genres::killer::info::SYMMETRY;
use crate::genres::killer::shape::{LARGEST_SIDE, SIDES, Shape};
use crate::genres::themes::Theme;
use crate::genres::{Candidate, Maker, Request};
use crate::solve::sudoku::fill;
use crate::solve::{Level, Solution};

pub struct Setter {
    style: Style,
    featuring: Option<&'static str>,
}

pub fn plan(request: &mut Request) -> Result<Setter> {
    let shape = Shape::of(*request.size.get_or_insert(GridSize::square(LARGEST_SIDE)))?;
    if shape.side == SIDES[0] && request.level > Level::Easy {
        let message = format!("a 4×4 Killer Sudoku is too small to be `{}`", request.level);
        return Err(Error::unmet(Code::NoPuzzleFound, message)
            .help("this size has `beginner` and `easy`; size 6 and size 9 have every level")
            .about("difficulty"));
    }
    let style = Style::new(shape, request.level, request.options.get(&SYMMETRY));
    Ok(Setter { style, featuring: request.featuring })
}

impl Maker for Setter {
    fn attempts(&self) -> u32 {
        300
    }

    fn attempt(&self, _: u32, random: &mut Random) -> Option<Candidate> {
        let side = self.style.shape.side;
        let digits = fill::boxed(side, random)?;
        let draft = Draft::new(Cutter::new(&self.style, &digits), random)?;
        let (puzzle, grade) = draft.finish(self.featuring)?;
        let solution = Solution::of_digits(&digits, side);
        Some(Candidate { clues: Box::new(puzzle), solution, grade, theme: Theme::default() })
    }
}
