//! Solves in pictures: each solution with its key steps, or every step of a puzzle.

use super::blanks::answers;
use super::part::{Context, Group, Listed, Part};
use crate::base::{Result, parallel};
use crate::layout::figure::Figure;
use crate::layout::flow::blocks::{Anchor, Block, Piece, spaced};
use crate::layout::flow::gallery::{Exhibit, Gallery};
use crate::layout::flow::headings::{Column, heading, heading_in};
use crate::layout::flow::pages::Pages;
use crate::layout::manuscript::solve::Solve;
use crate::layout::manuscript::whole::Manuscript;
use crate::puzzle::Puzzle;
use crate::text::say;

/// Of the page's height, for a figure.
const KEY_STEP_SHARE: f32 = 0.17;
const WALKTHROUGH_SHARE: f32 = 0.21;

pub(crate) struct WorkedSolutions;

impl Part for WorkedSolutions {
    fn lay_out(&self, pages: &mut Pages<'_>, context: &Context<'_>) -> Result<()> {
        let title = say!(pages.look.strings, "book.solutions.heading");
        pages.open(&title, f32::INFINITY);
        pages.mark(Anchor::Solutions);
        pages.flow(opening(pages, &title, ""))?;
        pages.flow(blocks(context.book, pages))
    }

    fn listing(&self, book: &Manuscript) -> Vec<Listed> {
        vec![Listed::new(
            Group::Help,
            say!(book.look().strings, "book.solutions.heading"),
            Anchor::Solutions,
        )]
    }
}

/// Each solution with its key steps, and then any hidden messages.
pub(super) fn blocks(book: &Manuscript, pages: &Pages<'_>) -> Vec<Block> {
    let (look, width) = (pages.look, pages.width);
    let gallery = Gallery::new(pages, KEY_STEP_SHARE).in_small_type();
    let columns = gallery.best_columns(&Exhibit::numbered(&book.worked.concat()));
    let solutions = parallel::numbered(book.worked.len(), &|index| {
        let puzzle = &book.entries[index].puzzle;
        let name = [say!(look.strings, "book.section.puzzle", number = index + 1)];
        let name = look.strings.joined(name.into_iter().chain(puzzle.labels.title.clone()));
        let name =
            heading_in(look, look.label(), look.thin(), &name, &book.level_name(index), width);
        let mut exhibits = Exhibit::numbered(&book.worked[index]);
        exhibits.push(Exhibit { mark: Some(Piece::Solution(index)), ..grid(book, puzzle, true) });
        [spaced(name, 1.2 * look.line()), gallery.in_columns(&exhibits, columns)].concat()
    });
    [solutions.concat(), answers(book, width)].concat()
}

/// The whole solve of the puzzle at this position.
pub(crate) struct Walkthrough(pub usize);

impl Part for Walkthrough {
    fn lay_out(&self, pages: &mut Pages<'_>, context: &Context<'_>) -> Result<()> {
        let (book, look) = (context.book, pages.look);
        let (puzzle, strings) = (&book.entries[self.0].puzzle, &look.strings);
        let number = (book.entries.len() > 1)
            .then(|| say!(strings, "book.section.puzzle", number = self.0 + 1));
        let genre = strings.genre_name(puzzle.genre()).to_owned();
        let title = puzzle.labels.title.clone().or(number).unwrap_or(genre.clone());
        pages.open(&title, f32::INFINITY);
        let aside = Some(genre)
            .filter(|genre| *genre != title)
            .into_iter()
            .chain([look.level_name(puzzle.grade.level)]);
        let mut blocks = opening(pages, &title, &strings.joined(aside));
        if puzzle.grade.level.is_none() {
            let column = Column::indented(look, 0.0, pages.width);
            blocks.extend(column.prose(&say!(strings, "book.steps.stall"), look.body()));
        }
        let mut exhibits = vec![grid(book, puzzle, false)];
        exhibits.extend(Exhibit::numbered(&Solve::new(look, &puzzle.clues).whole()));
        exhibits.push(grid(book, puzzle, true));
        blocks.extend(Gallery::new(pages, WALKTHROUGH_SHARE).blocks(&exhibits));
        pages.flow(blocks)
    }
}

fn grid(book: &Manuscript, puzzle: &Puzzle, is_solved: bool) -> Exhibit {
    Exhibit::unlabelled(Figure::of_grid(book.look(), puzzle, is_solved))
}

/// A heading, and how to read the diagrams.
pub(super) fn opening(pages: &Pages<'_>, title: &str, aside: &str) -> Vec<Block> {
    let look = pages.look;
    let key = Column::indented(look, 0.0, pages.width)
        .prose(&say!(look.strings, "book.steps.key"), look.note());
    [heading(look, title, aside, pages.width), key].concat()
}
