//! A puzzle's grid with its part of a message: faint letters, or numbered cells and a key.

use std::collections::BTreeMap;

use crate::base::Cell;
use crate::drawing::{Align, Colour, Face, Frame, GridStyle, Path, Point, Rect, Text};
use crate::genres::themes::{Cipher, MessagePart};
use crate::genres::{Drawable, Footprint, View};

/// As shares of a cell.
const LETTER: f32 = 0.34;
const NUMBER: f32 = 0.24;
const START_DOT: f32 = 0.3;
/// A numbered cell has a disc: shaded whole, it would pass for one of Kakuro's blocks.
const NUMBERED_DISC: f32 = 0.86;
/// The room above the key, in its rows.
const ABOVE_KEY: f32 = 0.55;
/// In ems: the smallest cell for a letter, for one beside a loop, and for a number and an answer.
const LEAST_CELL: [f32; 3] = [1.3, 2.0, 2.5];
/// The smallest box of the key, in ems.
const KEY_WIDTH: f32 = 1.35;
const KEY_HEIGHT: f32 = 1.2;
/// From this size, the floor on type rather than the grid decides the key's height.
const LARGE_TYPE: f32 = 12.0;

/// Any grid, drawn with the message of its view's theme.
pub(crate) struct WithMessage<'a>(pub &'a dyn Drawable);

impl Drawable for WithMessage<'_> {
    fn footprint(&self, view: View<'_>, style: &GridStyle<'_>) -> Footprint {
        let mut footprint = self.0.footprint(view, style);
        let ems = match view.theme.message.as_deref().filter(|_| view.solution.is_none()) {
            None => 0.0,
            Some(MessagePart { cipher: Cipher::Letters(_), start, .. }) => {
                LEAST_CELL[usize::from(start.is_some())]
            }
            Some(MessagePart { cipher: Cipher::Key(key), .. }) => {
                let row = key_row(footprint, style);
                footprint.rows += (ABOVE_KEY + 2.0) * row;
                let for_key = KEY_WIDTH * key.len() as f32 / footprint.columns;
                LEAST_CELL[2].max(for_key).max(KEY_HEIGHT / row)
            }
        };
        footprint.smallest_cell = footprint.smallest_cell.max(ems * style.smallest_type);
        footprint
    }

    fn draw(&self, view: View<'_>, style: &GridStyle<'_>) -> Frame {
        let grid = self.0.draw(view, style);
        let Some(part) = &view.theme.message else { return grid };
        let (mut frame, mut shaded) = (Frame::default(), Path::default());
        if let Cipher::Key(_) = part.cipher {
            part.cells.iter().for_each(|&it| self.add_disc(&mut shaded, it, NUMBERED_DISC, style));
        }
        frame.fill(shaded, style.shade);
        frame.items.extend(grid.items);
        match &part.cipher {
            _ if view.solution.is_some() => {}
            Cipher::Letters(rows) => self.draw_letters(&mut frame, part, rows, style),
            Cipher::Key(key) => {
                self.draw_numbers(&mut frame, &part.cells, style);
                self.draw_key(&mut frame, key, self.0.footprint(view, style), style);
            }
        }
        frame
    }
}

/// The height of a row of the key, in cells.
fn key_row(grid: Footprint, style: &GridStyle<'_>) -> f32 {
    (grid.columns / 18.0).clamp(if style.smallest_type < LARGE_TYPE { 0.33 } else { 0.5 }, 0.8)
}

impl WithMessage<'_> {
    fn add_disc(&self, path: &mut Path, cell: Cell, share: f32, style: &GridStyle<'_>) {
        let square = self.0.square(cell, style);
        let disc = square.inset((1.0 - share) / 2.0 * square.width);
        path.add_rounded_rect(disc, disc.width / 2.0);
    }

    /// A loop runs through the middle of its cells, so there the letters stand in a corner.
    fn draw_letters(
        &self,
        frame: &mut Frame,
        part: &MessagePart,
        rows: &[String],
        style: &GridStyle<'_>,
    ) {
        let size = style.type_size(LETTER);
        let cells = rows.iter().enumerate().flat_map(|(row, letters)| {
            (0..letters.chars().count()).map(move |column| Cell::new(row, column))
        });
        for (cell, letter) in cells.filter_map(|cell| Some((cell, part.letter(cell)?))) {
            let square = self.0.square(cell, style);
            let corner = square.origin() + Point::new(0.62 * size + style.thin, 0.66 * size);
            let centre = if part.start.is_some() { corner } else { square.centre() };
            let text = style.centred(letter.to_string(), centre, Face::Regular, size);
            frame.text(Text { colour: style.quiet, ..text });
        }
        if let Some(start) = part.start {
            let mut path = Path::default();
            self.add_disc(&mut path, start, START_DOT, style);
            frame.fill(path, Colour::BLACK);
        }
    }

    /// At the bottom right, where no genre has a clue, on a ground that clears a cage's dashes.
    fn draw_numbers(&self, frame: &mut Frame, cells: &[Cell], style: &GridStyle<'_>) {
        let (face, size) = (Face::Regular, style.type_size(NUMBER));
        for (number, &cell) in (1..).zip(cells) {
            let (text, inside) =
                (format!("{number}"), self.0.square(cell, style).inset(style.heavy / 2.0));
            let margin = 0.2 * size;
            let width = style.fonts.width(&text, face, size) + 2.0 * margin;
            let height = style.fonts.cap_height(face, size) + 2.0 * margin;
            let ground = Rect::new(inside.right() - width, inside.bottom() - height, width, height);
            let mut path = Path::default();
            path.add_rounded_rect(ground, width.min(height) / 3.0);
            frame.fill(path, Colour::WHITE);
            let at = Point::new(inside.right() - margin, inside.bottom() - margin);
            frame.text(Text { text, at, align: Align::Right, face, size, colour: Colour::BLACK });
        }
    }

    /// Under the grid and as wide as it: the digits, and under each its letter.
    fn draw_key(
        &self,
        frame: &mut Frame,
        key: &BTreeMap<u8, char>,
        grid: Footprint,
        style: &GridStyle<'_>,
    ) {
        let row = key_row(grid, style) * style.cell;
        let (top, width) = (grid.rows * style.cell + ABOVE_KEY * row, grid.columns * style.cell);
        let pitch = width / key.len() as f32;
        let size = (0.72 * row).min(pitch / KEY_WIDTH).max(style.smallest_type);
        frame.fill(Path::of_rect(Rect::new(0.0, top, width, row)), style.shade);
        let mut lines = Path::of_rect(Rect::new(0.0, top, width, 2.0 * row));
        for (place, (&digit, letter)) in key.iter().enumerate() {
            let left = place as f32 * pitch;
            if place > 0 {
                lines.add_line(Point::new(left, top), Point::new(left, top + 2.0 * row));
            }
            let centre = |rows: f32| Point::new(left + pitch / 2.0, top + rows * row);
            frame.text(style.centred(self.0.digit_name(digit), centre(0.5), Face::Regular, size));
            frame.text(style.centred(letter.to_string(), centre(1.5), Face::Bold, size));
        }
        frame.stroke(lines, style.thin_stroke());
    }
}
