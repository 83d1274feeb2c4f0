//! Greyscale PNG that states its resolution, so that it prints at the size that was asked for.

use tiny_skia::{
    FillRule, FilterQuality, IntSize, LineCap, LineJoin, Paint, Pattern, Pixmap, SpreadMode,
    Transform,
};

use crate::base::units::POINTS_PER_INCH;
use crate::base::{Code, Error, Result};
use crate::drawing::{
    Colour, Corners, Fonts, Frame, Image, Item, Path, Photo, Size, Stroke, traced,
};

/// A 30 cm square at 600 dpi is just within it.
const MOST_PIXELS: u64 = 64_000_000;
const INCHES_PER_METRE: f64 = 1000.0 / 25.4;

/// The part of `frame` from its origin to `size`, scaled to be `width` points wide, on white.
pub(crate) fn png(
    frame: &Frame,
    size: Size,
    width: f32,
    dpi: u32,
    fonts: &Fonts,
) -> Result<Vec<u8>> {
    let columns = (width / POINTS_PER_INCH * dpi as f32).round();
    let scale = columns / size.width;
    let (columns, rows) = (columns as u32, (size.height * scale).round() as u32);
    let image = format!("an image of {columns}×{rows} pixels");
    if u64::from(columns) * u64::from(rows) > MOST_PIXELS {
        let limit = MOST_PIXELS / 1_000_000;
        return Err(Error::input(
            Code::OverLimit,
            format!("{image} is over the limit of {limit} million"),
        )
        .help("lower the width or the dpi, or export SVG"));
    }
    let mut pixmap = Pixmap::new(columns, rows).ok_or_else(|| {
        Error::input(Code::CannotRender, format!("{image} would show nothing"))
            .help("raise the width or the dpi")
    })?;
    pixmap.fill(tiny_skia::Color::WHITE);
    paint_frame(&mut pixmap, frame, Transform::from_scale(scale, scale), fonts);
    let greys: Vec<u8> = pixmap.pixels().iter().map(|pixel| pixel.green()).collect();
    let mut info = png::Info::with_size(columns, rows);
    let per_metre = (f64::from(dpi) * INCHES_PER_METRE).round() as u32;
    info.pixel_dims =
        Some(png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit: png::Unit::Meter });
    png_file(info, &greys)
}

fn paint_frame(pixmap: &mut Pixmap, frame: &Frame, transform: Transform, fonts: &Fonts) {
    let fill = |pixmap: &mut Pixmap, path: &Path, colour| {
        if let Some(path) = traced(path) {
            pixmap.fill_path(&path, &paint(colour), FillRule::Winding, transform, None);
        }
    };
    for item in &frame.items {
        match item {
            Item::Fill(path, colour) => fill(pixmap, path, *colour),
            Item::Text(text) => fill(pixmap, &fonts.outline(text), text.colour),
            Item::Stroke(path, stroke) => {
                if let Some(path) = traced(path) {
                    pixmap.stroke_path(&path, &paint(stroke.colour), &pen(stroke), transform, None);
                }
            }
            Item::Turned(turn, frame) => {
                let (cos, sin) = (turn.cos, turn.sin);
                let turn = Transform::from_row(cos, sin, -sin, cos, turn.to.x, turn.to.y);
                paint_frame(pixmap, frame, transform.pre_concat(turn), fonts);
            }
            Item::Photo(photo) => drop(paint_photo(pixmap, photo, transform)),
            Item::Link(..) => {}
        }
    }
}

/// `None` if the image is damaged, which leaves its place blank.
fn paint_photo(
    pixmap: &mut Pixmap,
    Photo { image, area, shown }: &Photo,
    transform: Transform,
) -> Option<()> {
    let pixels = image.greys()?.iter().flat_map(|&grey| [grey, grey, grey, u8::MAX]).collect();
    let source = Pixmap::from_vec(pixels, IntSize::from_wh(image.width, image.height)?)?;
    let [origin, across, down] = image.axes(*area);
    let place = Transform::from_row(across.x, across.y, down.x, down.y, origin.x, origin.y)
        .pre_scale(1.0 / image.width as f32, 1.0 / image.height as f32);
    let shader =
        Pattern::new(source.as_ref(), SpreadMode::Pad, FilterQuality::Bilinear, 1.0, place);
    let paint = Paint { shader, ..Paint::default() };
    pixmap.fill_path(&traced(&Path::of_rect(*shown))?, &paint, FillRule::Winding, transform, None);
    Some(())
}

fn paint(colour: Colour) -> Paint<'static> {
    let [red, green, blue] = colour.rgb();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn pen(stroke: &Stroke) -> tiny_skia::Stroke {
    let (line_cap, line_join) = match stroke.corners {
        Corners::Flush => (LineCap::Butt, LineJoin::Miter),
        Corners::Square => (LineCap::Square, LineJoin::Miter),
        Corners::Round => (LineCap::Round, LineJoin::Round),
    };
    tiny_skia::Stroke { width: stroke.width, line_cap, line_join, ..Default::default() }
}

/// The `samples` of `image`, as they are stored.
pub(super) fn png_of_image(image: &Image, samples: &[u8]) -> Result<Vec<u8>> {
    let mut info = png::Info::with_size(image.width, image.height);
    info.color_type =
        if image.channels == 1 { png::ColorType::Grayscale } else { png::ColorType::Rgb };
    info.icc_profile = image.profile.as_deref().map(Into::into);
    png_file(info, samples)
}

fn png_file(info: png::Info<'_>, samples: &[u8]) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let encoder = png::Encoder::with_info(&mut bytes, info);
    let written = encoder.and_then(png::Encoder::write_header).and_then(|mut writer| {
        writer.write_image_data(samples)?;
        writer.finish()
    });
    written.map_err(|cause| {
        Error::input(Code::CannotRender, format!("cannot make the PNG image: {cause}"))
    })?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drawing::Rect;

    #[test]
    fn shapes_land_on_the_right_pixels_at_the_stated_resolution() {
        let mut frame = Frame::default();
        frame.fill(Path::of_rect(Rect::new(5.0, 0.0, 5.0, 5.0)), Colour::BLACK);
        let bytes = png(&frame, Size::new(10.0, 5.0), 72.0, 4, Fonts::built_in()).unwrap();
        let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
        assert_eq!(reader.info().pixel_dims.unwrap().xppu, 157);
        let mut pixels = [1; 8];
        reader.next_frame(&mut pixels).unwrap();
        assert_eq!(pixels, [255, 255, 0, 0, 255, 255, 0, 0]);
    }

    #[test]
    fn too_many_pixels_are_refused() {
        let huge = png(&Frame::default(), Size::new(1.0, 1.0), 7200.0, u32::MAX, Fonts::built_in());
        assert!(huge.unwrap_err().to_string().contains("64 million"));
    }
}
