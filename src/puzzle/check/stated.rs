//! Whether what a setter says of a puzzle is true.

use crate::genres::message::is_readable;
use crate::genres::themes::SpeltWord;
use crate::puzzle::Entry;
use crate::solve::Solution;

pub(super) struct Stated {
    /// The stated solution, if it is one.
    pub solution: Option<Solution>,
    pub is_solution_wrong: bool,
    pub is_theme_wrong: bool,
}

impl Stated {
    pub fn of(Entry { clues, labels, stated, .. }: &Entry) -> Self {
        let read = stated.as_ref().and_then(|stated| stated.as_ref().ok());
        let solution = read.filter(|it| clues.is_solved_by(it)).map(|it| clues.restated(it));
        let is_spelt = |stated: &SpeltWord| {
            let is_same = |way: &SpeltWord| {
                way.spelling == stated.spelling
                    && (stated.cells.is_empty() || way.cells == stated.cells)
            };
            clues.spellings(stated).iter().any(is_same)
        };
        let message = labels.theme.message.as_ref().zip(solution.as_ref());
        let is_garbled = message.is_some_and(|(part, it)| !is_readable(part, &**clues, it));
        Self {
            is_solution_wrong: stated.is_some() && solution.is_none(),
            is_theme_wrong: !labels.theme.word.as_ref().is_none_or(is_spelt) || is_garbled,
            solution,
        }
    }
}
