//! Setting a Futoshiki: a Latin square, a few givens, and signs where the ladder stalls.

use std::ops::RangeInclusive;

use super::draft::Draft;
use super::ladder::{EXTREMES, FORK, LADDER};
use crate::base::{Code, Error, GridSize, Random, Result};
use crate::genres::setting::GIVENS;
use crate::genres::themes::Theme;
use crate::genres::{Candidate, Maker, Request, Solvable};
use crate::solve::Level::{self, Beginner, Easy, Expert, Hard, Medium};
use crate::solve::ladder::Reach;
use crate::solve::latin::Square;

pub(super) struct Setter {
    side: usize,
    level: Level,
    /// The technique of that level, if any, that puzzles must need.
    featuring: Option<&'static str>,
    /// How many digits are given to begin with, and at most.
    givens: RangeInclusive<usize>,
    most_givens: usize,
}

impl Setter {
    pub fn new(side: usize, request: &Request) -> Result<Self> {
        let Request { level, featuring, .. } = *request;
        refuse_needless(side, level, featuring).map_err(|error| error.about("featuring"))?;
        // With more, the givens leave the signs nothing to say.
        let (wanted, most) = (request.options.get(&GIVENS), side * side / 2);
        if wanted.as_ref().is_some_and(|wanted| *wanted.start() > most) {
            let message = format!("a puzzle of this size has from 0 to {most} givens");
            return Err(Error::input(Code::BadValue, message).about("givens"));
        }
        let most_givens = wanted.as_ref().map_or(most, |wanted| most.min(*wanted.end()));
        let givens = wanted.map_or(usual_givens(side, level), |it| *it.start()..=most_givens);
        let is_of_level = |&name: &&str| {
            LADDER.iter().any(|rung| (rung.technique.name, rung.technique.level) == (name, level))
        };
        Ok(Self { side, level, featuring: featuring.filter(is_of_level), givens, most_givens })
    }
}

fn refuse_needless(side: usize, level: Level, featuring: Option<&str>) -> Result<()> {
    let refusal =
        |message: String, help| Err(Error::unmet(Code::NoPuzzleFound, message).help(help));
    // In a smaller grid, the other side of the same pattern is the simpler one.
    let (name, smallest) = match featuring {
        Some(EXTREMES) if level > Beginner => {
            let message = format!("at `{level}`, `chain` always replaces `{EXTREMES}`");
            return refusal(message, "ask for `beginner`, or feature another technique".to_owned());
        }
        Some(name @ "hidden-pair") => (name, 5),
        Some(name @ ("naked-subset" | "swordfish")) => (name, 6),
        Some(name @ "hidden-subset") => (name, 7),
        _ => return Ok(()),
    };
    if side < smallest {
        let message = format!("a {side}×{side} Futoshiki is too small to feature `{name}`");
        return refusal(message, format!("use at least {smallest}×{smallest}"));
    }
    Ok(())
}

/// They are like those of published puzzles.
fn usual_givens(side: usize, level: Level) -> RangeInclusive<usize> {
    let [fewest, most] = match level {
        Beginner => [15, 27],
        Easy => [10, 22],
        Medium => [8, 20],
        Hard | Expert => [4, 16],
    };
    fewest * side * side / 100..=most * side * side / 100
}

impl Maker for Setter {
    /// The scarcest, `medium` at 4×4, comes once in about 160, and a featured fish far less often.
    fn attempts(&self) -> u32 {
        (20_000_000 / self.side.pow(4)) as u32
    }

    fn attempt(&self, _: u32, random: &mut Random) -> Option<Candidate> {
        let Self { side, level, featuring, .. } = *self;
        let solution = Square::random(side, random).solution();
        let mut draft = Draft::new(side, solution.digits(GridSize::square(side))?, random);
        let count = self.givens.start() + random.below(self.givens.clone().count());
        draft.scatter(count, random);
        let wants_forks = level == Hard && featuring.is_none_or(|name| name == FORK);
        draft.build_up(level.min(Easy), wants_forks, self.most_givens - count, random)?;
        let rival = match featuring {
            Some(_) => Some(Reach { without: featuring, ..Reach::up_to(level) }),
            // Hardly a puzzle with no sign to spare does without a chain.
            None => level.below().filter(|_| level > Easy).map(Reach::up_to),
        };
        if level == Expert {
            draft.thin(Hard, None)?;
        }
        draft.thin(level, rival)?;
        let puzzle = Some(draft.puzzle()).filter(|it| it.signs.len() >= side - 1)?;
        let grade = puzzle.grade(Reach::FULL);
        Some(Candidate { clues: Box::new(puzzle), solution, grade, theme: Theme::default() })
    }
}
