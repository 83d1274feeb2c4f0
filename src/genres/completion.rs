//! Chooses few clues to add to a draft, in any genre, so that the ladder finishes it.
//!
//! It starts from every clue that the solution allows, and takes away each that is not needed. It
//! then brings a few back and thins again, for as long as that finds smaller sets.

use super::themes::Theme;
use super::{Clues, Shortfall};
use crate::base::{Cell, Random};
use crate::solve::ladder::Reach;
use crate::solve::{Grade, Level, Score, Solution};

/// The work, in cells climbed over, after which no smaller set is looked for; and that after which
/// a level that has not been reached is given up.
const WORK_FOR_FEWER: usize = 100_000;
const WORK_FOR_LEVEL: usize = 2_000_000;
/// Each so many points of a score take about as long to find as a whole easy climb.
const POINTS_PER_CLIMB: usize = 100;
/// Rounds in a row that may bring nothing better, once the level is reached.
const PATIENCE: usize = 30;
/// At least this many clues come back in a round.
const FEWEST_RESTORED: usize = 6;
/// Where so few are enough, it is worth asking whether one is.
const NEARLY_DONE: usize = 4;

pub(crate) struct Completion<'a> {
    pub draft: &'a dyn Clues,
    pub solution: &'a Solution,
    /// Without one, any level will do.
    pub level: Option<Level>,
    /// What else the added clues must do. If it holds of some, it holds of more.
    pub suffice: &'a dyn Fn(&[Cell]) -> bool,
}

/// Smaller is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    levels_short: usize,
    is_rude: bool,
    clues: usize,
    /// Where no level is asked for, the gentler of two puzzles is the better.
    toil: Score,
}

struct Search<'a> {
    goal: &'a Completion<'a>,
    top: Level,
    work: usize,
}

impl Completion<'_> {
    /// Some of `places`, in reading order, of which none can be spared.
    pub fn choose(&self, places: &[Cell], random: &mut Random) -> Result<Vec<Cell>, Shortfall> {
        let mut search = Search { goal: self, top: self.level.unwrap_or(Level::Expert), work: 0 };
        let mut best = Vec::new();
        if !search.solves(&best, search.top) {
            best = search.first_choice(places, random).ok_or(Shortfall::Stalls)?;
            search.improve(&mut best, places, random);
        }
        best.sort_unstable();
        match search.grade(&best, search.top).level {
            Some(level) if Some(level) < self.level => Err(Shortfall::TooEasy(level)),
            _ => Ok(best),
        }
    }
}

impl Search<'_> {
    /// A climb takes longer the larger the grid, and the more effort it finds.
    fn grade(&mut self, cells: &[Cell], top: Level) -> Grade {
        let Completion { draft, solution, .. } = self.goal;
        let grade = draft.with_clues(cells, solution).grade(Reach::up_to(top));
        let effort = if top == Level::Expert { grade.score.whole_points() } else { 0 };
        self.work += draft.size().area() * (1 + effort as usize / POINTS_PER_CLIMB);
        grade
    }

    fn solves(&mut self, cells: &[Cell], top: Level) -> bool {
        (self.goal.suffice)(cells) && self.grade(cells, top).level.is_some()
    }

    fn rank(&mut self, cells: &[Cell]) -> Rank {
        let (grade, asked) = (self.grade(cells, self.top), self.goal.level);
        let puzzle = self.goal.draft.with_clues(cells, self.goal.solution);
        Rank {
            levels_short: asked
                .zip(grade.level)
                .map_or(0, |(asked, it)| asked as usize - it as usize),
            is_rude: puzzle.rude_word(&Theme::default()).is_some(),
            clues: cells.len(),
            toil: if asked.is_none() { grade.score } else { Score::default() },
        }
    }

    /// Most clues can go without the harder techniques, and it is far quicker not to try those.
    fn first_choice(&mut self, places: &[Cell], random: &mut Random) -> Option<Vec<Cell>> {
        let mut cells = places.to_vec();
        if !self.solves(&cells, self.top) {
            return None;
        }
        random.shuffle(&mut cells);
        for level in [Level::Easy, Level::Hard] {
            if level < self.top && self.solves(&cells, level) {
                self.thin(&mut cells, level);
            }
        }
        self.thin(&mut cells, self.top);
        Some(cells)
    }

    /// Takes away, from the front, each clue that `top` can do without. After each success it
    /// tries twice as many at once.
    fn thin(&mut self, cells: &mut Vec<Cell>, top: Level) {
        let (mut kept, mut stride) = (0, 1);
        while kept < cells.len() {
            let end = cells.len().min(kept + stride);
            let fewer = [&cells[..kept], &cells[end..]].concat();
            if self.solves(&fewer, top) {
                (*cells, stride) = (fewer, 2 * stride);
            } else {
                kept += usize::from(end == kept + 1);
                stride = 1;
            }
        }
    }

    /// A clue can hide a step by making its cases too many, so one pass may leave a spare clue.
    fn thin_fully(&mut self, cells: &mut Vec<Cell>) {
        let mut before = usize::MAX;
        while cells.len() < before {
            before = cells.len();
            self.thin(cells, self.top);
        }
    }

    fn improve(&mut self, best: &mut Vec<Cell>, places: &[Cell], random: &mut Random) {
        let (mut rank, mut idle_rounds) = (self.rank(best), 0);
        let mut current = best.clone();
        while match rank {
            Rank { levels_short: 0, is_rude: false, .. } => {
                idle_rounds < PATIENCE && self.work < WORK_FOR_FEWER
            }
            _ => self.work < WORK_FOR_LEVEL && idle_rounds < PATIENCE * PATIENCE,
        } {
            let mut absent: Vec<Cell> =
                places.iter().filter(|cell| !current.contains(cell)).copied().collect();
            random.shuffle(&mut absent);
            random.shuffle(&mut current);
            // Those that come back are tried last, so that others can go in their place.
            current.extend(absent.into_iter().take(FEWEST_RESTORED.max(current.len() / 3)));
            self.thin(&mut current, self.top);
            let found = self.rank(&current);
            idle_rounds = if found < rank { 0 } else { idle_rounds + 1 };
            if found <= rank && self.solves(&current, self.top) {
                (*best, rank) = (current.clone(), found);
            } else if rank.levels_short == 0 {
                current.clone_from(best);
            }
        }
        if rank.levels_short > 0 || rank.clues > 1 && rank.clues <= NEARLY_DONE {
            let limit = self.work + WORK_FOR_FEWER;
            let is_enough = |&&cell: &&Cell| {
                self.work < limit && self.solves(&[cell], self.top) && self.rank(&[cell]) < rank
            };
            if let Some(&cell) = places.iter().find(is_enough) {
                *best = vec![cell];
            }
        }
        self.thin_fully(best);
    }
}
