//! A book's length: the gutter that it needs, and the page counts that its printer binds.

use std::sync::Arc;

use super::cards::arrange::COUNTS;
use super::manuscript::whole::Manuscript;
use super::plan::Plan;
use crate::base::{Code, Error, Meter, Result, Stage};
use crate::puzzle::Puzzle;
use crate::spec::design::PageLimits;

/// A book that is further than this below its printer's minimum is refused rather than padded.
const MOST_BLANK_PAGES: usize = 8;

/// Plans a book of a length that its printer accepts.
pub(crate) fn bind(book: &Manuscript, meter: &Meter<'_>) -> Result<Plan> {
    let (design, mut plan) = (&book.design, with_gutter(book, meter)?);
    let Some(PageLimits { fewest, most }) = design.product.page_limits() else {
        return Ok(plan);
    };
    let (pages, printer) = (plan.interior.page_count(), &design.product.printer.label);
    let (rule, remedy) = if pages + MOST_BLANK_PAGES < fewest && !book.is_forecast {
        let more = puzzles_to_add(book, fewest);
        (
            format!("needs at least {fewest}"),
            format!("add {more} more puzzles to the last section, or lower `per_page`"),
        )
    } else if pages > most {
        let after_front_matter = pages + 1 - plan.placements[0].page;
        let fewer = ((pages - most) * plan.placements.len()).div_ceil(after_front_matter);
        (
            format!("binds at most {most} of this size"),
            format!("remove about {fewer} puzzles, raise `per_page`, or make two volumes"),
        )
    } else {
        plan.pad_to(pages.next_multiple_of(2).max(fewest), book.look());
        return Ok(plan);
    };
    let has = if book.is_forecast { "would have at least" } else { "has" };
    let message = format!("the book {has} {pages} pages, but {printer} {rule}");
    Err(Error::unmet(Code::PageCount, message).help(remedy).about("printer"))
}

/// The gutter depends on the number of pages, and that on the gutter. It only ever widens, so the
/// two settle within as many rounds as the printer has widths.
fn with_gutter(book: &Manuscript, meter: &Meter<'_>) -> Result<Plan> {
    let mut geometry = book.design.geometry(0)?;
    loop {
        let plan = Plan::new(book, geometry, meter)?;
        let needed = book.design.geometry(plan.interior.page_count().next_multiple_of(2))?;
        if needed.margins.inside <= geometry.margins.inside {
            return Ok(plan);
        }
        geometry = needed;
    }
}

/// How many more puzzles the last chapter needs for the book to reach `pages`. Hints, solutions
/// and the number to a page all change with it, so longer books are planned, with copies.
fn puzzles_to_add(book: &Manuscript, pages: usize) -> usize {
    let (count, last) = (book.entries.len(), book.chapters.len() - 1);
    let most = pages * COUNTS[COUNTS.len() - 1];
    let copies = book.entries[book.chapters[last].span.clone()].iter().cycle().take(most);
    let puzzles: Vec<Puzzle> =
        book.entries.iter().chain(copies).map(|entry| entry.puzzle.clone()).collect();
    let unwatched = Meter::start(&(), Stage::LayOut, 0);
    let is_short = |&more: &usize| {
        let mut chapters = book.chapters.clone();
        chapters[last].span.end += more;
        let longer = Manuscript::new(
            Arc::clone(&book.design),
            chapters,
            &puzzles[..count + more],
            &unwatched,
        );
        let plan = longer.and_then(|longer| with_gutter(&longer, &unwatched));
        plan.is_ok_and(|plan| plan.interior.page_count() < pages)
    };
    (0..most).collect::<Vec<_>>().partition_point(is_short)
}
