//! Rules that the compiler does not check, checked on our own source.

mod imports;
mod texts;
mod tokens;
mod translations;
