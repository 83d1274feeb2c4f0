//! A spec's puzzles, chosen and in order.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;
use std::sync::Arc;

use super::choose::{Choice, Chosen};
use super::options::{BuildOptions, Volume};
use super::record::Record;
use super::unwanted::Unwanted;
use super::{copies, finish, lessons, messages};
use crate::base::{Diagnostic, Meter, Monitor, Result, Stage, WarningCap};
use crate::input::Resolver;
use crate::puzzle::Puzzle;
use crate::spec::{Edition, Section, Spec, seed};

/// The puzzles of a book, before it has pages. Cheap to clone.
#[derive(Clone)]
pub struct Selection(Arc<Selected>);

struct Selected {
    spec: Spec,
    seed: String,
    puzzles: Vec<Puzzle>,
    origins: Vec<Origin>,
    /// For each section of each edition, its lesson's example.
    lessons: Vec<Vec<Option<Puzzle>>>,
    kept: Option<usize>,
    drops_puzzles: bool,
    replaced: BTreeSet<u64>,
    skipped: BTreeSet<u64>,
    warnings: Vec<Diagnostic>,
}

/// Where a puzzle belongs.
pub(super) struct Origin {
    pub edition: usize,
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
        let meter =
            Meter::start(monitor, Stage::Select, self.editions.iter().map(Edition::count).sum());
        let none = Record::default();
        let record = lock.unwrap_or(&none);
        let mut unwanted = Unwanted::new(self, &seed, record, options)?;
        let choices = copies::choose_all(
            &self.editions,
            &seed,
            record,
            &mut unwanted,
            &options.memory,
            &meter,
        )?;

        let all = choices.iter().flat_map(|choice| &choice.chosen);
        let kept = lock.map(|_| all.clone().filter(|chosen| chosen.is_kept).count());
        let ids: HashSet<u64> = all.map(|chosen| chosen.puzzle.id).collect();
        let mut warnings = copies::replacements(&options.replace, record);
        let drops_puzzles = earlier.is_some_and(|record| {
            !record.is_ok_and(|record| record.puzzles.iter().all(|old| ids.contains(&old.id)))
        });
        warnings.append(&mut unwanted.warnings);
        let (mut puzzles, mut origins, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
        for (index, Choice { mut chosen, warnings: own }) in choices.into_iter().enumerate() {
            let edition = &self.editions[index];
            let is_news =
                |it: &Diagnostic| edition.recipient.is_none() || seen.insert(it.to_string());
            warnings.extend(own.into_iter().filter(is_news));
            warnings.extend(finish::rude_words(&chosen, &edition.sections, puzzles.len() + 1));
            finish::add_dates(&mut chosen, &edition.sections, &self.design.look.strings);
            let own_seed = edition.recipient.as_ref().map(|it| copies::own_seed(&seed, it));
            messages::hide_all(
                &mut chosen,
                &edition.sections,
                own_seed.as_ref().unwrap_or(&seed),
                monitor,
            )
            .map_err(|error| edition.blame(error))?;
            for Chosen { puzzle, section, slot, .. } in chosen {
                puzzles.push(puzzle);
                origins.push(Origin { edition: index, section, slot });
            }
        }
        warnings.extend(unwanted.idle_skips(self));
        let selected = Selected {
            spec: self.clone(),
            lessons: lessons::examples(&self.editions, &seed, &ids, &meter)?,
            seed,
            puzzles,
            origins,
            kept,
            drops_puzzles,
            replaced: unwanted.replaced,
            skipped: unwanted.matched,
            warnings: [self.warnings(), &resolver.warnings, &WarningCap::apply(warnings)].concat(),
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

    pub(crate) fn lesson(&self, edition: usize, section: usize) -> Option<&Puzzle> {
        self.0.lessons[edition][section].as_ref()
    }

    pub(crate) fn spec(&self) -> &Spec {
        &self.0.spec
    }

    /// For each puzzle: the position in the spec of its section, and whether it was generated.
    pub(crate) fn sources(&self) -> Vec<(usize, bool)> {
        // The lessons of a course are sections of their own, from one place.
        let positions = |edition: &Edition| {
            let typed = edition.sections.chunk_by(|a, b| a.place.start() == b.place.start());
            Vec::from_iter(typed.enumerate().flat_map(|(at, lessons)| vec![at; lessons.len()]))
        };
        let positions = Vec::from_iter(self.spec().editions.iter().map(positions));
        let source = |it: &Origin| (positions[it.edition][it.section], it.slot.is_some());
        self.origins().iter().map(source).collect()
    }

    pub(super) fn origins(&self) -> &[Origin] {
        &self.0.origins
    }

    /// The ids that were replaced by number, and those in `skip` that have matched a puzzle.
    pub(super) fn replaced_and_skipped(&self) -> (&BTreeSet<u64>, &BTreeSet<u64>) {
        (&self.0.replaced, &self.0.skipped)
    }

    /// The puzzles of the edition at `index`, and each of its sections with its part of those.
    pub(crate) fn edition(&self, index: usize) -> (&[Puzzle], Vec<(&Section, Range<usize>)>) {
        let start =
            |at| self.origins().partition_point(|it| (it.edition, it.section) < (index, at));
        let (sections, first) = (&self.spec().editions[index].sections, start(0));
        let spans =
            (0..sections.len()).map(|at| (&sections[at], start(at) - first..start(at + 1) - first));
        (&self.puzzles()[first..start(sections.len())], spans.collect())
    }
}

impl std::fmt::Debug for Selection {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Selection").field("seed", &self.seed()).finish_non_exhaustive()
    }
}
