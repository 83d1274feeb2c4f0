//! Missing triples: what all six rows lack, taken together.
//!
//! Each digit is missing from exactly two rows, so the rows' missing triples hold each digit
//! twice. List the triples that each row may lack. Take one, and follow what it leaves the other
//! rows. If some digit must then be missing three times, or cannot be missing twice, strike that
//! triple out. The same goes for columns.

use super::wording::jotted;
use crate::genres::hanen::board::HanenBoard;
use crate::genres::hanen::lines::{Census, SIDE, USES, triples};
use crate::solve::Wording;
use crate::solve::digits::{DigitSet, Slots};
use crate::solve::ladder::MOST_CASES;
use crate::solve::sketch::{Heading, Picture, Sketch};
use crate::solve::sums::DIGITS;
use crate::text::{Strings, say, sentence};

/// How many parallel lines lack each digit.
const ABSENCES: usize = SIDE - USES;
/// An argument that tries more triples than this is too tangled to follow.
const MOST_TRIES: u32 = 8;
/// A caption tells an argument of no more tries in full.
const MOST_TRIES_TOLD: u32 = 3;

/// `line` does not lack this one of its sum's triples.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StruckTriple {
    line: u8,
    triple: u8,
    /// The triples listed, and those tried.
    pub cases: u8,
}

pub(crate) fn find<M: From<StruckTriple>>(board: &mut HanenBoard, moves: &mut Vec<M>) {
    for first in [0, SIDE] {
        let table = Table::new(board, first);
        let listed: u32 = table.listed.iter().map(|listed| listed.len() as u32).sum();
        let (start, most) = (table.start(), MOST_TRIES.min(MOST_CASES.saturating_sub(listed)));
        for slot in start.open.iter() {
            for triple in table.listed[slot].iter() {
                let mut tries = 0;
                if table.fails(start, (slot, triple), &mut tries, most) {
                    let (line, triple, cases) =
                        ((first + slot) as u8, triple as u8, listed + tries);
                    moves.push(M::from(StruckTriple { line, triple, cases: cases as u8 }));
                }
            }
        }
    }
}

/// The triples that six parallel lines may lack.
struct Table {
    first: usize,
    triples: [&'static [DigitSet]; SIDE],
    listed: [Slots; SIDE],
}

/// Triples taken for some of the lines.
#[derive(Clone, Copy)]
struct Taken {
    missing: Census,
    open: Slots,
}

enum Outlook {
    /// Every line has its triple.
    Complete,
    /// Each triple of this line has a digit that is missing twice already.
    NoTriple(usize),
    /// Too few lines can still lack this digit.
    TooFew(u8),
    /// The line with the fewest triples left, and those.
    Next(usize, Slots),
}

impl Table {
    fn new(board: &HanenBoard, first: usize) -> Self {
        Self {
            first,
            triples: std::array::from_fn(|slot| triples(board.sums[first + slot])),
            listed: std::array::from_fn(|slot| board.triples(first + slot).map(|t| t.0).collect()),
        }
    }

    /// With the triple of each line that has only one.
    fn start(&self) -> Taken {
        let nothing = Taken { missing: Census::of([]), open: Slots::first(SIDE) };
        let certain = (0..SIDE).filter_map(|slot| Some((slot, self.listed[slot].single()?)));
        certain.fold(nothing, |taken, choice| self.take(taken, choice))
    }

    fn take(&self, taken: Taken, (slot, triple): (usize, usize)) -> Taken {
        let missing = taken.missing.with(self.triples[slot][triple]);
        Taken { missing, open: taken.open - Slots::only(slot) }
    }

    fn outlook(&self, Taken { missing, open }: Taken) -> Outlook {
        let (mut may_miss, mut narrowest) = (missing, None::<(usize, Slots)>);
        for slot in open.iter() {
            let (mut left, mut digits) = (Slots::EMPTY, DigitSet::EMPTY);
            for triple in self.listed[slot].iter() {
                if !self.triples[slot][triple].meets(missing.at_least(ABSENCES)) {
                    left |= Slots::only(triple);
                    digits |= self.triples[slot][triple];
                }
            }
            if left.is_empty() {
                return Outlook::NoTriple(slot);
            }
            may_miss = may_miss.with(digits);
            if narrowest.is_none_or(|(_, fewest)| left.len() < fewest.len()) {
                narrowest = Some((slot, left));
            }
        }
        match ((DIGITS - may_miss.at_least(ABSENCES)).lowest(), narrowest) {
            (Some(digit), _) => Outlook::TooFew(digit),
            (None, Some((slot, left))) => Outlook::Next(slot, left),
            (None, None) => Outlook::Complete,
        }
    }

    /// Whether every way on from `choice` is shown to fail, with `tries` staying within `most`.
    fn fails(&self, taken: Taken, choice: (usize, usize), tries: &mut u32, most: u32) -> bool {
        let taken = self.take(taken, choice);
        *tries += 1;
        *tries <= most
            && match self.outlook(taken) {
                Outlook::Complete => false,
                Outlook::NoTriple(_) | Outlook::TooFew(_) => true,
                Outlook::Next(slot, left) => {
                    left.iter().all(|triple| self.fails(taken, (slot, triple), tries, most))
                }
            }
    }

    /// The digits, missing twice already, that rule out some triples of a line.
    fn barred(&self, taken: Taken, slot: usize) -> DigitSet {
        let listed = self.listed[slot].iter().map(|triple| self.triples[slot][triple]);
        listed.fold(DigitSet::EMPTY, |all, triple| all | triple) & taken.missing.at_least(ABSENCES)
    }

    /// The digits, missing twice already, that rule out triples with `digit`.
    fn shortage(&self, taken: Taken, digit: u8) -> DigitSet {
        let listed = taken.open.iter().flat_map(|slot| {
            self.listed[slot].iter().map(move |triple| self.triples[slot][triple])
        });
        let with_it = listed.filter(|triple| triple.contains(digit));
        with_it.fold(DigitSet::EMPTY, |all, triple| all | triple) & taken.missing.at_least(ABSENCES)
    }

    /// The clauses that lead from `taken` to a failure in every case. With `is_full`, each says which
    /// digits force it.
    fn narrate(
        &self,
        taken: Taken,
        is_full: bool,
        board: &HanenBoard,
        strings: &Strings,
    ) -> String {
        let name = |slot| board.name(self.first + slot, strings);
        let forcing = |slot| if is_full { self.barred(taken, slot) } else { DigitSet::EMPTY };
        let because = |twice: DigitSet, result: String| {
            if twice.is_empty() {
                return result;
            }
            say!(
                strings,
                if twice.has_several() { "hanen.steps.are-twice" } else { "hanen.steps.is-twice" },
                digits = strings.all_of(twice.iter()),
                result
            )
        };
        match self.outlook(taken) {
            Outlook::Complete => String::new(),
            Outlook::NoTriple(slot) => {
                because(forcing(slot), say!(strings, "hanen.steps.no-triple", line = name(slot)))
            }
            Outlook::TooFew(digit) => {
                because(self.shortage(taken, digit), say!(strings, "hanen.steps.too-few", digit))
            }
            Outlook::Next(slot, left) => {
                let ways = strings.one_of(left.iter().map(|triple| {
                    let rest =
                        self.narrate(self.take(taken, (slot, triple)), is_full, board, strings);
                    let triple = jotted(self.triples[slot][triple]);
                    say!(
                        strings,
                        if left.has_several() { "hanen.steps.branch" } else { "hanen.steps.then" },
                        triple,
                        rest
                    )
                }));
                because(
                    forcing(slot),
                    say!(strings, "hanen.steps.must-lack", line = name(slot), ways),
                )
            }
        }
    }
}

impl StruckTriple {
    pub fn is_open(self, board: &HanenBoard) -> bool {
        board.triples(self.line.into()).any(|(triple, _)| triple == usize::from(self.triple))
    }

    pub fn apply(self, board: &mut HanenBoard) {
        board.struck[usize::from(self.line)] |= Slots::only(self.triple.into());
    }

    pub fn describe(self, board: &HanenBoard, strings: &Strings) -> Wording {
        let (line, triple) = (usize::from(self.line), usize::from(self.triple));
        let (slot, table) = (line % SIDE, Table::new(board, line - line % SIDE));
        let lists = (table.first..table.first + SIDE).map(|line| {
            let triples: Vec<String> = board.triples(line).map(|(_, t)| jotted(t)).collect();
            triples.join(&say!(strings, "hanen.steps.or"))
        });
        let place =
            say!(strings, if line < SIDE { "hanen.steps.rows" } else { "hanen.steps.columns" });
        let taken = table.take(table.start(), (slot, triple));
        let text = sentence!(
            strings,
            "hanen.steps.missing-triples",
            lines = place,
            lists = strings.all_of(lists),
            line = board.name(line, strings),
            triple = jotted(table.triples[slot][triple]),
            failure = table.narrate(taken, true, board, strings)
        );
        Wording { text, place, brief: None, cells: board.grid.open_cells_in(line) }
    }

    pub fn sketch(self, board: &HanenBoard, strings: &Strings) -> Sketch {
        let (line, triple) = (usize::from(self.line), usize::from(self.triple));
        let (slot, table) = (line % SIDE, Table::new(board, line - line % SIDE));
        let mut sketch = Sketch { names_lines: true, ..Sketch::default() };
        sketch.shaded.extend(board.grid.cells_in(line));
        for other in 0..SIDE {
            let cases = board.triples(table.first + other).map(|(index, digits)| {
                Picture::Combination(digits.iter().collect())
                    .kept_if((other, index) != (slot, triple))
            });
            sketch.list(Some(Heading::Line(other + 1)), cases);
        }
        let (taken, mut tries) = (table.take(table.start(), (slot, triple)), 0);
        table.fails(table.start(), (slot, triple), &mut tries, MOST_TRIES);
        let failure = match table.outlook(taken) {
            Outlook::Next(next, left) if tries > MOST_TRIES_TOLD => {
                let ways = strings.one_of(left.iter().map(|it| jotted(table.triples[next][it])));
                say!(
                    strings,
                    "hanen.captions.every-way-fails",
                    line = board.name(table.first + next, strings),
                    ways
                )
            }
            _ => table.narrate(taken, tries == 1, board, strings),
        };
        sketch.caption = sentence!(
            strings,
            if line < SIDE {
                "hanen.captions.row-triples"
            } else {
                "hanen.captions.column-triples"
            },
            line = board.name(line, strings),
            triple = jotted(table.triples[slot][triple]),
            failure
        );
        sketch
    }
}

#[cfg(test)]
mod tests {
    use super::super::first_step;
    use super::*;

    #[test]
    fn a_triple_goes_if_the_other_rows_cannot_complete_it() {
        let drawing = "=2 =3 =4 =6 =7 =8
                       =3 =4 =8 =1 =5 =9
                       =1 =5 =9 =2 =6 =7
                       =4 =2 =3 .  .  .
                       =8 =9 =1 .  .  .
                       =5 =7 =2 .  .  .";
        let (text, cases, after) = first_step(find, drawing).unwrap();
        assert_eq!(
            text,
            "In order, the rows lack 159, 267, 348, 159/168, 267/357/456 and 168/348, and each digit \
             must be missing twice. If row 4 lacks 168, then 1, 6 and 8 are missing twice, so any \
             triple for row 6 would leave a digit missing three times. So strike 168 from row 4."
        );
        assert_eq!(cases, 10 + 1);
        assert_eq!(after.triples(3).count(), 1);
    }
}
