//! Reading an image file, with the way up and the colours that it states.

use std::fmt::Display;
use std::io::Cursor;

use img_parts::jpeg::{Jpeg, markers};
use img_parts::{ImageEXIF, ImageICC};

use crate::base::{Code, Error, GridSize, Result};
use crate::drawing::{Image, Samples};
use crate::genres::themes::Raster;

/// A JPEG is never decoded, so it may be as large as any phone's.
const MOST_JPEG_PIXELS: u64 = 210_000_000;
const MOST_DECODED_PIXELS: u64 = 110_000_000;

pub(super) fn in_grey(image: Image) -> Result<Image> {
    if image.channels == 1 {
        return Ok(image);
    }
    check_size(image.width, image.height, MOST_DECODED_PIXELS)?;
    let greys = image.greys().ok_or_else(|| unusable("is damaged"))?.into_owned();
    Ok(Image { channels: 1, samples: Samples::Raw(greys), profile: None, ..image })
}

/// `ground` shows where the image is transparent.
pub(super) fn read_image(bytes: Vec<u8>, ground: [u8; 3]) -> Result<Image> {
    let mut image = read_with_opacity(bytes)?;
    if let Samples::Raw(samples) = image.samples {
        (image.channels, image.samples) = flattened(ground, image.channels.into(), samples);
    }
    // A profile for other channels would make the PDF invalid.
    let space: &[u8] = if image.channels == 1 { b"GRAY" } else { b"RGB " };
    image.profile.take_if(|profile| profile.get(16..20) != Some(space));
    Ok(image)
}

/// A small copy, in which to look for a picture.
pub(crate) fn read_raster(bytes: Vec<u8>) -> Result<Raster> {
    let image = read_with_opacity(bytes)?;
    check_size(image.width, image.height, MOST_DECODED_PIXELS)?;
    let samples = image.decoded().ok_or_else(|| unusable("is damaged"))?;
    let size = GridSize { width: image.width as usize, height: image.height as usize };
    Ok(Raster::of(size, image.channels.into(), &samples, image.orientation))
}

/// Where the file has an opacity, that is one more channel.
fn read_with_opacity(bytes: Vec<u8>) -> Result<Image> {
    match bytes[..] {
        [0xff, 0xd8, ..] => read_jpeg(bytes),
        [0x89, b'P', b'N', b'G', ..] => read_png(&bytes),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => read_webp(&bytes),
        _ => Err(unusable("is not a JPEG, PNG or WebP file")),
    }
}

fn unusable(fault: &str) -> Error {
    Error::input(Code::BadImage, format!("the image {fault}"))
}

fn damaged(cause: impl Display) -> Error {
    unusable(&format!("is damaged ({cause})"))
}

fn check_size(width: u32, height: u32, most: u64) -> Result<()> {
    match u64::from(width) * u64::from(height) {
        0 => Err(unusable("is empty")),
        pixels if pixels <= most => Ok(()),
        _ => {
            let limit = most / 1_000_000;
            Err(Error::input(
                Code::OverLimit,
                format!("the image has {width}×{height} pixels, over the limit of {limit} million"),
            )
            .help("scale it down; 300 pixels to the inch are enough"))
        }
    }
}

fn orientation(exif: Option<&[u8]>) -> u32 {
    let raw = exif.map(|exif| exif.strip_prefix(b"Exif\0\0").unwrap_or(exif).to_vec());
    let mut reader = exif::Reader::new();
    let read = raw.map(|raw| reader.continue_on_error(true).read_raw(raw));
    let exif = read.and_then(|read| read.or_else(|error| error.distill_partial_result(drop)).ok());
    let number = |exif: exif::Exif| {
        exif.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0)
    };
    exif.and_then(number).unwrap_or(1)
}

/// A PDF holds a JPEG file as it is, so only its headers are read.
fn read_jpeg(bytes: Vec<u8>) -> Result<Image> {
    let mut jpeg = Jpeg::from_bytes(bytes.into()).map_err(damaged)?;
    // Baseline, extended and progressive frames of 8-bit samples.
    let frame = (markers::SOF0..=markers::SOF2).find_map(|marker| jpeg.segment_by_marker(marker));
    let Some(&[8, h0, h1, w0, w1, channels, ..]) = frame.map(|frame| &frame.contents()[..]) else {
        return Err(unusable("is damaged, or is a rare kind of JPEG"));
    };
    let (width, height) =
        (u16::from_be_bytes([w0, w1]).into(), u16::from_be_bytes([h0, h1]).into());
    check_size(width, height, MOST_JPEG_PIXELS)?;
    if channels != 1 && channels != 3 {
        return Err(unusable("is in CMYK"));
    }
    let (orientation, profile) =
        (orientation(jpeg.exif().as_deref()), jpeg.icc_profile().map(Vec::from));
    // Some viewers would turn it a second time, and a phone notes there where the photo was taken.
    jpeg.remove_segments_by_marker(markers::APP1);
    let file = Vec::from(jpeg.encoder().bytes());
    if !file.windows(2).rev().any(|pair| pair == [markers::P, markers::EOI]) {
        return Err(unusable("is cut short"));
    }
    Ok(Image {
        name: String::new(),
        width,
        height,
        channels,
        samples: Samples::Jpeg(file),
        orientation,
        profile,
    })
}

fn read_png(bytes: &[u8]) -> Result<Image> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    check_size(width, height, MOST_DECODED_PIXELS)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    samples.truncate(frame.buffer_size());
    let (channels, samples) = (frame.color_type.samples() as u8, Samples::Raw(samples));
    let orientation = orientation(reader.info().exif_metadata.as_deref());
    let profile = reader.info().icc_profile.as_deref().map(Vec::from);
    Ok(Image {
        name: String::new(),
        width: frame.width,
        height: frame.height,
        channels,
        samples,
        orientation,
        profile,
    })
}

fn read_webp(bytes: &[u8]) -> Result<Image> {
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(bytes)).map_err(damaged)?;
    decoder.set_memory_limit(bytes.len());
    let (width, height) = decoder.dimensions();
    check_size(width, height, MOST_DECODED_PIXELS)?;
    let mut samples = vec![0; decoder.output_buffer_size().unwrap_or(0)];
    decoder.read_image(&mut samples).map_err(damaged)?;
    let (channels, samples) = (3 + u8::from(decoder.has_alpha()), Samples::Raw(samples));
    let orientation = orientation(decoder.exif_metadata().map_err(damaged)?.as_deref());
    let profile = decoder.icc_profile().map_err(damaged)?;
    Ok(Image { name: String::new(), width, height, channels, samples, orientation, profile })
}

/// Printers refuse transparency, so `ground` is painted under it. Returns the channels left.
fn flattened(ground: [u8; 3], channels: usize, samples: Vec<u8>) -> (u8, Samples) {
    if !channels.is_multiple_of(2) {
        return (channels as u8, Samples::Raw(samples));
    }
    let left = if ground == [ground[0]; 3] { channels - 1 } else { 3 };
    let mixed = |pixel: &[u8], channel: usize| {
        let (over, opacity) =
            (u32::from(pixel[channel.min(channels - 2)]), u32::from(pixel[channels - 1]));
        ((over * opacity + u32::from(ground[channel]) * (255 - opacity)) / 255) as u8
    };
    let pixels = samples.chunks_exact(channels);
    let opaque = pixels.flat_map(|pixel| (0..left).map(move |channel| mixed(pixel, channel)));
    (left as u8, Samples::Raw(opaque.collect()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drawing::{Point, Rect, Size};

    /// EXIF that says only "turn it a quarter to the right".
    const TURNED: &[u8] = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    const PROFILE: &[u8] = b"0123456789abcdefRGB and so on";
    const PIXELS: [u8; 8] = [9, 8, 7, 255, 9, 8, 7, 0];

    /// The outline of a JPEG of 8,000×6,000 pixels.
    fn jpeg() -> Vec<u8> {
        let frame = b"\xff\xd8\xff\xc0\0\x08\x08\x17\x70\x1f\x40\x03\xff\xda\0\x02ab\xff\xd9";
        let mut jpeg = Jpeg::from_bytes(frame[..].into()).unwrap();
        jpeg.set_exif(Some(TURNED.into()));
        jpeg.set_icc_profile(Some(PROFILE.into()));
        jpeg.encoder().bytes().into()
    }

    fn png() -> Vec<u8> {
        let (mut file, mut info) = (Vec::new(), png::Info::with_size(2, 1));
        info.color_type = png::ColorType::Rgba;
        (info.exif_metadata, info.icc_profile) = (Some(TURNED.into()), Some(PROFILE.into()));
        let encoder = png::Encoder::with_info(&mut file, info).unwrap();
        encoder.write_header().unwrap().write_image_data(&PIXELS).unwrap();
        file
    }

    fn webp() -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = image_webp::WebPEncoder::new(&mut file);
        encoder.set_exif_metadata(TURNED.into());
        encoder.set_icc_profile(PROFILE.into());
        encoder.encode(&PIXELS, 2, 1, image_webp::ColorType::Rgba8).unwrap();
        file
    }

    #[test]
    fn transparency_is_flattened_onto_white() {
        for file in [png(), webp()] {
            let samples = read_image(file, [255; 3]).unwrap().samples;
            assert!(
                matches!(samples, Samples::Raw(samples) if samples == [9, 8, 7, 255, 255, 255])
            );
        }
    }

    #[test]
    fn a_photo_stands_upright_and_keeps_its_profile() {
        for (file, width, height) in
            [(jpeg(), 6000.0, 8000.0), (png(), 1.0, 2.0), (webp(), 1.0, 2.0)]
        {
            let image = read_image(file, [255; 3]).unwrap();
            assert_eq!(
                (image.size(), image.profile.as_deref()),
                (Size::new(width, height), Some(PROFILE))
            );
            // Its first row runs down the right side.
            let axes = [Point::new(3.0, 0.0), Point::new(0.0, 4.0), Point::new(-3.0, 0.0)];
            assert_eq!(image.axes(Rect::new(0.0, 0.0, 3.0, 4.0)), axes);
        }
    }

    #[test]
    fn a_jpeg_loses_its_exif_and_any_part_of_one_is_refused() {
        let (file, has_exif) = (jpeg(), |file: &[u8]| file.windows(4).any(|part| part == b"Exif"));
        let image = read_image(file.clone(), [255; 3]).unwrap();
        assert!(
            has_exif(&file) && matches!(image.samples, Samples::Jpeg(kept) if !has_exif(&kept))
        );
        assert!(
            (0..file.len()).all(|length| read_image(file[..length].to_vec(), [255; 3]).is_err())
        );
    }
}
