//! Hides each section's message in its puzzles, or finds the count that would hold it.

use super::choose::{Chosen, choose};
use super::memory::Memory;
use super::record::Record;
use super::unwanted::Unwanted;
use crate::base::{Code, Error, Meter, Monitor, Result, Stage};
use crate::genres::message::{self, Message};
use crate::genres::themes::MessagePart;
use crate::spec::{Content, Section};

/// Each makes the section's puzzles anew, and the first is nearly always right.
const MOST_TRIALS: usize = 4;

/// `seed` is the one that `chosen` came from. A part that came with a puzzle is of another book,
/// or of another wording, and so it goes.
pub(super) fn hide_all(
    chosen: &mut [Chosen],
    sections: &[Section],
    seed: &str,
    monitor: &dyn Monitor,
) -> Result<()> {
    chosen.iter_mut().for_each(|one| one.puzzle.labels.theme.message = None);
    let carried = |one: &Chosen| &sections[one.section].message;
    for members in chosen.chunk_by_mut(|a, b| message::is_shared(carried(a), carried(b))) {
        let section = &sections[members[0].section];
        let Some((text, place)) = section.message.as_deref() else { continue };
        let parts = hide(text, members, seed).map_err(|estimate| {
            let lessons = members.chunk_by(|a, b| a.section == b.section).count();
            let needed =
                if lessons == 1 { tried(text, section, estimate, seed, monitor) } else { estimate };
            too_long(text, section, members.len(), needed, lessons).at(place)
        })?;
        for (one, part) in members.iter_mut().zip(parts) {
            one.puzzle.labels.theme.message = part.map(Box::new);
        }
    }
    Ok(())
}

fn hide(text: &Message, chosen: &[Chosen], seed: &str) -> Result<Vec<Option<MessagePart>>, usize> {
    let solved = chosen.iter().map(|one| (&*one.puzzle.clues, &one.puzzle.solution));
    message::hide(text, &Vec::from_iter(solved), seed)
}

/// `count`, raised until the puzzles that it gives hold the text. Their room differs too much for
/// an estimate alone.
fn tried(
    text: &Message,
    section: &Section,
    mut count: usize,
    seed: &str,
    monitor: &dyn Monitor,
) -> usize {
    let Content::Generated(recipe) = &section.content else { return count };
    for _ in 0..MOST_TRIALS {
        let content = Content::Generated(Box::new(recipe.raised_to(count)));
        let larger = [Section { content, ..section.clone() }];
        let meter = Meter::start(monitor, Stage::Select, count);
        let (record, mut unwanted, memory) =
            (Record::default(), Unwanted::default(), Memory::default());
        let choice = choose(&larger, seed, &record, &mut unwanted, &memory, &meter);
        let Ok(Err(more)) = choice.map(|choice| hide(text, &choice.chosen, seed)) else { break };
        count = more;
    }
    count
}

/// In a course, `count` is that of each of its `lessons`.
fn too_long(
    text: &Message,
    section: &Section,
    count: usize,
    needed: usize,
    lessons: usize,
) -> Error {
    let letters = text.letters.len();
    let puzzles = if count == 1 { "one puzzle".to_owned() } else { format!("{count} puzzles") };
    let message =
        format!("the message has {letters} letters, too many for {puzzles}: it needs {needed}");
    let more = match section.content {
        Content::Generated(_) => format!("`count: {}`", needed.div_ceil(lessons)),
        Content::Given(_) => format!("{needed} puzzles"),
    };
    Error::unmet(Code::LongMessage, message)
        .help(format!("use {more}, larger grids or a shorter message"))
}
