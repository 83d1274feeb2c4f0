//! Reading a cover's image.

use std::io::Cursor;

use crate::base::{Code, Error, Result};
use crate::drawing::{Image, Samples};

/// Enough for a Letter page at 600 dpi.
const MOST_PIXELS: u64 = 40_000_000;

pub(super) fn read_image(bytes: Vec<u8>) -> Result<Image> {
    match bytes[..] {
        [0xff, 0xd8, ..] => read_jpeg(bytes),
        [0x89, b'P', b'N', b'G', ..] => read_png(&bytes),
        _ => Err(unusable("is not a JPEG or PNG file")),
    }
}

fn unusable(fault: &str) -> Error {
    Error::input(Code::BadImage, format!("the image {fault}"))
        .help("save it as an ordinary RGB JPEG or PNG")
}

fn check_size(width: u32, height: u32) -> Result<()> {
    match u64::from(width) * u64::from(height) {
        0 => Err(unusable("is empty")),
        1..=MOST_PIXELS => Ok(()),
        _ => {
            let limit = MOST_PIXELS / 1_000_000;
            Err(Error::input(
                Code::OverLimit,
                format!("the image has {width}×{height} pixels, over the limit of {limit} million"),
            )
            .help("scale it down; 300 pixels to the inch are enough"))
        }
    }
}

/// A PDF holds a JPEG file as it is, so only its frame header is read.
fn read_jpeg(bytes: Vec<u8>) -> Result<Image> {
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    let mut rest = &bytes[2..];
    let (width, height, channels) = loop {
        match *rest {
            [0xff, 0xff, ..] => rest = &rest[1..],
            // Baseline, extended and progressive frames of 8-bit samples.
            [0xff, 0xc0..=0xc2, _, _, 8, h0, h1, w0, w1, channels, ..] => {
                break (
                    u16::from_be_bytes([w0, w1]).into(),
                    u16::from_be_bytes([h0, h1]).into(),
                    channels,
                );
            }
            [0xff, _, high, low, ..] => {
                rest = rest
                    .get(2 + usize::from(u16::from_be_bytes([high, low]))..)
                    .unwrap_or_default();
            }
            _ => return Err(unusable("is damaged, or is a rare kind of JPEG")),
        }
    };
    check_size(width, height)?;
    if !rest.windows(2).rev().any(|pair| pair == END_OF_IMAGE) {
        return Err(unusable("is cut short"));
    }
    if channels != 1 && channels != 3 {
        return Err(unusable("is in CMYK"));
    }
    Ok(Image { width, height, channels, samples: Samples::Jpeg(bytes) })
}

fn read_png(bytes: &[u8]) -> Result<Image> {
    let damaged = |cause: png::DecodingError| unusable(&format!("is damaged ({cause})"));
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    check_size(width, height)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    samples.truncate(frame.buffer_size());
    let mut channels = frame.color_type.samples();
    // Printers refuse transparency, so what shows through is white paper.
    if channels.is_multiple_of(2) {
        let over_white = |pixel: &[u8], channel: usize| {
            let opacity = u32::from(pixel[pixel.len() - 1]);
            (255 - (255 - u32::from(pixel[channel])) * opacity / 255) as u8
        };
        let pixels = samples.chunks_exact(channels);
        samples = pixels
            .flat_map(|pixel| (0..pixel.len() - 1).map(move |c| over_white(pixel, c)))
            .collect();
        channels -= 1;
    }
    Ok(Image {
        width: frame.width,
        height: frame.height,
        channels: channels as u8,
        samples: Samples::Raw(samples),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_transparent_png_is_flattened_onto_white() {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, 2, 1);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header().unwrap().write_image_data(&[9, 8, 7, 255, 9, 8, 7, 0]).unwrap();
        let image = read_image(file).unwrap();
        assert!(
            matches!(image.samples, Samples::Raw(samples) if samples == [9, 8, 7, 255, 255, 255])
        );
    }

    #[test]
    fn a_jpeg_is_measured_and_any_part_of_one_is_refused() {
        let file = b"\xff\xd8\xff\xe0\x00\x04ab\xff\xc0\x00\x11\x08\x01\x00\x00\x80\x03\xff\xd9";
        let image = read_image(file.to_vec()).unwrap();
        assert_eq!((image.width, image.height, image.channels), (128, 256, 3));
        assert!((0..file.len()).all(|length| read_image(file[..length].to_vec()).is_err()));
    }
}
