//! Pages on which the grids of a phrase stand together, under the whole of it.

use super::arrange::{Area, COUNTS, Spread, group, rows};
use super::subject::Subject;
use crate::drawing::Point;
use crate::genres::themes::Part;
use crate::layout::flow::blocks::{Block, Piece};
use crate::layout::flow::headings::heading_in;
use crate::spec::design::Look;

/// A phrase has at least this share of the page's width, however narrow its grids are.
const NARROWEST: f32 = 0.5;
const TYPE_SCALE: f32 = 1.15;

fn part<'a>(subject: &Subject<'a>) -> Option<&'a Part> {
    subject.entry().puzzle.labels.theme.part()
}

fn is_one_phrase(one: &Subject<'_>, next: &Subject<'_>) -> bool {
    part(one).zip(part(next)).is_some_and(|(one, next)| next.follows(one))
}

pub(super) fn are_among(subjects: &[Subject<'_>]) -> bool {
    subjects.iter().any(|subject| part(subject).is_some())
}

/// A page of the first few of `subjects`, which ends within a phrase only if it must. Without
/// `per_page` it takes as many as are comfortable, or a whole phrase if the floors allow that.
pub(super) fn page(
    area: Area<'_>,
    subjects: &[Subject<'_>],
    per_page: Option<usize>,
    is_dense: bool,
) -> Option<Spread> {
    let head = |count: usize| &subjects[..count.min(subjects.len())];
    let most = head(COUNTS[COUNTS.len() - 1]);
    let depth = |part| banner(area.look, part, NARROWEST * area.size.width).height;
    let area = area.with_headroom(most.iter().filter_map(part).map(depth).fold(0.0, f32::max));
    let at = |count: usize| {
        let areas = [area, area.tight(), area.without_aids()];
        // Only a count that was asked for is worth the loss of the aids.
        let areas = &areas[..if per_page.is_some() || count == 1 { 3 } else { 2 }];
        let spread = areas.iter().find_map(|area| area.arrange(head(count), count))?;
        Some(seat(spread, subjects, area))
    };
    if let Some(count) = per_page {
        return at(count);
    }
    let capacities: Vec<usize> = most.iter().map(|it| area.comfortable_count(it)).collect();
    let parts = subjects.chunk_by(is_one_phrase).next()?.len();
    let whole = COUNTS.into_iter().find(|&count| count >= parts).unwrap_or(1);
    let counts = COUNTS.into_iter().filter(|&it| it <= group(&capacities, &COUNTS)[0].max(whole));
    // Of the counts that seat as many, the lowest has the largest grids.
    let mut spreads: Vec<Spread> = counts.filter_map(at).collect();
    if !is_dense {
        spreads.reverse();
    }
    spreads.into_iter().max_by_key(|spread| spread.cards.len())
}

/// For each place on the page in turn, the position of its puzzle. A phrase that does not fit in
/// the rest of a row starts the next one, and no other puzzle shares the end of a longer one.
fn places(lengths: impl Iterator<Item = usize>, columns: usize, room: usize) -> Vec<Option<usize>> {
    let (mut places, mut next, mut is_row_closed) = (Vec::new(), 0, false);
    for length in lengths {
        let fits = !is_row_closed && places.len() % columns + length <= columns;
        let start = if fits { places.len() } else { places.len().next_multiple_of(columns) };
        if start > 0 && start + length > room {
            break;
        }
        places.resize(start, None);
        places.extend((next..next + length.min(room)).map(Some));
        (next, is_row_closed) = (next + length, length > columns);
    }
    places
}

/// `spread`, with only the cards that have a place, in rows that have their phrases above them.
fn seat(mut spread: Spread, subjects: &[Subject<'_>], area: Area<'_>) -> Spread {
    let (columns, width) = (spread.columns, area.size.width);
    let lengths = || subjects.chunk_by(is_one_phrase).map(<[_]>::len);
    let places = places(lengths(), columns, columns * spread.rows);
    spread.cards.truncate(places.iter().flatten().count());
    let cards = Vec::from_iter(places.iter().map(|place| spread.cards[place.unwrap_or(0)]));
    let mut blocks = rows(&cards, columns, width, spread.gap);
    for (block, places) in blocks.iter_mut().zip(places.chunks(columns)) {
        // Empty places are at the end of a row.
        let row: Vec<usize> = places.iter().flatten().copied().collect();
        block.pieces.truncate(row.len());
        let (mut banners, mut column) = (Vec::new(), 0);
        for members in row.chunk_by(|&a, &b| is_one_phrase(&subjects[a], &subjects[b])) {
            let (first, last) = (members[0], members[members.len() - 1]);
            let left = block.pieces[column].0.x;
            column += members.len();
            let right = block.pieces[column - 1].0.x + spread.cards[last].size.width;
            let opens = first == 0 || !is_one_phrase(&subjects[first - 1], &subjects[first]);
            if let Some(part) = part(&subjects[first]).filter(|_| opens) {
                let span = (right - left).max(NARROWEST * width);
                let x = ((left + right - span) / 2.0).min(width - span).max(0.0);
                banners.push(banner(area.look, part, span).moved(x));
            }
        }
        let above = banners.iter().map(|banner| banner.height).fold(0.0, f32::max);
        let cards = || row.iter().map(|&position| &spread.cards[position]);
        let header = cards().map(|card| card.body.y).fold(0.0, f32::max);
        block.height = 0.0;
        for ((at, _), card) in block.pieces.iter_mut().zip(cards()) {
            at.y = above + header - card.body.y;
            block.height = block.height.max(at.y + card.size.height);
        }
        block.pieces.extend(banners.into_iter().flat_map(|banner| banner.pieces));
    }
    Spread { seated: Some(blocks), ..spread }
}

/// The whole phrase over a line, with the room under that.
fn banner(look: &Look, part: &Part, width: f32) -> Block {
    let style = look.label().sized(TYPE_SCALE * look.label().size);
    let mut whole = Block::default();
    for line in heading_in(look, style, look.thin(), &look.one_line(&part.phrase), "", width) {
        let lowered = |(at, piece): (Point, Piece)| (at + Point::new(0.0, whole.height), piece);
        let pieces = Vec::from_iter(line.pieces.into_iter().map(lowered));
        whole.pieces.extend(pieces);
        whole.height += line.height;
    }
    Block { height: whole.height + 0.5 * look.line(), ..whole }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn placed(lengths: &[usize], columns: usize, room: usize) -> String {
        let places = places(lengths.iter().copied(), columns, room);
        places.iter().map(|place| place.map_or(".".to_owned(), |it| it.to_string())).collect()
    }

    #[test]
    fn a_phrase_keeps_to_one_row_and_one_page_where_it_can() {
        assert_eq!(placed(&[1, 2, 1, 2], 2, 6), "0.123");
        assert_eq!(placed(&[1, 2, 2, 1], 3, 6), "012345");
        assert_eq!(placed(&[3, 1, 1], 2, 6), "012.34");
        assert_eq!(placed(&[3, 1], 1, 2), "01");
    }
}
