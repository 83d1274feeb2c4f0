//! Where a line can be finished in only a few ways, write them all out. A cell that is the same in
//! every one is settled.

use crate::base::bits::ones;
use crate::genres::nonogram::line::{Bits, Line, Marks, Starts, span};
use crate::genres::nonogram::moves::{Deduction, Reason};
use crate::solve::ladder::MOST_CASES;

pub fn all_ways(line: &Line) -> Option<Deduction> {
    let (mut marks, mut cases) = (Marks { filled: !0, crossed: !0 }, 0);
    let is_whole = each_way(line, &mut |filled| {
        marks = Marks { filled: marks.filled & filled, crossed: marks.crossed & !filled };
        cases += 1;
        cases <= MOST_CASES
    });
    let found = Deduction::new(Reason::AllWays, line, marks).filter(|_| is_whole && cases > 0);
    Some(Deduction { cases, ..found? })
}

/// Shows `visit` the filled cells of each way, until it answers false.
pub fn each_way(line: &Line, visit: &mut dyn FnMut(Bits) -> bool) -> bool {
    lay(line, &line.starts(), (0, 0), 0, visit)
}

/// Lays the runs from `index` on, in the cells from `free` on.
fn lay(
    line: &Line,
    starts: &Starts,
    (index, free): (usize, usize),
    laid: Bits,
    visit: &mut dyn FnMut(Bits) -> bool,
) -> bool {
    if index == line.runs().len() {
        return visit(laid);
    }
    let uncovered = ones(line.marks.filled & !laid).next().unwrap_or(line.length);
    ones(starts[index] & span(free..uncovered + 1)).all(|start| {
        let end = start + line.run(index);
        lay(line, starts, (index + 1, end + 1), laid | span(start..end), visit)
    })
}

#[cfg(test)]
mod tests {
    use super::super::{check, pushing};

    #[test]
    fn the_ways_may_agree_where_pushing_shows_nothing() {
        let line = "1 1 2 | ????#?#????";
        check(pushing::packing, &[(line, "????#?#????")]);
        check(super::all_ways, &[(line, "???x#x#????")]);
    }
}
