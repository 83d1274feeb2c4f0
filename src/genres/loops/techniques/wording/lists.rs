//! Lists of the ways round a clue. Each way is a run of arrows from the clue to its neighbours.

use super::Narrator;
use crate::genres::loops::lattice::Patch;
use crate::genres::loops::lattice::patch::{self, RING, count_cells};
use crate::genres::loops::techniques::survey::Site;
use crate::genres::loops::techniques::ways::{Way, WaySet};

/// A clue's neighbours, clockwise: the name of each arrow, and how far down and right it points.
const DIRECTIONS: [(&str, (i32, i32)); 8] = [
    ("up-left", (-1, -1)),
    ("up", (-1, 0)),
    ("up-right", (-1, 1)),
    ("right", (0, 1)),
    ("down-right", (1, 1)),
    ("down", (1, 0)),
    ("down-left", (1, -1)),
    ("left", (0, -1)),
];

/// Whether the list is shorter by the cells that the ways take than by those that they miss.
fn lists_taken(site: &Site) -> bool {
    let total = |cells: fn(&Way) -> Patch| -> u32 {
        site.ways.all().iter().map(|way| count_cells(cells(way) & RING)).sum()
    };
    total(|way| way.marks.on) <= total(|way| way.marks.off)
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
    /// The value and the arrows of each of `ways`, by value and then clockwise.
    fn named_ways(&self, site: &Site, ways: WaySet) -> Vec<(u8, String)> {
        let takes = lists_taken(site);
        let directions = |way: &Way| -> Vec<usize> {
            let cells = if takes { way.marks.on } else { way.marks.off } & RING;
            let offsets: Vec<(i32, i32)> = patch::points(cells, site.clue)
                .map(|cell| site.clue.distance_to(cell))
                .map(|(down, right)| (down.signum(), right.signum()))
                .collect();
            (0..DIRECTIONS.len()).filter(|&at| offsets.contains(&DIRECTIONS[at].1)).collect()
        };
        let arrow = |at: usize| self.strings.get(&format!("loops.arrows.{}", DIRECTIONS[at].0));
        let name = |directions: Vec<usize>| {
            if directions.is_empty() {
                return self.phrase("nothing", &[]);
            }
            directions.into_iter().map(arrow).collect()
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
            self.phrase("ways-with-value", &[("ways", &names), ("value", &ways[0].0)])
        };
        let ways = self.named_ways(site, site.ways.every());
        let groups: Vec<String> = ways.chunk_by(|a, b| a.0 == b.0).map(group).collect();
        let ways = groups.join(&self.phrase("next-value", &[]));
        let verb = if lists_taken(site) { "take" } else { "miss" };
        let choices = self.phrase(verb, &[("ways", &ways)]);
        if site.crossed.is_empty() {
            return choices;
        }
        self.phrase("not-crossed", &[("choices", &choices)])
    }

    /// The list that opens a step. It alone says why ways with the right count are missing.
    pub(super) fn first_list(&self, site: &Site) -> String {
        let needs_reason =
            site.crossed.is_empty() && site.ways.all().len() < choices_by_count(site);
        self.list(if needs_reason { "linking-ways" } else { "ways" }, site)
    }

    pub(super) fn further_list(&self, site: &Site) -> String {
        self.list("more-ways", site)
    }

    fn list(&self, key: &str, site: &Site) -> String {
        let (clue, choices) = (self.valued_clue(site.clue), self.choices(site));
        self.sentence(key, &[("clue", &clue), ("choices", &choices)])
    }

    /// "cross out ↑↗", or if fewer ways are `kept` than fall, "keep only ↗→".
    pub(super) fn pruning(&self, site: &Site, kept: WaySet) -> String {
        let fallen = site.ways.every() & !kept;
        let (key, ways) = if fallen.count_ones() < kept.count_ones() {
            ("cross-out", fallen)
        } else {
            ("keep-only", kept)
        };
        let names = self.named_ways(site, ways).into_iter().map(|(_, name)| name);
        self.phrase(key, &[("ways", &self.strings.all_of(names))])
    }
}
