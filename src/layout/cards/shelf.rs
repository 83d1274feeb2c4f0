//! Solutions in rows: how many to a row and a page, and how large.

use std::ops::Range;

use super::arrange::{fit_all, group, keeps, level, part_of, rows};
use super::subject::{Slot, Subject};
use crate::base::units::POINTS_PER_MM;
use crate::base::{Code, Error, Result, parallel};
use crate::drawing::Size;
use crate::layout::flow::blocks::{Block, height_of};
use crate::layout::flow::card::{Captioning, Card};
use crate::layout::flow::pages::{page_starts, share_last_pages};
use crate::layout::manuscript::whole::Manuscript;
use crate::spec::design::SOLUTIONS_PER_PAGE;

const COLUMNS: [usize; 5] = [1, 2, 3, 4, 5];
/// Solutions are at most this share of their puzzles' width, unless their type needs more.
const LARGEST_SHARE: f32 = 0.9;
/// A row may shrink to this share of its size to let another onto the page.
const MOST_SHRINKING: f32 = 0.84;
/// Rows move apart by up to this many gaps to fill a page.
const STRETCH: f32 = 2.5;
/// In puzzles.
const LONG_CHAPTER: usize = 20;

#[derive(Clone, Copy)]
pub(crate) struct Shelf<'a> {
    pub book: &'a Manuscript,
    pub subjects: &'a [Subject<'a>],
    pub puzzle_cells: &'a [f32],
    pub gap: f32,
    /// The room under the heading.
    pub first_height: f32,
    pub room: Size,
    /// The share of a comfortable cell that will do.
    pub share: f32,
}

impl Shelf<'_> {
    /// As many to a page as stay comfortable.
    pub fn comfortably(&self) -> Result<Vec<Block>> {
        let starts = |blocks: &[Block]| page_starts(blocks, self.first_height, self.room.height);
        let capacities = self.capacities();
        let mut blocks = self.rows(&capacities)?;
        // Fewer to a row are larger and fill the last page better, so use them while they cost no page.
        for most in (1..capacities.iter().copied().max().unwrap_or(0)).rev() {
            let limited: Vec<usize> =
                capacities.iter().map(|&capacity| capacity.min(most)).collect();
            match self.rows(&limited) {
                Ok(larger)
                    if starts(&larger).len() <= starts(&blocks).len()
                        && larger[0].height >= blocks[0].height =>
                {
                    blocks = larger
                }
                _ => break,
            }
        }
        // Slightly smaller ones are better than a page for the last row alone.
        if let [_, .., last] = starts(&blocks)[..]
            && last + 1 == blocks.len()
            && self.share == 1.0
        {
            let smaller = Self { share: MOST_SHRINKING, ..*self }.comfortably().ok();
            if let Some(smaller) =
                smaller.filter(|it| starts(it).len() + 1 == starts(&blocks).len())
            {
                return Ok(smaller);
            }
        }
        share_last_pages(&mut blocks, self.first_height, self.room.height);
        Ok(blocks)
    }

    /// As many to a row as stay comfortable, whether or not that fills the page.
    pub fn closely(&self) -> Result<Vec<Block>> {
        self.rows(&self.capacities())
    }

    /// With `count` on every page but the last.
    pub fn as_asked(&self, count: usize) -> Result<Vec<Block>> {
        let pages = |count: usize| {
            let pages = parallel::map(&Vec::from_iter(self.subjects.chunks(count)), |page| {
                self.page(page, count)
            });
            pages.into_iter().collect::<Option<Vec<_>>>()
        };
        pages(count).map(|pages| pages.concat()).ok_or_else(|| {
            let mut fewer =
                SOLUTIONS_PER_PAGE.into_iter().rev().map(|it| it as usize).filter(|&it| it < count);
            let Some(fewer) = fewer.find(|&fewer| pages(fewer).is_some()) else {
                return self.refusal(&self.subjects[0]);
            };
            Error::unmet(
                Code::DoesNotFit,
                format!("at {count} to a page, the solutions would be under the floor on type"),
            )
            .help(format!("use solutions_per_page: {fewer}"))
            .at(&self.book.chapters[self.subjects[0].entry().chapter].place)
        })
    }

    /// The rows of one page, in the columns that give the largest cells.
    fn page(&self, subjects: &[Subject<'_>], count: usize) -> Option<Vec<Block>> {
        let tried = |(columns, gap): (usize, f32)| {
            let slot = self.slot(
                part_of(self.room.width, columns, gap),
                part_of(self.first_height, count / columns, gap),
            );
            let mut cards = fit_all(subjects, slot)?;
            cards
                .chunks_mut(columns)
                .zip(subjects.chunks(columns))
                .for_each(|(cards, row)| level(cards, row, slot));
            Some((
                cards.iter().map(|card| card.cell).fold(f32::INFINITY, f32::min),
                rows(&cards, columns, self.room.width, gap),
            ))
        };
        let best = |gap: f32| {
            let shapes = (1..=count)
                .filter(|&columns| count.is_multiple_of(columns))
                .map(|columns| (columns, gap));
            shapes.filter_map(tried).max_by(|a, b| a.0.total_cmp(&b.0))
        };
        let (_, mut blocks) = best(self.gap).or_else(|| best(self.gap / 2.0))?;
        let stretch = (self.first_height - height_of(&blocks)) / count as f32;
        blocks.iter_mut().for_each(|block| block.stretch = stretch.min(STRETCH * self.gap));
        blocks[0].starts_page = true;
        Some(blocks)
    }

    fn least(&self, subject: &Subject<'_>) -> f32 {
        subject.floor().max(self.share * subject.comfortable())
    }

    fn slot(&self, width: f32, height: f32) -> Slot {
        let largest_cell = self.book.look().template.cells.largest;
        Slot {
            size: Size::new(width, height),
            largest_cell,
            header: 0.0,
            with_aid: false,
            captioning: Captioning::Stacked,
        }
    }

    /// For each solution, the most like it that a row holds. Neighbours of one size agree.
    fn capacities(&self) -> Vec<usize> {
        let capacity = |subject: &Subject<'_>| {
            let holds = |&columns: &usize| {
                let width = part_of(self.room.width, columns, self.gap);
                width >= self.least(subject) * subject.footprint().columns
                    && (subject.fit(self.slot(width, self.room.height)))
                        .is_some_and(|card| keeps(&card, self.least(subject)))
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
            Some(self.subjects[index].entry().chapter)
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
            widest(&|i| self.least(&self.subjects[i])),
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
