//! A whole spec, read and checked.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::design::{Design, ImageReader};
use super::{Section, keys, seed};
use crate::base::{Code, Diagnostic, Error, Place, Result, Source, WarningCap, limits};
use crate::input::{Files, Node, Resolver, parse_typed_yaml, parse_yaml, too_large};
use crate::puzzle::read_id;

/// A checked spec: what a book holds, and how it looks.
#[derive(Clone)]
pub struct Spec {
    pub(crate) design: Arc<Design>,
    pub(crate) seed: Option<String>,
    pub(crate) sections: Arc<[Section]>,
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
        let mut sections =
            read_sections(fields.require("sections")?, &mut resolver, &mut images, &design)?;
        // Each volume goes on from the day after the last one's.
        let days: usize =
            sections.iter().filter(|it| it.first_date.is_some()).map(Section::count).sum();
        for section in &mut sections {
            section.first_date = section.date(days * (resolver.volume.unwrap_or(1) - 1));
        }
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
            sections: sections.into(),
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

fn read_sections(
    list: &Node,
    files: &mut Resolver<'_>,
    images: &mut ImageReader,
    design: &Design,
) -> Result<Vec<Section>> {
    let (mut sections, mut errors, mut total) = (Vec::new(), Vec::new(), 0);
    for node in list.list() {
        match Section::read(node, files, images, design) {
            Ok(read) => {
                total += read.iter().map(Section::count).sum::<usize>();
                sections.extend(read);
            }
            Err(error) => errors.push(error),
        }
        if total > limits::PUZZLES_IN_A_BOOK {
            let limit = limits::PUZZLES_IN_A_BOOK;
            return Err(node
                .error(
                    Code::OverLimit,
                    format!("this section takes the book over the limit of {limit} puzzles"),
                )
                .help("lower `count`, and make several books with `volumes`"));
        }
    }
    Error::together(errors)?;
    if sections.is_empty() {
        return Err(list
            .error(Code::EmptyList, "the book has no sections")
            .help("add one, such as `- genre: calcudoku`"));
    }
    Ok(sections)
}
