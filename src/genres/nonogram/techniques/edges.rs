//! The first run of a line is the first thing in it, and likewise the last. So it takes a filled
//! cell near its end of the line, and it passes over a gap there that is too short.

use crate::genres::nonogram::line::{Line, Marks, span, stretches};
use crate::genres::nonogram::moves::{Deduction, Reason};

pub fn edge(line: &Line) -> Option<Deduction> {
    from_either_end(line, |line| {
        let (run, block) = (line.runs().next()?, stretches(line.marks.filled).next()?);
        let filled = span(block.start..run);
        let found = match block.start {
            0 => Deduction::new(Reason::AtEdge, line, Marks { filled, crossed: 1 << run }),
            _ => Deduction::new(Reason::NearEdge, line, Marks::filling(filled)),
        };
        Some(Deduction { about: span(block), ..found? })
    })
}

pub fn small_gap(line: &Line) -> Option<Deduction> {
    fn crossed(reason: Reason, line: &Line, gap: std::ops::Range<usize>) -> Option<Deduction> {
        let about = span(gap);
        Some(Deduction { about, ..Deduction::new(reason, line, Marks::crossing(about))? })
    }
    let shortest = line.runs().min()?;
    let gaps = stretches(line.all() & !line.marks.crossed);
    let mut small = gaps.filter(|gap| gap.len() < shortest);
    small.find_map(|gap| crossed(Reason::SmallGap, line, gap)).or_else(|| {
        from_either_end(line, |line| {
            let gap = stretches(line.all() & !line.marks.crossed).next();
            crossed(Reason::EndGap, line, gap.filter(|gap| gap.len() < line.run(0))?)
        })
    })
}

fn from_either_end(line: &Line, from_start: super::LineTechnique) -> Option<Deduction> {
    from_start(line).or_else(|| {
        let found = from_start(&line.flipped())?.moved(|cells| line.flip(cells));
        Some(Deduction { run: line.runs().len() - 1, ..found })
    })
}

#[cfg(test)]
mod tests {
    use super::super::check;

    #[test]
    fn a_filled_cell_near_an_end_belongs_to_the_run_of_that_end() {
        let lines = [
            ("3 1 | #???????", "###x????"),
            ("1 4 | ????????#?", "??????###?"),
            ("1 2 1 | #x#??????", "#x##x????"),
            ("2 2 | ???#????", "???#????"),
        ];
        check(super::edge, &lines);
    }

    #[test]
    fn a_gap_too_short_for_its_run_is_empty() {
        let lines = [
            ("2 3 | ???x?x????", "???xxx????"),
            ("1 3 | ???????x??", "???????xxx"),
            ("3 1 | ???????x??", "???????x??"),
        ];
        check(super::small_gap, &lines);
    }
}
