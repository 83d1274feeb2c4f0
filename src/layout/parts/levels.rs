//! The key to the levels, which stands where a page has room left for it.

use super::part::{Context, Part};
use crate::base::Result;
use crate::drawing::{Frame, Point};
use crate::layout::cards::caption::{draw_marks, marks_width};
use crate::layout::flow::blocks::{Block, height_of, spaced};
use crate::layout::flow::headings::{Column, heading};
use crate::layout::flow::pages::Pages;
use crate::layout::flow::text::Paragraph;
use crate::layout::manuscript::whole::Manuscript;
use crate::solve::Level;
use crate::text::say;

pub(crate) struct Levels {
    /// Whether it is worth a page of its own.
    pub is_asked_for: bool,
}

impl Part for Levels {
    fn lay_out(&self, pages: &mut Pages<'_>, context: &Context<'_>) -> Result<()> {
        let (look, column) = (pages.look, Column::new(pages.look, pages.width));
        let (title, rows) =
            (say!(look.strings, "book.levels.heading"), level_key_rows(context.book, &column));
        let key = spaced(column.headed(&title, rows.clone()), 2.0 * look.line());
        if rows.is_empty() {
            Ok(())
        } else if 2.0 * look.line() + height_of(&key) <= pages.room() {
            pages.flow(key)
        } else if self.is_asked_for {
            pages.open(&title, f32::INFINITY);
            pages.flow(
                [heading(look, &title, "", pages.width), spaced(rows, 1.5 * look.line())].concat(),
            )
        } else {
            Ok(())
        }
    }
}

fn level_key_rows(book: &Manuscript, column: &Column<'_>) -> Vec<Block> {
    let look = book.look();
    let shown = (0..book.entries.len()).filter(|&index| book.shows_level(index));
    let mut levels: Vec<_> = shown.map(|index| book.entries[index].puzzle.grade.level).collect();
    levels.sort_by_key(|level| (level.is_none(), *level));
    levels.dedup();
    let (style, indent) = (look.note(), marks_width(look.small()) + look.body().size);
    let rows = levels.into_iter().flat_map(|level| {
        let name = say!(look.strings, "book.rules.run_in", name = look.level_name(level)) + " ";
        let meaning = &say!(
            look.strings,
            match level {
                Some(Level::Beginner) => "book.levels.beginner",
                Some(Level::Easy) => "book.levels.easy",
                Some(Level::Medium) => "book.levels.medium",
                Some(Level::Hard) => "book.levels.hard",
                Some(Level::Expert) => "book.levels.expert",
                None => "book.levels.guessing",
            }
        );
        let text =
            Paragraph::new(&[(&name, style.bold()), (meaning, style)], column.width - indent);
        let mut blocks = Block::lines(&text, column.left + indent, style.leading / 4.0);
        if let (Some(level), Some(first)) = (level, blocks.first_mut()) {
            let mut frame = Frame::default();
            draw_marks(
                look,
                &mut frame,
                level,
                look.small(),
                Point::new(column.left, style.baseline()),
            );
            first.add(frame);
        }
        blocks
    });
    rows.collect()
}
