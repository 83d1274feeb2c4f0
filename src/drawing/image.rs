//! An opaque raster image.

pub(crate) struct Image {
    pub width: u32,
    pub height: u32,
    /// 1 for grey, 3 for red, green and blue.
    pub channels: u8,
    pub samples: Samples,
}

pub(crate) enum Samples {
    /// A whole JPEG file, which is passed on without being decoded.
    Jpeg(Vec<u8>),
    /// A byte for each channel, row by row from the top.
    Raw(Vec<u8>),
}
