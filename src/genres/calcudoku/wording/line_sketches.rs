//! The steps that relate cages to lines, as sketches.

use super::phrases::{Words, joined};
use crate::base::Cell;
use crate::genres::calcudoku::board::CalcudokuBoard;
use crate::genres::calcudoku::cage::Operation;
use crate::genres::calcudoku::combinations::Combination;
use crate::genres::calcudoku::moves::Measure;
use crate::genres::calcudoku::techniques::totals::{self, Balance, Share, Term};
use crate::genres::calcudoku::techniques::two_cages;
use crate::genres::calcudoku::watch::Lines;
use crate::solve::digits::DigitSet;
use crate::solve::sketch::{Case, Heading, Picture, Sketch};
use crate::text::{say, sentence};

impl Words<'_> {
    /// Shows a cage's pencil marks, and keeps its clue in view.
    fn show_cage(&self, cage: usize, sketch: &mut Sketch) {
        sketch.show_all(self.marks.open_cells(self.marks.cage(cage)));
        sketch.context.extend(&self.marks.cage(cage).cells);
    }

    pub(super) fn sketch_claim(
        &self,
        board: &CalcudokuBoard,
        cage: usize,
        line: usize,
        digits: DigitSet,
    ) -> Sketch {
        let (notes, mut sketch) = (&board.notes[cage], Sketch::default());
        let listed = self.list_combinations(cage, notes, |set| notes.fits(set), &mut sketch);
        self.show_cage(cage, &mut sketch);
        sketch.stress(self.open_cells_in(cage, Lines::only(line)), digits);
        let line = sketch.dash_house(&self.marks.grid, line, self.strings);
        let digits = self.strings.all_of(digits.iter());
        sketch.caption = say!(self.strings, "calcudoku.captions.cage-line", listed, line, digits);
        sketch
    }

    pub(super) fn sketch_needed_digit(
        &self,
        board: &CalcudokuBoard,
        cage: usize,
        line: usize,
        digit: u8,
    ) -> Sketch {
        let (grid, notes, mut sketch) = (&self.marks.grid, &board.notes[cage], Sketch::default());
        let is_kept = |set: Combination| notes.fits(set) && set.distinct().contains(digit);
        self.list_combinations(cage, notes, is_kept, &mut sketch);
        self.show_cage(cage, &mut sketch);
        let inside = self.open_cells_in(cage, Lines::only(line));
        let mut outside = grid.open_cells_in(line);
        outside.retain(|cell| !inside.contains(cell));
        sketch.stress(inside, DigitSet::only(digit));
        sketch.rule_out(grid, outside, digit, self.strings);
        let line = sketch.dash_house(grid, line, self.strings);
        sketch.caption = sentence!(self.strings, "calcudoku.captions.needed-digit", line, digit);
        sketch
    }

    /// Two cages in `line`. They clash, unless they use some `claimed` digits between them.
    pub(super) fn sketch_two_cages(
        &self,
        board: &CalcudokuBoard,
        cages: [usize; 2],
        line: usize,
        claimed: DigitSet,
    ) -> Sketch {
        let mut sketch = Sketch::default();
        let [own, rival] = cages.map(|cage| self.open_cells_in(cage, Lines::only(line)));
        sketch.stress([&own[..], &rival].concat(), claimed);
        sketch.shaded.extend(own);
        sketch.dashed.push(rival);
        cages.iter().for_each(|&cage| self.show_cage(cage, &mut sketch));
        if let [Some(own), Some(rival)] = cages.map(|it| two_cages::Share::of(board, it, line)) {
            for (share, heading) in [(&own, Heading::Shaded), (&rival, Heading::Dashed)] {
                let may_clash = claimed.is_empty() && matches!(heading, Heading::Shaded);
                let mut sets = share.sets.to_vec();
                sets.sort_by_key(|set| set.iter().collect::<Vec<_>>());
                let case = |set: DigitSet| {
                    Picture::Combination(set.iter().collect())
                        .kept_if(!may_clash || rival.allows(set))
                };
                sketch.list(Some(heading), sets.into_iter().map(case));
            }
        }
        sketch.caption = sentence!(
            self.strings,
            if claimed.is_empty() {
                "calcudoku.captions.clash"
            } else {
                "calcudoku.captions.joint-claim"
            },
            digits = self.strings.all_of(claimed.iter())
        );
        sketch
    }

    /// Each cage's part of `lines` gets a letter, but for the even ones in an argument by parity.
    pub(super) fn sketch_total(
        &self,
        board: &CalcudokuBoard,
        cage: usize,
        lines: Lines,
        measure: Measure,
    ) -> Sketch {
        let (strings, mut sketch) = (self.strings, Sketch::default());
        let Some(balance) = Balance::of(board, lines, measure) else { return sketch };
        sketch.shaded.extend(lines.iter().flat_map(|line| self.marks.grid.cells_in(line)));
        let first_cell = |cage| self.open_cells_in(cage, lines)[0];
        let mut terms: Vec<&Term<'_>> = balance.terms.iter().flatten().collect();
        terms.sort_by_key(|term| term.cage != cage);
        let mut open = Vec::new();
        for term in &terms {
            let other = terms.iter().find(|other| other.cage != term.cage).copied();
            let is_allowed = |value| term.cage != cage || balance.allows(value, other, measure);
            let tag = sketch.letter(first_cell(term.cage));
            sketch.list(Some(Heading::Tag(tag)), self.term_cases(term, measure, is_allowed));
            open.push(tag);
        }
        let mut certain = Vec::new();
        for part in self.marks.cages_in(lines).iter() {
            let cells = &self.marks.cage(part).cells;
            let is_inside = |cell: Cell| self.marks.lines_of(cell).meets(lines);
            let is_whole = self.marks.open_cells(self.marks.cage(part)).all(is_inside);
            sketch.context.extend(cells);
            if !is_whole || totals::by_clue(self.marks, part, measure).is_none() {
                self.show_cage(part, &mut sketch);
            }
            if let Some(Share::Certain(value)) = totals::share(board, part, lines, measure, 1)
                && value > 0
            {
                let tag = sketch.letter(first_cell(part));
                certain.push(tag);
                if measure != Measure::Parity {
                    sketch.list(
                        Some(Heading::Tag(tag)),
                        [Picture::Arithmetic(value.to_string()).kept()],
                    );
                }
            }
        }
        let named = match certain[..] {
            [first, _, _, .., last] => say!(strings, "calcudoku.captions.letters", first, last),
            _ => strings.all_of(&certain),
        };
        let is_product = measure == Measure::Product;
        let whole = sentence!(
            strings,
            if is_product { "calcudoku.captions.product" } else { "calcudoku.captions.sum" },
            total = totals::total(board, lines, if is_product { measure } else { Measure::Sum })
        );
        sketch.caption = say!(
            strings,
            match (measure, certain.is_empty()) {
                (Measure::Parity, true) => "calcudoku.captions.parity",
                (Measure::Parity, false) => "calcudoku.captions.parity-with-odd",
                (_, true) => "calcudoku.captions.all",
                (_, false) => "calcudoku.captions.rest",
            },
            whole,
            certain = named,
            rest = self.amount(balance.rest, measure),
            open = strings.all_of(open)
        );
        sketch
    }

    /// Each value of `term`, with the digits that make it.
    fn term_cases(
        &self,
        term: &Term<'_>,
        measure: Measure,
        is_allowed: impl Fn(u64) -> bool,
    ) -> Vec<Case> {
        let (join, undo) = match measure {
            Measure::Product => (Operation::Multiply, Operation::Divide),
            Measure::Sum | Measure::Parity => (Operation::Add, Operation::Subtract),
        };
        let mut cases: Vec<(u64, String, bool)> = Vec::new();
        for &value in term.values.iter() {
            let sets = term.combinations(measure, |it| it == value);
            let mut add = |amount: u64, text| cases.push((amount, text, is_allowed(value)));
            for set in sets.iter().flatten() {
                let amount = join.result(set.digits()).unwrap_or(0);
                add(amount, format!("{}={amount}", joined(set.digits(), join.printed_sign())));
            }
            match (term.sticking_out(), measure) {
                _ if sets.is_some() => {}
                (_, Measure::Parity) => {}
                (Some((_, whole)), _) => {
                    let digit = measure.rest(whole, value).filter(|_| value > 0);
                    if let Some(digit) = digit {
                        add(value, format!("{whole}{}{digit}={value}", undo.printed_sign()));
                    }
                }
                (None, _) => add(value, value.to_string()),
            }
        }
        cases.sort();
        cases.into_iter().map(|(_, text, is)| Picture::Arithmetic(text).kept_if(is)).collect()
    }
}
