//! A letter is at least the number of loop cells round any of its clues, and at most the number
//! of cells still free there. Once it is known, no other letter has its value. Likewise, when some
//! letters have only as many values between them as there are letters, no other has any of those.

use std::mem::take;

use crate::genres::loops::LoopBoard;
use crate::genres::loops::marks::Marks;
use crate::genres::loops::moves::{Move, PatchMarks, Reason, Strike};
use crate::genres::loops::values::{Letters, Values};
use crate::solve::lattice::Point;

/// For each letter, the clue that narrows it most.
pub fn bounds(marks: &mut Marks, moves: &mut Vec<Move>) {
    let (rows, first) = (take(&mut marks.unseen.letter_bounds), moves.len());
    marks.clues_in(rows).filter_map(|clue| bounds_at(marks, clue)).for_each(|step| {
        let Strike { letters, values } = step.strikes[0];
        match moves[first..].iter_mut().find(|rival| rival.strikes[0].letters == letters) {
            Some(rival) if rival.strikes[0].values.len() < values.len() => *rival = step,
            Some(_) => {}
            None => moves.push(step),
        }
    });
}

pub fn bounds_at(marks: &Marks, clue: Point) -> Option<Move> {
    let values = Some(marks.values_at(clue)).filter(|values| !values.is_known())?;
    let struck = Some(values - marks.room_at(clue)).filter(|struck| !struck.is_empty())?;
    let step = Move::new(Reason::LetterBounds, clue, PatchMarks::NONE);
    Some(step.striking(Strike::from(marks.symbol(clue), struck), Strike::NONE))
}

pub fn taken(marks: &mut Marks, moves: &mut Vec<Move>) {
    let (known, open) = marks.letter_values().iter().fold(
        (Values::EMPTY, Values::EMPTY),
        |(known, open), &values| {
            if values.is_known() { (known | values, open) } else { (known, open | values) }
        },
    );
    moves.extend((known & open).iter().filter_map(|value| taken_value(marks, Values::only(value))));
}

pub fn taken_value(marks: &Marks, value: Values) -> Option<Move> {
    let owner = marks.letter_values().iter().position(|&values| values == value)?;
    claim(marks, Reason::LetterTaken, Letters::only(owner), value)
}

/// Strikes `values` from all letters but their `owners`.
fn claim(marks: &Marks, reason: Reason, owners: Letters, values: Values) -> Option<Move> {
    let letters = letters_where(marks, |own| own.meets(values)) - owners;
    let step = Move::new(reason, Point::default(), PatchMarks::NONE);
    (!letters.is_empty()).then(|| step.striking(Strike { letters, values }, Strike::NONE))
}

fn letters_where(marks: &Marks, test: impl Fn(Values) -> bool) -> Letters {
    let letters = marks.letter_values().iter().enumerate();
    Letters::from_bits(
        letters.fold(0, |set, (symbol, &values)| set | u16::from(test(values)) << symbol),
    )
}

/// The subsets of at most `MOST` letters.
pub fn subsets<const MOST: u8>(board: &mut LoopBoard, moves: &mut Vec<Move>) {
    let open = letters_where(&board.marks, |values| !values.is_known());
    grow_subset::<MOST>(&board.marks, (Letters::EMPTY, Values::EMPTY), open, moves);
}

/// Adds each of `others` in turn to some letters with the values that they have between them.
fn grow_subset<const MOST: u8>(
    marks: &Marks,
    (letters, values): (Letters, Values),
    mut others: Letters,
    moves: &mut Vec<Move>,
) {
    while let Some(symbol) = others.lowest() {
        others -= Letters::only(symbol);
        let (letters, values) = (letters | Letters::only(symbol), values | marks.values[symbol]);
        if values.len() > MOST.into() {
            continue;
        }
        if values.len() == letters.len() {
            let step = claim(marks, Reason::LetterSubset(letters), letters, values);
            moves.extend(step.map(|step| step.with_cases(values.len())));
        } else if values.len() <= (letters | others).len() {
            grow_subset::<MOST>(marks, (letters, values), others, moves);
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
        assert_deduces("letter-bounds", position, expected)
            .uses(".... .... ##.. ##..")
            .finds("E is 2");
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
        assert_deduces("letter-taken", position, expected)
            .uses("#.#. .... .... ....")
            .finds("E not 2, H not 2");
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
        assert_deduces("letter-subsets", position, expected)
            .uses("....# ..... ..... ..... #....")
            .finds("A is 4");
    }
}
