//! What is known round each clue and between each two, kept until their surroundings change.

use super::ways::{Surroundings, WaySet, Ways};
use super::{difference, paired};
use crate::genres::loops::lattice::Point;
use crate::genres::loops::moves::{Marks, Move, Strike};
use crate::genres::loops::sheet::{Sheet, Symbol};
use crate::genres::loops::values::Values;

/// Clues further apart than this, in lattice points, have no cell or link in common.
const NEIGHBOURING: i32 = 6;

/// A clue.
#[derive(Clone)]
pub(super) struct Site {
    pub clue: Point,
    pub symbol: Symbol,
    pub surroundings: Surroundings,
    pub ways: Ways,
    /// Whether the surroundings have changed since the pairs were compared.
    has_changed: bool,
}

impl Site {
    pub fn at(sheet: &Sheet, clue: Point) -> Self {
        let (surroundings, mut ways) = (Surroundings::of(sheet, clue), Ways::default());
        ways.list(surroundings);
        Self { clue, symbol: sheet.symbol(clue), surroundings, ways, has_changed: true }
    }

    /// Whether anything follows if only `kept` of the ways are possible.
    pub fn gives_away(&self, kept: WaySet) -> bool {
        let (marks, strike) = self.narrowed(kept);
        marks != Marks::NONE || !strike.values.is_empty()
    }

    /// What follows if only `kept` of the ways are possible.
    pub fn narrowed(&self, kept: WaySet) -> (Marks, Strike) {
        if kept == 0 || kept == self.ways.every() {
            return (Marks::NONE, Strike::NONE);
        }
        let (marks, values) =
            self.ways.of(kept).fold((Marks::EVERY, Values::NONE), |(marks, values), way| {
                (marks.common(way.marks), values | Values::only(way.value.into()))
            });
        (marks, Strike::from(self.symbol, self.surroundings.values - values))
    }
}

/// How the values of two clues are bound to each other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bond {
    /// Both are known.
    Numbers,
    SameLetter,
    DifferentLetters,
}

impl Bond {
    pub fn of(sheet: &Sheet, clues: [Point; 2]) -> Self {
        if clues.iter().all(|&clue| sheet.values_at(clue).is_known()) {
            Self::Numbers
        } else if sheet.symbol(clues[0]) == sheet.symbol(clues[1]) {
            Self::SameLetter
        } else {
            Self::DifferentLetters
        }
    }

    pub fn allows(self, first: u32, second: u32) -> bool {
        match self {
            Self::Numbers => true,
            Self::SameLetter => first == second,
            Self::DifferentLetters => first != second,
        }
    }
}

/// Two clues near each other.
#[derive(Clone)]
pub(super) struct Pair {
    pub sites: [usize; 2],
    pub bond: Bond,
    pub difference: Option<Move>,
    /// The ways round each that fit some way round the other.
    pub fitting: [WaySet; 2],
    pub paired_ways: Option<Move>,
}

#[derive(Clone, Default)]
pub(in crate::genres::loops) struct Survey {
    pub(super) sites: Vec<Site>,
    pub(super) pairs: Vec<Pair>,
    /// How many sites have been paired with those before them.
    paired: usize,
}

impl Survey {
    pub fn clear(&mut self) {
        self.sites.clear();
        self.pairs.clear();
        self.paired = 0;
    }

    pub fn add(&mut self, clue: Point, symbol: Symbol) {
        let (surroundings, ways) = Default::default();
        self.sites.push(Site { clue, symbol, surroundings, ways, has_changed: true });
    }

    pub(super) fn list_ways(&mut self, sheet: &Sheet) {
        for site in &mut self.sites {
            let surroundings = Surroundings::of(sheet, site.clue);
            if surroundings != site.surroundings {
                (site.surroundings, site.has_changed) = (surroundings, true);
                site.ways.list(surroundings);
            }
        }
    }

    pub(super) fn compare_pairs(&mut self, sheet: &Sheet) {
        self.list_ways(sheet);
        self.pair_new_sites();
        for pair in &mut self.pairs {
            let sites = pair.sites.map(|site| &self.sites[site]);
            if sites.iter().any(|site| site.has_changed) {
                pair.bond = Bond::of(sheet, sites.map(|site| site.clue));
                pair.difference = difference::between(sites, pair.bond);
                pair.fitting = paired::fitting(sites, pair.bond);
                pair.paired_ways = paired::conclusion(sites, pair.fitting);
            }
        }
        self.sites.iter_mut().for_each(|site| site.has_changed = false);
    }

    fn pair_new_sites(&mut self) {
        for second in self.paired..self.sites.len() {
            for first in 0..second {
                let (down, right) = self.sites[first].clue.distance_to(self.sites[second].clue);
                if down.abs().max(right.abs()) <= NEIGHBOURING {
                    let (sites, bond) = ([first, second], Bond::Numbers);
                    self.pairs.push(Pair {
                        sites,
                        bond,
                        difference: None,
                        fitting: [0; 2],
                        paired_ways: None,
                    });
                }
            }
        }
        self.paired = self.sites.len();
    }
}
