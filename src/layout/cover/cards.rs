//! The book's own puzzles, on white cards.

use super::artist::Artist;
use crate::drawing::{Colour, Frame, Item, Path, Point, Rect, Turn};
use crate::layout::tile::{Tile, view};

const MOST_CARDS: usize = 3;
/// The share of a card's side that its grid takes.
const GRID_SHARE: f32 = 0.88;
/// The outer cards of the fan, against the middle one.
const OUTER_SHARE: f32 = 0.82;
/// The cosine and sine of 9°, by which they lean.
const LEAN: (f32, f32) = (0.987_688, 0.156_434);

impl<'a> Artist<'a> {
    /// A card centred on the origin, unless its type would be under the floor.
    fn card(&self, tile: &Tile<'_>, side: f32) -> Option<Frame> {
        let cell = tile.cell_within(GRID_SHARE * side)?;
        let (grid, border) = (tile.size(cell), (1.0 - GRID_SHARE) * side / 2.0);
        let paper = Rect::new(-grid.width / 2.0, -grid.height / 2.0, grid.width, grid.height)
            .inset(-border);
        let shadow = paper.inset(-0.1 * border).moved(Point::new(0.0, 0.2 * border));
        let mut card = Frame::default();
        for (rect, colour) in [(shadow, self.mixed(Colour::BLACK, 40)), (paper, Colour::WHITE)] {
            let mut path = Path::default();
            path.add_rounded_rect(rect, 0.45 * border);
            card.fill(path, colour);
        }
        card.place(tile.draw_centred(cell), Point::default());
        Some(card)
    }

    /// Puzzles that stay legible on a card of `side`: of different genres if the book has them,
    /// and else from its start, middle and end.
    fn showpieces(&self, side: f32) -> Vec<Tile<'a>> {
        let puzzles = self.book.entries.iter().map(|entry| &entry.puzzle);
        let tiles = puzzles
            .map(|p| (p.clues.genre().name, Tile::new(self.look, &*p.clues, view(p, false))));
        let legible: Vec<_> =
            tiles.filter(|(_, tile)| tile.cell_within(GRID_SHARE * side).is_some()).collect();
        let mut genres = std::collections::HashSet::new();
        let mut chosen: Vec<usize> =
            (0..legible.len()).filter(|&index| genres.insert(legible[index].0)).collect();
        if (1..MOST_CARDS).contains(&chosen.len()) {
            chosen.extend([legible.len() / 2, legible.len() - 1]);
            chosen.sort_unstable();
            chosen.dedup();
        }
        let count = chosen.len().min(MOST_CARDS);
        (0..count).map(|place| legible[chosen[place * chosen.len() / count]].1).collect()
    }

    /// Three puzzles fanned out in `area`; or one, if only that keeps its type legible.
    pub(crate) fn fan(&self, frame: &mut Frame, area: Rect) {
        let side = (0.66 * area.width).min(0.86 * area.height);
        let outer = OUTER_SHARE * side;
        let centre = Point::new(area.x + area.width / 2.0, area.y + area.height / 2.0);
        let [left, middle, right] = &self.showpieces(outer)[..] else {
            let side = 0.9 * area.width.min(area.height);
            let example = self.book.rulebook.sets[0].tile(self.look, true);
            let tile = self.showpieces(side).first().copied().unwrap_or(example);
            return frame.place(self.card(&tile, side).unwrap_or_default(), centre);
        };
        let span = area.width + 0.7 * self.wrap.margin() - outer * (LEAN.0 + LEAN.1);
        for (tile, direction) in [(left, -1.0), (right, 1.0)] {
            let to = centre + Point::new(direction * (span / 2.0).min(0.7 * side), -0.1 * side);
            let turn = Turn { cos: LEAN.0, sin: direction * LEAN.1, to };
            frame.items.extend(self.card(tile, outer).map(|card| Item::Turned(turn, card)));
        }
        frame.place(
            self.card(middle, side).unwrap_or_default(),
            centre + Point::new(0.0, 0.06 * side),
        );
    }

    /// The first genre's example beside its solution, if `area` has room for them.
    pub(crate) fn examples(&self, frame: &mut Frame, area: Rect) {
        let gap = 0.06 * area.width;
        let side = (0.4 * area.width).min(area.height - 2.0 * gap);
        let set = &self.book.rulebook.sets[0];
        let cards = [false, true].map(|is_solved| self.card(&set.tile(self.look, is_solved), side));
        if let [Some(puzzle), Some(solution)] = cards {
            let first = Point::new(
                area.x + side / 2.0,
                area.y + (area.height / 2.0).min(2.0 * gap + side / 2.0),
            );
            frame.place(puzzle, first);
            frame.place(solution, first + Point::new(side + gap, 0.0));
        }
    }
}
