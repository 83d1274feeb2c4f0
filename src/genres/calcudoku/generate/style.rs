//! What the cages of a section should be like.

use std::ops::RangeInclusive;

use crate::genres::calcudoku::cage::{Cage, Operation, Operations, Sign};
use crate::genres::calcudoku::lanes::MOST_LANES;
use crate::solve::Level;
use crate::solve::latin::Square;

/// Three digits are all that a 9×9 has room for in large print.
const LARGEST_SHORT_TARGET: u64 = 999;
/// From this side up, a puzzle has room for every operation and for many large cages.
const SMALLEST_VARIED_SIDE: usize = 6;
/// Where large cages are wanted, this share of the cages has three cells or more.
const LARGE_CAGE_PERCENT: usize = 30;

/// Products leave the fewest combinations, so a draft that must be easier drifts towards them.
/// Where it has the choice of all four operations, it is held to this share of its cages.
const MOST_PRODUCT_PERCENT: usize = 36;

/// In hundredths of a score point. They keep these levels as hard as a publisher's, and no harder.
const MOST_MEDIUM_EFFORT_PER_CELL: u32 = 37;
const MOST_HARD_EFFORT_PER_CELL: u32 = 62;

/// On the smallest grids, one hard step near the end does not make a puzzle harder than `medium`.
const LEAST_HARD_EFFORT: u32 = 800;
/// But a hard step costs the same in any grid, so a small one has room for this many times as much.
const ROOM_FOR_STEPS: u32 = 3;
pub(super) const ANY_EFFORT: RangeInclusive<u32> = 0..=u32::MAX;

/// How many times as often a favoured operation is drawn.
const FAVOUR: usize = 6;

/// How often each kind of cage is drawn at one level. Large cages, sums and differences leave
/// many combinations open; products and quotients leave few.
struct Mix {
    /// By size, from one cell.
    sizes: [usize; MOST_LANES],
    /// By operation, in the order of [`Operation::ALL`].
    pairs: [usize; 4],
    larger: [usize; 4],
}

const MIXES: [Mix; Level::ALL.len()] = [
    Mix { sizes: [14, 66, 20, 2, 0, 0, 0], pairs: [22, 24, 30, 34], larger: [25, 0, 75, 0] },
    Mix { sizes: [4, 62, 30, 4, 1, 1, 1], pairs: [18, 38, 18, 55], larger: [38, 0, 62, 0] },
    Mix { sizes: [4, 62, 30, 4, 1, 1, 1], pairs: [16, 36, 18, 80], larger: [32, 0, 68, 0] },
    Mix { sizes: [3, 60, 34, 4, 1, 1, 1], pairs: [14, 48, 12, 70], larger: [42, 0, 58, 0] },
    Mix { sizes: [0, 44, 36, 16, 4, 4, 4], pairs: [16, 55, 6, 40], larger: [68, 0, 32, 0] },
];

#[derive(Clone, Copy)]
pub struct Style {
    pub side: usize,
    pub level: Level,
    pub operations: Operations,
    pub hides_operations: bool,
    pub has_single_cells: bool,
    pub max_cage: usize,
    pub max_target: u64,
    /// Whether the share of large cages must be kept, where the size has room for it.
    pub wants_large_cages: bool,
    /// An operation to draw more often, because the featured technique feeds on it.
    pub favoured: Option<Operation>,
}

impl Style {
    fn mix(&self) -> &'static Mix {
        &MIXES[self.level as usize]
    }

    /// The most cells in a cage, given that only sums and products can have more than two.
    pub fn largest_cage(&self) -> usize {
        let has_long = self.operations.iter().any(|operation| !operation.starts_from_largest());
        if has_long { self.max_cage.min(self.side + 1) } else { 2 }
    }

    /// Short targets, unless the grid or its cages are so large that products need more digits.
    pub(super) fn largest_target(&self) -> u64 {
        let is_short = self.side <= 9 && self.max_cage <= 5;
        if is_short { self.max_target.min(LARGEST_SHORT_TARGET) } else { self.max_target }
    }

    /// Whether `max_target` rules out most sums of three cells, and so most large cages.
    fn is_cramped(&self) -> bool {
        self.max_target < 2 * self.side as u64
    }

    pub(super) fn size_weight(&self, cells: usize) -> usize {
        let is_allowed = cells <= self.largest_cage() && (cells > 1 || self.has_single_cells);
        if is_allowed { self.mix().sizes[cells - 1] } else { 0 }
    }

    pub(super) fn operation_weight(&self, operation: Operation, cells: usize) -> usize {
        let weights = if cells == 2 { self.mix().pairs } else { self.mix().larger };
        let favour = if self.favoured == Some(operation) { FAVOUR } else { 1 };
        if self.operations.has(operation) { favour * weights[operation as usize] } else { 0 }
    }

    /// The most single cells in a puzzle, as a rule.
    pub(super) fn usual_single_cells(&self) -> usize {
        let cells_for_each = match self.level {
            Level::Beginner => 6,
            Level::Easy => 24,
            _ => 100,
        };
        if self.has_single_cells { 1 + self.side * self.side / cells_for_each } else { 0 }
    }

    /// Whether the options leave cages free to say as much as they can.
    pub(super) fn is_plain(&self) -> bool {
        let has_short_products = self.max_target < (self.side * self.side) as u64;
        self.operations.are_all()
            && !self.hides_operations
            && self.max_cage > 2
            && !has_short_products
    }

    pub(super) fn may_need_more_single_cells(&self) -> bool {
        self.has_single_cells && (!self.is_plain() || self.level == Level::Beginner)
    }

    /// What a puzzle's steps should add to its score. Published puzzles need their hardest
    /// arguments a few times, not at every turn.
    pub(super) fn step_effort(&self) -> RangeInclusive<u32> {
        let (least, most_per_cell) = match self.level {
            Level::Medium => (0, MOST_MEDIUM_EFFORT_PER_CELL),
            Level::Hard => (LEAST_HARD_EFFORT, MOST_HARD_EFFORT_PER_CELL),
            _ => return ANY_EFFORT,
        };
        let most = (most_per_cell * (self.side * self.side) as u32).max(ROOM_FOR_STEPS * least);
        least..=if self.is_plain() { most } else { *ANY_EFFORT.end() }
    }

    /// Whether `cages` have enough large ones among them, every operation, and not too many products.
    pub(super) fn is_varied<'a>(
        &self,
        cages: impl Iterator<Item = &'a Cage>,
        square: &Square,
    ) -> bool {
        let (mut count, mut large, mut products, mut unused) = (0, 0, 0, self.operations);
        for cage in cages {
            let cells = cage.cells.len();
            count += 1;
            large += usize::from(cells > 2);
            products += usize::from(cage.sign == Sign::Shown(Operation::Multiply));
            let is_used = |&operation: &Operation| {
                self.operation_weight(operation, cells) > 0
                    && operation.result(square.digits(&cage.cells)) == Some(cage.target)
            };
            unused = match cage.sign {
                Sign::Shown(operation) => unused.without(operation),
                Sign::Hidden => unused.iter().filter(is_used).fold(unused, Operations::without),
                Sign::Equals => unused,
            };
        }
        let is_free = self.is_plain() && self.favoured.is_none();
        if is_free && 100 * products > MOST_PRODUCT_PERCENT * count {
            return false;
        }
        let wants_large = self.wants_large_cages && self.largest_cage() > 2;
        self.side < SMALLEST_VARIED_SIDE
            || self.is_cramped()
            || unused == Operations::NONE
                && (!wants_large || 100 * large >= LARGE_CAGE_PERCENT * count)
    }
}
