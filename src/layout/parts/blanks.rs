//! The blanks in which a reader collects a hidden message, and the message itself at the back.

use super::part::{Context, Group, Listed, Part};
use crate::base::Result;
use crate::base::units::POINTS_PER_MM;
use crate::drawing::{Align, Frame, Path, Point, Rect};
use crate::genres::message::Message;
use crate::layout::flow::blocks::{Anchor, Block, height_of, spaced};
use crate::layout::flow::headings::{Column, heading};
use crate::layout::flow::pages::Pages;
use crate::layout::flow::text::Paragraph;
use crate::layout::manuscript::secret::Secret;
use crate::layout::manuscript::whole::Manuscript;
use crate::spec::design::Look;
use crate::text::say;

/// The widths of a box in millimetres, largest first. The last is the least for a pencil.
const BOXES: [f32; 5] = [14.0, 12.0, 10.0, 8.0, 6.5];
/// As shares of a box's width.
const BOX_HEIGHT: f32 = 1.15;
const WORD_GAP: f32 = 0.6;
const PUNCTUATION: f32 = 0.45;
/// A sheet has its blanks above its puzzles, if they take no more rows than this.
const MOST_ROWS_ON_A_SHEET: usize = 2;

#[derive(Clone, Copy)]
enum Mark {
    /// With the number of the puzzle that fills it.
    Blank(usize),
    Printed(char),
}

/// Rows of marks, each mark with its left edge in boxes.
type Rows = Vec<Vec<(f32, Mark)>>;

impl Mark {
    fn width(self) -> f32 {
        if matches!(self, Self::Blank(_)) { 1.0 } else { PUNCTUATION }
    }
}

/// The message in rows of `room` boxes, and whether every word stayed whole.
fn wrap(secret: &Secret<'_>, room: f32) -> (Rows, bool) {
    let (mut sources, mut words) = (secret.sources().into_iter(), Vec::<Vec<Mark>>::new());
    for word in secret.message.text.split(' ') {
        let mark = |c| match Message::hides(c) {
            true => Mark::Blank(sources.next().unwrap_or_default()),
            false => Mark::Printed(c),
        };
        // French sets a space before a question mark, but no line starts with one.
        match words.last_mut().filter(|_| !word.contains(Message::hides)) {
            Some(last) => last.extend(word.chars().map(mark)),
            None => words.push(word.chars().map(mark).collect()),
        }
    }
    let (mut rows, mut x, mut is_whole) = (Rows::new(), f32::INFINITY, true);
    for word in words {
        let width: f32 = word.iter().map(|mark| mark.width()).sum();
        is_whole &= width <= room;
        x += if x + WORD_GAP + width <= room { WORD_GAP } else { f32::INFINITY };
        for mark in word {
            if x + mark.width() > room {
                rows.push(Vec::new());
                x = 0.0;
            }
            rows.last_mut().into_iter().for_each(|row| row.push((x, mark)));
            x += mark.width();
        }
    }
    (rows, is_whole)
}

/// A row of boxes, with a bracket and a puzzle's number under each part.
fn draw_row(look: &Look, row: &[(f32, Mark)], side: f32) -> Block {
    let (small, height) = (look.small().bold().coloured(look.body().colour), BOX_HEIGHT * side);
    let (mut frame, mut boxes, mut brackets) = (Frame::default(), Path::default(), Path::default());
    let mut blanks = Vec::new();
    for &(x, mark) in row {
        match mark {
            Mark::Blank(number) => {
                boxes.add_rect(Rect::new(x * side, 0.0, side, height));
                blanks.push((x * side, number));
            }
            Mark::Printed(sign) => {
                let style = look.body().sized((0.75 * side).max(look.body().size));
                let at = Point::new((x + PUNCTUATION / 2.0) * side, 0.82 * height);
                frame.text(style.set(sign, at, Align::Centre));
            }
        }
    }
    let (inset, low) = (0.12 * side, height + 0.5 * small.size);
    for part in blanks.chunk_by(|a, b| a.1 == b.1) {
        let (left, right) = (part[0].0 + inset, part[part.len() - 1].0 + side - inset);
        brackets.add_line(Point::new(left, low), Point::new(right, low));
        for x in [left, right] {
            brackets.add_line(Point::new(x, low - 0.25 * small.size), Point::new(x, low));
        }
        let at = Point::new((left + right) / 2.0, low + small.baseline());
        frame.text(small.set(part[0].1.to_string(), at, Align::Centre));
    }
    frame.stroke(boxes, look.thin());
    frame.stroke(brackets, look.faint());
    Block { space: 0.35 * side, ..Block::drawn(frame, low + small.leading) }
}

/// The blanks in the largest of `sides` that keeps the words whole and `fits`, if any does.
fn blanks(
    secret: &Secret<'_>,
    look: &Look,
    width: f32,
    sides: &[f32],
    fits: &dyn Fn(&[Block]) -> bool,
) -> Option<Vec<Block>> {
    sides.iter().enumerate().find_map(|(index, millimetres)| {
        let side = (millimetres * POINTS_PER_MM).max(2.0 * look.small().size);
        let (rows, is_whole) = wrap(secret, width / side);
        let blocks = Vec::from_iter(rows.iter().map(|row| draw_row(look, row, side)));
        ((is_whole || index + 1 == sides.len()) && fits(&blocks)).then_some(blocks)
    })
}

/// The blanks for the head of a sheet, if they are few enough to stand there.
pub(super) fn on_sheet(secret: &Secret<'_>, look: &Look, width: f32) -> Option<Vec<Block>> {
    let within = |most| blanks(secret, look, width, &BOXES[3..], &|rows| rows.len() <= most);
    (1..=MOST_ROWS_ON_A_SHEET).find_map(within)
}

/// Each message as it was typed, for the end of the solutions.
pub(super) fn answers(book: &Manuscript, width: f32) -> Vec<Block> {
    let (look, style) = (book.look(), book.look().body());
    let answer = |secret: &Secret<'_>| {
        let label = secret.answer_label() + " ";
        let text = Paragraph::new(&[(&label, style), (&secret.message.text, style.bold())], width);
        Block::lines(&text, 0.0, look.line())
    };
    book.secrets().iter().flat_map(answer).collect()
}

/// The page of blanks that follows a message's last puzzle.
pub(crate) struct Blanks<'a> {
    pub secret: Secret<'a>,
    pub is_sheet: bool,
}

impl Part for Blanks<'_> {
    fn lay_out(&self, pages: &mut Pages<'_>, _context: &Context<'_>) -> Result<()> {
        let (look, secret, width) = (pages.look, &self.secret, pages.width);
        if self.is_sheet && on_sheet(secret, look, width).is_some() {
            return Ok(());
        }
        let title = say!(look.strings, "message.heading");
        pages.open(&title, f32::INFINITY);
        pages.mark(Anchor::Message(secret.span.start));
        let help =
            Column::flush(look, width).prose(&say!(look.strings, "message.blanks"), look.body());
        pages.flow(
            [heading(look, &title, &look.puzzle_numbers(&secret.span), width), help].concat(),
        )?;
        let (above, least) = (2.0 * look.line(), &BOXES[BOXES.len() - 1..]);
        let rows =
            blanks(secret, look, width, &BOXES, &|rows| above + height_of(rows) <= pages.room());
        let rows = rows.or_else(|| blanks(secret, look, width, least, &|_| true));
        pages.flow(spaced(rows.unwrap_or_default(), above))
    }

    fn listing(&self, book: &Manuscript) -> Vec<Listed> {
        let title = say!(book.look().strings, "message.heading");
        let line = Listed::new(Group::Puzzles, title, Anchor::Message(self.secret.span.start));
        vec![Listed { is_indented: true, ..line }]
    }
}
