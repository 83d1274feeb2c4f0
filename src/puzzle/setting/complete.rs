//! Finishing a draft.

use super::invent::invent;
use super::revised::Revised;
use crate::base::{Cell, Code, Error, Random, Result};
use crate::genres::themes::SpeltWord;
use crate::genres::{Clues, Completion, Shortfall};
use crate::puzzle::{Entry, conflict};
use crate::solve::{Budget, Level, Proof, Solution};
use crate::text::Strings;

/// For a draft that states no solution: how many are looked for, and how many of those that can be
/// finished are compared.
const MOST_INVENTIONS: usize = 40;
const SOLUTIONS_COMPARED: usize = 3;

impl Entry {
    /// Adds few clues, none of them spare, until the puzzle is unique and needs no guessing, at
    /// `level` if there is one. Its clues and its stated solution stay. `seed` is any text.
    /// Where the clues follow from a picture, it changes few of the picture's cells instead.
    pub fn complete(&self, level: Option<Level>, seed: &str) -> Result<Revised> {
        let random = &mut Random::new(&format!("complete {seed}"), self.clues.fingerprint());
        let solutions = self.solutions().map_err(|error| error.at(&self.place))?;
        let (Solutions::One(first) | Solutions::Several([first, _])) = &solutions;
        if let Some(redrawn) = self.clues.redrawn(first, level) {
            let revised =
                redrawn.and_then(|it| Revised::new(it.clues, self.labels.clone(), it.changed));
            return revised.map_err(|error| error.at(&self.place));
        }
        let finished = match solutions {
            Solutions::One(solution) => {
                let added = self.clues_for(&solution, level, random);
                let added = added.map_err(|why| self.refusal(why, &solution, level));
                added.map(|added| (added, solution))
            }
            Solutions::Several(known) => self.choose_solution(known, level, random),
        };
        let (added, solution) = finished.map_err(|error| error.at(&self.place))?;
        let clues = self.clues.with_clues(&added, &solution);
        let mut labels = self.labels.clone();
        labels.theme.word = labels.theme.word.and_then(|word| kept_word(&*clues, word));
        Revised::new(clues, labels, added).map_err(|error| error.at(&self.place))
    }

    /// The stated solution if it is right, or else what the clues allow.
    pub(super) fn solutions(&self) -> Result<Solutions> {
        match self.stated.clone().transpose()? {
            Some(stated) if self.clues.is_solved_by(&stated) => return Ok(Solutions::One(stated)),
            Some(stated) => return Err(self.wrong_solution(&stated)),
            None => {}
        }
        match self.clues.prove(&mut Budget::THOROUGH.clone()) {
            Proof::Unique(solution) => Ok(Solutions::One(solution)),
            Proof::Multiple(first, second) => Ok(Solutions::Several([first, second])),
            Proof::None => {
                let message =
                    format!("this draft has no solution. {}", conflict::in_words(&*self.clues));
                Err(Error::unmet(Code::CannotComplete, message.trim_end_matches('.'))
                    .help("change or remove a clue"))
            }
            Proof::Undecided => Err(Error::unmet(
                Code::CannotComplete,
                "no solution of this draft was found within the budget",
            )
            .help("state its `solution`")),
        }
    }

    fn wrong_solution(&self, stated: &Solution) -> Error {
        let cells = self.clues.clue_cells();
        let breaks =
            |kept: &[usize]| self.clues.keeping(kept).is_some_and(|it| !it.is_solved_by(stated));
        let broken = (0..cells.len()).filter(|&clue| breaks(&[clue])).map(|clue| cells[clue]);
        let broken: Vec<Cell> = if breaks(&[]) { Vec::new() } else { broken.collect() };
        let message = match broken.is_empty() {
            true => "the stated solution breaks the rules or the clues".to_owned(),
            false => format!(
                "the stated solution does not meet the clues at {}",
                Strings::built_in().cells(broken)
            ),
        };
        Error::unmet(Code::BadSolution, message)
    }

    fn places(&self, solution: &Solution) -> Vec<(Cell, Box<dyn Clues>)> {
        let extra = |cell| Some((cell, self.clues.with_clue(cell, solution)?.clues));
        self.clues.size().cells().filter_map(extra).collect()
    }

    /// Clues that leave the draft's word spelt are tried by themselves first.
    fn clues_for(
        &self,
        solution: &Solution,
        level: Option<Level>,
        random: &mut Random,
    ) -> Result<Vec<Cell>, Shortfall> {
        let completion = Completion { draft: &*self.clues, solution, level, suffice: &|_| true };
        let places = self.places(solution);
        if let Some(word) = &self.labels.theme.word {
            let keeping = places.iter().filter(|place| !place.1.spellings(word).is_empty());
            let keeping: Vec<Cell> = keeping.map(|place| place.0).collect();
            if let Ok(added) = completion.choose(&keeping, random) {
                return Ok(added);
            }
        }
        completion.choose(&places.iter().map(|place| place.0).collect::<Vec<_>>(), random)
    }

    fn refusal(&self, why: Shortfall, solution: &Solution, level: Option<Level>) -> Error {
        let places: Vec<Cell> = self.places(solution).iter().map(|place| place.0).collect();
        if places.is_empty()
            && why == Shortfall::Stalls
            && self.clues.bare_digits().is_none()
            && matches!(solution, Solution::Digits { .. })
        {
            let message = format!("a {} has no clues to add", self.clues.genre().title());
            return Error::unmet(Code::CannotComplete, message)
                .help("change its clues; `puzzlebook check` shows where it is open");
        }
        why.refusal(&*self.clues.with_clues(&places, solution), solution, level)
    }

    fn choose_solution(
        &self,
        known: [Solution; 2],
        level: Option<Level>,
        random: &mut Random,
    ) -> Result<(Vec<Cell>, Solution)> {
        let (mut finished, mut misses, mut budget) = (Vec::new(), Vec::new(), Budget::THOROUGH);
        let mut tried = Vec::new();
        for _ in 0..MOST_INVENTIONS {
            let Some(solution) = invent(&*self.clues, &known, random, &mut budget) else {
                continue;
            };
            if tried.contains(&solution) {
                continue;
            }
            tried.push(solution.clone());
            match self.clues_for(&solution, level, random) {
                Ok(added) if added.len() == 1 => return Ok((added, solution)),
                Ok(added) => finished.push((added, solution)),
                Err(why) => misses.push((why, solution)),
            }
            let too_easy = misses.iter().filter(|miss| miss.0 != Shortfall::Stalls).count();
            if finished.len() + too_easy >= SOLUTIONS_COMPARED {
                break;
            }
        }
        finished.into_iter().min_by_key(|found| found.0.len()).map_or_else(
            || {
                let [first, _] = known;
                let (why, solution) = misses
                    .into_iter()
                    .max_by_key(|miss| miss.0)
                    .unwrap_or((Shortfall::Stalls, first));
                let added = self
                    .clues_for(&solution, level, random)
                    .map_err(|_| self.refusal(why, &solution, level))?;
                Ok((added, solution))
            },
            Ok,
        )
    }
}

pub(super) enum Solutions {
    One(Solution),
    /// Two of them.
    Several([Solution; 2]),
}

/// New clues may leave a word spelt in a lesser way, or not at all.
fn kept_word(clues: &dyn Clues, word: SpeltWord) -> Option<SpeltWord> {
    let ways = clues.spellings(&word);
    if ways.contains(&word) { Some(word) } else { ways.into_iter().next() }
}
