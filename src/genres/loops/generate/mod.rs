//! The generator of both loop genres.
//!
//! A loop is grown ([`sculptor`]) or taken from a picture ([`silhouette`]), given every clue that
//! it may have, and mended until the ladder finishes it ([`draft`]). Clues are then taken away
//! until the puzzle needs its level ([`prune`]). [`straight`], [`reading`] and [`marked`] put
//! words in the grid, and [`stages`] decides which ways and sizes to try, in which order.

mod cells;
mod commission;
mod descent;
mod detour;
mod draft;
mod judge;
mod maker;
mod marked;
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

use commission::Commission;
use maker::LoopMaker;

use super::info::{ALL_VALUES, Kind, SPELLING, SYMMETRY};
use crate::base::{GridSize, Result, Symmetry};
use crate::genres::themes::Spelling;
use crate::genres::{Maker, Options, Request};

pub(super) fn plan(request: &mut Request) -> Result<Box<dyn Maker>> {
    if request.word.is_none() && request.picture.is_none() {
        request.size =
            request.size.or(Some(GridSize::square(usual_side(&Commission::of(request)))));
    }
    let mut commission = Commission::of(request);
    refusals::check(&commission)?;
    commission.picture = silhouette::outlined(&commission)?;
    let stages = stages::plan(&commission)?;
    Ok(Box::new(LoopMaker { commission, stages }))
}

fn usual_side(commission: &Commission) -> usize {
    match commission.goal.kind {
        // Each value then occurs twice, the 8 and the 0 with all the room that they take.
        _ if commission.all_values && commission.symmetry != Symmetry::None => 10,
        Kind::Plain => 8,
        Kind::Lettered if commission.goal.features_rarity() => 12,
        // In a small grid, little is left to do once the letters are known.
        Kind::Lettered if commission.goal.features_numbers_among_letters() => 9,
        Kind::Lettered => 7,
    }
}

/// The request with one constraint eased, the least missed first.
pub(super) fn alternatives(request: &Request) -> Vec<Request> {
    let with = |change: &dyn Fn(&mut Options)| {
        let mut eased = request.clone();
        change(&mut eased.options);
        eased
    };
    let mut eased = Vec::new();
    if request.size.is_some() && (request.word.is_some() || request.picture.is_some()) {
        eased.push(Request { size: None, ..request.clone() });
    }
    let spelling = request.options.get(&SPELLING);
    if spelling == Some(Spelling::Straight) {
        eased.push(with(&|options| options.set(&SPELLING, Some(Spelling::Reading))));
    }
    if matches!(spelling, Some(Spelling::Straight | Spelling::Reading)) {
        eased.push(with(&|options| options.set(&SPELLING, Some(Spelling::Title))));
    }
    if request.options.get(&SYMMETRY) != Symmetry::None {
        eased.push(with(&|options| options.set(&SYMMETRY, Symmetry::None)));
    }
    if request.options.get(&ALL_VALUES) {
        eased.push(with(&|options| options.set(&ALL_VALUES, false)));
    }
    eased
}
