//! The five levels of difficulty.

use std::fmt;
use std::str::FromStr;

use crate::base::Error;
use crate::input::names;
use crate::text::{Strings, say};

/// A rung of the ladder. A puzzle's level is the lowest rung whose techniques finish it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Only deductions that follow at once from the rules.
    Beginner,
    /// One clue at a time.
    Easy,
    /// Clues that work together.
    Medium,
    /// Arguments about whole lines and regions.
    Hard,
    /// The longest arguments, and one short supposition at a time.
    Expert,
}

impl Level {
    pub(crate) const ALL: [Level; 5] =
        [Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Expert];
    pub(crate) const NAMES: [&str; 5] = ["beginner", "easy", "medium", "hard", "expert"];

    /// The name that specs and records use.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The name that readers see.
    pub(crate) fn title(self, strings: &Strings) -> String {
        say!(
            strings,
            match self {
                Self::Beginner => "levels.beginner",
                Self::Easy => "levels.easy",
                Self::Medium => "levels.medium",
                Self::Hard => "levels.hard",
                Self::Expert => "levels.expert",
            }
        )
    }

    /// The rung below this one.
    pub(crate) fn below(self) -> Option<Level> {
        (self as usize).checked_sub(1).map(|index| Self::ALL[index])
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self, Error> {
        names::choose("level", typed, &Self::NAMES).map(|index| Self::ALL[index])
    }
}
