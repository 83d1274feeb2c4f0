//! The generator of both loop genres.
//!
//! A loop is grown ([`sculptor`]) or taken from a picture ([`silhouette`]), given every clue that
//! it may have, and mended until the ladder finishes it ([`draft`]). Clues are then taken away
//! until the puzzle needs its level ([`prune`]). [`straight`] and [`reading`] put words in the
//! grid, and [`stages`] decides which ways and sizes to try, in which order.

mod cells;
mod descent;
mod draft;
mod judge;
mod maker;
mod order;
mod prune;
mod reading;
mod refusals;
mod sculptor;
mod shape;
mod silhouette;
mod stages;
mod straight;
#[cfg(test)]
mod tests;

use maker::LoopMaker;
use order::Order;

use super::Kind;
use crate::base::{GridSize, Result, Symmetry};
use crate::genres::themes::Spelling;
use crate::genres::{Choice, Choices, Maker, OptionSpec, OptionValue, Request, Setting};

const SYMMETRY: Setting<Symmetry> = Setting::symmetry(Symmetry::None);
const ALL_VALUES: Setting<bool> =
    Setting::flag("all_values", "Every value from 0 to 8 occurs as a clue", false);
const SPELLING: Setting<Option<Spelling>> = Setting::one_of(
    "spelling",
    "How a word shows: straight (in neighbouring cells), reading (the clues in reading \
           order), title (its letters anywhere) or auto (the first of these that works)",
    0,
);

/// `None` is `auto`.
impl Choices for Option<Spelling> {
    const VALUES: &[Self] =
        &[None, Some(Spelling::Straight), Some(Spelling::Reading), Some(Spelling::Title)];
    const CHOICES: &[Choice] = &[
        Choice("auto", &[]),
        Choice("straight", &[]),
        Choice("reading", &[]),
        Choice("title", &[]),
    ];
}

pub(super) const PLAIN_OPTIONS: &[OptionSpec] = &[SYMMETRY.spec, ALL_VALUES.spec];
pub(super) const LETTERED_OPTIONS: &[OptionSpec] = &[SPELLING.spec, SYMMETRY.spec, ALL_VALUES.spec];

pub(super) fn plan(request: &mut Request) -> Result<Box<dyn Maker>> {
    if request.word.is_none() && request.picture.is_none() {
        request.size = request.size.or(Some(GridSize::square(usual_side(&Order::of(request)))));
    }
    let order = Order::of(request);
    refusals::check(&order)?;
    let stages = stages::plan(&order)?;
    Ok(Box::new(LoopMaker { order, stages }))
}

fn usual_side(order: &Order) -> usize {
    match order.goal.kind {
        // Each value then occurs twice, the 8 and the 0 with all the room that they take.
        _ if order.all_values && order.symmetry != Symmetry::None => 10,
        Kind::Plain => 8,
        Kind::Lettered if order.goal.features_rarity() => 12,
        // In a small grid, little is left to do once the letters are known.
        Kind::Lettered if order.goal.features_numbers_among_letters() => 9,
        Kind::Lettered => 7,
    }
}

/// The request with one constraint eased, the least missed first.
pub(super) fn alternatives(request: &Request) -> Vec<Request> {
    let with = |option: &OptionSpec, value: OptionValue| {
        let mut eased = request.clone();
        eased.options.set_value(option, value);
        eased
    };
    let mut eased = Vec::new();
    if request.size.is_some() && (request.word.is_some() || request.picture.is_some()) {
        eased.push(Request { size: None, ..request.clone() });
    }
    if request.options.get(&SPELLING) == Some(Spelling::Straight) {
        eased.push(with(&SPELLING.spec, OptionValue::One("reading")));
    }
    if request.options.get(&SPELLING) == Some(Spelling::Straight)
        || request.options.get(&SPELLING) == Some(Spelling::Reading)
    {
        eased.push(with(&SPELLING.spec, OptionValue::One("title")));
    }
    for option in PLAIN_OPTIONS {
        if request.options.value(option) != option.default_value() {
            eased.push(with(option, option.default_value()));
        }
    }
    eased
}
