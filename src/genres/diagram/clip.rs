//! Cutting a drawing down to a rectangle.

use super::pen::between;
use crate::drawing::{Fonts, Frame, Item, Path, Point, Rect, Segment};

/// Lines and straight-edged areas are cut at the edge of `area`. Text and round shapes are kept
/// only if they lie wholly inside.
pub(super) fn clipped(frame: Frame, area: Rect, fonts: &Fonts) -> Frame {
    let mut kept = Frame::default();
    for item in frame.items {
        match item {
            Item::Fill(path, colour) => kept.fill(cut(path, area, area, cut_area), colour),
            Item::Stroke(path, stroke) => {
                // A line's ink runs on past its end.
                kept.stroke(cut(path, area, area.inset(stroke.width / 2.0), cut_lines), stroke);
            }
            _ if item.bounds(fonts).is_some_and(|ink| area.contains(ink)) => kept.items.push(item),
            _ => {}
        }
    }
    kept
}

/// Leaves `cut_piece` the straight pieces of `path` that reach beyond `area`, to cut at `edge`.
fn cut(path: Path, area: Rect, edge: Rect, cut_piece: fn(&[Point], Rect, &mut Path)) -> Path {
    let mut kept = Path::default();
    for piece in path.0.chunk_by(|_, next| !matches!(next, Segment::Move(_))) {
        let mut points: Vec<Point> = Vec::new();
        for &segment in piece {
            match segment {
                Segment::Move(to) | Segment::Line(to) | Segment::Curve(_, _, to) => points.push(to),
                Segment::Close => points.extend(points.first().copied()),
            }
        }
        if Rect::around(points.iter().copied()).is_some_and(|bounds| area.contains(bounds)) {
            kept.0.extend(piece);
        } else if !piece.iter().any(|segment| matches!(segment, Segment::Curve(..))) {
            cut_piece(&points, edge, &mut kept);
        }
    }
    kept
}

fn cut_area(corners: &[Point], area: Rect, kept: &mut Path) {
    let inside = |corner: &Point| {
        Point::new(corner.x.clamp(area.x, area.right()), corner.y.clamp(area.y, area.bottom()))
    };
    let bounds = Rect::around(corners.iter().map(inside)).unwrap_or_default();
    if bounds.width > 0.0 && bounds.height > 0.0 {
        kept.add_polygon(&corners.iter().map(inside).collect::<Vec<_>>());
    }
}

fn cut_lines(points: &[Point], area: Rect, kept: &mut Path) {
    for pair in points.windows(2) {
        let (from, to) = (pair[0], pair[1]);
        // The shares of the line that lie between two edges.
        let span = |start: f32, end: f32, low: f32, high: f32| {
            if start == end {
                return if (low..=high).contains(&start) { (0.0, 1.0) } else { (1.0, 0.0) };
            }
            let [first, second] = [low, high].map(|edge| (edge - start) / (end - start));
            (first.min(second).max(0.0), first.max(second).min(1.0))
        };
        let across = span(from.x, to.x, area.x, area.right());
        let down = span(from.y, to.y, area.y, area.bottom());
        let (first, last) = (across.0.max(down.0), across.1.min(down.1));
        if first < last {
            kept.add_line(between(from, to, first), between(from, to, last));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::pen;
    use super::*;
    use crate::drawing::Colour;

    #[test]
    fn lines_are_cut_at_the_edge_and_round_shapes_are_kept_whole_or_dropped() {
        let (mut frame, line) = (Frame::default(), pen::stroke(1.0, Colour::BLACK));
        let across = |from, to, y| Path::of_line(Point::new(from, y), Point::new(to, y));
        let inner = pen::circle(Point::new(15.0, 5.0), 2.0);
        let cut_through = pen::circle(Point::new(10.0, 5.0), 2.0);
        for path in [across(0.0, 32.0, 5.0), across(0.0, 40.0, 11.0), inner.clone(), cut_through] {
            frame.stroke(path, line);
        }
        let kept = clipped(frame, Rect::new(10.0, 0.0, 10.0, 10.0), Fonts::built_in());
        assert_eq!(kept.items, [across(10.5, 19.5, 5.0), inner].map(|it| Item::Stroke(it, line)));
    }
}
