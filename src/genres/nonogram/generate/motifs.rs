//! Puzzles of the gallery's pictures.

use super::candidate;
use super::easel::{Easel, Placing};
use crate::base::{Code, Error, GridSize, Random, Result};
use crate::genres::nonogram::info::USUAL_SIZE;
use crate::genres::themes::Picture;
use crate::genres::themes::gallery::{self, Motif};
use crate::genres::{Candidate, Maker, Request};
use crate::solve::{Level, Score};
use crate::text::Strings;

/// The attempts for each picture that may be drawn, and for all of them.
const ATTEMPTS_FOR_EACH: usize = 10;
const MOST_ATTEMPTS: usize = 800;
/// A reduction that needs more changes than this is given up for another.
const MOST_CHANGES: usize = 3;
/// A picture that the user names has no other to give way to.
const ATTEMPTS_IF_NAMED: u32 = 40;
/// For each level, in hundredths of a point for each cell. Under it, a puzzle is a plain shape with
/// one snag, and easier than most of the level below.
const LEAST_SCORES: [usize; 5] = [0, 4, 27, 95, 290];
/// An outline is one cell thick for every so many of the figure's side. Thinner ones need guessing.
const SIDE_PER_THICKNESS: usize = 10;

#[derive(Clone)]
pub(super) struct Motifs {
    motifs: Vec<&'static Motif>,
    size: GridSize,
    level: Option<Level>,
    is_named: bool,
}

fn placing(motif: &Motif, size: GridSize) -> Placing {
    Placing::filling(motif.proportions(), size).repeated()
}

fn is_legible(motif: &Motif, size: GridSize) -> bool {
    let figure = placing(motif, size).figure;
    figure.width.max(figure.height) >= motif.least_side
}

/// The small drawing of a named picture, where the gallery's is too detailed for the size.
pub(super) fn stand_in(request: &Request) -> Option<Picture> {
    let motif = gallery::motif(&request.picture.as_ref()?.name)?;
    Picture::built_in(motif.name).filter(|_| request.size.is_some_and(|it| !is_legible(motif, it)))
}

impl Motifs {
    pub fn plan(request: &mut Request) -> Result<Self> {
        let named = request.picture.as_ref().and_then(|picture| gallery::motif(&picture.name));
        let mut motifs =
            named.map_or_else(|| gallery::of_themes(&request.themes).collect(), |it| vec![it]);
        let least = motifs.iter().map(|motif| motif.least_side).min().unwrap_or(0);
        let size = *request.size.get_or_insert(USUAL_SIZE.max(GridSize::square(least)));
        motifs.retain(|motif| is_legible(motif, size));
        let fills = |motif: &&Motif| placing(motif, size).fills_the_grid();
        if motifs.iter().any(fills) {
            motifs.retain(fills);
        }
        if motifs.is_empty() {
            let message = match named {
                Some(motif) => format!("“{}” cannot be recognised at {size}", motif.name),
                None => format!(
                    "no picture of {} can be recognised at {size}",
                    Strings::built_in().one_of(&request.themes)
                ),
            };
            let help = format!("use `size: {least}` or larger");
            return Err(Error::unmet(Code::NoPuzzleFound, message).help(help).about("size"));
        }
        Ok(Self { motifs, size, level: request.asked_level(), is_named: named.is_some() })
    }
}

impl Maker for Motifs {
    fn attempts(&self) -> u32 {
        let unnamed = (ATTEMPTS_FOR_EACH * self.motifs.len()).min(MOST_ATTEMPTS) as u32;
        if self.is_named { ATTEMPTS_IF_NAMED } else { unnamed }
    }

    fn attempt(&self, attempt: u32, random: &mut Random) -> Option<Candidate> {
        let motif = random.pick(&self.motifs)?;
        let placing = placing(motif, self.size);
        let mut easel = Easel::new(motif.silhouette(), placing);
        let side = placing.figure.width.max(placing.figure.height);
        let may_be_hollow =
            motif.has_outline && side >= USUAL_SIZE.width && self.level != Some(Level::Beginner);
        easel.outline =
            (may_be_hollow && random.below(2) == 0).then_some(side / SIDE_PER_THICKNESS);
        let mut canvas = easel.varied(self.level, random);
        // A picture that is wanted at any level must not fail, so it is allowed ever more changes.
        let is_due = self.is_named && self.level.is_none();
        let most = MOST_CHANGES + if is_due { attempt as usize / 2 } else { 0 };
        // Mending is slow, and seldom ends on one of the lowest rungs.
        if self.level.is_none_or(|level| level > Level::Easy) {
            canvas.mend(self.level.unwrap_or(Level::Expert).max(Level::Hard), most)?;
        }
        let level = self.level.filter(|_| !self.is_named).unwrap_or(Level::Beginner);
        let least = Score((LEAST_SCORES[level as usize] * self.size.area()) as u32);
        Some(candidate::of(&canvas, motif.name)).filter(|made| made.grade.score >= least)
    }

    fn with_choice(&self, name: &str) -> Option<Box<dyn Maker>> {
        Some(Box::new(Self { motifs: vec![gallery::motif(name)?], ..self.clone() }))
    }

    fn choices(&self) -> Vec<&'static str> {
        self.motifs.iter().filter(|_| !self.is_named).map(|motif| motif.name).collect()
    }
}
