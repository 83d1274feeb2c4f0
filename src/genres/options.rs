//! The section keys that only some genres have, as data.

use std::collections::BTreeMap;
use std::fmt;

use crate::base::{Code, Error, Result};
use crate::input::{Node, names, values};

#[derive(Clone, Copy)]
pub(crate) struct OptionSpec {
    pub name: &'static str,
    /// One sentence, for `--help`, the schema and `puzzlebook genres`.
    pub help: &'static str,
    pub kind: OptionKind,
}

/// Defaults are promises: a request holds only what differs from them, so that a record's keys
/// still match after a release adds an option.
#[derive(Clone, Copy)]
pub(crate) enum OptionKind {
    Flag {
        default: bool,
    },
    Number {
        least: u64,
        most: u64,
        default: u64,
    },
    /// A number or a range of them, up to `most`; `any` by default.
    Range {
        most: u64,
    },
    /// One of `choices`; `default` is a choice's name.
    OneOf {
        choices: &'static [Choice],
        default: &'static str,
    },
    /// One or more of `choices`; all of them by default.
    AnyOf {
        choices: &'static [Choice],
    },
}

/// A value's name, and the other ways in which it may be typed.
pub(crate) struct Choice(pub &'static str, pub &'static [&'static str]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum OptionValue {
    Flag(bool),
    Number(u64),
    Range(Option<(u64, u64)>),
    One(&'static str),
    Any(Vec<&'static str>),
}

/// Slot keys hold this text, so its form is frozen.
impl fmt::Display for OptionValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(flag) => flag.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Range(None) => "any".fmt(f),
            Self::Range(Some((low, high))) => write!(f, "{low}..{high}"),
            Self::One(name) => name.fmt(f),
            Self::Any(names) => names.join(",").fmt(f),
        }
    }
}

impl OptionSpec {
    pub fn default_value(&self) -> OptionValue {
        match self.kind {
            OptionKind::Flag { default } => OptionValue::Flag(default),
            OptionKind::Number { default, .. } => OptionValue::Number(default),
            OptionKind::Range { .. } => OptionValue::Range(None),
            OptionKind::OneOf { default, .. } => OptionValue::One(default),
            OptionKind::AnyOf { choices } => OptionValue::Any(Choice::names(choices)),
        }
    }

    pub fn read(&self, node: &Node) -> Result<OptionValue> {
        let choose = |choices: &[Choice], typed: &str| {
            let found = choices.iter().find(|Choice(name, aliases)| {
                aliases.iter().chain([name]).any(|name| names::same(typed, name))
            });
            let what = format!("value of `{}`:", self.name);
            let unknown = || names::unknown(&what, typed, &Choice::names(choices));
            found.map(|choice| choice.0).ok_or_else(unknown)
        };
        Ok(match self.kind {
            OptionKind::Flag { .. } => OptionValue::Flag(node.flag()?),
            OptionKind::Number { least, most, .. } => {
                OptionValue::Number(node.number(least..=most)?)
            }
            OptionKind::Range { most } => {
                OptionValue::Range(node.parse(|typed| read_range(typed, most))?)
            }
            OptionKind::OneOf { choices, .. } => {
                OptionValue::One(node.parse(|typed| choose(choices, typed))?)
            }
            OptionKind::AnyOf { choices } => {
                let mut chosen = Vec::new();
                for item in node.list() {
                    let parts = item.text()?.split([',', ' ']).filter(|part| !part.is_empty());
                    for part in parts {
                        // Signs may be run together: "+-".
                        let signs = part.split_inclusive(|_| !part.contains(char::is_alphabetic));
                        for typed in signs {
                            chosen.push(choose(choices, typed).map_err(|e| e.at(item.place()))?);
                        }
                    }
                }
                let mut names = Choice::names(choices);
                if chosen.is_empty() {
                    let help = format!("name one or more of: {}", names.join(", "));
                    return Err(node
                        .error(Code::EmptyList, format!("`{}` is empty", self.name))
                        .help(help));
                }
                names.retain(|name| chosen.contains(name));
                OptionValue::Any(names)
            }
        })
    }
}

fn read_range(typed: &str, most: u64) -> Result<Option<(u64, u64)>> {
    if names::same(typed, "any") {
        return Ok(None);
    }
    let ends = values::range_ends(typed).into_iter().map(|end| values::number(&end, 0..=most));
    match ends.collect::<Result<Vec<_>>>()?[..] {
        [only] => Ok(Some((only, only))),
        [low, high] if low <= high => Ok(Some((low, high))),
        _ => Err(Error::input(Code::BadValue, format!("{} is not a range", names::quoted(typed)))
            .help("write the lower end first: 40..50")),
    }
}

impl Choice {
    pub fn names(choices: &[Self]) -> Vec<&'static str> {
        choices.iter().map(|choice| choice.0).collect()
    }
}

/// The options of a request that differ from their defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Options(BTreeMap<&'static str, OptionValue>);

impl Options {
    pub fn value(&self, option: &OptionSpec) -> OptionValue {
        self.0.get(option.name).cloned().unwrap_or_else(|| option.default_value())
    }

    pub fn set_value(&mut self, option: &OptionSpec, value: OptionValue) {
        if value == option.default_value() {
            self.0.remove(option.name);
        } else {
            self.0.insert(option.name, value);
        }
    }

    /// In the order of their names.
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &OptionValue)> {
        self.0.iter().map(|(name, value)| (*name, value))
    }
}
