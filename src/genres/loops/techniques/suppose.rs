//! Suppose one thing about a cell, a link or a letter, and follow it with beginner deductions. If
//! six of them are enough to break a rule, the opposite is true.

use super::chain::Chain;
use super::{closing, counting, letters, links};
use crate::genres::loops::LoopBoard;
use crate::genres::loops::lattice::Point;
use crate::genres::loops::moves::{Marks, Move, Reason, Strike};
use crate::genres::loops::sheet::{Fault, Sheet};
use crate::genres::loops::values::Values;
use crate::logic::ladder::MOST_SUPPOSED_STEPS;

/// A trial is given up after this many deductions, of which most will have led nowhere.
pub(super) const MOST_TRIED_STEPS: usize = 48;

pub(super) fn find(board: &mut LoopBoard, moves: &mut Vec<Move>) {
    let sheet = &board.sheet;
    let mut trial = Trial::new(sheet);
    let marked = sheet.undecided().flat_map(|point| {
        [false, true].map(|is_on| Move::new(Reason::Suppose, point, Marks::centre(is_on)))
    });
    let open_letters =
        sheet.letter_values().iter().enumerate().filter(|(_, values)| !values.is_known());
    let struck = open_letters.flat_map(|(symbol, values)| {
        values.iter().map(move |value| {
            let step = Move::new(Reason::Suppose, Point::default(), Marks::NONE);
            step.striking(Strike::from(symbol, Values::only(value)), Strike::NONE)
        })
    });
    marked.chain(struck).for_each(|conclusion| {
        if trial.refute(&opposite(&conclusion)).is_some() {
            moves.push(conclusion.with_cases(1 + trial.steps.len()));
        }
    });
}

/// What must be supposed and refuted to reach `conclusion`.
pub(super) fn opposite(conclusion: &Move) -> Move {
    let Move { marks, strikes: [strike, _], .. } = *conclusion;
    let strike = Strike { values: Values::ALL - strike.values, ..strike };
    Move { marks: Marks { on: marks.off, off: marks.on }, ..*conclusion }
        .striking(strike, Strike::NONE)
}

/// Scrap paper for following suppositions from one position.
pub(super) struct Trial<'a> {
    start: &'a Sheet,
    sheet: Sheet,
    /// After a refutation, the deductions that it needs.
    pub steps: Vec<Move>,
    found: Vec<Move>,
    chain: Chain,
}

impl<'a> Trial<'a> {
    pub fn new(start: &'a Sheet) -> Self {
        let steps = Vec::with_capacity(MOST_TRIED_STEPS);
        Self { start, sheet: start.clone(), found: steps.clone(), steps, chain: Chain::default() }
    }

    /// The rule that `supposition` breaks within the allowed number of deductions, if any.
    pub fn refute(&mut self, supposition: &Move) -> Option<Fault> {
        let fault = self.spread(supposition)?;
        self.sheet.copy_marks(self.start);
        self.chain.keep_needed(&mut self.sheet, supposition, &mut self.steps, fault);
        if self.steps.len() > MOST_SUPPOSED_STEPS {
            return None;
        }
        // Without the deductions that were dropped, the others may mark more than they did.
        self.restart(supposition);
        for step in &mut self.steps {
            *step = repeat(&self.sheet, step)?;
            self.sheet.apply(step);
        }
        self.sheet.fault(!0)
    }

    fn restart(&mut self, supposition: &Move) {
        self.sheet.copy_marks(self.start);
        self.sheet.apply(supposition);
    }

    /// Makes every beginner deduction, wave by wave, until a rule breaks.
    fn spread(&mut self, supposition: &Move) -> Option<Fault> {
        self.restart(supposition);
        self.steps.clear();
        let (sheet, found) = (&mut self.sheet, &mut self.found);
        for wave in 0.. {
            let unseen = sheet.unseen;
            let changed = unseen.letter_bounds | unseen.two_links;
            if let Some(fault) = sheet.fault(changed) {
                return Some(fault);
            }
            if wave == MOST_SUPPOSED_STEPS {
                break;
            }
            found.clear();
            counting::full(sheet, found);
            counting::needs_all(sheet, found);
            links::two_links(sheet, found);
            links::dead_ends(sheet, found);
            closing::early(sheet, found);
            if sheet.letters > 0 {
                letters::taken(sheet, found);
                letters::bounds(sheet, found);
            }
            sheet.unseen.letter_bounds = 0;
            if found.is_empty() || self.steps.len() + found.len() > MOST_TRIED_STEPS {
                break;
            }
            for step in &*found {
                if sheet.is_open(step) {
                    sheet.apply(step);
                    self.steps.push(*step);
                }
            }
        }
        None
    }
}

/// The same beginner argument at the same place, if it holds on `sheet`.
fn repeat(sheet: &Sheet, step: &Move) -> Option<Move> {
    let is_same = |other: &Move| other.at == step.at;
    match step.reason {
        Reason::ClueFull => counting::full_at(sheet, step.at),
        Reason::ClueNeedsAll => counting::needs_all_at(sheet, step.at),
        Reason::TwoLinks => links::two_links_in(sheet, step.at.y()).find(is_same),
        Reason::DeadEnd => links::dead_ends_in(sheet, step.at.y()).find(is_same),
        Reason::EarlyClosing => closing::early_at(sheet, step.at),
        Reason::LetterBounds => letters::bounds_at(sheet, step.at),
        Reason::LetterTaken => letters::taken_value(sheet, step.strikes[0].values),
        _ => None,
    }
}
