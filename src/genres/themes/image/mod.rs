//! From an image to a picture: a small copy ([`raster`]), the pixels of it that are not its
//! [`ground`], the [`figure`] among those, and that figure in a grid of any size ([`silhouette`]).

mod figure;
mod ground;
mod hinted;
mod raster;
mod silhouette;
#[cfg(test)]
mod tests;

pub(crate) use hinted::Hinted;
pub(crate) use raster::Raster;
pub(crate) use silhouette::Silhouette;
pub(super) use silhouette::{FULL, filled};
