//! The strokes and digits that every genre's grid is made of.

use super::{Align, Colour, Corners, Face, Fonts, Frame, Path, Point, Rect, Stroke, Text};
use crate::base::{Cell, GridSize};

/// A digit's type size, as a share of its cell.
const DIGIT_SHARE: f32 = 0.6;
/// The largest share that a digit may grow to, to keep the floor on type.
const LARGEST_DIGIT_SHARE: f32 = 0.78;
/// The most of its cell's width that a number of two figures may take.
const LARGEST_NUMBER_SHARE: f32 = 0.74;
const FAINT_LINES: Colour = Colour::Grey(38);

/// How the template wants a grid drawn.
#[derive(Clone, Copy)]
pub(crate) struct GridStyle<'a> {
    pub fonts: &'a Fonts,
    /// The side of a cell.
    pub cell: f32,
    /// The width of cell lines. No stroke is thinner.
    pub thin: f32,
    /// The width of cage, box and outer borders.
    pub heavy: f32,
    /// No text is smaller.
    pub smallest_type: f32,
    /// The light grey of a highlighted cell.
    pub shade: Colour,
    /// The colour of what matters less; black where grey text is not allowed.
    pub quiet: Colour,
}

impl GridStyle<'_> {
    /// The top left corner of `cell`, which may lie one past the last row or column.
    pub fn corner(&self, cell: Cell) -> Point {
        Point::new(cell.column as f32 * self.cell, cell.row as f32 * self.cell)
    }

    pub fn centre(&self, cell: Cell) -> Point {
        let corner = self.corner(cell);
        Point::new(corner.x + self.cell / 2.0, corner.y + self.cell / 2.0)
    }

    pub fn square(&self, cell: Cell) -> Rect {
        let Point { x, y } = self.corner(cell);
        Rect { x, y, width: self.cell, height: self.cell }
    }

    pub fn thin_stroke(&self) -> Stroke {
        Stroke { width: self.thin, colour: Colour::BLACK, corners: Corners::Flush }
    }

    pub fn heavy_stroke(&self) -> Stroke {
        Stroke { width: self.heavy, colour: Colour::BLACK, corners: Corners::Square }
    }

    /// `share` of the cell as a type size, but never under the floor.
    pub fn type_size(&self, share: f32) -> f32 {
        (share * self.cell).max(self.smallest_type)
    }

    /// The smallest cell that holds one digit or letter at the floor on type.
    pub fn smallest_digit_cell(&self) -> f32 {
        self.smallest_type / LARGEST_DIGIT_SHARE
    }

    /// The same for a number, which must not seem to run on into its neighbours.
    pub fn smallest_cell_for(&self, number: &str) -> f32 {
        let width = self.fonts.width(number, Face::Bold, self.smallest_type);
        let is_long = number.len() > 1;
        self.smallest_digit_cell().max(if is_long { width / LARGEST_NUMBER_SHARE } else { 0.0 })
    }

    /// Black text centred on `centre` by its cap height.
    pub fn centred(&self, text: String, centre: Point, face: Face, size: f32) -> Text {
        let at = Point::new(centre.x, centre.y + self.fonts.cap_height(face, size) / 2.0);
        Text { text, at, align: Align::Centre, face, size, colour: Colour::BLACK }
    }

    /// A clue that fills `cell`, or an answer in a solution.
    pub fn given(&self, text: impl ToString, cell: Cell) -> Text {
        self.centred(text.to_string(), self.centre(cell), Face::Bold, self.type_size(DIGIT_SHARE))
    }

    /// A given digit in a solution, lighter than the answers that the reader came for.
    pub fn settled(&self, text: impl ToString, cell: Cell) -> Text {
        Text { face: Face::Regular, colour: self.quiet, ..self.given(text, cell) }
    }

    pub fn shade_cells(&self, frame: &mut Frame, cells: impl IntoIterator<Item = Cell>) {
        let mut path = Path::default();
        cells.into_iter().for_each(|cell| path.add_rect(self.square(cell)));
        frame.fill(path, self.shade);
    }

    /// Rules a grid: thin lines, a heavy border, and heavy lines between neighbouring cells that
    /// are `divided`.
    pub fn rule(&self, frame: &mut Frame, size: GridSize, divided: impl Fn(Cell, Cell) -> bool) {
        self.rule_in(Colour::BLACK, frame, size, divided);
    }

    /// Rules an undivided grid in grey, so that a line drawn over it stands out; in black if
    /// the template is for readers who need that.
    pub fn rule_faintly(&self, frame: &mut Frame, size: GridSize) {
        self.rule_in(self.faint(), frame, size, |_, _| false);
    }

    /// The colour of cell lines over which something else must stand out.
    pub fn faint(&self) -> Colour {
        if self.quiet == Colour::BLACK { self.quiet } else { FAINT_LINES }
    }

    /// Like [`Self::rule`], with the thin lines in `colour`.
    pub fn rule_in(
        &self,
        colour: Colour,
        frame: &mut Frame,
        size: GridSize,
        divided: impl Fn(Cell, Cell) -> bool,
    ) {
        let (mut thin, mut heavy) = (Path::default(), Path::default());
        let far = self.corner(Cell::new(size.height, size.width));
        heavy.add_rect(Rect { x: 0.0, y: 0.0, width: far.x, height: far.y });
        let mut rule_lines = |lines: usize, length: usize, cell: fn(usize, usize) -> Cell| {
            for line in 1..lines {
                let corner = |along| self.corner(cell(line, along));
                thin.add_line(corner(0), corner(length));
                let mut start = 0;
                for along in 0..=length {
                    if along == length || !divided(cell(line - 1, along), cell(line, along)) {
                        if start < along {
                            heavy.add_line(corner(start), corner(along));
                        }
                        start = along + 1;
                    }
                }
            }
        };
        rule_lines(size.height, size.width, Cell::new);
        rule_lines(size.width, size.height, |line, along| Cell::new(along, line));
        frame.stroke(thin, Stroke { colour, ..self.thin_stroke() });
        frame.stroke(heavy, self.heavy_stroke());
    }
}
