//! A grid with its caption and its aid, sized for a slot on the page.

use super::aid::PlacedAid;
use super::caption::Caption;
use super::coordinates;
use crate::drawing::{Frame, Point, Rect, Size};
use crate::genres::message::WithMessage;
use crate::genres::{Drawable, Footprint};
use crate::layout::flow::card::{AidBox, Captioning, Card, Side};
use crate::layout::flow::pages::ROUNDING;
use crate::layout::manuscript::numbered::{Numbered, Placement};
use crate::layout::manuscript::whole::Manuscript;

/// An aid stands beside its grid only if that makes the cells at least this much larger.
const WORTH_MOVING_AID: f32 = 1.03;
/// A grid may shrink to this share of its size for its caption's sake, in this many steps.
const MOST_SHRINKING: f32 = 0.88;
const REWRAPS: usize = 3;

/// The room that a caption takes.
#[derive(Clone, Copy)]
struct Words {
    width: f32,
    header: f32,
    footer: f32,
    captioning: Captioning,
}

/// A grid with its aid.
#[derive(Clone, Copy)]
struct Body {
    cell: f32,
    size: Size,
    aid: Option<AidBox>,
    edge: Point,
}

/// What a card is fitted into.
#[derive(Clone, Copy)]
pub(crate) struct Slot {
    pub size: Size,
    pub largest_cell: f32,
    /// The least room above the grid, so that neighbouring grids are level.
    pub header: f32,
    /// Without it, the names of rows and columns go too.
    pub with_aid: bool,
    /// A caption that cannot be folded is stacked.
    pub captioning: Captioning,
}

/// A puzzle or a solution that is looking for its card.
pub(crate) struct Subject<'a> {
    book: &'a Manuscript,
    index: usize,
    is_solution: bool,
    caption: Caption<'a>,
    /// The room for the names of its rows and columns, which it has if hints use them.
    edge: Point,
}

impl<'a> Subject<'a> {
    /// While pages are being planned, `pages` are stand-ins as wide as the true numbers.
    pub fn new(book: &'a Manuscript, index: usize, is_solution: bool, pages: &Placement) -> Self {
        let caption = if is_solution {
            Caption::of_solution(book, index, pages.page)
        } else {
            Caption::of_puzzle(book, index, pages)
        };
        let is_named = !is_solution && book.names_lines_of(index);
        let edge = if is_named {
            coordinates::room(book.look(), book.entries[index].size)
        } else {
            Point::default()
        };
        Self { book, index, is_solution, caption, edge }
    }

    pub fn entry(&self) -> &'a Numbered {
        &self.book.entries[self.index]
    }

    pub fn footprint(&self) -> Footprint {
        if self.is_solution { self.entry().solved } else { self.entry().blank }
    }

    /// The smallest cell that it may ever have.
    pub fn floor(&self) -> f32 {
        let for_pencil =
            if self.is_solution { 0.0 } else { self.book.look().template.cells.smallest };
        self.footprint().smallest_cell.max(self.share() * for_pencil)
    }

    fn share(&self) -> f32 {
        self.entry().puzzle.clues.cell_share()
    }

    /// The smallest cell that it has when nothing forces it smaller.
    pub fn comfortable(&self) -> f32 {
        let cells = self.book.look().template.cells;
        let (footprint, mut wanted) = (self.footprint(), cells.comfortable);
        let in_grid = cells.grid / footprint.columns.max(footprint.rows);
        // Cells that hold small clues of their own need their room.
        if in_grid >= 2.0 * footprint.smallest_cell {
            wanted = wanted.min(in_grid);
        }
        self.floor().max(match self.is_solution {
            true => self.share() * cells.solution,
            false => self.entry().puzzle.clues.comfortable_share() * wanted,
        })
    }

    fn placed_aid(&self, side: Side, em: f32) -> Option<PlacedAid<'a>> {
        self.entry().aid.as_ref().map(|aid| PlacedAid { look: self.book.look(), aid, side, em })
    }

    /// The card with the largest cells in `slot`, even if they are under the floor. `None` if
    /// there is no room for the words or the aid.
    pub fn fit(&self, slot: Slot) -> Option<Card> {
        if slot.size.width < self.caption.narrowest() {
            return None;
        }
        if slot.captioning == Captioning::Beside {
            return self.fit_beside(slot);
        }
        let words_at = |width| {
            let is_folded =
                slot.captioning == Captioning::Folded && self.caption.folded(width).is_some();
            Words {
                width,
                header: self.caption.header(width).height.max(slot.header),
                footer: if is_folded { 0.0 } else { self.caption.footer(width).height },
                captioning: if is_folded { Captioning::Folded } else { Captioning::Stacked },
            }
        };
        let wide = words_at(slot.size.width);
        let largest = self.fit_between(slot, wide)?;
        // The words keep to the grid's edges, even if their extra lines make it a little smaller.
        let least = (MOST_SHRINKING * largest.cell).max(self.floor());
        let mut body = largest;
        for _ in 0..REWRAPS {
            let words = words_at(body.size.width.max(self.caption.narrowest()));
            if words.header + body.size.height + words.footer <= slot.size.height + ROUNDING {
                return Some(self.card(body, words));
            }
            match self.fit_between(slot, words) {
                Some(smaller) if smaller.cell >= least => body = smaller,
                _ => break,
            }
        }
        Some(self.card(largest, wide))
    }

    fn fit_beside(&self, slot: Slot) -> Option<Card> {
        let (column, width) = self.caption.column();
        let rest = Slot { size: Size { width: slot.size.width - width, ..slot.size }, ..slot };
        let none = Words { width: 0.0, header: 0.0, footer: 0.0, captioning: Captioning::Beside };
        let body = self.fit_between(rest, none).filter(|_| column.height <= slot.size.height)?;
        Some(Card {
            size: Size::new(width + body.size.width, body.size.height.max(column.height)),
            body: Rect::new(width, 0.0, body.size.width, body.size.height),
            ..self.card(body, none)
        })
    }

    fn card(&self, Body { cell, size, aid, edge }: Body, words: Words) -> Card {
        Card {
            index: self.index,
            is_solution: self.is_solution,
            cell,
            size: Size::new(words.width, words.header + size.height + words.footer),
            body: Rect::new(
                (words.width - size.width) / 2.0,
                words.header,
                size.width,
                size.height,
            ),
            aid,
            edge,
            captioning: words.captioning,
        }
    }

    /// The largest body that `words` leave room for. Its aid has smaller type if room is short.
    fn fit_between(&self, slot: Slot, words: Words) -> Option<Body> {
        let edge = if slot.with_aid { self.edge } else { Point::default() };
        let room = Size::new(
            slot.size.width - edge.x,
            slot.size.height - words.header - words.footer - edge.y,
        );
        let body = self.fit_grid(slot, room)?;
        Some(Body {
            size: Size::new(edge.x + body.size.width, edge.y + body.size.height),
            edge,
            ..body
        })
    }

    fn fit_grid(&self, slot: Slot, room: Size) -> Option<Body> {
        let largest = slot.largest_cell.max(self.floor());
        if !slot.with_aid || self.entry().aid.is_none() {
            return self.fit_body(room, largest, None);
        }
        let sizes = self.book.look().template.sizes;
        let is_roomy = |body: &Body| body.cell >= self.comfortable().min(largest);
        let usual = self.fit_with_aid(room, largest, sizes.small).filter(is_roomy);
        usual.or_else(|| self.fit_with_aid(room, largest, sizes.smallest))
    }

    fn fit_with_aid(&self, room: Size, largest: f32, em: f32) -> Option<Body> {
        match [Side::Below, Side::Beside]
            .map(|side| self.fit_body(room, largest, self.placed_aid(side, em)))
        {
            [Some(below), Some(beside)] if beside.cell > below.cell * WORTH_MOVING_AID => {
                Some(beside)
            }
            [below, beside] => below.or(beside),
        }
    }

    fn fit_body(&self, room: Size, largest: f32, aid: Option<PlacedAid<'_>>) -> Option<Body> {
        let Footprint { columns, rows, .. } = self.footprint();
        let cell_in = |width: f32, height: f32| {
            Some((width / columns).min(height / rows).min(largest)).filter(|&cell| cell > 0.0)
        };
        let edge = Point::default();
        let Some(aid) = aid else {
            let cell = cell_in(room.width, room.height)?;
            return Some(Body {
                cell,
                size: Size::new(columns * cell, rows * cell),
                aid: None,
                edge,
            });
        };
        let taken = aid.gap() + aid.depth();
        let (cell, area) = match aid.side {
            Side::Below => {
                let cell = cell_in(room.width, room.height - taken)?;
                let top = rows * cell + aid.gap();
                let depth = aid.grown_depth(room.height - top - aid.depth());
                (cell, Rect::new(0.0, top, aid.length().max(columns * cell), depth))
            }
            Side::Beside => {
                let cell = cell_in(room.width - taken, room.height)?;
                let left = columns * cell + aid.gap();
                let depth = aid.grown_depth(room.width - left - aid.depth());
                (cell, Rect::new(left, 0.0, depth, aid.length().max(rows * cell)))
            }
        };
        let size = Size::new(area.right(), area.bottom());
        let fits = size.width <= room.width + ROUNDING && size.height <= room.height + ROUNDING;
        fits.then_some(Body {
            cell,
            size,
            edge,
            aid: Some(AidBox { side: aid.side, em: aid.em, area }),
        })
    }

    pub fn draw(&self, card: &Card) -> Frame {
        let (entry, mut frame) = (self.entry(), Frame::default());
        let (look, width, corner) =
            (self.book.look(), card.size.width, card.body.origin() + card.edge);
        match card.captioning {
            Captioning::Beside => frame.place(self.caption.column().0.frame, Point::default()),
            captioning => {
                let folded = (captioning == Captioning::Folded)
                    .then(|| self.caption.folded(width))
                    .flatten();
                let header = folded.unwrap_or_else(|| self.caption.header(width));
                frame.place(header.frame, Point::new(0.0, card.body.y - header.height));
            }
        }
        if card.edge != Point::default() {
            let pitch = card.cell * (1.0 + entry.puzzle.clues.gap());
            frame.place(coordinates::draw(look, entry.size, [card.cell, pitch]), corner);
        }
        frame.place(
            WithMessage(&*entry.puzzle.clues)
                .draw(entry.view(self.is_solution), &look.grid(card.cell)),
            corner,
        );
        if let Some(AidBox { side, em, area }) = card.aid
            && let Some(aid) = self.placed_aid(side, em)
        {
            frame.place(aid.draw(area.size()), corner + area.origin());
        }
        if card.captioning == Captioning::Stacked {
            frame.place(self.caption.footer(width).frame, Point::new(0.0, card.body.bottom()));
        }
        frame
    }
}
