//! An option as its own genre sees it: with the type of its value.

use std::marker::PhantomData;
use std::ops::RangeInclusive;

use super::options::{Choice, OptionKind, OptionSpec, OptionValue, Options};
use crate::base::Symmetry;

impl Options {
    pub fn get<T: Typed>(&self, setting: &Setting<T>) -> T {
        T::of_value(&self.value(&setting.spec))
    }

    pub fn set<T: Typed>(&mut self, setting: &Setting<T>, value: T) {
        self.set_value(&setting.spec, value.into_value());
    }
}

/// An option with the type of its value, as its own genre uses it.
pub(crate) struct Setting<T> {
    pub spec: OptionSpec,
    value: PhantomData<T>,
}

impl<T> Setting<T> {
    const fn new(name: &'static str, help: &'static str, kind: OptionKind) -> Self {
        Self { spec: OptionSpec { name, help, kind }, value: PhantomData }
    }
}

impl Setting<bool> {
    pub const fn flag(name: &'static str, help: &'static str, default: bool) -> Self {
        Self::new(name, help, OptionKind::Flag { default })
    }
}

impl Setting<usize> {
    pub const fn number(
        name: &'static str,
        help: &'static str,
        range: RangeInclusive<u64>,
        default: u64,
    ) -> Self {
        Self::new(
            name,
            help,
            OptionKind::Number { least: *range.start(), most: *range.end(), default },
        )
    }
}

impl<T: Choices> Setting<T> {
    /// `default` is a position in [`Choices::VALUES`].
    pub const fn one_of(name: &'static str, help: &'static str, default: usize) -> Self {
        Self::new(
            name,
            help,
            OptionKind::OneOf { choices: T::CHOICES, default: T::CHOICES[default].0 },
        )
    }
}

impl<T: Choices> Setting<Vec<T>> {
    pub const fn any_of(name: &'static str, help: &'static str) -> Self {
        Self::new(name, help, OptionKind::AnyOf { choices: T::CHOICES })
    }
}

/// The `givens` key, which several genres share.
pub(super) const GIVENS: Setting<Option<RangeInclusive<usize>>> = Setting::new(
    "givens",
    "How many digits are given, such as 40..50",
    OptionKind::Range { most: 255 },
);

impl Setting<Symmetry> {
    /// The `symmetry` key, which several genres share.
    pub const fn symmetry(default: Symmetry) -> Self {
        let help = "The grid's symmetry: none, rotational (a half turn) or mirror (left to right)";
        Self::one_of("symmetry", help, default as usize)
    }
}

/// A type whose values are chosen by name.
pub(crate) trait Choices: Copy + PartialEq + 'static {
    const VALUES: &[Self];
    /// The names of [`Self::VALUES`], in their order.
    const CHOICES: &[Choice];
}

impl Choices for Symmetry {
    const VALUES: &[Self] = &[Self::None, Self::Rotational, Self::Mirror];
    const CHOICES: &[Choice] =
        &[Choice("none", &["no", "false"]), Choice("rotational", &[]), Choice("mirror", &[])];
}

/// A type that an option's value can have. A [`Setting`]'s constructor pairs it with its kind.
pub(crate) trait Typed {
    fn of_value(value: &OptionValue) -> Self;
    fn into_value(self) -> OptionValue;
}

impl Typed for bool {
    fn of_value(value: &OptionValue) -> Self {
        *value == OptionValue::Flag(true)
    }

    fn into_value(self) -> OptionValue {
        OptionValue::Flag(self)
    }
}

impl Typed for usize {
    fn of_value(value: &OptionValue) -> Self {
        if let OptionValue::Number(number) = *value { number as usize } else { 0 }
    }

    fn into_value(self) -> OptionValue {
        OptionValue::Number(self as u64)
    }
}

impl Typed for Option<RangeInclusive<usize>> {
    fn of_value(value: &OptionValue) -> Self {
        let OptionValue::Range(Some((low, high))) = *value else { return None };
        Some(low as usize..=high as usize)
    }

    fn into_value(self) -> OptionValue {
        OptionValue::Range(self.map(|range| (*range.start() as u64, *range.end() as u64)))
    }
}

impl<T: Choices> Typed for T {
    fn of_value(value: &OptionValue) -> Self {
        let chosen = named::<T>().find(|&(_, name)| *value == OptionValue::One(name));
        chosen.map_or(T::VALUES[0], |chosen| chosen.0)
    }

    fn into_value(self) -> OptionValue {
        OptionValue::One(named::<T>().find(|other| other.0 == self).map_or("", |own| own.1))
    }
}

impl<T: Choices> Typed for Vec<T> {
    fn of_value(value: &OptionValue) -> Self {
        let is_chosen = |name| matches!(value, OptionValue::Any(names) if names.contains(&name));
        named::<T>().filter(|one| is_chosen(one.1)).map(|one| one.0).collect()
    }

    fn into_value(self) -> OptionValue {
        OptionValue::Any(
            named::<T>().filter(|one| self.contains(&one.0)).map(|one| one.1).collect(),
        )
    }
}

fn named<T: Choices>() -> impl Iterator<Item = (T, &'static str)> {
    T::VALUES.iter().copied().zip(T::CHOICES.iter().map(|choice| choice.0))
}
