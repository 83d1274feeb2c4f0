//! A spec's puzzles, chosen and in order.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;
use std::sync::Arc;

use super::choose::{Choice, choose};
use super::options::{BuildOptions, Volume};
use super::record::Record;
use super::{finish, lessons};
use crate::base::{Diagnostic, Error, Meter, Monitor, Result, Stage, WarningCap, parallel};
use crate::input::Resolver;
use crate::puzzle::Puzzle;
use crate::spec::{Section, Spec, seed};

/// The puzzles of a book, before it has pages. Cheap to clone.
#[derive(Clone)]
pub struct Selection(Arc<Selected>);

struct Selected {
    spec: Spec,
    seed: String,
    puzzles: Vec<Puzzle>,
    origins: Vec<Origin>,
    /// For each section, its lesson's example.
    lessons: Vec<Option<Puzzle>>,
    kept: Option<usize>,
    drops_puzzles: bool,
    replaced: BTreeSet<u64>,
    skipped: BTreeSet<u64>,
    warnings: Vec<Diagnostic>,
}

/// Where a puzzle belongs.
pub(super) struct Origin {
    pub section: usize,
    /// The key of the slot that it was generated for; none for a setter's puzzle.
    pub slot: Option<String>,
}

impl Spec {
    /// Chooses the puzzles: a setter's own, those that an earlier record keeps, and new ones.
    pub fn select(&self, options: &BuildOptions, monitor: &dyn Monitor) -> Result<Selection> {
        let mut resolver = Resolver::new(&*self.files);
        let earlier = options.earlier(self, &mut resolver)?;
        let lock = match &earlier {
            Some(record) if !options.fresh => Some(record.as_ref().map_err(Clone::clone)?),
            _ => None,
        };
        let seed = self.seed_for(options, lock)?;
        let total = self.sections.iter().map(Section::count).sum();
        let meter = Meter::start(monitor, Stage::Select, total);
        let none = Record::default();
        let Choice { mut chosen, unwanted, warnings } =
            choose(self, &seed, lock.unwrap_or(&none), options, &meter)?;

        let kept = lock.map(|_| chosen.iter().filter(|chosen| chosen.is_kept).count());
        let ids: HashSet<u64> = chosen.iter().map(|chosen| chosen.puzzle.id).collect();
        let drops_puzzles = earlier.is_some_and(|record| {
            !record.is_ok_and(|record| record.puzzles.iter().all(|old| ids.contains(&old.id)))
        });
        let lessons =
            parallel::map(&self.sections, |section| lessons::example(section, &seed, &ids, &meter));
        let lessons = Error::all_or_errors(lessons)?;
        finish::add_dates(&mut chosen, &self.sections, &self.design.look.strings);
        finish::hide_messages(&mut chosen, &self.sections, &seed)?;
        let (puzzles, origins) = (chosen.into_iter())
            .map(|chosen| (chosen.puzzle, Origin { section: chosen.section, slot: chosen.slot }))
            .unzip();
        let (spec, warnings) = (
            self.clone(),
            [self.warnings(), &resolver.warnings, &WarningCap::apply(warnings)].concat(),
        );
        let (replaced, skipped) = (unwanted.replaced, unwanted.matched);
        let selected = Selected {
            spec,
            seed,
            puzzles,
            origins,
            lessons,
            kept,
            drops_puzzles,
            replaced,
            skipped,
            warnings,
        };
        Ok(Selection(Arc::new(selected)))
    }

    /// The first volume has the puzzles of a single book, and the others seeds that follow from its.
    fn seed_for(&self, options: &BuildOptions, lock: Option<&Record>) -> Result<String> {
        let in_volume = |seed: &String| match self.design.matter.volume {
            Some(number @ 2..) => format!("{} volume {number}", seed.trim()),
            _ => seed.clone(),
        };
        let given = options.seed.as_ref().or(self.seed.as_ref()).map(in_volume);
        let seed = given.or(lock.map(|lock| lock.seed.clone()));
        seed::given_or_new(
            seed.or(options.earlier_volumes.first().map(|first| in_volume(&first.seed))).as_deref(),
        )
    }
}

impl Selection {
    /// The seed that was used: the options', the spec's, the record's or a new one.
    pub fn seed(&self) -> &str {
        &self.0.seed
    }

    /// The puzzles, in the order in which they are printed.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.0.puzzles
    }

    /// How many of them come from the earlier record, if one was used.
    pub fn kept(&self) -> Option<usize> {
        self.0.kept
    }

    /// Whether the earlier record holds anything that this book's does not, so that a copy of it
    /// should be saved before it is replaced.
    pub fn drops_recorded_puzzles(&self) -> bool {
        self.0.drops_puzzles
    }

    /// The warnings of this stage, after those of the spec.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.0.warnings
    }

    /// What keeps the later books of a series from repeating this one.
    pub fn volume(&self) -> Volume {
        Volume {
            seed: self.0.seed.clone(),
            ids: self.puzzles().iter().map(|puzzle| puzzle.id).collect(),
        }
    }

    pub(crate) fn lesson(&self, section: usize) -> Option<&Puzzle> {
        self.0.lessons[section].as_ref()
    }

    pub(crate) fn spec(&self) -> &Spec {
        &self.0.spec
    }

    pub(super) fn origins(&self) -> &[Origin] {
        &self.0.origins
    }

    /// The ids that were replaced by number, and those in `skip` that have matched a puzzle.
    pub(super) fn replaced_and_skipped(&self) -> (&BTreeSet<u64>, &BTreeSet<u64>) {
        (&self.0.replaced, &self.0.skipped)
    }

    /// Each section, with its part of the puzzles.
    pub(crate) fn sections(&self) -> impl Iterator<Item = (&Section, Range<usize>)> {
        let start = |index| self.origins().partition_point(|origin| origin.section < index);
        let sections = self.spec().sections.iter().enumerate();
        sections.map(move |(index, section)| (section, start(index)..start(index + 1)))
    }
}

impl std::fmt::Debug for Selection {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Selection").field("seed", &self.seed()).finish_non_exhaustive()
    }
}
