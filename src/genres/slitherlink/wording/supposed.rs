//! Words for a supposition, and for the rule that it breaks.

use super::narrator::{Narrator, Telling};
use crate::genres::slitherlink::moves::{Move, Reason};
use crate::genres::slitherlink::techniques::grounds::Fault;
use crate::genres::slitherlink::techniques::suppose::{Trial, supposition};
use crate::genres::slitherlink::techniques::ways;
use crate::solve::Fact;
use crate::solve::lattice::{Patch, Point, patch};
use crate::solve::sketch::Badge::{Frame, Ring};
use crate::text::{say, sentence};

impl Narrator<'_> {
    pub(super) fn supposition(&mut self, conclusion: &Move) -> Telling {
        let (strings, at, supposed) = (self.strings, conclusion.at, supposition(conclusion));
        let is_way = matches!(conclusion.reason, Reason::SupposedWay(_));
        let (text, start) =
            if is_way { self.supposed_way(&supposed) } else { self.supposed_edge(&supposed) };
        let (mut sentences, mut trial) = (vec![text], Trial::new(self.board));
        let fault = trial.refute(supposed);
        let mut board = self.board.clone();
        for (index, step) in trial.steps.iter().enumerate() {
            let mut then = Narrator::new(&board, strings);
            let (after, marks) = then.outcome(step);
            if index > 0 {
                let (argument, _) = then.simple(step);
                sentences.push(then.with_result(argument, step, &marks));
                self.uses.append(&mut then.uses);
            }
            if matches!(step.reason, Reason::ClueFull | Reason::ClueNeedsAll) {
                self.sketch.shaded.insert(step.at.cell());
            }
            for (edges, is) in marks.into_iter().zip([true, false]) {
                let fact = |edge: Point| Fact::Edge { corners: edge.ends().map(Point::cell), is };
                self.sketch.supposed.extend(edges.into_iter().map(fact));
            }
            board = after;
        }
        let mut last =
            Narrator { sketch: std::mem::take(&mut self.sketch), ..Narrator::new(&board, strings) };
        let (text, fault) = fault.map(|fault| last.fault(fault, at)).unwrap_or_default();
        self.uses.append(&mut last.uses);
        self.sketch = last.sketch;
        sentences.push(text);
        sentences.push(say!(
            strings,
            if is_way { "slitherlink.steps.way-refuted" } else { "slitherlink.steps.refuted" }
        ));
        let follows = say!(
            strings,
            if self.sketch.shaded.is_empty() {
                "slitherlink.captions.follows"
            } else {
                "slitherlink.captions.follows-by-clues"
            }
        );
        let caption = say!(
            strings,
            match supposed.on {
                _ if is_way => "slitherlink.captions.way-refuted",
                0 => "slitherlink.captions.gap-refuted",
                _ => "slitherlink.captions.line-refuted",
            },
            start,
            follows,
            fault
        );
        (sentences.join(" "), caption)
    }

    fn supposed_edge(&mut self, &Move { at, on, .. }: &Move) -> Telling {
        let (strings, edge) = (self.strings, self.edges(&[at], at));
        let [first, second] = at.ends().map(|end| self.pin(end));
        (
            say!(
                strings,
                if on == 0 {
                    "slitherlink.steps.suppose-gap"
                } else {
                    "slitherlink.steps.suppose-line"
                },
                edge
            ),
            say!(
                strings,
                if on == 0 {
                    "slitherlink.captions.suppose-gap"
                } else {
                    "slitherlink.captions.suppose-line"
                },
                first,
                second
            ),
        )
    }

    fn supposed_way(&mut self, &Move { at, on, .. }: &Move) -> Telling {
        let way = self.way(at, on | self.board.sure.patch(at) & patch::CENTRE_LINKS);
        let (place, mark) = self.site(at);
        (
            say!(self.strings, "slitherlink.steps.suppose-way", place, way),
            say!(self.strings, "slitherlink.captions.suppose-way", mark, way),
        )
    }

    /// A clue or a dot in full, and as it is marked.
    fn site(&mut self, at: Point) -> Telling {
        if at.is_cell() {
            return (self.dot(at), self.pin(at).to_string());
        }
        (
            self.clue(at),
            say!(self.strings, "slitherlink.captions.ringed", number = self.badge(at, Ring)),
        )
    }

    /// "(top, left)".
    pub(super) fn way(&self, at: Point, lines: Patch) -> String {
        let sides = self.sides(at, &Vec::from_iter(patch::points(lines, at)));
        say!(
            self.strings,
            if lines == 0 { "slitherlink.phrases.no-way" } else { "slitherlink.phrases.way" },
            sides
        )
    }

    pub(super) fn ways_left(&mut self, at: Point) -> Telling {
        let ways = self.strings.one_of(ways::left(self.board, at).map(|lines| self.way(at, lines)));
        let (place, mark) = self.site(at);
        (
            sentence!(self.strings, "slitherlink.steps.ways-left", place, ways),
            sentence!(self.strings, "slitherlink.captions.ways-left", mark, ways),
        )
    }

    fn fault(&mut self, fault: Fault, near: Point) -> Telling {
        let (board, strings) = (self.board, self.strings);
        if let Fault::Closed(dot) = fault {
            board.line_from(dot).for_each(|dot| self.rest_on(dot));
        }
        let (at, is_closed) = match fault {
            Fault::Closed(dot) if board.lines > 0 => (self.nearest_stray(dot), true),
            Fault::Closed(_) => (board.unmet_by(&board.sure).unwrap_or(near), true),
            Fault::TooMany(at) | Fault::TooFew(at) | Fault::Stuck(at) => (at, false),
        };
        if at.is_cell() {
            let (dot, pin) = (self.dot(at), self.pin(at));
            return (
                say!(
                    strings,
                    if is_closed {
                        "slitherlink.steps.closed-early"
                    } else {
                        "slitherlink.steps.stuck"
                    },
                    dot
                ),
                say!(
                    strings,
                    if is_closed {
                        "slitherlink.captions.closed-early"
                    } else {
                        "slitherlink.captions.stuck"
                    },
                    pin
                ),
            );
        }
        // A clue whose own way is supposed keeps its ring.
        let is_ringed = self.sketch.badges.contains_key(&at.cell());
        let number = self.badge(at, if is_ringed { Ring } else { Frame });
        let mark = say!(
            strings,
            if is_ringed { "slitherlink.captions.ringed" } else { "slitherlink.captions.framed" },
            number
        );
        let [text, caption] = [self.clue(at), mark].map(|clue| {
            say!(
                strings,
                match fault {
                    Fault::TooMany(_) => "slitherlink.faults.too-many",
                    Fault::TooFew(_) => "slitherlink.faults.too-few",
                    _ => "slitherlink.faults.closed-unmet",
                },
                clue
            )
        });
        (say!(strings, "slitherlink.steps.but", fault = text), caption)
    }
}
