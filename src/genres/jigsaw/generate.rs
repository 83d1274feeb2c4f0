//! Setting a Jigsaw Sudoku: random regions, a random solution, then givens chosen for the level.

use std::sync::Arc;

use super::board::JigsawBoard;
use super::info::{SIDES, SYMMETRY, USUAL_SIDE};
use super::layout::Layout;
use super::puzzle::JigsawPuzzle;
use super::regions;
use crate::base::{GridSize, Random, Result};
use crate::genres::setting::GIVENS;
use crate::genres::sudoku::refuse_needless;
use crate::genres::themes::Theme;
use crate::genres::{Candidate, Maker, Request};
use crate::solve::Level::{self, Beginner, Easy, Expert, Hard, Medium};
use crate::solve::digits::{Chooser, Profile};
use crate::solve::{Budget, Solution};

/// Some regions have no solution, and it is quicker to draw others than to prove that.
const FILL_BUDGET: u64 = 600;

pub(super) struct Setter {
    side: usize,
    level: Level,
    chooser: Chooser,
}

impl Setter {
    pub fn new(side: usize, request: &Request) -> Result<Self> {
        let Request { level, featuring, .. } = *request;
        refuse_needless(level, featuring)?;
        let grid = (GridSize::square(side), request.options.get(&SYMMETRY));
        // With two digits missing from the givens, those two could change places.
        let chooser = Chooser::new(level, featuring, grid, profile(side, level))
            .giving(request.options.get(&GIVENS), side - 1)?;
        Ok(Self { side, level, chooser })
    }
}

/// Givens and scores at 9×9, where they are like those of published puzzles. In a smaller grid they
/// shrink with its cells.
fn profile(side: usize, level: Level) -> Profile {
    let (start, most, (lowest, highest)) = match level {
        Beginner => (28, 32, (0, 32)),
        Easy => (26, 30, (32, 65)),
        Medium => (0, 26, (60, 150)),
        // These are too scarce to choose among.
        Hard if side == SIDES[0] => (0, 26, (0, 700)),
        Hard => (0, 26, (135, 310)),
        Expert => (0, 26, (260, 700)),
    };
    let scaled = |count: usize| (count * side * side).div_ceil(USUAL_SIDE * USUAL_SIDE);
    let points = scaled(lowest) as u32..scaled(highest) as u32;
    Profile { start: scaled(start), most: scaled(most), points }
}

/// Regions that have a solution, and one of those.
pub(super) fn solved_layout(side: usize, random: &mut Random) -> Option<(Arc<Layout>, Vec<u8>)> {
    let layout = Layout::new(regions::draw(side, random)?);
    let solution = layout.model.fill(&[], random, &mut Budget::new(FILL_BUDGET))?;
    Some((Arc::new(layout), solution))
}

impl Maker for Setter {
    /// The scarcest, `hard` at 5×5 and a featured swordfish, come about once in a thousand.
    fn attempts(&self) -> u32 {
        500_000 / (self.side * self.side) as u32
    }

    fn attempt(&self, _: u32, random: &mut Random) -> Option<Candidate> {
        let (layout, solution) = solved_layout(self.side, random)?;
        let mut board = JigsawBoard::new(&layout, &solution);
        let draft = match self.level {
            Beginner => self.chooser.scatter(&solution, &layout.houses, random),
            _ => self.chooser.dig_by_ladder(&solution, &mut board, random),
        };
        let (givens, grade) = self.chooser.finish(draft, &mut board, random)?;
        Some(Candidate {
            clues: Box::new(JigsawPuzzle::new(layout, givens)),
            solution: Solution::of_digits(&solution, self.side),
            grade,
            theme: Theme::default(),
        })
    }
}
