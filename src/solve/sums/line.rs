//! One line as it stands, and the combinations that are left for its empty cells.

use std::ops::Range;

use super::table::{DIGITS, LONGEST_LINE, combinations_of, sum_of};
use crate::solve::digits::{Candidates, DigitSet, Watch};

#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub grid: &'a Candidates,
    pub house: usize,
    pub sum: u8,
}

/// A summary of the combinations that a person lists for a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choices {
    /// How many there are to list.
    pub cases: u8,
    /// The digits that are in at least one of those that are kept.
    pub possible: DigitSet,
    /// The digits that are in all of those that are kept.
    pub certain: DigitSet,
}

impl Choices {
    pub const NONE: Self = Self { cases: 0, possible: DigitSet::EMPTY, certain: DIGITS };

    fn of(sets: impl Iterator<Item = DigitSet>, is_kept: impl Fn(DigitSet) -> bool) -> Self {
        sets.fold(Self::NONE, |mut choices, set| {
            choices.cases += 1;
            if is_kept(set) {
                choices.possible |= set;
                choices.certain &= set;
            }
            choices
        })
    }
}

impl<'a> Line<'a> {
    pub fn new(grid: &'a Candidates, sums: &[u8], house: usize) -> Self {
        Self { grid, house, sum: sums[house - summed(grid, sums).start] }
    }

    pub fn empty_cells(self) -> impl Iterator<Item = usize> + Clone + 'a {
        self.grid.houses()[self.house].cells_at(self.grid.open(self.house))
    }

    pub(super) fn candidates(self) -> impl Iterator<Item = DigitSet> + Clone + 'a {
        self.empty_cells().map(move |cell| self.grid.options(cell))
    }

    /// The digits that some empty cell can take.
    pub(super) fn room(self) -> DigitSet {
        self.candidates().fold(DigitSet::EMPTY, |room, options| room | options)
    }

    /// What the filled cells add up to.
    pub fn total(self) -> u8 {
        sum_of(self.grid.placed(self.house))
    }

    /// What the empty cells must add up to; `None` if the filled ones are already too much.
    pub fn rest(self) -> Option<u8> {
        self.sum.checked_sub(self.total())
    }

    fn sets_within(self, digits: DigitSet) -> impl Iterator<Item = DigitSet> + Clone + use<> {
        let count = self.grid.open(self.house).len();
        let sets = self.rest().map_or(&[][..], |rest| combinations_of(rest, count));
        sets.iter().copied().filter(move |set| set.is_subset_of(digits))
    }

    /// The combinations for the empty cells that repeat none of the line's digits. They can be
    /// listed without any pencil marks.
    pub fn plain_sets(self) -> impl Iterator<Item = DigitSet> + Clone + use<> {
        self.sets_within(self.grid.alphabet() - self.grid.placed(self.house))
    }

    /// The combinations for the empty cells whose every digit has a place.
    pub fn listed_sets(self) -> impl Iterator<Item = DigitSet> + Clone + use<> {
        self.sets_within(self.room())
    }

    /// Those of them that no cell is against.
    pub fn kept_sets(self) -> impl Iterator<Item = DigitSet> + Clone + 'a {
        self.listed_sets().filter(move |&set| self.cell_against(set).is_none())
    }

    /// The first empty cell that can take no digit of `set`.
    pub fn cell_against(self, set: DigitSet) -> Option<usize> {
        self.empty_cells().find(|&cell| !self.grid.options(cell).meets(set))
    }

    /// Sums up [`Self::plain_sets`].
    pub fn plain_choices(self) -> Choices {
        Choices::of(self.plain_sets(), |_| true)
    }

    /// Sums up [`Self::listed_sets`], keeping those that no cell is against.
    pub fn choices(self) -> Choices {
        // This is the hot path of the techniques, so the cells are read only once.
        let (mut cells, mut count, mut room) =
            ([DigitSet::EMPTY; LONGEST_LINE], 0, DigitSet::EMPTY);
        for (cell, options) in cells.iter_mut().zip(self.candidates()) {
            (*cell, count, room) = (options, count + 1, room | options);
        }
        let suits = |set| cells[..count].iter().fold(true, |all, cell| all & cell.meets(set));
        Choices::of(self.sets_within(room), suits)
    }

    /// The digits of [`Self::plain_sets`] that no empty cell can take.
    pub(super) fn barred(self) -> DigitSet {
        self.plain_choices().possible - self.room()
    }

    /// Whether its combinations owe nothing to the pencil marks.
    pub(super) fn is_only_pencilled(self) -> bool {
        self.barred().is_empty() && self.listed_sets().all(|set| self.cell_against(set).is_none())
    }
}

/// The houses that have `sums`.
pub(super) fn summed(grid: &Candidates, sums: &[u8]) -> Range<usize> {
    grid.every_house().end - sums.len()..grid.every_house().end
}

/// Lets `find` look at each line with an empty cell that has changed since it last found nothing.
pub(super) fn search<M, S: Into<M>>(
    grid: &mut Candidates,
    sums: &[u8],
    watch: Watch,
    moves: &mut Vec<M>,
    find: impl Fn(Line<'_>) -> Option<S>,
) {
    grid.search(summed(grid, sums), watch, moves, |grid, house, moves| {
        if !grid.open(house).is_empty()
            && let Some(step) = find(Line::new(grid, sums, house))
        {
            moves.push(step.into());
        }
    });
}
