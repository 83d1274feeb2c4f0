//! A lesson: a technique's idea, and a worked example from a puzzle that is not in the book.

use super::part::{Context, Part};
use crate::base::Result;
use crate::layout::figure::Figure;
use crate::layout::flow::blocks::{Anchor, Block, height_of, spaced};
use crate::layout::flow::gallery::{Exhibit, Gallery};
use crate::layout::flow::headings::{Column, heading};
use crate::layout::flow::pages::Pages;
use crate::layout::flow::prose;
use crate::text::say;

/// The shares of the page's height that a figure may take: the first that keeps the lesson to it.
const FIGURE_SHARES: [f32; 4] = [0.32, 0.28, 0.23, 0.18];

pub(crate) struct Lesson {
    pub title: String,
    /// The positions of its chapter, and of the run of puzzles that follows it.
    pub chapter: usize,
    pub run: usize,
}

impl Part for Lesson {
    fn lay_out(&self, pages: &mut Pages<'_>, context: &Context<'_>) -> Result<()> {
        let (book, look) = (context.book, pages.look);
        let (chapter, strings) = (&book.chapters[self.chapter], &look.strings);
        let Some((technique, example)) = &chapter.lesson else { return Ok(()) };
        pages.open(&self.title, f32::INFINITY);
        pages.mark(Anchor::Lesson(self.run));
        let number = book.chapters[..=self.chapter].iter().filter(|it| it.lesson.is_some()).count();
        let aside = chapter.course_title.clone().into_iter().chain([say!(
            strings,
            "book.lesson.number",
            number
        )]);
        let mut blocks = heading(look, &self.title, &strings.joined(aside), pages.width);
        let column = Column::flush(look, pages.width);
        let intro = chapter.intro.as_ref().map(|intro| prose::blocks(intro, pages, column, false));
        blocks.extend(spaced(intro.unwrap_or_default(), look.line()));
        let idea =
            column.prose(strings.technique(example.genre(), technique.name, "idea"), look.body());
        blocks.extend(column.headed(&say!(strings, "book.lesson.idea"), idea));
        pages.flow(blocks)?;

        let mut exhibits = Exhibit::numbered(&book.lessons[self.chapter]);
        exhibits.insert(0, Exhibit::unlabelled(Figure::of_grid(look, example, false)));
        // Figures stand two to a row.
        if exhibits.len() % 2 == 1 {
            exhibits.push(Exhibit::unlabelled(Figure::of_grid(look, example, true)));
        }
        let worked = |share| {
            let key = column.prose(&say!(strings, "book.steps.key"), look.quiet_body());
            let blocks = key
                .into_iter()
                .map(Block::kept)
                .chain(Gallery::new(pages, share).blocks(&exhibits));
            column.headed(&say!(strings, "book.rules.example"), blocks.collect())
        };
        let fits = |blocks: &Vec<Block>| look.line() + height_of(blocks) <= pages.room();
        let blocks = FIGURE_SHARES
            .into_iter()
            .map(worked)
            .find(fits)
            .unwrap_or_else(|| worked(FIGURE_SHARES[0]));
        pages.flow(blocks)
    }
}
