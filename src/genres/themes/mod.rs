//! The user's words and pictures, and the built-in ones.

/// Pairs each name with the text of `templates/FOLDER/NAME.txt`.
macro_rules! embedded {
    ($folder:literal: $($name:literal),+) => {
        &[$(($name, include_str!(concat!("../../../templates/", $folder, "/", $name, ".txt")))),+]
    };
}

pub(crate) mod gallery;
mod image;
mod mask;
mod mend;
mod message;
mod outline;
mod phrase;
mod picture;
mod read;
mod rude;
mod theme;
mod translated_lists;
mod word;

pub(crate) use image::{Hinted, Raster, Silhouette};
pub(crate) use message::{Cipher, MessagePart, NO_LETTER};
pub(crate) use picture::Picture;
pub(crate) use rude::find_rude;
pub(crate) use theme::{Part, Spelling, SpeltWord, Theme};
pub(crate) use translated_lists::word_lists_for;
pub(crate) use word::{MODIFIERS, WORD_LISTS, Word, pattern_of};
