//! Puzzles of the gallery's pictures.

use super::easel::{Easel, Placing};
use crate::base::{Code, Error, GridSize, Random, Result};
use crate::genres::nonogram::info::USUAL_SIZE;
use crate::genres::themes::Picture;
use crate::genres::themes::gallery::{self, Motif};
use crate::genres::{Candidate, Maker, Request};
use crate::solve::Level;
use crate::text::Strings;

/// The attempts for each picture that may be drawn, and for all of them.
const ATTEMPTS_FOR_EACH: usize = 10;
const MOST_ATTEMPTS: usize = 800;
/// A reduction that needs more changes than this is given up for another.
const MOST_CHANGES: usize = 3;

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
        (ATTEMPTS_FOR_EACH * self.motifs.len()).min(MOST_ATTEMPTS) as u32
    }

    fn attempt(&self, attempt: u32, random: &mut Random) -> Option<Candidate> {
        let motif = random.pick(&self.motifs)?;
        let easel = Easel::new(motif.silhouette(), placing(motif, self.size));
        let mut canvas = easel.varied(self.level, random);
        // A picture that is wanted at any level must not fail, so it is allowed ever more changes.
        let is_due = self.is_named && self.level.is_none();
        let most = MOST_CHANGES + if is_due { attempt as usize } else { 0 };
        // Mending is slow, and seldom ends on one of the lowest rungs.
        if self.level.is_none_or(|level| level > Level::Easy) {
            canvas.mend(self.level.unwrap_or(Level::Expert).max(Level::Hard), most)?;
        }
        Some(super::candidate(&canvas, motif.name))
    }

    fn choices(&self) -> Vec<&'static str> {
        self.motifs.iter().filter(|_| !self.is_named).map(|motif| motif.name).collect()
    }
}
