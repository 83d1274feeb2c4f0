//! SVG, with text as outlines, so that it needs no font.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::number::push_number;
use super::png::png_of_image;
use crate::base::Result;
use crate::base::units::POINTS_PER_MM;
use crate::drawing::{
    Colour, Corners, Fonts, Frame, Image, Item, Path, Photo, Samples, Segment, Size,
};

/// The part of `frame` from its origin to `size`, scaled to be `width` points wide, on white.
pub(crate) fn svg(
    frame: &Frame,
    size: Size,
    width: f32,
    title: &str,
    fonts: &Fonts,
) -> Result<String> {
    let width_mm = width / POINTS_PER_MM;
    let mut out = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}mm\" height=\"{}mm\" \
         viewBox=\"0 0 {}\">\n<title>{}</title>\n\
         <rect width=\"100%\" height=\"100%\" fill=\"#ffffff\"/>\n",
        numbers(&[width_mm]),
        numbers(&[width_mm * size.height / size.width]),
        numbers(&[size.width, size.height]),
        escaped(title),
    );
    push_frame(&mut out, frame, fonts)?;
    out.push_str("</svg>\n");
    Ok(out)
}

/// The image as a `data:` address.
pub(super) fn data_address(image: &Image) -> Result<String> {
    let (kind, file) = match &image.samples {
        Samples::Jpeg(file) => ("jpeg", STANDARD.encode(file)),
        Samples::Raw(samples) => ("png", STANDARD.encode(png_of_image(image, samples)?)),
    };
    Ok(format!("data:image/{kind};base64,{file}"))
}

fn push_photo(out: &mut String, Photo { image, area, shown }: &Photo) -> Result<()> {
    let address = data_address(image)?;
    let [origin, across, down] = image.axes(*area);
    let [x, y, width, height] =
        [shown.x, shown.y, shown.width, shown.height].map(|n| numbers(&[n]));
    let matrix = numbers(&[across.x, across.y, down.x, down.y, origin.x, origin.y]);
    out.push_str(&format!(
        "<svg x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"{x} {y} {width} {height}\"><image width=\"1\" height=\"1\" \
         preserveAspectRatio=\"none\" transform=\"matrix({matrix})\" \
         href=\"{address}\"/></svg>\n"
    ));
    Ok(())
}

fn push_frame(out: &mut String, frame: &Frame, fonts: &Fonts) -> Result<()> {
    for item in &frame.items {
        match item {
            Item::Fill(path, colour) => push_path(out, path, &format!("fill={}", paint(*colour))),
            Item::Stroke(path, stroke) => {
                let corners = match stroke.corners {
                    Corners::Flush => "",
                    Corners::Square => " stroke-linecap=\"square\"",
                    Corners::Round => " stroke-linecap=\"round\" stroke-linejoin=\"round\"",
                };
                let (colour, width) = (paint(stroke.colour), numbers(&[stroke.width]));
                let style = format!("fill=\"none\" stroke={colour} stroke-width=\"{width}\"");
                push_path(out, path, &(style + corners));
            }
            Item::Text(text) => {
                let (colour, label) = (paint(text.colour), escaped(&text.text));
                let style = format!("aria-label=\"{label}\" fill={colour}");
                push_path(out, &fonts.outline(text), &style);
            }
            Item::Turned(turn, frame) => {
                let matrix = [turn.cos, turn.sin, -turn.sin, turn.cos, turn.to.x, turn.to.y];
                out.push_str(&format!("<g transform=\"matrix({})\">\n", numbers(&matrix)));
                push_frame(out, frame, fonts)?;
                out.push_str("</g>\n");
            }
            Item::Photo(photo) => push_photo(out, photo)?,
            Item::Link(..) => {}
        }
    }
    Ok(())
}

fn push_path(out: &mut String, path: &Path, style: &str) {
    out.push_str(&format!("<path {style} d=\""));
    push_path_data(out, path);
    out.push_str("\"/>\n");
}

pub(super) fn push_path_data(out: &mut String, path: &Path) {
    for segment in &path.0 {
        let (command, points) = match *segment {
            Segment::Move(to) => ('M', &[to][..]),
            Segment::Line(to) => ('L', &[to][..]),
            Segment::Curve(first, second, to) => ('C', &[first, second, to][..]),
            Segment::Close => ('Z', &[][..]),
        };
        out.push(command);
        points.iter().flat_map(|point| [point.x, point.y]).for_each(|n| push_number(out, n));
    }
}

pub(super) fn numbers(values: &[f32]) -> String {
    let mut out = String::new();
    values.iter().for_each(|&value| push_number(&mut out, value));
    out.pop();
    out
}

/// In quotes.
pub(super) fn paint(colour: Colour) -> String {
    let [red, green, blue] = colour.rgb();
    format!("\"#{red:02x}{green:02x}{blue:02x}\"")
}

fn escaped(text: &str) -> String {
    // XML has no way at all to write these.
    let is_forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    let text = text.replace(is_forbidden, " ");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_width_is_physical_and_a_title_cannot_become_markup() {
        let size = Size::new(100.0, 50.0);
        let text = svg(&Frame::default(), size, 72.0, "</title> & \"{}\"\0", Fonts::built_in());
        let text = text.unwrap();
        assert!(text.contains("width=\"25.4mm\" height=\"12.7mm\" viewBox=\"0 0 100 50\""));
        assert!(text.contains("<title>&lt;/title&gt; &amp; &quot;{}&quot; </title>"));
    }
}
