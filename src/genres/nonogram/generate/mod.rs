//! Makes a puzzle of a picture: one of the gallery's, or the user's own.

mod easel;
mod motifs;
mod own;

use super::mend::Canvas;
use crate::base::Result;
use crate::genres::themes::Theme;
use crate::genres::{Candidate, Maker, Request, Solvable};
use crate::solve::ladder::Reach;

pub(super) fn plan(request: &mut Request) -> Result<Box<dyn Maker>> {
    let own = request.picture.clone().filter(|picture| !picture.is_motif());
    Ok(match own.or_else(|| motifs::stand_in(request)) {
        Some(picture) => Box::new(own::Own::plan(request, &picture)?),
        None => Box::new(motifs::Motifs::plan(request)?),
    })
}

fn candidate(canvas: &Canvas, name: &str) -> Candidate {
    let (clues, theme) = (canvas.puzzle(), Theme { picture: Some(name.to_owned()), ..Theme::NONE });
    Candidate {
        grade: clues.grade(Reach::FULL),
        clues: Box::new(clues),
        solution: canvas.solution(),
        theme,
    }
}
