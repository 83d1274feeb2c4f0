//! The grid on a page, and in a terminal.

use super::puzzle::JigsawPuzzle;
use crate::drawing::{Frame, GridStyle};
use crate::genres::{Drawable, Footprint, View, Writable, cages, solo};
use crate::solve::Solution;

impl Drawable for JigsawPuzzle {
    fn footprint(&self, _: View<'_>, style: &GridStyle<'_>) -> Footprint {
        let side = self.givens.size.width as f32;
        Footprint { columns: side, rows: side, smallest_cell: style.smallest_digit_cell() }
    }

    fn draw(&self, view: View<'_>, style: &GridStyle<'_>) -> Frame {
        let (mut frame, layout) = (Frame::default(), &self.layout);
        style.rule(&mut frame, layout.size(), |a, b| layout.region_of(a) != layout.region_of(b));
        self.givens.draw(&mut frame, view.solution, style);
        frame
    }
}

impl Writable for JigsawPuzzle {
    fn to_text(&self, solution: Option<&Solution>) -> String {
        let regions = self.layout.regions();
        let bare: Vec<_> = regions.iter().map(|cells| (String::new(), &cells[..])).collect();
        let digit = |cell| solution.map_or(self.givens.digit(cell), |known| known.digit(cell));
        cages::text::draw(regions.len(), None, &bare, &digit)
    }

    fn to_line(&self, _: &str) -> Option<String> {
        let (regions, givens) = (self.layout.regions(), self.givens.digits.clone());
        Some(solo::Id { side: regions.len(), givens, regions: Some(regions), cages: None }.write())
    }
}
