//! A few cells of a loop's grid as a small picture, such as one way round a clue.

use super::clip::clipped;
use super::pen;
use super::track::{self, Ink};
use crate::drawing::{Colour, Face, Frame, GridStyle, Path, Point, Rect, Size};
use crate::solve::Fact;
use crate::solve::sketch::Patch;

/// The side of a cell, in the size of the type.
const CELL: f32 = 1.05;
/// How far, in cells, a link that leaves the picture is drawn.
const OVERHANG: f32 = 0.22;

/// In cells.
fn area(patch: &Patch) -> Rect {
    let corners = patch.cells.iter().flat_map(|cell| {
        Rect::new(cell.column as f32, cell.row as f32, 1.0, 1.0).inset(-OVERHANG).corners()
    });
    Rect::around(corners).unwrap_or_default()
}

/// In the size of the type.
pub(super) fn size(patch: &Patch) -> Size {
    Size::new(area(patch).width * CELL, area(patch).height * CELL)
}

pub(super) fn draw(patch: &Patch, centre: Point, em: f32, style: &GridStyle<'_>, out: &mut Frame) {
    let (style, mut frame) = (GridStyle { cell: CELL * em, ..*style }, Frame::default());
    let mut squares = Path::default();
    patch.cells.iter().for_each(|&cell| squares.add_rect(style.square(cell)));
    frame.stroke(squares, pen::stroke(style.thin, Colour::Grey(25)));
    let has_clue = |cell| patch.clue.is_some_and(|clue| clue.0 == cell);
    track::draw(&patch.known, (&patch.chosen, Ink::Found), &has_clue, &style, &mut frame);
    // Every cell that is taken has its dot, so that they are easy to count.
    let is_cell = |fact: &&Fact| matches!(fact, Fact::OnLoop { is: true, .. });
    let [known, chosen] = [&patch.known, &patch.chosen]
        .map(|facts| facts.iter().filter(is_cell).cloned().collect::<Vec<_>>());
    track::draw(&known, (&chosen, Ink::Found), &has_clue, &style, &mut frame);
    if let Some((cell, count)) = patch.clue {
        frame.text(style.centred(count.to_string(), style.centre(cell), Face::Bold, em));
    }
    pen::sides(&patch.sides, &style, &mut frame);
    let Rect { x, y, width, height } = area(patch);
    let area = Rect::new(x * style.cell, y * style.cell, width * style.cell, height * style.cell);
    let shift = Point::new(-area.x - area.width / 2.0, -area.y - area.height / 2.0);
    out.place(clipped(frame, area, style.fonts), centre + shift);
}
