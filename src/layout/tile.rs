//! A grid on its own, away from any puzzle page: an example, an ornament or an exported image.

use crate::drawing::{Align, Colour, Frame, GridStyle, Point, Size};
use crate::genres::message::WithMessage;
use crate::genres::{Clues, Drawable, Footprint, View};
use crate::puzzle::Puzzle;
use crate::solve::Solution;
use crate::spec::design::Look;
use crate::text::say;

pub(crate) fn view(puzzle: &Puzzle, is_solved: bool) -> View<'_> {
    View { solution: is_solved.then_some(&puzzle.solution), theme: &puzzle.labels.theme }
}

impl Look {
    pub(crate) fn footprint(&self, clues: &dyn Drawable, view: View<'_>) -> Footprint {
        WithMessage(clues).footprint(view, &self.grid(self.template.cells.largest))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Tile<'a> {
    look: &'a Look,
    clues: &'a dyn Drawable,
    view: View<'a>,
    smallest_type: f32,
    pub footprint: Footprint,
}

impl<'a> Tile<'a> {
    pub fn new(look: &'a Look, clues: &'a dyn Drawable, view: View<'a>) -> Self {
        Self::with_floor(look, clues, view, look.template.sizes.smallest)
    }

    /// With another floor on type than the template's.
    pub fn with_floor(
        look: &'a Look,
        clues: &'a dyn Drawable,
        view: View<'a>,
        smallest_type: f32,
    ) -> Self {
        let footprint = WithMessage(clues).footprint(
            view,
            &GridStyle { smallest_type, ..look.grid(look.template.cells.largest) },
        );
        Self { look, clues, view, smallest_type, footprint }
    }

    pub fn size(&self, cell: f32) -> Size {
        Size::new(self.footprint.columns * cell, self.footprint.rows * cell)
    }

    /// The cell at which it fills a square of `side`, if its type then keeps the floor.
    pub fn cell_within(&self, side: f32) -> Option<f32> {
        let cell = side / self.footprint.columns.max(self.footprint.rows);
        (cell >= self.footprint.smallest_cell).then_some(cell)
    }

    pub fn draw(&self, cell: f32) -> Frame {
        WithMessage(self.clues).draw(
            self.view,
            &GridStyle { smallest_type: self.smallest_type, ..self.look.grid(cell) },
        )
    }

    /// The cell that makes a figure `width` wide, or the nearest usual one from `floor` up.
    fn cell_across(&self, width: f32, floor: f32) -> f32 {
        let (cells, edge) = (self.look.template.cells, self.look.template.lines.heavy);
        let cell = ((width - 2.0 * edge) / self.footprint.columns).min(cells.largest);
        cell.max(cells.solution).max(floor)
    }

    /// With room all round for its border's ink.
    fn draw_with_edge(&self, cell: f32) -> (Frame, Size) {
        let (grid, edge) = (self.size(cell), self.look.template.lines.heavy);
        let mut frame = Frame::default();
        frame.place(self.draw(cell), Point::new(edge, edge));
        (frame, Size::new(grid.width + 2.0 * edge, grid.height + 2.0 * edge))
    }

    /// Centred on the origin.
    pub fn draw_centred(&self, cell: f32) -> Frame {
        let (size, mut frame) = (self.size(cell), Frame::default());
        frame.place(self.draw(cell), Point::new(-size.width / 2.0, -size.height / 2.0));
        frame
    }
}

/// What a solution's grid does not show, as one text that wraps only between its items.
pub(crate) fn solution_notes(
    look: &Look,
    clues: &dyn Clues,
    solution: &Solution,
) -> Option<String> {
    let notes = clues.solution_notes(solution);
    let unbroken: Vec<String> = notes.iter().map(|note| note.replace(' ', "\u{a0}")).collect();
    (!notes.is_empty()).then(|| unbroken.join(&say!(look.strings, "common.comma")))
}

/// A puzzle's grid, or its solution with its notes, and the size of the drawing. That is `width`
/// wide if the cells are then of a usual size; otherwise it is to be scaled, lines and all.
pub(crate) fn figure(look: &Look, puzzle: &Puzzle, is_solved: bool, width: f32) -> (Frame, Size) {
    let [blank, solved] = [false, true].map(|s| Tile::new(look, &*puzzle.clues, view(puzzle, s)));
    let tile = if is_solved { solved } else { blank };
    let floor = blank.footprint.smallest_cell.max(solved.footprint.smallest_cell);
    let (cell, edge) = (tile.cell_across(width, floor), look.template.lines.heavy);
    let (grid, (mut frame, mut size)) = (tile.size(cell), tile.draw_with_edge(cell));
    if let Some(notes) =
        solution_notes(look, &*puzzle.clues, &puzzle.solution).filter(|_| is_solved)
    {
        let style = look.small().coloured(Colour::BLACK);
        let text = style.sized(style.size.max(cell / 3.0)).wrap(&notes, grid.width);
        text.draw(&mut frame, Point::new(edge, size.height + edge), Align::Left);
        size.height += edge + text.height();
    }
    (frame, size)
}

/// Like [`figure`], for anything that is drawn as a grid is, such as a step's diagram.
pub(crate) fn drawing(
    look: &Look,
    grid: &dyn Drawable,
    view: View<'_>,
    width: f32,
) -> (Frame, Size) {
    let tile = Tile::new(look, grid, view);
    tile.draw_with_edge(tile.cell_across(width, tile.footprint.smallest_cell))
}
