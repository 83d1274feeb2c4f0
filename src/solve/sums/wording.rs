//! Deductions about sums, in words. `name` is what the genre calls the line: "row 3".

use super::arrangements::Arrangements;
use super::limits::Limit;
use super::line::Line;
use super::step::{Kind, SumStep};
use crate::solve::Wording;
use crate::solve::digits::{Candidates, DigitSet};
use crate::text::Strings;

/// "1+2+4".
fn added(terms: impl IntoIterator<Item = impl ToString>, strings: &Strings) -> String {
    let terms: Vec<String> = terms.into_iter().map(|term| term.to_string()).collect();
    terms.join(strings.get("sums.plus"))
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
        let key = if self.total() == 0 { "sums.whole" } else { "sums.rest" };
        let (rest, sets) = (self.rest().unwrap_or(0), alternatives(sets, strings));
        strings.fill(key, &[("line", &name), ("rest", &rest), ("sets", &sets)])
    }

    /// A sentence that lists the combinations whose digits all have a place.
    fn describe_listed(self, name: &str, strings: &Strings) -> String {
        let clause = self.describe_sets(self.listed_sets(), name, strings);
        let barred = self.plain_choices().possible - self.room();
        let key = if barred.is_empty() { "sums.listed" } else { "sums.listed-without" };
        strings.sentence(key, &[("digits", &strings.one_of(barred.iter())), ("sets", &clause)])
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
                text += &strings.sentence("sums.struck", &[("cell", &cell), ("sets", &struck)]);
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
        let key = if cells.len() == 2 { "sums.two-cells" } else { "sums.arrangements" };
        strings.sentence(
            key,
            &[
                ("line", &name),
                ("listed", &self.describe_listed(name, strings)),
                ("cells", &cells.join(strings.get("sums.spaced-plus"))),
                ("rest", &self.rest().unwrap_or(0)),
                ("orders", &orders),
            ],
        )
    }

    fn describe_limit(self, cell: usize, limit: Limit, name: &str, strings: &Strings) -> String {
        strings.sentence(
            if limit == Limit::Upper { "sums.upper-limit" } else { "sums.lower-limit" },
            &[
                ("line", &name),
                ("rest", &self.rest().unwrap_or(0)),
                ("cell", &self.cell_name(cell, strings)),
                ("others", &added(limit.others(self, cell).iter(), strings)),
                ("limit", &limit.bound(self, cell)),
            ],
        )
    }

    /// A clause that says how the line is broken: see [`super::last_cell::broken_line`].
    pub fn describe_broken(self, name: &str, strings: &Strings) -> String {
        let cells = strings.cells(self.empty_cells().map(|cell| self.grid.locate(cell)));
        let rest = self.rest().filter(|&rest| rest > 0 && !cells.is_empty());
        let key = match rest {
            Some(_) => "sums.out-of-reach",
            None if cells.is_empty() => "sums.wrong-total",
            None => "sums.too-much",
        };
        let (total, rest) = (self.total(), rest.unwrap_or(0));
        strings.fill(key, &[("line", &name), ("total", &total), ("rest", &rest), ("cells", &cells)])
    }
}

/// A clause that names the digits `kept` or those lost from `before`, whichever are fewer. `keys`
/// are the strings for the two.
fn narrowed(
    keys: [&str; 2],
    cell: &str,
    before: DigitSet,
    kept: DigitSet,
    strings: &Strings,
) -> String {
    let lost = before - kept;
    let (key, digits) = if kept.len() <= lost.len() { (keys[0], kept) } else { (keys[1], lost) };
    strings.fill(key, &[("cell", &cell), ("digits", &strings.one_of(digits.iter()))])
}

impl SumStep {
    /// Describes the step before it is made.
    pub fn describe(self, grid: &Candidates, name: &str, strings: &Strings) -> Wording {
        let (line, place) = (self.line(grid), name.to_owned());
        if let Some((cell, digit)) = self.placement() {
            let cell = grid.locate(cell);
            let say = |key, choices: &str| {
                strings.sentence(
                    key,
                    &[
                        ("line", &name),
                        ("choices", &choices),
                        ("total", &line.total()),
                        ("sum", &line.sum),
                        ("cell", &strings.cell(cell)),
                        ("digit", &digit),
                    ],
                )
            };
            if matches!(self.kind, Kind::LastCell { .. }) {
                let key = if line.total() == 0 { "sums.only-cell" } else { "sums.last-cell" };
                return Wording::placing(say(key, ""), place, cell, digit, strings);
            }
            let text = say("sums.needed-digit", &line.describe_choices(name, strings));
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
            let results = changes.map(|(cell, kept)| {
                let name = line.cell_name(cell, strings);
                narrowed(["sums.is", "sums.is-not"], &name, grid.options(cell), kept, strings)
            });
            let result = results.collect::<Vec<_>>().join(strings.get("sums.semicolon"));
            (line.describe_arrangements(name, strings), result)
        } else {
            let kept = line.choices().possible;
            let result = narrowed(["sums.only", "sums.none"], "", line.room(), kept, strings);
            (line.describe_choices(name, strings), result)
        };
        let text = strings.fill("sums.so", &[("reason", &reason), ("result", &result)]);
        Wording { text, place, brief: None, cells }
    }
}
