//! A silhouette set in a grid. It can be reduced in many ways that are all true to it, since the
//! pixels along its edge are half ink; a level is sought among those, and among nothing else.

use crate::base::{Cell, GridSize, Random};
use crate::genres::Solvable;
use crate::genres::nonogram::mend::Canvas;
use crate::genres::themes::{Hinted, Silhouette};
use crate::solve::ladder::Reach;
use crate::solve::{Level, Score};

/// A pixel with more ink than this, of 255, is filled. It is over half, to keep thin gaps open.
const THRESHOLD: u8 = 132;
/// A pixel whose ink is within this of the threshold may go either way.
const DOUBT: u8 = 36;
/// A figure may be stretched by this many percent, to leave fewer lines empty.
const STRETCH: usize = 8;
/// How many changes of doubtful pixels are tried on the way to a level.
const NUDGES: usize = 12;

/// Where a figure stands in a grid. In a long one it stands several times.
#[derive(Clone, Copy)]
pub(super) struct Placing {
    pub grid: GridSize,
    pub figure: GridSize,
    copies: GridSize,
}

impl Placing {
    pub fn once(figure: GridSize, grid: GridSize) -> Self {
        Self { grid, figure, copies: GridSize::square(1) }
    }

    /// As large as a figure of these proportions can be.
    pub fn filling(GridSize { width, height }: GridSize, grid: GridSize) -> Self {
        let (over, under) = match grid.width * height <= grid.height * width {
            true => (grid.width, width),
            false => (grid.height, height),
        };
        let scaled = |side: usize, room: usize| {
            ((side * over * (100 + STRETCH) + 50 * under) / (100 * under)).clamp(1, room)
        };
        let figure =
            GridSize { width: scaled(width, grid.width), height: scaled(height, grid.height) };
        Self::once(figure, grid)
    }

    pub fn repeated(self) -> Self {
        let Self { grid, figure, .. } = self;
        let times = |side: usize, room: usize, other: usize| {
            if room > other { (room + 1) / (side + 1) } else { 1 }
        };
        let width = times(figure.width, grid.width, grid.height);
        Self {
            copies: GridSize { width, height: times(figure.height, grid.height, grid.width) },
            ..self
        }
    }

    /// Whether two thirds of the rows, and of the columns, are used.
    pub fn fills_the_grid(self) -> bool {
        let Self { grid, figure, copies } = self;
        3 * copies.width * figure.width >= 2 * grid.width
            && 3 * copies.height * figure.height >= 2 * grid.height
    }

    /// The cells that show a pixel of the figure.
    pub fn cells(self, pixel: Cell) -> impl Iterator<Item = Cell> {
        let Self { grid, figure, copies } = self;
        let start = |copy: usize, copies: usize, side: usize, room: usize| {
            (room + 1 - copies * (side + 1)) / 2 + copy * (side + 1)
        };
        copies.cells().map(move |copy| {
            let row = start(copy.row, copies.height, figure.height, grid.height);
            let column = start(copy.column, copies.width, figure.width, grid.width);
            Cell::new(row + pixel.row, column + pixel.column)
        })
    }

    /// `coverage` has the ink of each of the figure's pixels.
    pub fn canvas(self, coverage: &[u8]) -> Canvas {
        let mut canvas = Canvas::drawn(self.grid, vec![0; self.grid.area()]);
        for (pixel, &ink) in self.figure.cells().zip(coverage) {
            for index in self.cells(pixel).map(|cell| self.grid.index(cell)) {
                canvas.pixels[index] = u8::from(ink > THRESHOLD);
                canvas.firmness[index] = ink.abs_diff(THRESHOLD);
            }
        }
        canvas
    }
}

pub(super) struct Easel<'a> {
    placing: Placing,
    hinted: Hinted<'a>,
    /// How thick the outline is, if the figure is hollow.
    pub outline: Option<usize>,
}

impl<'a> Easel<'a> {
    pub fn new(silhouette: &'a Silhouette, placing: Placing) -> Self {
        Self { placing, hinted: Hinted::new(silhouette, placing.figure), outline: None }
    }

    pub fn truest(&self) -> Canvas {
        self.placing.canvas(&self.hinted.coverage([0.0; 2]))
    }

    /// One reduction of many. With a `level`, its doubtful pixels are moved towards that.
    pub fn varied(&self, level: Option<Level>, random: &mut Random) -> Canvas {
        let leaning = [(); 2].map(|()| (random.below(13) as f32 - 6.0) / 20.0);
        let mut canvas = self.placing.canvas(&self.hinted.coverage(leaning));
        let Some(level) = level else { return self.finished(&canvas) };
        let is_doubtful = |pixel: &Cell| {
            self.placing.cells(*pixel).all(|cell| canvas.firmness[canvas.size.index(cell)] <= DOUBT)
        };
        let doubtful: Vec<Cell> = self.placing.figure.cells().filter(is_doubtful).collect();
        let mut distance = distance(&self.finished(&canvas), level);
        for _ in 0..NUDGES {
            let Some(&pixel) = random.pick(&doubtful).filter(|_| distance.0 > 0) else { break };
            let (mut nudged, twins) = (canvas.clone(), self.hinted.twins(pixel));
            let cells = Vec::from_iter(twins.into_iter().flat_map(|twin| self.placing.cells(twin)));
            if canvas.would_be_a_speck(cells[0]) {
                continue;
            }
            cells.into_iter().for_each(|cell| nudged.toggle(cell));
            let found = self::distance(&self.finished(&nudged), level);
            if found <= distance {
                (canvas, distance) = (nudged, found);
            }
        }
        self.finished(&canvas)
    }

    fn finished(&self, solid: &Canvas) -> Canvas {
        let mut canvas = solid.clone();
        let Some(thickness) = self.outline else { return canvas };
        // No hollow is under two cells wide, which would look like a flaw.
        let side = 2 * thickness + 2;
        let (GridSize { width, height }, square) = (canvas.size, GridSize::square(side));
        let corners = GridSize {
            width: (width + 1).saturating_sub(side),
            height: (height + 1).saturating_sub(side),
        };
        for Cell { row, column } in corners.cells() {
            let at =
                |cell: Cell, inset| Cell::new(row + inset + cell.row, column + inset + cell.column);
            if square.cells().all(|cell| solid.is_filled(at(cell, 0))) {
                for cell in GridSize::square(2).cells() {
                    canvas.pixels[solid.size.index(at(cell, thickness))] = 0;
                }
            }
        }
        canvas
    }
}

/// The levels between the canvas's puzzle and `level`, and then how far its score is from there.
/// Suppositions are slow, so they are made only where they are wanted.
fn distance(canvas: &Canvas, level: Level) -> (usize, u32) {
    let grade = canvas.puzzle().grade(Reach::up_to(level.max(Level::Hard)));
    let (reached, Score(score)) =
        (grade.level.map_or(Level::ALL.len(), |it| it as usize), grade.score);
    (
        reached.abs_diff(level as usize),
        if reached < level as usize { u32::MAX - score } else { score },
    )
}
