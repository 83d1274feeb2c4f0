//! Bands of a page, and what stands in them.

use std::sync::Arc;

use super::card::Card;
use super::text::Paragraph;
use crate::drawing::{Align, Frame, Point, Rect, Text};
use crate::layout::figure::Figure;

/// A place in a book that another part may point to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Anchor {
    Introduction,
    /// One of the author's own parts, by its position in the book.
    Own(usize),
    Log,
    Lesson(usize),
    Rules(usize),
    Run(usize),
    Puzzle(usize),
    /// The blanks of the message that starts at this puzzle.
    Message(usize),
    Hints(usize),
    Solutions,
}

/// Something on a page. Cards wait to be drawn until every page number is known.
#[derive(Clone)]
pub(crate) enum Piece {
    Drawn(Frame),
    Card(Card),
    /// With the side of its cells.
    Figure(Arc<Figure>, f32),
    /// Marks where the worked solution of the puzzle at this position starts.
    Solution(usize),
    /// Marks where a hint starts, so that its page can be looked up.
    Hint {
        index: usize,
        tier: usize,
    },
    /// The number of a page that may not be known yet, and the area that links to it.
    Pointer {
        to: Anchor,
        number: Text,
        area: Rect,
    },
}

/// A band of a page or a column that is never split.
#[derive(Clone, Default)]
pub(crate) struct Block {
    pub pieces: Vec<(Point, Piece)>,
    pub height: f32,
    /// The room above it, unless it starts a page or a column.
    pub space: f32,
    /// How much that room may grow to fill a page.
    pub stretch: f32,
    pub keep_with_next: bool,
    pub starts_page: bool,
}

impl Block {
    pub fn drawn(frame: Frame, height: f32) -> Self {
        Self { pieces: vec![(Point::default(), Piece::Drawn(frame))], height, ..Self::default() }
    }

    /// A block for each line of `paragraph`, so that no line is left alone on a page.
    pub fn lines(paragraph: &Paragraph<'_>, x: f32, space: f32) -> Vec<Self> {
        const SHORT: usize = 5;
        let count = paragraph.line_count();
        let line = |index| {
            let mut frame = Frame::default();
            paragraph.draw_line(index, &mut frame, Point::new(x, 0.0), Align::Left);
            let is_bound = count <= SHORT || index == 0 || index + 2 == count;
            Self {
                space: if index == 0 { space } else { 0.0 },
                keep_with_next: index + 1 < count && is_bound,
                ..Self::drawn(frame, paragraph.leading())
            }
        };
        (0..count).map(line).collect()
    }

    pub fn add(&mut self, frame: Frame) {
        self.pieces.insert(0, (Point::default(), Piece::Drawn(frame)));
    }

    pub fn moved(mut self, x: f32) -> Self {
        self.pieces.iter_mut().for_each(|(at, _)| at.x += x);
        self
    }

    pub fn kept(self) -> Self {
        Self { keep_with_next: true, ..self }
    }
}

/// The height of `blocks` at the top of a page.
pub(crate) fn height_of(blocks: &[Block]) -> f32 {
    let all: f32 = blocks.iter().map(|block| block.space + block.height).sum();
    all - blocks.first().map_or(0.0, |block| block.space)
}

/// `blocks`, with `space` above the first.
pub(crate) fn spaced(mut blocks: Vec<Block>, space: f32) -> Vec<Block> {
    if let Some(first) = blocks.first_mut() {
        first.space = space;
    }
    blocks
}
