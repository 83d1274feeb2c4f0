//! Frames of paths and text: all that a genre draws and a renderer knows.

use super::Face;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colour {
    /// Ink coverage in percent. Printers want none between 0 and 10.
    Grey(u8),
    /// For covers only.
    Rgb(u8, u8, u8),
}

impl Colour {
    pub const BLACK: Self = Self::Grey(100);
    pub const WHITE: Self = Self::Grey(0);
}

/// How a stroke turns and ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Corners {
    /// Mitred joins, and ends cut off at their points.
    Flush,
    /// Mitred joins, and ends that project by half the width, so that separate strokes meet cleanly.
    Square,
    Round,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stroke {
    pub width: f32,
    pub colour: Colour,
    pub corners: Corners,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Segment {
    Move(Point),
    Line(Point),
    /// A cubic Bézier curve: two control points and the end.
    Curve(Point, Point, Point),
    Close,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Path(pub Vec<Segment>);

impl Path {
    pub fn move_to(&mut self, point: Point) {
        self.0.push(Segment::Move(point));
    }

    pub fn line_to(&mut self, point: Point) {
        self.0.push(Segment::Line(point));
    }

    pub fn curve_to(&mut self, first: Point, second: Point, end: Point) {
        self.0.push(Segment::Curve(first, second, end));
    }

    pub fn close(&mut self) {
        self.0.push(Segment::Close);
    }

    /// Adds a separate straight line.
    pub fn add_line(&mut self, from: Point, to: Point) {
        self.move_to(from);
        self.line_to(to);
    }

    /// Adds a separate closed shape.
    pub fn add_polygon(&mut self, corners: &[Point]) {
        if let Some((&first, rest)) = corners.split_first() {
            self.move_to(first);
            rest.iter().for_each(|&corner| self.line_to(corner));
            self.close();
        }
    }

    pub fn add_rect(&mut self, Rect { x, y, width, height }: Rect) {
        let corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)];
        self.add_polygon(&corners.map(|(x, y)| Point::new(x, y)));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

/// One line of text.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Text {
    pub text: String,
    /// A point on the baseline: its left end, middle or right end, by `align`.
    pub at: Point,
    pub align: Align,
    pub face: Face,
    pub size: f32,
    pub colour: Colour,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Item {
    Fill(Path, Colour),
    Stroke(Path, Stroke),
    Text(Text),
}

/// Shapes in the order in which they are painted.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Frame {
    pub items: Vec<Item>,
}

impl Frame {
    pub fn fill(&mut self, path: Path, colour: Colour) {
        if !path.0.is_empty() {
            self.items.push(Item::Fill(path, colour));
        }
    }

    pub fn stroke(&mut self, path: Path, stroke: Stroke) {
        if !path.0.is_empty() {
            self.items.push(Item::Stroke(path, stroke));
        }
    }

    pub fn text(&mut self, text: Text) {
        self.items.push(Item::Text(text));
    }
}
