//! A letter is at least the number of loop cells round any of its clues, and at most the number
//! of cells still free there. Once it is known, no other letter has its value. Likewise, when some
//! letters have only as many values between them as there are letters, no other has any of those.

use std::mem::take;

use crate::genres::loops::LoopBoard;
use crate::genres::loops::lattice::Point;
use crate::genres::loops::moves::{Marks, Move, Reason, Strike};
use crate::genres::loops::sheet::Sheet;
use crate::genres::loops::values::Values;

/// For each letter, the clue that narrows it most.
pub(super) fn bounds(sheet: &mut Sheet, moves: &mut Vec<Move>) {
    let (rows, first) = (take(&mut sheet.unseen.letter_bounds), moves.len());
    sheet.clues_in(rows).filter_map(|clue| bounds_at(sheet, clue)).for_each(|step| {
        let Strike { letters, values } = step.strikes[0];
        match moves[first..].iter_mut().find(|rival| rival.strikes[0].letters == letters) {
            Some(rival) if rival.strikes[0].values.len() < values.len() => *rival = step,
            Some(_) => {}
            None => moves.push(step),
        }
    });
}

pub(super) fn bounds_at(sheet: &Sheet, clue: Point) -> Option<Move> {
    let values = Some(sheet.values_at(clue)).filter(|values| !values.is_known())?;
    let struck = Some(values - sheet.room_at(clue)).filter(|struck| !struck.is_empty())?;
    let step = Move::new(Reason::LetterBounds, clue, Marks::NONE);
    Some(step.striking(Strike::from(sheet.symbol(clue), struck), Strike::NONE))
}

pub(super) fn taken(sheet: &mut Sheet, moves: &mut Vec<Move>) {
    let (known, open) = sheet.letter_values().iter().fold(
        (Values::NONE, Values::NONE),
        |(known, open), &values| {
            if values.is_known() { (known | values, open) } else { (known, open | values) }
        },
    );
    moves.extend((known & open).iter().filter_map(|value| taken_value(sheet, Values::only(value))));
}

pub(super) fn taken_value(sheet: &Sheet, value: Values) -> Option<Move> {
    let owner = sheet.letter_values().iter().position(|&values| values == value)?;
    claim(sheet, Reason::LetterTaken, 1 << owner, value)
}

/// Strikes `values` from all letters but their `owners`.
fn claim(sheet: &Sheet, reason: Reason, owners: u16, values: Values) -> Option<Move> {
    let letters = letters_where(sheet, |own| !(own & values).is_empty()) & !owners;
    let step = Move::new(reason, Point::default(), Marks::NONE);
    (letters != 0).then(|| step.striking(Strike { letters, values }, Strike::NONE))
}

fn letters_where(sheet: &Sheet, test: impl Fn(Values) -> bool) -> u16 {
    let letters = sheet.letter_values().iter().enumerate();
    letters.fold(0, |set, (symbol, &values)| set | u16::from(test(values)) << symbol)
}

/// The subsets of at most `MOST` letters.
pub(super) fn subsets<const MOST: u8>(board: &mut LoopBoard, moves: &mut Vec<Move>) {
    if board.relates_letters {
        let open = letters_where(&board.sheet, |values| !values.is_known());
        grow_subset::<MOST>(&board.sheet, (0, Values::NONE), open, moves);
    }
}

/// Adds each of `others` in turn to some letters with the values that they have between them.
fn grow_subset<const MOST: u8>(
    sheet: &Sheet,
    (letters, values): (u16, Values),
    mut others: u16,
    moves: &mut Vec<Move>,
) {
    while others != 0 {
        let symbol = others.trailing_zeros() as usize;
        others &= others - 1;
        let (letters, values) = (letters | 1 << symbol, values | sheet.values[symbol]);
        if values.len() > MOST.into() {
            continue;
        }
        if values.len() == letters.count_ones() {
            let step = claim(sheet, Reason::LetterSubset(letters), letters, values);
            moves.extend(step.map(|step| step.with_cases(values.len() as usize)));
        } else if values.len() <= (letters | others).count_ones() {
            grow_subset::<MOST>(sheet, (letters, values), others, moves);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::genres::loops::testing::assert_deduces;

    #[test]
    fn a_letter_is_what_its_clue_can_count() {
        let position = "
            x o-o A
              | |
            x o o-o
              |   |
            A o C o
              |   |
            E o-o-o
            A=3 C=8 E=02";
        let expected = "The E at r4c1 touches 2 of the loop’s cells and has no room for more, so \
            E is 2.";
        assert_deduces("letter-bounds", position, expected);
    }

    #[test]
    fn a_known_value_leaves_the_other_letters() {
        let position = "
            A x A C

            o-o-o E
            |   |
            o H o .
            |
            o-o-o .
            A=2 C=1 E=023 H=028";
        let expected = "A is 2, so no other letter is 2.";
        assert_deduces("letter-taken", position, expected);
    }

    #[test]
    fn two_letters_use_up_two_values() {
        let position = "
            x . . A C

            x o o-o .
              |
            E o H . o
              |     |
            x o . o-o
                  |
            K . o-o E
            A=24 C=12 E=3 H=678 K=12";
        let expected = "C and K can only be 1 and 2, in some order, so A is 4.";
        assert_deduces("letter-subsets", position, expected);
    }
}
