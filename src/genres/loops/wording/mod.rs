//! Puts moves into words, and into sketches.

mod badges;
mod case_sketches;
mod cases;
mod counts;
mod lists;
mod phrases;
mod regions;
mod sketches;
mod supposed;

use phrases::Narrator;

use super::LoopBoard;
use super::faults::Fault;
use super::moves::{Move, Reason};
use super::techniques::closing::unmet_clue;
use super::techniques::suppose::{self, Trial};
use crate::solve::Wording;
use crate::solve::lattice::Point;
use crate::solve::sketch::Sketch;
use crate::text::{Strings, say, sentence};

pub(super) fn describe(board: &LoopBoard, step: &Move, strings: &Strings) -> Wording {
    let narrator = Narrator { board, marks: &board.marks, strings };
    let after = narrator.after(step);
    let closes = step.reason != Reason::SupposedWay && after.closed_at != board.marks.closed_at;
    let mut text = narrator.argument(step);
    if closes {
        text = say!(strings, "loops.phrases.closes", step = text);
    }
    let brief = match step.reason {
        Reason::TwoLinks if !closes => Some(say!(
            strings,
            "loops.phrases.draw",
            lines = narrator.lines(narrator.new_links(step))
        )),
        Reason::DeadEnd => Some(narrator.result(step)),
        _ => None,
    };
    Wording { text, place: narrator.place(step), brief, cells: narrator.cells_affected(step) }
}

pub(super) fn sketch(board: &LoopBoard, step: &Move, strings: &Strings) -> Sketch {
    let narrator = Narrator { board, marks: &board.marks, strings };
    let mut sketch = Sketch::default();
    sketch.caption = match step.reason {
        Reason::Ways
        | Reason::CountedWays
        | Reason::PairedWays
        | Reason::ThreeClues(_)
        | Reason::SidedWays => narrator.ways_caption(step, &mut sketch),
        Reason::Difference => narrator.difference_caption(step, &mut sketch),
        Reason::Suppose | Reason::SupposedWay => narrator.supposition_caption(step, &mut sketch),
        _ => narrator.plain_caption(step, &mut sketch),
    };
    if step.reason == Reason::TwoLinks && narrator.after(step).closed_at != board.marks.closed_at {
        sketch.caption = say!(strings, "loops.phrases.closes", step = sketch.caption);
    }
    sketch
}

impl Narrator<'_> {
    fn place(&self, step: &Move) -> String {
        let clues =
            |clues: &[Point]| self.strings.all_of(clues.iter().map(|&clue| self.clue(clue)));
        match step.reason {
            Reason::ThreeClues(third) => clues(&[step.at, step.partner, third]),
            Reason::Difference | Reason::CountedWays | Reason::PairedWays => {
                clues(&[step.at, step.partner])
            }
            _ if step.at == Point::default() => say!(self.strings, "loops.phrases.letter-table"),
            _ if self.marks.clues.contains(step.at) => self.clue(step.at),
            _ if step.at.is_cell() => self.cell(step.at),
            _ => self.cells(step.at.ends()),
        }
    }

    /// The whole deduction.
    fn argument(&self, step: &Move) -> String {
        let (at, result) = (step.at, self.result(step));
        match step.reason {
            Reason::ClueFull | Reason::ClueNeedsAll => self.counting(step, &self.clue(at), &result),
            Reason::TwoLinks => self.two_links(step, &result),
            Reason::DeadEnd => {
                sentence!(self.strings, "loops.steps.dead-end", cell = self.cell(at))
            }
            Reason::EarlyClosing => self.early_closing(at),
            Reason::ShortCircuit => {
                let ends = self.cells([step.partner, self.marks.far_end(step.partner)]);
                sentence!(
                    self.strings,
                    if step.marks.on == 0 {
                        "loops.steps.short-circuit"
                    } else {
                        "loops.steps.short-circuit-exit"
                    },
                    cell = self.cell(at),
                    ends,
                    result
                )
            }
            Reason::LetterBounds => self.letter_bounds(step, &self.clue(at), &result),
            Reason::LetterTaken | Reason::LetterSubset(_) => self.letters_argument(step, &result),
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

    fn two_links(&self, step: &Move, result: &str) -> String {
        sentence!(
            self.strings,
            match self.marks.sure.links_at(step.at) as usize {
                drawn if self.new_links(step).len() > 2 - drawn => "loops.steps.runs-on",
                1 => "loops.steps.one-way-on",
                _ => "loops.steps.two-links",
            },
            cell = self.cell(step.at),
            result
        )
    }

    fn early_closing(&self, link: Point) -> String {
        let name = self.lines([link]);
        match (self.stray_cell(link.ends()[0]), unmet_clue(self.marks)) {
            (None, Some(clue)) => {
                sentence!(
                    self.strings,
                    "loops.steps.closing-unmet",
                    link = name,
                    clue = self.clue(clue)
                )
            }
            (cell, _) => {
                sentence!(
                    self.strings,
                    "loops.steps.closing",
                    link = name,
                    cell = cell.unwrap_or_default()
                )
            }
        }
    }

    /// A loop cell that is not on the line from `end`.
    fn stray_cell(&self, end: Point) -> Option<String> {
        self.marks.strays(end).cells().next().map(|cell| self.cell(cell))
    }

    fn supposition(&self, conclusion: &Move, result: &str) -> String {
        let supposition = suppose::supposition(conclusion);
        let mut trial = Trial::new(self.marks);
        let fault = trial.refute(&supposition);
        let is_way = conclusion.reason == Reason::SupposedWay;
        let (fact, clue) = (self.result(&supposition), self.place(conclusion));
        let mut sentences = vec![sentence!(
            self.strings,
            if is_way { "loops.steps.suppose-way" } else { "loops.steps.suppose" },
            fact,
            clue
        )];
        let mut marks = self.after(&supposition);
        for step in &trial.steps {
            sentences.push(Narrator { marks: &marks, ..*self }.argument(step));
            marks.apply(step);
        }
        sentences.extend(fault.map(|fault| Narrator { marks: &marks, ..*self }.fault(fault)));
        sentences.push(sentence!(
            self.strings,
            if is_way { "loops.steps.way-refuted" } else { "loops.steps.refuted" },
            result
        ));
        sentences.join(" ")
    }

    fn fault(&self, fault: Fault) -> String {
        match fault {
            Fault::Stuck(cell) => {
                sentence!(self.strings, "loops.steps.stuck", cell = self.cell(cell))
            }
            Fault::ClosedEarly(cell) => sentence!(
                self.strings,
                "loops.steps.closed-early",
                cell = self.stray_cell(cell).unwrap_or_default()
            ),
            Fault::Twins(first, second) => {
                let letters = self.strings.all_of([self.letter(first), self.letter(second)]);
                sentence!(
                    self.strings,
                    "loops.steps.twins",
                    letters,
                    value = self.marks.values[first].least()
                )
            }
            Fault::Unmet(clue) if self.marks.values_at(clue).is_empty() => {
                sentence!(
                    self.strings,
                    "loops.steps.no-value",
                    letter = self.letter(self.marks.symbol(clue))
                )
            }
            Fault::Unmet(clue) => {
                let count = self.values(self.marks.room_at(clue));
                sentence!(
                    self.strings,
                    if self.marks.closed_at.is_some() {
                        "loops.steps.closed-unmet"
                    } else {
                        "loops.steps.unmet"
                    },
                    clue = self.valued_clue(clue),
                    count
                )
            }
        }
    }
}
