//! A whole spec, read and checked.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::design::Design;
use super::{Section, keys, seed};
use crate::base::{Code, Diagnostic, Error, Place, Result, Source, WarningCap, limits};
use crate::input::{Files, Node, Resolver, parse_typed_yaml, too_large};
use crate::puzzle::read_id;

/// A checked spec: what a book holds, and how it looks.
#[derive(Clone)]
pub struct Spec {
    pub(crate) design: Arc<Design>,
    pub(crate) seed: Option<String>,
    pub(crate) sections: Arc<[Section]>,
    /// Files whose puzzles must not appear, each with where the spec names it. They are read when
    /// puzzles are selected, so an earlier volume need not be built before this spec is read.
    pub(crate) avoid: Vec<(PathBuf, Place)>,
    pub(crate) skip: Vec<(u64, Place)>,
    pub(crate) files: Arc<dyn Files>,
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
        let root = parse_typed_yaml(source, Some(&keys::OF_TEXT), &mut resolver.warnings)?;
        let fields = root.fields()?;
        keys::check_book(&fields)?;
        let design = Design::read(&fields, &mut resolver)?;
        let sections = read_sections(fields.require("sections")?, &mut resolver, &design)?;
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
            inputs: resolver.used,
            warnings: WarningCap::apply(resolver.warnings),
        })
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

fn read_sections(list: &Node, files: &mut Resolver<'_>, design: &Design) -> Result<Vec<Section>> {
    let (mut sections, mut errors, mut total) = (Vec::new(), Vec::new(), 0);
    for node in list.list() {
        match Section::read(node, files, design) {
            Ok(section) => {
                total += section.count();
                sections.push(section);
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
                .help("split it into volumes, and use `avoid` to keep them different"));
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
