//! The pages of puzzles.

use std::collections::HashMap;

use rayon::prelude::*;

use super::arrange::{Area, COUNTS, Spread, group, loosen};
use super::card::Subject;
use super::pages::{Block, Furniture, Pages, height_of};
use super::runs::Run;
use super::{Look, Manuscript, Placement};
use crate::drawing::Size;
use crate::error::{Error, Result};
use crate::input::values::POINTS_PER_MM;

/// If a heading leaves this share of a page, later pages keep the first one's size of grid.
const STEADY_SHARE: f32 = 0.85;
/// Rows move apart to fill a page, up to this many gaps.
const WIDEST_ROW_GAP: f32 = 2.2;
/// The share of a page's spare height that goes above its puzzles. The eye's centre is high.
const ABOVE_SHARE: f32 = 0.35;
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

struct Plan {
    /// Whether the heading leaves room for puzzles on its page.
    shares_first_page: bool,
    spreads: Vec<Spread>,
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
        let planner = Planner { subjects: &subjects, first, later, is_sheet: self.is_sheet };
        let may_run_on = (look.template.run_on || self.is_sheet) && !look.template.handouts;
        let is_followed = may_run_on && !self.is_last;
        let plan = |is_dense| match self.run.chapter.per_page {
            Some(count) => planner.as_asked(count),
            None => planner.comfortably(is_dense),
        };
        let placed = |error: Error| error.at(self.run.chapter.place);

        let mut chosen = None;
        if may_run_on && subjects.len() <= COUNTS[COUNTS.len() - 1] {
            let dense = plan(true).map_err(placed)?;
            let above = self.opening.first().map_or(0.0, |block| block.space);
            let room = pages.room() - above - depth(look, &self.opening);
            let fits = |spread: &Spread| height_of(&spread.blocks(pages.width)) <= room;
            chosen = matches!(&dense.spreads[..], [only] if fits(only)).then_some(dense);
        }
        if chosen.is_none() {
            pages.end_puzzles();
        }
        pages.open(&self.run.title, if chosen.is_some() { 0.0 } else { f32::INFINITY });
        let start = pages.number();
        let plan = chosen.map_or_else(|| plan(is_followed).map_err(placed), Ok)?;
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
    let row_height = row_height.map(|height| height.min(fitting));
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

/// Shares a run's puzzles among its pages.
struct Planner<'a> {
    subjects: &'a [Subject<'a>],
    /// Under the heading, and on the later pages.
    first: Area<'a>,
    later: Area<'a>,
    is_sheet: bool,
}

impl Planner<'_> {
    /// The area that decides the size of the grids on later pages.
    fn steady(&self) -> Area<'_> {
        let is_steady = self.first.size.height >= STEADY_SHARE * self.later.size.height;
        if is_steady && self.first.size.height <= self.later.size.height {
            self.first
        } else {
            self.later
        }
    }

    /// A later page, if need be without the aids.
    fn later_page(&self, subjects: &[Subject<'_>], count: usize) -> Option<Spread> {
        let areas = [self.steady(), self.later, self.later.tight(), self.later.without_aids()];
        areas.into_iter().find_map(|area| area.arrange(subjects, count))
    }

    fn head(&self, count: usize) -> &[Subject<'_>] {
        &self.subjects[..count.min(self.subjects.len())]
    }

    fn as_asked(&self, count: usize) -> Result<Plan> {
        let head = self.head(count);
        let has_aids_later = || self.later.tight().arrange(head, count).is_some();
        let is_one_sheet = self.is_sheet && self.subjects.len() <= count;
        let first =
            self.first.arrange(head, count).or_else(|| self.first.tight().arrange(head, count));
        let first = first.or_else(|| {
            let bare = self.first.without_aids().arrange(head, count);
            bare.filter(|_| is_one_sheet || !has_aids_later())
        });
        // A book can give a heading a page of its own; a sheet starts with fewer puzzles.
        let first = first.or_else(|| {
            let fewer = COUNTS.into_iter().rev().filter(|&n| self.is_sheet && n < count);
            let fewer = fewer.filter_map(|n| self.first.arrange(self.head(n), n)).next();
            fewer.filter(|_| self.later_page(head, count).is_some())
        });
        let rest = &self.subjects[first.as_ref().map_or(0, |spread| spread.cards.len())..];
        let pages: Vec<_> =
            rest.par_chunks(count).map(|page| self.later_page(page, count).ok_or(page)).collect();
        let spreads = pages.into_iter().collect::<Result<Vec<_>, _>>();
        Ok(Plan::new(first, spreads.map_err(|page| self.refusal(page, count))?))
    }

    /// As many to a page as stay comfortable; unless `is_dense`, fewer if that costs no page.
    fn comfortably(&self, is_dense: bool) -> Result<Plan> {
        let capacities = |area: Area<'_>, subjects: &[Subject<'_>]| -> Vec<usize> {
            subjects.par_iter().map(|subject| area.comfortable_count(subject)).collect()
        };
        let shares = self.first.arrange(self.head(1), 1).is_some();
        let mut groups = Vec::new();
        if shares {
            let head = self.head(COUNTS[COUNTS.len() - 1]);
            groups.push(group(&capacities(self.first, head), &COUNTS)[0]);
        }
        let rest = &self.subjects[groups.first().map_or(0, |&count| self.head(count).len())..];
        groups.extend(group(&capacities(self.steady(), rest), &COUNTS));
        if !is_dense {
            loosen(&mut groups, self.subjects.len());
        }
        let (mut pages, mut rest) = (Vec::new(), self.subjects);
        for count in groups {
            let (page, after) = rest.split_at(count.min(rest.len()));
            pages.push((page, count));
            rest = after;
        }
        let mut first = None;
        if shares {
            let (page, count) = pages.remove(0);
            let mut fewer = COUNTS.into_iter().rev().filter(|&n| n <= count);
            first = fewer.find_map(|n| self.first.arrange(self.head(n), n));
            let left = &page[first.as_ref().map_or(0, |spread| spread.cards.len())..];
            pages.splice(..0, (!left.is_empty()).then_some((left, count)));
        }
        let spreads: Vec<_> =
            pages.par_iter().map(|&(page, count)| self.split(page, count)).collect();
        let spreads = spreads.into_iter().collect::<Result<Vec<_>>>()?;
        Ok(Plan::new(first, spreads.into_iter().flatten().collect()))
    }

    /// One page; or several, for wide and tall grids that suit no one arrangement.
    fn split(&self, subjects: &[Subject<'_>], count: usize) -> Result<Vec<Spread>> {
        let mut counts = COUNTS.into_iter().rev().filter(|&fewer| fewer <= count);
        counts
            .find_map(|count| self.pages_of(subjects, count))
            .ok_or_else(|| self.refusal(subjects, 1))
    }

    fn pages_of(&self, subjects: &[Subject<'_>], count: usize) -> Option<Vec<Spread>> {
        subjects.chunks(count).map(|page| self.later_page(page, count)).collect()
    }

    /// Why `page` cannot be set at `count` to a page, and what the whole run can.
    fn refusal(&self, page: &[Subject<'_>], count: usize) -> Error {
        let cell = |subject: &Subject<'_>| self.later.without_aids().cell(subject, count);
        let share = |subject: &Subject<'_>| cell(subject) / subject.floor();
        let worst = page.iter().min_by(|a, b| share(a).total_cmp(&share(b))).unwrap_or(&page[0]);
        let size = worst.entry().puzzle.clues.size();
        // Rounded apart, so that the two never read as equal.
        let got = (cell(worst) / POINTS_PER_MM * 10.0).floor() / 10.0;
        let floor = (worst.floor() / POINTS_PER_MM * 10.0 - 0.01).ceil() / 10.0;
        let message = if got <= 0.0 || got >= floor {
            format!("{size} at {count} per page leaves no room for the grids and their titles")
        } else {
            format!(
                "{size} at {count} per page gives {got:.1} mm cells, but they need {floor:.1} mm"
            )
        };
        let mut fewer = COUNTS.into_iter().rev().filter(|&fewer| fewer < count);
        Error::unmet(message).help(
            match fewer.find(|&n| self.pages_of(self.subjects, n).is_some()) {
                Some(count) => format!("use per_page: {count}"),
                None => "use a larger `page`, a smaller `size` or shorter titles".to_owned(),
            },
        )
    }
}

impl Plan {
    fn new(first: Option<Spread>, later: Vec<Spread>) -> Self {
        Self {
            shares_first_page: first.is_some(),
            spreads: first.into_iter().chain(later).collect(),
        }
    }
}
