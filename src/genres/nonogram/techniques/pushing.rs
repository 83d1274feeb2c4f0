//! Push a line's runs as far as they go towards one end, and then towards the other. Every run lies
//! between its two places, so a cell that it covers both times is filled, and a cell that no run
//! passes on the way is empty. The three techniques differ in what may stop a run.

use crate::genres::nonogram::line::{Line, MOST_RUNS, Marks, Starts, extent, span};
use crate::genres::nonogram::moves::{Deduction, Reason};

/// Only the other runs.
pub fn overlap(line: &Line) -> Option<Deduction> {
    let filled = settled(line, &plain_starts(line)).filled;
    Deduction::new(Reason::Overlap, line, Marks::filling(filled))
}

/// The crosses too.
pub fn between_crosses(line: &Line) -> Option<Deduction> {
    pushed(Reason::BetweenCrosses, line, &line.starts_between_crosses())
}

/// And the filled cells, none of which may be left uncovered.
pub fn packing(line: &Line) -> Option<Deduction> {
    pushed(Reason::Packing, line, &line.starts())
}

pub fn plain_starts(line: &Line) -> Starts {
    let (mut starts, mut earliest, slack) = ([0; MOST_RUNS], 0, line.slack());
    for (index, run) in line.runs().enumerate() {
        starts[index] = span(earliest..earliest + slack + 1);
        earliest += run + 1;
    }
    starts
}

fn pushed(reason: Reason, line: &Line, starts: &Starts) -> Option<Deduction> {
    let cases = line.runs().len().max(1) as u32;
    Some(Deduction { cases, ..Deduction::new(reason, line, settled(line, starts))? })
}

fn settled(line: &Line, starts: &Starts) -> Marks {
    let mut marks = Marks::crossing(line.all());
    for (run, starts) in line.runs().zip(starts.iter().map(|&starts| extent(starts))) {
        let last = starts.end.saturating_sub(1);
        marks.filled |= span(last..starts.start + run);
        marks.crossed &= !span(starts.start..last + run);
    }
    marks
}

#[cfg(test)]
mod tests {
    use super::super::check;

    #[test]
    fn a_run_longer_than_the_spare_room_overlaps_itself() {
        let lines = [("4 3 | ??????????", "??##???#??"), ("4 | xx??????", "xx??##??")];
        check(super::overlap, &lines);
    }

    #[test]
    fn crosses_shorten_the_way_of_a_run() {
        check(super::overlap, &[("3 3 | ????x??????", "????x??????")]);
        check(super::between_crosses, &[("3 4 | ????x??????", "?##?x??##??")]);
    }

    #[test]
    fn filled_cells_hold_runs_back() {
        let line = "3 3 | ?#??????????#?";
        check(super::between_crosses, &[(line, "?#??????????#?")]);
        check(super::packing, &[(line, "?##?xxxxxx?##?")]);
    }
}
