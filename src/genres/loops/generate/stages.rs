//! Which ways of making a puzzle are tried, at which sizes, and how often. Attempts are numbered
//! through the stages in turn, so `auto` settles for a plainer spelling only after the others.

use std::mem::discriminant;

use super::commission::Commission;
use super::draft::Draft;
use super::judge::Goal;
use super::marked::Marking;
use super::refusals::has_room_to_read;
use super::shape::Shape;
use super::straight::{self, Run};
use super::{reading, silhouette};
use crate::base::{Code, Error, GridSize, Result};
use crate::genres::loops::Kind;
use crate::genres::loops::values::VALUES;
use crate::genres::themes::{Spelling, Word};
use crate::input::names::quoted;
use crate::solve::Level;

/// No smaller grid is chosen for a word.
const SMALLEST_SIDE: usize = 6;
const TITLE_SIDES: [usize; 3] = [7, 8, 6];
const NINE_LETTER_SIDES: [usize; 3] = [7, 9, 10];
/// A short word is spelt often enough to give this many clues, where the size is free.
const FEWEST_READING_CLUES: usize = 6;
/// In a larger grid, a word that is all the clues takes too long to find.
const LARGEST_READING_AREA: usize = 64;
/// Nine letters include an 8, whose ring takes as much room as this many clues.
const RING_CLUES: usize = 2;

/// The work allowed for each method, in units of roughly a microsecond. More is allowed for a
/// word that shows and for `featuring`, where even a request that can be met often fails a try.
const WORK: usize = 1_500_000;
const PATIENT_WORK: usize = 4_000_000;
const RARITY_WORK: usize = 14_000_000;
const FEWEST_ATTEMPTS: usize = 24;
/// How the work of an attempt grows with the level, with letters, and with the method.
const LEVEL_COSTS: [usize; 5] = [1, 2, 3, 5, 20];
const LETTERS_COST: usize = 3;
const READING_COST: usize = 8;
/// Growing loops through a word's band, for each cell of the grid.
const BAND_COST: usize = 100;

pub(super) struct Stage {
    pub size: GridSize,
    pub method: Method,
    pub attempts: u32,
}

pub(super) enum Method {
    /// Any loop, with any letters anywhere.
    Grown,
    /// A loop grown round the word at one of these places.
    Straight(Vec<Run>),
    /// The word in reading order.
    Reading,
    /// A loop grown until the word can be read beside it.
    Marked,
    /// A picture's outline, in one of these positions.
    Drawn(Vec<Shape>),
    /// A picture's outline beside which the word happens to fit.
    DrawnStraight(Vec<(Draft, Run)>),
    /// A picture's outline, in one of these positions, beside which the word can be read.
    DrawnMarked(Vec<Shape>),
}

impl Method {
    pub fn spelling(&self) -> Spelling {
        match self {
            Self::Grown | Self::Drawn(_) => Spelling::Title,
            Self::Straight(_) | Self::DrawnStraight(_) => Spelling::Straight,
            Self::Reading | Self::Marked | Self::DrawnMarked(_) => Spelling::Reading,
        }
    }
}

pub(super) fn plan(commission: &Commission) -> Result<Vec<Stage>> {
    let mut ways: Vec<(GridSize, Method)> = Vec::new();
    if let Some(picture) = &commission.picture {
        ways = drawn(commission, &silhouette::shapes(commission, picture)?);
    } else if let Some(word) = &commission.word {
        ways = spelt(commission, word);
    } else {
        ways.extend(commission.size.map(|size| (size, Method::Grown)));
    }
    if ways.is_empty() {
        return Err(no_place(commission));
    }
    let methods: Vec<_> = ways.iter().map(|way| discriminant(&way.1)).collect();
    let stages = ways.into_iter().map(|(size, method)| {
        let sizes = methods.iter().filter(|&&other| other == discriminant(&method)).count();
        let attempts = attempts(commission.goal, size, &method).div_ceil(sizes) as u32;
        Stage { size, method, attempts }
    });
    Ok(stages.collect())
}

/// As many attempts as would use up the work allowed if all of them failed, with a floor for the
/// largest grids, where they are slow but seldom fail.
fn attempts(goal: Goal, size: GridSize, method: &Method) -> usize {
    let area = size.area();
    // Most arrangements of a reading meet a contradiction before any supposition.
    let level =
        if matches!(method, Method::Reading) { goal.level.min(Level::Hard) } else { goal.level };
    let climbs = (area * area / 8 + 100) * LEVEL_COSTS[level as usize];
    let cost = if goal.kind == Kind::Lettered { climbs * LETTERS_COST } else { climbs };
    let (cost, work, fewest) = match method {
        Method::Reading => (cost * READING_COST, PATIENT_WORK, FEWEST_ATTEMPTS / 4),
        Method::Straight(_) | Method::Marked => {
            (cost + area * BAND_COST, PATIENT_WORK, FEWEST_ATTEMPTS)
        }
        _ if goal.features_rarity() => (cost, RARITY_WORK, FEWEST_ATTEMPTS),
        _ if goal.featuring.is_some() => (cost, PATIENT_WORK, FEWEST_ATTEMPTS / 2),
        _ => (cost, WORK, FEWEST_ATTEMPTS),
    };
    (work / cost).max(fewest)
}

fn spelt(commission: &Commission, word: &Word) -> Vec<(GridSize, Method)> {
    let (length, pattern) = (word.letters.len(), word.pattern());
    let smallest = SMALLEST_SIDE + usize::from(commission.goal.level >= Level::Hard);
    let sizes = |sides: [usize; 3]| {
        let mut sizes = sides.map(|side| GridSize::square(commission.clamp(side))).to_vec();
        sizes.dedup();
        commission.size.map_or(sizes, |size| vec![size])
    };
    let mut ways = Vec::new();
    if commission.allows(Spelling::Straight) && word.alphabet().len() < VALUES {
        let side = smallest.max(length + straight::SPARE_CELLS);
        for size in sizes([side, side + 1, side + 2]) {
            let places = straight::places(&pattern, size);
            ways.extend((!places.is_empty()).then_some((size, Method::Straight(places))));
        }
    }
    if commission.allows(Spelling::Reading) {
        let ring = if word.alphabet().len() == VALUES { RING_CLUES } else { 0 };
        let side = reading::best_side(FEWEST_READING_CLUES.next_multiple_of(length) + ring);
        let side = side.max(SMALLEST_SIDE);
        // Only a short word, spelt once or twice, does better in a smaller grid.
        let last = if length < FEWEST_READING_CLUES { side - 1 } else { side + 1 };
        let roomy = |sides| sizes(sides).into_iter().filter(|&size| has_room_to_read(length, size));
        let can_mark = length <= Marking::LONGEST;
        let is_hopeful = |size: &GridSize| size.area() <= LARGEST_READING_AREA || !can_mark;
        ways.extend(
            roomy([side, side + 1, last]).filter(is_hopeful).map(|it| (it, Method::Reading)),
        );
        let side = side.max(smallest + 1);
        let sizes = roomy([side, side + 1, side + 2]).filter(|_| can_mark);
        ways.extend(sizes.map(|size| (size, Method::Marked)));
    }
    if commission.allows(Spelling::Title) {
        let sides = if word.alphabet().len() == VALUES { NINE_LETTER_SIDES } else { TITLE_SIDES };
        ways.extend(sizes(sides).into_iter().map(|size| (size, Method::Grown)));
    }
    ways
}

fn drawn(commission: &Commission, shapes: &[Shape]) -> Vec<(GridSize, Method)> {
    let by_size = shapes.chunk_by(|one, other| one.size == other.size);
    let mut ways = Vec::new();
    if let Some(word) = commission.word.as_ref().filter(|_| commission.allows(Spelling::Straight)) {
        for shapes in by_size.clone() {
            let found: Vec<_> = shapes.iter().flat_map(|shape| runs_beside(shape, word)).collect();
            ways.extend(
                (!found.is_empty()).then_some((shapes[0].size, Method::DrawnStraight(found))),
            );
        }
    }
    if let Some(word) = commission.word.as_ref().filter(|_| commission.allows(Spelling::Reading)) {
        let is_legible = |shape: &Shape| {
            Marking::beside(shape, &word.pattern(), &Vec::from_iter(shape.values().iter()))
                .is_some()
        };
        for shapes in by_size.clone() {
            let found: Vec<Shape> = shapes.iter().copied().filter(is_legible).collect();
            ways.extend(
                (!found.is_empty()).then_some((shapes[0].size, Method::DrawnMarked(found))),
            );
        }
    }
    if commission.allows(Spelling::Title) {
        ways.extend(by_size.map(|shapes| (shapes[0].size, Method::Drawn(shapes.to_vec()))));
    }
    ways
}

/// The places off a given loop whose values have the word's pattern.
fn runs_beside(shape: &Shape, word: &Word) -> impl Iterator<Item = (Draft, Run)> {
    let (on, pattern) = (shape.cells(), word.pattern());
    let runs = Run::all(shape.size, pattern.len());
    runs.filter(move |run| run.cells().all(|cell| !on.contains(cell))).filter_map(move |run| {
        let counts = run.cells().map(|cell| on.count_around(cell));
        Some((Draft { shape: *shape, values: straight::spelt_values(&pattern, counts)? }, run))
    })
}

/// Only a spelling that was asked for can be left with nothing to try.
fn no_place(commission: &Commission) -> Error {
    let name = commission.word.as_ref().map(|word| quoted(&word.text)).unwrap_or_default();
    let (cause, help) = match (&commission.picture, commission.size) {
        (Some(_), _) => ("no cells beside the picture have values".to_owned(), "no picture"),
        (None, Some(size)) => (format!("no loop in {size} gives values"), "no `size`"),
        (None, None) => ("no loop gives values".to_owned(), "`spelling: reading`"),
    };
    let spelling = commission.spelling.unwrap_or(Spelling::Straight).name();
    let message = format!(
        "{name} cannot have `spelling: {spelling}`: {cause} that repeat just where its letters do"
    );
    Error::input(Code::Contradiction, message)
        .about("words")
        .help(format!("use {help}, or `spelling: auto`"))
}
