//! How many puzzles go on a page, in what rows and columns, and how large.

use super::subject::{Slot, Subject};
use crate::drawing::{Point, Size};
use crate::layout::flow::blocks::{Block, Piece};
use crate::layout::flow::card::{Captioning, Card};
use crate::spec::design::Look;

/// The numbers of puzzles that a page can hold.
pub(crate) const COUNTS: [usize; 6] = [1, 2, 4, 6, 9, 12];
/// Columns and rows. Of two that give equal cells, the earlier is used.
const SHAPES: [(usize, usize); 9] =
    [(1, 1), (1, 2), (2, 1), (2, 2), (2, 3), (3, 2), (3, 3), (3, 4), (4, 3)];
/// Columns are pushed out to the margins unless that widens the gap by this share of a card.
const WIDEST_GAP: f32 = 0.3;
/// The share of the gap that is left on a crowded page.
const TIGHT_SHARE: f32 = 0.6;
const CROWDED_SHARE: f32 = 0.45;
/// The share of it between the columns of a roomy one.
const WIDE_SHARE: f32 = 1.6;
/// Cells that differ by less than this differ only by rounding.
const TOLERANCE: f32 = 1e-3;

/// The cards of one page.
pub(crate) struct Spread {
    pub cards: Vec<Card>,
    pub columns: usize,
    /// The rows that a full page has.
    pub rows: usize,
    /// The least room between cards.
    pub gap: f32,
    /// Its rows, where phrases decide them.
    pub seated: Option<Vec<Block>>,
}

impl Spread {
    pub fn blocks(&self, width: f32) -> Vec<Block> {
        self.seated.clone().unwrap_or_else(|| rows(&self.cards, self.columns, width, self.gap))
    }

    pub fn tallest(&self) -> f32 {
        let seated = self.seated.iter().flatten().map(|row| row.height);
        self.cards.iter().map(|card| card.size.height).chain(seated).fold(0.0, f32::max)
    }
}

/// The side of one of `count` equal parts of `length`, with `gap` between them.
pub(crate) fn part_of(length: f32, count: usize, gap: f32) -> f32 {
    (length - gap * (count - 1) as f32) / count as f32
}

pub(crate) fn keeps(card: &Card, least: f32) -> bool {
    card.cell + TOLERANCE >= least
}

/// The area of a page that its puzzles share.
#[derive(Clone, Copy)]
pub(crate) struct Area<'a> {
    pub look: &'a Look,
    pub size: Size,
    /// Between rows, and between columns.
    gap: f32,
    column_gap: f32,
    /// The room that is left free above each row.
    headroom: f32,
    with_aids: bool,
    captioning: Captioning,
}

impl<'a> Area<'a> {
    pub fn new(look: &'a Look, size: Size) -> Self {
        Self {
            look,
            size,
            gap: look.template.gap,
            column_gap: look.template.gap,
            headroom: 0.0,
            with_aids: true,
            captioning: Captioning::Stacked,
        }
    }

    /// With its puzzles closer together, which is better than refusing them.
    pub fn tight(self) -> Self {
        let column_gap = TIGHT_SHARE * self.look.template.gap;
        Self { gap: self.gap.min(column_gap), column_gap, ..self }
    }

    /// With all the room that words and the gaps between rows can give up.
    pub fn crowded(self) -> Self {
        Self { gap: CROWDED_SHARE * self.look.template.gap, captioning: Captioning::Folded, ..self }
    }

    pub fn with_headroom(self, headroom: f32) -> Self {
        Self { headroom, ..self }
    }

    fn slots(self, count: usize) -> impl Iterator<Item = ((usize, usize), Slot)> {
        let (gap, largest_cell) = (self.gap, self.look.template.cells.largest);
        let slot = move |((columns, rows), captioning)| {
            let size = Size::new(
                part_of(self.size.width, columns, self.column_gap),
                part_of(self.size.height, rows, gap) - self.headroom,
            );
            (
                (columns, rows),
                Slot { size, largest_cell, header: 0.0, with_aid: self.with_aids, captioning },
            )
        };
        let shapes = SHAPES.into_iter().filter(move |(columns, rows)| columns * rows == count);
        // Large words take less of a page beside a grid than around it.
        let is_large = self.look.is_large_print();
        let beside = shapes.clone().filter(move |&(columns, _)| is_large && columns == 1);
        let around = shapes.map(move |shape| (shape, self.captioning));
        around.chain(beside.map(|shape| (shape, Captioning::Beside))).map(slot)
    }

    /// The largest cell that `subject` can have at `count` to a page; 0 if it has no room at all.
    pub fn cell(self, subject: &Subject<'_>, count: usize) -> f32 {
        let cards = self.slots(count).filter_map(|(_, slot)| subject.fit(slot));
        cards.map(|card| card.cell).fold(0.0, f32::max)
    }

    /// The last resort.
    pub fn without_aids(self) -> Self {
        Self { with_aids: false, ..self.tight() }
    }

    /// The most puzzles like `subject` that a page holds with comfortable cells, or with cells as
    /// large as it would have alone.
    pub fn comfortable_count(self, subject: &Subject<'_>) -> usize {
        let least = subject.comfortable().min(self.cell(subject, 1)).max(subject.floor());
        let footprint = subject.footprint();
        let holds = |slot: Slot| {
            let is_possible = slot.size.width + 1.0 >= least * footprint.columns
                && slot.size.height >= least * footprint.rows;
            is_possible && subject.fit(slot).is_some_and(|card| keeps(&card, least))
        };
        COUNTS
            .into_iter()
            .rev()
            .find(|&count| self.slots(count).any(|(_, slot)| holds(slot)))
            .unwrap_or(1)
    }

    /// The best arrangement of `subjects` at `count` to a page, if one keeps every floor.
    pub fn arrange(self, subjects: &[Subject<'_>], count: usize) -> Option<Spread> {
        let mut best: Option<(f32, Slot, Spread)> = None;
        for ((columns, rows), slot) in self.slots(count) {
            let Some(cards) = fit_all(subjects, slot) else { continue };
            let tightest = cards.iter().map(|card| card.cell).fold(f32::INFINITY, f32::min);
            if best.as_ref().is_none_or(|best| tightest > best.0 + TOLERANCE) {
                let spread = Spread { cards, columns, rows, gap: self.gap, seated: None };
                best = Some((tightest, slot, spread));
            }
        }
        let (_, mut slot, mut spread) = best?;
        // Columns stand further apart where the cells can spare the room.
        let width = part_of(self.size.width, spread.columns, WIDE_SHARE * self.column_gap);
        let narrower = Slot { size: Size { width, ..slot.size }, ..slot };
        let is_comfortable = |cards: &Vec<Card>| {
            cards.iter().zip(subjects).all(|(card, s)| keeps(card, s.comfortable()))
        };
        if let Some(cards) = fit_all(subjects, narrower).filter(is_comfortable) {
            (slot, spread.cards) = (narrower, cards);
        }
        let level_rows = |cards: &mut [Card]| {
            let rows = cards.chunks_mut(spread.columns).zip(subjects.chunks(spread.columns));
            rows.for_each(|(cards, subjects)| level(cards, subjects, slot));
        };
        // Levelling may shrink a grid, which the others then follow, forgetting their level.
        level_rows(&mut spread.cards);
        match_sizes(&mut spread.cards, subjects, slot);
        level_rows(&mut spread.cards);
        Some(spread)
    }
}

pub(crate) fn fit_all(subjects: &[Subject<'_>], slot: Slot) -> Option<Vec<Card>> {
    let fit = |subject: &Subject<'_>| subject.fit(slot).filter(|card| keeps(card, subject.floor()));
    subjects.iter().map(fit).collect()
}

/// Fits `card` again into a tighter slot, unless that would break its floor.
fn tighten(card: &mut Card, subject: &Subject<'_>, slot: Slot) {
    if let Some(tighter) = subject.fit(slot).filter(|card| keeps(card, subject.floor())) {
        *card = tighter;
    }
}

/// Starts the grids of one row at the same height, however long their titles are.
pub(crate) fn level(cards: &mut [Card], subjects: &[Subject<'_>], slot: Slot) {
    let header = cards.iter().map(|card| card.body.y).fold(0.0, f32::max);
    for (card, subject) in cards.iter_mut().zip(subjects) {
        if card.body.y < header {
            tighten(card, subject, Slot { header, largest_cell: card.cell, ..slot });
        }
    }
}

/// Gives grids of one size equal cells, and grids of different sizes equal sides as far as their
/// cells stay comfortable.
fn match_sizes(cards: &mut [Card], subjects: &[Subject<'_>], slot: Slot) {
    let extent = |subject: &Subject<'_>| subject.footprint().columns.max(subject.footprint().rows);
    let sizes: Vec<(f32, f32)> =
        subjects.iter().map(extent).zip(cards.iter().map(|c| c.cell)).collect();
    let squeezed = sizes.iter().filter(|&&(_, cell)| cell < slot.largest_cell);
    let side = squeezed.map(|(extent, cell)| extent * cell).fold(f32::INFINITY, f32::min);
    for (card, subject) in cards.iter_mut().zip(subjects) {
        let alike = sizes.iter().filter(|size| size.0 == extent(subject)).map(|size| size.1);
        let largest_cell =
            alike.fold((side / extent(subject)).max(subject.comfortable()), f32::min);
        if largest_cell < card.cell {
            tighten(card, subject, Slot { largest_cell, ..slot });
        }
    }
}

/// A block for each row of `cards`, in `columns` across `width`.
pub(crate) fn rows(cards: &[Card], columns: usize, width: f32, gap: f32) -> Vec<Block> {
    let widest = cards.iter().map(|card| card.size.width).fold(0.0, f32::max);
    let widest_grid = cards.iter().map(Card::grid_width).fold(0.0, f32::max);
    let spare = width - widest * columns as f32;
    let between = spare / (columns - 1).max(1) as f32;
    let (edge, between) = if columns > 1 && between <= WIDEST_GAP * widest + gap {
        (0.0, between)
    } else {
        let between = (spare / (columns + 1) as f32).max(gap);
        ((spare - between * (columns - 1) as f32) / 2.0, between)
    };
    let row = |cards: &[Card]| {
        let place = |(column, card): (usize, &Card)| {
            // Grids line up, whatever stands beside them.
            let inset =
                (widest_grid - card.grid_width()).min(2.0 * (widest - card.size.width)) / 2.0;
            let x = edge + column as f32 * (widest + between) + inset;
            (Point::new(x, 0.0), Piece::Card(*card))
        };
        Block {
            pieces: cards.iter().enumerate().map(place).collect(),
            height: cards.iter().map(|card| card.size.height).fold(0.0, f32::max),
            space: gap,
            ..Block::default()
        }
    };
    cards.chunks(columns).map(row).collect()
}

/// Splits items, each of which can share a page or a row with `capacities[i]` in all, into the
/// longest groups of one of the `counts`. Returns each group's count; the last may not be full.
pub(crate) fn group(capacities: &[usize], counts: &[usize]) -> Vec<usize> {
    let (mut groups, mut rest) = (Vec::new(), capacities);
    while !rest.is_empty() {
        let holds = |&&count: &&usize| rest.iter().take(count).all(|&most| most >= count);
        let count = counts.iter().rev().find(holds).copied().unwrap_or(1);
        groups.push(count);
        rest = &rest[count.min(rest.len())..];
    }
    groups
}

/// Spreads the last pages' puzzles more thinly, and so larger, where that takes no more pages.
pub(crate) fn loosen(groups: &mut [usize], puzzles: usize) {
    let Some(&last) = groups.last() else { return };
    let alike = groups.iter().rev().take_while(|&&count| count == last).count();
    let (earlier, tail) = groups.split_at_mut(groups.len() - alike);
    let left = puzzles - earlier.iter().sum::<usize>();
    tail.fill(COUNTS.into_iter().find(|count| count * alike >= left).unwrap_or(last));
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn a_large_puzzle_limits_only_its_own_page() {
        assert_eq!(group(&[4, 4, 4, 4, 4, 4, 1, 6, 6, 6], &COUNTS), [4, 2, 1, 6]);
    }

    #[test]
    fn seven_puzzles_are_four_and_three_rather_than_six_and_one() {
        let mut groups = group(&[6; 7], &COUNTS);
        loosen(&mut groups, 7);
        assert_eq!(groups, [4, 4]);
    }
}
