//! Puzzles of one genre, handed over as they are found, without a book around them.

use std::ops::ControlFlow;

use super::advice;
use super::deal::Deal;
use super::flags::{as_flags, section_of};
use super::picker::Picker;
use super::slots::Ordinals;
use super::unwanted::Unwanted;
use crate::base::{Diagnostic, Meter, Monitor, Result, Stage, WarningCap, limits};
use crate::input::{Files, Resolver};
use crate::puzzle::Puzzle;
use crate::spec::{Recipe, seed};
use crate::text::{Language, Locale};

/// Any number of different puzzles, made to one section's keys. A seed gives the same puzzles here
/// as in a book.
pub struct Stream {
    recipe: Recipe,
    seed: String,
    warnings: Vec<Diagnostic>,
}

impl Stream {
    /// Reads a genre and some [keys](crate::catalog::shaping_keys), each with its values as they
    /// were typed. Without a seed, a new one is drawn.
    pub fn new(
        genre: &str,
        keys: &[(&str, Vec<String>)],
        seed: Option<&str>,
        files: &dyn Files,
    ) -> Result<Self> {
        Self::in_language(Locale::default(), genre, keys, seed, files)
    }

    /// The same with the built-in word lists of `language`.
    pub fn in_language(
        language: Locale,
        genre: &str,
        keys: &[(&str, Vec<String>)],
        seed: Option<&str>,
        files: &dyn Files,
    ) -> Result<Self> {
        let language = Language::from(language);
        let (section, mut resolver) = (section_of(genre, keys)?, Resolver::new(files));
        let fields = section.fields()?;
        fields.allow(&Recipe::keys())?;
        let recipe = Recipe::read(&fields, &mut resolver, limits::PUZZLES_IN_A_STREAM, language)
            .map_err(|error| error.reworded(as_flags))?;
        Ok(Self {
            recipe,
            seed: seed::given_or_new(seed)?,
            warnings: WarningCap::apply(resolver.warnings),
        })
    }

    /// The genre's name, as specs write it.
    pub fn genre(&self) -> &'static str {
        self.recipe.base.genre.name
    }

    /// The seed that is used.
    pub fn seed(&self) -> &str {
        &self.seed
    }

    /// What reading the keys and their files gave reason to say.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// Hands the puzzles to `deliver` in order, a batch at a time with the warnings about them,
    /// until all are made or it breaks off.
    pub fn run(
        &self,
        monitor: &dyn Monitor,
        deliver: &mut dyn FnMut(Vec<Puzzle>, Vec<Diagnostic>) -> ControlFlow<()>,
    ) -> Result<()> {
        let made = self.make(monitor, &mut |puzzles, mut warnings| {
            warnings.iter_mut().for_each(|warning| warning.reword(as_flags));
            deliver(puzzles, warnings)
        });
        made.map_err(|error| error.reworded(as_flags))
    }

    fn make(
        &self,
        monitor: &dyn Monitor,
        deliver: &mut dyn FnMut(Vec<Puzzle>, Vec<Diagnostic>) -> ControlFlow<()>,
    ) -> Result<()> {
        let meter = Meter::start(monitor, Stage::Select, self.recipe.count);
        let level = advice::existing_level(&self.recipe, &|_| false, &meter);
        let mut deal = Deal::new(&self.recipe, None, &self.seed, &[], level)?;
        let (mut ordinals, mut unwanted) = (Ordinals::default(), Unwanted::default());
        let (mut slots, mut cap) =
            (deal.jobs().map(|job| ordinals.slot(job)), WarningCap::default());
        let mut flow = deliver(Vec::new(), cap.admit(std::mem::take(&mut deal.warnings)));
        if flow.is_continue() {
            Picker::new(&self.seed, &mut unwanted, &meter).fill(
                &mut slots,
                &mut |picked, mut warnings| {
                    warnings.extend(
                        picked.iter().filter_map(|one| one.slot.job.shortfall(&one.puzzle)),
                    );
                    flow = deliver(
                        picked.into_iter().map(|one| one.puzzle).collect(),
                        cap.admit(warnings),
                    );
                    flow
                },
            )?;
        }
        if flow.is_continue() {
            let _ = deliver(Vec::new(), cap.rest());
        }
        Ok(())
    }
}
