//! Suppose one thing about a cell, a link or a letter, and follow it with beginner deductions. If
//! six of them are enough to break a rule, the opposite is true.
//!
//! As a last resort, suppose one of the ways round a clue, and cross it off the list if it fails.

use super::chain::Chain;
use super::{closing, counting, letters, links};
use crate::base::bits::ones;
use crate::genres::loops::LoopBoard;
use crate::genres::loops::faults::Fault;
use crate::genres::loops::marks::Marks;
use crate::genres::loops::moves::{Move, PatchMarks, Reason, Strike};
use crate::genres::loops::values::Values;
use crate::solve::ladder::{MOST_CASES, MOST_SUPPOSED_STEPS};
use crate::solve::lattice::{Plane, Point};

/// A trial is given up after this many deductions, of which most will have led nowhere.
const MOST_TRIED_STEPS: usize = 48;
/// A refutation may be this long before it is trimmed.
const MOST_NEEDED_STEPS: usize = 2 * MOST_SUPPOSED_STEPS;

pub fn find(board: &mut LoopBoard, moves: &mut Vec<Move>) {
    let marks = &board.marks;
    let mut trial = Trial::new(marks);
    let marked = marks.undecided().flat_map(|point| {
        [false, true].map(|is_on| Move::new(Reason::Suppose, point, PatchMarks::centre(is_on)))
    });
    let open_letters =
        marks.letter_values().iter().enumerate().filter(|(_, values)| !values.is_known());
    let struck = open_letters.flat_map(|(symbol, values)| {
        values.iter().map(move |value| {
            let step = Move::new(Reason::Suppose, Point::default(), PatchMarks::NONE);
            step.striking(Strike::from(symbol, Values::only(value)), Strike::NONE)
        })
    });
    marked.chain(struck).for_each(|conclusion| {
        if !trial.is_harmless(&conclusion) && trial.refute(&supposition(&conclusion)).is_some() {
            moves.push(conclusion.with_cases(1 + trial.steps.len()));
        }
    });
}

/// The ways that can be crossed out round those clues, of all that have any, with the fewest ways.
pub fn ways(board: &mut LoopBoard, moves: &mut Vec<Move>) {
    board.survey.list_ways(&board.marks);
    let mut trial = Trial::new(&board.marks);
    for count in 2..=MOST_CASES as usize {
        for site in board.survey.sites.iter().filter(|site| site.ways.all().len() == count) {
            for way in site.ways.all() {
                let step = Move::new(Reason::SupposedWay, site.clue, way.marks);
                if trial.refute(&supposition(&step)).is_some() {
                    moves.push(step.with_cases(1 + trial.steps.len()));
                }
            }
        }
        if !moves.is_empty() {
            return;
        }
    }
}

/// What must be supposed and refuted to reach `conclusion`.
pub fn supposition(conclusion: &Move) -> Move {
    if conclusion.reason == Reason::SupposedWay {
        return Move { reason: Reason::Suppose, ..*conclusion };
    }
    let Move { marks, strikes: [strike, _], .. } = *conclusion;
    let strike = Strike { values: Values::ALL - strike.values, ..strike };
    Move { marks: PatchMarks { on: marks.off, off: marks.on }, ..*conclusion }
        .striking(strike, Strike::NONE)
}

/// Scrap paper for following suppositions from one position.
pub struct Trial<'a> {
    start: &'a Marks,
    marks: Marks,
    /// After a refutation, the deductions that it needs.
    pub steps: Vec<Move>,
    found: Vec<Move>,
    chain: Chain,
    /// What has been on the loop in a trial that ran its course and broke no rule.
    ever_sure: Plane,
    /// What has never been off the loop in one.
    ever_possible: Plane,
}

impl<'a> Trial<'a> {
    pub fn new(start: &'a Marks) -> Self {
        let steps = Vec::with_capacity(MOST_TRIED_STEPS);
        Self {
            start,
            marks: start.clone(),
            found: steps.clone(),
            steps,
            chain: Chain::default(),
            ever_sure: start.sure.clone(),
            ever_possible: start.possible.clone(),
        }
    }

    /// Whether the opposite of `conclusion` has followed from a supposition that broke no rule, so
    /// that it can break none itself.
    fn is_harmless(&self, conclusion: &Move) -> bool {
        conclusion.marks.off != 0 && self.ever_sure.contains(conclusion.at)
            || conclusion.marks.on != 0 && !self.ever_possible.contains(conclusion.at)
    }

    /// The rule that `supposition` breaks within the allowed number of deductions, if any.
    pub fn refute(&mut self, supposition: &Move) -> Option<Fault> {
        self.spread(supposition)?;
        self.marks.copy_from(self.start);
        self.chain.keep_needed(&mut self.marks, supposition, &mut self.steps);
        if self.steps.len() > MOST_NEEDED_STEPS {
            return None;
        }
        let mut fault = self.replay(supposition, None)?;
        // A mark often follows in more ways than the one by which it was first found.
        for spare in (0..self.steps.len()).rev() {
            fault = self.replay(supposition, Some(spare)).unwrap_or(fault);
        }
        (self.steps.len() <= MOST_SUPPOSED_STEPS).then_some(fault)
    }

    /// Argues the steps afresh but for one, and keeps what remains of them if a rule still breaks.
    /// Without the deductions that were dropped, the others may mark more than they did.
    fn replay(&mut self, supposition: &Move, without: Option<usize>) -> Option<Fault> {
        self.restart(supposition);
        self.found.clear();
        for (_, step) in self.steps.iter().enumerate().filter(|&(index, _)| Some(index) != without)
        {
            if let Some(step) = repeat(&self.marks, step) {
                self.marks.apply(&step);
                self.found.push(step);
            }
        }
        let fault = self.marks.fault(!0)?;
        std::mem::swap(&mut self.steps, &mut self.found);
        Some(fault)
    }

    fn restart(&mut self, supposition: &Move) {
        self.marks.copy_from(self.start);
        self.marks.apply(supposition);
    }

    /// Makes every beginner deduction, wave by wave, until a rule breaks.
    fn spread(&mut self, supposition: &Move) -> Option<Fault> {
        self.restart(supposition);
        self.steps.clear();
        let (marks, found) = (&mut self.marks, &mut self.found);
        for wave in 0.. {
            let unseen = marks.unseen;
            let changed = unseen.letter_bounds | unseen.two_links;
            if let Some(fault) = marks.fault(changed) {
                return Some(fault);
            }
            if wave == MOST_SUPPOSED_STEPS {
                break;
            }
            found.clear();
            counting::full(marks, found);
            counting::needs_all(marks, found);
            links::two_links(marks, found);
            links::dead_ends(marks, found);
            closing::early(marks, found);
            if marks.letters > 0 {
                letters::taken(marks, found);
                letters::bounds(marks, found);
            }
            marks.unseen.letter_bounds = 0;
            if found.is_empty() {
                for y in ones(marks.rows()) {
                    self.ever_sure[y] |= marks.sure[y];
                    self.ever_possible[y] &= marks.possible[y];
                }
                break;
            }
            if self.steps.len() + found.len() > MOST_TRIED_STEPS {
                break;
            }
            for step in &*found {
                if marks.is_open(step) {
                    marks.apply(step);
                    self.steps.push(*step);
                }
            }
        }
        None
    }
}

/// The same beginner argument at the same place, if it holds on `marks`.
fn repeat(marks: &Marks, step: &Move) -> Option<Move> {
    let is_same = |other: &Move| other.at == step.at;
    match step.reason {
        Reason::ClueFull => counting::full_at(marks, step.at),
        Reason::ClueNeedsAll => counting::needs_all_at(marks, step.at),
        Reason::TwoLinks => links::two_links_in(marks, step.at.y()).find(is_same),
        Reason::DeadEnd => links::dead_ends_in(marks, step.at.y()).find(is_same),
        Reason::EarlyClosing => closing::early_at(marks, step.at),
        Reason::LetterBounds => letters::bounds_at(marks, step.at),
        Reason::LetterTaken => letters::taken_value(marks, step.strikes[0].values),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crate::genres::loops::testing::assert_deduces;

    #[test]
    fn a_supposed_gap_strands_a_cell() {
        let position = "
            x x 3 x x

            3 o-o o .
              |
            o-o . o .
            |   x |
            o 7 . o 3
            |
            o-o-o . x";
        let expected = "Suppose that the loop does not run r2c3–r2c4. From r2c3 on, each cell \
            leaves the line no choice, so the loop runs r2c3–r3c3–r3c4. But now r2c4 cannot have \
            two links. So instead the loop runs r2c3–r2c4.";
        assert_deduces("suppose", position, expected);
    }

    #[test]
    fn a_supposed_value_strands_a_cell() {
        let position = "
            A . . . A

            . o . o .

            o o . o .
              |
            . o . . A

            C x A E x
            A=13 C=12 E=02";
        let expected = "Suppose that A is 1. The A (1) at r1c1 already has its 1, so r1c2 and r2c1 are \
            empty. r2c2 has only two ways open, so the loop runs r3c2–r2c2–r2c3. But now \
            r3c1 cannot have two links. So instead A is 3.";
        assert_deduces("suppose", position, expected)
            .uses("##... ##... ##... ..... .....")
            .finds("A is 3");
    }
}
