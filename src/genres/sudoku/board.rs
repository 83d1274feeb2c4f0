//! A Sudoku with pencil marks, and its ladder.

use super::shape::{CellSet, LARGEST_SIDE, Shape, members};
use super::techniques::{Chain, Locked, XyzWing, chains, locked, patterns, xyz_wing};
use crate::solve::Level::{self, Beginner, Easy, Expert, Hard, Medium};
use crate::solve::Wording;
use crate::solve::digits::{Candidates, Deduction, DigitSet, TakesGivens, singles};
use crate::solve::ladder::{Board, Rung, Take, Technique};
use crate::text::Strings;

pub(super) const LAST_CELL: &str = "last-cell";
pub(super) const BOX_SINGLE: &str = "box-single";
pub(super) const LINE_SINGLE: &str = "line-single";

const fn rung(
    name: &'static str,
    level: Level,
    (step_effort, search_effort): (u32, u32),
    find: fn(&mut Sheet, &mut Vec<Move>),
) -> Rung<Sheet> {
    let take = if matches!(level, Beginner | Easy) { Take::All } else { Take::One };
    Rung {
        technique: Technique {
            name,
            level,
            take,
            role: crate::solve::ladder::Role::Ordinary,
            step_effort,
            search_effort,
        },
        find,
    }
}

/// A score point is about ten seconds. The singles' efforts, and the price of locked candidates, are
/// fitted to people's times; the rarer techniques are priced by judgement, so that levels rise.
pub(super) static LADDER: [Rung<Sheet>; 15] = [
    rung(LAST_CELL, Beginner, (45, 0), |s, moves| singles::last_cells(&s.grid, moves)),
    rung(BOX_SINGLE, Beginner, (45, 140), |s, moves| {
        singles::hidden_in(&mut s.grid, s.shape.boxes(), moves);
    }),
    rung(LINE_SINGLE, Easy, (45, 590), |s, moves| {
        singles::hidden_in(&mut s.grid, s.shape.lines(), moves);
    }),
    rung("naked-single", Easy, (45, 1900), |s, moves| singles::naked(&s.grid, moves)),
    rung("locked-candidates", Medium, (600, 800), locked::find),
    rung("naked-pair", Hard, (1500, 1500), |s, moves| patterns::naked(s, 2, moves)),
    rung("hidden-pair", Hard, (1600, 2000), |s, moves| patterns::hidden(s, 2, moves)),
    rung("naked-subset", Hard, (1800, 2000), |s, moves| {
        (3..=4).for_each(|order| patterns::naked(s, order, moves));
    }),
    rung("hidden-subset", Hard, (2000, 2500), |s, moves| {
        (3..=4).for_each(|order| patterns::hidden(s, order, moves));
    }),
    rung("x-wing", Expert, (3200, 2500), |s, moves| patterns::fish(s, 2, moves)),
    rung("xy-wing", Expert, (2800, 2500), chains::xy_wings),
    rung("x-chain", Expert, (3000, 2500), chains::x_chains),
    rung("swordfish", Expert, (3800, 3000), |s, moves| patterns::fish(s, 3, moves)),
    rung("xyz-wing", Expert, (3800, 3000), xyz_wing::find),
    rung("xy-chain", Expert, (3000, 3000), chains::xy_chains),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Shared(Deduction),
    Locked(Locked),
    Chain(Chain),
    XyzWing(XyzWing),
}

impl From<Deduction> for Move {
    fn from(deduction: Deduction) -> Self {
        Self::Shared(deduction)
    }
}

pub(crate) struct Sheet {
    pub shape: &'static Shape,
    pub grid: Candidates,
}

impl Sheet {
    pub fn new(shape: &'static Shape, givens: &[u8]) -> Self {
        Self { shape, grid: Candidates::with_givens(shape.houses.clone(), shape.digits(), givens) }
    }

    /// For each digit, the empty cells that may hold it.
    pub fn places(&self) -> [CellSet; LARGEST_SIDE + 1] {
        let mut places = [0; LARGEST_SIDE + 1];
        for cell in (0..self.shape.peers.len()).filter(|&cell| self.grid.digit(cell).is_none()) {
            self.grid.options(cell).iter().for_each(|d| places[usize::from(d)] |= 1 << cell);
        }
        places
    }

    /// The cells that have exactly `count` candidates.
    pub fn cells_with(&self, count: usize) -> CellSet {
        let has = |cell| CellSet::from(self.grid.options(cell).len() == count) << cell;
        (0..self.shape.peers.len()).map(has).sum()
    }

    /// The digit that one of Sudoku's own moves rules out, and the cells that still have it.
    fn victims(&self, step: &Move) -> (u8, impl Iterator<Item = usize> + Clone) {
        let (digit, cells) = match step {
            Move::Shared(_) => (0, 0),
            Move::Locked(locked) => locked.targets(self.shape),
            Move::Chain(chain) => chain.targets(self.shape),
            Move::XyzWing(wing) => wing.targets(self.shape),
        };
        (digit, members(cells).filter(move |&cell| self.grid.options(cell).contains(digit)))
    }

    pub fn name(&self, cell: u8, strings: &Strings) -> String {
        strings.cell(self.grid.locate(cell.into()))
    }

    pub fn describe(&self, step: &Move, strings: &Strings) -> Wording {
        let cells: Vec<_> = self.victims(step).1.map(|cell| self.grid.locate(cell)).collect();
        let victims = strings.cells(cells.iter().copied());
        let (text, place) = match step {
            Move::Shared(deduction) => return deduction.describe(&self.grid, strings),
            Move::Locked(locked) => locked.describe(self, &victims, strings),
            Move::Chain(chain) => chain.describe(self, &victims, strings),
            Move::XyzWing(wing) => wing.describe(self, &victims, strings),
        };
        Wording { text, place, brief: None, cells }
    }
}

impl Clone for Sheet {
    fn clone(&self) -> Self {
        Self { shape: self.shape, grid: self.grid.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.shape = source.shape;
        self.grid.clone_from(&source.grid);
    }
}

impl TakesGivens for Sheet {
    fn grid_mut(&mut self) -> &mut Candidates {
        &mut self.grid
    }

    fn restart(&mut self, givens: &[u8]) {
        self.grid.reset(self.shape.digits(), givens);
    }
}

impl Board for Sheet {
    type Move = Move;

    fn ladder(&self) -> &'static [Rung<Self>] {
        &LADDER
    }

    fn is_open(&self, step: &Move) -> bool {
        match step {
            Move::Shared(deduction) => deduction.is_open(&self.grid),
            _ => self.victims(step).1.next().is_some(),
        }
    }

    fn apply(&mut self, step: &Move) {
        if let Move::Shared(deduction) = step {
            return deduction.apply(&mut self.grid);
        }
        let (digit, victims) = self.victims(step);
        for cell in members(victims.map(|cell| 1 << cell).sum()) {
            self.grid.eliminate(cell, DigitSet::only(digit));
        }
    }

    fn cases(&self, step: &Move) -> u32 {
        match step {
            Move::Shared(deduction) => deduction.cases(),
            Move::Locked(_) => 1,
            Move::Chain(chain) => chain.cases(),
            Move::XyzWing(_) => XyzWing::CASES,
        }
    }

    fn is_solved(&self) -> bool {
        self.grid.unknowns() == 0
    }

    fn unknowns(&self) -> u32 {
        self.grid.unknowns()
    }
}
