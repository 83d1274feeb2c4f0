//! The pages of solutions: small grids in rows, in the puzzles' order.

use std::ops::Range;

use rayon::prelude::*;

use super::Manuscript;
use super::Placement;
use super::arrange::{fit_all, group, keeps, level, part_of, rows};
use super::card::{Card, Slot, Subject};
use super::headings::{heading, spaced};
use super::pages::{Block, Pages, height_of, page_count};
use crate::drawing::Size;
use crate::error::{Error, Result};
use crate::input::values::POINTS_PER_MM;

const COLUMNS: [usize; 5] = [1, 2, 3, 4, 5];
/// Solutions stand closer together than puzzles.
const GAP_SHARE: f32 = 0.65;
/// A solution's cells are at most this share of its puzzle's, unless its type needs more.
const LARGEST_SHARE: f32 = 0.8;
/// A row may shrink to this share of its height to let another onto the page.
const MOST_SHRINKING: f32 = 0.84;
/// Rows move apart by up to this many gaps to fill a page.
const STRETCH: f32 = 2.5;

/// Lays out every solution. `puzzle_cells` has the cell of each puzzle on its own page.
pub(super) fn lay_out(
    book: &Manuscript<'_>,
    pages: &mut Pages<'_>,
    aside: &str,
    puzzle_cells: &[f32],
    stand_in: &Placement,
) -> Result<()> {
    let look = book.look;
    let title = look.strings.get("book.solutions.heading");
    pages.open(title, f32::INFINITY);
    let opening = heading(look, title, aside, pages.width);
    let gap = GAP_SHARE * look.template.gap;
    let first_height = pages.bottom - height_of(&opening) - gap;
    pages.flow(opening)?;
    let subject = |index| Subject::new(book, index, true, stand_in);
    let subjects: Vec<Subject<'_>> = (0..book.entries.len()).into_par_iter().map(subject).collect();
    let shelf = Shelf {
        book,
        subjects: &subjects,
        puzzle_cells,
        gap,
        first_height,
        room: Size::new(pages.width, pages.bottom - pages.top),
    };
    let capacities: Vec<usize> =
        (0..subjects.len()).into_par_iter().map(|i| shelf.capacity(i)).collect();
    let mut blocks = shelf.rows(&capacities)?;
    // Fewer to a row are larger and fill the last page better, so use them while they cost no page.
    let count = |blocks: &[Block]| page_count(blocks, first_height, shelf.room.height);
    for most in (2..capacities.iter().copied().max().unwrap_or(0)).rev() {
        let limited: Vec<usize> = capacities.iter().map(|&capacity| capacity.min(most)).collect();
        match shelf.rows(&limited) {
            Ok(larger) if count(&larger) <= count(&blocks) => blocks = larger,
            _ => break,
        }
    }
    pages.flow(spaced(blocks, gap))
}

struct Shelf<'a> {
    book: &'a Manuscript<'a>,
    subjects: &'a [Subject<'a>],
    puzzle_cells: &'a [f32],
    gap: f32,
    /// The room under the heading.
    first_height: f32,
    room: Size,
}

impl Shelf<'_> {
    fn slot(&self, index: usize, columns: usize, height: f32) -> Slot {
        let largest = self.puzzle_cells[index];
        Slot {
            size: Size::new(part_of(self.room.width, columns, self.gap), height),
            largest_cell: (LARGEST_SHARE * largest).max(self.subjects[index].comfortable()),
            header: 0.0,
            with_aid: false,
        }
    }

    /// The most solutions like this one that a row holds.
    fn capacity(&self, index: usize) -> usize {
        let subject = &self.subjects[index];
        let holds = |&columns: &usize| {
            let slot = self.slot(index, columns, self.room.height);
            slot.size.width >= subject.comfortable() * subject.footprint().columns
                && subject.fit(slot).is_some_and(|card| keeps(&card, subject.comfortable()))
        };
        COLUMNS.into_iter().rev().find(holds).unwrap_or(1)
    }

    fn rows(&self, capacities: &[usize]) -> Result<Vec<Block>> {
        let mut start = 0;
        let span = |columns: usize| {
            let span = start..(start + columns).min(capacities.len());
            start = span.end;
            (span, columns)
        };
        let spans: Vec<_> = group(capacities, &COLUMNS).into_iter().map(span).collect();
        let rows: Vec<_> =
            spans.into_par_iter().map(|(span, columns)| self.row(span, columns)).collect();
        Ok(rows.into_iter().collect::<Result<Vec<_>>>()?.concat())
    }

    fn row(&self, span: Range<usize>, columns: usize) -> Result<Vec<Block>> {
        let subjects = &self.subjects[span.clone()];
        let fit = |height| {
            let slots = span.clone().map(|index| self.slot(index, columns, height));
            let slot = slots.max_by(|a, b| a.largest_cell.total_cmp(&b.largest_cell))?;
            let mut cards = fit_all(subjects, slot)?;
            level(&mut cards, subjects, slot);
            Some(cards)
        };
        let cards = fit(self.first_height).or_else(|| fit(self.room.height));
        let cards = cards.ok_or_else(|| self.refusal(&subjects[0]))?;
        // Where a page has nearly room for one more row, slightly smaller grids make it fit.
        let height = cards.iter().map(|card| card.size.height).fold(0.0, f32::max);
        let rows_on_a_page = ((self.first_height + self.gap) / (height + self.gap)).ceil().max(1.0);
        let lower = part_of(self.first_height, rows_on_a_page as usize, self.gap);
        let is_comfortable = |cards: &Vec<Card>| {
            cards.iter().zip(subjects).all(|(card, s)| keeps(card, s.comfortable()))
        };
        let smaller =
            fit(lower).filter(|cards| lower >= MOST_SHRINKING * height && is_comfortable(cards));
        let mut blocks = rows(&smaller.unwrap_or(cards), columns, self.room.width, self.gap);
        blocks.iter_mut().for_each(|block| block.stretch = STRETCH * self.gap);
        Ok(blocks)
    }

    fn refusal(&self, subject: &Subject<'_>) -> Error {
        let (entry, floor) = (subject.entry(), subject.floor() / POINTS_PER_MM);
        let size = entry.puzzle.clues.size();
        Error::unmet(format!(
            "a {size} solution needs {floor:.1} mm cells, which the page cannot hold"
        ))
        .help("use a larger `page`, a smaller `size`, or `solutions: none`")
        .at(self.book.chapters[entry.chapter].place)
    }
}
