//! A puzzle on its way to its level.
//!
//! The ladder solves the draft with the level's techniques. Where it stalls, a cage or two there
//! are changed so that they rule something out, and it carries on. The marks made so far are true
//! of the solution, but may have rested on the old cages, so the draft is done only when it is
//! solved from the start without a stall. Cages start out vague and are sharpened no more than
//! they must be, which leaves most drafts needing the top rung; one that does not is made
//! vaguer, and one that needs far too many steps of it sharper.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::cutter::Cutter;
use crate::base::{Cell, GridSize};
use crate::genres::Provable;
use crate::genres::calcudoku::board::CalcudokuBoard;
use crate::genres::calcudoku::cage::{Cage, Operations};
use crate::genres::calcudoku::effort;
use crate::genres::calcudoku::lanes::MOST_LANES;
use crate::genres::calcudoku::notes::Notes;
use crate::genres::calcudoku::puzzle::CalcudokuPuzzle;
use crate::genres::calcudoku::techniques::combinations::is_readable;
use crate::solve::ladder::{self, Reach};
use crate::solve::{Budget, Grade, Proof};

/// How many cuts of the whole grid are tried for one that is varied enough.
const FIRST_CUTS: u32 = 12;
/// A draft is given up after this many changes for each cell of the grid.
const CHANGES_PER_CELL: usize = 2;
/// How many changes are considered for each one that is made.
const PROPOSALS: usize = 40;
/// A nudge changes a cage for each so many cells of the grid.
const CELLS_PER_NUDGE: usize = 40;
/// A draft that is slower than this to prove under all four operations is changed instead.
const DOUBT_BUDGET: Budget = Budget::new(50_000);

pub(super) struct Draft<'a> {
    cutter: Cutter<'a>,
    board: CalcudokuBoard,
    changes_left: usize,
}

/// Some cages, by their rising positions, and the cages to put in their place.
struct Change {
    old: Vec<usize>,
    new: Vec<(Cage, Notes)>,
}

impl<'a> Draft<'a> {
    pub fn new(mut cutter: Cutter<'a>) -> Option<Self> {
        let (style, square) = (cutter.style, cutter.square);
        let cages = (0..FIRST_CUTS).find_map(|failures: u32| {
            let extra = if style.may_need_more_single_cells() { (1 << failures) / 8 } else { 0 };
            let grid = GridSize::square(style.side).cells().collect();
            let cages = cutter.cut(grid, style.usual_single_cells() + extra);
            cages.filter(|cages| style.is_varied(cages.iter(), square))
        })?;
        let board = CalcudokuBoard::new(CalcudokuPuzzle::new(style.side, style.operations, cages));
        let changes_left = CHANGES_PER_CELL * style.side * style.side;
        Some(Self { cutter, board, changes_left })
    }

    pub fn puzzle(&self) -> &CalcudokuPuzzle {
        self.board.marks.puzzle()
    }

    /// Works on the draft until it is of its level, needs `featuring`, and has steps whose effort
    /// is `wanted`. It gives the grade.
    pub fn finish(
        &mut self,
        featuring: Option<&'static str>,
        wanted: &RangeInclusive<u32>,
    ) -> Option<Grade> {
        let level = self.cutter.style.level;
        let (reach, mut moves) = (Reach::up_to(level), Vec::new());
        loop {
            self.board.restart();
            let grade = Grade::of(&mut self.board, reach);
            let step_effort = grade.score.0 - effort::of_clues(&self.board);
            if grade.level.is_none() {
                self.sharpen()?;
                while !ladder::climb(&mut self.board, reach, &mut moves, &mut ()) {
                    self.sharpen()?;
                }
            } else if grade.level < Some(level)
                || step_effort < *wanted.start()
                || featuring.is_some_and(|technique| !self.needs(technique, &grade))
            {
                self.nudge(Ordering::Greater)?;
            } else if step_effort > *wanted.end() {
                self.nudge(Ordering::Less)?;
            } else if let Some(doubtful) = self.doubtful_cells() {
                self.change(&doubtful, self.patience(), |_, _| true)?;
            } else {
                return Some(grade);
            }
        }
    }

    fn needs(&mut self, technique: &'static str, grade: &Grade) -> bool {
        let without = Reach { without: Some(technique), ..Reach::up_to(self.cutter.style.level) };
        grade.techniques.iter().any(|(name, _)| name == technique) && {
            self.board.restart();
            !ladder::climb(&mut self.board, without, &mut Vec::new(), &mut ())
        }
    }

    /// Hidden signs must leave one solution even for a reader who tries all four operations. These
    /// are the cells in which that reader's solutions differ, if there are several.
    fn doubtful_cells(&self) -> Option<Vec<Cell>> {
        if self.puzzle().hidden.are_all() {
            return None;
        }
        let open = CalcudokuPuzzle { hidden: Operations::ALL, ..self.puzzle().clone() };
        match open.prove(&mut DOUBT_BUDGET.clone()) {
            Proof::Unique(_) => None,
            Proof::Multiple(one, other) => Some(one.differences(&other)),
            Proof::None | Proof::Undecided => Some(self.size().cells().collect()),
        }
    }

    fn size(&self) -> GridSize {
        GridSize::square(self.cutter.style.side)
    }

    /// Patience with larger cages runs out half way through the changes.
    fn patience(&self) -> usize {
        let half = CHANGES_PER_CELL * self.size().area() / 2;
        PROPOSALS * self.changes_left.saturating_sub(half) / (half + 1)
    }

    /// Changes cages where the ladder has stalled, so that it can go on.
    fn sharpen(&mut self) -> Option<()> {
        let stalled = self.board.marks.grid.empty_cells();
        let level = self.cutter.style.level;
        self.change(&stalled, self.patience(), |CalcudokuBoard { marks, .. }, change| {
            change.new.iter_mut().any(|(cage, notes)| {
                notes.refresh(cage, marks);
                let mut open = marks.open_cells(cage);
                match (open.next(), open.next()) {
                    (Some(last), None) => {
                        let options = marks.grid.options(marks.index(last));
                        marks.goal(cage).last_digits(options) != options
                    }
                    _ => notes.can_cut() && is_readable(notes, level),
                }
            })
        })
    }

    /// Changes a few cages into ones whose vagueness is `wanted`: greater, or less.
    fn nudge(&mut self, wanted: Ordering) -> Option<()> {
        self.board.restart();
        let everywhere: Vec<Cell> = self.size().cells().collect();
        for _ in 0..everywhere.len().div_ceil(CELLS_PER_NUDGE) {
            self.change(&everywhere, PROPOSALS, |board, change| {
                let before = vagueness(change.old.iter().map(|&cage| &board.notes[cage]));
                vagueness(change.new.iter().map(|(_, notes)| notes)).cmp(&before) == wanted
            })?;
        }
        Some(())
    }

    /// Makes a change at one of `cells` that `is_wanted`; failing that, the last one considered.
    /// After `patience` proposals it turns to single cells, where the options call for them.
    fn change(
        &mut self,
        cells: &[Cell],
        patience: usize,
        is_wanted: impl Fn(&CalcudokuBoard, &mut Change) -> bool,
    ) -> Option<()> {
        self.changes_left = self.changes_left.checked_sub(1)?;
        let mut chosen = None;
        for proposal in 0..PROPOSALS {
            let cell = *self.cutter.random.pick(cells)?;
            let gives_away = proposal >= patience && self.cutter.style.may_need_more_single_cells();
            if let Some(change) = if gives_away { self.give_away(cell) } else { self.propose(cell) }
                && is_wanted(&self.board, chosen.insert(change))
            {
                break;
            }
        }
        let Change { old, new } = chosen?;
        self.board.replace(&old, new);
        Some(())
    }

    /// Another clue for the cage at `cell`, or another cut of it and a cage beside it.
    fn propose(&mut self, cell: Cell) -> Option<Change> {
        let (marks, size) = (&self.board.marks, self.size());
        let own = marks.cage_of(marks.index(cell));
        let beside = size.neighbours(cell).nth(self.cutter.random.below(4));
        let other = beside.map_or(own, |beside| marks.cage_of(marks.index(beside)));
        let (mut old, cage) = (vec![own.min(other), own.max(other)], marks.cage(own));
        old.dedup();
        let new = if own == other {
            vec![self.cutter.cage(cage.cells.clone(), Some(cage.target))?]
        } else {
            let singles = self.cages_but(&old).filter(|cage| cage.cells.len() == 1).count();
            let spare = self.cutter.style.usual_single_cells().saturating_sub(singles);
            self.cutter.cut([&cage.cells[..], &marks.cage(other).cells].concat(), spare)?
        };
        self.checked(old, new)
    }

    /// A single cell at `cell`, and a new cut of the rest of its cage.
    fn give_away(&mut self, cell: Cell) -> Option<Change> {
        let marks = &self.board.marks;
        let own = marks.cage_of(marks.index(cell));
        let mut rest = marks.cage(own).cells.clone();
        rest.retain(|&other| other != cell);
        let mut new = self.cutter.cut(rest, MOST_LANES)?;
        new.push(self.cutter.cage(vec![cell], None)?);
        self.checked(vec![own], new)
    }

    /// The change from `old` to `new`, if the cages stay varied.
    fn checked(&self, old: Vec<usize>, new: Vec<Cage>) -> Option<Change> {
        let Cutter { style, square, .. } = self.cutter;
        if !style.is_varied(self.cages_but(&old).chain(&new), square) {
            return None;
        }
        let new = new.into_iter().map(|cage| {
            let notes = Notes::new(&cage, &self.board.marks);
            (cage, notes)
        });
        Some(Change { new: new.collect(), old })
    }

    fn cages_but(&self, old: &[usize]) -> impl Iterator<Item = &Cage> {
        let cages = self.puzzle().cages.iter().enumerate();
        cages.filter(|(index, _)| !old.contains(index)).map(|(_, cage)| cage)
    }
}

/// In how many ways some cages could be filled if they stood alone.
fn vagueness<'a>(notes: impl Iterator<Item = &'a Notes>) -> usize {
    notes.map(|notes| notes.fillings().len().max(1)).fold(1, usize::saturating_mul)
}
