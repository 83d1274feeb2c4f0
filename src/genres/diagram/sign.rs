//! The small things that are written in cells and in the margin. Sizes are in ems of their type.

use super::{patch, pen};
use crate::drawing::{
    Colour, Corners, Face, Frame, GridStyle, Path, Point, Rect, Size, Stroke, Text,
};
use crate::solve::sketch::{Badge, Case, Heading, Picture};

/// The height of a line of figures.
const LINE: f32 = 0.86;
/// The space beside a figure.
const SPACING: f32 = 0.2;
const TAG: f32 = 1.12;
const RING_RADIUS: f32 = 0.6;
/// The height of a combination, and the side of a cell of an arrangement.
const BOX: f32 = 1.2;
/// The side of a cell of a strip.
const PIXEL: f32 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Emphasis {
    None,
    Bold,
    Ringed,
    Struck,
}

#[derive(Clone, Debug)]
pub(super) enum Sign {
    Text(String, Emphasis),
    Heading(Heading),
    Case(Case),
}

impl Sign {
    pub fn of(text: impl ToString, emphasis: Emphasis) -> Self {
        Self::Text(text.to_string(), emphasis)
    }

    pub fn tag(tag: char) -> Self {
        Self::Heading(Heading::Tag(tag))
    }

    pub fn size(&self, style: &GridStyle<'_>) -> Size {
        let square = |side| Size::new(side, side);
        match self {
            Self::Text(text, Emphasis::Ringed) => square(2.0 * ring_radius(text, style) + 0.1),
            // Numbers of two figures stand further apart, or they would run together.
            Self::Text(text, _) => {
                Size::new(width(text, style) + SPACING * text.len().min(2) as f32, LINE)
            }
            Self::Heading(Heading::Tag(_)) => square(TAG),
            Self::Heading(Heading::Clue(..)) => square(1.8),
            Self::Heading(_) => square(1.4),
            Self::Case(case) => match &case.picture {
                Picture::Combination(digits) => Size::new(width(&spaced(digits), style) + 0.6, BOX),
                Picture::Arrangement(digits) => {
                    Size::new(digits.len() as f32 * BOX + 2.0 * SPACING, BOX)
                }
                Picture::Arithmetic(text) => Size::new(width(text, style) + SPACING, BOX),
                Picture::Patch(patch) => patch::size(patch),
                Picture::Strip(cells) => Size::new(cells.len() as f32 * PIXEL, PIXEL),
            },
        }
    }

    pub fn draw(&self, centre: Point, em: f32, style: &GridStyle<'_>, frame: &mut Frame) {
        let Size { width, height } = self.size(style);
        let (width, height) = (width * em, height * em);
        let area = Rect::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height);
        let mut scribe = Scribe { centre, area, em, style, frame };
        match self {
            Self::Text(text, emphasis) => scribe.text(text, *emphasis),
            Self::Heading(heading) => scribe.heading(heading),
            Self::Case(case) => scribe.case(case),
        }
    }
}

fn width(text: &str, style: &GridStyle<'_>) -> f32 {
    style.fonts.width(text, Face::Bold, 1.0)
}

pub(super) fn ring_radius(text: &str, style: &GridStyle<'_>) -> f32 {
    RING_RADIUS.max(width(text, style) / 2.0 + 0.14)
}

fn spaced(digits: &[u8]) -> String {
    digits.iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
}

/// Draws one sign in its area.
struct Scribe<'a> {
    centre: Point,
    area: Rect,
    em: f32,
    style: &'a GridStyle<'a>,
    frame: &'a mut Frame,
}

impl Scribe<'_> {
    fn write(&mut self, text: impl ToString, face: Face) {
        self.frame.text(self.style.centred(text.to_string(), self.centre, face, self.em));
    }

    fn line(&mut self, path: Path) {
        self.frame.stroke(path, pen::stroke(self.style.thin, Colour::BLACK));
    }

    fn text(&mut self, text: &str, emphasis: Emphasis) {
        let face = match emphasis {
            Emphasis::None | Emphasis::Struck => Face::Regular,
            Emphasis::Bold | Emphasis::Ringed => Face::Bold,
        };
        self.write(text, face);
        if emphasis == Emphasis::Ringed {
            let radius = ring_radius(text, self.style) * self.em;
            pen::badge(Badge::Ring, self.centre, radius, self.style, self.frame);
        } else if emphasis == Emphasis::Struck {
            // It is shallow, so that it is not lost in the stroke of a 2, a 4 or a 7.
            let across = (width(text, self.style) / 2.0 + 0.08) * self.em;
            self.line(pen::strike(self.centre, across, 0.2 * self.em));
        }
    }

    fn heading(&mut self, heading: &Heading) {
        let (centre, em, style) = (self.centre, self.em, self.style);
        let swatch = self.area.inset(0.1 * em);
        match *heading {
            // Where all text must be black, the disc is white.
            Heading::Tag(tag) if style.quiet == Colour::BLACK => {
                let disc = pen::circle(centre, (self.area.width - style.thin) / 2.0);
                self.frame.fill(disc.clone(), Colour::WHITE);
                self.frame.stroke(disc, pen::stroke(1.5 * style.thin, Colour::BLACK));
                self.write(tag, Face::Bold);
            }
            Heading::Tag(tag) => {
                self.frame.fill(pen::circle(centre, self.area.width / 2.0), Colour::BLACK);
                let text = style.centred(tag.to_string(), centre, Face::Bold, em);
                self.frame.text(Text { colour: Colour::WHITE, ..text });
            }
            Heading::Clue(badge, mark) => {
                self.write(mark, Face::Bold);
                pen::badge(badge, centre, 0.68 * em, style, self.frame);
            }
            Heading::Line(number) => self.write(format!("{number}:"), Face::Bold),
            Heading::Shaded => {
                self.frame.fill(Path::of_rect(swatch), style.shade);
                self.line(Path::of_rect(swatch));
            }
            Heading::Dashed => {
                let (corners, mut dashes) = (swatch.corners(), Path::default());
                for side in 0..corners.len() {
                    pen::add_dashes(&mut dashes, corners[side], corners[(side + 1) % 4], 2);
                }
                let width = (0.2 * em).max(style.thin);
                self.frame.stroke(
                    dashes,
                    Stroke { width, colour: Colour::BLACK, corners: Corners::Flush },
                );
            }
            Heading::Across => self.write('→', Face::Bold),
            Heading::Down => self.write('↓', Face::Bold),
        }
    }

    fn case(&mut self, Case { picture, is_struck }: &Case) {
        let (centre, area, em, style) = (self.centre, self.area, self.em, self.style);
        let (edge, face) = (
            pen::stroke(style.thin, pen::KNOWN),
            if *is_struck { Face::Regular } else { Face::Bold },
        );
        match picture {
            Picture::Combination(digits) => {
                self.frame.stroke(pen::rounded(area, area.height / 2.0), edge);
                self.write(spaced(digits), face);
            }
            Picture::Arrangement(digits) => {
                let mut squares = Path::default();
                for (index, digit) in digits.iter().enumerate() {
                    let middle =
                        Point::new(area.x + (SPACING + (index as f32 + 0.5) * BOX) * em, centre.y);
                    squares.add_rect(pen::square(middle, BOX * em / 2.0));
                    self.frame.text(style.centred(digit.to_string(), middle, face, em));
                }
                self.frame.stroke(squares, edge);
            }
            Picture::Arithmetic(text) => self.write(text, face),
            Picture::Patch(patch) => patch::draw(patch, centre, em, style, self.frame),
            Picture::Strip(cells) => {
                let (mut squares, mut filled, side) =
                    (Path::default(), Path::default(), PIXEL * em);
                for (index, &is_filled) in cells.iter().enumerate() {
                    let square = Rect::new(area.x + index as f32 * side, area.y, side, side);
                    squares.add_rect(square);
                    if is_filled {
                        filled.add_rect(square.inset(0.16 * side));
                    }
                }
                self.frame.stroke(squares, edge);
                self.frame.fill(filled, Colour::BLACK);
            }
        }
        if *is_struck {
            self.line(pen::strike(centre, area.width / 2.0, 0.45 * area.height));
        }
    }
}
