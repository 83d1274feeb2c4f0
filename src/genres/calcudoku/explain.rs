//! Steps as data: the pencil marks before each, and the cells that it rests on.

use super::board::CalcudokuBoard;
use super::marks::Marks;
use super::moves::{Move, Reason};
use super::puzzle::CalcudokuPuzzle;
use super::techniques::suppose::Impasse;
use super::watch::Lines;
use super::wording;
use crate::base::Cell;
use crate::genres::Solvable;
use crate::solve::ladder::{self, Reach};
use crate::solve::sketch::Sketch;
use crate::solve::{Explained, Explanation, Grade, Position, Wording};
use crate::text::Strings;

impl Solvable for CalcudokuPuzzle {
    fn grade(&self, reach: Reach) -> Grade {
        Grade::of(&mut CalcudokuBoard::new(self.clone()), reach)
    }

    fn explain(&self) -> Explanation {
        Explanation::of(CalcudokuBoard::new(self.clone()))
    }

    fn stall(&self) -> Vec<Cell> {
        ladder::climbed(CalcudokuBoard::new(self.clone())).marks.grid.empty_cells()
    }
}

impl Explained for CalcudokuBoard {
    /// The cages' notes are left out: they follow from the clues and the pencil marks.
    fn position(&self) -> Position {
        self.marks.grid.position()
    }

    fn uses(&self, step: &Move) -> Vec<Cell> {
        uses(&self.marks, step)
    }

    fn words(&self, step: &Move, strings: &Strings) -> Wording {
        wording::of(self, step, strings)
    }

    fn sketch(&self, step: &Move, strings: &Strings) -> Sketch {
        wording::sketch(self, step, strings)
    }
}

fn uses(marks: &Marks, step: &Move) -> Vec<Cell> {
    let cage_cells = |cage: u8| marks.cage(cage.into()).cells.clone();
    match *step {
        Move::Latin(deduction) => deduction.uses(&marks.grid),
        Move::Suppose(supposition) => {
            supposition.uses(marks, uses, |marks, impasse| match impasse {
                Impasse::Latin(contradiction) => contradiction.cells(&marks.grid),
                Impasse::Cage(cage) => marks.cage(cage).cells.clone(),
            })
        }
        Move::Complete { cell, .. } => marks.cage(marks.cage_of(cell.into())).cells.clone(),
        Move::Claim { cage, partner, .. } => {
            [cage_cells(cage), partner.map(cage_cells).unwrap_or_default()].concat()
        }
        Move::Narrow { cage, reason, .. } => {
            let others = match reason {
                Reason::Combinations => Vec::new(),
                Reason::NeededDigit { line, .. } => line_cells(marks, Lines::only(line.into())),
                Reason::Clash { rival, .. } => cage_cells(rival),
                Reason::Total { lines, .. } => {
                    let mut cells = line_cells(marks, lines);
                    for cage in marks.cages_in(lines).iter() {
                        cells.extend(&marks.cage(cage).cells);
                    }
                    cells
                }
            };
            [cage_cells(cage), others].concat()
        }
    }
}

fn line_cells(marks: &Marks, lines: Lines) -> Vec<Cell> {
    let cells = marks.grid.houses().size().cells();
    cells.filter(|&cell| marks.lines_of(cell).meets(lines)).collect()
}

#[cfg(test)]
mod tests {
    use crate::genres::calcudoku::testing::Drawn;

    #[test]
    fn a_step_within_a_cage_uses_that_cage() {
        Drawn::new(4, "a", "3").uses("single-cell", "x");
        Drawn::new(5, "aaa", "30x").marked("=2 =5").uses("cage-last-cell", "xxx");
        Drawn::new(5, "aa/a", "50x").uses("one-combination", "xx/x");
        Drawn::new(6, "aaa", "8+").noted().uses("cage-line", "xxx");
    }

    #[test]
    fn a_step_across_cages_uses_each_of_them_and_the_line_that_it_counts() {
        Drawn::new(6, "aabb", "5+ 1-").noted().uses("two-cages", "xxxx");
        Drawn::new(5, "aa", "1-").marked(". . -5 -5 -5").uses("needed-digit", "xxxxx");
        Drawn::new(6, "aabbbc/.....c", "7+ 10+ 1-").uses("line-sum", "xxxxxx/.....x");
    }

    #[test]
    fn a_supposition_uses_its_whole_chain() {
        Drawn::new(5, "aa", "1-").marked("14 . 23 23").uses("suppose", "xxxx");
    }
}
