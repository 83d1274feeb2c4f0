//! A line's numbers say how many of its cells are filled. Once it has that many, the others are
//! empty; and where the runs need all the room there is, they can lie in only one way.

use crate::genres::nonogram::line::{Line, Marks};
use crate::genres::nonogram::moves::{Deduction, Reason};

pub fn finished_line(line: &Line) -> Option<Deduction> {
    let is_finished = line.marks.filled.count_ones() as usize == line.runs().sum::<usize>();
    Deduction::new(Reason::FinishedLine, line, Marks::crossing(line.all())).filter(|_| is_finished)
}

pub fn full_line(line: &Line) -> Option<Deduction> {
    let free = line.all() & !line.marks.crossed;
    if line.slack() == 0 {
        let [filled, _] = line.extremes(&super::pushing::plain_starts(line));
        Deduction::new(Reason::FullLine, line, Marks { filled, crossed: !filled })
    } else if free.count_ones() as usize == line.runs().sum::<usize>() {
        Deduction::new(Reason::JustEnough, line, Marks::filling(free))
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::super::check;

    #[test]
    fn a_line_with_all_its_filled_cells_has_no_more() {
        let lines = [("2 1 | ?##??#?", "x##xx#x"), (" | ???", "xxx"), ("2 2 | ?##??#?", "?##??#?")];
        check(super::finished_line, &lines);
    }

    #[test]
    fn runs_that_need_all_the_room_take_it() {
        let lines = [
            ("3 2 | ??????", "###x##"),
            ("1 2 1 | #x????x", "#x##x#x"),
            ("2 2 | ??xxx??", "##xxx##"),
            ("3 2 | ???????", "???????"),
        ];
        check(super::full_line, &lines);
    }
}
