//! The loop so far: its links, a dot where it must pass, and a cross where it cannot.

use super::paper::Paper;
use super::pen::{self, KNOWN};
use crate::base::Cell;
use crate::drawing::{Colour, Frame, GridStyle, Path, Point};
use crate::solve::{Fact, Position};

/// As shares of the cell: a link's width, a dot's radius, and the arms of the two crosses.
const LINK_SHARE: f32 = 0.1;
const DOT_SHARE: f32 = 0.12;
const CELL_CROSS_SHARE: f32 = 0.18;
const LINK_CROSS_SHARE: f32 = 0.09;
/// How many times as wide a link is when the step finds it.
const FOUND_WIDTH: f32 = 1.6;

pub(super) fn draw(
    before: &Position,
    finds: &[Fact],
    paper: &Paper,
    style: &GridStyle<'_>,
    frame: &mut Frame,
) {
    let known = before.since(&Position::default());
    let all = || known.iter().chain(finds);
    let links_at = |cell: Cell| {
        all()
            .filter(|fact| matches!(fact, Fact::Link { cells, is: true } if cells.contains(&cell)))
            .count()
    };
    // That no more links meet such a cell goes without saying.
    let is_closed = |cell: Cell| {
        let is_off = all().any(|fact| *fact == Fact::OnLoop { cell, is: false });
        is_off || paper.is_taken(cell, style) || links_at(cell) == 2
    };
    let link_width = (LINK_SHARE * style.cell).max(style.heavy);
    for (facts, colour, link_width, cross_width) in [
        (&known[..], KNOWN, link_width, style.thin),
        (finds, Colour::BLACK, FOUND_WIDTH * link_width, style.heavy),
    ] {
        let [mut links, mut dots, mut crosses] = <[Path; 3]>::default();
        for fact in facts {
            match *fact {
                Fact::Link { cells: [a, b], is: true } => {
                    links.add_line(style.centre(a), style.centre(b));
                }
                Fact::Link { cells, is: false } if !cells.into_iter().any(is_closed) => {
                    let [a, b] = cells.map(|cell| style.centre(cell));
                    let middle = Point::new(a.x.midpoint(b.x), a.y.midpoint(b.y));
                    crosses.0.extend(pen::cross(middle, LINK_CROSS_SHARE * style.cell).0);
                }
                Fact::OnLoop { cell, is: true } if links_at(cell) == 0 => {
                    dots.0.extend(pen::circle(style.centre(cell), DOT_SHARE * style.cell).0);
                }
                Fact::OnLoop { cell, is: false } if !paper.is_taken(cell, style) => {
                    let arm = CELL_CROSS_SHARE * style.cell;
                    crosses.0.extend(pen::cross(style.centre(cell), arm).0);
                }
                _ => {}
            }
        }
        frame.stroke(links, pen::stroke(link_width, colour));
        frame.fill(dots, colour);
        frame.stroke(crosses, pen::stroke(cross_width, colour));
    }
}
