//! Makes a Kakuro: a pattern of blocks, then digits, which are changed until the ladder agrees.

mod filling;
mod pattern;
mod repair;

use self::filling::Filling;
use self::repair::{Goal, Repair};
use crate::base::{Code, Error, GridSize, Random, Result, Symmetry};
use crate::genres::kakuro::info::SYMMETRY;
use crate::genres::kakuro::ladder::{
    CROSSING, LAST_CELL, NAKED_SINGLE, NAKED_TRIPLE, REGION_SUM, SUPPOSE,
};
use crate::genres::kakuro::puzzle::KakuroPuzzle;
use crate::genres::themes::Theme;
use crate::genres::{Candidate, Maker, Request, Solvable};
use crate::solve::ladder::Reach;
use crate::solve::{Level, Solution};

const DEFAULT_SIZE: GridSize = GridSize::square(10);
/// The cells of all a request's attempts together. Small grids fail more often, and more cheaply.
const CELLS_TRIED: usize = 6000;
/// A triple is needed only in a run too long to arrange, and a region's sum only where no short
/// supposition does as well. Featuring them takes room, and several times the attempts.
const RARELY_NEEDED: [&str; 2] = [NAKED_TRIPLE, REGION_SUM];
const ROOM_FOR_RARE: GridSize = GridSize::square(8);
const RARE_ATTEMPTS_FACTOR: usize = 4;

/// How a level's puzzles are made.
struct Style {
    /// The share of white cells inside the clue row and column, give or take [`WHITE_SPREAD`].
    white_percent: usize,
    /// Changes for each cell that steer the first digits to sums with few combinations.
    tightening: usize,
    /// The level's own rung must be needed once for every this many white cells.
    cells_per_stall: usize,
}

const WHITE_SPREAD: usize = 2;

impl Style {
    fn of(level: Level) -> Self {
        let (white_percent, tightening, cells_per_stall) = match level {
            Level::Beginner => (66, 20, usize::MAX),
            Level::Easy => (69, 6, 12),
            Level::Medium => (71, 4, 16),
            Level::Hard => (73, 3, 20),
            Level::Expert => (73, 3, 26),
        };
        Self { white_percent, tightening, cells_per_stall }
    }
}

pub struct Generator {
    size: GridSize,
    symmetry: Symmetry,
    level: Level,
    featuring: Option<&'static str>,
}

impl Generator {
    pub fn plan(request: &mut Request) -> Result<Self> {
        let size = *request.size.get_or_insert(DEFAULT_SIZE);
        let symmetry = request.options.get(&SYMMETRY);
        if symmetry == Symmetry::Mirror
            && let Some(tallest) = pattern::tallest_mirrored(size.width)
            && size.height > tallest
        {
            let message = format!("a mirrored {size} Kakuro is too narrow to break up its columns");
            let help = format!("make it wider, or at most {tallest} high, or leave `symmetry` out");
            return Err(Error::input(Code::Contradiction, message).about("symmetry").help(help));
        }
        if let Some(technique) = request.featuring {
            check_featuring(technique, request.level, size)
                .map_err(|error| error.about("featuring"))?;
        }
        Ok(Self { size, symmetry, level: request.level, featuring: request.featuring })
    }

    /// Suppositions are slow to look for in a grid that is far from solved, so an expert puzzle is
    /// first brought as near as it can be without them.
    fn goal_before_supposing(&self) -> Goal {
        let (top, featuring) = match self.featuring {
            Some(REGION_SUM) => (Level::Expert, None),
            featuring => (Level::Hard, featuring.filter(|&name| name != SUPPOSE)),
        };
        Goal { reach: Reach { without: Some(SUPPOSE), ..Reach::up_to(top) }, stalls: 1, featuring }
    }
}

/// Refuses a technique that cannot be made indispensable.
fn check_featuring(technique: &str, level: Level, size: GridSize) -> Result<()> {
    // The simplest are special cases of the techniques above them.
    let highest = match technique {
        LAST_CELL | CROSSING => Level::Beginner,
        NAKED_SINGLE => Level::Easy,
        _ => Level::Expert,
    };
    if level > highest {
        let message = format!("at {level}, other techniques do the work of `{technique}`");
        let help = format!("feature it at {highest} at most, or leave `featuring` out");
        return Err(Error::unmet(Code::NoPuzzleFound, message).help(help));
    }
    if RARELY_NEEDED.contains(&technique) && size.area() < ROOM_FOR_RARE.area() {
        let message = format!("a {size} Kakuro is too small to feature `{technique}`");
        return Err(Error::unmet(Code::NoPuzzleFound, message)
            .help(format!("use at least {ROOM_FOR_RARE}")));
    }
    Ok(())
}

impl Maker for Generator {
    fn attempts(&self) -> u32 {
        let is_rare = self.featuring.is_some_and(|technique| RARELY_NEEDED.contains(&technique));
        let factor = if is_rare { RARE_ATTEMPTS_FACTOR } else { 1 };
        (factor * CELLS_TRIED / self.size.area()) as u32
    }

    fn attempt(&self, _: u32, random: &mut Random) -> Option<Candidate> {
        let style = Style::of(self.level);
        let white_percent = style.white_percent - WHITE_SPREAD + random.below(2 * WHITE_SPREAD + 1);
        let field = pattern::draw(self.size, self.symmetry, white_percent, random)?;
        let mut filling = Filling::new(&field, random)?;
        let cells = filling.cells().len();
        filling.tighten(style.tightening * cells, random);
        let mut repair = Repair::new(filling);
        if self.level == Level::Expert {
            repair.reach(self.goal_before_supposing(), random)?;
        }
        let stalls = (cells / style.cells_per_stall).max(1);
        repair.reach(
            Goal { reach: Reach::up_to(self.level), stalls, featuring: self.featuring },
            random,
        )?;
        let puzzle = KakuroPuzzle::of_digits(field, repair.digits());
        Some(Candidate {
            solution: Solution::of_digits(repair.digits(), self.size.width),
            grade: puzzle.grade(Reach::FULL),
            clues: Box::new(puzzle),
            theme: Theme::default(),
        })
    }
}
