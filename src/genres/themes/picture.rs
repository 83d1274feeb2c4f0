//! A picture that a puzzle's solution draws.

use std::sync::Arc;

use siphasher::sip::SipHasher24;

use super::Silhouette;
use super::mask::{Mask, bounds};
use crate::base::{Cell, GridSize};

/// An image is known by how it looks in this many pixels, so saving it again changes no puzzle.
const LIKENESS: GridSize = GridSize::square(30);

pub(super) const FILLED: char = '#';
pub(super) const BLANK: char = '.';

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Picture {
    pub name: String,
    /// Rows of `#` and `.`, of equal length.
    pub rows: Vec<String>,
    /// The image that it stands for, until a genre has reduced that to its grid.
    pub image: Option<Arc<Silhouette>>,
    /// A note for the user, if an image had to be changed to give this picture.
    pub mending: Option<String>,
}

impl Picture {
    /// The built-in pictures: each name, and its file.
    pub const BUILT_IN: &[(&str, &str)] = embedded!("pictures":
        "arrow", "bell", "boat", "castle", "cat", "crown", "dog", "duck", "fish", "heart", "house",
        "moon", "mushroom", "rocket", "star", "tree", "trophy", "angel", "apple", "bat", "book",
        "bus", "cake", "candle", "chick", "church", "dove", "dress", "egg", "ghost", "hat",
        "pencil", "pumpkin", "rabbit", "snowman", "stocking", "tulip"
    );

    /// The built-in pictures for each occasion, which has a word list of the same name.
    pub const OCCASIONS: &[(&str, &str)] = &[
        ("christmas", "tree star bell snowman stocking candle angel"),
        ("easter", "egg rabbit chick tulip duck"),
        ("halloween", "pumpkin ghost bat hat cat moon"),
        ("school", "apple pencil book bus bell trophy"),
        ("wedding", "heart cake dress dove church bell"),
    ];

    pub fn new(name: &str, rows: Vec<String>) -> Self {
        Self { name: name.to_owned(), rows, image: None, mending: None }
    }

    /// One of the [gallery](super::gallery), which has no pixels until a genre has a grid for it.
    pub fn of_motif(name: &str) -> Self {
        Self::new(name, Vec::new())
    }

    pub fn is_motif(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn of_image(name: &str, silhouette: Silhouette) -> Self {
        let picture = Self { image: Some(Arc::new(silhouette)), ..Self::new(name, Vec::new()) };
        Self { rows: picture.within(LIKENESS).rows, ..picture }
    }

    pub(super) fn of_mask(name: &str, mask: &Mask) -> Self {
        let drawn = |row, column| if mask.has(Cell::new(row, column)) { FILLED } else { BLANK };
        let row = |row| (0..mask.size.width).map(|column| drawn(row, column)).collect();
        Self::new(name, (0..mask.size.height).map(row).collect())
    }

    /// An image in at most `room` pixels, with its holes and pieces; a drawing as it is.
    pub fn within(&self, room: GridSize) -> Self {
        match &self.image {
            Some(image) => Self::of_mask(&self.name, &image.reduced(room)),
            None => self.clone(),
        }
    }

    /// Its part of a request's key, which is frozen.
    pub fn key(&self) -> String {
        let rows = self.rows.join("/");
        match self.image {
            Some(_) => format!("image:{:016x}", SipHasher24::new().hash(rows.as_bytes())),
            None if self.is_motif() => self.name.clone(),
            None => rows,
        }
    }

    pub(super) fn mask(&self) -> Mask {
        Mask::new(self.size(), &|pixel| self.is_filled(pixel))
    }

    /// The size as drawn, with any blank border.
    pub fn size(&self) -> GridSize {
        GridSize { width: self.rows.first().map_or(0, String::len), height: self.rows.len() }
    }

    pub fn is_filled(&self, pixel: Cell) -> bool {
        let drawn = self.rows.get(pixel.row).and_then(|row| row.as_bytes().get(pixel.column));
        drawn.is_some_and(|&drawn| char::from(drawn) == FILLED)
    }

    /// The filled pixels, in reading order.
    pub fn pixels(&self) -> impl Iterator<Item = Cell> + Clone {
        self.size().cells().filter(|&pixel| self.is_filled(pixel))
    }

    /// The first corner and the size of the smallest box around the filled pixels.
    pub fn bounds(&self) -> (Cell, GridSize) {
        bounds(&Vec::from_iter(self.pixels()))
    }

    pub(super) fn toggled(&self, pixel: Cell) -> Self {
        let mut picture = self.clone();
        let drawn = self.opposite(pixel).to_string();
        picture.rows[pixel.row].replace_range(pixel.column..=pixel.column, &drawn);
        picture
    }

    /// Tells the user to change `pixel`.
    pub fn advice(&self, pixel: Cell) -> String {
        let (row, column) = (pixel.row + 1, pixel.column + 1);
        format!("change the pixel in row {row}, column {column} to `{}`", self.opposite(pixel))
    }

    fn opposite(&self, pixel: Cell) -> char {
        if self.is_filled(pixel) { BLANK } else { FILLED }
    }
}
