//! A puzzle's rules, and the questions that can be asked of them.

use std::sync::{Arc, OnceLock};

use super::cage::{self, Sum};
use super::constraint::{Constraint, Less};
use super::domains::Domains;
use super::implied;
use super::plain::Plain;
use super::search::{Goal, Search};
use super::wiring::Wiring;
use crate::base::{GridSize, Random};
use crate::solve::digits::{DigitSet, Houses};
use crate::solve::{Budget, Proof, Solution};

/// The dead ends allowed before the dearer implied constraints are worth their cost.
const FIRST_LEASH: u64 = 50;
/// No cage reaches this sum, and many such can be added up.
const IMPOSSIBLE_SUM: u64 = 1_000;

/// Wherever it takes `givens`, they are a digit or 0 for each cell, or empty if there are none.
#[derive(Clone)]
pub(crate) struct Model {
    size: GridSize,
    digits: DigitSet,
    /// What each cell may hold: nothing, if it is a block.
    start: Vec<DigitSet>,
    houses: Vec<Vec<usize>>,
    cages: Vec<Sum>,
    constraints: Vec<Arc<dyn Constraint>>,
    implied: Vec<Arc<dyn Constraint>>,
    prepared: Prepared,
}

/// What is worked out from the rules when it is first needed.
#[derive(Clone, Default)]
struct Prepared {
    plain: OnceLock<Option<Plain>>,
    /// For every search, and with more constraints for a hard one.
    stages: [OnceLock<Stage>; 2],
}

#[derive(Clone)]
struct Stage {
    wiring: Wiring,
    constraints: Vec<Arc<dyn Constraint>>,
}

impl Model {
    /// A grid without rules, whose cells hold the digits from 1 to `highest`, which is at most 16.
    pub fn new(size: GridSize, highest: usize) -> Self {
        let digits = DigitSet::up_to(highest as u8);
        let (start, prepared) = (vec![digits; size.area()], Default::default());
        let (houses, cages, constraints, implied) = Default::default();
        Self { size, digits, start, houses, cages, constraints, implied, prepared }
    }

    /// Each digit once in every row and column.
    pub fn latin(side: usize) -> Self {
        let mut model = Self::new(GridSize::square(side), side);
        (0..side).for_each(|row| model.add_house(row * side..(row + 1) * side));
        (0..side).for_each(|column| model.add_house((column..side * side).step_by(side)));
        model
    }

    pub fn of_houses(houses: &Houses, highest: usize) -> Self {
        let mut model = Self::new(houses.size(), highest);
        houses.all().iter().for_each(|house| model.add_house(house.cells()));
        model
    }

    /// No digit repeats in these cells.
    pub fn add_house(&mut self, cells: impl IntoIterator<Item = usize>) {
        self.houses.push(cells.into_iter().collect());
        self.prepared = Prepared::default();
    }

    /// These cells have different digits, which add up to `sum`.
    pub fn add_cage(&mut self, cells: impl IntoIterator<Item = usize>, sum: u64) {
        let cells: Vec<usize> = cells.into_iter().collect();
        let sum = if cells.len() > self.digits.len() { IMPOSSIBLE_SUM } else { sum };
        self.cages.push((cells, sum.min(IMPOSSIBLE_SUM) as i32));
        self.prepared = Prepared::default();
    }

    pub fn add_less(&mut self, smaller: usize, larger: usize) {
        self.add(Less([smaller, larger]));
    }

    pub fn add(&mut self, constraint: impl Constraint + 'static) {
        self.constraints.push(Arc::new(constraint));
        self.prepared = Prepared::default();
    }

    /// A constraint that follows from the others. It is used only once a search proves hard.
    pub fn add_implied(&mut self, constraint: impl Constraint + 'static) {
        self.implied.push(Arc::new(constraint));
        self.prepared = Prepared::default();
    }

    /// `cell` holds nothing, and is 0 in solutions.
    pub fn add_block(&mut self, cell: usize) {
        self.start[cell] = DigitSet::EMPTY;
        self.prepared = Prepared::default();
    }

    /// Adds a cell beyond the grid, for constraints to use, that holds a number from 1 to `count`.
    /// The grid's digits must decide it.
    pub fn add_choice(&mut self, count: usize) -> usize {
        self.start.push(DigitSet::up_to(count as u8));
        self.prepared = Prepared::default();
        self.start.len() - 1
    }

    pub fn prove(&self, givens: &[u8], budget: &mut Budget) -> Proof {
        let found = self.plain().and_then(|plain| plain.solutions(givens, budget));
        let found = found.unwrap_or_else(|| self.search(givens, None, self.goal(2, budget)));
        let grid = |all: &Vec<u8>| Solution::of_digits(&all[..self.size.area()], self.size.width);
        Proof::new(found.iter().map(grid), budget)
    }

    /// Whether `givens` are shown to leave `cells` no digits but those of `solution`.
    pub fn decides(
        &self,
        givens: &[u8],
        cells: &[usize],
        solution: &[u8],
        budget: &mut Budget,
    ) -> bool {
        if let Some(is) = self.plain().and_then(|it| it.decides((givens, solution), cells, budget))
        {
            return is;
        }
        let mut givens = givens.to_vec();
        givens.resize(solution.len(), 0);
        cells.iter().all(|&cell| {
            // Another solution, if there is one, is mostly like this one.
            let mut goal = self.goal(1, budget);
            goal.preferred[..solution.len()].copy_from_slice(solution);
            let others = self.search(&givens, Some((cell, solution[cell])), goal);
            givens[cell] = solution[cell];
            others.is_empty() && !budget.is_spent()
        })
    }

    /// A random solution, if there is one and the budget finds it.
    pub fn fill(&self, givens: &[u8], random: &mut Random, budget: &mut Budget) -> Option<Vec<u8>> {
        let goal = Goal { random: Some(random), ..self.goal(1, budget) };
        let mut digits = self.search(givens, None, goal).pop()?;
        digits.truncate(self.size.area());
        Some(digits)
    }

    fn goal<'a>(&self, wanted: usize, budget: &'a mut Budget) -> Goal<'a> {
        Goal { wanted, found: vec![], preferred: vec![0; self.start.len()], random: None, budget }
    }

    /// Solutions that lack the `barred` digit in its cell.
    fn search(&self, givens: &[u8], barred: Option<(usize, u8)>, mut goal: Goal) -> Vec<Vec<u8>> {
        let begin = |stage, start| {
            let Stage { wiring, constraints } = self.stage(stage);
            let domains = Domains::new(wiring, (start, givens), constraints.len())?;
            Some(Search::new(domains, constraints))
        };
        let Some(mut first) = begin(0, &self.start) else { return vec![] };
        let bar = |(cell, digit)| first.domains.strike(cell, DigitSet::only(digit));
        if barred.map(bar) == Some(None) || first.pass(FIRST_LEASH, &mut goal) {
            return goal.found;
        }
        if let Some(mut search) = begin(1, &first.domains.cells) {
            search.domains.failures.clone_from(&first.domains.failures);
            let mut leash = 2 * FIRST_LEASH;
            while !search.pass(leash, &mut goal) {
                leash += leash / 2;
            }
        }
        goal.found
    }

    fn plain(&self) -> Option<&Plain> {
        let plain = || {
            let is_bare = self.cages.is_empty() && self.constraints.is_empty();
            (is_bare && self.start.iter().all(|&digits| digits == self.digits)).then_some(())?;
            Plain::new(self.start.len(), self.digits.len(), &self.houses)
        };
        self.prepared.plain.get_or_init(plain).as_ref()
    }

    fn stage(&self, number: usize) -> &Stage {
        self.prepared.stages[number].get_or_init(|| {
            let Stage { mut wiring, mut constraints } =
                if number == 0 { self.stated() } else { self.stage(0).clone() };
            if number > 0 {
                constraints.extend(implied::leftovers(&wiring));
                constraints.extend_from_slice(&self.implied);
            } else if !self.cages.is_empty() && !self.houses.is_empty() {
                constraints.extend(implied::sums(&wiring, &self.cages));
            }
            wiring.watch(constraints.iter().map(|constraint| constraint.cells()));
            Stage { wiring, constraints }
        })
    }

    fn stated(&self) -> Stage {
        let houses = self.houses.iter().chain(self.cages.iter().map(|cage| &cage.0));
        let wiring = Wiring::new(self.start.len(), self.digits, houses.cloned().collect());
        let cages = self.cages.iter().map(|cage| cage::constraint(cage.clone(), &wiring));
        Stage { constraints: cages.chain(self.constraints.iter().cloned()).collect(), wiring }
    }
}
