//! Makes a puzzle of a picture: one of the gallery's, or the user's own.

mod candidate;
mod easel;
mod motifs;
mod own;

use crate::base::Result;
use crate::genres::{Maker, Request};

pub(super) fn plan(request: &mut Request) -> Result<Box<dyn Maker>> {
    let own = request.picture.clone().filter(|picture| !picture.is_motif());
    Ok(match own.or_else(|| motifs::stand_in(request)) {
        Some(picture) => Box::new(own::Own::plan(request, &picture)?),
        None => Box::new(motifs::Motifs::plan(request)?),
    })
}
