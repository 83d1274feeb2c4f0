//! The lines that point things out: dashed borders, the links of a chain, walks and corner tags.

use std::collections::BTreeSet;

use super::pen;
use super::sign::Sign;
use crate::base::Cell;
use crate::drawing::{Colour, Corners, Frame, GridStyle, Path, Point, Stroke};

/// How many times as wide as a heavy line a dash is, so that it shows on a cage's border.
pub(super) const DASH_WIDTH: f32 = 1.7;
const DASHES_PER_SIDE: u8 = 3;
/// A link of a chain stops this far from the middles of its cells, in cells.
const TIE_CLEARANCE: f32 = 0.42;
const DOTS_PER_SIDE: u8 = 4;
/// As shares of the cell: the radii of a walk's dots and of its ends, and a tag's type.
const DOT_SHARE: f32 = 0.065;
const END_SHARE: f32 = 0.15;
pub(super) const TAG_SHARE: f32 = 0.39;

pub(super) fn dashed(groups: &[Vec<Cell>], style: &GridStyle<'_>, frame: &mut Frame) {
    let mut borders = BTreeSet::new();
    for group in groups {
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
    let width = DASH_WIDTH * style.heavy;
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
    let [mut dots, mut ends] = <[Path; 2]>::default();
    for walk in walks {
        for pair in walk.windows(2) {
            for dot in 0..DOTS_PER_SIDE {
                let share = (f32::from(dot) + 0.5) / f32::from(DOTS_PER_SIDE);
                let centre = pen::between(style.corner(pair[0]), style.corner(pair[1]), share);
                dots.0
                    .extend(pen::circle(centre, (DOT_SHARE * style.cell).max(0.8 * style.heavy)).0);
            }
        }
        for &end in walk.first().into_iter().chain(walk.last()) {
            ends.0.extend(pen::circle(style.corner(end), END_SHARE * style.cell).0);
        }
    }
    frame.fill(dots, Colour::BLACK);
    frame.fill(ends.clone(), Colour::WHITE);
    frame.stroke(ends, pen::stroke(style.thin, Colour::BLACK));
}

/// Tags in the corners of cells whose middles are for the loop.
pub(super) fn tags(tags: &[(Cell, char)], style: &GridStyle<'_>, frame: &mut Frame) {
    let em = style.type_size(TAG_SHARE * 0.85);
    for (index, &(cell, tag)) in tags.iter().enumerate() {
        let earlier = tags[..index].iter().filter(|other| other.0 == cell).count();
        let (across, down) = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)][earlier % 4];
        let reach = 0.31 * style.cell;
        let centre = style.centre(cell) + Point::new(across * reach, down * reach);
        Sign::tag(tag).draw(centre, em, style, frame);
    }
}
