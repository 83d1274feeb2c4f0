//! What is written small in cells: tags and pencil marks.

use std::collections::BTreeMap;

use super::flow::{Line, wrap};
use super::margin::Entry;
use super::paper::Paper;
use super::sign::{Emphasis, Sign};
use crate::base::Cell;
use crate::base::bits::Set;
use crate::drawing::{Frame, GridStyle, Point, Rect};
use crate::genres::Clues;
use crate::solve::sketch::{Heading, Sketch};
use crate::solve::{Fact, Position};

/// The largest type, as a share of the cell. It is well under that of a written digit.
const LARGEST_SHARE: f32 = 0.36;
/// A fresh cell that keeps more marks than this, and than it loses, shows those that it loses.
const FEW: usize = 4;
/// Each size that is tried is this share of the one before.
const SHRINKING: f32 = 0.96;

#[derive(Clone)]
pub(super) struct Pencil {
    signs: BTreeMap<Cell, Vec<Sign>>,
    /// Whether borders may be dashed, and so wider.
    has_dashes: bool,
}

impl Pencil {
    pub fn new(puzzle: &dyn Clues, sketch: &Sketch, before: &Position, finds: &[Fact]) -> Self {
        let found = |wanted: Cell, truth: bool| -> Set<u8, u32> {
            let digits = finds.iter().filter_map(|fact| match *fact {
                Fact::Digit { cell, digit, is } if (cell, is) == (wanted, truth) => Some(digit),
                _ => None,
            });
            digits.collect()
        };
        // That a new digit leaves its lines goes without saying.
        let places = finds.iter().any(|fact| matches!(fact, Fact::Digit { is: true, .. }));
        let mut signs = BTreeMap::new();
        for (&cell, &candidates) in &before.candidates {
            let placed = found(cell, true);
            let struck = if places { Set::EMPTY } else { found(cell, false) };
            let [asked, bold] =
                [&sketch.pencil, &sketch.bold].map(|it| it.get(&cell).copied().unwrap_or_default());
            let (shown, bold) = match sketch.fresh.contains(&cell) {
                true if (candidates - struck).len() > struck.len().max(FEW) => (struck, bold),
                true => (candidates - struck, candidates),
                false => (candidates & (asked | struck), bold),
            };
            let emphasis = |digit| match digit {
                _ if placed.contains(digit) => Emphasis::Ringed,
                _ if struck.contains(digit) => Emphasis::Struck,
                _ if bold.contains(digit) => Emphasis::Bold,
                _ => Emphasis::None,
            };
            let tags = sketch.tags.iter().filter(|tag| tag.0 == cell).map(|tag| Sign::tag(tag.1));
            let marks =
                shown.iter().map(|digit| Sign::of(puzzle.digit_name(digit), emphasis(digit)));
            let own: Vec<Sign> = tags.chain(marks).collect();
            // A digit that is found where no other mark matters is written large instead.
            if !own.is_empty() && (placed.is_empty() || shown.has_several()) {
                signs.insert(cell, own);
            }
        }
        Self { signs, has_dashes: !sketch.dashed.is_empty() }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.signs.keys().copied()
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.signs.contains_key(&cell)
    }

    /// The part of `cell` that is clear of its borders and its clue.
    fn room(&self, cell: Cell, paper: &Paper, style: &GridStyle<'_>) -> Rect {
        let padding = 0.55 * style.heavy + if self.has_dashes { style.thin } else { 0.0 };
        let padding = padding.max(paper.inset);
        let inside = style.square(cell).inset(paper.margin(style) + padding);
        let top = paper.headroom(cell) * style.cell;
        let taken = (top + style.thin / 2.0 - padding).max(0.0);
        Rect { y: inside.y + taken, height: inside.height - taken, ..inside }
    }

    /// The signs of `cell` in lines that are as even as can be, if they fit in type of size `em`.
    fn set(
        &self,
        cell: Cell,
        em: f32,
        paper: &Paper,
        style: &GridStyle<'_>,
    ) -> Option<Vec<Line<'_>>> {
        let (room, signs) = (self.room(cell, paper, style), &self.signs[&cell]);
        let (mut width, height) = (room.width / em, room.height / em);
        let mut lines = wrap(signs, width, 0.0, style);
        while lines.len() > 1 && width > 1.0 {
            width *= SHRINKING;
            let narrower = wrap(signs, width, 0.0, style);
            if narrower.len() > lines.len() {
                break;
            }
            lines = narrower;
        }
        let is_narrow = lines.iter().all(|line| line.size.width * em <= room.width);
        (is_narrow && height_of(&lines) <= height).then_some(lines)
    }

    fn fits_in(&self, em: f32, paper: &Paper, style: &GridStyle<'_>) -> bool {
        self.cells().all(|cell| self.set(cell, em, paper, style).is_some())
    }

    pub fn fits(&self, paper: &Paper, style: &GridStyle<'_>) -> bool {
        self.fits_in(style.smallest_type, paper, style)
    }

    /// Moves the marks that do not fit their cells to the margin, and leaves a name in their place.
    pub fn spill(&mut self, paper: &Paper, style: &GridStyle<'_>) -> Vec<Entry> {
        let is_full = |&cell: &Cell| self.set(cell, style.smallest_type, paper, style).is_none();
        let full: Vec<Cell> = self.cells().filter(is_full).collect();
        let mut entries = Vec::new();
        for (index, cell) in full.into_iter().enumerate() {
            let name = char::from(b'a' + (index % 26) as u8).to_string().repeat(1 + index / 26);
            let signs = self.signs.entry(cell).or_default();
            let is_tag = |sign: &&Sign| matches!(sign, Sign::Heading(Heading::Tag(_)));
            let marks = signs.split_off(signs.iter().filter(is_tag).count());
            if !marks.is_empty() {
                signs.push(Sign::of(&name, Emphasis::None));
                entries.push(Entry::of_values(Sign::of(name + ":", Emphasis::None), marks));
            }
        }
        entries
    }

    /// All in one size: the largest that fits every cell.
    pub fn draw(&self, paper: &Paper, style: &GridStyle<'_>, frame: &mut Frame) {
        let sizes = std::iter::successors(Some(LARGEST_SHARE * paper.share * style.cell), |em| {
            Some(em * SHRINKING)
        });
        let mut sizes = sizes.take_while(|&em| em > style.smallest_type);
        let em = sizes.find(|&em| self.fits_in(em, paper, style)).unwrap_or(style.smallest_type);
        for (&cell, signs) in &self.signs {
            let room = self.room(cell, paper, style);
            let lines = self.set(cell, em, paper, style);
            let lines = lines.unwrap_or_else(|| wrap(signs, f32::INFINITY, 0.0, style));
            let mut top = room.y + (room.height - height_of(&lines) * em) / 2.0;
            for line in lines {
                let left = room.x + (room.width - line.size.width * em) / 2.0;
                line.draw(Point::new(left, top), em, style, frame);
                top += line.size.height * em;
            }
        }
    }
}

fn height_of(lines: &[Line<'_>]) -> f32 {
    lines.iter().map(|line| line.size.height).sum()
}
