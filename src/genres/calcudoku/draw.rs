//! The grid on the page.

use super::cage::{Operation, Sign};
use super::puzzle::CalcudokuPuzzle;
use crate::drawing::{Align, Colour, Face, Fonts, Frame, GridStyle, Path, Point, Rect, Text};
use crate::genres::{Drawable, Footprint, Identified, View};
use crate::solve::Solution;

const CLUE_FACE: Face = Face::Bold;
/// Type sizes, as shares of the cell.
const CLUE_SHARE: f32 = 0.27;
const ANSWER_SHARE: f32 = 0.56;
/// The space between a clue and the cage's border, as a share of its type size.
const CLEARANCE: f32 = 0.19;
/// The dots of ÷ are drawn over the font's, as shares of the type size: their radius, and how far
/// inside the sign's top and bottom their centres lie.
const DOT_RADIUS: f32 = 0.105;
const DOT_INSET: f32 = 0.045;
/// Beyond this a clue is no easier to read, and only takes the room of pencil marks.
const LARGEST_CLUE_POINTS: f32 = 15.0;

impl Drawable for CalcudokuPuzzle {
    fn footprint(&self, _: View<'_>, style: &GridStyle<'_>) -> Footprint {
        footprint(self, style)
    }

    fn draw(&self, view: View<'_>, style: &GridStyle<'_>) -> Frame {
        grid(self, view.solution, style)
    }
}

/// The room that type of size 1 takes in a cell, clearance included.
struct Demand {
    clue_width: f32,
    clue_height: f32,
    answer_width: f32,
    answer_height: f32,
}

impl Demand {
    fn of(puzzle: &CalcudokuPuzzle, style: &GridStyle<'_>) -> Self {
        let fonts = style.fonts;
        let widths = puzzle.cages.iter().map(|cage| fonts.width(&cage.to_string(), CLUE_FACE, 1.0));
        Self {
            clue_width: widths.fold(0.0, f32::max) + 2.0 * CLEARANCE,
            clue_height: fonts.cap_height(CLUE_FACE, 1.0) + CLEARANCE,
            answer_width: fonts.width(&puzzle.side.to_string(), Face::Regular, 1.0)
                + 2.0 * CLEARANCE,
            answer_height: fonts.cap_height(Face::Regular, 1.0) + 2.0 * CLEARANCE,
        }
    }
}

fn footprint(puzzle: &CalcudokuPuzzle, style: &GridStyle<'_>) -> Footprint {
    let demand = Demand::of(puzzle, style);
    // A blank cell needs the room of an answer too: someone will write one there.
    let widest = demand.clue_width.max(demand.answer_width);
    let inside = widest.max(demand.clue_height + demand.answer_height) * style.smallest_type;
    let side = puzzle.side as f32;
    Footprint { columns: side, rows: side, smallest_cell: inside + style.heavy }
}

fn grid(puzzle: &CalcudokuPuzzle, solution: Option<&Solution>, style: &GridStyle<'_>) -> Frame {
    let (mut frame, owners) = (Frame::default(), puzzle.owners());
    style.rule(&mut frame, puzzle.size(), |a, b| owners.of(a) != owners.of(b));

    let (demand, inside) = (Demand::of(puzzle, style), style.cell - style.heavy);
    let floored = |size: f32| size.max(style.smallest_type);
    let preferred = (CLUE_SHARE * style.cell).min(LARGEST_CLUE_POINTS);
    let size = floored(preferred.min(inside / demand.clue_width));
    let (border, clue_height) = (style.heavy / 2.0, demand.clue_height * size);
    let mut dots = Path::default();
    for cage in &puzzle.cages {
        let corner = style.corner(cage.cells[0]);
        let at = Point::new(corner.x + border + CLEARANCE * size, corner.y + border + clue_height);
        let (text, align, colour) = (cage.to_string(), Align::Left, Colour::BLACK);
        let clue = Text { text, at, align, face: CLUE_FACE, size, colour };
        if cage.sign == Sign::Shown(Operation::Divide) {
            add_division_dots(&mut dots, &clue, style.fonts);
        }
        frame.text(clue);
    }
    frame.fill(dots, Colour::BLACK);

    // Answers move down just enough to clear a clue, and all stand at one height.
    let Some(solution) = solution else { return frame };
    let room = ((inside - clue_height) / demand.answer_height).min(inside / demand.answer_width);
    let size = floored(room.min(ANSWER_SHARE * style.cell));
    let drop = (clue_height - (inside - demand.answer_height * size) / 2.0).max(0.0);
    for cell in puzzle.size().cells() {
        let Point { x, y } = style.centre(cell);
        let digit = solution.digit(cell).to_string();
        frame.text(style.centred(digit, Point::new(x, y + drop), Face::Bold, size));
    }
    frame
}

/// At the size of a clue a font's ÷ looks like +, so its dots are made larger and further apart.
fn add_division_dots(dots: &mut Path, clue: &Text, fonts: &Fonts) {
    let end = clue.at + Point::new(fonts.width(&clue.text, clue.face, clue.size), 0.0);
    let text = Operation::Divide.printed_sign().to_owned();
    let Some(ink) = fonts.ink(&Text { text, at: end, align: Align::Right, ..*clue }) else {
        return;
    };
    let (radius, inset) = (DOT_RADIUS * clue.size, DOT_INSET * clue.size);
    for y in [ink.y + inset, ink.y + ink.height - inset] {
        let left = ink.x + ink.width / 2.0 - radius;
        dots.add_rounded_rect(Rect::new(left, y - radius, 2.0 * radius, 2.0 * radius), radius);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drawing::Item;
    use crate::genres::calcudoku::testing::read;

    #[test]
    fn in_the_smallest_cell_text_keeps_its_floor_and_clears_the_borders_and_itself() {
        let (fonts, colour) = (Fonts::built_in(), Colour::BLACK);
        let solution = Solution::of_digits(&[1, 2, 2, 1], 2);
        for (clue, smallest_type) in [("3+", 7.0), ("1260x", 7.0), ("12/", 18.0)] {
            let puzzle = read(&format!("rows: [aa, bb]\nclues: {{a: {clue}, b: 1-}}"));
            let (thin, heavy, shade, quiet) = (0.75, 2.25, colour, colour);
            let mut style =
                GridStyle { fonts, cell: 0.0, thin, heavy, smallest_type, shade, quiet };
            style.cell = footprint(&puzzle, &style).smallest_cell;
            let mut inks: Vec<Rect> = Vec::new();
            for item in grid(&puzzle, Some(&solution), &style).items {
                let Item::Text(text) = item else { continue };
                assert!(text.size >= smallest_type);
                let ink = fonts.ink(&text).unwrap();
                for (start, length) in [(ink.x, ink.width), (ink.y, ink.height)] {
                    let (start, margin) = (start % style.cell, heavy / 2.0 + 1.0);
                    assert!(start > margin && start + length < style.cell - margin, "{text:?}");
                }
                let is_apart = |other: &Rect| {
                    other.y + other.height < ink.y
                        || other.x + other.width < ink.x
                        || ink.y + ink.height < other.y
                };
                assert!(inks.iter().all(is_apart), "{text:?}");
                inks.push(ink);
            }
            assert_eq!(inks.len(), 2 + 4);
        }
    }
}
