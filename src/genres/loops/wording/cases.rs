//! Words for the arguments that list ways round clues, or compare two clues.

use super::phrases::Narrator;
use crate::genres::loops::moves::Move;
use crate::genres::loops::survey::{Bond, Site};
use crate::genres::loops::techniques::difference::OwnCells;
use crate::genres::loops::techniques::{paired, sides};
use crate::genres::loops::values::Values;
use crate::genres::loops::ways::WaySet;
use crate::solve::lattice::Point;
use crate::solve::loops::Faces;
use crate::text::{say, sentence};

impl Narrator<'_> {
    /// What becomes of the list round `site`, if it has lost any ways.
    fn remaining(&self, site: &Site, kept: WaySet) -> Option<String> {
        (kept != site.ways.every()).then(|| {
            let (clue, pruning) = (self.clue(site.clue), self.pruning(site, kept));
            say!(self.strings, "loops.phrases.remaining", clue, pruning)
        })
    }

    fn conclusion(&self, cases: u32, result: &str) -> String {
        sentence!(
            self.strings,
            if cases == 1 { "loops.steps.so" } else { "loops.steps.in-each-case" },
            result
        )
    }

    pub(super) fn ways(&self, step: &Move, result: &str) -> String {
        [
            self.first_list(self.board.survey.site(step.at)),
            self.conclusion(step.cases.into(), result),
        ]
        .join(" ")
    }

    pub(super) fn counted_ways(&self, step: &Move, result: &str) -> String {
        let (site, other) = (self.board.survey.site(step.at), self.board.survey.site(step.partner));
        let bond = Bond::of(self.marks, [step.at, step.partner]);
        let pruning = self.pruning(site, paired::leaving_room(site, other, bond));
        let room = sentence!(
            self.strings,
            match bond {
                Bond::Numbers => "loops.steps.leave-room",
                Bond::SameLetter => "loops.steps.leave-room-equal",
                Bond::DifferentLetters => "loops.steps.leave-room-unequal",
            },
            clue = self.valued_clue(other.clue),
            pruning
        );
        [self.first_list(site), room, self.conclusion(1, result)].join(" ")
    }

    pub(super) fn paired_ways(&self, step: &Move, result: &str) -> String {
        let (first, second) =
            (self.board.survey.site(step.at), self.board.survey.site(step.partner));
        let bond = Bond::of(self.marks, [step.at, step.partner]);
        let sites = [first, second];
        let fitting = paired::fitting(sites, bond);
        let telling = [0, 1].into_iter().filter(|&side| sites[side].gives_away(fitting[side]));
        let remaining = telling.filter_map(|side| self.remaining(sites[side], fitting[side]));
        let fit = sentence!(
            self.strings,
            match bond {
                Bond::Numbers => "loops.steps.fit-both",
                Bond::SameLetter => "loops.steps.fit-equal",
                Bond::DifferentLetters => "loops.steps.fit-unequal",
            },
            remaining = self.clauses(remaining.collect())
        );
        [self.first_list(first), self.further_list(second), fit, self.conclusion(1, result)]
            .join(" ")
    }

    pub(super) fn three_clues(&self, step: &Move, third: Point, result: &str) -> String {
        let [middle, first, second] =
            [step.at, step.partner, third].map(|clue| self.board.survey.site(clue));
        let [kept, also_kept] =
            [first, second].map(|other| paired::fitting([middle, other], Bond::Numbers)[0]);
        let remaining = self.remaining(middle, kept & also_kept).unwrap_or_default();
        [
            self.first_list(middle),
            self.further_list(first),
            self.further_list(second),
            sentence!(self.strings, "loops.steps.fit-all", remaining),
            self.conclusion(1, result),
        ]
        .join(" ")
    }

    pub(super) fn sided_ways(&self, step: &Move, result: &str) -> String {
        let (site, faces) =
            (self.board.survey.site(step.at), Faces::by_side(self.marks, self.board.size));
        let clashes = sides::clashes(&faces, site);
        let known =
            self.clauses(clashes.into_iter().map(|corners| self.sides(&faces, corners)).collect());
        let pruning = self.pruning(site, sides::sided_ways(&faces, site));
        let sided = sentence!(self.strings, "loops.steps.sided-ways", sides = known, pruning);
        [self.first_list(site), sided, self.conclusion(1, result)].join(" ")
    }

    pub(super) fn difference(&self, step: &Move, result: &str) -> String {
        let (first, second) =
            (self.board.survey.site(step.at), self.board.survey.site(step.partner));
        let own = |site, other| {
            let own = OwnCells::of(site, other);
            let counts = self.values(own.counts());
            say!(
                self.strings,
                match own.most() {
                    0 => "loops.phrases.no-loop-cells",
                    1 => "loops.phrases.loop-cell",
                    _ => "loops.phrases.loop-cells",
                },
                count = counts
            )
        };
        let gap = first.surroundings.values.least().abs_diff(second.surroundings.values.least());
        sentence!(
            self.strings,
            match Bond::of(self.marks, [step.at, step.partner]) {
                Bond::Numbers if gap > 0 => "loops.steps.difference",
                Bond::Numbers | Bond::SameLetter => "loops.steps.no-difference",
                Bond::DifferentLetters => "loops.steps.some-difference",
            },
            first = self.valued_clue(step.at),
            second = self.valued_clue(step.partner),
            first_own = own(first, second),
            second_own = own(second, first),
            gap,
            relation = self.relation([first, second]),
            result
        )
    }

    /// "A is 1 or 2 more than B, or 1 less": all that two unequal letters' values and own cells allow.
    pub(super) fn relation(&self, [first, second]: [&Site; 2]) -> String {
        let (ours, theirs) = (OwnCells::of(first, second), OwnCells::of(second, first));
        let allowed = ours.visited - theirs.most()..=ours.most() - theirs.visited;
        let [mut more, mut less] = [Values::EMPTY; 2];
        for value in first.surroundings.values.iter() {
            for other in (second.surroundings.values - Values::only(value)).iter() {
                if allowed.contains(&(value as i32 - other as i32)) {
                    *if value > other { &mut more } else { &mut less } |=
                        Values::only(value.abs_diff(other));
                }
            }
        }
        say!(
            self.strings,
            match (more.is_empty(), less.is_empty()) {
                (false, false) => "loops.phrases.more-or-less",
                (false, true) => "loops.phrases.more",
                (true, _) => "loops.phrases.less",
            },
            first = self.letter(first.symbol),
            second = self.letter(second.symbol),
            more = self.values(more),
            less = self.values(less)
        )
    }
}
