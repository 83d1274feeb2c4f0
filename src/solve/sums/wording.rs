//! Deductions about sums, in words. `name` is what the genre calls the line: "row 3".

use super::combinations::FEW;
use super::limit::Limit;
use super::line::Line;
use super::listing::Arrangements;
use super::step::{Kind, SumStep};
use crate::solve::Wording;
use crate::solve::digits::{Candidates, DigitSet};
use crate::text::{Strings, say, sentence};

/// "1+2+4".
pub(crate) fn added(terms: impl IntoIterator<Item = impl ToString>, strings: &Strings) -> String {
    let terms: Vec<String> = terms.into_iter().map(|term| term.to_string()).collect();
    terms.join(&say!(strings, "sums.plus"))
}

/// "1+5 or 2+4".
fn alternatives(sets: impl Iterator<Item = DigitSet>, strings: &Strings) -> String {
    strings.one_of(sets.map(|set| added(set.iter(), strings)))
}

impl Line<'_> {
    fn cell_name(self, cell: usize, strings: &Strings) -> String {
        strings.cell(self.grid.locate(cell))
    }

    /// A clause that lists `sets` for the empty cells: "row 3 still needs 6: 1+5 or 2+4".
    pub fn describe_sets(
        self,
        sets: impl Iterator<Item = DigitSet>,
        name: &str,
        strings: &Strings,
    ) -> String {
        let (rest, sets) = (self.rest().unwrap_or(0), alternatives(sets, strings));
        say!(
            strings,
            if self.total() == 0 { "sums.whole" } else { "sums.rest" },
            line = name,
            rest,
            sets
        )
    }

    /// A sentence that lists the combinations whose digits all have a place.
    fn describe_listed(self, name: &str, strings: &Strings) -> String {
        let clause = self.describe_sets(self.listed_sets(), name, strings);
        let barred = self.barred();
        sentence!(
            strings,
            if barred.is_empty() { "sums.listed" } else { "sums.listed-without" },
            digits = strings.one_of(barred.iter()),
            sets = clause
        )
    }

    /// Sentences that list the combinations, and strike out those that a cell is against.
    pub fn describe_choices(self, name: &str, strings: &Strings) -> String {
        let mut text = self.describe_listed(name, strings);
        for cell in self.empty_cells() {
            let struck = self.listed_sets().filter(|&set| self.cell_against(set) == Some(cell));
            let struck = strings.all_of(struck.map(|set| added(set.iter(), strings)));
            if !struck.is_empty() {
                let cell = self.cell_name(cell, strings);
                text.push(' ');
                text += &sentence!(strings, "sums.struck", cell, sets = struck);
            }
        }
        text
    }

    /// Sentences that list every arrangement.
    fn describe_arrangements(self, name: &str, strings: &Strings) -> String {
        let mut orders = Vec::new();
        Arrangements::of(self, |digits| orders.push(digits.to_vec()));
        let orders = strings.one_of(orders.iter().map(|digits| added(digits, strings)));
        let cells: Vec<String> = self.empty_cells().map(|c| self.cell_name(c, strings)).collect();
        sentence!(
            strings,
            if cells.len() == 2 { "sums.two-cells" } else { "sums.arrangements" },
            line = name,
            listed = self.describe_listed(name, strings),
            cells = cells.join(&say!(strings, "sums.spaced-plus")),
            rest = self.rest().unwrap_or(0),
            orders
        )
    }

    fn describe_limit(self, cell: usize, limit: Limit, name: &str, strings: &Strings) -> String {
        let others = self.empty_cells().filter(|&other| other != cell);
        let mut extremes: Vec<u8> =
            others.filter_map(|it| limit.extreme(self.grid.options(it))).collect();
        extremes.sort_unstable();
        sentence!(
            strings,
            if limit == Limit::Upper { "sums.upper-limit" } else { "sums.lower-limit" },
            line = name,
            rest = self.rest().unwrap_or(0),
            cell = self.cell_name(cell, strings),
            extremes = strings.all_of(extremes),
            others = added(limit.others(self, cell).iter(), strings),
            limit = limit.bound(self, cell)
        )
    }

    /// A clause that says how the line is broken: see [`super::last_cell::broken_line`].
    pub fn describe_broken(self, name: &str, strings: &Strings) -> String {
        let cells = strings.cells(self.empty_cells().map(|cell| self.grid.locate(cell)));
        let rest = self.rest().filter(|&rest| rest > 0 && !cells.is_empty());
        say!(
            strings,
            match rest {
                Some(_) => "sums.out-of-reach",
                None if cells.is_empty() => "sums.wrong-total",
                None => "sums.too-much",
            },
            line = name,
            total = self.total(),
            rest = rest.unwrap_or(0),
            cells
        )
    }
}

/// The shorter way to say what is left: the digits that are kept (true), or those that are lost.
fn narrowed(before: DigitSet, kept: DigitSet, strings: &Strings) -> (bool, String) {
    let lost = before - kept;
    let names_kept = kept.len() <= lost.len();
    (names_kept, strings.one_of(if names_kept { kept } else { lost }.iter()))
}

/// Clauses that say what is left to each of some cells, given the digits that it keeps.
pub(crate) fn describe_changes(
    grid: &Candidates,
    changes: impl Iterator<Item = (usize, DigitSet)>,
    strings: &Strings,
) -> String {
    let results = changes.map(|(cell, kept)| {
        let name = strings.cell(grid.locate(cell));
        let (are_kept, digits) = narrowed(grid.options(cell), kept, strings);
        say!(strings, if are_kept { "sums.is" } else { "sums.is-not" }, cell = name, digits)
    });
    results.collect::<Vec<_>>().join(&say!(strings, "sums.semicolon"))
}

impl SumStep {
    /// Describes the step before it is made.
    pub fn describe(self, grid: &Candidates, name: &str, strings: &Strings) -> Wording {
        let (line, place) = (self.line(grid), name.to_owned());
        if let Some((cell, digit)) = self.placement() {
            let cell = grid.locate(cell);
            let (total, sum, target) = (line.total(), line.sum, strings.cell(cell));
            if matches!(self.kind, Kind::LastCell { .. }) {
                let text = sentence!(
                    strings,
                    if total == 0 { "sums.only-cell" } else { "sums.last-cell" },
                    line = name,
                    total,
                    sum,
                    cell = target,
                    digit
                );
                return Wording::placing(text, place, cell, digit, strings);
            }
            let choices = line.describe_choices(name, strings);
            let text = sentence!(strings, "sums.needed-digit", choices, cell = target, digit);
            return Wording { text, place, brief: None, cells: vec![cell] };
        }
        if let Kind::Limit { cell, limit } = self.kind {
            let text = line.describe_limit(cell.into(), limit, name, strings);
            return Wording { text, place, brief: None, cells: vec![grid.locate(cell.into())] };
        }
        let changes = line.empty_cells().zip(self.kept(grid));
        let changes = changes.filter(|&(cell, kept)| !grid.options(cell).is_subset_of(kept));
        let cells = changes.clone().map(|(cell, _)| grid.locate(cell)).collect();
        let (reason, result) = if matches!(self.kind, Kind::Arrangements { .. }) {
            (line.describe_arrangements(name, strings), describe_changes(grid, changes, strings))
        } else {
            let kept = line.choices().possible;
            let (are_kept, digits) = narrowed(line.room(), kept, strings);
            let result = say!(strings, if are_kept { "sums.only" } else { "sums.none" }, digits);
            (line.describe_choices(name, strings), result)
        };
        let text = say!(strings, "sums.so", reason, result);
        Wording { text, place, brief: None, cells }
    }

    /// For a step that only pencils a line's combinations in: "the 16 across at r2c2 takes only 7 or 9".
    pub fn brief(self, grid: &Candidates, name: &str, strings: &Strings) -> Option<String> {
        let line = self.line(grid);
        (matches!(self.kind, Kind::Combinations { .. })
            && line.is_only_pencilled()
            && line.choices().cases <= FEW)
            .then(|| {
                let (are_kept, digits) = narrowed(line.room(), line.choices().possible, strings);
                say!(
                    strings,
                    if are_kept { "sums.brief-only" } else { "sums.brief-none" },
                    line = name,
                    digits
                )
            })
    }
}
