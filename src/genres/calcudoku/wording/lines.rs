//! The steps that relate cages to lines, in words. Most give their text and their place.

use super::phrases::{Verdict, Words, joined};
use crate::base::Cell;
use crate::genres::calcudoku::board::CalcudokuBoard;
use crate::genres::calcudoku::moves::Measure;
use crate::genres::calcudoku::techniques::totals::{self, Balance, Share, Term};
use crate::genres::calcudoku::techniques::two_cages;
use crate::genres::calcudoku::watch::{Lines, band};
use crate::solve::Wording;
use crate::solve::digits::{DigitSet, Slots};
use crate::text::{say, sentence};

impl Words<'_> {
    /// "row 3", "columns 1 and 2".
    fn lines(&self, lines: Lines) -> String {
        let side = self.marks.side();
        let are_rows = lines.meets(band(0, side));
        lines.iter().map(|line| line % side).collect::<Slots>().name_lines(are_rows, self.strings)
    }

    /// The empty cells that `cage` has in `lines`, as a sum or a product.
    fn cells_in(&self, cage: usize, lines: Lines, measure: Measure) -> String {
        let inside = self.open_cells_in(cage, lines).into_iter();
        let sign = match measure {
            Measure::Product => say!(self.strings, "calcudoku.steps.times"),
            Measure::Sum | Measure::Parity => say!(self.strings, "calcudoku.steps.plus"),
        };
        joined(inside.map(|cell| self.strings.cell(cell)), &sign)
    }

    fn any_digits(&self, sets: impl Iterator<Item = DigitSet>) -> String {
        self.any_set(sets.map(|set| set.iter().collect()))
    }

    /// "In row 3, the 12× cage at r3c1 takes (2, 6) or (3, 4), and the 5+ cage at r3c3 takes (1, 4) or (2, 3)."
    fn shares(&self, board: &CalcudokuBoard, cages: [usize; 2], line: usize) -> String {
        let [first, second] = cages.map(|cage| {
            let share = two_cages::Share::of(board, cage, line);
            let sets = || share.iter().flat_map(|share| share.sets.iter().copied());
            let (is_set, sets) = (sets().any(DigitSet::has_several), self.any_digits(sets()));
            if is_set {
                say!(self.strings, "calcudoku.steps.cage-takes", name = self.cage(cage), sets)
            } else {
                let name = self.cells_in(cage, Lines::only(line), Measure::Sum);
                say!(self.strings, "calcudoku.steps.cell-takes", name, sets)
            }
        });
        let line = self.lines(Lines::only(line));
        sentence!(self.strings, "calcudoku.steps.shares", line, first, second)
    }

    pub(super) fn claim(
        &self,
        board: &CalcudokuBoard,
        cage: usize,
        partner: Option<usize>,
        line: usize,
        slots: Slots,
        digits: DigitSet,
    ) -> Wording {
        let grid = &self.marks.grid;
        let victims = grid.houses()[line].cells_at(grid.places(line, digits) & slots);
        let cells: Vec<Cell> = victims.map(|cell| grid.locate(cell)).collect();
        let name = self.lines(Lines::only(line));
        let (listing, place) = match partner {
            None => (self.listing(cage, &board.notes[cage]), self.cage(cage)),
            Some(other) => (self.shares(board, [cage, other], line), name.clone()),
        };
        let text = sentence!(
            self.strings,
            match partner {
                None => "calcudoku.steps.cage-line",
                Some(_) => "calcudoku.steps.joint-claim",
            },
            listing,
            line = name,
            digits = self.strings.all_of(digits.iter()),
            outcome = self.verdict(Verdict::CannotBe(digits), cells.clone()),
        );
        Wording { text, place, brief: None, cells }
    }

    pub(super) fn needed_digit(
        &self,
        board: &CalcudokuBoard,
        cage: usize,
        line: usize,
        digit: u8,
        outcome: &str,
    ) -> (String, String) {
        let (line, listing) =
            (self.lines(Lines::only(line)), self.listing(cage, &board.notes[cage]));
        let text =
            sentence!(self.strings, "calcudoku.steps.needed-digit", listing, line, digit, outcome);
        (text, line)
    }

    pub(super) fn clash(
        &self,
        board: &CalcudokuBoard,
        cages: [usize; 2],
        line: usize,
        outcome: &str,
    ) -> (String, String) {
        let clashing = match cages.map(|cage| two_cages::Share::of(board, cage, line)) {
            [Some(own), Some(rival)] => {
                self.any_digits(own.sets.iter().copied().filter(|&set| !rival.allows(set)))
            }
            _ => String::new(),
        };
        let listing = self.shares(board, cages, line);
        let text =
            sentence!(self.strings, "calcudoku.steps.clash", listing, sets = clashing, outcome);
        (text, self.lines(Lines::only(line)))
    }

    /// A sum or a product, or "odd" or "even".
    pub(super) fn amount(&self, value: u64, measure: Measure) -> String {
        match measure {
            Measure::Parity if value == 0 => say!(self.strings, "calcudoku.steps.even"),
            Measure::Parity => say!(self.strings, "calcudoku.steps.odd"),
            Measure::Sum | Measure::Product => value.to_string(),
        }
    }

    pub(super) fn total(
        &self,
        board: &CalcudokuBoard,
        cage: usize,
        lines: Lines,
        measure: Measure,
        outcome: &str,
    ) -> (String, String) {
        let place = self.lines(lines);
        let is_product = measure == Measure::Product;
        let mut sentences = vec![sentence!(
            self.strings,
            if is_product { "calcudoku.steps.product" } else { "calcudoku.steps.sum" },
            lines = place,
            total = totals::total(board, lines, if is_product { measure } else { Measure::Sum }),
        )];

        let certain = self.marks.cages_in(lines).iter().filter_map(|cage| {
            let Share::Certain(value) = totals::share(board, cage, lines, measure, 1)? else {
                return None;
            };
            let (cells, amount) =
                (self.cells_in(cage, lines, measure), self.amount(value, measure));
            Some(say!(self.strings, "calcudoku.steps.makes", cells, amount))
        });
        let certain = self.strings.all_of(certain);
        if !certain.is_empty() {
            sentences.push(sentence!(self.strings, "calcudoku.steps.certain", shares = certain));
        }

        let balance = Balance::of(board, lines, measure);
        sentences.extend(balance.and_then(|it| self.rest(&it, cage, lines, measure, outcome)));
        (sentences.join(" "), place)
    }

    /// The sums or products of a term of several cells, with where they come from.
    fn sourced(&self, term: &Term<'_>, measure: Measure) -> Option<String> {
        let (strings, mut values) = (self.strings, term.values.to_vec());
        values.sort_unstable();
        if measure == Measure::Parity {
            return None;
        }
        if let Some((cell, whole)) = term.sticking_out() {
            let digits = strings.one_of(self.marks.grid.options(cell).iter());
            let (amounts, cell) =
                (strings.one_of(values), strings.cell(self.marks.grid.locate(cell)));
            return Some(say!(
                strings,
                "calcudoku.steps.amounts-by-cell",
                amounts,
                whole,
                cell,
                digits
            ));
        }
        let sourced = values.into_iter().map(|amount| {
            let sets =
                self.any_set(term.combinations(measure, |value| value == amount)?.into_iter());
            Some(say!(strings, "calcudoku.steps.amount-from", amount, sets))
        });
        Some(
            sourced
                .collect::<Option<Vec<_>>>()?
                .join(&say!(strings, "calcudoku.steps.between-facts")),
        )
    }

    /// What the certain shares leave, and what that means for `cage`.
    fn rest(
        &self,
        balance: &Balance<'_>,
        cage: usize,
        lines: Lines,
        measure: Measure,
        outcome: &str,
    ) -> Option<String> {
        let mut terms = balance.terms.iter().flatten();
        let own = terms.clone().find(|term| term.cage == cage)?;
        let other = terms.find(|term| term.cage != cage);
        let is_allowed = |value| balance.allows(value, other, measure);

        let cells = |term: &Term<'_>| self.cells_in(term.cage, lines, measure);
        let amounts = |mut values: Vec<u64>| {
            values.sort_unstable();
            self.strings.one_of(values.into_iter().map(|value| self.amount(value, measure)))
        };
        let terms = [own].into_iter().chain(other).map(|term| {
            let amounts =
                self.sourced(term, measure).unwrap_or_else(|| amounts(term.values.to_vec()));
            say!(self.strings, "calcudoku.steps.uncertain", cells = cells(term), amounts)
        });
        let allowed = own.values.iter().copied().filter(|&value| is_allowed(value)).collect();

        let (strings, cage) = (self.strings, self.cage(cage));
        let conclusion = match own.combinations(measure, is_allowed) {
            Some(sets) => {
                let sets = self.any_set(sets.into_iter());
                say!(strings, "calcudoku.steps.so-by-sets", cage, sets, outcome)
            }
            None if own.is_one_cell() => say!(strings, "calcudoku.steps.so", outcome),
            None => say!(strings, "calcudoku.steps.so-by-cage", cage, outcome),
        };
        Some(sentence!(
            strings,
            match other {
                _ if measure == Measure::Parity => "calcudoku.steps.rest-parity",
                Some(_) if !own.is_one_cell() => "calcudoku.steps.rest-shared",
                _ => "calcudoku.steps.rest",
            },
            rest = self.amount(balance.rest, measure),
            other = self.amount(balance.rest ^ 1, measure),
            terms = strings.all_of(terms),
            cells = cells(own),
            amounts = amounts(allowed),
            conclusion,
        ))
    }
}
