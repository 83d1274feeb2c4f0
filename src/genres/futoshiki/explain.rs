//! Grading a puzzle, and showing its steps to a reader.

use super::board::{Cells, FutoshikiBoard};
use super::ladder::Contradiction;
use super::limit::{Ground, Limit, Move};
use super::puzzle::FutoshikiPuzzle;
use super::techniques::{chain, extremes, fork, places, sign};
use crate::base::Cell;
use crate::genres::Solvable;
use crate::solve::ladder::{self, Reach};
use crate::solve::sketch::Sketch;
use crate::solve::{Explained, Explanation, Grade, Position, Wording};
use crate::text::{Strings, say};

impl FutoshikiPuzzle {
    pub fn board(&self) -> FutoshikiBoard {
        FutoshikiBoard::new(self.side(), &self.givens.digits, self.signs.clone())
    }
}

impl Solvable for FutoshikiPuzzle {
    fn grade(&self, reach: Reach) -> Grade {
        Grade::of(&mut self.board(), reach)
    }

    fn explain(&self) -> Explanation {
        Explanation::of(self.board())
    }

    fn stall(&self) -> Vec<Cell> {
        ladder::climbed(self.board()).grid.empty_cells()
    }
}

impl Explained for FutoshikiBoard {
    fn position(&self) -> Position {
        self.grid.position()
    }

    fn uses(&self, step: &Move) -> Vec<Cell> {
        match *step {
            Move::Shared(deduction) => deduction.uses(&self.grid),
            Move::Extreme(way) => self.located(extremes::uses(self, way)),
            Move::Limit(limit, ground) => self.located(self.grounds(limit, ground)),
            Move::Suppose(supposition) => supposition.uses(self, Self::uses, Self::cells_of),
        }
    }

    fn words(&self, step: &Move, strings: &Strings) -> Wording {
        let (limit, ground) = match *step {
            Move::Shared(deduction) => return deduction.describe(&self.grid, strings),
            Move::Extreme(way) => return extremes::describe(self, way, strings),
            Move::Limit(limit, ground) => (limit, ground),
            Move::Suppose(supposition) => {
                let words = |board: &Self, step: &Move| board.words(step, strings);
                return supposition.describe(self, strings, words, |board, end| match end {
                    Contradiction::Shared(shared) => shared.describe(&board.grid, strings),
                    Contradiction::Sign(sign) => {
                        let cells = board.names(sign.into_iter().collect(), strings);
                        say!(strings, "futoshiki.steps.broken", cells)
                    }
                });
            }
        };
        let cell = self.grid.locate(limit.cell());
        let (name, mut brief) = (strings.cell(cell), None);
        let text = match ground {
            Ground::Sign { written } => {
                brief = Some(limit.clause(&name, strings));
                sign::describe(self, limit, written.into(), strings)
            }
            Ground::Chain => chain::describe(self, limit, strings),
            Ground::Places { line, digit } => {
                places::describe(self, limit, line.into(), digit, strings)
            }
            Ground::Fork { line, slots } => {
                fork::describe(self, limit, line.into(), slots, strings)
            }
        };
        let place = say!(strings, "futoshiki.signs-at", cell = name);
        Wording { text, place, brief, cells: vec![cell] }
    }

    fn sketch(&self, step: &Move, strings: &Strings) -> Sketch {
        let (limit, ground) = match *step {
            Move::Shared(deduction) => return deduction.sketch(&self.grid, strings),
            Move::Extreme(way) => return extremes::sketch(self, way, strings),
            Move::Limit(limit, ground) => (limit, ground),
            Move::Suppose(supposition) => {
                return supposition.sketch(self, strings, Self::follow, Self::mark_contradiction);
            }
        };
        let mut sketch = Sketch::default();
        sketch.show_all([self.grid.locate(limit.cell())]);
        let marks = &mut sketch;
        sketch.caption = match ground {
            Ground::Sign { written } => sign::mark(self, limit, written.into(), marks, strings),
            Ground::Chain => chain::mark(self, limit, marks, strings),
            Ground::Places { line, digit } => {
                places::mark(self, limit, line.into(), digit, marks, strings)
            }
            Ground::Fork { line, slots } => {
                fork::mark(self, limit, line.into(), slots, marks, strings)
            }
        };
        sketch
    }
}

impl FutoshikiBoard {
    fn grounds(&self, limit: Limit, ground: Ground) -> Cells {
        let line_cells = |line: u8| self.grid.houses()[line.into()].cells().collect::<Cells>();
        match ground {
            Ground::Sign { written } => Cells::from_iter([written.into(), limit.cell()]),
            Ground::Chain => chain::cells(self, limit).into_iter().collect(),
            Ground::Places { line, digit } => {
                limit.with_links_from(places::of(self, line.into(), digit), self) | line_cells(line)
            }
            Ground::Fork { line, slots } => {
                limit.with_links_from(self.cells_at(line.into(), slots), self)
            }
        }
    }

    fn cells_of(&self, contradiction: Contradiction) -> Vec<Cell> {
        match contradiction {
            Contradiction::Shared(shared) => shared.cells(&self.grid),
            Contradiction::Sign(sign) => self.located(sign.into_iter().collect()),
        }
    }

    fn follow(&self, step: &Move, sketch: &mut Sketch, strings: &Strings) -> String {
        match *step {
            Move::Shared(deduction) => deduction.follow(&self.grid, sketch, strings),
            Move::Limit(limit, _) => {
                let left = self.grid.options(limit.cell()) - limit.barred();
                let tag = sketch.suppose(self.grid.locate(limit.cell()), left);
                limit.clause(&format!("({tag})"), strings)
            }
            _ => String::new(),
        }
    }

    fn mark_contradiction(
        &self,
        end: Contradiction,
        sketch: &mut Sketch,
        strings: &Strings,
    ) -> String {
        if let Contradiction::Shared(shared) = end {
            return shared.mark(&self.grid, sketch, strings);
        }
        sketch.dashed.push(self.cells_of(end));
        say!(strings, "futoshiki.captions.broken")
    }
}
