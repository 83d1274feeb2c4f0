//! Grades, and the model of effort that every genre shares.
//!
//! Solve time follows how hard the steps are and how few moves are open at each moment (Pelánek
//! 2014, arXiv:1403.7373). So each step costs its technique's effort, more for each further case,
//! and each round costs a search that is longer the fewer moves there are to find.
//!
//! People's Sudoku times add two things. A search costs in proportion to how much of the grid is
//! still open, so a bottleneck at the start is far worse than one near the end. And a second open
//! move does not halve the search: it shortens it by about a fifth.

use std::borrow::Cow;
use std::fmt;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::Level;
use super::ladder::{self, Board, Observer, Reach, Technique};

/// Each case after the first adds this share of a step's effort, in percent.
const CASE_PERCENT: u32 = 10;
/// A search for one of `n` moves takes `(1 + this) / (n + this)` of a search for the only one.
const SEARCH_DAMPING: u64 = 3;
/// Stalling costs this much, and at least [`GUESS_EFFORT_PER_UNKNOWN`] for each cell still open.
const GUESS_EFFORT: u32 = 10_000;
const GUESS_EFFORT_PER_UNKNOWN: u32 = 500;
/// Guessing this many cells is no easier than the top technique's finding and making one step.
const UNKNOWNS_PER_TOP_STEP: u32 = 3;

/// Effort in hundredths of a point: fixed-point, so that it is the same on every machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score(pub u32);

impl Score {
    pub fn whole_points(self) -> u32 {
        self.0 / 100
    }

    pub fn points(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:02}", self.0 / 100, self.0 % 100)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grade {
    /// `None` where the ladder does not finish the puzzle, so that it needs guessing.
    pub level: Option<Level>,
    pub score: Score,
    /// How many steps each technique made, easiest technique first.
    pub techniques: Vec<(Cow<'static, str>, u32)>,
}

impl Grade {
    pub const GUESSING: &str = "guessing";

    /// Solves `board` from its start with the techniques within `reach`.
    pub fn of<B: Board>(board: &mut B, reach: Reach) -> Self {
        let mut tally = Tally::new(board);
        ladder::climb(board, reach, &mut Vec::with_capacity(64), &mut tally);
        tally.grade(board)
    }

    pub fn level_name(&self) -> &'static str {
        self.level.map_or(Self::GUESSING, Level::name)
    }
}

impl Serialize for Grade {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        struct Uses<'a>(&'a Grade);

        impl Serialize for Uses<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_map(self.0.techniques.iter().map(|(name, uses)| (name, uses)))
            }
        }

        let mut map = serializer.serialize_map(Some(3))?;
        map.serialize_entry("level", self.level_name())?;
        map.serialize_entry("score", &self.score.points())?;
        map.serialize_entry("techniques", &Uses(self))?;
        map.end()
    }
}

/// The effort of finding one of `open` moves, with `left` of the puzzle's `all` unknowns to search.
fn search_effort(technique: &Technique, open: usize, left: u32, all: u32) -> u32 {
    let whole = u64::from(technique.search_effort) * (1 + SEARCH_DAMPING);
    let (left, all) = (u64::from(left.clamp(1, all)), u64::from(all));
    (whole * left / (all * (open as u64 + SEARCH_DAMPING))) as u32
}

pub(super) fn step_effort(technique: &Technique, cases: u32) -> u32 {
    technique.step_effort * (100 + CASE_PERCENT * cases.saturating_sub(1)) / 100
}

fn guess_effort(board: &impl Board) -> u32 {
    let top = board.ladder().last().map(|rung| &rung.technique);
    let top_step = top.map_or(0, |technique| technique.step_effort + technique.search_effort);
    let each = GUESS_EFFORT_PER_UNKNOWN.max(top_step / UNKNOWNS_PER_TOP_STEP);
    GUESS_EFFORT + each * board.unknowns()
}

/// Adds up a climb.
pub(super) struct Tally {
    effort: u32,
    /// The unknowns at the start; at least 1.
    unknowns: u32,
    uses: Vec<(&'static Technique, u32)>,
}

impl Tally {
    pub fn new(board: &impl Board) -> Self {
        let unknowns = board.unknowns().max(1);
        Self { effort: board.base_effort(), unknowns, uses: Vec::with_capacity(16) }
    }

    pub fn grade<B: Board>(self, board: &B) -> Grade {
        let mut techniques: Vec<(Cow<'static, str>, u32)> = Vec::with_capacity(self.uses.len());
        for rung in board.ladder() {
            let name = rung.technique.name;
            let uses = self.uses.iter().filter(|used| used.0.name == name).map(|used| used.1).sum();
            if uses > 0 && techniques.iter().all(|listed| listed.0 != name) {
                techniques.push((Cow::Borrowed(name), uses));
            }
        }
        if !board.is_solved() {
            let guessing = guess_effort(board);
            return Grade { level: None, score: Score(self.effort + guessing), techniques };
        }
        let level = self.uses.iter().map(|used| used.0.level).max().unwrap_or(Level::Beginner);
        Grade { level: Some(level), score: Score(self.effort), techniques }
    }
}

impl<B: Board> Observer<B> for Tally {
    fn round(&mut self, board: &B, technique: &'static Technique, open: usize) {
        self.effort += search_effort(technique, open, board.unknowns(), self.unknowns);
    }

    fn step(&mut self, board: &B, technique: &'static Technique, step: &B::Move) {
        self.effort += step_effort(technique, board.cases(step));
        match self.uses.iter_mut().find(|used| std::ptr::eq(used.0, technique)) {
            Some(used) => used.1 += 1,
            None => self.uses.push((technique, 1)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::ladder::{Role, Take};

    const TECHNIQUE: Technique = Technique {
        name: "test",
        level: Level::Easy,
        take: Take::All,
        role: Role::Ordinary,
        step_effort: 200,
        search_effort: 1000,
    };

    #[test]
    fn a_search_is_shorter_with_more_moves_and_fewer_cells() {
        assert_eq!(search_effort(&TECHNIQUE, 1, 40, 40), 1000);
        assert_eq!(search_effort(&TECHNIQUE, 2, 40, 40), 800);
        assert_eq!(search_effort(&TECHNIQUE, 1, 10, 40), 250);
    }

    #[test]
    fn a_step_costs_more_for_each_case() {
        assert_eq!([1, 2, 11].map(|cases| step_effort(&TECHNIQUE, cases)), [200, 220, 400]);
    }
}
