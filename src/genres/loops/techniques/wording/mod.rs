//! Puts moves into words.

mod cases;
mod lists;
mod phrases;
mod regions;

use super::closing::unmet_clue;
use super::suppose::{self, Trial};
use crate::genres::loops::LoopBoard;
use crate::genres::loops::lattice::{Point, bits};
use crate::genres::loops::moves::{Move, Reason};
use crate::genres::loops::sheet::{Fault, Sheet};
use crate::solve::Wording;
use crate::text::{Strings, Values};

/// Speaks of one position: the board's own, or one reached while supposing.
#[derive(Clone, Copy)]
struct Narrator<'a> {
    board: &'a LoopBoard,
    sheet: &'a Sheet,
    strings: &'a Strings,
}

pub(in crate::genres::loops) fn describe(
    board: &LoopBoard,
    step: &Move,
    strings: &Strings,
) -> Wording {
    let narrator = Narrator { board, sheet: &board.sheet, strings };
    let after = narrator.after(step);
    let closes = step.reason != Reason::SupposedWay && after.closed_at != board.sheet.closed_at;
    let mut text = narrator.argument(step);
    if closes {
        text = narrator.phrase("closes", &[("step", &text)]);
    }
    let brief = match step.reason {
        Reason::TwoLinks if !closes => {
            Some(narrator.phrase("draw", &[("lines", &narrator.lines(narrator.new_links(step)))]))
        }
        Reason::DeadEnd => Some(narrator.result(step)),
        _ => None,
    };
    Wording { text, place: narrator.place(step), brief, cells: narrator.cells_affected(step) }
}

impl Narrator<'_> {
    fn phrase(&self, key: &str, values: Values<'_>) -> String {
        self.strings.fill(&format!("loops.phrases.{key}"), values)
    }

    fn sentence(&self, key: &str, values: Values<'_>) -> String {
        self.strings.sentence(&format!("loops.steps.{key}"), values)
    }

    fn after(&self, step: &Move) -> Sheet {
        let mut after = self.sheet.clone();
        after.apply(step);
        after
    }

    fn place(&self, step: &Move) -> String {
        let clues =
            |clues: &[Point]| self.strings.all_of(clues.iter().map(|&clue| self.clue(clue)));
        match step.reason {
            Reason::ThreeClues(third) => clues(&[step.at, step.partner, third]),
            Reason::Difference | Reason::CountedWays | Reason::PairedWays => {
                clues(&[step.at, step.partner])
            }
            _ if step.at == Point::default() => self.phrase("letter-table", &[]),
            _ if self.sheet.clues.contains(step.at) => self.clue(step.at),
            _ if step.at.is_cell() => self.cell(step.at),
            _ => self.cells(step.at.ends()),
        }
    }

    /// The whole deduction.
    fn argument(&self, step: &Move) -> String {
        let (at, result) = (step.at, self.result(step));
        let about_cell = |key| self.sentence(key, &[("cell", &self.cell(at)), ("result", &result)]);
        match step.reason {
            Reason::ClueFull | Reason::ClueNeedsAll => self.counting(step, &result),
            Reason::TwoLinks
                if self.new_links(step).len() > 2 - self.sheet.sure.links_at(at) as usize =>
            {
                about_cell("runs-on")
            }
            Reason::TwoLinks if self.sheet.is_end(at) => about_cell("one-way-on"),
            Reason::TwoLinks => about_cell("two-links"),
            Reason::DeadEnd => about_cell("dead-end"),
            Reason::EarlyClosing => self.early_closing(at),
            Reason::ShortCircuit => {
                let ends = self.cells([step.partner, self.sheet.far_end(step.partner)]);
                let key = if step.marks.on == 0 { "short-circuit" } else { "short-circuit-exit" };
                self.sentence(
                    key,
                    &[("cell", &self.cell(at)), ("ends", &ends), ("result", &result)],
                )
            }
            Reason::LetterBounds => self.letter_bounds(step, &result),
            Reason::LetterTaken => {
                let value = step.strikes[0].values;
                let owner = self.sheet.letter_values().iter().position(|&values| values == value);
                let fact = self.letter_is(owner.unwrap_or_default(), value);
                self.sentence("letter-taken", &[("fact", &fact), ("result", &result)])
            }
            Reason::LetterSubset(letters) => {
                let letters =
                    self.strings.all_of(bits(letters.into()).map(|symbol| self.letter(symbol)));
                let values = self.strings.all_of(step.strikes[0].values.iter());
                self.sentence(
                    "letter-subsets",
                    &[("letters", &letters), ("values", &values), ("result", &result)],
                )
            }
            Reason::Ways => self.ways(step, &result),
            Reason::Difference => self.difference(step, &result),
            Reason::CountedWays => self.counted_ways(step, &result),
            Reason::PairedWays => self.paired_ways(step, &result),
            Reason::ThreeClues(third) => self.three_clues(step, third, &result),
            Reason::SidedWays => self.sided_ways(step, &result),
            Reason::SidesDiffer => self.sides_differ(at, &result),
            Reason::RegionParity => self.region_parity(step, &result),
            Reason::CutOff => self.cut_off(step),
            Reason::Bottleneck => self.bottleneck(step),
            Reason::Suppose | Reason::SupposedWay => self.supposition(step, &result),
        }
    }

    fn counting(&self, step: &Move, result: &str) -> String {
        let values = self.sheet.values_at(step.at);
        let (key, count) = match (step.reason, values.is_known()) {
            (Reason::ClueFull, _) if values.most() == 0 => ("clue-zero", 0),
            (Reason::ClueFull, true) => ("clue-full", values.most()),
            (Reason::ClueFull, false) => ("letter-full", values.most()),
            (_, true) => ("clue-needs-all", values.least()),
            (_, false) => ("letter-needs-all", values.least()),
        };
        self.sentence(key, &[("clue", &self.clue(step.at)), ("count", &count), ("result", &result)])
    }

    fn letter_bounds(&self, step: &Move, result: &str) -> String {
        let (room, struck) = (self.sheet.room_at(step.at), step.strikes[0].values);
        let key = match (struck.least() < room.least(), struck.most() > room.most()) {
            _ if room.most() == 0 => "letter-shut-in",
            _ if room.is_known() => "letter-counted",
            (true, true) => "letter-between",
            (true, false) => "letter-at-least",
            (false, _) => "letter-at-most",
        };
        let (least, most) = (room.least(), room.most());
        self.sentence(
            key,
            &[
                ("clue", &self.clue(step.at)),
                ("least", &least),
                ("most", &most),
                ("result", &result),
            ],
        )
    }

    fn early_closing(&self, link: Point) -> String {
        let name = self.lines([link]);
        match (self.stray_cell(link.ends()[0]), unmet_clue(self.sheet)) {
            (None, Some(clue)) => {
                self.sentence("closing-unmet", &[("link", &name), ("clue", &self.clue(clue))])
            }
            (cell, _) => {
                self.sentence("closing", &[("link", &name), ("cell", &cell.unwrap_or_default())])
            }
        }
    }

    /// A loop cell that is not on the line from `end`.
    fn stray_cell(&self, end: Point) -> Option<String> {
        let mut others = self.sheet.sure.clone();
        self.sheet.line_from(end).for_each(|cell| others.remove(cell));
        others.cells().next().map(|cell| self.cell(cell))
    }

    fn supposition(&self, conclusion: &Move, result: &str) -> String {
        let supposition = suppose::supposition(conclusion);
        let mut trial = Trial::new(self.sheet);
        let fault = trial.refute(&supposition);
        let [opening, ending] = match conclusion.reason {
            Reason::SupposedWay => ["suppose-way", "way-refuted"],
            _ => ["suppose", "refuted"],
        };
        let (fact, clue) = (self.result(&supposition), self.place(conclusion));
        let mut sentences = vec![self.sentence(opening, &[("fact", &fact), ("clue", &clue)])];
        let mut sheet = self.after(&supposition);
        for step in &trial.steps {
            sentences.push(Narrator { sheet: &sheet, ..*self }.argument(step));
            sheet.apply(step);
        }
        sentences.extend(fault.map(|fault| Narrator { sheet: &sheet, ..*self }.fault(fault)));
        sentences.push(self.sentence(ending, &[("result", &result)]));
        sentences.join(" ")
    }

    fn fault(&self, fault: Fault) -> String {
        match fault {
            Fault::Stuck(cell) => self.sentence("stuck", &[("cell", &self.cell(cell))]),
            Fault::ClosedEarly(cell) => self
                .sentence("closed-early", &[("cell", &self.stray_cell(cell).unwrap_or_default())]),
            Fault::Twins(first, second) => {
                let letters = self.strings.all_of([self.letter(first), self.letter(second)]);
                self.sentence(
                    "twins",
                    &[("letters", &letters), ("value", &self.sheet.values[first].least())],
                )
            }
            Fault::Unmet(clue) if self.sheet.values_at(clue).is_empty() => {
                self.sentence("no-value", &[("letter", &self.letter(self.sheet.symbol(clue)))])
            }
            Fault::Unmet(clue) => {
                let key = if self.sheet.closed_at.is_some() { "closed-unmet" } else { "unmet" };
                let count = self.values(self.sheet.room_at(clue));
                self.sentence(key, &[("clue", &self.valued_clue(clue)), ("count", &count)])
            }
        }
    }
}
