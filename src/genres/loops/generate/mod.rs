//! The generator of both loop genres.

use crate::error::{Error, Result};
use crate::genres::{Maker, OptionSpec, Request};

pub(super) const PLAIN_OPTIONS: &[OptionSpec] = &[];
pub(super) const LETTERED_OPTIONS: &[OptionSpec] = &[];

pub(super) fn plan(request: &mut Request) -> Result<Box<dyn Maker>> {
    Err(Error::unmet(format!("{} cannot be generated yet", request.genre.info().name)))
}

pub(super) fn alternatives(_request: &Request) -> Vec<Request> {
    Vec::new()
}
