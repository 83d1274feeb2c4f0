//! Lengths are in points everywhere.

pub(crate) const POINTS_PER_INCH: f32 = 72.0;
pub(crate) const POINTS_PER_MM: f32 = 72.0 / 25.4;
