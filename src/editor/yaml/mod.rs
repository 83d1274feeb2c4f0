//! The form's view of a spec's YAML: its values, where they stand, and changes that leave the rest
//! of the text as it is.

mod edit;
mod places;
mod spell;
mod splice;
#[cfg(test)]
mod tests;
mod values;

pub(super) use edit::Edit;
pub(super) use places::Places;
pub(super) use values::{member, source, values};
