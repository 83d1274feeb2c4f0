//! An image as a picture with a single outline, by the changes that show least.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::image::{FULL, filled};
use super::mask::Mask;
use super::{Picture, Silhouette};
use crate::base::{Cell, GridSize, Symmetry};
use crate::input::names::quoted;
use crate::text::Strings;

/// A picture that cannot be mended is tried smaller by each of these many pixels.
const SHRINKINGS: [usize; 3] = [0, 1, 2];
/// The most pixels that are changed for the solver's sake, at one size.
const MOST_CHANGES: usize = 16;
/// What a unit of doubt weighs, where changing a pixel that is all ink or all blank weighs 255.
const DOUBT_WEIGHT: usize = 64;
/// A piece with less than one in this many of the pixels is not worth a bridge longer than itself.
const SLIGHT: usize = 8;

/// How far a picture is from being a puzzle; 0 if it is one.
type Doubt<'a> = &'a mut dyn FnMut(&Picture) -> usize;

impl Picture {
    /// An image in at most `room` pixels, with one outline that leaves no `doubt`; a drawing as it
    /// is. Under a `symmetry`, it can stand exactly in the middle of `room`.
    pub fn outlined(&self, room: GridSize, symmetry: Symmetry, doubt: Doubt<'_>) -> Option<Self> {
        let Some(whole) = &self.image else { return Some(self.clone()) };
        let image = whole.main_pieces()?;
        let mut kept = vec![if symmetry == Symmetry::None { image.symmetry } else { symmetry }];
        kept.extend((kept[0] != symmetry).then_some(symmetry));
        let mut ways = SHRINKINGS.iter().flat_map(|less| kept.iter().map(move |it| (less, *it)));
        ways.find_map(|(&less, kept)| {
            let smaller = |side: usize| side.saturating_sub(less).max(1);
            let mut size =
                image.fitted(GridSize { width: smaller(room.width), height: smaller(room.height) });
            size.width += usize::from(symmetry != Symmetry::None) * ((room.width - size.width) % 2);
            size.height +=
                usize::from(symmetry == Symmetry::Rotational) * ((room.height - size.height) % 2);
            let mut mender = Mender::new(&self.name, &image, size, kept);
            mender.tally.dropped = usize::from(image != **whole);
            mender.join();
            mender.settle(doubt)?;
            Some(Self { mending: mender.note(), ..mender.picture() })
        })
    }
}

#[derive(Default)]
struct Tally {
    holes: usize,
    corners: usize,
    joined: usize,
    dropped: usize,
    threaded: usize,
}

struct Mender<'a> {
    name: &'a str,
    symmetry: Symmetry,
    coverage: Vec<u8>,
    /// The image as it was reduced, and as it is now.
    reduced: Mask,
    mask: Mask,
    tally: Tally,
}

impl<'a> Mender<'a> {
    fn new(name: &'a str, image: &Silhouette, size: GridSize, symmetry: Symmetry) -> Self {
        let coverage = image.coverage(size);
        let reduced = filled(size, &coverage);
        let mask =
            Mask::new(size, &|at| reduced.has(at) || reduced.has(symmetry.partner(at, size)));
        Self { name, symmetry, coverage, reduced, mask, tally: Tally::default() }
    }

    fn picture(&self) -> Picture {
        Picture::of_mask(self.name, &self.mask.cropped())
    }

    fn set(&mut self, pixels: &[Cell], is_filled: bool) {
        for &pixel in pixels {
            self.mask.set(pixel, is_filled);
            self.mask.set(self.symmetry.partner(pixel, self.mask.size), is_filled);
        }
    }

    fn toggle(&mut self, pixel: Cell) {
        self.set(&[pixel], !self.mask.has(pixel));
    }

    /// How much of the image it would belie to change `pixel`.
    fn cost(&self, pixel: Cell) -> usize {
        let ink = self.coverage[self.mask.size.index(pixel)];
        usize::from(if self.mask.has(pixel) { ink } else { FULL - ink })
    }

    /// Makes one outline of it. Each turn fills pixels beside others or removes a piece, so it ends.
    fn join(&mut self) {
        loop {
            let blanks = self.mask.checkered_block().into_iter().flatten();
            let blanks = blanks.filter(|&pixel| !self.mask.has(pixel));
            let mut pieces = self.mask.pieces();
            pieces.sort_by_key(Vec::len);
            if let Some(pixel) = blanks.min_by_key(|&pixel| self.cost(pixel)) {
                self.set(&[pixel], true);
                self.tally.corners += 1;
            } else if let [smallest, _, ..] = &pieces[..] {
                let bridge = self.bridge(smallest);
                if bridge.len() > smallest.len() && smallest.len() * SLIGHT < self.mask.count() {
                    self.set(smallest, false);
                    self.tally.dropped += 1;
                } else {
                    self.set(&bridge, true);
                    self.tally.joined += 1;
                }
            } else {
                let holes = self.mask.holes();
                self.set(&holes.concat(), true);
                self.tally.holes = holes.len();
                return;
            }
        }
    }

    /// The cheapest blank pixels that lead from `piece` to another.
    fn bridge(&self, piece: &[Cell]) -> Vec<Cell> {
        let mut seen = Mask::of(self.mask.size, piece);
        let mut ways: BinaryHeap<_> =
            piece.iter().map(|&pixel| Reverse((0, pixel, Vec::new()))).collect();
        while let Some(Reverse((cost, end, way))) = ways.pop() {
            for next in self.mask.size.neighbours(end) {
                if seen.has(next) {
                    continue;
                } else if self.mask.has(next) {
                    return way;
                }
                seen.set(next, true);
                ways.push(Reverse((
                    cost + 1 + self.cost(next),
                    next,
                    [&way[..], &[next]].concat(),
                )));
            }
        }
        Vec::new()
    }

    /// Changes pixels, each once at most, until no doubt is left; then changes back what it can.
    fn settle(&mut self, doubt: Doubt<'_>) -> Option<()> {
        let (size, symmetry) = (self.mask.size, self.symmetry);
        let mut left = doubt(&self.picture());
        let mut doubt_after = |mender: &mut Self, pixel| {
            mender.toggle(pixel);
            let after = mender.mask.has_one_outline().then(|| doubt(&mender.picture()));
            mender.toggle(pixel);
            after
        };
        let (before, mut changed) = (self.mask.clone(), Vec::new());
        while left > 0 {
            (changed.len() < MOST_CHANGES).then_some(())?;
            let free = size.cells().filter(|at| *at <= symmetry.partner(*at, size));
            let tries = free.filter(|pixel| !changed.contains(pixel)).filter_map(|pixel| {
                let after = doubt_after(self, pixel)?;
                Some((after * DOUBT_WEIGHT + self.cost(pixel), after, pixel))
            });
            let (_, after, pixel) = tries.min()?;
            self.toggle(pixel);
            changed.push(pixel);
            left = after;
        }
        for &pixel in changed.iter().rev() {
            if doubt_after(self, pixel) == Some(0) {
                self.toggle(pixel);
            }
        }
        self.tally.threaded =
            size.cells().filter(|&at| before.has(at) != self.mask.has(at)).count();
        Some(())
    }

    /// What was changed, in words and drawn.
    fn note(&self) -> Option<String> {
        let Tally { holes, corners, joined, dropped, threaded } = self.tally;
        let changes = [
            (holes, "filled", "hole", ""),
            (corners, "closed", "diagonal contact", ""),
            (joined, "joined", "loose piece", ""),
            (dropped, "left out", "small part", ""),
            (threaded, "changed", "pixel", " at thin limbs and gaps"),
        ];
        let mut changes: Vec<String> = (changes.into_iter().filter(|change| change.0 > 0))
            .map(|(count, verb, thing, place)| {
                format!("{verb} {count} {thing}{}{place}", if count == 1 { "" } else { "s" })
            })
            .collect();
        let (size, symmetry) = (self.mask.size, self.symmetry);
        if self.reduced.pixels().iter().any(|&at| !self.reduced.has(symmetry.partner(at, size))) {
            changes.push("made it symmetric".to_owned());
        }
        changes.first()?;
        let drawn = |row, column| {
            let pixel = Cell::new(row, column);
            [['.', '+'], ['-', '#']][usize::from(self.reduced.has(pixel))]
                [usize::from(self.mask.has(pixel))]
        };
        let row = |row| (0..size.width).map(|column| drawn(row, column)).collect::<String>();
        Some(format!(
            "the picture {} was mended at {size} pixels: {}\n{}",
            quoted(self.name),
            Strings::built_in().all_of(changes),
            Vec::from_iter((0..size.height).map(row)).join("\n")
        ))
    }
}
