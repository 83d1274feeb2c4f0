//! Text, blocks and pages: the engine that every part is set with.

pub(super) mod blocks;
pub(super) mod card;
pub(super) mod gallery;
pub(super) mod headings;
pub(super) mod pages;
pub(super) mod prose;
mod styled;
pub(super) mod styles;
pub(super) mod text;
