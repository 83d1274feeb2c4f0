//! Frames of paths and text: all that a genre draws and a renderer knows.

use super::{Photo, Point, Rect, Turn};

/// How far a Bézier curve's control points stand from its ends in a quarter circle of radius 1.
const ARC_CONTROL: f32 = 0.552_284_8;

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

    pub fn rgb(self) -> [u8; 3] {
        match self {
            Self::Grey(ink) => [(255 - u32::from(ink.min(100)) * 255 / 100) as u8; 3],
            Self::Rgb(red, green, blue) => [red, green, blue],
        }
    }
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

impl Segment {
    pub(super) fn mapped(self, place: impl Fn(Point) -> Point) -> Self {
        match self {
            Self::Move(to) => Self::Move(place(to)),
            Self::Line(to) => Self::Line(place(to)),
            Self::Curve(first, second, to) => Self::Curve(place(first), place(second), place(to)),
            Self::Close => Self::Close,
        }
    }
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

    pub fn add_rect(&mut self, rect: Rect) {
        self.add_polygon(&rect.corners());
    }

    /// Adds a rectangle with round corners. A square with a radius of half its side is a circle.
    pub fn add_rounded_rect(&mut self, rect: Rect, radius: f32) {
        let directions = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)];
        let handle = radius * (1.0 - ARC_CONTROL);
        for (index, corner) in rect.corners().into_iter().enumerate() {
            let along = |(x, y): (f32, f32), by: f32| corner + Point::new(x * by, y * by);
            let (arriving, leaving) = (directions[(index + 3) % 4], directions[index]);
            let start = along(arriving, -radius);
            self.0.push(if index == 0 { Segment::Move(start) } else { Segment::Line(start) });
            self.curve_to(along(arriving, -handle), along(leaving, handle), along(leaving, radius));
        }
        self.close();
    }

    pub fn of_line(from: Point, to: Point) -> Self {
        Self(vec![Segment::Move(from), Segment::Line(to)])
    }

    pub fn of_rect(rect: Rect) -> Self {
        let mut path = Self::default();
        path.add_rect(rect);
        path
    }

    fn move_by(&mut self, by: Point) {
        for segment in &mut self.0 {
            *segment = segment.mapped(|point| point + by);
        }
    }

    /// A curve lies within its control points, so they bound it.
    pub(super) fn bounds(&self) -> Option<Rect> {
        let points = self.0.iter().filter_map(|segment| match *segment {
            Segment::Move(to) | Segment::Line(to) => Some([to; 3]),
            Segment::Curve(first, second, to) => Some([first, second, to]),
            Segment::Close => None,
        });
        Rect::around(points.flatten())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// The share of a line's width that lies to the left of its anchor.
    pub fn share(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Face {
    Regular,
    Bold,
    Italic,
    /// For a cover's title.
    Display,
}

impl Face {
    pub const ALL: [Self; 4] = [Self::Regular, Self::Bold, Self::Italic, Self::Display];
    /// Those of the pages.
    pub const TEXT: [Self; 3] = [Self::Regular, Self::Bold, Self::Italic];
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
    Photo(Photo),
    Turned(Turn, Frame),
    /// An area that leads to a page, counted from 1. It has no ink.
    Link(Rect, usize),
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

    /// Paints `other` on top, with its origin at `at`.
    pub fn place(&mut self, other: Frame, at: Point) {
        self.items.extend(other.items.into_iter().map(|mut item| {
            match &mut item {
                Item::Fill(path, _) | Item::Stroke(path, _) => path.move_by(at),
                Item::Text(text) => text.at = text.at + at,
                Item::Photo(Photo { area, shown, .. }) => {
                    (*area, *shown) = (area.moved(at), shown.moved(at))
                }
                Item::Turned(turn, _) => turn.to = turn.to + at,
                Item::Link(area, _) => *area = area.moved(at),
            }
            item
        }));
    }

    /// Visits every item, those in turned frames too.
    pub fn visit<'a>(&'a self, visitor: &mut impl FnMut(&'a Item)) {
        for item in &self.items {
            match item {
                Item::Turned(_, frame) => frame.visit(visitor),
                _ => visitor(item),
            }
        }
    }
}
