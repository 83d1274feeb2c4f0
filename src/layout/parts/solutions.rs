//! The pages of solutions: small grids in rows, in the puzzles' order.

use std::ops::Range;

use super::part::{Context, Group, Listed, Part};
use crate::base::units::POINTS_PER_MM;
use crate::base::{Code, Error, Result, parallel};
use crate::drawing::Size;
use crate::layout::cards::arrange::{fit_all, group, keeps, level, part_of, rows};
use crate::layout::cards::subject::{Slot, Subject};
use crate::layout::flow::blocks::{Anchor, Block, height_of, spaced};
use crate::layout::flow::card::Card;
use crate::layout::flow::headings::heading;
use crate::layout::flow::pages::{Pages, page_count, puzzle_cards};
use crate::layout::manuscript::numbered::Placement;
use crate::layout::manuscript::whole::Manuscript;
use crate::text::say;

const COLUMNS: [usize; 5] = [1, 2, 3, 4, 5];
/// Solutions stand closer together than puzzles.
const GAP_SHARE: f32 = 0.8;
/// Solutions are at most this share of their puzzles' width, unless their type needs more.
const LARGEST_SHARE: f32 = 0.9;
/// A row may shrink to this share of its size to let another onto the page.
const MOST_SHRINKING: f32 = 0.84;
/// Rows move apart by up to this many gaps to fill a page.
const STRETCH: f32 = 2.5;
/// In puzzles.
const LONG_CHAPTER: usize = 20;

pub(crate) struct SolutionPages<'a> {
    /// What stands beside the heading.
    pub aside: &'a str,
}

impl Part for SolutionPages<'_> {
    fn lay_out(&self, pages: &mut Pages<'_>, context: &Context<'_>) -> Result<()> {
        let cards = puzzle_cards(context.earlier).chain(puzzle_cards(&pages.leaves));
        let cells: Vec<f32> = cards.map(|card| card.cell).collect();
        lay_out(context.book, pages, self.aside, &cells, context.stand_in)
    }

    fn listing(&self, book: &Manuscript) -> Vec<Listed> {
        vec![Listed::new(
            Group::Help,
            say!(book.look().strings, "book.solutions.heading"),
            Anchor::Solutions,
        )]
    }
}

/// `puzzle_cells` has the cell of each puzzle on its own page.
fn lay_out(
    book: &Manuscript,
    pages: &mut Pages<'_>,
    aside: &str,
    puzzle_cells: &[f32],
    stand_in: &Placement,
) -> Result<()> {
    let look = book.look();
    let title = &say!(look.strings, "book.solutions.heading");
    pages.open(title, f32::INFINITY);
    pages.mark(Anchor::Solutions);
    let opening = heading(look, title, aside, pages.width);
    let gap = GAP_SHARE * look.template.gap;
    let first_height = pages.bottom - height_of(&opening) - gap;
    pages.flow(opening)?;
    let subject = |index| Subject::new(book, index, true, stand_in);
    let subjects: Vec<Subject<'_>> = parallel::numbered(book.entries.len(), &subject);
    let shelf = Shelf {
        book,
        subjects: &subjects,
        puzzle_cells,
        gap,
        first_height,
        room: Size::new(pages.width, pages.bottom - pages.top),
    };
    let capacities = shelf.capacities();
    let mut blocks = shelf.rows(&capacities)?;
    // Fewer to a row are larger and fill the last page better, so use them while they cost no page.
    let count = |blocks: &[Block]| page_count(blocks, first_height, shelf.room.height);
    let first_row = |blocks: &[Block]| blocks[0].height;
    for most in (1..capacities.iter().copied().max().unwrap_or(0)).rev() {
        let limited: Vec<usize> = capacities.iter().map(|&capacity| capacity.min(most)).collect();
        match shelf.rows(&limited) {
            Ok(larger)
                if count(&larger) <= count(&blocks) && first_row(&larger) >= first_row(&blocks) =>
            {
                blocks = larger
            }
            _ => break,
        }
    }
    pages.flow(spaced(blocks, gap))
}

struct Shelf<'a> {
    book: &'a Manuscript,
    subjects: &'a [Subject<'a>],
    puzzle_cells: &'a [f32],
    gap: f32,
    /// The room under the heading.
    first_height: f32,
    room: Size,
}

impl Shelf<'_> {
    fn slot(&self, width: f32, height: f32) -> Slot {
        let largest_cell = self.book.look().template.cells.largest;
        Slot { size: Size::new(width, height), largest_cell, header: 0.0, with_aid: false }
    }

    /// For each solution, the most like it that a row holds. Neighbours of one size agree.
    fn capacities(&self) -> Vec<usize> {
        let capacity = |subject: &Subject<'_>| {
            let holds = |&columns: &usize| {
                let width = part_of(self.room.width, columns, self.gap);
                width >= subject.comfortable() * subject.footprint().columns
                    && (subject.fit(self.slot(width, self.room.height)))
                        .is_some_and(|card| keeps(&card, subject.comfortable()))
            };
            COLUMNS.into_iter().rev().find(holds).unwrap_or(1)
        };
        let kind = |subject: &Subject<'_>| (subject.entry().chapter, subject.entry().size);
        let least = |alike: &[Subject<'_>]| {
            vec![parallel::map(alike, capacity).into_iter().min().unwrap_or(1); alike.len()]
        };
        self.subjects.chunk_by(|a, b| kind(a) == kind(b)).flat_map(least).collect()
    }

    fn rows(&self, capacities: &[usize]) -> Result<Vec<Block>> {
        let (mut spans, mut start) = (Vec::new(), 0);
        for columns in group(capacities, &COLUMNS) {
            spans.push((columns, start..(start + columns).min(capacities.len())));
            start += columns;
        }
        // A long chapter finds its own best size; short ones share a size with their neighbours.
        let long_chapter = |index: usize| {
            Some(self.book.entries[index].chapter)
                .filter(|&chapter| self.book.chapters[chapter].span.len() >= LONG_CHAPTER)
        };
        let kind = |(columns, span): &(usize, Range<usize>)| {
            (*columns, long_chapter(span.start), long_chapter(span.end - 1))
        };
        let mut blocks = Vec::new();
        for alike in spans.chunk_by(|a, b| kind(a) == kind(b)) {
            let (columns, span) = (alike[0].0, alike[0].1.start..alike[alike.len() - 1].1.end);
            blocks.extend(rows(&self.cards(span, columns)?, columns, self.room.width, self.gap));
        }
        blocks.iter_mut().for_each(|block| block.stretch = STRETCH * self.gap);
        Ok(blocks)
    }

    /// Cards of one width for a stretch of rows, so that their columns line up.
    fn cards(&self, span: Range<usize>, columns: usize) -> Result<Vec<Card>> {
        let subjects = &self.subjects[span.clone()];
        let widest = |cell: &dyn Fn(usize) -> f32| {
            span.clone().map(|i| cell(i) * self.subjects[i].footprint().columns).fold(0.0, f32::max)
        };
        let (least, most) = (
            widest(&|i| self.subjects[i].comfortable()),
            part_of(self.room.width, columns, self.gap),
        );
        let width = widest(&|i| LARGEST_SHARE * self.puzzle_cells[i]).max(least).min(most);
        let fit = |width| self.fit(subjects, columns, width);
        let cards = fit(width).or_else(|_| fit(most))?;
        // Where a page has nearly room for one more row, slightly smaller grids make it fit.
        let height = cards.iter().map(|card| card.size.height).fold(0.0, f32::max);
        let narrower = |page: f32| {
            let on_a_page = ((page + self.gap) / (height + self.gap)).ceil().max(1.0) as usize;
            let narrower = width - (height - part_of(page, on_a_page, self.gap));
            let is_worth_it = subjects.len().div_ceil(columns) >= on_a_page
                && (columns == 1 || narrower >= MOST_SHRINKING * width);
            (is_worth_it && narrower >= least).then(|| fit(narrower).ok())?
        };
        Ok(narrower(self.first_height).or_else(|| narrower(self.room.height)).unwrap_or(cards))
    }

    fn fit(&self, subjects: &[Subject<'_>], columns: usize, width: f32) -> Result<Vec<Card>> {
        let row = |subjects: &[Subject<'_>]| {
            // A row that fits under the heading does not strand it.
            let slots =
                [self.first_height, self.room.height].map(|height| self.slot(width, height));
            let fitted = slots.into_iter().find_map(|slot| Some((fit_all(subjects, slot)?, slot)));
            let (mut cards, slot) = fitted.ok_or_else(|| self.refusal(&subjects[0]))?;
            level(&mut cards, subjects, slot);
            Ok(cards)
        };
        let rows =
            parallel::map(&Vec::from_iter(subjects.chunks(columns)), |subjects| row(subjects));
        Ok(rows.into_iter().collect::<Result<Vec<_>>>()?.concat())
    }

    fn refusal(&self, subject: &Subject<'_>) -> Error {
        let (entry, floor) = (subject.entry(), subject.floor() / POINTS_PER_MM);
        let size = entry.size;
        Error::unmet(
            Code::DoesNotFit,
            format!("a {size} solution needs {floor:.1} mm cells, which the page cannot hold"),
        )
        .help("use a larger `page`, a smaller `size`, or `solutions: none`")
        .at(&self.book.chapters[entry.chapter].place)
    }
}
