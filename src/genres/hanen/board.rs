//! A Han'en with pencil marks, and its ladder.

use std::sync::{Arc, LazyLock};

use super::lines::{Census, LINES, ROWS, SIDE, Sums, USES, triples};
use super::techniques::{
    DigitCount, MissingDigits, StruckTriple, Uses, digit_count, missing_digits, missing_triples,
    uses,
};
use crate::solve::Level::{self, Beginner, Easy, Expert, Hard, Medium};
use crate::solve::Wording;
use crate::solve::digits::suppose::{self, Supposing, Supposition};
use crate::solve::digits::{
    self, Candidates, Deduction, DigitSet, Houses, Slots, TakesGivens, fish, singles,
};
use crate::solve::ladder::{Board, Rung, Take, Technique};
use crate::solve::sums::{DIGITS, Line, SumStep, arrangements, combinations, last_cell};
use crate::text::Strings;

/// Listing more of a line's arrangements than this is `hard` work.
const FEW_ARRANGEMENTS: u32 = 10;

const fn rung(
    name: &'static str,
    level: Level,
    take: Take,
    (step_effort, search_effort): (u32, u32),
    find: fn(&mut Sheet, &mut Vec<Move>),
) -> Rung<Sheet> {
    Rung {
        technique: Technique {
            name,
            level,
            take,
            role: crate::solve::ladder::Role::Ordinary,
            step_effort,
            search_effort,
        },
        find,
    }
}

/// No solve times exist for Han'en, so the efforts are judged against Sudoku's.
pub(super) static LADDER: [Rung<Sheet>; 15] = [
    rung("last-cell", Beginner, Take::All, (80, 60), |s, moves| {
        last_cell::find(&mut s.grid, &s.sums, moves);
    }),
    rung("naked-single", Beginner, Take::All, (45, 300), |s, moves| singles::naked(&s.grid, moves)),
    rung("spent-digit", Beginner, Take::All, (40, 200), uses::spent),
    rung("hidden-single", Beginner, Take::All, (45, 400), |s, moves| {
        singles::hidden(&mut s.grid, moves);
        uses::last(s, moves);
    }),
    rung("combinations", Easy, Take::One, (150, 400), |s, moves| {
        combinations::few(&mut s.grid, &s.sums, moves);
    }),
    rung("missing-digits", Easy, Take::One, (120, 400), missing_digits::few),
    rung("digit-count", Medium, Take::One, (300, 900), digit_count::find),
    rung("arrangements", Medium, Take::One, (300, 700), |s, moves| {
        arrangements::of_two(&mut s.grid, &s.sums, moves);
    }),
    rung("missing-digits", Medium, Take::One, (250, 700), missing_digits::many),
    rung("combinations", Medium, Take::One, (300, 700), |s, moves| {
        combinations::many(&mut s.grid, &s.sums, moves);
    }),
    rung("arrangements", Medium, Take::One, (400, 1200), |s, moves| {
        arrangements::of_more(&mut s.grid, &s.sums, moves);
        moves.retain(|step| s.cases(step) <= FEW_ARRANGEMENTS);
    }),
    rung("missing-triples", Hard, Take::One, (1200, 2500), missing_triples::find),
    rung("fish", Hard, Take::One, (2500, 2500), |s, moves| {
        (2..=3).for_each(|order| fish::find(&s.grid, order, moves));
    }),
    rung("arrangements", Hard, Take::One, (1200, 2500), |s, moves| {
        arrangements::of_more(&mut s.grid, &s.sums, moves);
    }),
    rung("suppose", Expert, Take::One, (5000, 6000), |s, moves| suppose::find(s, moves)),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Shared(Deduction),
    Sum(SumStep),
    Uses(Uses),
    MissingDigits(MissingDigits),
    DigitCount(DigitCount),
    StruckTriple(StruckTriple),
    Suppose(Supposition),
}

impl From<Deduction> for Move {
    fn from(deduction: Deduction) -> Self {
        Self::Shared(deduction)
    }
}

impl From<SumStep> for Move {
    fn from(step: SumStep) -> Self {
        Self::Sum(step)
    }
}

impl From<Supposition> for Move {
    fn from(supposition: Supposition) -> Self {
        Self::Suppose(supposition)
    }
}

pub(crate) enum Contradiction {
    Shared(digits::Contradiction),
    Sum { line: usize },
    TooOften { digit: u8 },
    TooSeldom { digit: u8 },
}

pub(crate) struct Sheet {
    pub grid: Candidates,
    pub sums: Sums,
    /// For each line, the triples of its sum that `missing-triples` has ruled out.
    pub struck: [Slots; LINES],
}

impl Sheet {
    pub fn new(sums: Sums, givens: &[u8]) -> Self {
        static HOUSES: LazyLock<Arc<Houses>> =
            LazyLock::new(|| Arc::new(Houses::lines(SIDE, DigitSet::EMPTY)));
        let grid = Candidates::with_givens(HOUSES.clone(), DIGITS, givens);
        Self { grid, sums, struck: Default::default() }
    }

    /// The digits that `line` has, or has a place for.
    pub fn room(&self, line: usize) -> DigitSet {
        self.grid.spread(line).0
    }

    /// How often each digit is written in the grid.
    pub fn written(&self) -> Census {
        Census::of(ROWS.map(|row| self.grid.placed(row)))
    }

    /// The triples that `line` may still lack, each with its position among those of its sum.
    pub fn triples(&self, line: usize) -> impl Iterator<Item = (usize, DigitSet)> + Clone + use<> {
        let (held, barred) = (self.grid.required(line), DIGITS - self.room(line));
        let struck = self.struck[line];
        triples(self.sums[line]).iter().copied().enumerate().filter(move |&(index, triple)| {
            !triple.meets(held) && barred.is_subset_of(triple) && !struck.contains(index)
        })
    }

    pub fn name(&self, line: usize, strings: &Strings) -> String {
        self.grid.houses().name(line, strings)
    }

    pub fn describe(&self, step: &Move, strings: &Strings) -> Wording {
        match *step {
            Move::Shared(deduction) => deduction.describe(&self.grid, strings),
            Move::Sum(step) => {
                step.describe(&self.grid, &self.name(step.house(), strings), strings)
            }
            Move::Uses(step) => step.describe(self, strings),
            Move::MissingDigits(step) => step.describe(self, strings),
            Move::DigitCount(step) => step.describe(self, strings),
            Move::StruckTriple(step) => step.describe(self, strings),
            Move::Suppose(supposition) => supposition.describe(
                self,
                strings,
                |sheet, step| sheet.describe(step, strings),
                |sheet, end| sheet.describe_contradiction(end, strings),
            ),
        }
    }

    fn describe_contradiction(&self, contradiction: Contradiction, strings: &Strings) -> String {
        let of_digit = |key, digit: u8| strings.fill(key, &[("digit", &digit)]);
        match contradiction {
            Contradiction::Shared(shared) => shared.describe(&self.grid, strings),
            Contradiction::Sum { line } => Line::new(&self.grid, &self.sums, line)
                .describe_broken(&self.name(line, strings), strings),
            Contradiction::TooOften { digit } => of_digit("hanen.steps.too-often", digit),
            Contradiction::TooSeldom { digit } => of_digit("hanen.steps.too-seldom", digit),
        }
    }
}

impl Clone for Sheet {
    fn clone(&self) -> Self {
        Self { grid: self.grid.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.grid.clone_from(&source.grid);
        (self.sums, self.struck) = (source.sums, source.struck);
    }
}

impl Board for Sheet {
    type Move = Move;

    fn ladder(&self) -> &'static [Rung<Self>] {
        &LADDER
    }

    fn is_open(&self, step: &Move) -> bool {
        match *step {
            Move::Shared(deduction) => deduction.is_open(&self.grid),
            Move::Sum(step) => step.is_open(&self.grid),
            Move::Uses(step) => step.is_open(self),
            Move::MissingDigits(step) => step.is_open(self),
            Move::DigitCount(step) => step.is_open(self),
            Move::StruckTriple(step) => step.is_open(self),
            Move::Suppose(supposition) => supposition.is_open(&self.grid),
        }
    }

    fn apply(&mut self, step: &Move) {
        match *step {
            Move::Shared(deduction) => deduction.apply(&mut self.grid),
            Move::Sum(step) => step.apply(&mut self.grid),
            Move::Uses(step) => step.apply(self),
            Move::MissingDigits(step) => step.apply(self),
            Move::DigitCount(step) => step.apply(self),
            Move::StruckTriple(step) => step.apply(self),
            Move::Suppose(supposition) => supposition.apply(&mut self.grid),
        }
    }

    fn cases(&self, step: &Move) -> u32 {
        match *step {
            Move::Shared(deduction) => deduction.cases(),
            Move::Sum(step) => step.cases(&self.grid),
            Move::Uses(_) | Move::DigitCount(_) => 1,
            Move::MissingDigits(step) => step.cases.into(),
            Move::StruckTriple(step) => step.cases.into(),
            Move::Suppose(supposition) => supposition.cases(),
        }
    }

    fn is_solved(&self) -> bool {
        self.grid.unknowns() == 0
    }

    fn unknowns(&self) -> u32 {
        self.grid.unknowns()
    }
}

impl TakesGivens for Sheet {
    fn grid_mut(&mut self) -> &mut Candidates {
        &mut self.grid
    }

    fn restart(&mut self, givens: &[u8]) {
        self.grid.reset(DIGITS, givens);
        self.struck = Default::default();
    }
}

impl Supposing for Sheet {
    type Contradiction = Contradiction;

    fn grid(&self) -> &Candidates {
        &self.grid
    }

    fn assume(&mut self, cell: usize, digit: u8) {
        self.grid.place(cell, digit);
    }

    fn contradiction(&mut self) -> Option<Contradiction> {
        if let Some(shared) = self.grid.contradiction() {
            return Some(Contradiction::Shared(shared));
        }
        if let Some(line) = last_cell::broken_line(&mut self.grid, &self.sums) {
            return Some(Contradiction::Sum { line });
        }
        if let Some(digit) = self.written().at_least(USES + 1).lowest() {
            return Some(Contradiction::TooOften { digit });
        }
        (DIGITS - uses::places(self).at_least(USES))
            .lowest()
            .map(|digit| Contradiction::TooSeldom { digit })
    }
}
