//! Deductions about sums, as sketches.

use super::limit::Limit;
use super::line::Line;
use super::listing::Arrangements;
use super::step::{Kind, SumStep};
use super::table::sum_of;
use super::wording::added;
use crate::solve::digits::{Candidates, DigitSet};
use crate::solve::sketch::{Picture, Sketch};
use crate::text::{Strings, say, sentence};

impl Line<'_> {
    /// Lists the combinations, and returns the sentence that says what they are. A cell that rules
    /// some out gets a letter.
    pub fn list_choices(self, name: &str, sketch: &mut Sketch, strings: &Strings) -> String {
        let case = |set: DigitSet| {
            Picture::Combination(set.iter().collect()).kept_if(self.cell_against(set).is_none())
        };
        sketch.list(None, self.listed_sets().map(case));
        for cell in self.empty_cells() {
            if self.listed_sets().any(|set| self.cell_against(set) == Some(cell)) {
                sketch.letter(self.grid.locate(cell));
            }
        }
        let barred = self.barred();
        sentence!(
            strings,
            if barred.is_empty() { "sums.captions.listed" } else { "sums.captions.listed-without" },
            line = name,
            rest = self.rest().unwrap_or(0),
            digits = strings.one_of(barred.iter())
        )
    }

    /// Dashes a line that a supposition has broken, and says so in a clause.
    pub fn mark_broken(self, sketch: &mut Sketch, strings: &Strings) -> String {
        sketch.show_all(self.grid.open_cells_in(self.house));
        let line = sketch.dash_house(self.grid, self.house, strings);
        let only = self.plain_sets().next().map(|set| added(set.iter(), strings));
        say!(
            strings,
            if only.is_some() { "sums.captions.misfit" } else { "sums.captions.broken" },
            line,
            sum = self.sum,
            set = only.as_deref().unwrap_or_default()
        )
    }
}

impl SumStep {
    pub fn sketch(self, grid: &Candidates, strings: &Strings) -> Sketch {
        let (line, mut sketch) = (self.line(grid), Sketch::default());
        let (name, rest) =
            (sketch.shade_house(grid, line.house, strings), line.rest().unwrap_or(0));
        let open = grid.open_cells_in(line.house);
        let lettered = |sketch: &Sketch| strings.one_of(sketch.tags.iter().map(|tag| tag.1));
        sketch.show_all(open.iter().copied());
        sketch.caption = match self.kind {
            Kind::LastCell { digit, .. } => {
                sketch.pencil.clear();
                sentence!(
                    strings,
                    if line.total() == 0 { "sums.only-cell" } else { "sums.last-cell" },
                    line = name,
                    total = line.total(),
                    sum = line.sum,
                    cell = say!(strings, "sums.captions.ringed-cell"),
                    digit
                )
            }
            Kind::NeededDigit { digit, .. } => {
                let listed = line.list_choices(&name, &mut sketch, strings);
                say!(
                    strings,
                    if sketch.tags.is_empty() {
                        "sums.captions.needed"
                    } else {
                        "sums.captions.needed-struck"
                    },
                    listed,
                    cells = lettered(&sketch),
                    digit
                )
            }
            Kind::Combinations { .. } => {
                let listed = line.list_choices(&name, &mut sketch, strings);
                if line.is_only_pencilled() {
                    let possible = line.choices().possible;
                    sketch.fresh.extend(
                        open.iter().filter(|&&it| possible.is_subset_of(grid.options_at(it))),
                    );
                }
                say!(
                    strings,
                    if sketch.tags.is_empty() {
                        "sums.captions.kept"
                    } else {
                        "sums.captions.kept-struck"
                    },
                    listed,
                    cells = lettered(&sketch)
                )
            }
            Kind::Limit { cell, limit } => {
                let (others, own) = (limit.others(line, cell.into()), grid.locate(cell.into()));
                for &other in open.iter().filter(|&&other| other != own) {
                    sketch.stress(
                        [other],
                        limit.extreme(grid.options_at(other)).into_iter().collect(),
                    );
                }
                sentence!(
                    strings,
                    if limit == Limit::Upper {
                        "sums.captions.upper-limit"
                    } else {
                        "sums.captions.lower-limit"
                    },
                    line = name,
                    rest,
                    cell = sketch.letter(own),
                    others = added(others.iter(), strings),
                    total = sum_of(others),
                    limit = limit.bound(line, cell.into())
                )
            }
            Kind::Arrangements { .. } => {
                let mut orders = Vec::new();
                Arrangements::of(line, |digits| orders.push(digits.to_vec()));
                orders.sort();
                sketch.list(None, orders.into_iter().map(|it| Picture::Arrangement(it).kept()));
                sentence!(strings, "sums.captions.arrangements", line = name, rest)
            }
        };
        sketch
    }

    /// Numbers a last cell or a lone combination that follows from a supposition, and says so in a clause.
    pub fn follow(self, grid: &Candidates, sketch: &mut Sketch, strings: &Strings) -> String {
        sketch.keep_in_view(grid, self.house());
        let Some((cell, digit)) = self.placement() else {
            let (open, set) =
                (grid.open_cells_in(self.house()), self.line(grid).choices().possible);
            sketch.show_all(open.iter().copied());
            sketch.stress(open.iter().copied(), set);
            let (tag, set) = (sketch.number(open[0]), added(set.iter(), strings));
            return say!(strings, "sums.captions.then-combination", tag, set);
        };
        let tag = sketch.suppose(grid.locate(cell), DigitSet::only(digit));
        say!(strings, "sums.captions.then-last-cell", tag, digit, sum = self.line(grid).sum)
    }
}
