//! The techniques that come from each digit's four uses. The others are those of
//! [`crate::solve::digits`] and [`crate::solve::sums`].

pub(super) mod digit_count;
pub(super) mod missing_digits;
pub(super) mod missing_triples;
pub(super) mod uses;
mod wording;

#[cfg(test)]
use super::board::HanenBoard;

/// Makes the first move that `find` sees in a drawn Perfect Han'en. Returns its sentence and its
/// cases, and the position afterwards.
#[cfg(test)]
fn first_step(
    find: fn(&mut HanenBoard, &mut Vec<super::moves::Move>),
    drawing: &str,
) -> Option<(String, u32, HanenBoard)> {
    use super::lines::{LINES, PERFECT_SUM};
    use crate::solve::Explained;
    use crate::solve::ladder::Board;

    let (mut board, mut moves) = (HanenBoard::new([PERFECT_SUM; LINES], &[]), Vec::new());
    crate::solve::digits::testing::mark(&mut board.grid, drawing);
    find(&mut board, &mut moves);
    let step = moves.first()?;
    let text = board.words(step, crate::text::Strings::built_in()).text;
    let cases = board.cases(step);
    board.apply(step);
    assert!(!board.is_open(step));
    Some((text, cases, board))
}
