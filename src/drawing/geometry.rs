//! Points, sizes and rectangles.

use std::ops::Add;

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

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Size {
    pub width: f32,
    pub height: f32,
}

impl Size {
    pub const fn new(width: f32, height: f32) -> Self {
        Self { width, height }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    /// The smallest rectangle that holds all of `points`.
    pub fn around(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        let mut points = points.into_iter();
        let first = points.next()?;
        let (near, far) = points.fold((first, first), |(near, far), Point { x, y }| {
            (Point::new(near.x.min(x), near.y.min(y)), Point::new(far.x.max(x), far.y.max(y)))
        });
        Some(Self::new(near.x, near.y, far.x - near.x, far.y - near.y))
    }

    pub fn origin(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    pub fn centre(self) -> Point {
        Point::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Point; 4] {
        let (right, bottom) = (self.right(), self.bottom());
        [(self.x, self.y), (right, self.y), (right, bottom), (self.x, bottom)]
            .map(|(x, y)| Point::new(x, y))
    }

    /// Smaller by `by` on every side; larger if it is negative.
    pub fn inset(self, by: f32) -> Self {
        Self::new(self.x + by, self.y + by, self.width - 2.0 * by, self.height - 2.0 * by)
    }

    pub fn moved(self, by: Point) -> Self {
        Self { x: self.x + by.x, y: self.y + by.y, ..self }
    }

    pub fn contains(self, other: Self) -> bool {
        (self.x <= other.x && other.right() <= self.right())
            && (self.y <= other.y && other.bottom() <= self.bottom())
    }
}

/// A clockwise turn about the origin, and then a move to `to`. The angle is given by its cosine
/// and sine, because the library's trigonometry may differ between machines.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Turn {
    pub cos: f32,
    pub sin: f32,
    pub to: Point,
}

impl Turn {
    pub fn apply(self, Point { x, y }: Point) -> Point {
        Point::new(x * self.cos - y * self.sin, x * self.sin + y * self.cos) + self.to
    }
}
