//! How the digits above 9 are printed.

use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Symbols {
    /// 10 to 16.
    #[default]
    Numbers,
    /// A to G.
    Letters,
}

impl Symbols {
    pub fn of(self, digit: u8) -> Symbol {
        Symbol(digit, self)
    }
}

/// A digit as readers see it.
#[derive(Clone, Copy)]
pub(crate) struct Symbol(u8, Symbols);

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self(digit @ 10.., Symbols::Letters) => char::from(b'A' + (digit - 10)).fmt(f),
            Self(digit, _) => digit.fmt(f),
        }
    }
}
