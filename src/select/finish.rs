//! What the chosen puzzles get from their places in the book: dates, parts of a message, and
//! warnings by number.

use super::choose::Chosen;
use crate::base::{Code, Diagnostic, Result};
use crate::genres::message;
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

/// A part that came with a puzzle is of another book, or of another wording, and so it goes.
pub(super) fn hide_messages(chosen: &mut [Chosen], sections: &[Section], seed: &str) -> Result<()> {
    chosen.iter_mut().for_each(|one| one.puzzle.labels.theme.message = None);
    let carried = |one: &Chosen| &sections[one.section].message;
    for members in chosen.chunk_by_mut(|a, b| message::is_shared(carried(a), carried(b))) {
        let Some((text, place)) = carried(&members[0]).as_deref() else { continue };
        let solved = members.iter().map(|one| (&*one.puzzle.clues, &one.puzzle.solution));
        let parts = message::hide(text, &Vec::from_iter(solved), seed);
        for (one, part) in members.iter_mut().zip(parts.map_err(|error| error.at(place))?) {
            one.puzzle.labels.theme.message = part.map(Box::new);
        }
    }
    Ok(())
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
