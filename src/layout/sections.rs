//! The pages of puzzles.

use std::collections::HashMap;

use rayon::prelude::*;

use super::arrange::{Area, Spread};
use super::card::Subject;
use super::pages::{Block, Furniture, Pages, ROUNDING, height_of};
use super::paginate::Paginator;
use super::runs::Run;
use super::{Manuscript, Placement};
use crate::base::{Error, Result};
use crate::drawing::Size;
use crate::spec::design::Look;

/// Rows move apart to fill a page, up to this many gaps.
const WIDEST_ROW_GAP: f32 = 2.6;
/// The share of a page's spare height that goes above its puzzles. The eye's centre is high.
const ABOVE_SHARE: f32 = 0.44;
/// With this share of a page to spare, its puzzles stay at the top and the rest is for notes.
const MOSTLY_EMPTY: f32 = 0.42;
/// How far down the page a heading stands when it has the page to itself.
const PART_TITLE_DROP: f32 = 0.3;

/// One run of puzzles and the blocks that stand above them.
pub(super) struct Section<'a> {
    pub run: &'a Run<'a>,
    pub opening: Vec<Block>,
    /// For each later page.
    pub reopening: Vec<Block>,
    pub is_sheet: bool,
    pub is_last: bool,
}

impl Section<'_> {
    /// Lays the section out, and returns its first page.
    pub fn lay_out(
        self,
        book: &Manuscript<'_>,
        pages: &mut Pages<'_>,
        stand_in: &Placement,
    ) -> Result<usize> {
        let look = book.look;
        let subject = |index| Subject::new(book, index, false, stand_in);
        let subjects: Vec<Subject<'_>> =
            self.run.span.clone().into_par_iter().map(subject).collect();
        let area = |height| Area::new(look, Size::new(pages.width, height));
        let first = area(pages.bottom - depth(look, &self.opening));
        let later = area(match &self.reopening[..] {
            [] => pages.bottom - pages.top,
            blocks => pages.bottom - depth(look, blocks),
        });
        let paginator = Paginator { subjects: &subjects, first, later, is_sheet: self.is_sheet };
        let may_run_on = (look.template.run_on || self.is_sheet) && !look.template.handouts;
        let is_followed = may_run_on && !self.is_last;
        let per_page = self.run.chapter.per_page;
        let placed = |error: Error| error.at(self.run.chapter.place);
        let above = self.opening.first().map_or(0.0, |block| block.space);
        let left = area(pages.room() - above - depth(look, &self.opening));
        let chosen = may_run_on.then(|| paginator.run_on(left, per_page)).flatten();
        if chosen.is_none() {
            pages.end_puzzles();
        }
        pages.open(&self.run.title, if chosen.is_some() { 0.0 } else { f32::INFINITY });
        let start = pages.number();
        let plan =
            chosen.map_or_else(|| paginator.plan(per_page, is_followed).map_err(placed), Ok)?;
        if !plan.shares_first_page && !self.is_sheet {
            pages.y = (PART_TITLE_DROP * pages.bottom).min(first.size.height).max(0.0);
        }
        pages.flow(self.opening).map_err(placed)?;
        let (count, mut row_heights) = (plan.spreads.len(), HashMap::new());
        for spread in &plan.spreads {
            let tallest = row_heights.entry(spread.rows).or_insert(0.0);
            *tallest = spread.tallest().max(*tallest);
        }
        for (index, spread) in plan.spreads.into_iter().enumerate() {
            let mut is_headed = true;
            if index > 0 || !plan.shares_first_page {
                is_headed = !self.reopening.is_empty();
                pages.end_puzzles();
                pages.turn(if is_headed { Furniture::Opener } else { Furniture::Full });
                pages.flow(self.reopening.clone())?;
            }
            if is_headed {
                pages.y += under_heading(look);
            }
            let is_close = is_followed && index + 1 == count;
            place(pages, &spread, (!is_close).then(|| row_heights[&spread.rows]));
        }
        if self.is_last {
            pages.end_puzzles();
        }
        Ok(start)
    }
}

fn under_heading(look: &Look) -> f32 {
    0.65 * look.template.gap
}

/// How much of a page `heading` takes, with the room under it.
fn depth(look: &Look, heading: &[Block]) -> f32 {
    height_of(heading) + under_heading(look)
}

/// Sets a spread in the rest of the page. With a `row_height`, which pages share so that their
/// grids start level, the rows are spaced to fill the page; without, they stay close at the top.
fn place(pages: &mut Pages<'_>, spread: &Spread, row_height: Option<f32>) {
    let (count, room, mut gap) = (spread.rows as f32, pages.room(), spread.gap);
    let fitting = (room - gap * (count - 1.0)) / count;
    // Under another section there may be room for these rows, but not for a full page of them.
    let row_height = row_height
        .filter(|_| spread.tallest() <= fitting + ROUNDING)
        .map(|height| height.min(fitting));
    if let Some(height) = row_height {
        let spare = room - height * count;
        gap = (spare / (count - 1.0).max(1.0)).clamp(gap, WIDEST_ROW_GAP * gap);
        let unused = (spare - gap * (count - 1.0)).max(0.0);
        if unused < MOSTLY_EMPTY * pages.bottom {
            pages.y += ABOVE_SHARE * unused;
        }
    }
    let mut space = 0.0;
    for block in spread.blocks(pages.width) {
        pages.y += space;
        space = gap + row_height.map_or(0.0, |height| (height - block.height).max(0.0));
        pages.put(block, 0.0);
    }
}
