//! Words for the arguments that count round one clue, or among the letters. Texts and captions
//! share them, and differ only in how they name the clue.

use super::phrases::Narrator;
use crate::genres::loops::moves::{Move, Reason};
use crate::text::sentence;

impl Narrator<'_> {
    pub(super) fn counting(&self, step: &Move, clue: &str, result: &str) -> String {
        let values = self.marks.values_at(step.at);
        let is_full = step.reason == Reason::ClueFull;
        let count = if is_full { values.most() } else { values.least() };
        sentence!(
            self.strings,
            match (is_full, values.is_known()) {
                (true, _) if count == 0 => "loops.steps.clue-zero",
                (true, true) => "loops.steps.clue-full",
                (true, false) => "loops.steps.letter-full",
                (false, true) => "loops.steps.clue-needs-all",
                (false, false) => "loops.steps.letter-needs-all",
            },
            clue,
            count,
            result
        )
    }

    pub(super) fn letter_bounds(&self, step: &Move, clue: &str, result: &str) -> String {
        let (room, struck) = (self.marks.room_at(step.at), step.strikes[0].values);
        let (least, most) = (room.least(), room.most());
        sentence!(
            self.strings,
            match (struck.least() < room.least(), struck.most() > room.most()) {
                _ if room.most() == 0 => "loops.steps.letter-shut-in",
                _ if room.is_known() => "loops.steps.letter-counted",
                (true, true) => "loops.steps.letter-between",
                (true, false) => "loops.steps.letter-at-least",
                (false, _) => "loops.steps.letter-at-most",
            },
            clue,
            least,
            most,
            result
        )
    }

    pub(super) fn letters_argument(&self, step: &Move, result: &str) -> String {
        let claimed = step.strikes[0].values;
        if let Reason::LetterSubset(letters) = step.reason {
            let letters = self.strings.all_of(letters.iter().map(|symbol| self.letter(symbol)));
            let values = self.strings.all_of(claimed.iter());
            return sentence!(self.strings, "loops.steps.letter-subsets", letters, values, result);
        }
        let owner = self.marks.letter_values().iter().position(|&values| values == claimed);
        let fact = self.letter_is(owner.unwrap_or_default(), claimed);
        sentence!(self.strings, "loops.steps.letter-taken", fact, result)
    }
}
