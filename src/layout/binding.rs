//! A book's length: the gutter that it needs, and the page counts that its printer binds.

use crate::base::{Code, Error, Result};
use crate::layout::{Book, Chapter, Manuscript};
use crate::puzzle::Puzzle;
use crate::spec::design::{Design, PageLimits};

/// A book that is further than this below its printer's minimum is refused rather than padded.
const MOST_PAGES_OF_NOTES: usize = 8;
const MOST_PUZZLES_ON_A_PAGE: usize = 12;

/// Plans a book of a length that its printer accepts.
pub(crate) fn bind<'a>(
    design: &Design,
    manuscript: &'a Manuscript<'a>,
    chapters: &[Chapter<'_>],
) -> Result<Book<'a>> {
    let mut book = plan(design, manuscript)?;
    let Some(PageLimits { fewest, most }) = design.printer.page_limits(design.page) else {
        return Ok(book);
    };
    let (pages, printer) = (book.interior.page_count(), &design.printer.label);
    let (rule, remedy) = if pages + MOST_PAGES_OF_NOTES < fewest {
        let more = puzzles_to_add(design, chapters, fewest);
        (
            format!("needs at least {fewest}"),
            format!("add {more} more puzzles to the last section, or lower `per_page`"),
        )
    } else if pages > most {
        let after_front_matter = pages + 1 - book.placements[0].page;
        let fewer = ((pages - most) * book.placements.len()).div_ceil(after_front_matter);
        (
            format!("binds at most {most} of this size"),
            format!("remove about {fewer} puzzles, raise `per_page`, or make two volumes"),
        )
    } else {
        book.pad_to(pages.next_multiple_of(2).max(fewest));
        return Ok(book);
    };
    let message = format!("the book has {pages} pages, but {printer} {rule}");
    Err(Error::unmet(Code::PageCount, message).help(remedy).about("printer"))
}

/// The gutter depends on the number of pages, and that on the gutter. It only ever widens, so the
/// two settle within as many rounds as the printer has widths.
fn plan<'a>(design: &Design, manuscript: &'a Manuscript<'a>) -> Result<Book<'a>> {
    let mut geometry = design.geometry(0)?;
    loop {
        let book = Book::plan(manuscript, geometry)?;
        let needed = design.geometry(book.interior.page_count().next_multiple_of(2))?;
        if needed.margins.inside <= geometry.margins.inside {
            return Ok(book);
        }
        geometry = needed;
    }
}

/// How many more puzzles the last chapter needs for the book to reach `pages`. Hints, solutions
/// and the number to a page all change with it, so longer books are planned, with copies.
fn puzzles_to_add(design: &Design, chapters: &[Chapter<'_>], pages: usize) -> usize {
    let Some((last, earlier)) = chapters.split_last() else { return 0 };
    let most = pages * MOST_PUZZLES_ON_A_PAGE;
    let copies = last.puzzles.iter().cycle().take(last.puzzles.len() + most);
    let copies: Vec<Puzzle> = copies.cloned().collect();
    let is_short = |&more: &usize| {
        let longer = Chapter { puzzles: &copies[..last.puzzles.len() + more], ..*last };
        let chapters = [earlier, &[longer]].concat();
        let manuscript = Manuscript::new(&design.look, &design.matter, &chapters);
        plan(design, &manuscript).is_ok_and(|book| book.interior.page_count() < pages)
    };
    (0..most).collect::<Vec<_>>().partition_point(is_short)
}
