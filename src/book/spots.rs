//! Where a book's puzzles stand on its pages.

use super::layout::Layout;
use super::typeset::{Document, Placed};
use crate::base::units::POINTS_PER_MM;

/// The place of a puzzle, or of its solution, on a page.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Spot {
    /// The puzzle's position among [all of them](crate::Selection::puzzles), from 0.
    pub puzzle: usize,
    /// The number that it is printed with. Each copy of a class set counts from 1.
    pub number: usize,
    /// The position of its section in the spec, from 0.
    pub section: usize,
    /// Whether it was generated, rather than taken `from` a file.
    pub is_generated: bool,
    /// Whether this is its solution.
    pub is_solution: bool,
    /// The page, from 1.
    pub page: usize,
    /// Its left, top, width and height on that page, in millimetres.
    pub area: [f32; 4],
}

impl Layout {
    /// The width and height of a page of `document`, in millimetres and with its bleed.
    pub fn page_size(&self, document: Document) -> [f32; 2] {
        let size = self.typeset.size(document);
        [size.width, size.height].map(|points| points / POINTS_PER_MM)
    }

    /// The puzzles and solutions in `document`, page by page.
    pub fn spots(&self, document: Document) -> Vec<Spot> {
        let sources = self.selection.sources();
        let spot = |Placed { before, page, card, area }| {
            let (section, is_generated) = sources[before + card.index];
            Spot {
                puzzle: before + card.index,
                number: card.index + 1,
                section,
                is_generated,
                is_solution: card.is_solution,
                page,
                area: [area.x, area.y, area.width, area.height].map(|it| it / POINTS_PER_MM),
            }
        };
        self.typeset.cards(document).into_iter().map(spot).collect()
    }
}
