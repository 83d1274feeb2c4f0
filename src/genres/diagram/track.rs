//! The marks of a loop: its links, a dot where it must pass, and a cross where it cannot.
//! Those of a picture are drawn alike: a square where it is filled, and a cross where it is not.

use super::pen::{self, KNOWN};
use crate::base::Cell;
use crate::drawing::{Colour, Frame, GridStyle, Path};
use crate::solve::Fact;

/// As shares of the cell: a link's width, a dot's radius, and the arms of the two crosses.
const LINK_SHARE: f32 = 0.13;
const DOT_SHARE: f32 = 0.17;
const CELL_CROSS_SHARE: f32 = 0.19;
const LINK_CROSS_SHARE: f32 = 0.11;
/// The same in a picture: the room round a filled square, and the arm of a cross.
const FILL_INSET: f32 = 0.17;
const PICTURE_CROSS_SHARE: f32 = 0.22;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ink {
    /// Grey.
    Known,
    /// Black.
    Found,
    /// Hollow.
    Supposed,
}

/// Draws `known` in grey, and `news` in `ink`. `has_clue` tells the cells that take no mark.
pub(super) fn draw(
    known: &[Fact],
    (news, ink): (&[Fact], Ink),
    has_clue: &dyn Fn(Cell) -> bool,
    style: &GridStyle<'_>,
    frame: &mut Frame,
) {
    let old = Strokes::of(known, known, has_clue, style);
    let new = Strokes::of(news, &[known, news].concat(), has_clue, style);
    // A dot that was known stays in sight on a new line, which may rest on it.
    let dots = old.dots.clone();
    old.draw(Ink::Known, style, frame);
    let is_covered = !new.links.0.is_empty();
    new.draw(ink, style, frame);
    if is_covered {
        frame.fill(dots, KNOWN);
    }
}

#[derive(Default)]
struct Strokes {
    links: Path,
    dots: Path,
    crosses: Path,
}

impl Strokes {
    /// Leaves out those of `facts` that go without saying once `all` are drawn.
    fn of(
        facts: &[Fact],
        all: &[Fact],
        has_clue: &dyn Fn(Cell) -> bool,
        style: &GridStyle<'_>,
    ) -> Self {
        let links_at = |cell: Cell| {
            let meets = |fact: &&Fact| matches!(fact, Fact::Link { cells, is: true } if cells.contains(&cell));
            all.iter().filter(meets).count()
        };
        let is_closed = |cell: Cell| {
            all.contains(&Fact::OnLoop { cell, is: false }) || has_clue(cell) || links_at(cell) == 2
        };
        let is_passed = |corner: &Cell| {
            let meets = |fact: &&Fact| matches!(fact, Fact::Edge { corners, is: true } if corners.contains(corner));
            all.iter().filter(meets).count() == 2
        };
        let mut strokes = Self::default();
        for fact in facts {
            match *fact {
                Fact::Link { cells: [a, b], is: true } => {
                    strokes.links.add_line(style.centre(a), style.centre(b));
                }
                Fact::Link { cells: [a, b], is: false } if !is_closed(a) && !is_closed(b) => {
                    let middle = pen::between(style.centre(a), style.centre(b), 0.5);
                    strokes.crosses.0.extend(pen::cross(middle, LINK_CROSS_SHARE * style.cell).0);
                }
                Fact::Edge { corners: [a, b], is: true } => {
                    strokes.links.add_line(style.corner(a), style.corner(b));
                }
                Fact::Edge { corners: [a, b], is: false } if !is_passed(&a) && !is_passed(&b) => {
                    let middle = pen::between(style.corner(a), style.corner(b), 0.5);
                    strokes.crosses.0.extend(pen::cross(middle, LINK_CROSS_SHARE * style.cell).0);
                }
                Fact::OnLoop { cell, is: true } if links_at(cell) == 0 => {
                    strokes
                        .dots
                        .0
                        .extend(pen::circle(style.centre(cell), DOT_SHARE * style.cell).0);
                }
                Fact::OnLoop { cell, is: false } if !has_clue(cell) => {
                    let arm = CELL_CROSS_SHARE * style.cell;
                    strokes.crosses.0.extend(pen::cross(style.centre(cell), arm).0);
                }
                Fact::Filled { cell, is: true } => {
                    strokes.dots.add_rect(style.square(cell).inset(FILL_INSET * style.cell));
                }
                Fact::Filled { cell, is: false } => {
                    let arm = PICTURE_CROSS_SHARE * style.cell;
                    strokes.crosses.0.extend(pen::cross(style.centre(cell), arm).0);
                }
                _ => {}
            }
        }
        strokes
    }

    fn draw(self, ink: Ink, style: &GridStyle<'_>, frame: &mut Frame) {
        let (link, thin) = ((LINK_SHARE * style.cell).max(1.5 * style.thin), style.thin);
        if ink == Ink::Supposed {
            let lines =
                [(self.links, link.max(2.0 * thin)), (self.crosses, (0.5 * link).max(thin))];
            for (rim, colour) in [(2.0 * thin, Colour::BLACK), (0.0, Colour::WHITE)] {
                for (path, core) in &lines {
                    frame.stroke(path.clone(), pen::stroke(core + rim, colour));
                }
            }
            frame.fill(self.dots.clone(), Colour::WHITE);
            return frame.stroke(self.dots, pen::stroke(thin, Colour::BLACK));
        }
        let (colour, cross) = if ink == Ink::Known { (KNOWN, 0.4) } else { (Colour::BLACK, 0.7) };
        frame.stroke(self.links, pen::stroke(link, colour));
        frame.fill(self.dots, colour);
        frame.stroke(self.crosses, pen::stroke((cross * link).max(thin), colour));
    }
}
