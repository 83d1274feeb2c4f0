//! Words for the arguments that list ways round clues, or compare two clues.

use super::Narrator;
use crate::genres::loops::lattice::Point;
use crate::genres::loops::moves::Move;
use crate::genres::loops::techniques::difference::OwnCells;
use crate::genres::loops::techniques::faces::Faces;
use crate::genres::loops::techniques::survey::{Bond, Site};
use crate::genres::loops::techniques::ways::WaySet;
use crate::genres::loops::techniques::{paired, sides};
use crate::genres::loops::values::Values;

impl Narrator<'_> {
    fn site(&self, clue: Point) -> &Site {
        let site = self.board.survey.sites.iter().find(|site| site.clue == clue);
        site.expect("ways are listed only round clues")
    }

    /// What becomes of the list round `site`, if it has lost any ways.
    fn remaining(&self, site: &Site, kept: WaySet) -> Option<String> {
        (kept != site.ways.every()).then(|| {
            let (clue, pruning) = (self.clue(site.clue), self.pruning(site, kept));
            self.phrase("remaining", &[("clue", &clue), ("pruning", &pruning)])
        })
    }

    fn conclusion(&self, cases: u32, result: &str) -> String {
        self.sentence(if cases == 1 { "so" } else { "in-each-case" }, &[("result", &result)])
    }

    pub(super) fn ways(&self, step: &Move, result: &str) -> String {
        [self.first_list(self.site(step.at)), self.conclusion(step.cases.into(), result)].join(" ")
    }

    pub(super) fn counted_ways(&self, step: &Move, result: &str) -> String {
        let (site, other) = (self.site(step.at), self.site(step.partner));
        let bond = Bond::of(self.sheet, [step.at, step.partner]);
        let key = match bond {
            Bond::Numbers => "leave-room",
            Bond::SameLetter => "leave-room-equal",
            Bond::DifferentLetters => "leave-room-unequal",
        };
        let pruning = self.pruning(site, paired::leaving_room(site, other, bond));
        let room =
            self.sentence(key, &[("clue", &self.valued_clue(other.clue)), ("pruning", &pruning)]);
        [self.first_list(site), room, self.conclusion(1, result)].join(" ")
    }

    pub(super) fn paired_ways(&self, step: &Move, result: &str) -> String {
        let (first, second) = (self.site(step.at), self.site(step.partner));
        let bond = Bond::of(self.sheet, [step.at, step.partner]);
        let sites = [first, second];
        let fitting = paired::fitting(sites, bond);
        let telling = [0, 1].into_iter().filter(|&side| sites[side].gives_away(fitting[side]));
        let remaining = telling.filter_map(|side| self.remaining(sites[side], fitting[side]));
        let key = match bond {
            Bond::Numbers => "fit-both",
            Bond::SameLetter => "fit-equal",
            Bond::DifferentLetters => "fit-unequal",
        };
        let fit = self.sentence(key, &[("remaining", &self.clauses(remaining.collect()))]);
        [self.first_list(first), self.further_list(second), fit, self.conclusion(1, result)]
            .join(" ")
    }

    pub(super) fn three_clues(&self, step: &Move, third: Point, result: &str) -> String {
        let [middle, first, second] = [step.at, step.partner, third].map(|clue| self.site(clue));
        let [kept, also_kept] =
            [first, second].map(|other| paired::fitting([middle, other], Bond::Numbers)[0]);
        let remaining = self.remaining(middle, kept & also_kept).unwrap_or_default();
        [
            self.first_list(middle),
            self.further_list(first),
            self.further_list(second),
            self.sentence("fit-all", &[("remaining", &remaining)]),
            self.conclusion(1, result),
        ]
        .join(" ")
    }

    pub(super) fn sided_ways(&self, step: &Move, result: &str) -> String {
        let (site, faces) = (self.site(step.at), Faces::by_side(self.sheet, self.board.size));
        let known = sides::KnownSides::round(&faces, site);
        let mut clashes: Vec<[Point; 2]> =
            site.ways.all().iter().filter_map(|way| known.clash(way)).collect();
        clashes.sort_unstable();
        clashes.dedup();
        let known =
            self.clauses(clashes.into_iter().map(|corners| self.sides(&faces, corners)).collect());
        let pruning = self.pruning(site, sides::sided_ways(&faces, site));
        let sided = self.sentence("sided-ways", &[("sides", &known), ("pruning", &pruning)]);
        [self.first_list(site), sided, self.conclusion(1, result)].join(" ")
    }

    pub(super) fn difference(&self, step: &Move, result: &str) -> String {
        let (first, second) = (self.site(step.at), self.site(step.partner));
        let own = |site, other| {
            let own = OwnCells::of(site, other);
            let counts = self.values(Values::between(own.visited as u32, own.most() as u32));
            let key = match own.most() {
                0 => "no-loop-cells",
                1 => "loop-cell",
                _ => "loop-cells",
            };
            self.phrase(key, &[("count", &counts)])
        };
        let gap = first.surroundings.values.least().abs_diff(second.surroundings.values.least());
        let key = match Bond::of(self.sheet, [step.at, step.partner]) {
            Bond::Numbers if gap > 0 => "difference",
            Bond::Numbers | Bond::SameLetter => "no-difference",
            Bond::DifferentLetters => "some-difference",
        };
        self.sentence(
            key,
            &[
                ("first", &self.valued_clue(step.at)),
                ("second", &self.valued_clue(step.partner)),
                ("first_own", &own(first, second)),
                ("second_own", &own(second, first)),
                ("gap", &gap),
                ("result", &result),
            ],
        )
    }
}
