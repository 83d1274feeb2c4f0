//! What a build needs besides its spec: the seed, and the record of an earlier build.

use std::path::PathBuf;

use super::memory::Memory;
use super::record::{self, Record};
use crate::base::{Code, Error, Result, Source, limits};
use crate::input::Resolver;
use crate::spec::Spec;

/// What a build needs besides its spec.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct BuildOptions {
    /// A seed to use in place of the spec's.
    pub seed: Option<String>,
    /// The record of an earlier build. Its puzzles are kept wherever the spec still asks for them.
    pub record: Option<String>,
    /// Where the book's record is kept, among the spec's [`Files`](crate::Files). If there is one
    /// already, it serves in place of a missing [`Self::record`].
    pub record_path: Option<PathBuf>,
    /// Chooses every puzzle anew, even if the earlier record is damaged.
    pub fresh: bool,
    /// The numbers of puzzles in the earlier record that are to give way to new ones.
    pub replace: Vec<usize>,
    /// The [ids](crate::Puzzle::id) of more that are to, which need be in no record.
    pub replace_ids: Vec<String>,
    /// In a series, the volumes before this one, from [`Selection::volume`](crate::Selection::volume).
    pub earlier_volumes: Vec<Volume>,
    /// For a program that selects again and again from much the same spec.
    pub memory: Memory,
}

/// What the later books of a series must know of one.
#[derive(Clone, Debug)]
pub struct Volume {
    pub(super) seed: String,
    pub(super) ids: Vec<u64>,
}

impl BuildOptions {
    /// The earlier record, if there is one, or why it cannot be used.
    pub(super) fn earlier(
        &self,
        spec: &Spec,
        resolver: &mut Resolver<'_>,
    ) -> Result<Option<Result<Record>>> {
        self.check(spec)?;
        let source = match (&self.record, &self.record_path) {
            (Some(text), _) => Ok(Source::new("record", text)),
            (None, Some(path)) if spec.files.size(path).is_some() => {
                match resolver.text_at(path, limits::PUZZLE_FILE_BYTES) {
                    // What cannot be read could not be set aside either.
                    Err(error) if !error.is(Code::NotText) => return Err(error),
                    source => source,
                }
            }
            _ => return Ok(None),
        };
        Ok(Some(source.and_then(|source| Record::read(&source)).map_err(record::refused)))
    }

    /// Refuses options that do not go with `spec`. [`Spec::select`] does so too.
    pub fn check(&self, spec: &Spec) -> Result<()> {
        if spec.volumes().is_some() && !self.replace.is_empty() {
            return Err(Error::input(
                Code::CannotReplace,
                "a number does not say which volume is meant",
            )
            .help("add the puzzle's id to `skip`; the volume's record has it"));
        }
        let own = self.record_path.as_ref().map(|path| spec.files.canonical(path));
        match spec.avoid.iter().find(|(path, _)| Some(spec.files.canonical(path)) == own) {
            Some((_, place)) => {
                Err(Error::input(Code::Contradiction, "a book cannot avoid its own record")
                    .help("give the new volume another name, or use --fresh with a new seed")
                    .at(place))
            }
            None => Ok(()),
        }
    }
}
