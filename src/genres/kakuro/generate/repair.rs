//! Changes digits where the ladder stalls, until it finishes and has had to work for it.

use super::filling::{Change, Filling};
use crate::base::Random;
use crate::genres::kakuro::board::KakuroBoard;
use crate::genres::kakuro::moves::Move;
use crate::solve::ladder::{self, Observer, Reach, Technique};
use crate::solve::sums::DIGITS;

/// The repair gives up after this many changes for each white cell that bring it no nearer.
const PATIENCE_PER_CELL: usize = 5;
const LEAST_PATIENCE: usize = 150;
/// After this many changes that do not help, one that costs a candidate more is kept.
const FAILURES_PER_TOLERANCE: usize = 3;
/// The most changes that are rated for each that the ladder judges. The number is drawn each time,
/// since always taking the best of many would try the same few changes again and again.
const MOST_RIVALS: usize = 14;

/// What it costs to be too easy, in spare candidates: a stall too few, a featured technique that is
/// not used, and one that is used but can be avoided.
const MISSING_STALL: usize = 4;
const UNUSED_FEATURE: usize = 60;
const AVOIDABLE_FEATURE: usize = 30;
/// Each further stall on the way round the featured technique is this much nearer to needing it.
const DETOUR_STALL: usize = 5;

#[derive(Clone, Copy)]
pub struct Goal {
    /// The techniques that must finish the puzzle.
    pub reach: Reach,
    /// How often the rungs below the top one must stall.
    pub stalls: usize,
    pub featuring: Option<&'static str>,
}

/// How far a filling is from a goal.
#[derive(Clone, Copy)]
struct Distance {
    /// The candidates of the cells that the ladder leaves empty.
    spare: usize,
    /// The cost of being too easy.
    ease: usize,
}

impl Distance {
    fn total(self) -> usize {
        self.spare + self.ease
    }
}

/// What a climb needed.
struct Needs {
    goal: Goal,
    /// The rounds on the goal's top rung.
    stalls: usize,
    is_featured: bool,
}

impl Observer<KakuroBoard> for Needs {
    fn round(&mut self, _: &KakuroBoard, technique: &'static Technique, _: usize) {
        self.stalls += usize::from(technique.level == self.goal.reach.top);
        self.is_featured |= self.goal.featuring == Some(technique.name);
    }
}

pub struct Repair {
    filling: Filling,
    moves: Vec<Move>,
    /// Holds the board while it is solved again without the featured technique.
    kept: KakuroBoard,
}

impl Repair {
    pub fn new(filling: Filling) -> Self {
        Self { kept: filling.board.clone(), filling, moves: Vec::new() }
    }

    pub fn digits(&self) -> &[u8] {
        self.filling.digits()
    }

    /// `None` if the goal is not reached within the budget.
    pub fn reach(&mut self, goal: Goal, random: &mut Random) -> Option<()> {
        let mut distance = self.solve(goal);
        self.filling.note_progress();
        let patience = LEAST_PATIENCE.max(PATIENCE_PER_CELL * self.filling.cells().len());
        let (mut nearest, mut since_nearest, mut since_moving) = (distance.total(), 0, 0);
        while distance.total() > 0 {
            since_nearest += 1;
            if since_nearest > patience {
                return None;
            }
            let Some(change) = self.propose(distance, random) else { continue };
            let undo = self.filling.make(change);
            let changed = self.solve(goal);
            since_moving += 1;
            // The longer nothing helps, the worse the change that is kept to get away.
            if changed.total() > distance.total() + since_moving / FAILURES_PER_TOLERANCE {
                self.filling.make(undo);
                continue;
            }
            if changed.total() != distance.total() {
                since_moving = 0;
            }
            if changed.total() < nearest {
                (nearest, since_nearest) = (changed.total(), 0);
            }
            distance = changed;
            self.filling.note_progress();
        }
        Some(())
    }

    /// Where the ladder stalls, the best of a few changes; where the puzzle is too easy, any change.
    fn propose(&mut self, distance: Distance, random: &mut Random) -> Option<Change> {
        let filling = &mut self.filling;
        if distance.spare == 0 || (distance.ease > 0 && random.chance(1, 4)) {
            return filling.propose(*random.pick(filling.cells())?, random);
        }
        let rated = (0..=random.below(MOST_RIVALS)).filter_map(|_| {
            let change = filling.propose(filling.troubled_cell(random)?, random)?;
            Some((filling.loosening(change), change))
        });
        rated.min_by_key(|&(loosening, _)| loosening).map(|(_, change)| change)
    }

    fn solve(&mut self, goal: Goal) -> Distance {
        let (spare, needs) = self.climb(goal.reach, goal);
        let unfeatured = match goal.featuring {
            None => 0,
            Some(_) if needs.is_featured => self.avoidability(spare, &needs),
            Some(_) => UNUSED_FEATURE,
        };
        Distance {
            spare,
            ease: MISSING_STALL * goal.stalls.saturating_sub(needs.stalls) + unfeatured,
        }
    }

    /// The cost of how easily the last climb could have done without the featured technique.
    fn avoidability(&mut self, spare: usize, needs: &Needs) -> usize {
        let without = Reach { without: needs.goal.featuring, ..needs.goal.reach };
        self.kept.clone_from(&self.filling.board);
        let (spare_without, detour) = self.climb(without, needs.goal);
        std::mem::swap(&mut self.kept, &mut self.filling.board);
        if spare_without > spare {
            return 0;
        }
        let further_stalls = detour.stalls.saturating_sub(needs.stalls);
        AVOIDABLE_FEATURE.saturating_sub(DETOUR_STALL * further_stalls).max(1)
    }

    /// Solves the board from its start, and counts its spare candidates.
    fn climb(&mut self, reach: Reach, goal: Goal) -> (usize, Needs) {
        let mut needs = Needs { goal, stalls: 0, is_featured: false };
        self.filling.board.grid.reset(DIGITS, &[]);
        ladder::climb(&mut self.filling.board, reach, &mut self.moves, &mut needs);
        let grid = &self.filling.board.grid;
        let empty = self.filling.cells().iter().filter(|&&cell| grid.digit(cell).is_none());
        (empty.map(|&cell| grid.options(cell).len()).sum(), needs)
    }
}
