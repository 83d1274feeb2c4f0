//! Sketches of the arguments that list ways round clues, or compare two clues.

use super::phrases::Narrator;
use crate::genres::loops::moves::{Move, PatchMarks, Reason};
use crate::genres::loops::survey::Bond;
use crate::genres::loops::techniques::difference::OwnCells;
use crate::genres::loops::techniques::{paired, sides};
use crate::solve::lattice::patch::{self, RING};
use crate::solve::loops::Faces;

use crate::solve::sketch::{Badge, Sketch};
use crate::text::{say, sentence};

impl Narrator<'_> {
    /// What follows: `marks` speaks of those in the grid, and letters are named.
    fn outcome(&self, step: &Move, marks: String) -> String {
        let has_marks = [step.marks, step.partner_marks] != [PatchMarks::NONE; 2];
        let letters = Move { marks: PatchMarks::NONE, partner_marks: PatchMarks::NONE, ..*step };
        let letters = (!letters.is_empty()).then(|| self.result(&letters));
        self.clauses(has_marks.then_some(marks).into_iter().chain(letters).collect())
    }

    pub(super) fn ways_caption(&self, step: &Move, sketch: &mut Sketch) -> String {
        let (strings, survey) = (self.strings, &self.board.survey);
        let (site, clue) = (survey.site(step.at), self.spotlight(step.at, sketch));
        let other = survey.site(step.partner);
        let bond = Bond::of(self.marks, [step.at, step.partner]);
        let is_alone = matches!(step.reason, Reason::Ways | Reason::SidedWays);
        let partner =
            if is_alone { String::new() } else { self.badged(step.partner, Badge::Frame, sketch) };
        let result = self.outcome(
            step,
            say!(
                strings,
                if step.reason == Reason::Ways {
                    "loops.captions.all-share"
                } else {
                    "loops.captions.rest-share"
                }
            ),
        );
        match step.reason {
            Reason::CountedWays => {
                self.list_ways(site, paired::leaving_room(site, other, bond), sketch);
                sentence!(
                    strings,
                    match bond {
                        Bond::Numbers => "loops.captions.leave-room",
                        Bond::SameLetter => "loops.captions.leave-room-equal",
                        Bond::DifferentLetters => "loops.captions.leave-room-unequal",
                    },
                    clue,
                    partner,
                    result
                )
            }
            Reason::PairedWays => {
                for (site, kept) in
                    [site, other].into_iter().zip(paired::fitting([site, other], bond))
                {
                    // Ways whose loss gives nothing away would only be more to check.
                    self.list_ways(
                        site,
                        if site.gives_away(kept) { kept } else { site.ways.every() },
                        sketch,
                    );
                }
                sketch.shaded.extend(self.cells_of(RING, step.partner));
                sentence!(
                    strings,
                    match bond {
                        Bond::Numbers => "loops.captions.fit-both",
                        Bond::SameLetter => "loops.captions.fit-equal",
                        Bond::DifferentLetters => "loops.captions.fit-unequal",
                    },
                    clue,
                    partner,
                    result
                )
            }
            Reason::ThreeClues(third) => {
                self.badged(third, Badge::Diamond, sketch);
                let others = [other, survey.site(third)];
                let [kept, also_kept] =
                    others.map(|it| paired::fitting([site, it], Bond::Numbers)[0]);
                self.list_ways(site, kept & also_kept, sketch);
                others.iter().for_each(|it| self.list_ways(it, it.ways.every(), sketch));
                sentence!(strings, "loops.captions.fit-all", clue, result)
            }
            Reason::SidedWays => {
                let faces = Faces::by_side(self.marks, self.board.size);
                self.walk(&faces, sides::clashes(&faces, site), sketch);
                self.list_ways(site, sides::sided_ways(&faces, site), sketch);
                sentence!(strings, "loops.captions.sided-ways", clue, result)
            }
            _ => {
                self.list_ways(site, site.ways.every(), sketch);
                sentence!(
                    strings,
                    if site.crossed.is_empty() {
                        "loops.captions.ways"
                    } else {
                        "loops.captions.ways-left"
                    },
                    clue,
                    result
                )
            }
        }
    }

    pub(super) fn difference_caption(&self, step: &Move, sketch: &mut Sketch) -> String {
        let [first, second] = [step.at, step.partner].map(|clue| self.board.survey.site(clue));
        let shared = RING & patch::moved(RING, second.clue, first.clue);
        sketch.shaded.extend(self.cells_of(shared, first.clue));
        let own = |site, other| self.values(OwnCells::of(site, other).counts());
        let gap = first.surroundings.values.least().abs_diff(second.surroundings.values.least());
        sentence!(
            self.strings,
            match Bond::of(self.marks, [step.at, step.partner]) {
                Bond::Numbers if gap > 0 => "loops.captions.difference",
                Bond::Numbers | Bond::SameLetter => "loops.captions.no-difference",
                Bond::DifferentLetters => "loops.captions.some-difference",
            },
            first = self.badged(step.at, Badge::Ring, sketch),
            second = self.badged(step.partner, Badge::Frame, sketch),
            first_own = own(first, second),
            second_own = own(second, first),
            gap,
            relation = self.relation([first, second]),
            result = self.outcome(step, say!(self.strings, "loops.captions.marks-follow"))
        )
    }
}
