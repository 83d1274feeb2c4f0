//! Reads a drawing back from its shapes, knowing only the side of a cell.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::base::{Cell, GridSize};
use crate::drawing::{Colour, Face, Frame, GridStyle, Item, Path, Point, Rect, Segment, Text};

/// How far off a point may be, in cells.
const TOLERANCE: f32 = 0.01;
/// Ink that is narrower than this, in cells, is a part of a sign, such as a dot of ÷.
const SPECK: f32 = 0.1;
/// How many points of a line are looked at, for each cell that it runs through.
const POINTS_PER_CELL: f32 = 8.0;
/// In cells: a dash is shorter than this, and nearer than this to the side that it follows.
const DASH: f32 = 0.15;

/// One thing that a reader sees. A line runs between two corners, each known by the cell whose top
/// left corner it is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Line([Cell; 2]),
    /// A line that is heavy.
    Wall([Cell; 2]),
    /// A speck on a corner.
    Dot(Cell),
    /// Dashes just inside a cell, along that side of it.
    Dashed(Cell, [Cell; 2]),
    Shaded(Cell),
    /// A square that stands clear of the lines of its cell.
    Square(Cell),
    /// An outline that stands clear of the edges of its cell's square.
    Boxed(Cell),
    /// A sign between two cells that points at the first.
    Less([Cell; 2]),
    /// A stroke from the middle of one cell to the middle of another.
    Link([Cell; 2]),
    /// The same, along the edge of a filled shape.
    Outline([Cell; 2]),
    Bold(Cell, Spot, String),
    Light(Cell, Spot, String),
    Stray(String),
}

/// Where text stands in its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spot {
    Middle,
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

pub fn read(frame: &Frame, style: &GridStyle<'_>) -> BTreeSet<Mark> {
    let (mut marks, mut dashes) = (BTreeSet::new(), Vec::new());
    for item in &frame.items {
        match item {
            Item::Text(text) if text.colour != Colour::WHITE => {
                marks.insert(writing(text, style));
            }
            Item::Fill(path, colour) if *colour != Colour::WHITE => {
                marks.extend(outlines(path, style).iter().flat_map(|outline| area(outline)));
            }
            Item::Stroke(path, stroke) if stroke.colour != Colour::WHITE => {
                for outline in outlines(path, style) {
                    let figure = figure(&outline);
                    for pair in outline.windows(2).filter(|_| figure.is_none()) {
                        match dash(pair[0], pair[1]).filter(|_| stroke.width == style.thin) {
                            Some(dash) => dashes.push(dash),
                            None => {
                                marks.extend(line(pair[0], pair[1], stroke.width >= style.heavy))
                            }
                        }
                    }
                    marks.extend(figure);
                }
            }
            _ => drop(marks.insert(Mark::Stray(format!("{item:?}")))),
        }
    }
    // A clue may stand at the start of a side, so a dashed one is known by its middle and its end.
    let reaching = |part: Range<f32>| -> BTreeSet<Mark> {
        dashes.iter().filter(|dash| part.contains(&dash.1)).map(|dash| dash.0.clone()).collect()
    };
    &marks | &(&reaching(0.5..0.8) & &reaching(0.88..1.1))
}

/// The side of a cell that a short stroke follows, and how far along that it ends.
fn dash(from: Point, to: Point) -> Option<(Mark, f32)> {
    let cell = cell_at(Point::new((from.x + to.x) / 2.0, (from.y + to.y) / 2.0));
    let [from, to] = [from, to].map(|it| [it.x - cell.column as f32, it.y - cell.row as f32]);
    let along = (0..2).find(|&axis| from[1 - axis] == to[1 - axis])?;
    let (across, length) = (from[1 - along], (to[along] - from[along]).abs());
    let corner = |step: usize| {
        let [right, down] =
            [0, 1].map(|it| if it == along { step } else { across.round() as usize });
        Cell::new(cell.row + down, cell.column + right)
    };
    let is_dash = length < DASH && (TOLERANCE..DASH).contains(&across.min(1.0 - across));
    is_dash.then(|| (Mark::Dashed(cell, [corner(0), corner(1)]), to[along].max(from[along])))
}

/// The points of each separate piece of `path`, in cells. A curve is taken by its control points.
fn outlines(path: &Path, style: &GridStyle<'_>) -> Vec<Vec<Point>> {
    let mut outlines: Vec<Vec<Point>> = Vec::new();
    let scaled = |point: Point| Point::new(point.x / style.cell, point.y / style.cell);
    for &segment in &path.0 {
        match (segment, outlines.last_mut()) {
            (Segment::Move(to), _) => outlines.push(vec![scaled(to)]),
            (Segment::Line(to), Some(points)) => points.push(scaled(to)),
            (Segment::Curve(a, b, to), Some(points)) => points.extend([a, b, to].map(scaled)),
            (Segment::Close, Some(points)) => points.push(points[0]),
            (_, None) => panic!("a path starts with {segment:?}"),
        }
    }
    outlines
}

fn is_whole(number: f32) -> bool {
    (number - number.round()).abs() < TOLERANCE
}

fn cell_at(point: Point) -> Cell {
    Cell::new(point.y as usize, point.x as usize)
}

fn corner_at(Point { x, y }: Point) -> Option<Cell> {
    (is_whole(x) && is_whole(y)).then(|| cell_at(Point::new(x.round(), y.round())))
}

fn writing(text: &Text, style: &GridStyle<'_>) -> Mark {
    let ink = style.fonts.ink(text).unwrap();
    let (x, y) = ((ink.x + ink.width / 2.0) / style.cell, (ink.y + ink.height / 2.0) / style.cell);
    let cell = cell_at(Point::new(x, y));
    let spot = match (x.fract(), y.fract()) {
        _ if !style.square(cell).contains(ink) => return Mark::Stray(format!("{text:?}")),
        (0.4..0.6, 0.4..0.7) => Spot::Middle,
        (..0.6, ..0.5) => Spot::TopLeft,
        (_, ..0.5) => Spot::TopRight,
        (..0.5, _) => Spot::BottomLeft,
        _ => Spot::BottomRight,
    };
    let mark = if text.face == Face::Bold { Mark::Bold } else { Mark::Light };
    mark(cell, spot, text.text.clone())
}

fn area(outline: &[Point]) -> Vec<Mark> {
    let bounds = Rect::around(outline.iter().copied()).unwrap();
    let is_one_cell =
        [bounds.width, bounds.height].iter().all(|side| (side - 1.0).abs() < TOLERANCE);
    match corner_at(bounds.origin()) {
        Some(cell) if is_one_cell => vec![Mark::Shaded(cell)],
        _ if outline.len() == 5
            && [bounds.width, bounds.height].iter().all(|it| (0.6..0.7).contains(it)) =>
        {
            vec![Mark::Square(cell_at(bounds.origin()))]
        }
        _ if bounds.width.max(bounds.height) < SPECK => {
            Vec::from_iter(corner_at(bounds.centre()).map(Mark::Dot))
        }
        _ => {
            let edge = outline.windows(2).flat_map(|pair| line(pair[0], pair[1], false));
            edge.map(|mark| match mark {
                Mark::Link(cells) => Mark::Outline(cells),
                _ => Mark::Stray(format!("a fill of {bounds:?}")),
            })
            .collect()
        }
    }
}

/// A box in the middle of a cell, or a small angle on the middle of its edge.
fn figure(outline: &[Point]) -> Option<Mark> {
    let bounds = Rect::around(outline.iter().copied())?;
    let (Point { x, y }, length) = (bounds.centre(), bounds.width.max(bounds.height));
    match *outline {
        [_, _, _, _, _]
            if is_whole(x + 0.5) && is_whole(y + 0.5) && (0.7..0.8).contains(&length) =>
        {
            Some(Mark::Boxed(cell_at(bounds.centre())))
        }
        [_, tip, _] if length < 0.3 && is_whole(x + y + 0.5) && (is_whole(x) || is_whole(y)) => {
            Some(Mark::Less([tip, Point::new(2.0 * x - tip.x, 2.0 * y - tip.y)].map(cell_at)))
        }
        _ => None,
    }
}

/// What a straight stroke shows: lines if it joins corners, or else the links that it makes.
fn line(from: Point, to: Point, is_heavy: bool) -> Vec<Mark> {
    let length = (to.x - from.x).abs().max((to.y - from.y).abs());
    let points = |parts: f32| -> Vec<Point> {
        let at =
            |share| Point::new(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
        (0..=parts as usize).map(|part| at(part as f32 / parts)).collect()
    };
    let pairs = |cells: Vec<Cell>| -> Vec<[Cell; 2]> {
        let moves = cells.windows(2).filter(|pair| pair[0] != pair[1]);
        moves.map(|pair| [pair[0].min(pair[1]), pair[0].max(pair[1])]).collect()
    };
    if let Some(corners) = points(length.round().max(1.0)).into_iter().map(corner_at).collect() {
        let edges = pairs(corners);
        let walls = edges.iter().filter(|_| is_heavy).map(|&edge| Mark::Wall(edge));
        return walls.chain(edges.iter().map(|&edge| Mark::Line(edge))).collect();
    }
    let points = points((length * POINTS_PER_CELL).ceil().max(1.0));
    let is_central = |point: &Point| is_whole(point.x + 0.5) || is_whole(point.y + 0.5);
    let links = pairs(points.iter().copied().map(cell_at).collect());
    // Within a cell a stroke may cut the corner of a turn.
    if !links.is_empty() && !points.iter().all(is_central) {
        return vec![Mark::Stray(format!("a stroke from {from:?} to {to:?}"))];
    }
    links.into_iter().map(Mark::Link).collect()
}

/// A line on every side of every cell, and a wall wherever a region or the grid ends.
pub fn lines(size: GridSize, regions: &BTreeMap<Cell, usize>) -> Vec<Mark> {
    let mut marks = Vec::new();
    for cell in size.cells() {
        for (beyond, edge) in sides(cell) {
            let is_outside = beyond.row >= size.height || beyond.column >= size.width;
            marks.push(Mark::Line(edge));
            if is_outside || regions.get(&beyond) != regions.get(&cell) {
                marks.push(Mark::Wall(edge));
            }
        }
    }
    marks
}

/// Each side of a cell, after the cell beyond it.
pub fn sides(cell @ Cell { row, column }: Cell) -> [(Cell, [Cell; 2]); 4] {
    let corner = |down, right| Cell::new(row + down, column + right);
    [
        (Cell::new(row.wrapping_sub(1), column), [cell, corner(0, 1)]),
        (Cell::new(row, column.wrapping_sub(1)), [cell, corner(1, 0)]),
        (corner(0, 1), [corner(0, 1), corner(1, 1)]),
        (corner(1, 0), [corner(1, 0), corner(1, 1)]),
    ]
}
