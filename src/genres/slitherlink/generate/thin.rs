//! Takes clues away from a full grid for as long as the ladder still finishes it.
//!
//! Clues are tried by halves. What one half gives is worked out once, and serves every question
//! about the other half, so that thinning costs a few climbs and not one for each clue.

use super::region::Region;
use crate::base::{Cell, Random, Symmetry};
use crate::genres::slitherlink::board::SlitherBoard;
use crate::genres::slitherlink::moves::Move;
use crate::genres::slitherlink::techniques::suppose;
use crate::solve::Level;
use crate::solve::ladder::{self, Board, Reach, Role};

/// How much a 0, a 1, a 2 and a 3 are wanted, beside a random part up to [`WHIM`]. These give
/// setters' shares of each.
const WORTH: [usize; 4] = [30, 12, 5, 36];
const WHIM: usize = 100;
/// How often the whole grid is searched for suppositions before a gap is given up.
const MOST_SEARCHES: usize = 3;

/// A cell and its partner under the symmetry, which may be itself. They stay or go together.
pub(super) type Pair = [Cell; 2];

/// The ladder up to `top`, without the last resort, which no generated puzzle may need.
pub(super) const fn reach(top: Level) -> Reach {
    Reach::up_to(top).omitting(&[Role::LastResort])
}

/// The cells of the grid in pairs, the most wanted first.
pub(super) fn pairs(region: &Region, symmetry: Symmetry, random: &mut Random) -> Vec<Pair> {
    let pairs = region.size.cells().map(|cell| [cell, symmetry.partner(cell, region.size)]);
    let mut pairs: Vec<Pair> = pairs.filter(|[cell, partner]| cell <= partner).collect();
    let worth = |cell| WORTH[usize::from(region.clue(cell))];
    pairs.sort_by_cached_key(|&[cell, partner]| {
        std::cmp::Reverse(worth(cell) + worth(partner) + random.below(WHIM))
    });
    pairs
}

pub(super) struct Thinner<'a> {
    region: &'a Region,
    /// It stops short of supposing, which is too slow to try on every half.
    reach: Reach,
    /// While pairs are being traded for suppositions: how many more may go.
    gaps: Option<usize>,
    kept: Vec<Pair>,
    moves: Vec<Move>,
}

impl<'a> Thinner<'a> {
    /// Those of `pairs` that `level` needs, where the last are the first to go; `None` if all are
    /// not enough. At `expert`, they are those that `hard` needs, less up to so many `gaps`.
    pub fn thin(
        region: &'a Region,
        pairs: Vec<Pair>,
        level: Level,
        gaps: usize,
    ) -> Option<Vec<Pair>> {
        let (reach, moves) = (reach(level.min(Level::Hard)), Vec::with_capacity(64));
        let mut thinner = Self { region, reach, gaps: None, kept: Vec::new(), moves };
        let blank = SlitherBoard::new(region.size, &[]);
        if thinner.stall(&blank, &pairs).is_some() {
            return None;
        }
        thinner.keep_needed(&blank, &pairs);
        if level == Level::Expert {
            let needed = Vec::from_iter(thinner.kept.drain(..).rev());
            thinner.gaps = Some(gaps);
            thinner.keep_needed(&blank, &needed);
        }
        Some(thinner.kept)
    }

    /// `board` has stalled, and can be finished with `pairs`.
    fn keep_needed(&mut self, board: &SlitherBoard, pairs: &[Pair]) {
        if self.gaps == Some(0) || pairs.len() == 1 {
            if self.gaps > Some(0) && self.supposing_finishes(board) {
                self.gaps = self.gaps.map(|gaps| gaps - 1);
            } else {
                self.kept.extend(pairs);
            }
            return;
        }
        let ((first, second), start) = (pairs.split_at(pairs.len() / 2), self.kept.len());
        if let Some(board) = self.stall(board, first) {
            self.keep_needed(&board, second);
        }
        let needed = self.kept[start..].to_vec();
        if needed.is_empty() || self.gaps == Some(0) {
            self.keep_needed(board, first);
        } else if let Some(board) = self.stall(board, &needed) {
            self.keep_needed(&board, first);
        }
    }

    fn supposing_finishes(&mut self, board: &SlitherBoard) -> bool {
        let mut board = board.clone();
        for _ in 0..MOST_SEARCHES {
            self.moves.clear();
            suppose::find(&mut board, &mut self.moves);
            if self.moves.is_empty() {
                break;
            }
            self.moves.iter().for_each(|step| board.apply(step));
            if ladder::rush(&mut board, self.reach, &mut self.moves) {
                return true;
            }
        }
        false
    }

    /// Where the ladder stalls on `board` with more clues; `None` if it finishes.
    fn stall(&mut self, board: &SlitherBoard, pairs: &[Pair]) -> Option<SlitherBoard> {
        let mut board = board.clone();
        pairs.as_flattened().iter().for_each(|&cell| board.add_clue(cell, self.region.clue(cell)));
        (!ladder::rush(&mut board, self.reach, &mut self.moves)).then_some(board)
    }
}
