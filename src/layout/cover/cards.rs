//! The book's own puzzles, on white cards.

use super::artist::Artist;
use crate::drawing::{Colour, Frame, Item, Path, Point, Rect, Turn};
use crate::layout::cards::arrange::part_of;
use crate::layout::tile::{Tile, view};
use crate::spec::design::Style;

/// The share of a card's side that its grid takes.
const GRID_SHARE: f32 = 0.88;
/// The outer cards of the fan, against the middle one.
const OUTER_SHARE: f32 = 0.82;
const WITH_SHADOW: f32 = 1.04;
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
    /// and else from all through it.
    fn showpieces(&self, side: f32, most: usize) -> Vec<Tile<'a>> {
        let puzzles = self.book.entries.iter().map(|entry| &entry.puzzle);
        let tiles = puzzles.map(|p| {
            (
                p.clues.genre().name,
                Tile::with_floor(self.look, &*p.clues, view(p, false), self.smallest_type()),
            )
        });
        let legible: Vec<_> =
            tiles.filter(|(_, tile)| tile.cell_within(GRID_SHARE * side).is_some()).collect();
        let mut genres = std::collections::HashSet::new();
        let mut chosen: Vec<usize> =
            (0..legible.len()).filter(|&index| genres.insert(legible[index].0)).collect();
        if (1..most).contains(&chosen.len()) {
            chosen.extend((1..most).map(|place| place * (legible.len() - 1) / (most - 1)));
            chosen.sort_unstable();
            chosen.dedup();
        }
        let count = chosen.len().min(most);
        (0..count).map(|place| legible[chosen[place * chosen.len() / count]].1).collect()
    }

    /// As the style has it, or else one alone, if only that keeps its type legible.
    pub(super) fn show_puzzles(&self, frame: &mut Frame, area: Rect) {
        let several = match self.cover.style {
            Style::Classic => self.fan(area),
            Style::Playful => self.pair(area),
            Style::Mosaic => {
                [(3, 2), (2, 2), (2, 1)].into_iter().find_map(|shape| self.wall(area, shape, 0.8))
            }
            Style::Bold => self.wall(area, (2, 1), 0.7).filter(|_| area.height < 0.6 * area.width),
            Style::Elegant => None,
        };
        let shares = if self.cover.style == Style::Elegant { [0.8, 1.0] } else { [1.0; 2] };
        let one = || {
            shares.into_iter().find_map(|share| {
                let side = share * area.width.min(area.height);
                self.card(self.showpieces(side, 1).first()?, side)
            })
        };
        frame.place(several.or_else(one).unwrap_or_default(), area.centre());
    }

    fn leaning(&self, tile: &Tile<'_>, side: f32, direction: f32, to: Point) -> Option<Item> {
        Some(Item::Turned(
            Turn { cos: LEAN.0, sin: direction * LEAN.1, to },
            self.card(tile, side)?,
        ))
    }

    /// How far a leaning card of `side` can stand from the middle of `length`.
    fn reach(length: f32, side: f32) -> f32 {
        (length - WITH_SHADOW * side * (LEAN.0 + LEAN.1)) / 2.0
    }

    /// Like the others, it is centred on the origin.
    fn fan(&self, area: Rect) -> Option<Frame> {
        let side = (0.66 * area.width).min(0.86 * area.height);
        let (outer, mut frame) = (OUTER_SHARE * side, Frame::default());
        let [left, middle, right] = &self.showpieces(outer, 3)[..] else { return None };
        let overhang = (self.wrap.margin() - self.wrap.text_inset).min(0.35 * self.wrap.margin());
        let x = (Self::reach(area.width, outer) + overhang).min(0.7 * side);
        for (tile, direction) in [(left, -1.0), (right, 1.0)] {
            frame.items.push(self.leaning(
                tile,
                outer,
                direction,
                Point::new(direction * x, -0.1 * side),
            )?);
        }
        frame.place(self.card(middle, side)?, Point::new(0.0, 0.06 * side));
        Some(frame)
    }

    fn pair(&self, area: Rect) -> Option<Frame> {
        let side = (0.58 * area.width).min(0.76 * area.height);
        let [first, second] = &self.showpieces(side, 2)[..] else { return None };
        let (x, y) = (
            Self::reach(area.width, side).min(0.5 * side),
            Self::reach(area.height, side).min(0.3 * side),
        );
        let card = |(tile, direction): (_, f32)| {
            self.leaning(tile, side, direction, Point::new(direction * x, direction * y))
        };
        Some(Frame {
            items: [(first, -1.0), (second, 1.0)].into_iter().map(card).collect::<Option<_>>()?,
        })
    }

    /// Cards in columns and rows, if they then take `least` of the area's width.
    pub(super) fn wall(
        &self,
        area: Rect,
        (columns, rows): (usize, usize),
        least: f32,
    ) -> Option<Frame> {
        let gap = 0.03 * area.width;
        let side = part_of(area.width, columns, gap).min(part_of(area.height, rows, gap));
        let (tiles, mut frame) = (self.showpieces(side, columns * rows), Frame::default());
        if tiles.len() < columns * rows || (side + gap) * (columns as f32) < least * area.width {
            return None;
        }
        let offset =
            |place: usize, count: usize| (place as f32 - (count - 1) as f32 / 2.0) * (side + gap);
        for (index, tile) in tiles.iter().enumerate() {
            frame.place(
                self.card(tile, side)?,
                Point::new(offset(index % columns, columns), offset(index / columns, rows)),
            );
        }
        Some(frame)
    }
}
