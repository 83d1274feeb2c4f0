//! A supposition as a sketch: numbered on the grid, up to the rule that it breaks.

use super::phrases::Narrator;
use crate::genres::loops::faults::Fault;
use crate::genres::loops::moves::{Move, Reason};
use crate::genres::loops::techniques::suppose::{self, Trial};
use crate::solve::lattice::Point;
use crate::solve::sketch::{Badge, Heading, Patch, Picture, Sketch};
use crate::text::{say, sentence};

impl Narrator<'_> {
    pub(super) fn supposition_caption(&self, conclusion: &Move, sketch: &mut Sketch) -> String {
        let supposition = suppose::supposition(conclusion);
        let mut trial = Trial::new(self.marks);
        let fault = trial.refute(&supposition);
        let (start, result) = self.suppose(conclusion, &supposition, sketch);
        let mut marks = self.after(&supposition);
        self.add_supposed(&supposition, sketch);
        let mut clauses = Vec::new();
        for step in &trial.steps {
            let narrator = Narrator { marks: &marks, ..*self };
            clauses.push(narrator.follow(step, sketch));
            narrator.add_supposed(step, sketch);
            marks.apply(step);
        }
        let end = fault.map(|fault| Narrator { marks: &marks, ..*self }.mark_fault(fault, sketch));
        sentence!(
            self.strings,
            if clauses.is_empty() {
                "loops.captions.suppose-at-once"
            } else {
                "loops.captions.suppose"
            },
            start,
            steps = clauses.join(&say!(self.strings, "common.comma")),
            fault = end.unwrap_or_default(),
            result
        )
    }

    /// Clauses for what is supposed and for what follows instead, which also stands under the grid.
    fn suppose(
        &self,
        conclusion: &Move,
        supposition: &Move,
        sketch: &mut Sketch,
    ) -> (String, String) {
        let (at, strings) = (conclusion.at, self.strings);
        if at == Point::default() {
            return (self.result(supposition), self.result(conclusion));
        }
        if conclusion.reason == Reason::SupposedWay {
            let (site, clue) = (self.board.survey.site(at), self.spotlight(at, sketch));
            self.list_ways(site, site.ways.select(|way| way.marks != conclusion.marks), sketch);
            return (
                say!(strings, "loops.captions.takes-way", clue),
                say!(strings, "loops.captions.way-falls"),
            );
        }
        let (tag, is_on) = (number(at, sketch), conclusion.marks.on != 0);
        let cells = sketch.tags.iter().map(|tag| tag.0).collect();
        let patch = Patch { cells, chosen: vec![at.fact(is_on)], ..Patch::default() };
        sketch.list(Some(Heading::Tag(tag)), [Picture::Patch(patch).kept()]);
        let state = |is_on| {
            say!(
                strings,
                match (at.is_cell(), is_on) {
                    (true, true) => "loops.captions.cell-on",
                    (true, false) => "loops.captions.cell-off",
                    (false, true) => "loops.captions.link-on",
                    (false, false) => "loops.captions.link-off",
                },
                tag
            )
        };
        (state(!is_on), state(is_on))
    }

    /// Adds the marks that `step` makes, but not the emptiness round a loop that it closes.
    fn add_supposed(&self, step: &Move, sketch: &mut Sketch) {
        let after = self.after(step);
        let is_open = after.closed_at == self.marks.closed_at;
        let decided = self.marks.undecided().filter(|&point| !after.is_undecided(point));
        let marks = decided.map(|point| (point, after.sure.contains(point)));
        sketch
            .supposed
            .extend(marks.filter(|mark| mark.1 || is_open).map(|(point, is)| point.fact(is)));
    }

    /// Numbers a beginner's step, and tells it in a clause.
    fn follow(&self, step: &Move, sketch: &mut Sketch) -> String {
        if step.reason == Reason::LetterTaken {
            let values = self.values(step.strikes[0].values);
            sketch.letters.extend(step.strikes[0].letters.iter().map(|symbol| self.letter(symbol)));
            return say!(self.strings, "loops.phrases.no-other-letter", values);
        }
        let mut mark = char::default();
        if self.marks.clues.contains(step.at) {
            self.tabulate(step.at, sketch);
            mark = self.mark(step.at);
        }
        say!(
            self.strings,
            match step.reason {
                Reason::ClueFull => "loops.captions.then-full",
                Reason::ClueNeedsAll => "loops.captions.then-needs-all",
                Reason::TwoLinks => "loops.captions.then-two-links",
                Reason::DeadEnd => "loops.captions.then-dead-end",
                Reason::EarlyClosing => "loops.captions.then-closing",
                _ => "loops.captions.then-bounds",
            },
            tag = number(step.at, sketch),
            mark,
            result = self.result(step)
        )
    }

    fn mark_fault(&self, fault: Fault, sketch: &mut Sketch) -> String {
        let strings = self.strings;
        match fault {
            Fault::Stuck(cell) => {
                sketch.frame([cell.cell()]);
                say!(strings, "loops.captions.stuck")
            }
            Fault::ClosedEarly(cell) => {
                sketch.frame(self.marks.strays(cell).cells().next().map(Point::cell));
                say!(strings, "loops.captions.closed-early")
            }
            Fault::Twins(first, second) => {
                let letters = [first, second].map(|symbol| self.letter(symbol));
                sketch.letters.extend(letters);
                let value = self.marks.values[first].least();
                say!(strings, "loops.captions.twins", letters = strings.all_of(letters), value)
            }
            Fault::Unmet(clue) => say!(
                strings,
                match self.marks.closed_at {
                    _ if self.marks.values_at(clue).is_empty() => "loops.captions.no-value",
                    Some(_) => "loops.captions.closed-unmet",
                    None => "loops.captions.unmet",
                },
                clue = self.badged(clue, Badge::Frame, sketch),
                count = self.values(self.marks.room_at(clue))
            ),
        }
    }
}

/// Gives the next number to a cell, or to both ends of a link.
fn number(point: Point, sketch: &mut Sketch) -> char {
    let tag = sketch.tags.last().map_or('1', |last| char::from(last.1 as u8 + 1));
    let ends = if point.is_cell() { vec![point] } else { point.ends().to_vec() };
    sketch.tags.extend(ends.into_iter().map(|end| (end.cell(), tag)));
    tag
}
