//! The names of a grid's rows and columns, for a reader whom a text sends to a cell.

use crate::base::GridSize;
use crate::drawing::{Align, Frame, Point};
use crate::layout::flow::text::Type;
use crate::spec::design::Look;
use crate::text::say;

fn style(look: &Look) -> Type<'_> {
    look.small().sized(look.template.sizes.smallest)
}

fn gap(look: &Look) -> f32 {
    look.template.lines.heavy / 2.0 + style(look).size / 5.0
}

/// The room that they take at the left of a grid and above it.
pub(super) fn room(look: &Look, size: GridSize) -> Point {
    let widest = style(look).width(&say!(look.strings, "book.rules.row", number = size.height));
    Point::new(widest + gap(look), 0.9 * style(look).size + gap(look))
}

/// For a grid whose corner is the origin, and whose cells are `pitch` apart.
pub(super) fn draw(look: &Look, size: GridSize, [cell, pitch]: [f32; 2]) -> Frame {
    let (style, mut frame) = (style(look), Frame::default());
    let name = |number: usize| say!(look.strings, "book.rules.column", number);
    let middle = |number: usize| (number as f32 - 0.5) * pitch - (pitch - cell) / 2.0;
    let is_crowded = style.width(&name(size.width)) > 0.9 * pitch;
    for number in 1..=size.width {
        let text = if is_crowded { number.to_string() } else { name(number) };
        frame.text(style.set(text, Point::new(middle(number), -gap(look)), Align::Centre));
    }
    for number in 1..=size.height {
        let at = Point::new(-gap(look), middle(number) + style.cap_height() / 2.0);
        frame.text(style.set(say!(look.strings, "book.rules.row", number), at, Align::Right));
    }
    frame
}
