//! Drawn positions for the tests of techniques.

use crate::genres::futoshiki::board::FutoshikiBoard;
use crate::genres::futoshiki::limit::Move;
use crate::genres::futoshiki::puzzle::Sign;
use crate::solve::Explained;
use crate::solve::digits::testing::mark;
use crate::text::Strings;

/// The words for what `find` sees in a 5×5 grid with `signs`, marked as `drawing` shows.
pub fn found(
    find: fn(&mut FutoshikiBoard, &mut Vec<Move>),
    signs: &[Sign],
    drawing: &str,
) -> Vec<String> {
    let (mut board, mut moves) = (FutoshikiBoard::new(5, &[], signs.to_vec()), Vec::new());
    mark(&mut board.grid, drawing);
    find(&mut board, &mut moves);
    moves.iter().map(|step| board.words(step, Strings::built_in()).text).collect()
}
