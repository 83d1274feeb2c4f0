//! Takes clues away from a full grid for as long as the ladder still finishes it.
//!
//! Clues are tried by halves. What one half gives is worked out once, and serves every question
//! about the other half, so that thinning costs a few climbs and not one for each clue.

use super::region::Region;
use crate::base::{Cell, Random, Symmetry};
use crate::genres::slitherlink::board::SlitherBoard;
use crate::genres::slitherlink::lattice::face;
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
    /// What is tried on every half. The higher rungs are too slow for that.
    quick: Level,
    /// What is tried before a pair is kept.
    thorough: Level,
    /// While pairs are being traded for suppositions: how many more may go.
    gaps: Option<usize>,
    kept: Vec<Pair>,
    moves: Vec<Move>,
}

impl<'a> Thinner<'a> {
    /// Those of `pairs` that `level` needs, where the last are the first to go; `None` if all are
    /// not enough. At `expert`, thinning stops when so many `gaps` need suppositions.
    pub fn thin(
        region: &'a Region,
        pairs: Vec<Pair>,
        level: Level,
        gaps: usize,
    ) -> Option<Vec<Pair>> {
        let (quick, thorough) = (level.min(Level::Medium), level.min(Level::Hard));
        let (kept, moves) = (Vec::new(), Vec::with_capacity(64));
        let mut thinner = Self { region, quick, thorough, gaps: None, kept, moves };
        let blank = SlitherBoard::new(region.size, &[]);
        match thinner.stall(&blank, &pairs) {
            Some(mut board) => thinner.finishes(&mut board).then_some(())?,
            None if level == Level::Expert => thinner.thorough = quick,
            None => {}
        }
        thinner.keep_needed(&blank, &pairs);
        if level == Level::Expert {
            let needed = Vec::from_iter(thinner.kept.drain(..).rev());
            (thinner.thorough, thinner.gaps) = (thorough, Some(gaps));
            thinner.keep_needed(&blank, &needed);
        }
        Some(thinner.kept)
    }

    /// `board` has stalled, and can be finished with `pairs`.
    fn keep_needed(&mut self, board: &SlitherBoard, pairs: &[Pair]) {
        if self.gaps == Some(0) || pairs.len() == 1 {
            let may_go = self.gaps != Some(0) && self.thorough > self.quick;
            if !may_go || self.wobbles(board, pairs[0]) || !self.finishes(&mut board.clone()) {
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

    /// Whether a cell at `pair` could change sides and upset no clue of `board`. That is the
    /// commonest second solution, and far quicker to see than a stall.
    fn wobbles(&self, board: &SlitherBoard, pair: Pair) -> bool {
        let (size, clue) = (self.region.size, |cell| board.clue(face(cell)));
        pair.into_iter().flat_map(|cell| size.neighbours(cell).chain([cell])).any(|cell| {
            self.region.can_flip(cell)
                && matches!(clue(cell), None | Some(2))
                && size.neighbours(cell).all(|next| clue(next).is_none())
        })
    }

    /// Whether the slower rungs finish `board`. If that takes suppositions, it uses up a gap.
    fn finishes(&mut self, board: &mut SlitherBoard) -> bool {
        if ladder::rush(board, reach(self.thorough), &mut self.moves) {
            return true;
        }
        for _ in (0..MOST_SEARCHES).filter(|_| self.gaps.is_some()) {
            self.moves.clear();
            suppose::find(board, &mut self.moves);
            if self.moves.is_empty() {
                break;
            }
            self.moves.iter().for_each(|step| board.apply(step));
            if ladder::rush(board, reach(self.thorough), &mut self.moves) {
                self.gaps = self.gaps.map(|gaps| gaps - 1);
                return true;
            }
        }
        false
    }

    /// Where the quick rungs stall on `board` with more clues; `None` if they finish.
    fn stall(&mut self, board: &SlitherBoard, pairs: &[Pair]) -> Option<SlitherBoard> {
        let mut board = board.clone();
        pairs.as_flattened().iter().for_each(|&cell| board.add_clue(cell, self.region.clue(cell)));
        (!ladder::rush(&mut board, reach(self.quick), &mut self.moves)).then_some(board)
    }
}
