//! What each line of a text file is, as far as can be told from that line alone.

use super::lines::{read_alone, read_line};
use crate::base::{Place, Result, Source};
use crate::genres::{self, Genre};
use crate::input::TypedLine;
use crate::input::typed_line::is_rule;
use crate::puzzle::Entry;

/// A puzzle with more cells than this cannot be mistaken for a row.
const WIDEST_ROW: usize = 30;
/// No row is longer, with all its decoration.
const LONGEST_ROW_BYTES: usize = 1000;

pub(super) enum Line {
    Puzzle(Box<Entry>),
    /// A row, a rule or a blank line.
    OfGrid(TypedLine),
    Comment(Place),
    /// A heading, or anything else that is passed over.
    Prose(Place),
}

/// `place` is the whole line. `genre` says what a bare grid is.
pub(super) fn sort(place: Place, genre: Option<&'static dyn Genre>) -> Result<Line> {
    let text = place.text().trim();
    let (is_comment, is_rule) = (Source::is_comment(text) || text.starts_with('%'), is_rule(text));
    // A short game ID has the marks of a large Sudoku's row.
    let may_be_an_id = text.contains(':') && !text.contains(char::is_whitespace);
    if !is_comment
        && !is_rule
        && (may_be_an_id || text.len() > WIDEST_ROW)
        && let Some(Ok(clues)) = read_alone(text)
        && (may_be_an_id || clues.size().area() > WIDEST_ROW)
    {
        return Ok(Line::Puzzle(Entry::bare(clues, &place.source().place_of(text)).into()));
    }
    let typed = (text.len() <= LONGEST_ROW_BYTES).then(|| TypedLine::new(place.clone()));
    if let Some(typed) = typed {
        let is_row_of = |genre: &dyn Genre| genre.has_row(&typed);
        let is_narrow = typed.marks.len() <= WIDEST_ROW
            || text.contains('\\')
            || genres::all().any(|genre| genre.has_wide_row(&typed))
            || typed.tokens.iter().all(|token| token.contains('#'));
        let is_plain = !text.contains(|c: char| c.is_alphabetic() && !"xX".contains(c));
        let is_row = !typed.marks.is_empty()
            && !is_rule
            && (genre.is_some_and(is_row_of)
                || genres::all().any(|genre| genre.has_lettered_row(&typed))
                || is_narrow
                    && (is_plain || text.contains(['·', '╭']))
                    && genres::all().any(is_row_of));
        // A row may start with `#`, and a comment may hold a puzzle that is not wanted.
        let is_sure = is_row && (!is_comment || text.contains('\\'));
        if is_row || is_rule {
            return Ok(Line::OfGrid(TypedLine { is_row: is_sure, ..typed }));
        }
        let is_a_cell_to_a_field = typed.tokens.len() == typed.marks.len() && !is_comment;
        if is_a_cell_to_a_field
            && let Some(Ok(clues)) = read_alone(&String::from_iter(&typed.marks))
        {
            return Ok(Line::Puzzle(Entry::bare(clues, &place).into()));
        }
    }
    if is_comment {
        return Ok(Line::Comment(place));
    }
    let found = read_line(text, &place.source().place_of(text)).transpose()?;
    Ok(found.map(Box::new).map_or(Line::Prose(place), Line::Puzzle))
}
