//! What is known round each clue and between each two, kept until their surroundings change.

use super::marks::Marks;
use super::moves::{Move, PatchMarks, Strike};
use super::values::{Symbol, Values};
use super::ways::{Surroundings, WaySet, Ways};
use crate::solve::lattice::patch::{self, RING};
use crate::solve::lattice::{Patch, Point};

/// Clues further apart than this, in lattice points, have no cell or link in common.
const NEIGHBOURING: i32 = 6;

/// A clue.
#[derive(Clone)]
pub(super) struct Site {
    pub clue: Point,
    pub symbol: Symbol,
    pub surroundings: Surroundings,
    pub ways: Ways,
    /// The sets of neighbours that have been supposed and refuted.
    pub crossed: Vec<Patch>,
    /// Whether the surroundings have changed since the pairs were compared.
    has_changed: bool,
}

impl Site {
    /// Whether some undecided cell or link lies round both clues.
    fn overlaps(&self, other: &Self) -> bool {
        self.surroundings.undecided()
            & patch::moved(other.surroundings.undecided(), other.clue, self.clue)
            != 0
    }

    /// Whether anything follows if only `kept` of the ways are possible.
    pub fn gives_away(&self, kept: WaySet) -> bool {
        let (marks, strike) = self.narrowed(kept);
        marks != PatchMarks::NONE || !strike.values.is_empty()
    }

    /// What follows if only `kept` of the ways are possible.
    pub fn narrowed(&self, kept: WaySet) -> (PatchMarks, Strike) {
        if kept.is_empty() || kept == self.ways.every() {
            return (PatchMarks::NONE, Strike::NONE);
        }
        let (marks, values) =
            self.ways.of(kept).fold((PatchMarks::EVERY, Values::EMPTY), |(marks, values), way| {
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
    pub fn of(marks: &Marks, clues: [Point; 2]) -> Self {
        if clues.iter().all(|&clue| marks.values_at(clue).is_known()) {
            Self::Numbers
        } else if marks.symbol(clues[0]) == marks.symbol(clues[1]) {
            Self::SameLetter
        } else {
            Self::DifferentLetters
        }
    }

    /// What one clue may count if the other counts `value`.
    pub fn partners(self, value: u32) -> Values {
        match self {
            Self::Numbers => Values::ALL,
            Self::SameLetter => Values::only(value),
            Self::DifferentLetters => Values::ALL - Values::only(value),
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
    pub counted_ways: Option<Move>,
    pub paired_ways: Option<Move>,
}

#[derive(Clone, Default)]
pub(super) struct Survey {
    pub sites: Vec<Site>,
    pub pairs: Vec<Pair>,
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
        self.sites.push(Site {
            clue,
            symbol,
            surroundings,
            ways,
            crossed: Vec::new(),
            has_changed: true,
        });
    }

    pub fn site(&self, clue: Point) -> &Site {
        self.sites.iter().find(|site| site.clue == clue).expect("ways are listed only round clues")
    }

    pub fn cross_out(&mut self, clue: Point, way: PatchMarks) {
        for site in self.sites.iter_mut().filter(|site| site.clue == clue) {
            site.crossed.push((site.surroundings.sure | way.on) & RING);
            site.surroundings = Surroundings::default();
        }
    }

    pub fn list_ways(&mut self, marks: &Marks) {
        for site in &mut self.sites {
            let surroundings = Surroundings::of(marks, site.clue);
            if surroundings != site.surroundings {
                (site.surroundings, site.has_changed) = (surroundings, true);
                site.ways.list(surroundings, &site.crossed);
            }
        }
    }

    /// Has `compare` argue afresh about each pair whose surroundings have changed.
    pub fn update_pairs(&mut self, marks: &Marks, compare: impl Fn(&mut Pair, [&Site; 2])) {
        self.list_ways(marks);
        self.pair_new_sites();
        self.pairs.retain_mut(|pair| {
            let sites = pair.sites.map(|site| &self.sites[site]);
            if sites.iter().any(|site| site.has_changed) {
                if !sites[0].overlaps(sites[1]) {
                    // Nothing becomes undecided again, so these two will never bear on each other.
                    return false;
                }
                pair.bond = Bond::of(marks, sites.map(|site| site.clue));
                compare(pair, sites);
            }
            true
        });
        self.sites.iter_mut().for_each(|site| site.has_changed = false);
    }

    fn pair_new_sites(&mut self) {
        for second in self.paired..self.sites.len() {
            for first in 0..second {
                let (down, right) = self.sites[first].clue.distance_to(self.sites[second].clue);
                if down.abs().max(right.abs()) <= NEIGHBOURING
                    && self.sites[first].overlaps(&self.sites[second])
                {
                    let (sites, bond) = ([first, second], Bond::Numbers);
                    self.pairs.push(Pair {
                        sites,
                        bond,
                        difference: None,
                        fitting: [WaySet::EMPTY; 2],
                        counted_ways: None,
                        paired_ways: None,
                    });
                }
            }
        }
        self.paired = self.sites.len();
    }
}
