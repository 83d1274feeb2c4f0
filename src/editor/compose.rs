//! A draft through the library's stages, just as `build` would take it once it is saved.

use std::path::Path;
use std::sync::Arc;

use super::desk::Desk;
use super::draft::Draft;
use super::store::NewRecord;
use super::yaml;
use crate::{BuildOptions, Diagnostic, Layout, Memory, Monitor, Result, Selection, Spec};

/// For so few puzzles, a refusal comes soon enough without laying the book out twice.
const QUICKLY_MADE: usize = 60;

pub(super) struct Composer {
    pub desk: Arc<Desk>,
    options: BuildOptions,
    /// Those of the stages that were passed, even if a later one fails.
    pub warnings: Vec<Diagnostic>,
}

impl Composer {
    pub fn new(draft: &Draft, memory: &Memory) -> Self {
        let options = BuildOptions {
            seed: draft.seed.clone(),
            replace_ids: draft.current.replaced.clone(),
            memory: memory.clone(),
            ..BuildOptions::default()
        };
        Self { desk: Arc::new(draft.desk()), options, warnings: Vec::new() }
    }

    pub fn read(&mut self) -> Result<Spec> {
        let Desk { store, name, text, .. } = &*self.desk;
        let spec = Spec::read(Path::new(name), self.desk.clone())?;
        let has_record = store.size(&store.record_path(name, spec.volumes().map(|_| 1))).is_some();
        let has_seed = yaml::values(text).is_ok_and(|it| !yaml::member(&it, "seed").is_null());
        self.options.seed.take_if(|_| has_record || has_seed);
        self.warnings = spec.warnings().to_vec();
        Ok(spec)
    }

    /// The volumes of a series must be taken in order. The stored record is always the lock, so
    /// what is tried and undone loses none of its puzzles.
    pub fn select(
        &mut self,
        first: &Spec,
        number: usize,
        monitor: &dyn Monitor,
    ) -> Result<Selection> {
        let spec = if number == 1 { first.clone() } else { first.volume(number)? };
        let volume = spec.volumes().map(|_| number);
        self.options.record_path = Some(self.desk.store.record_path(&self.desk.name, volume));
        if spec.count() > QUICKLY_MADE {
            spec.check_layout()?;
        }
        let selection = spec.select(&self.options, monitor)?;
        self.options.earlier_volumes.push(selection.volume());
        self.warnings = selection.warnings().to_vec();
        Ok(selection)
    }

    pub fn lay_out(&mut self, selection: &Selection, monitor: &dyn Monitor) -> Result<Layout> {
        let layout = selection.lay_out(monitor)?;
        self.warnings = layout.warnings().to_vec();
        Ok(layout)
    }

    /// Stores the record of each volume. `notes` gains what the author should know of that.
    pub fn save_records(
        &mut self,
        monitor: &dyn Monitor,
        notes: &mut Vec<Diagnostic>,
    ) -> Result<()> {
        let (spec, desk) = (self.read()?, Arc::clone(&self.desk));
        for number in 1..=spec.volumes().unwrap_or(1) {
            let mut make = || {
                let selection = self.select(&spec, number, monitor)?;
                let text = self.lay_out(&selection, monitor)?.record();
                Ok(NewRecord { text, drops_puzzles: selection.drops_recorded_puzzles() })
            };
            notes.extend(desk.store.write_record(
                &desk.name,
                spec.volumes().map(|_| number),
                &mut make,
            )?);
        }
        Ok(())
    }
}
