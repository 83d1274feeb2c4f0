//! A block of filled cells is part of some run. List the runs that are long enough and can get
//! there, each in every place where it covers the block, and mark what all of these agree on.

use std::ops::Range;

use crate::base::bits::ones;
use crate::genres::nonogram::line::{Bits, Line, Marks, Starts, extent, span, stretches};
use crate::genres::nonogram::moves::{Deduction, Reason};
use crate::solve::ladder::MOST_CASES;

/// A block as long as the longest run cannot grow.
pub fn finished_run(line: &Line) -> Option<Deduction> {
    let (run, longest) = line.runs().enumerate().max_by_key(|run| run.1)?;
    stretches(line.marks.filled).filter(|block| block.len() == longest).find_map(|block| {
        let about = span(block);
        let ends = Marks::crossing(about << 1 | about >> 1);
        Some(Deduction { about, run, ..Deduction::new(Reason::FinishedRun, line, ends)? })
    })
}

/// The only run covers every filled cell.
pub fn last_run(line: &Line) -> Option<Deduction> {
    if line.runs().len() != 1 || line.marks.filled == 0 {
        return None;
    }
    let found =
        agreed(Reason::LastRun, line, &line.starts_between_crosses(), extent(line.marks.filled));
    Some(Deduction { cases: 1, ..found? })
}

pub fn which_run(line: &Line) -> Option<Deduction> {
    of_a_block(Reason::WhichRun, line)
}

pub fn either_run(line: &Line) -> Option<Deduction> {
    of_a_block(Reason::EitherRun, line)
}

/// Each run that can cover `block`, with the cells that it then takes.
pub fn covers(
    line: &Line,
    starts: &Starts,
    block: Range<usize>,
) -> impl Iterator<Item = (usize, Bits)> + Clone {
    line.runs().zip(starts).enumerate().flat_map(move |(index, (run, starts))| {
        let over_block = span(block.end.saturating_sub(run)..block.start + 1);
        let starts = if starts & over_block == 0 { 0 } else { starts & line.room_for(run) };
        ones(starts & over_block).map(move |start| (index, span(start..start + run)))
    })
}

fn of_a_block(reason: Reason, line: &Line) -> Option<Deduction> {
    let starts = line.starts_between_crosses();
    let found =
        stretches(line.marks.filled).filter_map(|block| agreed(reason, line, &starts, block));
    found.filter(|found| found.cases <= MOST_CASES).min_by_key(|found| found.cases)
}

fn agreed(reason: Reason, line: &Line, starts: &Starts, block: Range<usize>) -> Option<Deduction> {
    let (mut marks, mut runs, mut cases) = (Marks { filled: !0, crossed: !0 }, 0u32, 0);
    for (index, cells) in covers(line, starts, block.clone()) {
        let Range { start, end } = extent(cells);
        let before = if index == 0 { span(0..start) } else { cells >> 1 };
        let after =
            if index + 1 == line.runs().len() { span(end..line.length) } else { cells << 1 };
        marks.filled &= cells;
        marks.crossed &= (before | after) & !cells;
        (runs, cases) = (runs | 1 << index, cases + 1);
    }
    let run =
        ones(runs).next().filter(|_| (runs.count_ones() > 1) == (reason == Reason::EitherRun))?;
    Some(Deduction { about: span(block), run, cases, ..Deduction::new(reason, line, marks)? })
}

#[cfg(test)]
mod tests {
    use super::super::check;

    #[test]
    fn a_block_of_the_longest_length_is_closed() {
        let lines = [("1 3 1 | ???###????", "??x###x???"), ("3 4 | ???###????", "???###????")];
        check(super::finished_run, &lines);
    }

    #[test]
    fn the_last_run_joins_its_cells_and_reaches_only_so_far() {
        check(super::last_run, &[("4 | ???#?#????", "xx?###?xxx"), ("4 | ??????", "??????")]);
    }

    #[test]
    fn a_block_that_only_one_run_can_cover_places_that_run() {
        let lines =
            [("1 4 1 | ????x?##??????", "????x?###?????"), ("3 1 | ?????##?????", "xxxx?##?????")];
        check(super::which_run, &lines);
    }

    #[test]
    fn runs_that_could_cover_a_block_may_agree() {
        let line = "3 4 | ?????x#?????????";
        check(super::which_run, &[(line, "?????x#?????????")]);
        check(super::either_run, &[(line, "?????x###???????")]);
    }
}
