//! A page's shapes as PDF operators.

use super::glyphs::{GlyphTable, Slot};
use super::images::{Images, image_name};
use crate::drawing::{
    Colour, Corners, Frame, Glyph, Item, Path, Photo, Point, Segment, Size, Stroke, Text,
};
use crate::render::number::push_number;

/// A glyph may stand this many thousandths of an em from its place before a kern corrects it.
const UNSEEN_DRIFT: f32 = 2.0;

pub(super) fn describe(
    page: &Frame,
    size: Size,
    table: &GlyphTable<'_>,
    images: &Images,
) -> String {
    let mut writer = Writer {
        out: String::new(),
        table,
        images,
        top: size.height,
        state: State::default(),
        glyphs: Vec::new(),
    };
    writer.frame(page);
    writer.out
}

struct Writer<'a> {
    out: String,
    table: &'a GlyphTable<'a>,
    images: &'a Images,
    /// PDF's y grows upwards: this is its value where ours is 0.
    top: f32,
    state: State,
    glyphs: Vec<Glyph>,
}

/// What has been set already, and need not be said again.
#[derive(Clone, Copy, Default)]
struct State {
    fill: Option<Colour>,
    stroke: Option<Stroke>,
    font: Option<(Slot, f32)>,
}

impl Writer<'_> {
    fn operator(&mut self, operands: &[f32], name: &str) {
        operands.iter().for_each(|&operand| push_number(&mut self.out, operand));
        self.out.push_str(name);
        self.out.push('\n');
    }

    fn frame(&mut self, frame: &Frame) {
        for item in &frame.items {
            match item {
                Item::Fill(path, colour) => {
                    self.set_fill(*colour);
                    self.path(path, "f");
                }
                Item::Stroke(path, stroke) => {
                    self.set_stroke(*stroke);
                    self.path(path, "S");
                }
                Item::Text(text) => self.text(text),
                Item::Turned(turn, frame) => {
                    let outer = (self.top, self.state);
                    let (x, y) = (turn.to.x, self.top - turn.to.y);
                    self.operator(&[], "q");
                    self.operator(&[turn.cos, -turn.sin, turn.sin, turn.cos, x, y], "cm");
                    self.top = 0.0;
                    self.frame(frame);
                    self.operator(&[], "Q");
                    (self.top, self.state) = outer;
                }
                Item::Photo(photo) => self.photo(photo),
                Item::Link(..) => {}
            }
        }
    }

    fn photo(&mut self, Photo { image, area, shown }: &Photo) {
        self.operator(&[], "q");
        self.path(&Path::of_rect(*shown), "W n");
        // A PDF's images start at their bottom left.
        let [origin, across, down] = image.axes(*area);
        let corner = origin + down;
        self.operator(&[across.x, -across.y, -down.x, down.y, corner.x, self.top - corner.y], "cm");
        self.out.push_str(&format!("/{} Do\nQ\n", image_name(self.images.number(image))));
    }

    fn colour(&mut self, colour: Colour, [grey, rgb]: [&str; 2]) {
        match colour {
            Colour::Grey(ink) => self.operator(&[1.0 - f32::from(ink) / 100.0], grey),
            Colour::Rgb(..) => self.operator(&colour.rgb().map(|c| f32::from(c) / 255.0), rgb),
        }
    }

    fn set_fill(&mut self, colour: Colour) {
        if self.state.fill.replace(colour) != Some(colour) {
            self.colour(colour, ["g", "rg"]);
        }
    }

    fn set_stroke(&mut self, stroke: Stroke) {
        if self.state.stroke.replace(stroke) != Some(stroke) {
            self.colour(stroke.colour, ["G", "RG"]);
            self.operator(&[stroke.width], "w");
            self.out.push_str(match stroke.corners {
                Corners::Flush => "0 J 0 j\n",
                Corners::Square => "2 J 0 j\n",
                Corners::Round => "1 J 1 j\n",
            });
        }
    }

    fn point(&mut self, point: Point) {
        push_number(&mut self.out, point.x);
        push_number(&mut self.out, self.top - point.y);
    }

    fn path(&mut self, path: &Path, paint: &str) {
        for segment in &path.0 {
            let (points, name) = match *segment {
                Segment::Move(to) => (&[to][..], "m"),
                Segment::Line(to) => (&[to][..], "l"),
                Segment::Curve(first, second, to) => (&[first, second, to][..], "c"),
                Segment::Close => (&[][..], "h"),
            };
            points.iter().for_each(|&point| self.point(point));
            self.operator(&[], name);
        }
        self.operator(&[], paint);
    }

    /// Text is written as glyph numbers in hex, so nothing in it can be taken for an operator.
    fn text(&mut self, text: &Text) {
        let mut glyphs = std::mem::take(&mut self.glyphs);
        let start = self.table.fonts.shape(text, &mut glyphs);
        // Readers would take an accent that stands apart for a word or a line of its own.
        let is_spelt_out =
            !text.text.is_ascii() && glyphs.iter().any(|glyph| glyph.meaning.is_composite());
        if is_spelt_out {
            let units: String =
                text.text.encode_utf16().map(|unit| format!("{unit:04x}")).collect();
            self.out.push_str(&format!("/Span <</ActualText <feff{units}>>> BDC\n"));
        }
        // Only accents that the font places by itself leave the baseline.
        for run in glyphs.chunk_by(|a, b| a.at.y == b.at.y && a.is_borrowed == b.is_borrowed) {
            let slot = Slot::of(text.face, &run[0]);
            self.set_fill(text.colour);
            self.out.push_str("BT\n");
            if self.state.font.replace((slot, text.size)) != Some((slot, text.size)) {
                self.out.extend(["/", slot.name(), " "]);
                self.operator(&[text.size], "Tf");
            }
            self.point(start + Point::new(run[0].at.x * text.size, run[0].at.y * text.size));
            self.out.push_str("Td\n[<");
            self.run(slot, run);
            self.out.push_str(">] TJ\nET\n");
        }
        if is_spelt_out {
            self.operator(&[], "EMC");
        }
        self.glyphs = glyphs;
    }

    fn run(&mut self, slot: Slot, run: &[Glyph]) {
        let mut pen = run[0].at.x * 1000.0;
        for glyph in run {
            let kern = (pen - glyph.at.x * 1000.0).round();
            if kern.abs() > UNSEEN_DRIFT {
                self.out.push('>');
                push_number(&mut self.out, kern);
                self.out.push('<');
                pen -= kern;
            }
            let code = self.table.code(slot, glyph.id);
            let digit = |shift: u16| char::from_digit(u32::from(code.number >> shift & 15), 16);
            self.out.extend([12, 8, 4, 0].into_iter().filter_map(digit));
            pen += code.width;
        }
    }
}
