//! An opaque raster image.

use super::{Point, Rect, Size};

pub(crate) struct Image {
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
