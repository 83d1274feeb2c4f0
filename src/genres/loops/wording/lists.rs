//! Lists of the ways round a clue. Each way is a run of arrows from the clue to its neighbours.

use super::phrases::Narrator;
use crate::genres::loops::survey::Site;
use crate::genres::loops::ways::{Way, WaySet};
use crate::solve::lattice::Patch;
use crate::solve::lattice::patch::{self, RING, count_cells};
use crate::text::{say, sentence};

/// How far down and right a clue's neighbours lie, clockwise.
const DIRECTIONS: [(i32, i32); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)];

/// Whether the list is shorter by the cells that the ways take than by those that they miss. A way
/// that misses nothing can only be told by what it takes.
fn lists_taken(site: &Site) -> bool {
    let total = |cells: fn(&Way) -> Patch| -> u32 {
        site.ways.all().iter().map(|way| count_cells(cells(way) & RING)).sum()
    };
    let takes_all = site.ways.all().iter().any(|way| way.marks.off & RING == 0);
    takes_all || total(|way| way.marks.on) <= total(|way| way.marks.off)
}

/// How many choices of undecided neighbours have the right count, whether or not they link up.
fn choices_by_count(site: &Site) -> usize {
    let around = site.surroundings;
    let (visited, free) = (count_cells(around.sure & RING), count_cells(around.undecided() & RING));
    (0..1_u32 << free)
        .filter(|choice| around.values.contains(visited + choice.count_ones()))
        .count()
}

impl Narrator<'_> {
    fn arrow(&self, direction: (i32, i32)) -> String {
        say!(
            self.strings,
            match direction {
                (-1, -1) => "loops.arrows.up-left",
                (-1, 0) => "loops.arrows.up",
                (-1, 1) => "loops.arrows.up-right",
                (0, 1) => "loops.arrows.right",
                (1, 1) => "loops.arrows.down-right",
                (1, 0) => "loops.arrows.down",
                (1, -1) => "loops.arrows.down-left",
                _ => "loops.arrows.left",
            }
        )
    }

    /// The value and the arrows of each of `ways`, by value and then clockwise. `nothing` stands
    /// for no arrows.
    fn named_ways(&self, site: &Site, ways: WaySet, nothing: &str) -> Vec<(u8, String)> {
        let takes = lists_taken(site);
        let directions = |way: &Way| -> Vec<usize> {
            let cells = if takes { way.marks.on } else { way.marks.off } & RING;
            let offsets: Vec<(i32, i32)> = patch::points(cells, site.clue)
                .map(|cell| site.clue.distance_to(cell))
                .map(|(down, right)| (down.signum(), right.signum()))
                .collect();
            (0..DIRECTIONS.len()).filter(|&at| offsets.contains(&DIRECTIONS[at])).collect()
        };
        let name = |directions: Vec<usize>| {
            if directions.is_empty() {
                return nothing.to_owned();
            }
            directions.into_iter().map(|at| self.arrow(DIRECTIONS[at])).collect()
        };
        let mut ways: Vec<_> = site.ways.of(ways).map(|way| (way.value, directions(way))).collect();
        ways.sort_unstable();
        ways.into_iter().map(|(value, directions)| (value, name(directions))).collect()
    }

    /// "take ↑↗ or ↗→": every way round `site`, grouped by value while that is open.
    fn choices(&self, site: &Site) -> String {
        let group = |ways: &[(u8, String)]| {
            let names = self.strings.one_of(ways.iter().map(|(_, name)| name));
            if site.surroundings.values.is_known() {
                return names;
            }
            say!(self.strings, "loops.phrases.ways-with-value", ways = names, value = ways[0].0)
        };
        let ways =
            self.named_ways(site, site.ways.every(), &say!(self.strings, "loops.phrases.nothing"));
        let groups: Vec<String> = ways.chunk_by(|a, b| a.0 == b.0).map(group).collect();
        let ways = groups.join(&say!(self.strings, "loops.phrases.next-value"));
        let choices = say!(
            self.strings,
            if lists_taken(site) { "loops.phrases.take" } else { "loops.phrases.miss" },
            ways
        );
        if site.crossed.is_empty() {
            return choices;
        }
        say!(self.strings, "loops.phrases.not-crossed", choices)
    }

    /// The list that opens a step. It alone says why ways with the right count are missing.
    pub(super) fn first_list(&self, site: &Site) -> String {
        let needs_reason =
            site.crossed.is_empty() && site.ways.all().len() < choices_by_count(site);
        let (clue, choices) = (self.valued_clue(site.clue), self.choices(site));
        sentence!(
            self.strings,
            if needs_reason { "loops.steps.linking-ways" } else { "loops.steps.ways" },
            clue,
            choices
        )
    }

    pub(super) fn further_list(&self, site: &Site) -> String {
        let (clue, choices) = (self.valued_clue(site.clue), self.choices(site));
        sentence!(self.strings, "loops.steps.more-ways", clue, choices)
    }

    /// "cross out ↑↗", or if fewer ways are `kept` than fall, "keep only ↗→".
    pub(super) fn pruning(&self, site: &Site, kept: WaySet) -> String {
        let fallen = site.ways.every() - kept;
        let crosses = fallen.len() < kept.len();
        let ways = if crosses { fallen } else { kept };
        let nothing = say!(self.strings, "loops.phrases.empty-way");
        let names = self.named_ways(site, ways, &nothing).into_iter().map(|(_, name)| name);
        say!(
            self.strings,
            if crosses { "loops.phrases.cross-out" } else { "loops.phrases.keep-only" },
            ways = self.strings.all_of(names)
        )
    }
}
