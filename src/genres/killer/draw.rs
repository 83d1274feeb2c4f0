//! The grid on the page: boxes in heavy lines, and each cage dashed inside its cells.

use super::puzzle::KillerPuzzle;
use crate::base::Cell;
use crate::drawing::{Align, Colour, Corners, Face, Frame, GridStyle, Path, Point, Stroke, Text};
use crate::genres::cages::Owners;
use crate::genres::{Drawable, Footprint, Identified, View};

/// Type sizes, as shares of the cell.
const SUM_SHARE: f32 = 0.25;
const DIGIT_SHARE: f32 = 0.54;
/// Beyond this a sum is no easier to read, and only takes the room of pencil marks.
const LARGEST_SUM_POINTS: f32 = 12.0;
/// A digit is at least this many times the floor on type, so that it stands out from the sums.
const LEAST_DIGIT: f32 = 1.3;
/// The space round a sum, as a share of its type size.
const CLEARANCE: f32 = 0.16;
/// How far inside its cells a cage is drawn, as a share of the cell, where the lines allow.
const INSET_SHARE: f32 = 0.085;
/// The length of a dash with its gap, in thin lines and as a share of the cell; the longer counts.
const PERIOD: (f32, f32) = (4.6, 0.13);
const INK_SHARE: f32 = 0.55;

impl Drawable for KillerPuzzle {
    fn footprint(&self, _: View<'_>, style: &GridStyle<'_>) -> Footprint {
        let (em, side) = (style.smallest_type, self.shape.side as f32);
        // A blank cell needs the room of a digit too: someone will write one there.
        let digit = style.fonts.cap_height(Face::Bold, LEAST_DIGIT * em);
        let below = least_inset(style) + style.thin;
        let smallest_cell = baseline(em, style) + CLEARANCE * em + digit + below;
        Footprint { columns: side, rows: side, smallest_cell }
    }

    fn draw(&self, view: View<'_>, style: &GridStyle<'_>) -> Frame {
        let (mut frame, size, houses) = (Frame::default(), self.size(), &self.shape.houses);
        let box_of = |cell| houses.box_of(size.index(cell));
        style.rule_in(style.faint(), &mut frame, size, |a, b| box_of(a) != box_of(b));

        // In a solution the cages recede, and the answers stand out.
        let is_solved = view.solution.is_some();
        let (face, colour) =
            if is_solved { (Face::Regular, style.quiet) } else { (Face::Bold, Colour::BLACK) };
        let em = (SUM_SHARE * style.cell).min(LARGEST_SUM_POINTS).max(style.smallest_type);
        let start = Point::new(style.heavy / 2.0 + CLEARANCE * em, baseline(em, style));
        let (mut dashes, owners) = (Path::default(), self.owners());
        for cage in &self.cages {
            let (text, at) = (cage.sum.to_string(), style.corner(cage.cells[0]) + start);
            let end = start + Point::new(style.fonts.width(&text, face, em), 0.0);
            let mut taken = end + Point::new(CLEARANCE * em, 1.5 * CLEARANCE * em);
            for &cell in &cage.cells {
                self.outline(cell, &owners, std::mem::take(&mut taken), style, &mut dashes);
            }
            frame.text(Text {
                text,
                at,
                align: Align::Left,
                face,
                size: em,
                colour: Colour::BLACK,
            });
        }
        frame.stroke(dashes, Stroke { width: style.thin, colour, corners: Corners::Square });

        // Digits move down just enough to clear a sum, and all stand at one height.
        let (top, cap) = (start.y + CLEARANCE * em, style.fonts.cap_height(Face::Bold, 1.0));
        let room = style.cell - self.inset(style) - style.thin / 2.0 - top;
        let em = (DIGIT_SHARE * style.cell).min(room / cap).max(style.smallest_type);
        let drop = Point::new(0.0, (top + (cap * em - style.cell) / 2.0).max(0.0));
        for cell in size.cells() {
            let given = self.givens.digit(cell);
            let digit = view.solution.map_or(given, |solution| solution.digit(cell));
            let face = if is_solved && given != 0 { Face::Regular } else { Face::Bold };
            if digit != 0 {
                frame.text(style.centred(digit.to_string(), style.centre(cell) + drop, face, em));
            }
        }
        frame
    }

    fn inset(&self, style: &GridStyle<'_>) -> f32 {
        dash_inset(style) + style.thin / 2.0
    }
}

/// How far below the top of its cell a sum of size `em` stands.
fn baseline(em: f32, style: &GridStyle<'_>) -> f32 {
    style.heavy / 2.0 + CLEARANCE * em + style.fonts.cap_height(Face::Bold, em)
}

/// White shows between a box's border and the dashes beside it.
fn least_inset(style: &GridStyle<'_>) -> f32 {
    style.heavy / 2.0 + 1.7 * style.thin
}

fn dash_inset(style: &GridStyle<'_>) -> f32 {
    (INSET_SHARE * style.cell).max(least_inset(style))
}

impl KillerPuzzle {
    /// Dashes the sides of `cell` at which its cage ends, but for the corner that a sum has `taken`.
    fn outline(
        &self,
        cell: Cell,
        owners: &Owners,
        taken: Point,
        style: &GridStyle<'_>,
        path: &mut Path,
    ) {
        let (side, inset) = (self.shape.side, dash_inset(style));
        for is_level in [true, false] {
            // `across` is at right angles to the side, and `along` runs with it.
            let is_caged = |across: isize, along: isize| {
                let (down, right) = if is_level { (across, along) } else { (along, across) };
                let row = cell.row.wrapping_add_signed(down);
                let column = cell.column.wrapping_add_signed(right);
                row.max(column) < side && owners.of(Cell::new(row, column)) == owners.of(cell)
            };
            for across in [-1, 1].into_iter().filter(|&across| !is_caged(across, 0)) {
                // At each end the line turns inwards, turns outwards or runs on.
                let short = |along| match (is_caged(0, along), is_caged(across, along)) {
                    (false, _) => inset,
                    (true, true) => -inset,
                    (true, false) => 0.0,
                };
                let (offset, cleared) = match (across, if is_level { taken.x } else { taken.y }) {
                    (1, _) => (style.cell - inset, -inset),
                    (_, 0.0) => (inset, -inset),
                    (_, taken) => (inset, taken),
                };
                let point = |along| {
                    let (x, y) = if is_level { (along, offset) } else { (offset, along) };
                    style.corner(cell) + Point::new(x, y)
                };
                dash(short(-1).max(cleared), style.cell - short(1), style, &mut |from, to| {
                    path.add_line(point(from), point(to));
                });
            }
        }
    }
}

/// Divides a line into dashes, with half a dash at each end so that corners are whole.
fn dash(from: f32, to: f32, style: &GridStyle<'_>, add: &mut dyn FnMut(f32, f32)) {
    let period = (PERIOD.0 * style.thin).max(PERIOD.1 * style.cell);
    let gaps = ((to - from) / period).round().max(1.0);
    // The strokes' square ends make up the rest.
    let half = (INK_SHARE * period - style.thin) / 2.0;
    for index in 0..=gaps as usize {
        let centre = from + (to - from) * index as f32 / gaps;
        add((centre - half).max(from), (centre + half).min(to));
    }
}
