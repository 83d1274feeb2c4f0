//! Why a line shows what it does, for a reader. One sentence serves the words and the caption.

use super::line::{Bits, Line, Rest, extent, span, stretches};
use super::moves::{LineMove, Reason};
use super::puzzle::NonogramPuzzle;
use super::techniques::{blocks, pushing, ways};
use crate::text::{Strings, say, sentence};

pub(super) fn line_name(puzzle: &NonogramPuzzle, line: usize, strings: &Strings) -> String {
    let is_row = puzzle.is_row(line);
    let number = if is_row { line + 1 } else { line + 1 - puzzle.size.height };
    say!(strings, if is_row { "common.row" } else { "common.column" }, number)
}

/// A move, with the part of its line that it was found in.
pub(super) struct Account<'a> {
    puzzle: &'a NonogramPuzzle,
    step: &'a LineMove,
    rest: Rest,
    strings: &'a Strings,
}

impl<'a> Account<'a> {
    pub fn new(puzzle: &'a NonogramPuzzle, step: &'a LineMove, strings: &'a Strings) -> Self {
        let rest = Line::new(puzzle.runs(step.line), puzzle.length(step.line), step.seen).rest();
        Self { puzzle, step, rest, strings }
    }

    /// The whole deduction, with its cases.
    pub fn text(&self) -> String {
        let (strings, found) = (self.strings, self.step.found);
        let line = line_name(self.puzzle, self.step.line, strings);
        let cells = self.cells(found.about);
        let part = say!(
            strings,
            if self.is_gap() { "nonogram.places.gap" } else { "nonogram.places.block" },
            cells
        );
        let mut sentences = vec![self.reason(&line, &part)];
        let place = |cells: std::ops::Range<usize>| match cells.len() {
            1 => cells.end.to_string(),
            _ => format!("{}–{}", cells.start + 1, cells.end),
        };
        let listed = |&way: &Bits| Vec::from_iter(stretches(way).map(place)).join(" ");
        let ways = Vec::from_iter(self.ways().iter().map(listed)).join(" / ");
        if !ways.is_empty() && found.reason != Reason::Overlap {
            sentences.push(match self.are_extremes() {
                true => say!(strings, "nonogram.steps.extremes", ways),
                false => say!(strings, "nonogram.steps.ways", ways),
            });
        }
        sentences.push(say!(strings, "nonogram.steps.so", result = self.result()));
        sentences.join(" ")
    }

    pub fn caption(&self) -> String {
        let (strings, is_row) = (self.strings, self.puzzle.is_row(self.step.line));
        let line = say!(
            strings,
            if is_row { "nonogram.captions.row" } else { "nonogram.captions.column" }
        );
        let part = say!(
            strings,
            if self.is_gap() { "nonogram.captions.gap" } else { "nonogram.captions.block" }
        );
        let reason = self.reason(&line, &part);
        if self.ways().is_empty() {
            return reason;
        }
        let below = say!(
            strings,
            match (self.are_extremes(), is_row) {
                (true, true) => "nonogram.captions.extremes",
                (true, false) => "nonogram.captions.extremes-turned",
                (false, true) => "nonogram.captions.ways",
                (false, false) => "nonogram.captions.ways-turned",
            }
        );
        format!("{reason} {below}")
    }

    /// "r3c4–r3c9 are filled, and r3c10 is empty".
    pub fn result(&self) -> String {
        let (strings, marks) = (self.strings, self.step.found.marks);
        let clause = |cells: Bits, is_filled: bool| {
            let (count, cells) = (cells.count_ones(), self.cells(cells));
            say!(
                strings,
                if is_filled { "nonogram.steps.filled" } else { "nonogram.steps.empty" },
                count,
                cells
            )
        };
        let (filled, empty) = (clause(marks.filled, true), clause(marks.crossed, false));
        match (marks.filled, marks.crossed) {
            (_, 0) => filled,
            (0, _) => empty,
            _ => say!(strings, "nonogram.steps.both", filled, empty),
        }
    }

    fn cells(&self, cells: Bits) -> String {
        let name = |at| self.strings.cell(self.puzzle.cell(self.step.line, at));
        self.strings.all_of(stretches(cells).map(|cells| match cells.len() {
            1 => name(cells.start),
            _ => format!("{}–{}", name(cells.start), name(cells.end - 1)),
        }))
    }

    fn is_gap(&self) -> bool {
        matches!(self.step.found.reason, Reason::SmallGap | Reason::EndGap)
    }

    fn are_extremes(&self) -> bool {
        !matches!(self.step.found.reason, Reason::EitherRun | Reason::AllWays)
    }

    fn reason(&self, line: &str, part: &str) -> String {
        let (strings, found, rest) = (self.strings, self.step.found, &self.rest.line);
        let (run, runs, room) = (rest.run(found.run), strings.all_of(rest.runs()), rest.length);
        let (is_single, count) = (rest.runs().len() == 1, found.cases);
        let all = self.puzzle.runs(self.step.line);
        match found.reason {
            Reason::FinishedLine if all.is_empty() => {
                sentence!(strings, "nonogram.reasons.empty-line", line)
            }
            Reason::FinishedLine => sentence!(strings, "nonogram.reasons.finished-line", line),
            Reason::FullLine if is_single => say!(strings, "nonogram.reasons.full-run", line, run),
            Reason::FullLine => say!(strings, "nonogram.reasons.full-runs", line, runs, room),
            Reason::JustEnough => sentence!(strings, "nonogram.reasons.just-enough", line),
            Reason::Overlap if is_single => {
                say!(strings, "nonogram.reasons.overlap-run", line, run, room)
            }
            Reason::Overlap => say!(strings, "nonogram.reasons.overlap-runs", line, runs, room),
            Reason::AtEdge => say!(strings, "nonogram.reasons.at-edge", line, part, run),
            Reason::NearEdge => say!(strings, "nonogram.reasons.near-edge", line, part, run),
            Reason::SmallGap => say!(strings, "nonogram.reasons.small-gap", line, part),
            Reason::EndGap => say!(strings, "nonogram.reasons.end-gap", line, part, run),
            Reason::FinishedRun => say!(strings, "nonogram.reasons.finished-run", line, part, run),
            Reason::LastRun => say!(strings, "nonogram.reasons.last-run", line, run),
            Reason::WhichRun if all.iter().filter(|&&it| usize::from(it) == run).count() > 1 => {
                let number = self.rest.runs_before + found.run + 1;
                say!(strings, "nonogram.reasons.which-of-equals", line, part, run, number)
            }
            Reason::WhichRun => say!(strings, "nonogram.reasons.which-run", line, part, run),
            Reason::EitherRun => say!(strings, "nonogram.reasons.either-run", line, part, count),
            Reason::BetweenCrosses => say!(strings, "nonogram.reasons.between-crosses", line),
            Reason::Packing => say!(strings, "nonogram.reasons.packing", line),
            Reason::AllWays => sentence!(strings, "nonogram.reasons.all-ways", line, count),
        }
    }

    /// The filled cells of each case that the reason compares.
    pub fn ways(&self) -> Vec<Bits> {
        let (Rest { line, offset, .. }, found) = (&self.rest, self.step.found);
        let covers = || {
            let (starts, block) = (line.starts_between_crosses(), extent(found.about >> offset));
            Vec::from_iter(blocks::covers(line, &starts, block).map(|cover| cover.1))
        };
        let mut ways = Vec::new();
        match found.reason {
            Reason::Overlap => ways.extend(line.extremes(&pushing::plain_starts(line))),
            Reason::BetweenCrosses => ways.extend(line.extremes(&line.starts_between_crosses())),
            Reason::Packing => ways.extend(line.extremes(&line.starts())),
            Reason::LastRun | Reason::WhichRun => {
                ways.extend([covers().first(), covers().last()].into_iter().flatten());
            }
            Reason::EitherRun => ways = covers(),
            Reason::AllWays => _ = ways::each_way(line, &mut |way| (ways.push(way), true).1),
            _ => {}
        }
        // Where there is only one, the new marks show it.
        if matches!(ways[..], [first, last] if first == last) {
            ways.clear();
        }
        ways.into_iter().map(|way| way << offset).collect()
    }

    /// The filled cells of the runs that are finished, outside the rest.
    pub fn finished(&self) -> Bits {
        self.step.seen.filled & !span(self.rest.offset..self.rest.offset + self.rest.line.length)
    }
}
