//! The steps that relate cages to lines, in words. Most give their text and their place.

use super::Words;
use crate::base::Cell;
use crate::genres::calcudoku::board::Board;
use crate::genres::calcudoku::techniques::totals::{self, Balance, Measure, Share, Term};
use crate::genres::calcudoku::techniques::two_cages;
use crate::genres::calcudoku::watch::Lines;
use crate::solve::Wording;
use crate::solve::digits::{DigitSet, Slots};

impl Words<'_> {
    /// "row 3", "columns 1 and 2".
    fn lines(&self, lines: Lines) -> String {
        let side = self.position.side();
        let are_rows = lines.meets(Lines::run(0, side));
        lines.iter().map(|line| line % side).collect::<Slots>().name_lines(are_rows, self.strings)
    }

    /// The empty cells that `cage` has in `lines`, joined by the string `key`.
    fn cells_in(&self, cage: usize, lines: Lines, key: &str) -> String {
        let open = self.position.open_cells(self.position.cage(cage));
        let inside = open.filter(|&cell| self.position.lines_of(cell).meets(lines));
        self.joined(inside.map(|cell| self.strings.cell(cell)), key)
    }

    fn any_digits(&self, sets: impl Iterator<Item = DigitSet>) -> String {
        self.any_set(sets.map(|set| set.iter().collect()))
    }

    /// "In row 3, the 12× cage at r3c1 takes 2·6 or 3·4, and the 5+ cage at r3c3 takes 1·4 or 2·3."
    fn shares(&self, board: &Board, cages: [usize; 2], line: usize) -> String {
        let [first, second] = cages.map(|cage| {
            let share = two_cages::Share::of(board, cage, line);
            let sets = || share.iter().flat_map(|share| share.sets.iter().copied());
            let (key, name) = match sets().any(DigitSet::has_several) {
                true => ("cage-takes", self.cage(cage)),
                false => ("cell-takes", self.cells_in(cage, Lines::only(line), "plus")),
            };
            self.fill(key, &[("name", &name), ("sets", &self.any_digits(sets()))])
        });
        let line = self.lines(Lines::only(line));
        self.sentence("shares", &[("line", &line), ("first", &first), ("second", &second)])
    }

    pub(super) fn claim(
        &self,
        board: &Board,
        cage: usize,
        partner: Option<usize>,
        line: usize,
        slots: Slots,
        digits: DigitSet,
    ) -> Wording {
        let grid = &self.position.grid;
        let victims = grid.houses()[line].cells_at(grid.places(line, digits) & slots);
        let cells: Vec<Cell> = victims.map(|cell| grid.locate(cell)).collect();
        let (key, listing, place) = match partner {
            None => ("cage-line", self.listing(cage, &board.notes[cage]), self.cage(cage)),
            Some(other) => (
                "joint-claim",
                self.shares(board, [cage, other], line),
                self.lines(Lines::only(line)),
            ),
        };
        let text = self.sentence(
            key,
            &[
                ("listing", &listing),
                ("line", &self.lines(Lines::only(line))),
                ("digits", &self.strings.all_of(digits.iter())),
                ("outcome", &self.fact("cannot-be", cells.clone(), digits)),
            ],
        );
        Wording { text, place, brief: None, cells }
    }

    pub(super) fn needed_digit(
        &self,
        board: &Board,
        cage: usize,
        line: usize,
        digit: u8,
        outcome: &str,
    ) -> (String, String) {
        let (line, listing) =
            (self.lines(Lines::only(line)), self.listing(cage, &board.notes[cage]));
        let text = self.sentence(
            "needed-digit",
            &[("listing", &listing), ("line", &line), ("digit", &digit), ("outcome", &outcome)],
        );
        (text, line)
    }

    pub(super) fn clash(
        &self,
        board: &Board,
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
        let values: [(_, &dyn std::fmt::Display); 3] =
            [("listing", &listing), ("sets", &clashing), ("outcome", &outcome)];
        (self.sentence("clash", &values), self.lines(Lines::only(line)))
    }

    /// A sum or a product, or "odd" or "even".
    fn amount(&self, value: u64, measure: Measure) -> String {
        match measure {
            Measure::Parity => self.fill(if value == 0 { "even" } else { "odd" }, &[]),
            Measure::Sum | Measure::Product => value.to_string(),
        }
    }

    pub(super) fn total(
        &self,
        board: &Board,
        cage: usize,
        lines: Lines,
        measure: Measure,
        outcome: &str,
    ) -> (String, String) {
        let place = self.lines(lines);
        let (opening, shown) = match measure {
            Measure::Product => ("product", measure),
            Measure::Sum | Measure::Parity => ("sum", Measure::Sum),
        };
        let sign = sign_of(measure);
        let total = totals::total(board, lines, shown);
        let mut sentences = vec![self.sentence(opening, &[("lines", &place), ("total", &total)])];

        let certain = self.position.cages_in(lines).iter().filter_map(|cage| {
            let Share::Certain(value) = totals::share(board, cage, lines, measure, 1)? else {
                return None;
            };
            let (cells, amount) = (self.cells_in(cage, lines, sign), self.amount(value, measure));
            Some(self.fill("makes", &[("cells", &cells), ("amount", &amount)]))
        });
        let certain = self.strings.all_of(certain);
        if !certain.is_empty() {
            sentences.push(self.sentence("certain", &[("shares", &certain)]));
        }

        let balance = Balance::of(board, lines, measure);
        sentences.extend(balance.and_then(|it| self.rest(&it, cage, lines, measure, outcome)));
        (sentences.join(" "), place)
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

        let cells = |term: &Term<'_>| self.cells_in(term.cage, lines, sign_of(measure));
        let amounts = |mut values: Vec<u64>| {
            values.sort_unstable();
            self.strings.one_of(values.into_iter().map(|value| self.amount(value, measure)))
        };
        let terms = [own].into_iter().chain(other).map(|term| {
            let amounts = amounts(term.values.to_vec());
            self.fill("uncertain", &[("cells", &cells(term)), ("amounts", &amounts)])
        });
        let allowed = own.values.iter().copied().filter(|&value| is_allowed(value)).collect();

        let (key, sets) = match own.combinations(measure, is_allowed) {
            Some(sets) => ("so-by-sets", self.any_set(sets.into_iter())),
            None => (if own.is_one_cell() { "so" } else { "so-by-cage" }, String::new()),
        };
        let conclusion =
            self.fill(key, &[("cage", &self.cage(cage)), ("sets", &sets), ("outcome", &outcome)]);
        let key = match other {
            _ if measure == Measure::Parity => "rest-parity",
            Some(_) if !own.is_one_cell() => "rest-shared",
            _ => "rest",
        };
        Some(self.sentence(
            key,
            &[
                ("rest", &self.amount(balance.rest, measure)),
                ("other", &self.amount(balance.rest ^ 1, measure)),
                ("terms", &self.strings.all_of(terms)),
                ("cells", &cells(own)),
                ("amounts", &amounts(allowed)),
                ("conclusion", &conclusion),
            ],
        ))
    }
}

/// The key of the string that joins cells in a total.
fn sign_of(measure: Measure) -> &'static str {
    if measure == Measure::Product { "times" } else { "plus" }
}
