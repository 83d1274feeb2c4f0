//! For tests: text that touches other text, or a line.

use crate::drawing::{
    Align, Colour, Corners, Face, Fonts, Frame, Item, Path, Point, Rect, Segment, Stroke, Text,
};

/// The ink of each text, and of each level or upright line.
fn texts_and_lines<'a>(frame: &'a Frame, fonts: &Fonts) -> (Vec<(Rect, &'a str)>, Vec<Rect>) {
    let (mut texts, mut lines) = (Vec::new(), Vec::new());
    frame.visit(&mut |item| match item {
        Item::Text(text) => texts.extend(fonts.ink(text).map(|ink| (ink, text.text.as_str()))),
        Item::Stroke(path, stroke) => {
            let (mut start, mut last) = (Point::default(), Point::default());
            for segment in &path.0 {
                let (to, is_straight) = match *segment {
                    Segment::Move(to) => {
                        start = to;
                        (to, false)
                    }
                    Segment::Line(to) => (to, true),
                    Segment::Curve(_, _, to) => (to, false),
                    Segment::Close => (start, true),
                };
                if is_straight && (to.x == last.x || to.y == last.y) {
                    lines.extend(
                        Rect::around([last, to]).map(|line| line.inset(-stroke.width / 2.0)),
                    );
                }
                last = to;
            }
        }
        _ => {}
    });
    (texts, lines)
}

pub(super) fn overlap(a: Rect, b: Rect) -> bool {
    a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom()
}

/// The first text that touches another, a line or one of the `figures`; or two of those that
/// overlap. Inside a figure, marks are struck through on purpose.
pub(super) fn collision(frame: &Frame, figures: &[Rect], fonts: &Fonts) -> Option<String> {
    let (mut texts, mut lines) = texts_and_lines(frame, fonts);
    let is_outside = |ink: &Rect| !figures.iter().any(|figure| figure.inset(-2.0).contains(*ink));
    texts.retain(|text| is_outside(&text.0));
    lines.retain(is_outside);
    texts.extend(figures.iter().map(|&figure| (figure, "a figure")));
    texts.iter().enumerate().find_map(|(position, &(ink, text))| {
        // Neighbouring letters in two styles may tuck under one another.
        let other = texts[..position].iter().map(|other| other.0.inset(0.2));
        let met = other.chain(lines.iter().copied()).find(|&other| overlap(other, ink))?;
        Some(format!("`{text}` at {ink:?} meets {met:?}"))
    })
}

#[test]
fn a_collision_is_noticed() {
    let (fonts, mut frame) = (Fonts::built_in(), Frame::default());
    let (align, face, colour) = (Align::Left, Face::Regular, Colour::BLACK);
    let word =
        |x| Text { text: "word".into(), at: Point::new(x, 20.0), align, face, size: 10.0, colour };
    frame.text(word(0.0));
    frame.text(word(30.0));
    assert_eq!(collision(&frame, &[], fonts), None);
    let line = Path::of_line(Point::new(10.0, 0.0), Point::new(10.0, 40.0));
    for item in [
        Item::Text(word(15.0)),
        Item::Stroke(line, Stroke { width: 1.0, colour, corners: Corners::Flush }),
    ] {
        let mut crowded = frame.clone();
        crowded.items.push(item);
        assert!(collision(&crowded, &[], fonts).is_some());
    }
}
