//! The figure among an image's ink: not the sheet that it is on, nor specks, and solid if it is
//! drawn as an outline.

use super::Raster;
use super::ground::Ink;
use crate::base::{Cell, GridSize};
use crate::drawing::lightness;
use crate::genres::themes::mask::{Mask, bounds};

/// Marks this near each other belong together.
const NEAR: usize = 2;
/// A mark with less than one in this many of the largest one's pixels is a speck.
const SPECK: usize = 60;
/// Half the widths of the gaps that are closed in an outline, for as long as that gains much.
const GAPS: [usize; 3] = [1, 4, 10];
/// Ink that is under this share of what it encloses is an outline.
const OUTLINE_PERCENT: usize = 35;

pub(super) fn of(raster: &Raster) -> Mask {
    let ink = Ink::of(raster);
    if raster.is_pixel_art {
        return ink.mask;
    }
    let on_sheet = sheet(raster, &ink.mask).map(|sheet| without_clutter(&Ink::of(&sheet)));
    let on_sheet = on_sheet.filter(|marks| is_sizeable(&marks.pixels(), marks.size));
    solid(on_sheet.unwrap_or_else(|| without_clutter(&ink)))
}

fn is_sizeable(pixels: &[Cell], within: GridSize) -> bool {
    let size = bounds(pixels).1;
    size.width * 5 >= within.width && size.height * 5 >= within.height
}

/// What lies within the largest piece, if that is large, light and four-cornered: a sheet of paper
/// on a table, or a frame.
fn sheet(raster: &Raster, ink: &Mask) -> Option<Raster> {
    let piece = ink.without_holes().pieces().into_iter().max_by_key(Vec::len)?;
    let furthest = |(down, right): (isize, isize)| {
        let reach = |pixel: &&Cell| down * pixel.row as isize + right * pixel.column as isize;
        piece.iter().max_by_key(reach).map_or(Cell::new(0, 0), |&pixel| pixel)
    };
    let [a, b, c, d] = [(-1, -1), (-1, 1), (1, 1), (1, -1)].map(furthest);
    // A quadrilateral has half the cross product of its diagonals.
    let between = (a.row.abs_diff(c.row) * b.column.abs_diff(d.column)
        + a.column.abs_diff(c.column) * b.row.abs_diff(d.row))
        / 2;
    let light = piece.iter().filter(|&&pixel| lightness(raster.colour(pixel)) >= 128).count();
    let is_sheet = piece.len() * 4 >= raster.size.area()
        && between.abs_diff(piece.len()) * 12 <= piece.len()
        && light * 2 > piece.len();
    let margin = between.isqrt() / 30 + 1;
    let corner = Cell::new(a.row.max(b.row) + margin, a.column.max(d.column) + margin);
    let height = c.row.min(d.row).checked_sub(corner.row + margin)? + 1;
    let width = b.column.min(c.column).checked_sub(corner.column + margin)? + 1;
    is_sheet.then(|| raster.cut(corner, GridSize { width, height }))
}

/// Without specks, and without what reaches into a photo from its edge.
fn without_clutter(Ink { mask, is_photo }: &Ink) -> Mask {
    let mut marks = mask.grown(NEAR).pieces();
    marks.iter_mut().for_each(|mark| mark.retain(|&pixel| mask.has(pixel)));
    let is_clear = |mark: &Vec<Cell>| !mark.iter().any(|&pixel| mask.is_at_edge(pixel));
    if *is_photo && marks.iter().any(|mark| is_clear(mark) && is_sizeable(mark, mask.size)) {
        marks.retain(is_clear);
    }
    let largest = marks.iter().map(Vec::len).max().unwrap_or(0);
    marks.retain(|mark| mark.len() * SPECK >= largest);
    Mask::of(mask.size, &marks.concat())
}

/// A drawing in thin lines stands for what they enclose, even where they do not quite meet.
fn solid(marks: Mask) -> Mask {
    let marks = marks.cropped();
    let enclosed = GAPS.map(|gap| {
        let closed = marks.padded(gap + 1).grown(gap).without_holes();
        closed.inverted().grown(gap).inverted()
    });
    let most = enclosed[GAPS.len() - 1].count();
    let enough = enclosed.into_iter().find(|enclosed| enclosed.count() * 5 >= most * 4);
    enough.filter(|it| marks.count() * 100 < it.count() * OUTLINE_PERCENT).unwrap_or(marks)
}
