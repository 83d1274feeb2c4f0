//! The generator. A loop is grown ([`region`]) or taken from a picture ([`silhouette`]), and every
//! cell gets its clue. Clues are then taken away ([`thin`]) until the level needs all that are left.

mod region;
mod silhouette;
mod thin;

use self::region::Region;
use self::thin::Thinner;
use super::info::SYMMETRY;
use super::ladder::SHORTCUT;
use super::outline;
use super::puzzle::SlitherPuzzle;
use crate::base::{Code, Error, GridSize, Random, Result, Symmetry};
use crate::genres::themes::{Picture, Theme};
use crate::genres::{Candidate, Maker, Request, Solvable};
use crate::solve::{Grade, Level};

const USUAL_SIDE: usize = 10;
/// The cells that all attempts may look at between them, which takes a few seconds.
const CELLS_TRIED: usize = 150_000;
/// An `expert` puzzle lacks one pair of clues that `hard` would need, and one more for each so many
/// cells.
const CELLS_PER_GAP: usize = 150;
/// It needs no more than this many suppositions for each such pair.
const SUPPOSITIONS_PER_GAP: usize = 5;

struct Setter {
    size: GridSize,
    level: Level,
    symmetry: Symmetry,
    picture: Option<(Picture, Region)>,
}

pub(super) fn plan(request: &mut Request) -> Result<Box<dyn Maker>> {
    if request.featuring == Some(SHORTCUT) {
        let message = format!(
            "no puzzle needs `{SHORTCUT}`, which is short for steps of `clue-full` and `clue-needs-all`"
        );
        return Err(Error::input(Code::Contradiction, message)
            .about("featuring")
            .help("feature one of those"));
    }
    let (level, symmetry) = (request.level, request.options.get(&SYMMETRY));
    let picture = request.picture.as_ref().map(|it| silhouette::place(it, request.size, level));
    let picture = picture.transpose()?;
    let size = match &picture {
        Some((_, region)) => region.size,
        None => *request.size.get_or_insert(GridSize::square(USUAL_SIDE)),
    };
    Ok(Box::new(Setter { size, level, symmetry, picture }))
}

/// The request with one constraint eased, the least missed first.
pub(super) fn alternatives(request: &Request) -> Vec<Request> {
    let mut eased = Vec::new();
    if request.size.is_some() && request.picture.is_some() {
        eased.push(Request { size: None, ..request.clone() });
    }
    if request.options.get(&SYMMETRY) != Symmetry::None {
        let mut free = request.clone();
        free.options.set(&SYMMETRY, Symmetry::None);
        eased.push(free);
    }
    eased
}

impl Maker for Setter {
    fn attempts(&self) -> u32 {
        (CELLS_TRIED / self.size.area()) as u32
    }

    fn attempt(&self, _attempt: u32, random: &mut Random) -> Option<Candidate> {
        let region = match &self.picture {
            Some((_, region)) => region.clone(),
            None => Some(Region::grown(self.size, random)).filter(Region::fills_grid)?,
        };
        let (puzzle, grade) = clued(&region, self.level, self.symmetry, random)?;
        let inside = Vec::from_iter(self.size.cells().filter(|&cell| region.contains(cell)));
        let picture = self.picture.as_ref().map(|(picture, _)| picture.name.clone());
        let (solution, theme) = (outline::around(&inside)?, Theme { picture, ..Theme::NONE });
        Some(Candidate { clues: Box::new(puzzle), solution, grade, theme })
    }

    fn note(&self) -> Option<String> {
        self.picture.as_ref()?.0.mending.clone()
    }
}

/// Clues for the loop round `region`, if they come out at `level`.
fn clued(
    region: &Region,
    level: Level,
    symmetry: Symmetry,
    random: &mut Random,
) -> Option<(SlitherPuzzle, Grade)> {
    let gaps = 1 + region.size.area() / CELLS_PER_GAP;
    let pairs = Thinner::thin(region, thin::pairs(region, symmetry, random), level, gaps)?;
    let mut puzzle = SlitherPuzzle::blank(region.size);
    for &cell in pairs.as_flattened() {
        puzzle.clues[region.size.index(cell)] = Some(region.clue(cell));
    }
    let grade = puzzle.grade(thin::reach(level));
    let suppositions = grade.techniques.last().filter(|_| level == Level::Expert);
    if grade.level != Some(level)
        || suppositions.is_some_and(|used| used.1 as usize > gaps * SUPPOSITIONS_PER_GAP)
    {
        return None;
    }
    Some((puzzle, grade))
}
