//! An opaque raster image.

use std::borrow::Cow;
use std::sync::Arc;

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::{Point, Rect, Size};
use crate::base::units::POINTS_PER_INCH;

pub(crate) struct Image {
    /// Its file, for messages.
    pub name: String,
    /// As it is stored, before it is turned.
    pub width: u32,
    pub height: u32,
    /// 1 for grey, 3 for red, green and blue.
    pub channels: u8,
    pub samples: Samples,
    /// How the camera was held, as EXIF numbers it from 1 to 8. Any other number means upright.
    pub orientation: u32,
    /// An ICC profile for its channels.
    pub profile: Option<Vec<u8>>,
}

pub(crate) enum Samples {
    /// A whole JPEG file, which is passed on without being decoded.
    Jpeg(Vec<u8>),
    /// A byte for each channel, row by row from the top.
    Raw(Vec<u8>),
}

impl Image {
    fn is_on_its_side(&self) -> bool {
        (5..=8).contains(&self.orientation)
    }

    /// In pixels, the right way up.
    pub fn size(&self) -> Size {
        let (width, height) = (self.width as f32, self.height as f32);
        if self.is_on_its_side() { Size::new(height, width) } else { Size::new(width, height) }
    }

    /// A byte for each pixel; `None` if it is damaged.
    pub fn greys(&self) -> Option<Cow<'_, [u8]>> {
        match &self.samples {
            Samples::Raw(samples) if self.channels == 1 => Some(samples.into()),
            Samples::Raw(samples) => Some(
                samples.chunks_exact(3).map(|rgb| lightness([rgb[0], rgb[1], rgb[2]])).collect(),
            ),
            Samples::Jpeg(file) => self.decode(file, ColorSpace::Luma),
        }
    }

    /// A byte for each channel of each pixel; `None` if it is damaged.
    pub fn decoded(&self) -> Option<Cow<'_, [u8]>> {
        match &self.samples {
            Samples::Raw(samples) => Some(samples.into()),
            Samples::Jpeg(file) if self.channels == 1 => self.decode(file, ColorSpace::Luma),
            Samples::Jpeg(file) => self.decode(file, ColorSpace::RGB),
        }
    }

    fn decode(&self, jpeg: &[u8], space: ColorSpace) -> Option<Cow<'_, [u8]>> {
        let options = DecoderOptions::default().jpeg_set_out_colorspace(space);
        let options = options.set_max_width(usize::MAX).set_max_height(usize::MAX);
        let samples = JpegDecoder::new_with_options(ZCursor::new(jpeg), options).decode().ok()?;
        let length = self.width as usize * self.height as usize * space.num_components();
        (samples.len() == length).then_some(samples.into())
    }

    /// To fill `area` the right way up: where the first stored pixel lies, and the ways from there
    /// along the first row and the first column.
    pub fn axes(&self, area: Rect) -> [Point; 3] {
        let (x, width) = match self.orientation {
            2 | 3 | 6 | 7 => (area.right(), -area.width),
            _ => (area.x, area.width),
        };
        let (y, height) = match self.orientation {
            3 | 4 | 7 | 8 => (area.bottom(), -area.height),
            _ => (area.y, area.height),
        };
        let (origin, level, upright) =
            (Point::new(x, y), Point::new(width, 0.0), Point::new(0.0, height));
        if self.is_on_its_side() { [origin, upright, level] } else { [origin, level, upright] }
    }
}

/// From 0 for black to 255 for white.
pub(crate) fn lightness(rgb: [u8; 3]) -> u8 {
    let [red, green, blue] = rgb.map(u32::from);
    ((299 * red + 587 * green + 114 * blue + 500) / 1000) as u8
}

/// An image on a page.
#[derive(Clone)]
pub(crate) struct Photo {
    pub image: Arc<Image>,
    /// What the whole image takes, and the part of that which shows.
    pub area: Rect,
    pub shown: Rect,
}

impl Photo {
    /// Whole, and as large as fits in the middle of `room`.
    pub fn within(image: &Arc<Image>, room: Rect) -> Self {
        let area = Self::scaled(image, room, f32::min);
        Self { image: Arc::clone(image), area, shown: area }
    }

    /// Cropped to fill `room`.
    pub fn filling(image: &Arc<Image>, room: Rect) -> Self {
        Self { image: Arc::clone(image), area: Self::scaled(image, room, f32::max), shown: room }
    }

    fn scaled(image: &Image, room: Rect, choose: fn(f32, f32) -> f32) -> Rect {
        let size = image.size();
        let pixel = choose(room.width / size.width, room.height / size.height);
        let (width, height) = (size.width * pixel, size.height * pixel);
        Rect::new(
            room.x + (room.width - width) / 2.0,
            room.y + (room.height - height) / 2.0,
            width,
            height,
        )
    }

    pub fn pixels_to_the_inch(&self) -> f32 {
        (self.image.size().width / self.area.width * POINTS_PER_INCH).round()
    }
}

impl PartialEq for Photo {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.image, &other.image)
            && (self.area, self.shown) == (other.area, other.shown)
    }
}

impl std::fmt::Debug for Photo {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} in {:?}", self.image.name, self.shown)
    }
}
