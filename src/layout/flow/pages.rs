//! Planned pages, and the flow of blocks onto them.

use std::collections::HashMap;
use std::sync::Arc;

use super::blocks::{Anchor, Block, Piece, height_of};
use super::card::Card;
use crate::base::{Code, Error, Result};
use crate::drawing::{Bookmark, Frame, Image, Point, Rect};
use crate::spec::design::{Geometry, Look};

/// Lines and overhanging letters reach a little past the text's edge, and must clear the margins.
const OVERHANG: f32 = 1.6;
/// The room between the body and the running head or the page number, in lines.
const HEAD_GAP: f32 = 1.4;
const FOOT_GAP: f32 = 0.8;
const ORDINARY_LEADING: f32 = 12.0;
/// Heights are sums, whose last digits must not push a block to the next page.
pub(crate) const ROUNDING: f32 = 0.05;

impl Geometry {
    pub(crate) fn text_area(&self, number: usize) -> Rect {
        self.inside_margins(number).inset(OVERHANG)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Furniture {
    None,
    /// The page opens with a heading, so it has a number but no running head.
    Opener,
    Full,
}

#[derive(Clone)]
pub(crate) struct Leaf {
    pub furniture: Furniture,
    /// The part of the book that it belongs to, for its running head.
    pub part: String,
    pub pieces: Vec<(Point, Piece)>,
    /// An image that fills it to its very edges.
    pub backdrop: Option<Arc<Image>>,
}

/// Every piece, with the number of its page.
pub(crate) fn pieces(leaves: &[Leaf]) -> impl Iterator<Item = (usize, &Piece)> {
    (1..)
        .zip(leaves)
        .flat_map(|(page, leaf)| leaf.pieces.iter().map(move |(_, piece)| (page, piece)))
}

pub(crate) fn puzzle_cards(leaves: &[Leaf]) -> impl Iterator<Item = &Card> {
    pieces(leaves).filter_map(|(_, piece)| match piece {
        Piece::Card(card) if !card.is_solution => Some(card),
        _ => None,
    })
}

/// Pages being filled from the top. Positions are from the corner of the text area.
pub(crate) struct Pages<'a> {
    pub look: &'a Look,
    pub leaves: Vec<Leaf>,
    pub bookmarks: Vec<Bookmark>,
    /// The page of each place that has been laid out.
    pub anchors: HashMap<Anchor, usize>,
    pub part: String,
    pub width: f32,
    /// Where the body starts under a running head, and where it ends above the page number.
    pub top: f32,
    pub bottom: f32,
    /// The bottom of the last thing on the last page.
    pub y: f32,
}

impl<'a> Pages<'a> {
    pub fn new(look: &'a Look, geometry: &Geometry) -> Self {
        let area = geometry.text_area(1);
        let small = look.small();
        // Large type needs no more room around it than ordinary type does.
        let furniture = |gap: f32| small.leading + gap * small.leading.min(ORDINARY_LEADING);
        let bottom = area.height - furniture(FOOT_GAP);
        Self {
            look,
            leaves: Vec::new(),
            bookmarks: Vec::new(),
            anchors: HashMap::new(),
            part: String::new(),
            width: area.width,
            top: if look.template.running_heads { furniture(HEAD_GAP) } else { 0.0 },
            bottom,
            y: bottom,
        }
    }

    /// The number of the last page.
    pub fn number(&self) -> usize {
        self.leaves.len()
    }

    pub fn room(&self) -> f32 {
        self.bottom - self.y
    }

    fn is_fresh(&self) -> bool {
        self.leaves.last().is_some_and(|leaf| leaf.pieces.is_empty())
    }

    pub fn turn(&mut self, furniture: Furniture) {
        self.leaves.push(Leaf {
            furniture,
            part: self.part.clone(),
            pieces: Vec::new(),
            backdrop: None,
        });
        self.y = if furniture == Furniture::Full { self.top } else { 0.0 };
    }

    /// Starts a part of the book, on this page if it has `needed` room and else on the next.
    pub fn open(&mut self, part: &str, needed: f32) {
        self.part = part.to_owned();
        if needed > self.room() {
            self.turn(Furniture::Opener);
        }
        self.bookmark(part);
    }

    /// Notes that `anchor` is on the last page.
    pub fn mark(&mut self, anchor: Anchor) {
        self.anchors.insert(anchor, self.number());
    }

    pub fn bookmark(&mut self, title: &str) {
        self.bookmarks.push(Bookmark { title: self.look.one_line(title), page: self.number() });
    }

    /// A page without furniture that holds nothing else.
    pub fn display_page(&mut self, frame: Frame) {
        self.turn(Furniture::None);
        self.put(Block::drawn(frame, self.bottom), 0.0);
    }

    /// Puts `block` at the current height, without its space.
    pub fn put(&mut self, block: Block, x: f32) {
        let by = Point::new(x, self.y);
        self.y += block.height;
        if let Some(leaf) = self.leaves.last_mut() {
            leaf.pieces.extend(block.pieces.into_iter().map(|(at, piece)| (at + by, piece)));
        }
    }

    /// Sets `blocks` one under another, on as many pages as they need.
    pub fn flow(&mut self, blocks: Vec<Block>) -> Result<()> {
        self.flow_in_columns(blocks, 1, 0.0)
    }

    /// Sets `blocks` in `columns` whose left edges are `pitch` apart, and level on the last page.
    pub fn flow_in_columns(
        &mut self,
        blocks: Vec<Block>,
        columns: usize,
        pitch: f32,
    ) -> Result<()> {
        let mut rest = blocks.into_iter();
        while let Some(first) = rest.as_slice().first() {
            if first.starts_page && !self.is_fresh() {
                self.turn(Furniture::Full);
            }
            let is_fresh = self.is_fresh();
            let top = if is_fresh { self.y } else { self.y + first.space };
            let counts = share_out(rest.as_slice(), columns, self.bottom - top, is_fresh);
            if is_fresh && counts[0] == 0 {
                return Err(too_small("the text"));
            }
            let mut lowest = self.y;
            for (column, count) in counts.into_iter().enumerate() {
                self.y = top;
                let blocks = &rest.as_slice()[..count];
                let spare = self.room() - height_of(blocks);
                let is_full =
                    count < rest.len() || blocks.last().is_some_and(|last| last.height > spare);
                let extra = if is_full { spare.max(0.0) / (count.max(2) - 1) as f32 } else { 0.0 };
                for (index, block) in rest.by_ref().take(count).enumerate() {
                    self.y += if index == 0 { 0.0 } else { block.space + extra.min(block.stretch) };
                    self.put(block, column as f32 * pitch);
                    lowest = lowest.max(self.y);
                }
            }
            self.y = lowest;
            if rest.len() > 0 {
                self.turn(Furniture::Full);
            }
        }
        Ok(())
    }

    /// Leaves a page blank if the next would otherwise be on the left.
    pub fn skip_left_hand_page(&mut self) {
        if self.number() % 2 == 1 {
            self.display_page(Frame::default());
        }
    }
}

pub(crate) fn too_small(what: &str) -> Error {
    Error::unmet(Code::DoesNotFit, format!("{what} cannot fit on the page"))
        .about("page")
        .help("use a larger `page`, shorter text, or a template with smaller type")
}

/// The first of `blocks` on each page, if the first has `first_height` for them and the others
/// `height`.
pub(crate) fn page_starts(blocks: &[Block], first_height: f32, height: f32) -> Vec<usize> {
    let (mut starts, mut next) = (Vec::new(), 0);
    while next < blocks.len() {
        let room = if starts.is_empty() { first_height } else { height };
        starts.push(next);
        next += fitting(&blocks[next..], room, starts.len() > 1).max(usize::from(starts.len() > 1));
    }
    starts
}

/// Moves blocks onto a last page that would be nearly empty, from the one before it.
pub(crate) fn share_last_pages(blocks: &mut [Block], first_height: f32, height: f32) {
    const NEARLY_EMPTY: f32 = 0.35;
    let [.., before, last] = page_starts(blocks, first_height, height)[..] else { return };
    let middle = (before + blocks.len()).div_ceil(2);
    let start = (middle..last).find(|&index| !blocks[index - 1].keep_with_next);
    if let Some(start) = start.filter(|_| height_of(&blocks[last..]) < NEARLY_EMPTY * height) {
        blocks[start].starts_page = height_of(&blocks[start..]) <= height;
    }
}

/// How many of `blocks` go in each column: as many as fit, or level shares if all of them do.
fn share_out(blocks: &[Block], columns: usize, height: f32, must_start: bool) -> Vec<usize> {
    const TRIES: usize = 10;
    let fill = |height: f32, must_start: bool| {
        let mut taken = 0;
        let column = |_| {
            let count = fitting(&blocks[taken..], height, must_start);
            taken += count;
            count
        };
        (0..columns).map(column).collect::<Vec<_>>()
    };
    let is_all = |counts: &[usize]| counts.iter().sum::<usize>() == blocks.len();
    let mut best = fill(height, must_start);
    if columns > 1 && is_all(&best) {
        let (mut low, mut high) = (0.0, height);
        for _ in 0..TRIES {
            let middle = (low + high) / 2.0;
            match fill(middle, false) {
                counts if is_all(&counts) => (high, best) = (middle, counts),
                _ => low = middle,
            }
        }
    }
    best
}

/// How many of `blocks` fit in `height`. Blocks that are kept together part only if they `must`.
fn fitting(blocks: &[Block], height: f32, must: bool) -> usize {
    let (mut used, mut fit, mut allowed) = (0.0, 0, 0);
    for (index, block) in blocks.iter().enumerate() {
        if block.starts_page && index > 0 {
            return index;
        }
        used += block.height + if index == 0 { 0.0 } else { block.space };
        if used > height + ROUNDING {
            break;
        }
        fit = index + 1;
        if !block.keep_with_next || fit == blocks.len() {
            allowed = fit;
        }
    }
    if allowed == 0 && must { fit } else { allowed }
}

#[cfg(test)]
mod tests {

    use super::*;

    fn blocks(count: usize) -> Vec<Block> {
        vec![Block { height: 10.0, ..Block::default() }; count]
    }

    #[test]
    fn a_heading_is_never_last_on_its_page() {
        let mut blocks = blocks(5);
        blocks[2].keep_with_next = true;
        assert_eq!(share_out(&blocks, 1, 30.0, false), [2]);
    }

    #[test]
    fn columns_are_full_until_the_last_page_and_level_there() {
        assert_eq!(share_out(&blocks(30), 2, 100.0, true), [10, 10]);
        assert_eq!(share_out(&blocks(9), 2, 100.0, true), [5, 4]);
    }
}
