//! Draws one planned page.

use super::cards::subject::Subject;
use super::flow::blocks::Piece;
use super::flow::pages::{Furniture, Leaf};
use super::manuscript::whole::Manuscript;
use super::plan::{Plan, Volume};
use crate::drawing::{Align, Frame, Item, Point, Rect, Text};

impl Plan {
    /// Draws a page of `volume`, counted from 0.
    pub fn draw(&self, book: &Manuscript, volume: &Volume, index: usize) -> Frame {
        let (leaf, area) = (&volume.leaves[index], self.geometry.text_area(index + 1));
        let mut page = Frame::default();
        for (at, piece) in &leaf.pieces {
            let frame = match piece {
                Piece::Drawn(frame) => frame.clone(),
                Piece::Card(card) => {
                    let pages = &self.placements[card.index];
                    Subject::new(book, card.index, card.is_solution, pages).draw(card)
                }
                Piece::Pointer { to, number, area } => {
                    let page = self.page_of(volume, *to);
                    Frame {
                        items: vec![
                            Item::Text(Text { text: page.to_string(), ..number.clone() }),
                            Item::Link(*area, page),
                        ],
                    }
                }
                Piece::Hint { .. } => continue,
            };
            page.place(frame, area.origin() + *at);
        }
        if leaf.furniture != Furniture::None && volume.page_count() > 1 {
            page.items.extend(furniture(book, leaf, index + 1, area).items);
        }
        page
    }
}

/// The page's number and running head, on its outer side.
fn furniture(book: &Manuscript, leaf: &Leaf, number: usize, area: Rect) -> Frame {
    let (look, is_right) = (book.look(), number % 2 == 1);
    let (style, mut frame) = (look.small(), Frame::default());
    let (x, align, inwards) =
        if is_right { (area.right(), Align::Right, -1.0) } else { (area.x, Align::Left, 1.0) };
    let foot = area.bottom() - style.leading + style.baseline();
    let (folio, folio_style) = (number.to_string(), style.bold().coloured(look.body().colour));
    let beside = folio_style.width(&folio) + style.size;
    frame.text(folio_style.set(folio, Point::new(x, foot), align));
    let title = book.matter().title.as_ref().filter(|_| !is_right);
    let head = style.shortened(title.unwrap_or(&leaf.part), area.width - beside);
    if leaf.furniture == Furniture::Full {
        let at = match look.template.running_heads {
            true => Point::new(x, area.y + style.baseline()),
            false => Point::new(x + inwards * beside, foot),
        };
        frame.text(style.set(head, at, align));
    }
    frame
}
