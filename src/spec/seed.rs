//! Seeds: any number or text.

use std::hash::{BuildHasher, RandomState};

use unicode_normalization::UnicodeNormalization;

use crate::base::{Code, Error, Result};

pub(super) fn read(typed: &str) -> Result<String> {
    match typed.trim() {
        "" => {
            Err(Error::input(Code::BadValue, "the seed is empty").help("give any number or text"))
        }
        seed => Ok(seed.nfc().collect()),
    }
}

/// Nine digits, from the operating system's randomness.
pub(super) fn new() -> String {
    const SMALLEST: u64 = 100_000_000;
    (SMALLEST + RandomState::new().hash_one(0) % (9 * SMALLEST)).to_string()
}

pub(crate) fn given_or_new(typed: Option<&str>) -> Result<String> {
    typed.map_or_else(|| Ok(new()), read)
}
