//! An author's own text as blocks.

use std::sync::Arc;

use super::blocks::{Block, spaced};
use super::headings::{Column, heading};
use super::pages::Pages;
use super::styles::rule;
use super::text::{Paragraph, Type};
use crate::base::units::{POINTS_PER_INCH, POINTS_PER_MM};
use crate::drawing::{Align, Face, Frame, Image, Item, Path, Photo, Point, Rect};
use crate::spec::design::{Element, Look, Passage, Prose};

/// In ems.
const INDENT: f32 = 1.8;
/// An image is set at this many pixels to the inch, unless that would make it narrower than this.
const SHARP: f32 = 300.0;
const NARROWEST_IMAGE: f32 = 40.0 * POINTS_PER_MM;
/// The most of a page's height that an image among text takes.
const IMAGE_SHARE: f32 = 0.6;

/// With `has_title`, its first heading is set as a part's is, and so is any other of that level.
pub(crate) fn blocks(
    prose: &Prose,
    pages: &Pages<'_>,
    column: Column<'_>,
    has_title: bool,
) -> Vec<Block> {
    let (look, line) = (pages.look, pages.look.line());
    let (mut all, mut title_level, mut starts_page) = (Vec::new(), None, false);
    let mut last: Option<&Element> = None;
    let mut is_after_title = false;
    for element in &prose.0 {
        let is_title = matches!(*element, Element::Heading(level, _) if has_title && level <= *title_level.get_or_insert(level));
        let mut blocks = match element {
            Element::Heading(_, text) if is_title => heading(look, text, "", pages.width),
            Element::Heading(level, text) => {
                let is_minor = *level > title_level.unwrap_or(1) + 1;
                let style = if is_minor { look.body().bold() } else { look.label() };
                let lines = Block::lines(&style.wrap(text, column.width), column.left, 1.2 * line);
                lines.into_iter().map(Block::kept).collect()
            }
            Element::Paragraph(passage) => {
                let is_next_item = passage.marker.is_some()
                    && matches!(last, Some(Element::Paragraph(before)) if before.lists > 0);
                spaced(
                    paragraph(passage, look, column),
                    if is_next_item { 0.2 } else { 0.55 } * line,
                )
            }
            Element::Image(image) => vec![picture(image, column, pages.bottom, line)],
            Element::Divider => vec![divider(look, column)],
            Element::PageBreak => {
                starts_page = true;
                continue;
            }
        };
        if let Some(first) = blocks.first_mut() {
            first.starts_page = std::mem::take(&mut starts_page);
            first.space = if is_after_title { 1.5 * line } else { first.space };
        }
        (last, is_after_title) = (Some(element), is_title);
        all.extend(blocks);
    }
    all
}

fn paragraph(passage: &Passage, look: &Look, column: Column<'_>) -> Vec<Block> {
    let body = look.body();
    let levels = passage.lists + usize::from(passage.is_quoted);
    let indent = (levels as f32 * INDENT * body.size).min(column.width / 2.0);
    // Where italics are not allowed, bold gives the emphasis.
    let emphasis = if look.template.italics { Face::Italic } else { Face::Bold };
    let spans = passage.spans.iter().map(|span| {
        let face = if span.is_strong {
            Face::Bold
        } else if span.is_emphasised {
            emphasis
        } else {
            Face::Regular
        };
        (span.text.as_str(), Type { face, ..body })
    });
    // A long number, such as a year, needs more room than a bullet.
    let marker = passage.marker.as_deref().unwrap_or_default();
    let indent =
        indent.max(if marker.is_empty() { 0.0 } else { body.width(marker) + body.size / 2.0 });
    let text = Paragraph::hyphenated(
        &spans.collect::<Vec<_>>(),
        column.width - indent,
        look.strings.language(),
    );
    let mut blocks = Block::lines(&text, column.left + indent, 0.0);
    for (index, block) in blocks.iter_mut().enumerate() {
        let mut frame = Frame::default();
        if index == 0 && !marker.is_empty() {
            frame.text(body.set(
                marker,
                Point::new(column.left + indent - body.size / 2.0, body.baseline()),
                Align::Right,
            ));
        }
        if passage.is_quoted {
            let top = Point::new(column.left + body.size / 2.0, 0.0);
            frame.stroke(Path::of_line(top, top + Point::new(0.0, body.leading)), look.faint());
        }
        if !frame.items.is_empty() {
            block.add(frame);
        }
    }
    blocks
}

fn picture(image: &Arc<Image>, column: Column<'_>, page_height: f32, space: f32) -> Block {
    let size = image.size();
    let wanted = (size.width / SHARP * POINTS_PER_INCH).max(NARROWEST_IMAGE).min(column.width);
    let height = (wanted * size.height / size.width).min(IMAGE_SHARE * page_height);
    let photo = Photo::within(image, Rect::new(column.left, 0.0, column.width, height));
    Block { space, ..Block::drawn(Frame { items: vec![Item::Photo(photo)] }, height + space / 2.0) }
}

fn divider(look: &Look, column: Column<'_>) -> Block {
    let (length, mut frame) = (0.15 * column.width, Frame::default());
    rule(
        &mut frame,
        Point::new(column.left + (column.width - length) / 2.0, look.line() / 2.0),
        length,
        look.thin(),
    );
    Block { space: look.line() / 2.0, ..Block::drawn(frame, look.line()) }
}
