//! Why a cage's combinations do not fit its cells in every order.

use std::collections::BTreeMap;

use super::phrases::Words;
use crate::base::Cell;
use crate::genres::calcudoku::lanes::Lanes;
use crate::genres::calcudoku::moves::Cut;
use crate::genres::calcudoku::notes::Notes;
use crate::solve::digits::DigitSet;
use crate::text::say;

/// What keeps out the candidates that are cut although some listed combination has their digit.
#[derive(Default)]
pub(super) struct Obstacles {
    /// A few digits that cells lack, which between them spoil every order that uses one.
    pub lacks: BTreeMap<Cell, DigitSet>,
    /// Whether one is in no order at all, because a digit would then repeat in a line.
    pub has_repeats: bool,
}

impl Obstacles {
    pub fn are_none(&self) -> bool {
        self.lacks.is_empty() && !self.has_repeats
    }
}

impl Words<'_> {
    pub(super) fn obstacles(&self, notes: &Notes, cut: &Cut) -> Obstacles {
        let (grid, mut obstacles) = (&self.marks.grid, Obstacles::default());
        let entries = |filling: &Lanes| notes.cells().zip(filling.digits()).collect::<Vec<_>>();
        let is_listed = |&(cell, digit): &(usize, u8)| {
            grid.digit(cell).map_or(notes.available.contains(digit), |written| written == digit)
        };
        let mut orders: Vec<_> = notes.all_fillings().iter().map(entries).collect();
        orders.retain(|order| order.iter().all(is_listed));
        let lost: Vec<(usize, u8)> = (cut.changes(grid))
            .flat_map(|(cell, kept)| {
                ((grid.options(cell) & notes.listed_digits()) - kept)
                    .iter()
                    .map(move |it| (cell, it))
            })
            .collect();
        obstacles.has_repeats =
            lost.iter().any(|it| orders.iter().all(|order| !order.contains(it)));
        orders.retain(|order| order.iter().any(|entry| lost.contains(entry)));
        // The lack that spoils the most orders, again and again.
        loop {
            let mut counts = BTreeMap::<(usize, u8), usize>::new();
            for &entry in orders.iter().flatten().filter(|it| !grid.options(it.0).contains(it.1)) {
                *counts.entry(entry).or_default() += 1;
            }
            let Some((worst, _)) = counts.into_iter().max_by_key(|count| count.1) else {
                return obstacles;
            };
            orders.retain(|order| !order.contains(&worst));
            *obstacles.lacks.entry(grid.locate(worst.0)).or_default() |= DigitSet::only(worst.1);
        }
    }

    /// "row 2 has its 2 and r1c3 cannot be 4".
    pub(super) fn reasons(&self, obstacles: &Obstacles) -> String {
        let (grid, strings) = (&self.marks.grid, self.strings);
        let (mut lines, mut cells) = (BTreeMap::<usize, DigitSet>::new(), Vec::new());
        for (&cell, &digits) in &obstacles.lacks {
            let mut unexplained = digits;
            for digit in digits.iter() {
                if let Some((line, _)) = grid.blockers(cell, digit).next() {
                    *lines.entry(line).or_default() |= DigitSet::only(digit);
                    unexplained -= DigitSet::only(digit);
                }
            }
            cells.extend((!unexplained.is_empty()).then(|| (strings.cell(cell), unexplained)));
        }
        let lines = lines.into_iter().map(|(line, digits)| {
            let (line, digits) = (grid.houses().name(line, strings), strings.all_of(digits.iter()));
            say!(strings, "calcudoku.steps.line-has", line, digits)
        });
        self.with_lacks(lines.collect(), cells, obstacles.has_repeats)
    }

    /// `clauses`, and one for each named cell with the digits that it lacks.
    pub(super) fn with_lacks(
        &self,
        mut clauses: Vec<String>,
        lacks: Vec<(String, DigitSet)>,
        has_repeats: bool,
    ) -> String {
        let strings = self.strings;
        clauses.extend(lacks.into_iter().map(|(cells, digits)| {
            say!(
                strings,
                "calcudoku.steps.cannot-be",
                cells,
                digits = strings.one_of(digits.iter())
            )
        }));
        clauses.extend(has_repeats.then(|| say!(strings, "calcudoku.steps.no-repeats")));
        strings.all_of(clauses)
    }
}
