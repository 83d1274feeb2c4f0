//! A picture's outline as the loop: each pixel is a cell.

use super::region::Region;
use super::thin::reach;
use crate::base::{Cell, Code, Error, GridSize, Result, Symmetry};
use crate::genres::slitherlink::board::SlitherBoard;
use crate::genres::slitherlink::info::{LONGEST_SIDE, SHORTEST_SIDE};
use crate::genres::slitherlink::puzzle::HIGHEST_CLUE;
use crate::genres::themes::Picture;
use crate::input::names::quoted;
use crate::solve::Level;
use crate::solve::ladder::{self, Board};

/// The pixels each way that an image gets where the size is free.
const IMAGE_SIDE: usize = 13;
/// A grid may have this many times the cells of the one that suits the picture.
const MOST_ROOM: usize = 2;

/// The picture as it is used, and its loop in the middle of the grid, which has a margin of one cell
/// unless `size` is given.
pub(super) fn place(
    picture: &Picture,
    size: Option<GridSize>,
    level: Level,
) -> Result<(Picture, Region)> {
    let room = size.unwrap_or(GridSize::square(IMAGE_SIDE));
    let doubt_of =
        |it: &Picture| centred(it, size).map_or(room.area(), |region| doubt(&region, level));
    let placed = match picture.outlined(room, Symmetry::None, &mut |it| doubt_of(it)) {
        Some(outlined) => centred(&outlined, size).map(|region| (outlined, region)),
        None => Err(unsolvable(level).help("use a higher level, or a bolder shape")),
    };
    let checked =
        placed.and_then(|placed| match doubt(&placed.1, level) {
            0 => Ok(placed),
            _ => Err(unsolvable(level)
                .help("use a higher level, or widen the limbs and gaps of one pixel")),
        });
    let context = format!("the picture {}", quoted(&picture.name));
    checked.map_err(|error| error.within(&context).about("pictures"))
}

fn unsolvable(level: Level) -> Error {
    let message = format!("even with a clue in every cell, `{level}` does not find its outline");
    Error::unmet(Code::NoPuzzleFound, message)
}

fn centred(picture: &Picture, size: Option<GridSize>) -> Result<Region> {
    let (corner, pixels) = picture.bounds();
    let side = |pixels: usize| (pixels + 2).clamp(SHORTEST_SIDE, LONGEST_SIDE);
    let suited = GridSize { width: side(pixels.width), height: side(pixels.height) };
    let size = size.unwrap_or(suited);
    let refuse =
        |message: String, help: String| Err(Error::input(Code::Contradiction, message).help(help));
    let resize = format!("use `size: {}x{}`, or leave `size` out", suited.width, suited.height);
    if pixels.width.max(pixels.height) > LONGEST_SIDE {
        let help = format!("draw it with at most {LONGEST_SIDE} pixels each way");
        return refuse(format!("its {pixels} pixels do not fit the genre's largest grid"), help);
    } else if pixels.width > size.width || pixels.height > size.height {
        return refuse(format!("its {pixels} pixels do not fit {size}"), resize);
    } else if size.area() > MOST_ROOM * suited.area() {
        return refuse(format!("its {pixels} pixels would leave most of {size} empty"), resize);
    }
    let (top, left) = ((size.height - pixels.height) / 2, (size.width - pixels.width) / 2);
    let cell =
        |pixel: Cell| Cell::new(pixel.row - corner.row + top, pixel.column - corner.column + left);
    let region = Region::of(size, picture.pixels().map(cell));
    if size.cells().any(|cell| region.clue(cell) > HIGHEST_CLUE) {
        return refuse("a single pixel is too small".to_owned(), "draw a larger shape".to_owned());
    }
    Ok(region)
}

/// How many cells `level` leaves open when every cell has its clue.
fn doubt(region: &Region, level: Level) -> usize {
    let clues = Vec::from_iter(region.size.cells().map(|cell| Some(region.clue(cell))));
    let mut board = SlitherBoard::new(region.size, &clues);
    ladder::rush(&mut board, reach(level.min(Level::Hard)), &mut Vec::new());
    board.unknowns() as usize
}
