//! A puzzle on its way to its level.
//!
//! The ladder solves the draft with the level's techniques. Where it stalls, a few cages there are
//! cut again so that they rule something out, and it carries on. The marks made so far are true of
//! the solution, but may have rested on the old cages, so the draft is done only when it is solved
//! from the start without a stall. One that is too easy gets vaguer cages.

use super::cutter::Cutter;
use crate::base::Random;
use crate::genres::Solvable;
use crate::genres::killer::board::KillerBoard;
use crate::genres::killer::puzzle::{Cage, KillerPuzzle};
use crate::genres::killer::shape::Cells;
use crate::solve::digits::{Candidates, DigitSet};
use crate::solve::ladder::{self, Reach};
use crate::solve::sums::{combinations::FEW, combinations_of};
use crate::solve::{Grade, Level};

/// How many cuts of the whole grid are tried for one with the usual number of cages.
const FIRST_CUTS: usize = 40;
/// A draft is given up after this many changes.
const MOST_CHANGES: usize = 60;
/// How many changes are considered for each one that is made.
const PROPOSALS: usize = 30;

pub(super) struct Draft<'a> {
    cutter: Cutter<'a>,
    random: &'a mut Random,
    puzzle: KillerPuzzle,
    changes: usize,
}

impl<'a> Draft<'a> {
    pub fn new(cutter: Cutter<'a>, random: &'a mut Random) -> Option<Self> {
        let (style, grid) = (cutter.style, (0..cutter.digits.len()).collect());
        let mut cuts = (0..FIRST_CUTS).filter_map(|_| cutter.cut(grid, style.most_singles, random));
        let cages = cuts.find(|cages| style.cages.contains(&cages.len()))?;
        let puzzle = KillerPuzzle::new(style.shape, Vec::new(), cages);
        Some(Self { cutter, random, puzzle, changes: 0 })
    }

    /// Works on the draft until it is of its level and needs `featuring`.
    pub fn finish(mut self, featuring: Option<&'static str>) -> Option<(KillerPuzzle, Grade)> {
        let level = self.cutter.style.level;
        let (reach, mut moves) = (Reach::up_to(level), Vec::new());
        loop {
            let mut board = KillerBoard::new(&self.puzzle);
            let grade = Grade::of(&mut board, reach);
            if grade.level.is_none() {
                self.sharpen(&mut board)?;
                while !ladder::climb(&mut board, reach, &mut moves, &mut ()) {
                    self.sharpen(&mut board)?;
                }
            } else if grade.level < Some(level)
                || featuring.is_some_and(|it| !self.needs(it, &grade))
            {
                let everywhere = (0..self.cutter.digits.len()).collect();
                self.recut(&board, everywhere, &|old, new| vagueness(new) > vagueness(old))?;
            } else {
                return Some((self.puzzle, grade));
            }
        }
    }

    fn needs(&self, technique: &'static str, grade: &Grade) -> bool {
        let without = Reach { without: Some(technique), ..Reach::up_to(self.cutter.style.level) };
        grade.techniques.iter().any(|(name, _)| name == technique)
            && self.puzzle.grade(without).level.is_none()
    }

    /// Changes the draft where `board` has stalled, and carries the marks over.
    fn sharpen(&mut self, board: &mut KillerBoard) -> Option<()> {
        let (style, open) = (self.cutter.style, board.open());
        if self.changes >= style.recuts {
            return self.give(board);
        }
        let tells = |cage: &Cage| tells_more(cage, &board.grid, style.level);
        self.recut(board, open, &|_, new| new.iter().any(tells))?;
        let mut fresh = KillerBoard::new(&self.puzzle);
        let digits: Vec<u8> =
            (0..self.cutter.digits.len()).map(|it| board.grid.digit(it).unwrap_or(0)).collect();
        fresh.grid.reset(style.shape.digits(), &digits);
        for cell in open.iter() {
            fresh.grid.restrict(cell, board.grid.options(cell));
        }
        *board = fresh;
        Some(())
    }

    /// Gives the digit of an empty cell, and that of its image.
    fn give(&mut self, board: &mut KillerBoard) -> Option<()> {
        let (style, open) = (self.cutter.style, board.open());
        let (size, cell) = (style.shape.size(), open.iter().nth(self.random.below(open.len()))?);
        for cell in [cell, size.index(style.symmetry.partner(size.cell(cell), size))] {
            self.puzzle.givens.digits[cell] = self.cutter.digits[cell];
            board.grid.place(cell, self.cutter.digits[cell]);
        }
        Some(())
    }

    /// Cuts some cages at one of `cells` again, in a way that `is_wanted`; failing that, in any way.
    fn recut(
        &mut self,
        board: &KillerBoard,
        cells: Cells,
        is_wanted: &dyn Fn(&[Cage], &[Cage]) -> bool,
    ) -> Option<()> {
        let style = self.cutter.style;
        self.changes += 1;
        (self.changes <= MOST_CHANGES).then_some(())?;
        let mut chosen = None;
        for _ in 0..PROPOSALS {
            let cell = cells.iter().nth(self.random.below(cells.len()))?;
            let region = self.cages_round(board, cell);
            let is_old = |cage: &&Cage| region.contains(style.shape.size().index(cage.cells[0]));
            let old: Vec<Cage> = self.puzzle.cages.iter().filter(is_old).cloned().collect();
            let singles = self.puzzle.cages.iter().filter(|it| it.cells.len() == 1 && !is_old(it));
            let spare = style.most_singles.saturating_sub(singles.count());
            let Some(new) = self.cutter.cut(region, spare, self.random) else { continue };
            let count = self.puzzle.cages.len() - old.len() + new.len();
            if style.cages.contains(&count) && !new.iter().all(|cage| old.contains(cage)) {
                let is_good = is_wanted(&old, &new);
                chosen = Some((region, new));
                if is_good {
                    break;
                }
            }
        }
        let ((region, new), cages) = (chosen?, &mut self.puzzle.cages);
        cages.retain(|cage| !region.contains(style.shape.size().index(cage.cells[0])));
        cages.extend(new);
        cages.sort_unstable_by_key(|cage| cage.cells[0]);
        Some(())
    }

    /// The cells of the cage at `cell` and of one or two beside it, and of their images.
    fn cages_round(&mut self, board: &KillerBoard, cell: usize) -> Cells {
        let (size, symmetry) = (board.shape.size(), self.cutter.style.symmetry);
        let mut region = board.cells_of(board.cage_of(cell));
        for _ in 0..1 + self.random.below(2) {
            let beside = region.iter().flat_map(|cell| size.neighbours(size.cell(cell)));
            let beside = beside.map(|cell| size.index(cell)).collect::<Cells>() - region;
            if let Some(next) = beside.iter().nth(self.random.below(beside.len())) {
                region |= board.cells_of(board.cage_of(next));
            }
        }
        region | region.iter().map(|it| size.index(symmetry.partner(size.cell(it), size))).collect()
    }
}

/// Whether a solver at `level` learns anything from the combinations of a new `cage`.
fn tells_more(cage: &Cage, grid: &Candidates, level: Level) -> bool {
    let (mut placed, mut room, mut open) = (DigitSet::EMPTY, DigitSet::EMPTY, 0);
    for cell in cage.cells.iter().map(|&cell| grid.houses().size().index(cell)) {
        match grid.digit(cell) {
            Some(digit) => placed |= DigitSet::only(digit),
            None => (room, open) = (room | grid.options(cell), open + 1),
        }
    }
    let (within, most) = match level {
        Level::Beginner => (grid.alphabet(), 1),
        Level::Easy => (room, FEW.into()),
        _ => (room, usize::MAX),
    };
    let sets = combinations_of(cage.sum - placed.sum() as u8, open).iter();
    let sets = sets.filter(|set| set.is_subset_of(within - placed));
    sets.clone().count() <= most && !sets.fold(room, |unused, &set| unused - set).is_empty()
}

/// In how many ways some cages could be filled if they stood alone.
fn vagueness(cages: &[Cage]) -> u64 {
    let ways = cages.iter().map(|Cage { sum, cells }| {
        combinations_of(*sum, cells.len()).len() as u64 * (1..=cells.len() as u64).product::<u64>()
    });
    ways.fold(1, u64::saturating_mul)
}
