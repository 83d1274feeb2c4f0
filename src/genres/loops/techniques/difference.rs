//! Cells that touch two clues count for both. So the difference between the clues is made up by
//! the cells that each has to itself. If it takes all that they can give, one clue's own cells are
//! on the loop and the other's are empty. A letter has no value that leaves too wide a gap.

use crate::genres::loops::moves::{Move, PatchMarks, Reason, Strike};
use crate::genres::loops::survey::{Bond, Site};
use crate::genres::loops::values::Values;
use crate::solve::lattice::Patch;
use crate::solve::lattice::patch::{self, RING};

/// The neighbours of a clue that do not touch another.
#[derive(Clone, Copy)]
pub struct OwnCells {
    pub visited: i32,
    pub free: Patch,
}

impl OwnCells {
    pub fn of(site: &Site, other: &Site) -> Self {
        let own = RING & !patch::moved(RING, other.clue, site.clue);
        let around = site.surroundings;
        Self { visited: (around.sure & own).count_ones() as i32, free: around.undecided() & own }
    }

    pub fn most(self) -> i32 {
        self.visited + self.free.count_ones() as i32
    }

    /// How many of them can be on the loop.
    pub fn counts(self) -> Values {
        Values::spanning(self.visited as u32, self.most() as u32)
    }
}

pub fn between([first, second]: [&Site; 2], bond: Bond) -> Option<Move> {
    if first.surroundings.undecided() & RING & patch::moved(RING, second.clue, first.clue) == 0 {
        return None;
    }
    let (ours, theirs) = (OwnCells::of(first, second), OwnCells::of(second, first));
    let (least, most) = (ours.visited - theirs.most(), ours.most() - theirs.visited);
    let (mut kept, mut differences) = ([Values::EMPTY; 2], 0_u32);
    for value in first.surroundings.values.iter() {
        for other in (second.surroundings.values & bond.partners(value)).iter() {
            let difference = value as i32 - other as i32;
            if (least..=most).contains(&difference) {
                kept = [kept[0] | Values::only(value), kept[1] | Values::only(other)];
                differences |= 1 << (difference - least);
            }
        }
    }
    let (marks, partner_marks) = match differences {
        0 => return None,
        1 => (PatchMarks::off(ours.free), PatchMarks::on(theirs.free)),
        only if only == 1 << (most - least) => {
            (PatchMarks::on(ours.free), PatchMarks::off(theirs.free))
        }
        _ => (PatchMarks::NONE, PatchMarks::NONE),
    };
    let strike = |site: &Site, kept| Strike::from(site.symbol, site.surroundings.values - kept);
    let step = Move::new(Reason::Difference, first.clue, marks)
        .with_partner(second.clue, partner_marks)
        .striking(strike(first, kept[0]), strike(second, kept[1]));
    (!step.is_empty()).then_some(step.with_cases(differences.count_ones() as usize))
}

#[cfg(test)]
mod tests {
    use crate::genres::loops::testing::assert_deduces;

    #[test]
    fn two_numbers_differ_by_their_own_cells() {
        let position = "
            . . . . .

            o . . . .
            |
            o 6 5 o .
            |     |
            o-o . o 3
              |
            3 o-o . x";
        let expected = "Apart from the neighbours that they share, the 6 at r3c2 touches 3 loop \
            cells and the 5 at r3c3 touches 2 or 3 loop cells. These counts must differ by 1, as \
            the clues do, so r2c4 is empty.";
        assert_deduces("shared-neighbours", position, expected)
            .uses("..... ####. ####. ####. .....");
    }

    #[test]
    fn the_same_letter_needs_equal_own_cells() {
        let position = "
            o-o-o . A
            |
            o C . o-o
            |       |
            o x E C o
            |       |
            o-o-o . o
                |
            x E o-o .
            A=23 C=56 E=4";
        let expected = "Apart from the neighbours that they share, the C (5 or 6) at r2c2 \
            touches 5 loop cells and the C (5 or 6) at r3c4 touches 5 or 6 loop cells. These \
            counts must be equal, as the clues are, so r4c4 is empty.";
        assert_deduces("same-letter", position, expected);
    }

    #[test]
    fn different_letters_need_unequal_own_cells() {
        let position = "
            . . . A

            . . . .

            A . C .

            E . . .
            A=023 C=0128 E=02";
        let expected = "Apart from the neighbours that they share, the A (0, 2 or 3) at r3c1 \
            touches 0 to 2 loop cells and the E (0 or 2) at r4c1 touches no loop cells. Shared \
            cells add the same to both letters, which cannot be equal, so A is 1 or 2 more than E. \
            So A is 2 or 3.";
        assert_deduces("different-letters", position, expected);
    }
}
