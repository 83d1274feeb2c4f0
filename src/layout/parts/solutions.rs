//! The pages of solutions: small grids in rows, in the puzzles' order.

use super::blanks::answers;
use super::part::{Context, Group, Listed, Part};
use crate::base::{Result, parallel};
use crate::drawing::Size;
use crate::layout::cards::shelf::Shelf;
use crate::layout::cards::subject::Subject;
use crate::layout::flow::blocks::{Anchor, height_of, spaced};
use crate::layout::flow::headings::heading;
use crate::layout::flow::pages::{Pages, puzzle_cards};
use crate::layout::manuscript::numbered::Placement;
use crate::layout::manuscript::whole::Manuscript;
use crate::text::say;

/// Solutions stand closer together than puzzles.
pub(super) const GAP_SHARE: f32 = 0.8;
/// As a share of the page.
const SHORT_CLOSING: f32 = 0.1;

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
    let closing = answers(book, pages.width);
    // Room is left for a short closing, so that it does not get a page to itself.
    let kept = closing.first().map_or(0.0, |first| first.space + height_of(&closing));
    let bottom = pages.bottom - if kept < SHORT_CLOSING * pages.bottom { kept } else { 0.0 };
    let first_height = bottom - height_of(&opening) - gap;
    pages.flow(opening)?;
    let subject = |index| Subject::new(book, index, true, stand_in);
    let subjects: Vec<Subject<'_>> = parallel::numbered(book.entries.len(), &subject);
    let (room, mut blocks, mut start) = (Size::new(pages.width, bottom - pages.top), Vec::new(), 0);
    let asked = |subject: &Subject<'_>| {
        book.chapters[subject.entry().chapter].arrangement.solutions_per_page
    };
    for subjects in subjects.chunk_by(|a, b| asked(a) == asked(b)) {
        let puzzle_cells = &puzzle_cells[start..start + subjects.len()];
        let shelf = Shelf { book, subjects, puzzle_cells, gap, first_height, room, share: 1.0 };
        let mut rows = asked(&subjects[0])
            .map_or_else(|| shelf.comfortably(), |count| shelf.as_asked(count))?;
        rows[0].starts_page = start > 0;
        blocks.extend(rows);
        start += subjects.len();
    }
    blocks.extend(closing);
    pages.flow(spaced(blocks, gap))
}
