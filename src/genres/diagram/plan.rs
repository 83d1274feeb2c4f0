//! How a diagram is fitted to the floor on type: the size of its cells, and the part of the grid
//! that it shows.
//!
//! Cells are as small as their marks allow. If the grid is then too wide, it is cut down to what
//! matters. If that is too wide still, the fullest cells' marks move to the margin. A long margin
//! is widened, and takes the place of the rows that do not matter.

use super::margin::{self, Entry, Margin};
use super::pencil::Pencil;

use super::scene::Scene;
use super::window::{OVERHANG, Window};
use crate::drawing::{GridStyle, Rect};
use crate::genres::Footprint;
use crate::solve::Fact;

/// The widest that a diagram should need to be: in the smallest type, which is 74 mm at 7 pt, and
/// in points, which is 170 mm less a border.
const WIDEST_IN_TYPE: f32 = 30.0;
const WIDEST: f32 = 475.0;
/// How many times as wide as a thin line a heavy one is taken to be.
const USUAL_HEAVY: f32 = 3.0;
/// The rest are in the smallest type. The side of a cell that holds a ringed digit:
const LEAST_CELL: f32 = 1.7;
/// The side of one with a tag in its corner: the least, and enough to keep it clear of a clue.
const LEAST_TAGGED_CELL: f32 = 2.1;
const TAGGED_CELL: f32 = 2.5;
/// The largest cell that pencil marks may ask for, and the steps by which it is sought.
const LARGEST_CELL: f32 = 4.6;
const CELL_STEP: f32 = 0.1;
/// The width of a margin, and the height at which it is a long one.
const MARGIN_WIDTH: f32 = 20.0;
const LONG_MARGIN: f32 = 9.0;
/// The largest cell above a margin that is twice as long.
const SPARING_CELL: f32 = 2.2;
/// The room round a grid for the marks and pins on its border, in cells.
const EDGE_OVERHANG: f32 = 0.3;
/// The room for the numbers of rows and columns, for each of their figures and besides.
const FIGURE: f32 = 0.56;
const BESIDE_FIGURES: f32 = 0.4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Framing {
    Plain,
    Numbered,
    Close,
}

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
    pub fn new(scene: &Scene<'_>, framing: Framing, style: &GridStyle<'_>) -> Self {
        let floor = scene.blank_footprint(style).smallest_cell;
        // Heavy lines thicken with the cell, and the plan must be the same at every size.
        let style = &GridStyle { heavy: USUAL_HEAVY * style.thin, ..*style };
        let Scene { sketch, before, finds, .. } = scene;
        let mut pencil = Pencil::new(scene.puzzle, sketch, before, finds);
        let bounds = Bounds::new(scene, &pencil, framing == Framing::Numbered, style);
        let (mut cell, mut crop) = bounds.fit(scene, &pencil, style);
        if framing == Framing::Close {
            crop = bounds.close_window(scene, cell).or_else(|| bounds.clued_lines(scene)).or(crop);
        }

        let sized = GridStyle { cell: cell * style.smallest_type, ..*style };
        let mut entries = margin::entries(sketch, before, finds);
        entries.extend(pencil.spill(&scene.paper(&sized), &sized));
        let mut width = margin::least_width(&entries, style);
        if !entries.is_empty() {
            let usual = Margin::new(&entries, width.max(MARGIN_WIDTH), style).height;
            if usual > LONG_MARGIN {
                width = width.max(bounds.widest);
                crop = crop.or_else(|| bounds.rows_that_matter(scene, cell));
            }
            let shown = bounds.shown(crop.as_ref(), scene);
            let largest = bounds.largest_cell(shown.width, crop.is_some());
            // The grid grows to the width of its margin, unless every line of height counts.
            let filling = MARGIN_WIDTH / shown.width.max(shown.height);
            cell = cell.max(largest.min(if usual > 2.0 * LONG_MARGIN {
                filling.min(SPARING_CELL)
            } else {
                filling
            }));
        }

        let grid = bounds.shown(crop.as_ref(), scene);
        let (gutter, overhang) = bounds.surround(crop.is_some());
        let (gutter, rim) = (gutter / cell, overhang.max(bounds.border / cell));
        let around = gutter + 2.0 * rim;
        let columns = (grid.width + around).max(width / cell);
        let margin = Margin::new(&entries, columns * cell, style).height / cell;
        let (rows, smallest_cell) =
            (grid.height + around + margin, floor.max(cell * style.smallest_type));
        let footprint = Footprint { columns, rows, smallest_cell };
        Self { crop, pencil, entries, cell, grid, rim, gutter, footprint }
    }
}

/// What limits a diagram's cells. Lengths are in the smallest type, unless they say otherwise.
struct Bounds {
    widest: f32,
    least_cell: f32,
    /// The blank puzzle, in cells.
    whole: Rect,
    /// What must be in view; `None` if the grid cannot be cut, because clues stand outside it.
    needed: Option<Window>,
    /// The room for numbers, and whether the whole grid has them too.
    numbers: f32,
    is_numbered: bool,
    /// How far dashes reach beyond a heavy border.
    border: f32,
    /// How far tags and the ends of walks do, in cells.
    overhang: f32,
}

impl Bounds {
    fn new(
        scene: &Scene<'_>,
        pencil: &Pencil,
        has_coordinates: bool,
        style: &GridStyle<'_>,
    ) -> Self {
        let (em, size, sketch) = (style.smallest_type, scene.puzzle.size(), &scene.sketch);
        let (blank, lead) = (scene.blank_footprint(style), scene.puzzle.lead());
        let whole = Rect::new(-(lead.column as f32), -(lead.row as f32), blank.columns, blank.rows);
        let has_tags = !scene.corner_tags().is_empty() || !sketch.pins.is_empty();
        let has_edges =
            scene.finds.iter().chain(&sketch.supposed).any(|it| matches!(it, Fact::Edge { .. }));
        // Cells that are only filled in need no room for a ringed digit.
        let least_cell =
            if has_tags { LEAST_TAGGED_CELL } else { LEAST_CELL * scene.puzzle.cell_share() };
        let marked: Vec<_> = scene.cells().into_iter().chain(pencil.cells()).collect();
        let figures = size.width.max(size.height).to_string().len() as f32;
        let heavy = style.heavy / em;
        Self {
            widest: WIDEST_IN_TYPE.min(WIDEST / em),
            least_cell: (least_cell / scene.share()).max(blank.smallest_cell / em),
            whole,
            needed: Window::around(&marked).filter(|_| whole == Window::whole(size).area()),
            numbers: FIGURE * figures + BESIDE_FIGURES + heavy / 2.0,
            is_numbered: has_coordinates || sketch.names_lines,
            border: if sketch.dashed.is_empty() { 0.0 } else { style.thin / em },
            overhang: match has_tags || !sketch.sides.is_empty() {
                _ if has_edges => EDGE_OVERHANG,
                true => OVERHANG,
                false => 0.0,
            },
        }
    }

    /// The part of the puzzle in `crop`. A whole line is shown with the clues that lead it.
    fn shown(&self, crop: Option<&Window>, scene: &Scene<'_>) -> Rect {
        let Some(window) = crop else { return self.whole };
        let (area, size) = (window.area(), scene.puzzle.size());
        let x = if window.columns.len() == size.width { self.whole.x } else { area.x };
        let y = if window.rows.len() == size.height { self.whole.y } else { area.y };
        Rect::new(x, y, area.right() - x, area.bottom() - y)
    }

    /// Where clues lead the lines: the few rows that are needed. A column alone saves no height.
    fn clued_lines(&self, scene: &Scene<'_>) -> Option<Window> {
        let (window, size) = (Window::around(&scene.cells())?, scene.puzzle.size());
        let is_led = scene.puzzle.lead().column > 0 && window.columns.len() == size.width;
        (is_led && window.rows.len() == 1).then(|| window.widened(size))
    }

    /// The room for numbers, and in cells the room on every side.
    fn surround(&self, is_cut: bool) -> (f32, f32) {
        let numbers = if is_cut || self.is_numbered { self.numbers } else { 0.0 };
        (numbers, if is_cut { self.overhang.max(OVERHANG) } else { self.overhang })
    }

    /// The largest cell at which `count` of them are not too wide.
    fn largest_cell(&self, count: f32, is_cut: bool) -> f32 {
        let (numbers, overhang) = self.surround(is_cut);
        let room = self.widest - numbers;
        (room / (count + 2.0 * overhang)).min((room - 2.0 * self.border) / count)
    }

    /// The side of a cell, and the part of the grid that is shown if not all.
    fn fit(
        &self,
        scene: &Scene<'_>,
        pencil: &Pencil,
        style: &GridStyle<'_>,
    ) -> (f32, Option<Window>) {
        let is_roomy = |&cell: &f32| {
            let style = GridStyle { cell: cell * style.smallest_type, ..*style };
            pencil.fits(&scene.paper(&style), &style)
        };
        let sides = std::iter::successors(Some(self.least_cell), |cell| Some(cell + CELL_STEP));
        let largest = LARGEST_CELL / scene.share();
        let wanted = sides.take_while(|&cell| cell < largest).find(is_roomy);
        let wanted = wanted.unwrap_or(largest.max(self.least_cell));
        let wanted = if scene.corner_tags().is_empty() { wanted } else { wanted.max(TAGGED_CELL) };
        let uncut = self.largest_cell(self.whole.width.max(self.whole.height), false);
        if let Some(needed) = self.needed.clone().filter(|_| wanted > uncut) {
            let cell = wanted.min(self.largest_cell(needed.longest_side() as f32, true));
            let is_too_wide = self.least_cell > uncut && needed.area().width < self.whole.width;
            if cell > uncut || is_too_wide {
                let cell = cell.max(self.least_cell);
                let most = (1..).take_while(|&count| self.largest_cell(count as f32, true) >= cell);
                let window = needed.grown(most.count(), scene.puzzle.size());
                return (cell, Some(window));
            }
        }
        (wanted.min(uncut).max(self.least_cell), None)
    }

    /// What is needed and one cell round it, if that is worth the room for its numbers.
    fn close_window(&self, scene: &Scene<'_>, cell: f32) -> Option<Window> {
        const MOST_SHOWN: f32 = 0.7;
        let window = self.needed.clone()?.widened(scene.puzzle.size());
        let Rect { width, height, .. } = window.area();
        let is_less = width * height <= MOST_SHOWN * self.whole.width * self.whole.height;
        (is_less && self.largest_cell(width.max(height), true) >= cell).then_some(window)
    }

    /// All the columns, if they fit when cut, and fewer rows.
    fn rows_that_matter(&self, scene: &Scene<'_>, cell: f32) -> Option<Window> {
        let size = scene.puzzle.size();
        let window = self.needed.clone()?.grown(size.width.max(size.height), size);
        let fits = self.largest_cell(self.whole.width, true) >= cell;
        (fits && window.rows.len() < size.height).then_some(window)
    }
}
