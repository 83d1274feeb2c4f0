//! The empty cells that a cage has in some lines, and the ways in which they can be filled.

use crate::genres::calcudoku::board::CalcudokuBoard;
use crate::genres::calcudoku::lanes::Lanes;
use crate::genres::calcudoku::moves::Cut;
use crate::genres::calcudoku::notes::{Notes, SEVERAL};
use crate::genres::calcudoku::watch::Lines;
use crate::solve::digits::DigitSet;
use crate::solve::ladder::MOST_CASES;

/// Two lists of this length make the longest step.
const LONGEST_LIST: usize = MOST_CASES as usize / 2;

#[derive(Clone, Copy)]
pub enum Portion<'a> {
    /// One cell, whose candidates say it all.
    Cell { cell: u8, options: DigitSet },
    /// Several cells, whose fillings are in their cage's notes.
    Cells { notes: &'a Notes, lanes: Lanes },
}

impl<'a> Portion<'a> {
    pub fn of_cell(board: &CalcudokuBoard, cell: usize) -> Self {
        Self::Cell { cell: cell as u8, options: board.marks.grid.options(cell) }
    }

    /// `None` for several cells of a cage whose list is too long to carry into another argument.
    pub fn of(board: &'a CalcudokuBoard, cage: usize, lines: Lines) -> Option<Self> {
        let (marks, notes) = (&board.marks, &board.notes[cage]);
        let open = marks.open_cells(marks.cage(cage));
        let mut inside = open.filter(|&cell| marks.lines_of(cell).meets(lines));
        let first = inside.next()?;
        if inside.next().is_none() {
            return Some(Self::of_cell(board, marks.index(first)));
        }
        let is_usable = notes.is_listed() && notes.load() <= SEVERAL;
        is_usable.then(|| Self::Cells { notes, lanes: notes.open_lanes_in(lines, marks) })
    }

    /// The different values that its fillings have; `None` if there are more than `most`.
    pub fn list<T: Copy + Default + PartialEq>(
        self,
        most: usize,
        value: impl Fn(Lanes) -> T,
    ) -> Option<List<T>> {
        let mut list = List::default();
        let mut note = |filling| list.note(value(filling), most);
        let is_short = match self {
            Self::Cell { options, .. } => options.iter().all(|digit| note(alone(digit))),
            Self::Cells { notes, lanes } => notes.fillings().iter().all(|&all| note(all & lanes)),
        };
        is_short.then_some(list)
    }

    /// Keeps the candidates of the fillings that are `allowed`, if there are any.
    pub fn cut(self, allowed: impl Fn(Lanes) -> bool) -> Option<Cut> {
        let join = |all, one| all | one;
        match self {
            Self::Cell { cell, options } => {
                let kept = options.iter().map(alone).filter(|&one| allowed(one)).reduce(join);
                Some(Cut::new(&[cell], kept?))
            }
            Self::Cells { notes, lanes } => {
                let kept = notes.fillings().iter().copied().filter(|&all| allowed(all & lanes));
                Some(notes.cut_to(kept.reduce(join)?))
            }
        }
    }
}

fn alone(digit: u8) -> Lanes {
    Lanes::one(0, DigitSet::only(digit))
}

/// The few different values that a person lists for a portion.
#[derive(Clone, Copy, Default)]
pub struct List<T> {
    len: usize,
    items: [T; LONGEST_LIST],
}

impl<T: PartialEq> List<T> {
    pub const LONGEST: usize = LONGEST_LIST;

    /// Adds `item` if it is new; false if that would make more than `most`.
    fn note(&mut self, item: T, most: usize) -> bool {
        if self.contains(&item) {
            return true;
        }
        let has_room = self.len < most;
        if has_room {
            self.items[self.len] = item;
            self.len += 1;
        }
        has_room
    }
}

impl<T> std::ops::Deref for List<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items[..self.len]
    }
}
