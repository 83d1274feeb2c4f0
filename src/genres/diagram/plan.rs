//! How a diagram is fitted to the floor on type: the size of its cells, and the part of the grid
//! that it shows.
//!
//! Cells are as small as their marks allow. If the grid is then too wide, it is cut down to what
//! matters. If that is too wide still, the fullest cells' marks move to the margin.

use super::margin::{self, Entry, Margin};
use super::pencil::Pencil;
use super::pointers::{DASH_WIDTH, TAG_SHARE};
use super::scene::Scene;
use super::window::{OVERHANG, Window};
use crate::drawing::{GridStyle, Rect};
use crate::genres::Footprint;

/// The widest that a diagram should need to be: in the smallest type, which is 74 mm at 7 pt, and
/// in points, which is 170 mm less a border.
const WIDEST_IN_TYPE: f32 = 30.0;
const WIDEST: f32 = 475.0;
/// The rest are in the smallest type. The side of a cell that holds a ringed digit:
const LEAST_CELL: f32 = 1.7;
/// The largest cell that pencil marks may ask for, and the steps by which it is sought.
const LARGEST_CELL: f32 = 4.6;
const CELL_STEP: f32 = 0.1;
/// A margin that is narrower than this takes too many lines.
const MARGIN_WIDTH: f32 = 20.0;
/// The room for the numbers of rows and columns, for each of their figures and besides.
const FIGURE: f32 = 0.56;
const BESIDE_FIGURES: f32 = 0.4;

pub(super) struct Plan {
    /// `None` shows the whole puzzle, with whatever stands outside its grid.
    pub crop: Option<Window>,
    pub pencil: Pencil,
    pub entries: Vec<Entry>,
    /// The side of the smallest cell, in the smallest type.
    pub cell: f32,
    /// The part of the puzzle that is shown. It and the next two are in cells.
    pub grid: Rect,
    /// The room on every side of that, for the marks on its border.
    pub rim: f32,
    /// The room above it and to its left for numbers; 0 without them.
    pub gutter: f32,
    pub footprint: Footprint,
}

impl Plan {
    pub fn new(scene: &Scene<'_>, has_coordinates: bool, style: &GridStyle<'_>) -> Self {
        let Scene { sketch, before, finds, .. } = scene;
        let (em, size, blank) =
            (style.smallest_type, scene.puzzle.size(), scene.blank_footprint(style));
        let sized = |cell: f32| GridStyle { cell: cell * em, ..*style };
        let mut pencil = Pencil::new(sketch, before, finds);
        let tagged = if scene.corner_tags().is_empty() { 0.0 } else { 1.0 / TAG_SHARE };
        let least = (blank.smallest_cell / em).max(LEAST_CELL).max(tagged);
        let sides = std::iter::successors(Some(least), |cell| Some(cell + CELL_STEP));
        let mut sides = sides.take_while(|&cell| cell < LARGEST_CELL);
        let is_roomy = |&cell: &f32| pencil.fits(&scene.paper(&sized(cell)), &sized(cell));
        let needed = sides.find(is_roomy).unwrap_or(LARGEST_CELL.max(least));

        let figures = size.width.max(size.height).to_string().len() as f32;
        let numbers = FIGURE * figures + BESIDE_FIGURES;
        let gutter = if has_coordinates || sketch.names_lines { numbers } else { 0.0 };
        let dashes =
            if sketch.dashed.is_empty() { 0.0 } else { DASH_WIDTH * style.heavy / em / 2.0 };
        // Walks and tags reach about as far over a border as the lines of a cut grid do.
        let overhang = if tagged > 0.0 || !sketch.walks.is_empty() { OVERHANG } else { 0.0 };
        let (widest, longest) = (WIDEST_IN_TYPE.min(WIDEST / em), blank.columns.max(blank.rows));
        let whole = (widest - gutter - 2.0 * dashes) / (longest + 2.0 * overhang);

        let (mut cell, mut crop) = (needed.min(whole).max(least), None);
        let has_outside_clues =
            (blank.columns, blank.rows) != (size.width as f32, size.height as f32);
        let marked: Vec<_> = scene.cells().into_iter().chain(pencil.cells()).collect();
        if let Some(window) =
            Window::around(&marked).filter(|_| needed > whole && !has_outside_clues)
        {
            let room = widest - numbers;
            let cropped = needed.min(room / (window.longest_side() as f32 + 2.0 * OVERHANG));
            if cropped > whole && window.longest_side() < size.width.max(size.height) {
                cell = cropped.max(least);
                let window = window.grown((room / cell - 2.0 * OVERHANG + 0.01) as usize, size);
                crop = Some(window);
            }
        }

        let mut entries = margin::entries(sketch, before, finds);
        entries.extend(pencil.spill(&scene.paper(&sized(cell)), &sized(cell)));
        let grid =
            crop.as_ref().map_or(Rect::new(0.0, 0.0, blank.columns, blank.rows), Window::area);
        let (gutter, overhang) =
            if crop.is_some() { (numbers, OVERHANG) } else { (gutter, overhang) };
        if !entries.is_empty() {
            let wanted = MARGIN_WIDTH.max(margin::least_width(&entries, style));
            cell = cell.max(wanted / grid.width.max(grid.height));
        }
        let (gutter, rim) = (gutter / cell, overhang.max(dashes / cell));
        let around = gutter + 2.0 * rim;
        let columns = (grid.width + around).max(margin::least_width(&entries, style) / cell);
        let rows =
            grid.height + around + Margin::new(&entries, columns * cell, style).height / cell;
        let footprint = Footprint { columns, rows, smallest_cell: cell * em };
        Self { crop, pencil, entries, cell, grid, rim, gutter, footprint }
    }
}
