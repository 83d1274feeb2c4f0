//! Cuts a message into a part for each puzzle.

use super::decoys;
use super::hideout::Hideout;
use super::text::Message;
use crate::base::{GridSize, Random, parallel};
use crate::genres::Clues;
use crate::genres::themes::{Cipher, MessagePart, NO_LETTER, find_rude};
use crate::solve::Solution;

/// Cutting a word costs as much as this square of a part's length.
const CUT_WORD: usize = 14;
/// Decoys are drawn again this often if they spell something rude, or leave the text in plain sight.
const MOST_DRAWS: u64 = 50;

/// A part for each of `puzzles`, or else about how many it would take. If they outnumber the
/// letters, some have none.
pub(crate) fn hide(
    message: &Message,
    puzzles: &[(&dyn Clues, &Solution)],
    seed: &str,
) -> Result<Vec<Option<MessagePart>>, usize> {
    let (letters, count) = (&message.letters, puzzles.len().min(message.letters.len()));
    // They are spread out so that the last puzzle has the last part.
    let bearer = |part: usize| (part + 1) * puzzles.len() / count - 1;
    let hideouts = parallel::numbered(count, &|part| {
        let (clues, solution) = puzzles[bearer(part)];
        Hideout::of(clues, solution)
    });
    let ends = cut(message, &hideouts)
        .ok_or_else(|| count_for(letters, &hideouts).max(puzzles.len() + 1))?;
    let (mut parts, mut start) = (vec![None; puzzles.len()], 0);
    for (index, (hideout, end)) in hideouts.iter().zip(ends).enumerate() {
        let (clues, text) = (puzzles[bearer(index)].0, &letters[start..end]);
        let name = format!("{seed}\nmessage {}", clues.fingerprint());
        let pool = decoys::pool(letters, text);
        let draw = |draw| hideout.hide(text, &pool, &mut Random::new(&name, draw));
        let mut decent = (0..MOST_DRAWS).map(draw).filter(|part| !is_rude(part, clues.size()));
        let best = decent.clone().find(|part| !is_in_plain_sight(part)).or_else(|| decent.next());
        parts[bearer(index)] = Some(best.unwrap_or_else(|| draw(0)));
        start = end;
    }
    Ok(parts)
}

/// Where each part ends. The parts are as even as can be, and end with words where they can.
fn cut(message: &Message, hideouts: &[Hideout]) -> Option<Vec<usize>> {
    let (letters, total) = (&message.letters, message.letters.len());
    // For some puzzles and some letters: the least cost, and where the last part then starts.
    let mut best = vec![vec![None; total + 1]; hideouts.len() + 1];
    best[0][0] = Some((0, 0));
    for (index, hideout) in hideouts.iter().enumerate() {
        let last_end = total + 1 + index - hideouts.len();
        for start in 0..last_end {
            let Some((so_far, _)) = best[index][start] else { continue };
            let cost = so_far + if message.starts_word[start] { 0 } else { CUT_WORD };
            for length in 1..=hideout.holds(&letters[start..last_end]) {
                let (known, way) = (&mut best[index + 1][start + length], cost + length * length);
                if known.is_none_or(|(least, _)| way < least) {
                    *known = Some((way, start));
                }
            }
        }
    }
    let mut ends = vec![total; hideouts.len()];
    for index in (0..hideouts.len()).rev() {
        let (_, start) = best[index + 1][ends[index]]?;
        if index > 0 {
            ends[index - 1] = start;
        }
    }
    Some(ends)
}

/// The new puzzles are not known, so the count is one at which poorer ones than these would do.
fn count_for(mut letters: &[char], hideouts: &[Hideout]) -> usize {
    let poorer = Vec::from_iter(hideouts.iter().map(Hideout::poorer));
    let mut count = 0;
    while !letters.is_empty() {
        letters = &letters[poorer[count % poorer.len()].holds(letters).max(1)..];
        count += 1;
    }
    count
}

fn is_rude(part: &MessagePart, size: GridSize) -> bool {
    match &part.cipher {
        Cipher::Letters(_) => find_rude(size, &|cell| part.letter(cell), None),
        Cipher::Key(key) => {
            let row = GridSize { width: key.len(), height: 1 };
            find_rude(row, &|cell| key.values().nth(cell.column).copied(), None)
        }
    }
    .is_some()
}

/// Whether the letters, as they are printed, have the text in one piece.
pub(super) fn is_in_plain_sight(part: &MessagePart) -> bool {
    let printed: String = match &part.cipher {
        Cipher::Letters(rows) => rows.concat().replace(NO_LETTER, ""),
        Cipher::Key(key) => key.values().collect(),
    };
    part.cells.len() > 1 && printed.contains(&part.text)
}
