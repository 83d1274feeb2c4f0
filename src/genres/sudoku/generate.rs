//! Setting a Sudoku: a random solution, then givens chosen for the level.

use super::board::SudokuBoard;
use super::counter;
use super::info::{LETTERS, SYMMETRY};
use super::puzzle::SudokuPuzzle;
use super::shape::{SIDES, Shape, USUAL_SIDE, fewest_givens};
use crate::base::{Code, Error, Random, Result};
use crate::genres::setting::GIVENS;
use crate::genres::themes::Theme;
use crate::genres::{Candidate, Maker, Request};
use crate::solve::Level::{self, Beginner, Easy, Expert, Hard, Medium};
use crate::solve::digits::{Chooser, Profile};
use crate::solve::sudoku::{BOX_SINGLE, LAST_CELL, LINE_SINGLE, fill};
use crate::solve::{Budget, Solution};

/// Nearly every large grid is filled with far less.
const FILL_BUDGET: u64 = 3_000;

pub(super) struct Setter {
    shape: &'static Shape,
    level: Level,
    chooser: Chooser,
    letters: bool,
}

impl Setter {
    pub fn new(shape: &'static Shape, request: &Request) -> Result<Self> {
        let Request { level, featuring, .. } = *request;
        refuse_the_impossible(shape, level, featuring)?;
        let layout = (shape.size(), request.options.get(&SYMMETRY));
        let chooser = Chooser::new(level, featuring, layout, profile(shape.side, level))
            .giving(request.options.get(&GIVENS), fewest_givens(shape.side))?;
        Ok(Self { shape, level, chooser, letters: request.options.get(&LETTERS) })
    }
}

fn refuse_the_impossible(shape: &Shape, level: Level, featuring: Option<&str>) -> Result<()> {
    if shape.side == SIDES[0] && level > Beginner {
        return Err(Error::unmet(
            Code::NoPuzzleFound,
            format!("a 4×4 Sudoku is too small to be `{level}`"),
        )
        .help("only `beginner` can be met at this size; size 6 and size 9 have every level")
        .about("difficulty"));
    }
    refuse_needless(level, featuring)
}

/// A last cell is a naked single too, and locked candidates turn either hidden single into the other.
pub(crate) fn refuse_needless(level: Level, featuring: Option<&str>) -> Result<()> {
    let (name, highest) = match featuring {
        Some(name @ LAST_CELL) => (name, Beginner),
        Some(name @ (BOX_SINGLE | LINE_SINGLE)) => (name, Easy),
        _ => return Ok(()),
    };
    if level > highest {
        return Err(Error::unmet(
            Code::NoPuzzleFound,
            format!("at `{level}`, other techniques always replace `{name}`"),
        )
        .help(format!("ask for `{highest}`, or feature another technique"))
        .about("featuring"));
    }
    Ok(())
}

/// The numbers of givens are like those of published puzzles.
fn profile(side: usize, level: Level) -> Profile {
    let (start, most, points) = match (side, level) {
        (4, _) => (5, 8, 0..u32::MAX),
        (6, Beginner) => (14, 18, 0..14),
        (6, Easy) => (12, 16, 14..26),
        (6, Medium) => (0, 14, 0..50),
        (6, Hard) => (0, 14, 0..120),
        (6, Expert) => (0, 14, 90..300),
        (12, Beginner) => (70, 78, 0..44),
        (12, Easy) => (60, 68, 44..100),
        (12, Medium) => (52, 60, 100..220),
        (12, Hard) => (52, 60, 190..400),
        (12, Expert) => (52, 60, 300..900),
        (16, Beginner) => (132, 144, 0..80),
        (16, Easy) => (108, 116, 80..200),
        (16, Medium) => (102, 112, 200..380),
        (16, Hard) => (102, 112, 340..660),
        (16, Expert) => (102, 112, 520..1400),
        (_, Beginner) => (35, 40, 0..25),
        (_, Easy) => (32, 36, 25..50),
        (_, Medium) => (28, 32, 50..100),
        (_, Hard) => (0, 30, 90..180),
        (_, Expert) => (0, 30, 160..500),
    };
    Profile { start, most, points }
}

/// A random finished grid.
pub(super) fn solution(shape: &Shape, random: &mut Random) -> Option<Vec<u8>> {
    match shape.is_large() {
        true => shape.model.fill(&[], random, &mut Budget::new(FILL_BUDGET)),
        false => fill::boxed(shape.side, random),
    }
}

impl Maker for Setter {
    /// The scarcest puzzles come once in about 2,000 attempts at 9×9, and in 10,000 at 6×6.
    fn attempts(&self) -> u32 {
        match self.shape.side {
            ..USUAL_SIDE => 140_000,
            USUAL_SIDE => 28_000,
            12 => 3_000,
            _ => 600,
        }
    }

    fn attempt(&self, _: u32, random: &mut Random) -> Option<Candidate> {
        let shape = self.shape;
        let solution = &solution(shape, random)?;
        let mut board = SudokuBoard::new(shape, solution);
        let draft = if self.level == Beginner {
            self.chooser.scatter(solution, &shape.houses, random)
        } else if shape.is_large() {
            self.chooser.dig_by_ladder(solution, &mut board, random)
        } else {
            let is_decided =
                |givens: &[u8], cells: &[usize]| counter::decides(shape, givens, cells, solution);
            self.chooser.dig(solution, random, is_decided)
        };
        let (givens, grade) = self.chooser.finish(draft, &mut board, random)?;
        Some(Candidate {
            clues: Box::new(SudokuPuzzle::new(shape, givens).in_letters(self.letters)),
            solution: Solution::of_digits(solution, shape.side),
            grade,
            theme: Theme::default(),
        })
    }
}
