//! What a solver notes beside one cage: its combinations, and the fillings that are still possible.
//!
//! Nobody lists more than 30 combinations, so a cage that has more has no list until enough of
//! its cells are filled or its candidates gone. That also bounds the memory of large cages.

use super::cage::Cage;
use super::combinations::{Combination, Goal};
use super::lanes::{Lanes, MOST_LANES};
use super::marks::Marks;
use super::moves::Cut;
use super::watch::Lines;
use crate::base::Cell;
use crate::solve::digits::DigitSet;
use crate::solve::ladder::MOST_CASES;

/// The longest lists of an easy, a medium and a hard step, by [`Notes::load`].
pub(super) const FEW: u32 = 6;
pub(super) const SEVERAL: u32 = 18;
pub(super) const MANY: u32 = MOST_CASES * MOST_LANES as u32;

#[derive(Clone, Default)]
pub(super) struct Notes {
    /// How many cells the list is for; 0 while there is no list.
    lanes: usize,
    cells: [u8; MOST_LANES],
    lines: [Lines; MOST_LANES],
    /// Whether the list was made from the clue alone, with no help from the pencil marks.
    pub is_complete: bool,
    combinations: Vec<Combination>,
    /// The first `possible` of these fit the candidates.
    fillings: Vec<Lanes>,
    possible: usize,

    // What follows is as the last refresh found it.
    options: Lanes,
    /// The digits that some possible filling has, cell by cell.
    support: Lanes,
    /// The digits written in the list's cells.
    placed: Combination,
    /// The candidates of its empty cells, all together.
    pub available: DigitSet,
    /// How many of its cells are empty.
    pub open: u32,
    /// How many combinations [`Self::listed`] gives.
    pub cases: u32,
}

impl Notes {
    pub fn new(cage: &Cage, marks: &Marks) -> Self {
        let mut notes = Self::default();
        let goal = Goal::new(cage, marks.puzzle());
        notes.list(cage.cells.iter().copied(), goal, marks.digits(), marks);
        notes.is_complete = notes.is_listed();
        notes
    }

    pub fn is_listed(&self) -> bool {
        self.lanes > 0
    }

    /// How many combinations the clue allows on an empty grid, counting no further than a person.
    pub fn combinations_of_clue(&self) -> u32 {
        if self.is_complete { self.combinations.len() as u32 } else { MOST_CASES + 1 }
    }

    pub fn restart(&mut self) {
        self.possible = self.fillings.len();
        if !self.is_complete {
            self.lanes = 0;
        }
    }

    /// Lists the ways for `cells` to meet `goal` with `digits`, unless there are too many.
    fn list(
        &mut self,
        cells: impl Iterator<Item = Cell> + Clone,
        goal: Goal,
        digits: DigitSet,
        marks: &Marks,
    ) {
        let lanes = cells.clone().count();
        if !(2..=MOST_LANES).contains(&lanes) {
            return;
        }
        let mut rivals = [Lanes::default(); MOST_LANES];
        for (lane, cell) in cells.enumerate() {
            self.cells[lane] = marks.index(cell) as u8;
            self.lines[lane] = marks.lines_of(cell);
            let earlier = (0..lane).filter(|&other| self.lines[other].meets(self.lines[lane]));
            rivals[lane] = earlier.map(Lanes::whole).fold(Lanes::default(), |all, one| all | one);
        }
        let Self { combinations, fillings, .. } = self;
        combinations.clear();
        combinations.reserve(MOST_CASES as usize + 1);
        let is_short = goal.each_combination(lanes, digits, Combination::default(), &mut |found| {
            if found.can_be_arranged(&rivals[..lanes]) {
                combinations.push(found);
            }
            combinations.len() <= MOST_CASES as usize
        });
        if is_short {
            fillings.clear();
            fillings.reserve(combinations.len() * (1..=lanes).product::<usize>());
            for combination in combinations {
                combination.each_filling(&rivals[..lanes], &mut |filling| {
                    fillings.push(filling);
                    true
                });
            }
            (self.lanes, self.possible) = (lanes, self.fillings.len());
        }
    }

    /// Catches up with the pencil marks.
    pub fn refresh(&mut self, cage: &Cage, marks: &Marks) {
        let grid = &marks.grid;
        if !self.is_listed() {
            let open = marks.open_cells(cage);
            let options = open.clone().map(|cell| grid.options(marks.index(cell)));
            let digits = options.fold(DigitSet::EMPTY, |all, options| all | options);
            self.list(open, marks.goal(cage), digits, marks);
        }
        (self.options, self.placed, self.available, self.open) = Default::default();
        for (lane, &cell) in self.cells[..self.lanes].iter().enumerate() {
            let options = grid.options(cell.into());
            self.options = self.options | Lanes::one(lane, options);
            match grid.digit(cell.into()) {
                Some(digit) => self.placed = self.placed.with(digit),
                None => (self.available, self.open) = (self.available | options, self.open + 1),
            }
        }
        self.support = self.options;
        if self.open > 0 {
            self.strike_fillings();
            self.cases = self.listed().count() as u32;
        }
    }

    /// Moves the fillings that no longer fit behind the others, where a restart finds them again.
    fn strike_fillings(&mut self) {
        let (fillings, mut kept) = (&mut self.fillings[..self.possible], 0);
        for index in 0..fillings.len() {
            let fits = fillings[index].is_within(self.options);
            fillings.swap(kept, index);
            kept += usize::from(fits);
        }
        self.possible = kept;
        self.support = fillings[..kept].iter().fold(Lanes::default(), |all, &one| all | one);
    }

    /// The combinations for the empty cells, given the digits written in the cage.
    pub fn remainders(&self) -> impl Iterator<Item = Combination> {
        self.combinations.iter().filter_map(|combination| combination.less(self.placed))
    }

    /// The combinations that a person writes down: those whose digits the empty cells still have.
    pub fn listed(&self) -> impl Iterator<Item = Combination> {
        self.remainders().filter(|rest| rest.distinct().is_subset_of(self.available))
    }

    /// Whether the digits of `remainder` can be arranged to fit the candidates.
    pub fn fits(&self, remainder: Combination) -> bool {
        let digits = |filling: &Lanes| filling.digits().collect::<Combination>();
        self.fillings().iter().any(|filling| digits(filling).less(self.placed) == Some(remainder))
    }

    /// How much work the list is: a combination is more to check the more cells it has.
    pub fn load(&self) -> u32 {
        self.cases * self.open.saturating_sub(1)
    }

    pub fn fillings(&self) -> &[Lanes] {
        &self.fillings[..self.possible]
    }

    /// With those that no longer fit the candidates.
    pub fn all_fillings(&self) -> &[Lanes] {
        &self.fillings
    }

    /// The cell of each lane.
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        self.cells[..self.lanes].iter().map(|&cell| cell.into())
    }

    /// The digits of all that [`Self::listed`] gives.
    pub fn listed_digits(&self) -> DigitSet {
        self.listed().fold(DigitSet::EMPTY, |all, set| all | set.distinct())
    }

    /// Whether some candidate is in no possible filling.
    pub fn can_cut(&self) -> bool {
        self.support != self.options && self.possible > 0
    }

    /// Keeps the candidates that some possible filling has.
    pub fn cut(&self) -> Cut {
        self.cut_to(self.support)
    }

    pub fn cut_to(&self, kept: Lanes) -> Cut {
        Cut::new(&self.cells[..self.lanes], kept)
    }

    /// The lanes of the cells that are in `lines` and still empty.
    pub fn open_lanes_in(&self, lines: Lines, marks: &Marks) -> Lanes {
        let is_open = |lane: usize| marks.grid.digit(self.cells[lane].into()).is_none();
        let inside = (0..self.lanes).filter(|&lane| self.lines[lane].meets(lines) && is_open(lane));
        inside.fold(Lanes::default(), |all, lane| all | Lanes::whole(lane))
    }
}
