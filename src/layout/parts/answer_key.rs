//! A class set's solutions, by name, with as many names to a page as fit.

use super::blanks::answers;
use super::part::{Context, Part};
use super::solutions::GAP_SHARE;
use super::worked;
use crate::base::{Result, parallel};
use crate::drawing::Size;
use crate::layout::cards::shelf::Shelf;
use crate::layout::cards::subject::Subject;
use crate::layout::flow::blocks::{Block, Piece, height_of, spaced};
use crate::layout::flow::headings::{heading, heading_in};
use crate::layout::flow::pages::{Leaf, Pages, puzzle_cards};
use crate::layout::manuscript::numbered::Placement;
use crate::layout::manuscript::whole::Manuscript;
use crate::text::say;

/// Each copy, with its pages. Every solution is marked by its position in the whole set.
pub(crate) struct AnswerKey<'a>(pub Vec<(&'a Manuscript, &'a [Leaf])>);

impl Part for AnswerKey<'_> {
    fn lay_out(&self, pages: &mut Pages<'_>, context: &Context<'_>) -> Result<()> {
        let (look, matter) = (pages.look, context.book.matter());
        let (title, aside) =
            (say!(look.strings, "copies.key"), matter.title.clone().unwrap_or_default());
        pages.open(&title, f32::INFINITY);
        pages.flow(match matter.is_worked {
            true => worked::opening(pages, &title, &aside),
            false => heading(look, &title, &aside, pages.width),
        })?;
        let copies = parallel::map(&self.0, |&(book, leaves)| of_copy(book, leaves, pages));
        let mut first = 0;
        for (blocks, (book, _)) in copies.into_iter().zip(&self.0) {
            let mut blocks = blocks?;
            for (_, piece) in blocks.iter_mut().flat_map(|block| &mut block.pieces) {
                if let Piece::Solution(index) = piece {
                    *index += first;
                }
            }
            // One pupil's solutions stay on one page, if a page can hold them.
            let (height, last) = (height_of(&blocks), blocks.len() - 1);
            if height <= pages.room().max(0.6 * (pages.bottom - pages.top)) {
                blocks[..last].iter_mut().for_each(|block| block.keep_with_next = true);
            }
            pages.flow(blocks)?;
            first += book.entries.len();
        }
        Ok(())
    }
}

fn of_copy(book: &Manuscript, leaves: &[Leaf], pages: &Pages<'_>) -> Result<Vec<Block>> {
    let (look, owner) = (pages.look, book.owner().unwrap_or_default());
    let name = heading_in(look, look.label(), look.thin(), &owner, "", pages.width);
    let solutions = match book.matter().is_worked {
        true => worked::blocks(book, pages),
        false => {
            [grids(book, leaves, pages, height_of(&name))?, answers(book, pages.width)].concat()
        }
    };
    Ok([spaced(name, 1.4 * look.line()), spaced(solutions, 0.6 * look.line())].concat())
}

/// They are drawn at once, since the key's pages belong to no one copy.
fn grids(book: &Manuscript, leaves: &[Leaf], pages: &Pages<'_>, above: f32) -> Result<Vec<Block>> {
    let subject = |index| Subject::new(book, index, true, &Placement::default());
    let subjects = Vec::from_iter((0..book.entries.len()).map(subject));
    let cells = Vec::from_iter(puzzle_cards(leaves).map(|card| card.cell));
    let (gap, height) = (GAP_SHARE * pages.look.template.gap, pages.bottom - pages.top);
    let (room, first_height) = (Size::new(pages.width, height), height - above - gap);
    let shelf = Shelf {
        book,
        subjects: &subjects,
        puzzle_cells: &cells,
        gap,
        first_height,
        room,
        share: 1.0,
    };
    let asked = book.design.arrangement.solutions_per_page;
    let mut rows = asked.map_or_else(|| shelf.closely(), |count| shelf.as_asked(count))?;
    rows[0].starts_page = false;
    for row in &mut rows {
        let mut marks = Vec::new();
        for (at, piece) in &mut row.pieces {
            if let Piece::Card(card) = *piece {
                *piece = Piece::Drawn(subjects[card.index].draw(&card));
                marks.push((*at, Piece::Solution(card.index)));
            }
        }
        row.pieces.extend(marks);
        row.stretch = 0.0;
    }
    Ok(rows)
}
