//! What a diagram shows in the grid, and its drawing over the whole blank puzzle.

use std::collections::BTreeMap;

use super::paper::{self, Paper};
use super::pencil::Pencil;
use super::sign::Emphasis;
use super::track::{self, Ink};
use super::{digits, pen, pointers};
use crate::base::Cell;
use crate::drawing::{Frame, GridStyle, Point};
use crate::genres::pitched::Pitched;
use crate::genres::themes::Theme;
use crate::genres::{Clues, Drawable, Footprint, View};
use crate::solve::sketch::Sketch;
use crate::solve::{Fact, Position};

/// Neither the solution nor the theme, whose shade would look like the step's.
const BLANK: View<'_> = View { solution: None, theme: &Theme::NONE };

pub(super) struct Scene<'a> {
    pub puzzle: &'a dyn Clues,
    pub before: Position,
    pub finds: Vec<Fact>,
    pub sketch: Sketch,
}

impl Scene<'_> {
    pub fn blank_footprint(&self, style: &GridStyle<'_>) -> Footprint {
        Pitched(self.puzzle).footprint(BLANK, style)
    }

    /// The share of its square that a cell takes.
    pub fn share(&self) -> f32 {
        Pitched(self.puzzle).share()
    }

    pub fn paper(&self, style: &GridStyle<'_>) -> Paper {
        Paper::of(&Pitched(self.puzzle).draw(BLANK, style), self.puzzle, style)
    }

    /// The tags of cells that take no pencil marks.
    pub fn corner_tags(&self) -> Vec<(Cell, char)> {
        let tags = self.sketch.tags.iter().copied();
        tags.filter(|tag| !self.before.candidates.contains_key(&tag.0)).collect()
    }

    /// The marks of a loop that are not grey. What a supposition finds stands in the margin,
    /// since its opposite stands in the grid.
    fn news(&self) -> (&[Fact], Ink) {
        match &self.sketch.supposed[..] {
            [] => (&self.finds, Ink::Found),
            supposed => (supposed, Ink::Supposed),
        }
    }

    /// The cells that must be in view, besides those with pencil marks.
    pub fn cells(&self) -> Vec<Cell> {
        let (sketch, size) = (&self.sketch, self.puzzle.size());
        let mut cells = [&sketch.context[..], &sketch.dashed.concat()].concat();
        cells.extend(sketch.shaded.iter().chain(sketch.badges.keys()));
        cells.extend(sketch.tags.iter().map(|tag| tag.0));
        let beside = |corner: &Cell| {
            Cell::new(corner.row.min(size.height - 1), corner.column.min(size.width - 1))
        };
        cells.extend(sketch.walks.iter().flatten().chain(sketch.sides.keys()).map(beside));
        for fact in self.news().0 {
            match *fact {
                Fact::Digit { cell, is: true, .. } | Fact::OnLoop { cell, .. } => cells.push(cell),
                Fact::Edge { corners, .. } => cells.push(beside(&corners[0])),
                Fact::Link { cells: ends, .. } => cells.extend(ends),
                _ => {}
            }
        }
        cells
    }

    /// The grid's corner is the origin, whatever stands before it.
    pub fn draw(&self, pencil: &Pencil, style: &GridStyle<'_>) -> Frame {
        let (mut blank, sketch, lead) =
            (Frame::default(), &self.sketch, style.corner(self.puzzle.lead()));
        blank.place(Pitched(self.puzzle).draw(BLANK, style), Point::new(-lead.x, -lead.y));
        let paper = Paper::of(&blank, self.puzzle, style);
        let mut under = Frame::default();
        style.shade_cells(&mut under, sketch.shaded.iter().copied());
        pointers::ties(&sketch.ties, style, &mut under);
        let mut frame = paper::paint(blank, under);
        pointers::dashed(&sketch.dashed, paper.margin(style), style, &mut frame);
        let mut written = self.digits(pencil);
        written.retain(|&cell, _| !paper.is_taken(cell));
        let cells = self.before.digits.keys().chain(self.before.candidates.keys());
        let headroom = cells.map(|&cell| paper.headroom(cell)).fold(0.0, f32::max);
        digits::draw(&written, &sketch.badges, (headroom, &paper), style, &mut frame);
        pencil.draw(&paper, style, &mut frame);
        let known = self.before.since(&Position::default());
        track::draw(&known, self.news(), &|cell| paper.is_taken(cell), style, &mut frame);
        pointers::walks(&sketch.walks, style, &mut frame);
        pen::sides(&sketch.sides, style, &mut frame);
        pointers::pins(&sketch.pins, style, &mut frame);
        pointers::tags(&self.corner_tags(), style, &mut frame);
        frame
    }

    /// The digits that are written large.
    fn digits(&self, pencil: &Pencil) -> BTreeMap<Cell, (String, Emphasis)> {
        let known =
            self.before.digits.iter().map(|(&cell, &digit)| (cell, (digit, Emphasis::None)));
        let found = self.finds.iter().filter_map(|fact| match *fact {
            Fact::Digit { cell, digit, is: true } if !pencil.has(cell) => {
                Some((cell, (digit, Emphasis::Ringed)))
            }
            _ => None,
        });
        let named = |(cell, (digit, emphasis))| (cell, (self.puzzle.digit_name(digit), emphasis));
        known.chain(found).map(named).collect()
    }
}
