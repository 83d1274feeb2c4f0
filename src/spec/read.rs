//! A whole spec, read and checked.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::copies::{Edition, EditionReader};
use super::design::Design;
use super::{keys, seed};
use crate::base::{Code, Diagnostic, Error, Place, Result, Source, WarningCap, limits};
use crate::input::{Files, Resolver, parse_typed_yaml, parse_yaml, too_large};
use crate::puzzle::read_id;

/// A checked spec: what a book holds, and how it looks.
#[derive(Clone)]
pub struct Spec {
    pub(crate) design: Arc<Design>,
    pub(crate) seed: Option<String>,
    /// One for each of its `copies`; without those, just one.
    pub(crate) editions: Arc<[Edition]>,
    /// Files, folders and patterns whose puzzles must not appear, each with where the spec names it. They are read when
    /// puzzles are selected, so an earlier volume need not be built before this spec is read.
    pub(crate) avoid: Vec<(PathBuf, Place)>,
    pub(crate) skip: Vec<(u64, Place)>,
    pub(crate) files: Arc<dyn Files>,
    /// The spec as it was typed, and how many volumes it has, if it is a series.
    series: Option<(Source, usize)>,
    inputs: Vec<PathBuf>,
    warnings: Vec<Diagnostic>,
}

impl Spec {
    /// Reads the spec at `path` among `files`. Paths in it are relative to its folder.
    pub fn read(path: &Path, files: Arc<dyn Files>) -> Result<Self> {
        let mut resolver = Resolver::new(&*files);
        let source = resolver.text_at(path, limits::TEXT_FILE_BYTES)?;
        Self::of_source(&source, resolver, &files)
    }

    pub(crate) fn of_text(yaml: &str, files: Arc<dyn Files>) -> Result<Self> {
        if yaml.len() as u64 > limits::TEXT_FILE_BYTES {
            return Err(too_large("the spec", limits::TEXT_FILE_BYTES));
        }
        Self::of_source(&Source::new("spec", yaml), Resolver::new(&*files), &files)
    }

    fn of_source(
        source: &Source,
        mut resolver: Resolver<'_>,
        files: &Arc<dyn Files>,
    ) -> Result<Self> {
        // Unless its number is put in first, `{volume}` is not always YAML.
        let first = parse_yaml(&source.rewritten(&source.text().replace("{volume}", "1"))).ok();
        let volumes = first.as_ref().and_then(|root| root.fields().ok()?.get("volumes"));
        let volumes = volumes.map(|node| node.number(1..=limits::VOLUMES as u64)).transpose()?;
        resolver.volume = resolver.volume.or(volumes.map(|_| 1));
        let root = parse_typed_yaml(
            &resolver.in_volume(source),
            Some(&keys::OF_TEXT),
            &mut resolver.warnings,
        )?;
        let fields = root.fields()?;
        keys::check_book(&fields)?;
        let (design, mut images) = Design::read(&fields, &mut resolver)?;
        let editions = EditionReader { files: &mut resolver, images: &mut images, design: &design }
            .read(&fields)?;
        let avoid = fields.list("avoid").iter();
        let avoid = avoid.map(|node| Ok((resolver.path(node)?, node.place().clone())));
        let avoid: Vec<(PathBuf, Place)> = avoid.collect::<Result<_>>()?;
        resolver.used.extend(avoid.iter().map(|file| file.0.clone()));
        Ok(Self {
            design: Arc::new(design),
            skip: fields
                .list("skip")
                .iter()
                .map(|node| Ok((node.parse(read_id)?, node.place().clone())))
                .collect::<Result<_>>()?,
            seed: fields.read("seed", |node| node.parse(seed::read))?,
            editions: editions.into(),
            avoid,
            files: Arc::clone(files),
            series: volumes.map(|count| (source.clone(), count as usize)),
            inputs: resolver.used,
            warnings: WarningCap::apply(resolver.warnings),
        })
    }

    /// How many books it makes, if it has `volumes`. As it is read, it is the first of them.
    pub fn volumes(&self) -> Option<usize> {
        self.series.as_ref().map(|series| series.1)
    }

    /// The book of a series that has this `number`, from 1. To select its puzzles, give the
    /// [earlier volumes](crate::BuildOptions::earlier_volumes).
    pub fn volume(&self, number: usize) -> Result<Self> {
        let Some((source, _)) =
            self.series.as_ref().filter(|series| (1..=series.1).contains(&number))
        else {
            return Err(Error::input(Code::BadValue, format!("there is no volume {number}"))
                .help("raise `volumes`"));
        };
        let mut resolver = Resolver::new(&*self.files);
        (resolver.volume, resolver.used) = (Some(number), self.inputs.clone());
        Self::of_source(source, resolver, &self.files)
    }

    /// How many copies its PDF holds, if it is a class set.
    pub fn copies(&self) -> Option<usize> {
        self.editions[0].recipient.as_ref().map(|_| self.editions.len())
    }

    /// The book's title.
    pub fn title(&self) -> Option<&str> {
        self.design.title()
    }

    /// Every file that the spec uses, its own too.
    pub fn inputs(&self) -> &[PathBuf] {
        &self.inputs
    }

    /// What reading it gave reason to say.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}

impl std::fmt::Debug for Spec {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Spec").field("title", &self.design.title()).finish_non_exhaustive()
    }
}
