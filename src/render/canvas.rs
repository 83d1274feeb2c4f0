//! Commands for a web page's canvas, as JSON. Each glyph is outlined once, so a page of text has a
//! tenth of the bytes of its SVG, and is drawn that much sooner.

use std::collections::HashMap;

use super::svg::{data_address, numbers, paint, push_path_data};
use crate::base::Result;
use crate::drawing::{Corners, Face, Fonts, Frame, Item, Path, Photo, Point, Size, Text};

/// The size of type at which glyphs are outlined.
const EM: f32 = 1000.0;

/// The format is described at [`Layout::page_to_canvas`](crate::Layout::page_to_canvas).
pub(crate) fn canvas(frame: &Frame, size: Size, fonts: &Fonts) -> Result<String> {
    let mut writer = Writer { fonts, positions: HashMap::new(), glyphs: Vec::new() };
    let (items, size) = (writer.frame(frame)?, list(&[size.width, size.height]));
    Ok(format!(r#"{{"size":{size},"glyphs":[{}],"items":{items}}}"#, writer.glyphs.join(",")))
}

struct Writer<'a> {
    fonts: &'a Fonts,
    /// Of each glyph among `glyphs`.
    positions: HashMap<(Face, bool, u32), usize>,
    glyphs: Vec<String>,
}

impl Writer<'_> {
    fn frame(&mut self, frame: &Frame) -> Result<String> {
        let mut commands = Vec::new();
        for item in &frame.items {
            commands.push(match item {
                Item::Fill(path, colour) => {
                    format!(r#"["fill",{},{}]"#, paint(*colour), data(path))
                }
                Item::Stroke(path, stroke) => {
                    let cap = match stroke.corners {
                        Corners::Flush => "butt",
                        Corners::Square => "square",
                        Corners::Round => "round",
                    };
                    let (colour, width) = (paint(stroke.colour), numbers(&[stroke.width]));
                    format!(r#"["stroke",{colour},{},{width},"{cap}"]"#, data(path))
                }
                Item::Text(text) => self.text(text),
                Item::Turned(turn, frame) => {
                    let matrix =
                        list(&[turn.cos, turn.sin, -turn.sin, turn.cos, turn.to.x, turn.to.y]);
                    format!(r#"["group",{matrix},{}]"#, self.frame(frame)?)
                }
                Item::Photo(Photo { image, area, shown }) => {
                    let [origin, across, down] = image.axes(*area);
                    let matrix = list(&[across.x, across.y, down.x, down.y, origin.x, origin.y]);
                    let clip = data(&Path::of_rect(*shown));
                    format!(r#"["image",{matrix},"{}",{clip}]"#, data_address(image)?)
                }
                Item::Link(..) => continue,
            });
        }
        Ok(format!("[{}]", commands.join(",")))
    }

    fn text(&mut self, text: &Text) -> String {
        let (mut glyphs, mut placed) = (Vec::new(), Vec::new());
        let start = self.fonts.shape(text, &mut glyphs);
        for glyph in glyphs {
            let key = (text.face, glyph.is_borrowed, glyph.id.into());
            let position = *self.positions.entry(key).or_insert_with(|| {
                let (file, mut path) =
                    (self.fonts.file(text.face, glyph.is_borrowed), Path::default());
                file.trace(glyph.id, Point::default(), EM, &mut path);
                self.glyphs.push(data(&path));
                self.glyphs.len() - 1
            });
            let at = start + Point::new(glyph.at.x * text.size, glyph.at.y * text.size);
            placed.push(list(&[position as f32, at.x, at.y]));
        }
        let (words, size) = (serde_json::Value::from(&*text.text), numbers(&[text.size]));
        format!(r#"["text",{},{words},{size},[{}]]"#, paint(text.colour), placed.join(","))
    }
}

fn data(path: &Path) -> String {
    let mut out = String::from('"');
    push_path_data(&mut out, path);
    out + "\""
}

fn list(values: &[f32]) -> String {
    format!("[{}]", numbers(values).replace(' ', ","))
}
