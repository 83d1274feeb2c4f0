//! Draws one planned page.

use super::cards::subject::Subject;
use super::flow::blocks::Piece;
use super::flow::pages::{Furniture, Leaf};
use super::manuscript::whole::{Manuscript, mentions};
use super::plan::{Plan, Volume};
use crate::drawing::{Align, Frame, Item, Point, Rect, Text};
use crate::spec::design::Look;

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
                Piece::Figure(figure, cell) => figure.draw(book.look(), *cell),
                Piece::Hint { .. } | Piece::Solution(_) => continue,
            };
            page.place(frame, area.origin() + *at);
        }
        let is_furnished = leaf.furniture != Furniture::None && volume.page_count() > 1;
        let owner = book.owner().map(|owner| book.look().one_line(&owner)).filter(|owner| {
            let has_it = |item: &Item| matches!(item, Item::Text(it) if mentions(&it.text, owner));
            (is_furnished || index == 0) && !page.items.iter().any(has_it)
        });
        let owner = owner.map(|owner| signature(book.look(), &owner, index + 1, area));
        if is_furnished {
            let taken =
                owner.as_ref().map_or(0.0, |it| book.look().small().width(&it.text) + it.size);
            page.items.extend(furniture(book, leaf, index + 1, area, area.width - taken).items);
        }
        page.items.extend(owner.map(Item::Text));
        page
    }
}

/// Whose copy a page is from, at its foot on the inner side.
fn signature(look: &Look, owner: &str, number: usize, area: Rect) -> Text {
    let style = look.small();
    let (x, align) =
        if number % 2 == 1 { (area.x, Align::Left) } else { (area.right(), Align::Right) };
    let at = Point::new(x, area.bottom() - style.leading + style.baseline());
    style.set(style.shortened(owner, area.width / 2.0), at, align)
}

/// The page's number and running head, in `width` on its outer side.
fn furniture(book: &Manuscript, leaf: &Leaf, number: usize, area: Rect, width: f32) -> Frame {
    let (look, is_right) = (book.look(), number % 2 == 1);
    let (style, mut frame) = (look.small(), Frame::default());
    let (x, align, inwards) =
        if is_right { (area.right(), Align::Right, -1.0) } else { (area.x, Align::Left, 1.0) };
    let foot = area.bottom() - style.leading + style.baseline();
    let (folio, folio_style) = (number.to_string(), style.bold().coloured(look.body().colour));
    let beside = folio_style.width(&folio) + style.size;
    frame.text(folio_style.set(folio, Point::new(x, foot), align));
    let title = book.matter().title.as_ref().filter(|_| !is_right);
    let range =
        Some(numbers(book, leaf)).filter(|range| style.width(range) < (width - beside) / 2.0);
    let range = range.unwrap_or_default();
    let head = style.shortened(
        title.unwrap_or(&leaf.part),
        width - beside - style.width(&range) - 2.0 * style.size,
    );
    let has_head = leaf.furniture == Furniture::Full;
    let (indent, y) = if look.template.running_heads && has_head {
        (0.0, area.y + style.baseline())
    } else {
        (beside, foot)
    };
    // The numbers stand outermost, where a reader who is leafing through looks for them.
    let mut at = Point::new(x + inwards * indent, y);
    if !range.is_empty() && (has_head || !look.template.running_heads) {
        frame.text(folio_style.regular().set(&range, at, align));
        at.x += inwards * (style.width(&range) + 1.5 * style.size);
    }
    if has_head {
        frame.text(style.set(head, at, align));
    }
    frame
}

/// "Puzzles 13–18", of the puzzles, hints or solutions on a page; empty if it has none.
fn numbers(book: &Manuscript, leaf: &Leaf) -> String {
    let indices = leaf.pieces.iter().filter_map(|(_, piece)| match *piece {
        Piece::Card(card) => Some(card.index),
        Piece::Hint { index, .. } | Piece::Solution(index) => Some(index),
        _ => None,
    });
    let span = indices.clone().min().zip(indices.max());
    span.map(|(first, last)| book.look().puzzle_numbers(&(first..last + 1))).unwrap_or_default()
}
