//! Requests that contradict themselves, or that no grid can meet.

use super::commission::Commission;
use super::reading::CELLS_PER_LOOP_CELL;
use super::straight::SPARE_CELLS;
use crate::base::{Code, Error, GridSize, Result, Symmetry};
use crate::genres::loops::values::VALUES;
use crate::genres::themes::{Spelling, Word};
use crate::input::names::quoted;

/// No loop in a grid of fewer cells gives nine different clues.
const LEAST_AREA_FOR_ALL_VALUES: usize = 26;

pub(super) fn check(commission: &Commission) -> Result<()> {
    match (&commission.word, commission.spelling) {
        (Some(word), _) => {
            check_letters(commission, word)?;
            check_spelling(commission, word)?;
        }
        (None, Some(spelling)) => {
            let message = format!("`spelling: {}` has no word to spell", spelling.name());
            let help = "give `words` or `words_from`, or leave `spelling` out";
            return Err(Error::input(Code::Contradiction, message).about("spelling").help(help));
        }
        (None, None) => {}
    }
    let has_nine_letters =
        commission.word.as_ref().is_some_and(|word| word.alphabet().len() == VALUES);
    match commission.size {
        Some(size)
            if (commission.all_values || has_nine_letters)
                && size.area() < LEAST_AREA_FOR_ALL_VALUES =>
        {
            let needs =
                commission.word.as_ref().map_or("`all_values`".to_owned(), |w| quoted(&w.text));
            let message = format!("{needs} needs all nine values, for which {size} has no room");
            Err(Error::input(Code::Contradiction, message)
                .about("size")
                .help("use `size: 7` or larger"))
        }
        _ => Ok(()),
    }
}

fn check_letters(commission: &Commission, word: &Word) -> Result<()> {
    let (name, letters) = (quoted(&word.text), word.alphabet().len());
    let error = if !(2..=VALUES).contains(&letters) {
        Error::input(
            Code::BadWord,
            match letters {
                1 => format!("{name} has only one different letter, which leaves only guessing"),
                _ => format!("{name} has {letters} different letters, but clues have 9 values"),
            },
        )
        .help("use a word with 2 to 9 different letters")
    } else if commission.all_values && letters < VALUES {
        Error::input(
            Code::Contradiction,
            format!("{name} has {letters} different letters, but `all_values` needs 9"),
        )
        .help("leave out `all_values`, or use a word such as EDUCATION")
    } else {
        return Ok(());
    };
    Err(error.about("words"))
}

fn check_spelling(commission: &Commission, word: &Word) -> Result<()> {
    let Some(spelling) = commission.spelling.filter(|&one| one != Spelling::Title) else {
        return Ok(());
    };
    let (name, length) = (quoted(&word.text), word.letters.len());
    let largest = GridSize::square(commission.longest_side());
    let size = commission.size.unwrap_or(largest);
    let side = length + SPARE_CELLS;
    let or_title = |remedy: &str| format!("use {remedy}, or `spelling: title`");
    let (reason, help) = match spelling {
        _ if commission.symmetry != Symmetry::None => (
            "with `symmetry`, a word only gives the clues their letters".to_owned(),
            or_title("no `symmetry`"),
        ),
        Spelling::Straight if word.alphabet().len() == VALUES => (
            "one of its nine letters would be an 8, which touches no other clue".to_owned(),
            or_title("`spelling: reading`"),
        ),
        Spelling::Straight if side > size.width.max(size.height) => (
            format!("its {length} letters need a side of {side}, more than {size} has"),
            if side <= largest.width {
                or_title(&format!("`size: {side}` or larger"))
            } else {
                or_title("`spelling: reading`")
            },
        ),
        Spelling::Reading if !has_room_to_read(length, size) => (
            format!("its {length} letters leave no room for a loop in {size}"),
            or_title(if has_room_to_read(length, largest) { "no `size`" } else { "fewer words" }),
        ),
        _ => return Ok(()),
    };
    let message = format!("{name} cannot have `spelling: {}`: {reason}", spelling.name());
    Err(Error::input(Code::Contradiction, message).about("words").help(help))
}

pub(super) fn has_room_to_read(clues: usize, size: GridSize) -> bool {
    clues + size.area().div_ceil(CELLS_PER_LOOP_CELL) <= size.area()
}
