//! Choosing the clues for one Latin square.
//!
//! Each sign tells a stalled solver something new, and it goes on from where it stood. Signs are
//! then taken back for as long as the level's solver finishes, which brings out its techniques.

use super::board::FutoshikiBoard;
use super::limit::Move;
use super::puzzle::{FutoshikiPuzzle, Sign};
use crate::base::Random;
use crate::solve::Level::{self, Expert};
use crate::solve::digits::DigitSet;
use crate::solve::ladder::{self, Board, Reach};
use crate::solve::{Budget, Proof};

/// A sign between close digits says the most, and setters favour those. One between the furthest
/// is tried later by this share of all the signs, in percent.
const WIDEST_DELAY: usize = 60;
/// So many signs are tried in the place of one that cannot go.
const MOST_EXCHANGES: usize = 12;
/// A puzzle that takes the counter longer would not yield to a few suppositions either.
const QUICK_PROOF: Budget = Budget::new(2_000);

pub(super) struct Draft {
    solution: Vec<u8>,
    givens: Vec<u8>,
    board: FutoshikiBoard,
    /// The signs that it does not have, in the order in which they are tried.
    spares: Vec<Sign>,
    moves: Vec<Move>,
}

impl Draft {
    pub fn new(side: usize, solution: Vec<u8>, random: &mut Random) -> Self {
        let cells = 0..solution.len();
        let across = cells.clone().filter(|cell| cell % side != 0).map(|cell| [cell - 1, cell]);
        let pairs = across.chain(cells.skip(side).map(|cell| [cell - side, cell]));
        let timed = pairs.map(|[a, b]| {
            let delay = usize::from(solution[a].abs_diff(solution[b])) * WIDEST_DELAY * 10 / side;
            (random.below(1000) + delay, if solution[a] < solution[b] { [a, b] } else { [b, a] })
        });
        let mut timed: Vec<(usize, Sign)> = timed.collect();
        timed.sort_unstable();
        let spares = timed.into_iter().map(|(_, sign)| sign).collect();
        let board = FutoshikiBoard::new(side, &[], Vec::new());
        Self { givens: vec![0; solution.len()], solution, board, spares, moves: Vec::new() }
    }

    fn give(&mut self, cell: usize) {
        self.givens[cell] = self.solution[cell];
        self.board.grid.place(cell, self.solution[cell]);
    }

    /// Gives `count` digits, spread over the lines.
    pub fn scatter(&mut self, mut count: usize, random: &mut Random) {
        let per_line = count / self.board.side() + 2;
        let mut cells = Vec::from_iter(0..self.givens.len());
        random.shuffle(&mut cells);
        for cell in cells {
            let grid = &self.board.grid;
            let has_room = |(line, _)| grid.placed(line).len() < per_line;
            if count > 0 && grid.houses().of(cell).all(has_room) {
                self.give(cell);
                count -= 1;
            }
        }
    }

    /// The signs of the forks that say the most: three digits in a run, with the last in the middle.
    fn tight_forks(&self) -> Vec<Sign> {
        let gap = |sign: &Sign| self.solution[sign[1]] - self.solution[sign[0]];
        let is_open = |sign: &&Sign| sign.iter().all(|&cell| self.givens[cell] == 0);
        let close = |by| self.spares.iter().filter(move |sign| gap(sign) == by).filter(is_open);
        let mut signs = Vec::new();
        for (a, b) in close(1).flat_map(|a| close(2).map(move |b| (a, b))) {
            if (0..2).any(|end| a[end] == b[end] && a[1 - end] + b[1 - end] == 2 * a[end]) {
                signs.extend([*a, *b]);
            }
        }
        signs.sort_unstable();
        signs.dedup();
        signs
    }

    /// Adds signs until `top` finishes, and up to `more_givens` where no sign would help.
    pub fn build_up(
        &mut self,
        top: Level,
        wants_forks: bool,
        mut more_givens: usize,
        random: &mut Random,
    ) -> Option<()> {
        self.board.signs = if wants_forks { self.tight_forks() } else { Vec::new() };
        let forks = self.board.signs.len();
        while !finishes(&mut self.board, Reach::up_to(top), &mut self.moves) {
            if let Some(at) = self.spares.iter().position(|&sign| self.board.is_news(sign)) {
                self.board.signs.push(self.spares.remove(at));
            } else {
                more_givens = more_givens.checked_sub(1)?;
                let cell = *random.pick(&self.board.grid.empty_cells())?;
                self.give(self.board.grid.houses().size().index(cell));
            }
        }
        // They are the last to be taken back.
        self.board.signs.rotate_left(forks);
        Some(())
    }

    pub fn puzzle(&self) -> FutoshikiPuzzle {
        FutoshikiPuzzle::new(self.board.side(), self.givens.clone(), self.board.signs.clone())
    }

    /// Takes back the signs that `level` can spare; `None` if a `rival` then still finishes.
    pub fn thin(&mut self, level: Level, mut rival: Option<Reach>) -> Option<()> {
        let (reach, mut stalled, mut at) = (Reach::up_to(level), self.board.clone(), 0);
        while at < self.board.signs.len() {
            let sign = self.board.signs.remove(at);
            self.board.grid.reset(DigitSet::up_to(self.board.side() as u8), &self.givens);
            if let Some(rival) = rival {
                if finishes(&mut self.board, rival, &mut self.moves) {
                    continue;
                }
                stalled.clone_from(&self.board);
            }
            // Suppositions are slow to run out, so the counter is asked first.
            let is_spare = (level < Expert || self.is_unique())
                && (finishes(&mut self.board, reach, &mut self.moves)
                    || rival.is_some_and(|rival| self.exchange(reach, &stalled, rival)));
            if is_spare {
                rival = None;
            } else {
                self.board.signs.insert(at, sign);
                at += 1;
            }
        }
        rival.is_none().then_some(())
    }

    fn is_unique(&self) -> bool {
        let proof = self.puzzle().model().prove(&self.givens, &mut QUICK_PROOF.clone());
        matches!(proof, Proof::Unique(_))
    }

    /// Where `reach` has come further than its `rival`, adds a sign with which it alone finishes.
    fn exchange(&mut self, reach: Reach, stalled: &FutoshikiBoard, rival: Reach) -> bool {
        if self.board.unknowns() == stalled.unknowns() {
            return false;
        }
        let mut trial = self.board.clone();
        let news = self.spares.iter().filter(|&&sign| self.board.is_news(sign));
        let found = news.take(MOST_EXCHANGES).find(|&&sign| {
            let mut finishes = |from: &FutoshikiBoard, reach| {
                trial.clone_from(from);
                trial.signs.push(sign);
                finishes(&mut trial, reach, &mut self.moves)
            };
            !finishes(stalled, rival) && finishes(&self.board, reach)
        });
        self.board.signs.extend(found);
        found.is_some()
    }
}

/// It gives up after one `expert` step for every two rows, since more are toil.
fn finishes(board: &mut FutoshikiBoard, reach: Reach, moves: &mut Vec<Move>) -> bool {
    let mut expert_steps = 0;
    while !board.is_solved() && expert_steps <= board.side() / 2 {
        let Some(technique) = ladder::round(board, reach, moves, &mut ()) else { break };
        expert_steps += usize::from(technique.level == Expert);
    }
    board.is_solved()
}
