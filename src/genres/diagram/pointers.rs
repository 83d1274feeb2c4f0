//! The lines that point things out: dashed borders, the links of a chain, walks and corner tags.

use std::collections::BTreeSet;

use super::pen;
use super::sign::Sign;
use crate::base::Cell;
use crate::drawing::{Colour, Corners, Frame, GridStyle, Path, Point, Stroke};

const DASHES_PER_SIDE: u8 = 3;
/// A link of a chain stops this far from the middles of its cells, in cells.
const TIE_CLEARANCE: f32 = 0.42;
const DOTS_PER_SIDE: u8 = 5;
/// As shares of the cell: the radius of a walk's dots, and a tag's type.
const DOT_SHARE: f32 = 0.065;
const TAG_SHARE: f32 = 0.33;
/// How far across and down from the middle of its cell a tag stands, in cells.
const TAG_OFFSET: f32 = 0.31;

/// Cells that stand `inset` from the edges of their squares are each dashed by themselves.
pub(super) fn dashed(groups: &[Vec<Cell>], inset: f32, style: &GridStyle<'_>, frame: &mut Frame) {
    let mut borders = BTreeSet::new();
    for group in groups.iter().filter(|_| inset == 0.0) {
        let mut sides = BTreeSet::new();
        for &Cell { row, column } in group {
            let corner = |down, right| Cell::new(row + down, column + right);
            let [a, b, c, d] = [corner(0, 0), corner(0, 1), corner(1, 0), corner(1, 1)];
            // A side that two cells of the group share is no border.
            sides = &sides ^ &BTreeSet::from([[a, b], [a, c], [b, d], [c, d]]);
        }
        borders.extend(sides);
    }
    let mut dashes = Path::default();
    for [from, to] in borders.into_iter().map(|side| side.map(|end| style.corner(end))) {
        pen::add_dashes(&mut dashes, from, to, DASHES_PER_SIDE);
    }
    for &cell in groups.iter().flatten().filter(|_| inset > 0.0) {
        let corners = style.square(cell).inset(inset).corners();
        for (at, from) in corners.into_iter().enumerate() {
            pen::add_dashes(&mut dashes, from, corners[(at + 1) % 4], DASHES_PER_SIDE);
        }
    }
    // Wider than a heavy line, so that they show on a cage's border.
    let width = style.heavy + 2.0 * style.thin;
    frame.stroke(dashes, Stroke { width, colour: Colour::BLACK, corners: Corners::Flush });
}

pub(super) fn ties(ties: &[[Cell; 2]], style: &GridStyle<'_>, frame: &mut Frame) {
    let mut path = Path::default();
    for [from, to] in ties.iter().map(|tie| tie.map(|cell| style.centre(cell))) {
        let length = (to.x - from.x).abs().max((to.y - from.y).abs());
        let share = TIE_CLEARANCE * style.cell / length;
        path.add_line(pen::between(from, to, share), pen::between(to, from, share));
    }
    frame.stroke(path, pen::stroke(style.heavy, Colour::Grey(38)));
}

pub(super) fn walks(walks: &[Vec<Cell>], style: &GridStyle<'_>, frame: &mut Frame) {
    let (mut dots, radius) = (Path::default(), (DOT_SHARE * style.cell).max(0.6 * style.heavy));
    for pair in walks.iter().flat_map(|walk| walk.windows(2)) {
        for dot in 0..DOTS_PER_SIDE {
            let share = f32::from(dot) / f32::from(DOTS_PER_SIDE);
            dots.0.extend(
                pen::circle(
                    pen::between(style.corner(pair[0]), style.corner(pair[1]), share),
                    radius,
                )
                .0,
            );
        }
    }
    frame.fill(dots, Colour::BLACK);
}

/// Tags in the corners of cells whose middles are for the loop.
pub(super) fn tags(tags: &[(Cell, char)], style: &GridStyle<'_>, frame: &mut Frame) {
    let em = style.type_size(TAG_SHARE);
    for (index, &(cell, tag)) in tags.iter().enumerate() {
        let earlier = tags[..index].iter().filter(|other| other.0 == cell).count();
        let (across, down) = [(-1.0, -1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, 1.0)][earlier % 4];
        let reach = TAG_OFFSET * style.cell;
        let centre = style.centre(cell) + Point::new(across * reach, down * reach);
        Sign::tag(tag).draw(centre, em, style, frame);
    }
}

/// Tags on the corners themselves, where the loop runs along the grid's lines.
pub(super) fn pins(pins: &[(Cell, char)], style: &GridStyle<'_>, frame: &mut Frame) {
    for &(corner, tag) in pins {
        Sign::tag(tag).draw(style.corner(corner), style.type_size(TAG_SHARE), style, frame);
    }
}
