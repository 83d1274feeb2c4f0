//! What the chosen puzzles get from their places in the book: dates, and warnings by number.

use super::choose::Chosen;
use crate::base::{Code, Diagnostic};
use crate::spec::Section;
use crate::text::Strings;

pub(super) fn add_dates(chosen: &mut [Chosen], sections: &[Section], strings: &Strings) {
    for members in chosen.chunk_by_mut(|a, b| a.section == b.section) {
        let section = &sections[members[0].section];
        let dates = (0..).map_while(|position| section.date(position));
        for (one, date) in members.iter_mut().zip(dates) {
            let title = &mut one.puzzle.labels.title;
            *title = Some(strings.joined([strings.date(date)].into_iter().chain(title.take())));
        }
    }
}

/// A record of an earlier release may hold a rude word, and its puzzles never change unasked.
pub(super) fn rude_words(chosen: &[Chosen], sections: &[Section], first: usize) -> Vec<Diagnostic> {
    let kept = (first..).zip(chosen).filter(|(_, one)| one.is_kept && one.slot.is_some());
    let warning = |(number, one): (usize, &Chosen)| {
        let cell = one.puzzle.clues.rude_word(&one.puzzle.labels.theme)?;
        let message = format!("the letters of puzzle {number} spell a rude word, from {cell}");
        let warning = Diagnostic::warning(Code::RudeWord, message)
            .with_help(format!("build with --replace {number}"));
        Some(warning.at(&sections[one.section].place))
    };
    kept.filter_map(warning).collect()
}
