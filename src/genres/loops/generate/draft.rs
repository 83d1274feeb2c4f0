//! A loop with every clue that it may have, changed until the ladder can finish it.

use super::descent::Descent;
use super::judge::Judge;
use super::sculptor::Sculptor;
use super::shape::Shape;
use crate::base::{Cell, Random};
use crate::genres::loops::values::Values;
use crate::genres::loops::{Clue, Kind};

/// A change is kept if it adds less than a random doubt below this.
const TOLERANCE: usize = 4;
/// Changes in a row that may bring no new best before a draft is given up.
const PATIENCE: usize = 60;
/// One change in this many is to the values, where they are free to change.
const VALUE_CHANGE_ODDS: usize = 6;

/// Which values the clues may show.
#[derive(Clone, Copy)]
pub(super) enum Palette {
    Any,
    /// All of these, and no others.
    Exactly(Values),
    /// This many, whichever work.
    Some(usize),
}

impl Palette {
    /// How many values must occur.
    pub fn count(self) -> usize {
        match self {
            Self::Any => 0,
            Self::Exactly(values) => values.len(),
            Self::Some(count) => count,
        }
    }

    /// Values for a loop that offers `offered`: as many of `kept` as can be, and then any.
    pub fn choose(self, offered: Values, kept: Values, random: &mut Random) -> Option<Values> {
        match self {
            Self::Any => Some(offered),
            Self::Exactly(values) => (values - offered).is_empty().then_some(values),
            Self::Some(count) => {
                let mut values = kept & offered;
                while values.len() < count {
                    values |= any_of(offered - values, random)?;
                }
                Some(values)
            }
        }
    }
}

fn any_of(values: Values, random: &mut Random) -> Option<Values> {
    values.iter().nth(random.below(values.len())).map(Values::only)
}

/// The letter that stands for `value` until a puzzle's letters are named.
fn stand_in(value: u32) -> char {
    char::from(b'0' + value as u8)
}

/// The number that a stand-in hides.
pub(super) fn as_number(stand_in: Clue) -> Clue {
    Clue::Number(stand_in.mark() as u8 - b'0')
}

#[derive(Clone, Copy)]
pub(super) struct Draft {
    pub shape: Shape,
    pub values: Values,
}

impl Draft {
    /// Clues every cell off the loop that shows one of the values.
    pub fn write(&self, kind: Kind, clues: &mut Vec<Option<Clue>>) {
        let size = self.shape.size;
        clues.clear();
        clues.resize(size.area(), None);
        for (cell, count) in self.shape.counts().filter(|&(_, count)| self.values.contains(count)) {
            clues[size.index(cell)] = Some(match kind {
                Kind::Plain => Clue::Number(count as u8),
                Kind::Lettered => Clue::Letter(stand_in(count)),
            });
        }
    }

    /// Itself, if the ladder finishes it as it is.
    pub fn solved(self, judge: &mut Judge) -> Option<Self> {
        let mut clues = Vec::new();
        self.write(judge.goal.kind, &mut clues);
        judge.solves(&clues).then_some(self)
    }

    /// Flips faces where the ladder stalls until it no longer does.
    pub fn mend(
        mut self,
        sculptor: &Sculptor,
        palette: Palette,
        judge: &mut Judge,
        random: &mut Random,
    ) -> Option<Self> {
        let (mut clues, mut focus) = (Vec::new(), Vec::new());
        let mut descent = Descent::new(TOLERANCE, PATIENCE);
        let mut next = self;
        loop {
            next.write(judge.goal.kind, &mut clues);
            if judge.solves(&clues) {
                return Some(next);
            }
            if descent.accepts(judge.doubt(), random) {
                self = next;
                focus.clear();
                focus.extend(judge.open_cells());
            }
            next = loop {
                descent.step()?;
                if let Some(varied) = self.vary(sculptor, palette, &focus, random) {
                    break varied;
                }
            };
        }
    }

    fn vary(
        &self,
        sculptor: &Sculptor,
        palette: Palette,
        focus: &[Cell],
        random: &mut Random,
    ) -> Option<Self> {
        let (shape, kept) =
            if matches!(palette, Palette::Some(_)) && random.chance(1, VALUE_CHANGE_ODDS) {
                (self.shape, self.values - any_of(self.values, random)?)
            } else {
                (sculptor.vary(&self.shape, focus, random)?, self.values)
            };
        let values = palette.choose(shape.values(), kept, random)?;
        (shape != self.shape || values != self.values).then_some(Self { shape, values })
    }
}
