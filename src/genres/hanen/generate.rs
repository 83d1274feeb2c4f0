//! Setting a Han'en: sums, a random grid that has them, then givens chosen for the level.

use super::board::HanenBoard;
use super::counter;
use super::info::{PERFECT, SYMMETRY};
use super::lines::{LINES, MISSING, PERFECT_SUM, SIDE, SIZE, SUM_OF_DIGITS, Sums};
use super::puzzle::HanenPuzzle;
use crate::base::{Random, Result};
use crate::genres::setting::GIVENS;
use crate::genres::themes::Theme;
use crate::genres::{Candidate, Maker, Request};
use crate::solve::Level::{self, Beginner, Easy, Expert, Hard, Medium};
use crate::solve::digits::{Chooser, DigitSet, Profile};
use crate::solve::sums::DIGITS;
use crate::solve::{Budget, Solution};

/// Two deals in five give no line the same digit twice.
const MOST_DEALS: usize = 20;
/// Filling a grid takes far less than this, unless its sums leave few ways or none.
const FILLING_BUDGET: Budget = Budget::new(400);

pub(super) struct Setter {
    is_perfect: bool,
    chooser: Chooser,
    level: Level,
}

impl Setter {
    pub fn new(request: &Request) -> Result<Self> {
        let Request { level, featuring, .. } = *request;
        let layout = (SIZE, request.options.get(&SYMMETRY));
        Ok(Self {
            is_perfect: request.options.get(&PERFECT),
            chooser: Chooser::new(level, featuring, layout, profile(level))
                .giving(request.options.get(&GIVENS), 0)?,
            level,
        })
    }

    fn sums(&self, random: &mut Random) -> Option<Sums> {
        let mut sums = [PERFECT_SUM; LINES];
        if !self.is_perfect {
            for parallel in sums.chunks_mut(SIDE) {
                parallel.copy_from_slice(&(0..MOST_DEALS).find_map(|_| deal_sums(random))?);
            }
        }
        Some(sums)
    }
}

fn profile(level: Level) -> Profile {
    let (start, most, points) = match level {
        Beginner => (18, 22, 0..25),
        Easy => (15, 19, 25..100),
        Medium => (12, 16, 100..240),
        Hard => (12, 15, 240..600),
        Expert => (11, 14, 520..1500),
    };
    Profile { start, most, points }
}

/// The sums of six parallel lines, found by dealing them two of each digit to lack.
fn deal_sums(random: &mut Random) -> Option<[u8; SIDE]> {
    let mut pack: [u8; SIDE * MISSING] = std::array::from_fn(|i| (i % DIGITS.len()) as u8 + 1);
    random.shuffle(&mut pack);
    let hands: [DigitSet; SIDE] =
        std::array::from_fn(|line| pack[line * MISSING..][..MISSING].iter().copied().collect());
    let is_fair = hands.iter().all(|hand| hand.len() == MISSING);
    is_fair.then(|| hands.map(|hand| SUM_OF_DIGITS - hand.sum() as u8))
}

impl Maker for Setter {
    fn attempts(&self) -> u32 {
        if self.level >= Hard { 3_000 } else { 8_000 }
    }

    fn attempt(&self, _: u32, random: &mut Random) -> Option<Candidate> {
        let sums = self.sums(random)?;
        let model = counter::model(&sums);
        let solution = model.fill(&[], random, &mut FILLING_BUDGET.clone())?;
        let mut board = HanenBoard::new(sums, &solution);
        let draft = if self.level >= Hard {
            self.chooser.dig(&solution, random, |givens, emptied| {
                model.decides(givens, emptied, &solution, &mut Budget::BRIEF.clone())
            })
        } else {
            self.chooser.scatter(&solution, board.grid.houses(), random)
        };
        let (givens, grade) = self.chooser.finish(draft, &mut board, random)?;
        Some(Candidate {
            clues: Box::new(HanenPuzzle::new(givens, &sums)),
            solution: Solution::of_digits(&solution, SIDE),
            grade,
            theme: Theme::default(),
        })
    }
}
