//! Choosing which digits of a finished grid to give.
//!
//! A first draft is scattered at random, or dug out of the full grid while it stays unique. Then
//! two solvers work side by side: one with the techniques of the level asked for, and a weaker one
//! that must not finish. Where the stronger stalls, one more digit is given to both, and they go
//! on from where they stood. A digit is kept only if the stronger is then ahead, so the step that
//! sets the level survives to the end. Givens that later ones made needless are then taken back.

use std::ops::{Range, RangeInclusive};

use super::{Candidates, Houses};
use crate::base::{Code, Error, GridSize, Random, Result, Symmetry};
use crate::solve::ladder::{self, Board, Reach};
use crate::solve::{Grade, Level};

/// A board whose only clues that vary are given digits. It is copied with `clone_from`.
pub(crate) trait TakesGivens: Board + Clone {
    fn grid_mut(&mut self) -> &mut Candidates;

    /// Starts again from `givens`: a digit or 0 for each cell.
    fn restart(&mut self, givens: &[u8]);
}

/// What the puzzles of one level look like.
pub(crate) struct Profile {
    /// The first draft has about this many givens, or as few more as keep it unique.
    pub start: usize,
    /// A puzzle has more givens than this only if it needs them all.
    pub most: usize,
    /// The scores, in points, that keep the level clear of its neighbours.
    pub points: Range<u32>,
}

/// A cell and its partner under the symmetry, or the same cell twice.
type Orbit = [usize; 2];

pub(crate) struct Chooser {
    reach: Reach,
    /// The solvers that must not finish.
    rivals: Vec<Reach>,
    orbits: Vec<Orbit>,
    profile: Profile,
    /// How many givens were asked for.
    wanted: Option<RangeInclusive<usize>>,
}

impl Chooser {
    pub fn new(
        level: Level,
        featuring: Option<&'static str>,
        (size, symmetry): (GridSize, Symmetry),
        mut profile: Profile,
    ) -> Self {
        if featuring.is_some() {
            // Puzzles that need one given technique are too scarce to choose among.
            profile.points = 0..u32::MAX;
        }

        let up_to = |top| Reach { is_hasty: true, ..Reach::up_to(top) };
        let without = featuring.map(|name| Reach { without: Some(name), ..up_to(level) });
        let rivals = without.into_iter().chain(level.below().map(up_to)).collect();
        let orbits = size.cells().map(|cell| [cell, symmetry.partner(cell, size)]);
        let orbits = orbits.filter(|[a, b]| a <= b).map(|orbit| orbit.map(|c| size.index(c)));
        Self { reach: up_to(level), rivals, orbits: orbits.collect(), profile, wanted: None }
    }

    /// For puzzles with the `wanted` number of givens, in a genre that needs the `fewest`.
    pub fn giving(mut self, wanted: Option<RangeInclusive<usize>>, fewest: usize) -> Result<Self> {
        let Some(wanted) = wanted else { return Ok(self) };
        let most = self.orbits.iter().map(|orbit| cells(orbit).len()).sum::<usize>() - 1;
        if *wanted.end() < fewest || *wanted.start() > most {
            let message = format!("a puzzle of this size has from {fewest} to {most} givens");
            return Err(Error::input(Code::BadValue, message).about("givens"));
        }
        let profile = &mut self.profile;
        (profile.start, profile.most) =
            (profile.start.min(*wanted.end()), profile.most.min(*wanted.end()));
        // The rung makes the level. Other numbers of givens make less work than is usual, or more.
        profile.points = 0..u32::MAX;
        Ok(Self { wanted: Some(*wanted.start()..=most.min(*wanted.end())), ..self })
    }

    /// Some digits of `solution`, spread over the houses, to begin with.
    pub fn scatter<'a>(
        &self,
        solution: &'a [u8],
        houses: &Houses,
        random: &mut Random,
    ) -> Draft<'a> {
        let mut draft = Draft::new(solution, &self.orbits, random);
        let mut counts = vec![0; houses.all().len()];
        let per_house = self.profile.start / houses.size().width + 2;
        for index in 0..draft.orbits.len() {
            let orbit = draft.orbits[index];
            let houses = || cells(&orbit).iter().flat_map(|&cell| houses.of(cell));
            if draft.count < self.profile.start
                && houses().all(|(house, _)| counts[house] < per_house)
            {
                houses().for_each(|(house, _)| counts[house] += 1);
                draft.toggle(orbit);
            }
        }
        draft
    }

    /// Begins instead with few digits of `solution` that still decide the others. Scattered givens
    /// mostly stall a solver by being ambiguous; these stall it for want of a technique.
    /// `is_decided` is shown some givens, and the cells that were just emptied.
    pub fn dig<'a>(
        &self,
        solution: &'a [u8],
        random: &mut Random,
        is_decided: impl FnMut(&[u8], &[usize]) -> bool,
    ) -> Draft<'a> {
        let mut draft = Draft::full(solution, &self.orbits, random);
        draft.thin(self.profile.start, is_decided);
        draft
    }

    /// The same, with the level's own solver as the judge. That suits large and sparse grids, which
    /// are slow to count, and of which few that are merely unique can be solved without guessing.
    pub fn dig_by_ladder<'a, B: TakesGivens>(
        &self,
        solution: &'a [u8],
        board: &mut B,
        random: &mut Random,
    ) -> Draft<'a> {
        let mut moves = Vec::with_capacity(64);
        let mut is_spare =
            |givens: &[u8], emptied: &[usize]| self.refills(board, givens, emptied, &mut moves);
        let mut draft = Draft::full(solution, &self.orbits, random);
        draft.thin_by_handfuls(self.profile.start, &mut is_spare);
        draft.thin(self.profile.start, is_spare);
        draft
    }

    /// Whether the ladder finds the `emptied` cells again. The rest then follows as before.
    fn refills<B: TakesGivens>(
        &self,
        board: &mut B,
        givens: &[u8],
        emptied: &[usize],
        moves: &mut Vec<B::Move>,
    ) -> bool {
        board.restart(givens);
        while !is_known(board, emptied) {
            if ladder::round(board, self.reach, moves, &mut ()).is_none() {
                return false;
            }
        }
        true
    }

    /// Givens with which `board` needs just the level asked for, and their grade.
    pub fn finish<B: TakesGivens>(
        &self,
        mut draft: Draft<'_>,
        board: &mut B,
        random: &mut Random,
    ) -> Option<(Vec<u8>, Grade)> {
        let mut moves = Vec::with_capacity(64);
        board.restart(&draft.givens);
        self.build_up(&mut draft, board, &mut moves)?;
        draft.thin(self.profile.most, |givens, emptied| {
            self.refills(board, givens, emptied, &mut moves)
        });
        if let Some(wanted) = &self.wanted {
            let aim = wanted.start() + random.below(wanted.end() - wanted.start() + 1);
            self.fill_up(&mut draft, aim..=*wanted.end(), board, &mut moves);
            wanted.contains(&draft.count).then_some(())?;
        }
        board.restart(&draft.givens);
        let grade = Grade::of(board, Reach::FULL);
        self.profile.points.contains(&grade.score.whole_points()).then_some((draft.givens, grade))
    }

    /// Adds givens that leave every rival stalled, until their number is within `aim`.
    fn fill_up<B: TakesGivens>(
        &self,
        draft: &mut Draft<'_>,
        aim: RangeInclusive<usize>,
        board: &mut B,
        moves: &mut Vec<B::Move>,
    ) {
        for index in 0..draft.orbits.len() {
            let orbit = draft.orbits[index];
            if draft.count < *aim.start() && !draft.has(orbit) {
                draft.toggle(orbit);
                let finishes = |&reach: &Reach| {
                    board.restart(&draft.givens);
                    ladder::climb(board, reach, moves, &mut ())
                };
                if draft.count > *aim.end() || self.rivals.iter().any(finishes) {
                    draft.toggle(orbit);
                }
            }
        }
    }

    /// Adds givens until `board` is solved while every rival is stalled.
    fn build_up<B: TakesGivens>(
        &self,
        draft: &mut Draft<'_>,
        board: &mut B,
        moves: &mut Vec<B::Move>,
    ) -> Option<()> {
        let mut rivals = Vec::with_capacity(self.rivals.len());
        for &reach in &self.rivals {
            let mut rival = board.clone();
            if ladder::climb(&mut rival, reach, moves, &mut ()) {
                return None;
            }
            rivals.push(rival);
        }
        if let Some(rival) = rivals.first() {
            board.clone_from(rival);
        }
        if ladder::climb(board, self.reach, moves, &mut ()) {
            return Some(());
        }
        let (mut trial, mut rival_trials) = (board.clone(), rivals.clone());
        let leads =
            |board: &B, rivals: &[B]| rivals.iter().all(|r| r.unknowns() > board.unknowns());
        let solution = draft.solution;
        for index in 0..draft.orbits.len() {
            let orbit = draft.orbits[index];
            if is_known(board, &orbit) {
                continue;
            }
            let mut finishes = |trial: &mut B, from: &B, reach| {
                trial.clone_from(from);
                orbit.iter().for_each(|&cell| trial.grid_mut().place(cell, solution[cell]));
                ladder::climb(trial, reach, moves, &mut ())
            };
            let mut weaker = rival_trials.iter_mut().zip(&rivals).zip(&self.rivals);
            if weaker.any(|((trial, rival), &reach)| finishes(trial, rival, reach)) {
                continue;
            }
            if finishes(&mut trial, board, self.reach) {
                draft.toggle(orbit);
                return Some(());
            }
            if leads(&trial, &rival_trials) {
                draft.toggle(orbit);
                std::mem::swap(board, &mut trial);
                std::mem::swap(&mut rivals, &mut rival_trials);
            }
        }
        None
    }
}

fn cells(orbit: &Orbit) -> &[usize] {
    if orbit[0] == orbit[1] { &orbit[..1] } else { orbit }
}

fn is_known(board: &mut impl TakesGivens, cells: &[usize]) -> bool {
    cells.iter().all(|&cell| board.grid_mut().digit(cell).is_some())
}

/// The givens so far.
pub(crate) struct Draft<'a> {
    /// In the order in which they are tried.
    orbits: Vec<Orbit>,
    solution: &'a [u8],
    givens: Vec<u8>,
    count: usize,
}

impl<'a> Draft<'a> {
    fn new(solution: &'a [u8], orbits: &[Orbit], random: &mut Random) -> Self {
        let mut orbits = orbits.to_vec();
        random.shuffle(&mut orbits);
        Self { orbits, solution, givens: vec![0; solution.len()], count: 0 }
    }

    fn full(solution: &'a [u8], orbits: &[Orbit], random: &mut Random) -> Self {
        let empty = Self::new(solution, orbits, random);
        Self { givens: solution.to_vec(), count: solution.len(), ..empty }
    }

    /// Begins to thin a full grid, whose first givens are nearly all spare, with few questions.
    fn thin_by_handfuls(&mut self, most: usize, is_spare: &mut dyn FnMut(&[u8], &[usize]) -> bool) {
        let (mut taken, mut size) = (0, self.orbits.len() / 3);
        while size > 1 {
            let handful = self.orbits[taken..taken + size].to_vec();
            handful.iter().for_each(|&orbit| self.toggle(orbit));
            if self.count >= most && is_spare(&self.givens, handful.as_flattened()) {
                taken += size;
            } else {
                handful.iter().for_each(|&orbit| self.toggle(orbit));
            }
            size /= 2;
        }
    }

    /// Takes back givens that `is_spare` allows, until no more than `most` are left.
    fn thin(&mut self, most: usize, mut is_spare: impl FnMut(&[u8], &[usize]) -> bool) {
        for index in 0..self.orbits.len() {
            let orbit = self.orbits[index];
            if self.count > most && self.has(orbit) {
                self.toggle(orbit);
                if !is_spare(&self.givens, cells(&orbit)) {
                    self.toggle(orbit);
                }
            }
        }
    }

    fn has(&self, orbit: Orbit) -> bool {
        self.givens[orbit[0]] != 0
    }

    /// Gives the digits of `orbit`, or takes them back.
    fn toggle(&mut self, orbit: Orbit) {
        let cells = cells(&orbit);
        self.count =
            if self.has(orbit) { self.count - cells.len() } else { self.count + cells.len() };
        cells.iter().for_each(|&cell| self.givens[cell] ^= self.solution[cell]);
    }
}
