//! A Han'en's sums and givens, as the rest of the program sees them.

use serde::Serialize;

use super::info::INFO;
use super::lines::{PERFECT_SUM, SIDE, SIZE, Sums};
use crate::base::{GridSize, Transform, fingerprint};
use crate::genres::{GenreInfo, Identified};
use crate::solve::digits::Givens;

#[derive(Clone, Serialize)]
pub(super) struct HanenPuzzle {
    #[serde(rename = "rows")]
    pub givens: Givens,
    pub row_sums: [u16; SIDE],
    pub column_sums: [u16; SIDE],
}

impl HanenPuzzle {
    pub fn new(digits: Vec<u8>, sums: &Sums) -> Self {
        let [row_sums, column_sums] =
            [0, SIDE].map(|first| std::array::from_fn(|line| sums[first + line].into()));
        Self { givens: Givens { size: SIZE, digits }, row_sums, column_sums }
    }

    /// A sum too large for a byte is as impossible as the largest that fits.
    pub fn sums(&self) -> Sums {
        let sums = [self.row_sums, self.column_sums];
        std::array::from_fn(|line| sums[line / SIDE][line % SIDE].try_into().unwrap_or(u8::MAX))
    }

    pub fn is_perfect(&self) -> bool {
        self.sums().iter().all(|&sum| sum == PERFECT_SUM)
    }
}

impl Identified for HanenPuzzle {
    fn genre(&self) -> &'static GenreInfo {
        &INFO
    }

    fn size(&self) -> GridSize {
        SIZE
    }

    /// Three bytes for each cell: its digit or 0, and the sums across and down through it.
    fn fingerprint(&self) -> u64 {
        let sums = self.sums();
        fingerprint::of("hanen", Transform::all(), |transform, bytes| {
            for cell in transform.reading_order(SIZE) {
                let (row, column) = (sums[cell.row], sums[SIDE + cell.column]);
                let (across, down) =
                    if transform.transposes() { (column, row) } else { (row, column) };
                bytes.extend([self.givens.digit(cell), across, down]);
            }
        })
    }
}
