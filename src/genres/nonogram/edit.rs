//! A Nonogram has all its numbers or is no puzzle, so a draft is finished by changing its picture.

use super::mend::Canvas;
use super::puzzle::NonogramPuzzle;
use super::wording::line_name;
use crate::base::{Cell, Code, Error, Result};
use crate::genres::{Clues, Editable, LetterCells, Lettered, Redrawn, Solvable};
use crate::solve::ladder::Reach;
use crate::solve::{Budget, Level, Proof, Solution};
use crate::text::{Strings, say};

impl NonogramPuzzle {
    fn canvas(&self, solution: &Solution) -> Option<Canvas> {
        let pixels = solution.digits(self.size).filter(|it| it.iter().all(|&pixel| pixel <= 1))?;
        Some(Canvas::drawn(self.size, pixels))
    }
}

impl Editable for NonogramPuzzle {
    fn is_solved_by(&self, solution: &Solution) -> bool {
        self.canvas(solution).is_some_and(|canvas| canvas.puzzle() == *self)
    }

    fn with_clues(&self, _: &[Cell], _: &Solution) -> Box<dyn Clues> {
        Box::new(self.clone())
    }

    fn redrawn(&self, solution: &Solution, level: Option<Level>) -> Option<Result<Redrawn>> {
        let mut canvas = self.canvas(solution)?;
        let (top, most) = (level.unwrap_or(Level::Expert), canvas.most_changes());
        let Some(changed) = canvas.mend(top, most) else {
            let goal = level.map_or("solvable without guessing", Level::name);
            let message =
                format!("no change of up to {most} pixels was found that makes it {goal}");
            let help = "draw it with longer runs, and fewer thin diagonal lines";
            return Some(Err(Error::unmet(Code::CannotComplete, message).help(help)));
        };
        let (clues, solution) = (canvas.puzzle(), canvas.solution());
        Some(match clues.grade(Reach::FULL).level {
            Some(reached) if Some(reached) < level => {
                let message =
                    format!("this picture is {reached}, and changing it does not make it {top}");
                let help = format!("ask for `--difficulty {reached}`, or for no level");
                Err(Error::unmet(Code::CannotComplete, message).help(help))
            }
            _ => Ok(Redrawn { clues: Box::new(clues), solution, changed }),
        })
    }

    /// Each line's numbers are known by the cell just past its end.
    fn clue_cells(&self) -> Vec<Cell> {
        (0..self.line_count()).map(|line| self.cell(line, self.length(line))).collect()
    }

    fn prove_with(&self, kept: &[usize], budget: &mut Budget) -> Proof {
        if kept.len() == self.line_count() && self.unequal_totals().is_some() {
            return Proof::None;
        }
        self.prove_lines(kept, budget)
    }

    fn conflict_in_words(&self, conflict: &dyn Fn() -> Vec<Cell>) -> Option<String> {
        if let Some([rows, columns]) = self.unequal_totals() {
            return Some(format!("The rows fill {rows} cells in all, but the columns {columns}."));
        }
        let (cells, all, strings) = (conflict(), self.clue_cells(), Strings::built_in());
        let lines = (0..all.len()).filter(|&line| cells.contains(&all[line]));
        let lines = strings.all_of(lines.map(|line| line_name(self, line, strings)));
        Some(match cells.len() {
            1 => format!("The runs of {lines} do not fit in it."),
            _ => format!("The runs of {lines} conflict."),
        })
    }
}

impl Lettered for NonogramPuzzle {
    /// A line without runs is seen at once to stay empty, so its cells take no letters.
    fn letter_cells(&self, solution: &Solution) -> Option<LetterCells> {
        let is_secret =
            |cell: &Cell| self.lines_of(*cell).iter().all(|&line| !self.runs(line).is_empty());
        let cells = self.size.cells().filter(is_secret);
        let (read, unread) = cells.partition(|&cell| solution.digit(cell) == 0);
        Some(LetterCells { read, unread, is_loop: false })
    }

    fn message_rule(&self, strings: &Strings) -> String {
        say!(strings, "nonogram.rules.message")
    }
}
