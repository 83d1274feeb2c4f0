//! The tables and tallies that are printed with a puzzle to help solving it.

use crate::base::units::POINTS_PER_MM;
use crate::drawing::{Colour, Frame, Path, Rect, Size, Stroke};
use crate::genres::Aid;
use crate::layout::flow::card::Side;
use crate::layout::flow::text::Type;
use crate::spec::design::Look;

/// The side of a table's cell and of a tally's box, at their smallest, in ems.
const TABLE_PITCH: f32 = 1.3;
const TALLY_BOX: f32 = 0.85;
/// The depth of a table's row in which a pencil can cross a value out.
const PENCIL_ROW: f32 = 5.2 * POINTS_PER_MM;
const CROWDED_ROW: f32 = 4.0 * POINTS_PER_MM;
/// Spare room may add this share to a table's depth.
const GROWTH: f32 = 0.25;
/// The room between the grid and its aid, in ems.
const APART: f32 = 0.9;
/// Keeps the words under a tally from reading as its labels, in ems.
const UNDER_TALLY: f32 = 0.5;
const BOX_LINE: Colour = Colour::Grey(55);

/// An aid on one side of its grid. Its labels run along that side in a tally, and away from the
/// grid in a table, so that either is about as long as the grid.
#[derive(Clone, Copy)]
pub(crate) struct PlacedAid<'a> {
    pub look: &'a Look,
    pub aid: &'a Aid,
    pub side: Side,
    /// The size of its type.
    pub em: f32,
}

impl PlacedAid<'_> {
    fn style(&self) -> Type<'_> {
        self.look.small().sized(self.em)
    }

    /// On a crowded page, where the type is at its floor, the rows give way too.
    fn least_row(&self) -> f32 {
        if self.em > self.look.template.sizes.smallest { PENCIL_ROW } else { CROWDED_ROW }
    }

    pub fn gap(&self) -> f32 {
        APART * self.em
    }

    /// The least room along the grid's side.
    pub fn length(&self) -> f32 {
        let em = self.em;
        match self.aid {
            Aid::Table { values, .. } => (values.len() + 1) as f32 * TABLE_PITCH * em,
            Aid::Tally { labels, boxes } => {
                let (along, _) = self.tally_shape(*boxes);
                labels.len() as f32 * (along as f32 + 0.5) * TALLY_BOX * em
            }
        }
    }

    /// The least room away from the grid, without the gap.
    pub fn depth(&self) -> f32 {
        let em = self.em;
        match self.aid {
            Aid::Table { labels, .. } => {
                labels.len() as f32 * (TABLE_PITCH * em).max(self.least_row())
            }
            Aid::Tally { boxes, .. } => {
                (TABLE_PITCH + self.tally_shape(*boxes).1 as f32 * TALLY_BOX + UNDER_TALLY) * em
            }
        }
    }

    /// The depth that it takes if it may have up to `spare` more.
    pub fn grown_depth(&self, spare: f32) -> f32 {
        match self.aid {
            Aid::Table { .. } => self.depth() + spare.clamp(0.0, self.depth() * GROWTH),
            Aid::Tally { .. } => self.depth(),
        }
    }

    /// One label's boxes along the grid's side, and away from it.
    fn tally_shape(&self, boxes: usize) -> (usize, usize) {
        match self.side {
            Side::Below => (boxes.div_ceil(2), 2.min(boxes)),
            Side::Beside => (1, boxes),
        }
    }

    /// A rectangle given by its place and size along the grid's side and away from it.
    fn rect(&self, (along, away): (f32, f32), (length, depth): (f32, f32)) -> Rect {
        match self.side {
            Side::Below => Rect::new(along, away, length, depth),
            Side::Beside => Rect::new(away, along, depth, length),
        }
    }

    /// Draws it to fill `size`.
    pub fn draw(&self, size: Size) -> Frame {
        let (length, depth) = match self.side {
            Side::Below => (size.width, size.height),
            Side::Beside => (size.height, size.width),
        };
        match self.aid {
            Aid::Table { labels, values } => self.table(labels, values, length, depth),
            Aid::Tally { labels, boxes } => self.tally(labels, *boxes, length),
        }
    }

    fn table(&self, labels: &[String], values: &[String], length: f32, depth: f32) -> Frame {
        let pitch = (length / (values.len() + 1) as f32, depth / labels.len() as f32);
        let label_style = self.style().bold().coloured(Colour::BLACK);
        let (mut frame, mut lines) = (Frame::default(), Path::default());
        let heads = self.rect((0.0, 0.0), (pitch.0, depth));
        frame.fill(Path::of_rect(heads), Colour::Grey(self.look.template.shade));
        lines.add_rect(self.rect((0.0, 0.0), (length, depth)));
        let mut add_line = |start, extent| {
            let [from, _, to, _] = self.rect(start, extent).corners();
            lines.add_line(from, to);
        };
        (1..labels.len()).for_each(|row| add_line((0.0, row as f32 * pitch.1), (length, 0.0)));
        (1..=values.len()).for_each(|place| add_line((place as f32 * pitch.0, 0.0), (0.0, depth)));
        frame.stroke(lines, self.look.faint());
        for (row, label) in labels.iter().enumerate() {
            for (place, text) in std::iter::once(label).chain(values).enumerate() {
                let cell = self.rect((place as f32 * pitch.0, row as f32 * pitch.1), pitch);
                let style = if place == 0 { label_style } else { self.style() };
                frame.text(style.centred(text, cell.centre()));
            }
        }
        frame
    }

    fn tally(&self, labels: &[String], boxes: usize, length: f32) -> Frame {
        let style = self.style().bold().coloured(Colour::BLACK);
        let (side, head) = (TALLY_BOX * style.size, TABLE_PITCH * style.size);
        let (along, _) = self.tally_shape(boxes);
        let group = along as f32 * side;
        let pitch = (length - group) / (labels.len().max(2) - 1) as f32;
        let (mut frame, mut lines) = (Frame::default(), Path::default());
        for (index, label) in labels.iter().enumerate() {
            let start = index as f32 * pitch;
            frame.text(style.centred(label, self.rect((start, 0.0), (group, head)).centre()));
            for place in 0..boxes {
                let (column, row) = ((place % along) as f32, (place / along) as f32);
                lines.add_rect(self.rect((start + column * side, head + row * side), (side, side)));
            }
        }
        frame.stroke(lines, Stroke { colour: BOX_LINE, ..self.look.thin() });
        frame
    }
}
