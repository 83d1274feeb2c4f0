//! The style that these tests draw in, and the limits that it sets.

use super::sample::Sample;
use crate::drawing::{Colour, Fonts, GridStyle, Item, Rect};
use crate::genres::{Drawable, View};

pub fn style() -> GridStyle<'static> {
    GridStyle {
        fonts: Fonts::built_in(),
        cell: 48.0,
        thin: 0.75,
        heavy: 2.0,
        smallest_type: 7.0,
        shade: Colour::Grey(15),
        quiet: Colour::Grey(60),
    }
}

pub fn large_print() -> GridStyle<'static> {
    let (thin, heavy, smallest_type) = (1.0, 3.0, 18.0);
    GridStyle { cell: 90.0, thin, heavy, smallest_type, quiet: Colour::BLACK, ..style() }
}

/// Checks the footprint and the floors on type and lines, in a usual cell and in the smallest.
#[track_caller]
pub fn assert_fits(drawable: &dyn Drawable, view: View<'_>, sample: &Sample) {
    for usual in [style(), large_print()] {
        assert_fits_in(&usual, drawable, view, sample);
    }
}

#[track_caller]
fn assert_fits_in(usual: &GridStyle<'_>, drawable: &dyn Drawable, view: View<'_>, sample: &Sample) {
    let footprint = drawable.footprint(view, usual);
    for cell in [usual.cell.max(footprint.smallest_cell), footprint.smallest_cell] {
        let style = GridStyle { cell, ..*usual };
        let room = Rect::new(0.0, 0.0, footprint.columns * cell, footprint.rows * cell);
        let room = room.inset(-style.heavy / 2.0 - 0.01);
        drawable.draw(view, &style).visit(&mut |item| {
            let keeps_floor = match item {
                Item::Text(text) => text.size >= style.smallest_type,
                Item::Stroke(_, stroke) => stroke.width >= style.thin,
                _ => true,
            };
            let is_inside = item.bounds(style.fonts).is_none_or(|ink| room.contains(ink));
            assert!(keeps_floor && is_inside, "{item:?} in cells of {cell}: {sample}");
        });
    }
}
