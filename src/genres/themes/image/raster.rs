//! A small, upright copy of an image, in which its figure is looked for.

use crate::base::{Cell, GridSize, Transform};

/// Red, green and blue, each already multiplied by the opacity, which follows them.
type Pixel = [u8; 4];

/// For each EXIF orientation from 1, the position among all transforms of the one that rights it.
const RIGHTING: [usize; 8] = [0, 1, 3, 2, 4, 6, 7, 5];
/// An image with no longer side was drawn pixel by pixel, and each pixel is meant.
const PIXEL_ART_SIDE: usize = 32;

pub(crate) struct Raster {
    pub size: GridSize,
    pub pixels: Vec<Pixel>,
    pub is_pixel_art: bool,
}

impl Raster {
    /// Ten pixels or more for each of the largest grid's, and few enough to smooth a photo's grain.
    pub const SIDE: usize = 320;

    /// `samples` has a byte for each of grey or of red, green and blue, and perhaps for opacity.
    pub fn of(stored: GridSize, channels: usize, samples: &[u8], orientation: u32) -> Self {
        let longest = stored.width.max(stored.height);
        let wanted = if longest > Self::SIDE { Self::SIDE } else { Self::SIDE / longest * longest };
        let scaled = |side: usize| (side * wanted).div_ceil(longest);
        let size = GridSize { width: scaled(stored.width), height: scaled(stored.height) };
        let span = |at: usize, from: usize, to: usize| {
            at * from / to..((at + 1) * from / to).max(at * from / to + 1)
        };
        let mean = |at: Cell| {
            let rows = span(at.row, stored.height, size.height);
            let columns = span(at.column, stored.width, size.width);
            let (mut sums, count) = ([0; 4], rows.len() * columns.len());
            for row in rows {
                let first = (row * stored.width + columns.start) * channels;
                for sample in samples[first..][..columns.len() * channels].chunks_exact(channels) {
                    let opacity =
                        if channels.is_multiple_of(2) { sample[channels - 1] } else { u8::MAX };
                    let colour = if channels < 3 { [0; 3] } else { [0, 1, 2] }.map(|at| sample[at]);
                    for (sum, value) in sums.iter_mut().zip(colour.into_iter().chain([u8::MAX])) {
                        *sum += u64::from(value) * u64::from(opacity);
                    }
                }
            }
            sums.map(|sum| (sum / (255 * count as u64)) as u8)
        };
        let righting = RIGHTING.get((orientation as usize).wrapping_sub(1)).unwrap_or(&0);
        let righting = Vec::from_iter(Transform::all())[*righting];
        Self {
            size: righting.size(size),
            pixels: righting.reading_order(size).map(mean).collect(),
            is_pixel_art: longest <= PIXEL_ART_SIDE,
        }
    }

    pub(super) fn is_opaque(&self, pixel: Cell) -> bool {
        self.pixels[self.size.index(pixel)][3] >= 128
    }

    /// As it looks on white.
    pub(super) fn colour(&self, pixel: Cell) -> [u8; 3] {
        let [red, green, blue, opacity] = self.pixels[self.size.index(pixel)];
        [red, green, blue].map(|value| value.saturating_add(u8::MAX - opacity))
    }

    pub(super) fn cut(&self, corner: Cell, size: GridSize) -> Self {
        let index =
            |at: Cell| self.size.index(Cell::new(corner.row + at.row, corner.column + at.column));
        Self { size, pixels: size.cells().map(|at| self.pixels[index(at)]).collect(), ..*self }
    }
}
