//! A Han'en's rules, for the counter. Besides the digits, it chooses the triple that each line
//! lacks: a number from 1, for the triple's position among those of the line's sum.

use std::array;

use super::lines::{Census, LINES, SIDE, SIZE, Sums, USES, triples};
use super::puzzle::HanenPuzzle;
use crate::genres::Provable;
use crate::solve::counter::{Constraint, Domains, Model, Narrowed};
use crate::solve::digits::DigitSet;
use crate::solve::sums::DIGITS;
use crate::solve::{Budget, Proof};

impl Provable for HanenPuzzle {
    fn prove(&self, budget: &mut Budget) -> Proof {
        let sums = self.sums();
        let total = |sums: &[u8]| sums.iter().map(|&sum| u32::from(sum)).sum::<u32>();
        let is_balanced = sums.chunks(SIDE).all(|sums| total(sums) == USES as u32 * DIGITS.sum());
        if is_balanced { model(&sums).prove(&self.givens.digits, budget) } else { Proof::None }
    }
}

pub(super) fn model(sums: &Sums) -> Model {
    let mut model = Model::new(SIZE, DIGITS.len());
    let choices: [usize; LINES] = sums.map(|sum| model.add_choice(triples(sum).len()));
    for (line, &sum) in sums.iter().enumerate() {
        let (first, stride) = if line < SIDE { (line * SIDE, 1) } else { (line - SIDE, SIDE) };
        let cells =
            array::from_fn(|at| if at < SIDE { first + at * stride } else { choices[line] });
        model.add_house(cells.into_iter().take(SIDE));
        model.add(Line { cells, triples: triples(sum) });
    }
    for first in [0, SIDE] {
        let triples = array::from_fn(|line| triples(sums[first + line]));
        model.add(Parallels { choices: array::from_fn(|line| choices[first + line]), triples });
    }
    model
}

/// Keeps the triples that leave a line all of `held` and only digits of `allowed`. Returns the
/// digits that it then must hold, and those that it may.
fn choose(
    domains: &mut Domains<'_>,
    (choice, triples): (usize, &[DigitSet]),
    [held, allowed]: [DigitSet; 2],
) -> Option<[DigitSet; 2]> {
    let (mut kept, mut always, mut ever) = (DigitSet::EMPTY, DIGITS, DigitSet::EMPTY);
    for number in domains.of(choice).iter() {
        let digits = DIGITS - triples[usize::from(number) - 1];
        if held.is_subset_of(digits) && digits.is_subset_of(allowed) {
            (kept, always, ever) = (kept | DigitSet::only(number), always & digits, ever | digits);
        }
    }
    kept.lowest()?;
    domains.keep(choice, kept)?;
    Some([always, ever])
}

/// A line holds the six digits that its triple leaves.
struct Line {
    /// Its own, then its choice of triple.
    cells: [usize; SIDE + 1],
    triples: &'static [DigitSet],
}

impl Constraint for Line {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn narrow(&self, domains: &mut Domains<'_>) -> Option<Narrowed> {
        domains.charge(6 * SIDE);
        let cells: [DigitSet; SIDE] = array::from_fn(|at| domains.of(self.cells[at]));
        let census = Census::of(cells);
        let fixed = Census::of(cells.map(|it| if it.has_several() { DigitSet::EMPTY } else { it }));
        let known = [fixed.at_least(1), census.at_least(1)];
        let [held, allowed] = choose(domains, (self.cells[SIDE], self.triples), known)?;
        for (cell, digits) in self.cells.into_iter().zip(cells) {
            let lone = digits & held & census.exactly(1);
            domains.keep(
                cell,
                if lone.is_empty() { allowed } else { DigitSet::only(lone.single()?) },
            )?;
        }
        Some(Narrowed::Partly)
    }
}

/// Each digit is in exactly four of six parallel lines.
struct Parallels {
    choices: [usize; SIDE],
    triples: [&'static [DigitSet]; SIDE],
}

impl Constraint for Parallels {
    fn cells(&self) -> &[usize] {
        &self.choices
    }

    fn narrow(&self, domains: &mut Domains<'_>) -> Option<Narrowed> {
        domains.charge(10 * SIDE);
        let line = |at: usize| (self.choices[at], self.triples[at]);
        let mut lines = [[DigitSet::EMPTY, DIGITS]; SIDE];
        for (at, known) in lines.iter_mut().enumerate() {
            *known = choose(domains, line(at), *known)?;
        }
        let [holders, takers] = [0, 1].map(|end| Census::of(lines.map(|known| known[end])));
        (holders.at_least(USES + 1).is_empty() && takers.at_least(USES) == DIGITS).then_some(())?;
        for (at, [held, allowed]) in lines.into_iter().enumerate() {
            let open = allowed - held;
            let (lost, won) = (open & holders.at_least(USES), open & takers.exactly(USES));
            if !(lost | won).is_empty() {
                choose(domains, line(at), [held | won, allowed - lost])?;
            }
        }
        Some(Narrowed::Partly)
    }
}
