//! What to tell a user whose request cannot be met: the nearest requests that can.

use crate::base::{Code, Error, GridSize, Meter, Random, parallel};
use crate::genres::{self, Request};
use crate::solve::Level;
use crate::spec::Recipe;
use crate::text::Strings;

/// A probe makes one in this many of a request's attempts, so that advice comes quickly.
const PROBE_STRIDE: usize = 6;
const MOST_ALTERNATIVES: usize = 6;
const LARGER_SIZES_TRIED: usize = 3;

pub(super) fn not_found(request: &Request) -> Error {
    Error::unmet(Code::NoPuzzleFound, format!("found no {}", request.describe()))
}

pub(super) fn remedies(request: &Request, meter: &Meter<'_>) -> String {
    let (remedy, levels) = (nearest(request, meter), levels_that_work(request, meter));
    let mut advice = Vec::new();
    if let Some(changes) = remedy {
        advice.push(format!("it can be met with {changes}"));
    }
    if !levels.is_empty() {
        advice
            .push(format!("as it stands, it can be met at {}", Strings::built_in().one_of(levels)));
    }
    if advice.is_empty() {
        advice.push("no nearby size or level works either; relax the other keys".to_owned());
    }
    advice.join("; ")
}

pub(super) fn ran_out(request: &Request, found: usize) -> Error {
    let what = request.describe();
    Error::unmet(
        Code::RanOut,
        format!("ran out of different puzzles: found only {found} for {what}"),
    )
    .help(format!("ask for at most {found} of these, or use a larger size"))
    .about("count")
}

/// The level to use where the user named none: the usual one if it exists with the recipe's size
/// and options, and else the nearest that does. `is_recorded` knows the requests that have been met.
pub(super) fn existing_level(
    recipe: &Recipe,
    is_recorded: &dyn Fn(&str) -> bool,
    meter: &Meter<'_>,
) -> Option<Level> {
    let base = &recipe.base;
    if !recipe.is_level_open || base.size.is_none() && base.options.iter().next().is_none() {
        return None;
    }
    let mut planned = base.clone();
    let is_known = genres::of(base.genre).plan(&mut planned).is_ok() && is_recorded(&planned.key());
    let nearest = [base.level, Level::Easy, Level::Beginner, Level::Hard];
    nearest
        .into_iter()
        .find(|&level| is_known || works(&Request { level, ..base.clone() }, 1, meter))
}

/// Whether one in `stride` of the request's attempts finds a puzzle.
fn works(request: &Request, stride: usize, meter: &Meter<'_>) -> bool {
    let mut request = request.clone();
    let Ok(maker) = genres::of(request.genre).plan(&mut request) else { return false };
    (0..maker.attempts()).step_by(stride).take_while(|_| meter.check().is_ok()).any(|attempt| {
        request.attempt(&*maker, attempt, &mut Random::new("probe", attempt.into())).is_some()
    })
}

fn levels_that_work(request: &Request, meter: &Meter<'_>) -> Vec<Level> {
    let is_met = parallel::map(&Level::ALL, |&level| {
        level != request.level
            && works(
                &Request { level, is_any_level: false, ..request.clone() },
                PROBE_STRIDE,
                meter,
            )
    });
    Level::ALL.into_iter().filter(|&level| is_met[level as usize]).collect()
}

/// The keys to change for the nearest request that works at the same level.
fn nearest(request: &Request, meter: &Meter<'_>) -> Option<String> {
    let mut nearby = genres::of(request.genre).alternatives(request);
    nearby.truncate(MOST_ALTERNATIVES);
    nearby
        .extend(larger_sizes(request).map(|size| Request { size: Some(size), ..request.clone() }));
    nearby.extend(request.featuring.map(|_| Request { featuring: None, ..request.clone() }));
    nearby.extend(request.picture.as_ref().map(|_| Request { picture: None, ..request.clone() }));
    nearby
        .iter()
        .find(|other| works(other, PROBE_STRIDE, meter))
        .map(|other| other.changes_from(request))
}

fn larger_sizes(request: &Request) -> impl Iterator<Item = GridSize> {
    const MOST_GROWTH: usize = 5;
    let grown = request.size.into_iter().flat_map(|GridSize { width, height }| {
        (1..=MOST_GROWTH).map(move |more| GridSize { width: width + more, height: height + more })
    });
    grown.filter(|&size| request.genre.sizes.contains(size)).take(LARGER_SIZES_TRIED)
}
