//! Which of a run's puzzles share each page.

use super::arrange::{Area, COUNTS, Spread, group, keeps, loosen};
use super::phrases;
use super::subject::Subject;
use crate::base::units::POINTS_PER_MM;
use crate::base::{Code, Error, Result, parallel};
use crate::layout::flow::blocks::height_of;
use crate::layout::flow::card::Captioning;

/// If a heading leaves this share of a page, later pages keep the first one's size of grid.
const STEADY_SHARE: f32 = 0.85;

const WORTH_CROWDING: f32 = 1.02;

pub(crate) struct Paging {
    /// Whether the heading leaves room for puzzles on its page.
    pub shares_first_page: bool,
    pub spreads: Vec<Spread>,
}

/// Shares a run's puzzles among its pages.
pub(crate) struct Paginator<'a> {
    pub subjects: &'a [Subject<'a>],
    /// Under the heading, and on the later pages.
    pub first: Area<'a>,
    pub later: Area<'a>,
    pub is_sheet: bool,
}

impl Paginator<'_> {
    /// Whether later pages set their grids as the first does. Large print needs all the room.
    pub fn is_steady(&self) -> bool {
        !self.first.look.is_large_print()
            && (STEADY_SHARE * self.later.size.height..=self.later.size.height)
                .contains(&self.first.size.height)
    }

    /// The area that decides the size of the grids on later pages.
    fn steady(&self) -> Area<'_> {
        if self.is_steady() { self.first } else { self.later }
    }

    /// A later page, if need be without the aids.
    fn later_page(&self, subjects: &[Subject<'_>], count: usize) -> Option<Spread> {
        // In large print, the last few puzzles grow to fill their page.
        let fewer = COUNTS
            .into_iter()
            .find(|&fewer| fewer >= subjects.len())
            .filter(|&fewer| fewer < count);
        let grown = fewer
            .filter(|_| self.later.look.is_large_print())
            .and_then(|fewer| self.later.arrange(subjects, fewer));
        if grown.is_some() {
            return grown;
        }
        let areas = [self.steady(), self.later, self.later.tight(), self.later.without_aids()];
        areas.into_iter().find_map(|area| area.arrange(subjects, count))
    }

    fn head(&self, count: usize) -> &[Subject<'_>] {
        &self.subjects[..count.min(self.subjects.len())]
    }

    pub fn plan(&self, per_page: Option<usize>, is_dense: bool) -> Result<Paging> {
        per_page.map_or_else(|| self.comfortably(is_dense), |count| self.as_asked(count))
    }

    /// A plan that starts in what is `left` of a page: whole if it fits there as it would be set
    /// on a page of its own, and else with as many puzzles as are comfortable there, if that
    /// saves a page.
    pub fn run_on(&self, left: Area<'_>, per_page: Option<usize>) -> Option<Paging> {
        if left.size.height <= 0.0 {
            return None;
        }
        let fits = |spread: &Spread| height_of(&spread.blocks(left.size.width)) <= left.size.height;
        let is_whole = |plan: &Paging| {
            plan.shares_first_page && matches!(&plan.spreads[..], [only] if fits(only))
        };
        let starts_well = |plan: &Paging| {
            let mut first = plan.spreads[0].cards.iter().zip(self.subjects);
            plan.shares_first_page
                && first.all(|(card, subject)| keeps(card, subject.comfortable()))
        };
        let alone = self.plan(per_page, true).ok()?;
        if is_whole(&alone) {
            return Some(alone);
        }
        let here = per_page
            .is_none()
            .then(|| Paginator { first: left, ..*self }.comfortably(true).ok())??;
        (starts_well(&here) && here.spreads.len() <= alone.spreads.len()).then_some(here)
    }

    /// Where that many leave the cells small, words and gaps give way to them.
    fn as_asked(&self, count: usize) -> Result<Paging> {
        if phrases::are_among(self.subjects) {
            return self.by_phrases(Some(count), true);
        }
        let head = self.head(count);
        let crowded =
            Paginator { first: self.first.crowded(), later: self.later.crowded(), ..*self };
        let card =
            |paginator: &Paginator<'_>| Some(paginator.steady().arrange(head, count)?.cards[0]);
        let is_better = card(self).is_none_or(|usual| {
            usual.captioning == Captioning::Stacked
                && !keeps(&usual, head[0].comfortable())
                && card(&crowded).is_some_and(|card| card.cell > WORTH_CROWDING * usual.cell)
        });
        if is_better { crowded.with_each(count) } else { self.with_each(count) }
    }

    fn with_each(&self, count: usize) -> Result<Paging> {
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
        let pages: Vec<_> = parallel::map(&Vec::from_iter(rest.chunks(count)), |&page| {
            self.later_page(page, count).ok_or(page)
        });
        let spreads = pages.into_iter().collect::<Result<Vec<_>, _>>();
        Ok(Paging::new(first, spreads.map_err(|page| self.refusal(page, count))?))
    }

    /// As many to a page as stay comfortable; unless `is_dense`, fewer if that costs no page.
    fn comfortably(&self, is_dense: bool) -> Result<Paging> {
        if phrases::are_among(self.subjects) {
            return self.by_phrases(None, is_dense);
        }
        let capacities = |area: Area<'_>, subjects: &[Subject<'_>]| -> Vec<usize> {
            parallel::map(subjects, |subject| area.comfortable_count(subject))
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
        let spreads: Vec<_> = parallel::map(&pages, |&(page, count)| self.split(page, count));
        let spreads = spreads.into_iter().collect::<Result<Vec<_>>>()?;
        Ok(Paging::new(first, spreads.into_iter().flatten().collect()))
    }

    /// Page by page, since where one ends depends on the phrases on it.
    fn by_phrases(&self, per_page: Option<usize>, is_dense: bool) -> Result<Paging> {
        let first = phrases::page(self.first, self.subjects, per_page, is_dense);
        let first = first.or_else(|| {
            let mut fewer =
                COUNTS.into_iter().rev().filter(|&n| self.is_sheet && Some(n) < per_page);
            fewer.find_map(|n| phrases::page(self.first, self.subjects, Some(n), is_dense))
        });
        let mut rest = &self.subjects[first.as_ref().map_or(0, |spread| spread.cards.len())..];
        let mut later = Vec::new();
        while !rest.is_empty() {
            let mut areas = [self.steady(), self.later, self.later.crowded()].into_iter();
            let count = per_page.unwrap_or(1);
            let spread = (areas.find_map(|area| phrases::page(area, rest, per_page, is_dense)))
                .ok_or_else(|| self.refusal(&rest[..count.min(rest.len())], count))?;
            rest = &rest[spread.cards.len()..];
            later.push(spread);
        }
        Ok(Paging::new(first, later))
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
        let size = worst.entry().size;
        // Rounded apart, so that the two never read as equal.
        let got = (cell(worst) / POINTS_PER_MM * 10.0).floor() / 10.0;
        let floor = (worst.floor() / POINTS_PER_MM * 10.0 - 0.01).ceil() / 10.0;
        let is_crowded_by_words = got <= 0.0 || got >= floor;
        let message = if is_crowded_by_words {
            format!("{size} at {count} per page leaves no room for the grids and their titles")
        } else {
            format!(
                "{size} at {count} per page gives {got:.1} mm cells, but they need {floor:.1} mm"
            )
        };
        let mut fewer = COUNTS.into_iter().rev().filter(|&fewer| fewer < count);
        Error::unmet(Code::DoesNotFit, message).help(
            match fewer.find(|&n| self.pages_of(self.subjects, n).is_some()) {
                Some(count) => format!("use per_page: {count}"),
                None if is_crowded_by_words => "use a larger `page`, or shorter titles".to_owned(),
                None => "use a larger `page` or a smaller `size`".to_owned(),
            },
        )
    }
}

impl Paging {
    fn new(first: Option<Spread>, later: Vec<Spread>) -> Self {
        Self {
            shares_first_page: first.is_some(),
            spreads: first.into_iter().chain(later).collect(),
        }
    }
}
