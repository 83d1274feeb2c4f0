//! Headings, and text set under them.

use super::blocks::Block;
use super::styles::rule;
use super::text::{Paragraph, Type};
use crate::drawing::{Align, Frame, Point, Stroke};
use crate::spec::design::Look;

/// A line of more ems than this is tiring to read, so wider pages get a column for subheadings.
const LONGEST_LINE: f32 = 37.0;
/// The narrowest column for subheadings, in ems.
const SIDE_COLUMN: f32 = 7.5;

/// A heading over a heavy line, with `aside` at its right if there is room and else under it.
pub(crate) fn heading(look: &Look, text: &str, aside: &str, width: f32) -> Vec<Block> {
    heading_in(look, look.heading(), look.heavy(), text, aside, width)
}

pub(crate) fn heading_in(
    look: &Look,
    style: Type<'_>,
    stroke: Stroke,
    text: &str,
    aside: &str,
    width: f32,
) -> Vec<Block> {
    const MOST_LINES: usize = 2;
    let mut title = style.wrap_evenly(text, width);
    if title.line_count() > MOST_LINES || title.splits_a_word {
        title = style.sized((style.size + look.label().size) / 2.0).wrap_evenly(text, width);
    }
    let mut blocks = Block::lines(&title, 0.0, 2.0 * look.line());
    let small = look.small();
    let note = small.wrap(aside, width);
    let is_beside = title.line_count() == 1
        && note.line_count() == 1
        && title.width() + style.size + note.width() <= width;
    let mut frame = Frame::default();
    if is_beside {
        let top = title.baseline() - title.leading() - small.baseline();
        note.draw(&mut frame, Point::new(width, top), Align::Right);
    }
    let line_height = 0.12 * style.size + stroke.width;
    rule(&mut frame, Point::new(0.0, line_height - stroke.width / 2.0), width, stroke);
    blocks.push(Block::drawn(frame, line_height));
    if !is_beside {
        blocks.extend(Block::lines(&note, 0.0, small.size / 2.0));
    }
    blocks.into_iter().map(Block::kept).collect()
}

/// Running text on a page: at a readable width, with subheadings beside it if the page is wide.
#[derive(Clone, Copy)]
pub(crate) struct Column<'a> {
    look: &'a Look,
    pub left: f32,
    pub width: f32,
}

impl<'a> Column<'a> {
    pub fn new(look: &'a Look, page_width: f32) -> Self {
        let em = look.body().size;
        let has_side = page_width > (LONGEST_LINE + 1.0) * em;
        let left =
            if has_side { (page_width - LONGEST_LINE * em).max(SIDE_COLUMN * em) } else { 0.0 };
        Self::indented(look, left, page_width)
    }

    /// At the left, for text whose subheadings stand above it.
    pub fn flush(look: &'a Look, page_width: f32) -> Self {
        Self {
            look,
            left: 0.0,
            width: page_width.min((LONGEST_LINE + SIDE_COLUMN) * look.body().size),
        }
    }

    pub fn indented(look: &'a Look, left: f32, page_width: f32) -> Self {
        Self { look, left, width: page_width - left }
    }

    /// Each line of `text` as a paragraph.
    pub fn prose(&self, text: &str, style: Type<'_>) -> Vec<Block> {
        let paragraphs = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let space = self.look.line() / 2.0;
        let language = self.look.strings.language().in_short_texts();
        let wrap = |text| Paragraph::hyphenated(&[(text, style)], self.width, language);
        paragraphs.flat_map(|text| Block::lines(&wrap(text), self.left, space)).collect()
    }

    /// A paragraph with `number` hanging to its left, in a column as wide as `widest`.
    pub fn numbered(&self, number: usize, widest: usize, spans: &[(&str, Type<'_>)]) -> Vec<Block> {
        let style = spans[0].1.bold();
        let right = self.left + style.width(&widest.to_string());
        let indent = right + 0.8 * style.size;
        let text = Paragraph::new(spans, self.left + self.width - indent);
        let mut blocks = Block::lines(&text, indent, style.leading / 2.0);
        let mut frame = Frame::default();
        frame.text(style.set(
            number.to_string(),
            Point::new(right, style.baseline()),
            Align::Right,
        ));
        if let Some(first) = blocks.first_mut() {
            first.add(frame);
        }
        blocks
    }

    /// `blocks` with a subheading, beside them if it fits there on one line and else above them.
    pub fn headed(&self, subheading: &str, mut blocks: Vec<Block>) -> Vec<Block> {
        let (style, line) = (self.look.body().bold(), self.look.line());
        let Some(first) = blocks.first_mut() else { return blocks };
        let beside = style.wrap(subheading, self.left - style.size);
        if self.left > 0.0 && beside.line_count() == 1 {
            let mut frame = Frame::default();
            beside.draw(&mut frame, Point::default(), Align::Left);
            first.add(frame);
            first.space = 1.5 * line;
            return blocks;
        }
        first.space = line / 4.0;
        let above = self.look.label().wrap(subheading, self.width);
        Block::lines(&above, self.left, line).into_iter().map(Block::kept).chain(blocks).collect()
    }
}
