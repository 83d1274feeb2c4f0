//! The contents: the lines that the other parts offer.

use super::part::{Context, Group, Listed, Part};
use crate::base::Result;
use crate::drawing::{Align, Frame, Point, Rect};
use crate::layout::flow::blocks::{Block, Piece, spaced};
use crate::layout::flow::headings::{Column, heading};
use crate::layout::flow::pages::{Pages, page_starts, share_last_pages};
use crate::layout::flow::styles::rule;
use crate::layout::flow::text::Paragraph;
use crate::layout::manuscript::whole::Manuscript;
use crate::text::say;

/// The rows' padding, and whether levels have rows. A tighter setting is used if it saves a page.
const SETTINGS: [(f32, bool); 5] =
    [(0.2, true), (0.12, true), (0.04, true), (0.2, false), (0.04, false)];

pub(crate) struct Contents;

impl Part for Contents {
    fn lay_out(&self, pages: &mut Pages<'_>, context: &Context<'_>) -> Result<()> {
        let (book, look) = (context.book, pages.look);
        let title = say!(look.strings, "book.contents");
        pages.open(&title, f32::INFINITY);
        let column = Column::new(look, pages.width);
        let lines: Vec<Listed> = context.parts.iter().flat_map(|part| part.listing(book)).collect();
        let set = |(padding, has_levels): (f32, bool)| {
            let table = Table { book, column, widest_page: context.stand_in.page, padding };
            let mut blocks = heading(look, &title, "", pages.width);
            for lines in lines.chunk_by(|a, b| a.group == b.group) {
                let shown = lines.iter().filter(|line| has_levels || !line.is_indented);
                let rows = shown.map(|line| table.row(line)).collect();
                let group = match lines[0].group {
                    Group::None => spaced(rows, 1.5 * look.line()),
                    Group::Rules => column.headed(&say!(look.strings, "book.rules.heading"), rows),
                    Group::Puzzles => {
                        column.headed(&say!(look.strings, "book.section.heading"), rows)
                    }
                    Group::Help => column.headed(&say!(look.strings, "book.help"), rows),
                };
                let space = group.first().map_or(0.0, |first| first.space * (0.5 + 2.5 * padding));
                blocks.extend(spaced(group, space));
            }
            blocks
        };
        let count =
            |blocks: &Vec<Block>| page_starts(blocks, pages.bottom, pages.bottom - pages.top).len();
        let mut blocks = SETTINGS.into_iter().map(set).min_by_key(count).unwrap_or_default();
        share_last_pages(&mut blocks, pages.bottom, pages.bottom - pages.top);
        pages.flow(blocks)
    }
}

struct Table<'a> {
    book: &'a Manuscript,
    column: Column<'a>,
    widest_page: usize,
    /// Above and below each row, in lines.
    padding: f32,
}

impl Table<'_> {
    fn row(&self, line: &Listed) -> Block {
        let (look, Column { left, width, .. }) = (self.book.look(), self.column);
        let style = look.body();
        let indent = if line.is_indented { 1.5 * style.size } else { 0.0 };
        let numbers = line.span.as_ref().map_or(String::new(), |span| {
            format!("   {}", look.puzzle_numbers(span).replace(' ', "\u{a0}"))
        });
        let reserved = style.bold().width(&self.widest_page.to_string()) + 2.0 * style.size;
        let text = Paragraph::new(
            &[(&line.text, style), (&numbers, look.small())],
            width - indent - reserved,
        );
        let mut frame = Frame::default();
        text.draw(&mut frame, Point::new(left + indent, 0.0), Align::Left);
        let at = Point::new(left + width, style.baseline());
        let number = style.bold().set("", at, Align::Right);
        let padding = self.padding * style.leading;
        let height = text.height().max(style.leading) + padding;
        let mut under = Frame::default();
        rule(&mut under, Point::new(left, height), width, look.faint());
        let pointer =
            Piece::Pointer { to: line.anchor, number, area: Rect::new(left, 0.0, width, height) };
        let mut block = Block { space: padding, ..Block::drawn(frame, height) };
        block.pieces.extend([pointer, Piece::Drawn(under)].map(|piece| (Point::default(), piece)));
        block
    }
}
