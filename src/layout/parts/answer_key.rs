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
use crate::layout::flow::pages::{Furniture, Leaf, Pages, puzzle_cards};
use crate::layout::manuscript::numbered::Placement;
use crate::layout::manuscript::whole::Manuscript;
use crate::text::say;

/// In lines.
const UNDER_NAME: f32 = 0.6;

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
        for (solutions, (book, _)) in copies.into_iter().zip(&self.0) {
            let mut solutions = solutions?;
            for (_, piece) in solutions.iter_mut().flat_map(|block| &mut block.pieces) {
                if let Piece::Solution(index) = piece {
                    *index += first;
                }
            }
            flow_under(&name(book, pages), solutions, pages)?;
            first += book.entries.len();
        }
        Ok(())
    }
}

/// Worked solutions have headings of their own, which the name must outrank.
fn name(book: &Manuscript, pages: &Pages<'_>) -> Vec<Block> {
    let (look, owner) = (pages.look, book.owner().unwrap_or_default());
    let (style, line) = match book.matter().is_worked {
        true => (look.label().sized(1.25 * look.label().size), look.heavy()),
        false => (look.label(), look.thin()),
    };
    spaced(heading_in(look, style, line, &owner, "", pages.width), 1.4 * look.line())
}

/// One pupil's solutions. A few stay on one page, and more have the name again on each page.
fn flow_under(name: &[Block], solutions: Vec<Block>, pages: &mut Pages<'_>) -> Result<()> {
    const KEPT_TOGETHER: f32 = 0.6;
    let under = UNDER_NAME * pages.look.line();
    let height = name[0].space + height_of(name) + under + height_of(&solutions);
    if height > pages.room() && height <= KEPT_TOGETHER * (pages.bottom - pages.top) {
        pages.turn(Furniture::Full);
    }
    for (index, group) in solutions.chunk_by(|above, _| above.keep_with_next).enumerate() {
        let mut group = group.to_vec();
        let turns = std::mem::take(&mut group[0].starts_page)
            || group[0].space + height_of(&group) > pages.room();
        if index > 0 && turns {
            pages.turn(Furniture::Full);
        }
        let is_named = index == 0 || turns;
        pages.flow(if is_named { [name, &spaced(group, under)].concat() } else { group })?;
    }
    Ok(())
}

fn of_copy(book: &Manuscript, leaves: &[Leaf], pages: &Pages<'_>) -> Result<Vec<Block>> {
    Ok(match book.matter().is_worked {
        true => worked::blocks(book, pages),
        false => [grids(book, leaves, pages)?, answers(book, pages.width)].concat(),
    })
}

/// They are drawn at once, since the key's pages belong to no one copy.
fn grids(book: &Manuscript, leaves: &[Leaf], pages: &Pages<'_>) -> Result<Vec<Block>> {
    let subject = |index| Subject::new(book, index, true, &Placement::default());
    let subjects = Vec::from_iter((0..book.entries.len()).map(subject));
    let cells = Vec::from_iter(puzzle_cards(leaves).map(|card| card.cell));
    let above = height_of(&name(book, pages)) + UNDER_NAME * pages.look.line();
    let (gap, height) = (GAP_SHARE * pages.look.template.gap, pages.bottom - pages.top - above);
    let (room, first_height) = (Size::new(pages.width, height), height);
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
