//! The spec that is being edited: its history, and how it stands to the stored one.

use std::path::Path;
use std::sync::Arc;

use serde_json::{Value, json};

use super::desk::{Desk, Named};
use super::store::Store;
use super::yaml;
use crate::base::{Code, limits};
use crate::input::{Resolver, too_large};
use crate::{Error, Result};

const MOST_UNDONE: usize = 200;
pub(super) const UNSAVED: &str = ".unsaved";

#[derive(Clone, Default, PartialEq)]
pub(super) struct Version {
    pub text: String,
    /// The ids of the puzzles that have been replaced since the record was saved.
    pub replaced: Vec<String>,
}

pub(super) struct Draft {
    store: Arc<dyn Store>,
    pub name: String,
    pub current: Version,
    /// Rises with all that may change the pages.
    pub revision: usize,
    /// For a spec that has none, the one that its first pages were made with.
    pub seed: Option<String>,
    /// The spec in the store, when it was last looked at.
    stored: Option<String>,
    /// The stored spec that the draft was made from.
    base: Option<String>,
    named: Arc<Named>,
    undo: Vec<Version>,
    redo: Vec<Version>,
    /// Changes of one group, such as the letters of a word, are undone together.
    group: Option<String>,
    /// The revision at which another program's change was last taken over.
    adopted_at: usize,
    /// Whether all of it would outlast the editor.
    is_kept: bool,
    is_restored: bool,
}

impl Draft {
    /// The spec `name`, which need not exist yet, with any work on it that was left unsaved.
    pub fn open(store: &Arc<dyn Store>, name: &str) -> Result<Self> {
        let mut draft = Self {
            store: Arc::clone(store),
            name: name.to_owned(),
            current: Version::default(),
            revision: 0,
            seed: None,
            stored: None,
            base: None,
            named: Arc::default(),
            undo: Vec::new(),
            redo: Vec::new(),
            group: None,
            adopted_at: 0,
            is_kept: true,
            is_restored: false,
        };
        let unsaved = draft.read(&draft.unsaved_name(), limits::REQUEST_BYTES * 4)?;
        draft.stored = draft.read(name, limits::TEXT_FILE_BYTES)?;
        draft.note_named();
        draft.base.clone_from(&draft.stored);
        draft.current.text = draft.stored.clone().unwrap_or_default();
        unsaved.and_then(|text| draft.restore(&serde_json::from_str(&text).ok()?));
        Ok(draft)
    }

    fn read(&self, name: &str, limit: u64) -> Result<Option<String>> {
        let read = |_| Resolver::new(&*self.store).text_at(Path::new(name), limit);
        let source = self.store.size(Path::new(name)).map(read).transpose()?;
        Ok(source.map(|source| source.text().to_owned()))
    }

    fn note_named(&mut self) {
        if let Some(text) = &self.stored {
            self.named = Arc::new(Named::in_stored(&self.store, &self.name, text));
        }
    }

    fn unsaved_name(&self) -> String {
        format!(".{}{UNSAVED}", self.name)
    }

    fn restore(&mut self, unsaved: &Value) -> Option<()> {
        let text = |value: &Value| value.as_str().map(str::to_owned);
        let replaced = unsaved["replaced"].as_array()?.iter().filter_map(text).collect();
        let version = Version { text: text(&unsaved["text"])?, replaced };
        if version != self.current {
            (self.base, self.seed) = (text(&unsaved["base"]), text(&unsaved["seed"]));
            self.is_restored = true;
        }
        self.advance(version, None);
        Some(())
    }

    /// Writes what is unsaved beside the spec, where the next editor finds it.
    fn keep(&mut self) {
        self.revision += 1;
        let Self { current: Version { text, replaced }, base, seed, store, .. } = &*self;
        self.is_kept = if self.is_unsaved() {
            let unsaved = json!({ "text": text, "replaced": replaced, "base": base, "seed": seed });
            store.write(&self.unsaved_name(), unsaved.to_string().as_bytes()).is_ok()
        } else {
            store.remove(&self.unsaved_name());
            true
        };
    }

    fn is_unsaved(&self) -> bool {
        !self.is_text_of(self.stored.as_deref()) || !self.current.replaced.is_empty()
    }

    fn is_text_of(&self, stored: Option<&str>) -> bool {
        let stored = stored.unwrap_or_default();
        self.current.text == stored || yaml::source(&self.current.text).text() == stored
    }

    fn has_conflict(&self) -> bool {
        self.stored.is_some() && self.stored != self.base
    }

    fn advance(&mut self, version: Version, group: Option<&str>) {
        if version != self.current {
            let earlier = std::mem::replace(&mut self.current, version);
            let is_start = self.undo.is_empty() && earlier == Version::default();
            if !is_start && (group.is_none() || group != self.group.as_deref()) {
                self.undo.push(earlier);
                self.undo.drain(..self.undo.len().saturating_sub(MOST_UNDONE));
            }
            self.group = group.map(str::to_owned);
            self.redo.clear();
        }
        self.keep();
    }

    pub fn set_text(&mut self, text: String, group: Option<&str>) -> Result<()> {
        if text.len() as u64 > limits::TEXT_FILE_BYTES {
            return Err(too_large("the spec", limits::TEXT_FILE_BYTES));
        }
        self.advance(Version { text, ..self.current.clone() }, group);
        Ok(())
    }

    /// A whole text that was typed over the one of `revision` undoes what has been taken over since.
    pub fn note_typed_over(&mut self, revision: usize) {
        if revision < self.adopted_at {
            self.base = None;
        }
    }

    pub fn replace(&mut self, id: &str) {
        let mut version = self.current.clone();
        version.replaced.push(id.to_owned());
        self.advance(version, None);
    }

    /// Undoes a change, or with `is_forward` does it again.
    pub fn step(&mut self, is_forward: bool) {
        let Self { undo, redo, .. } = self;
        let (from, to) = if is_forward { (redo, undo) } else { (undo, redo) };
        if let Some(version) = from.pop() {
            to.push(std::mem::replace(&mut self.current, version));
            self.group = None;
            self.keep();
        }
    }

    /// Looks at the stored spec, and takes over a change to it unless that would lose one here.
    pub fn refresh(&mut self) -> Result<()> {
        let stored = self.read(&self.name, limits::TEXT_FILE_BYTES)?;
        if stored != self.stored {
            self.stored = stored;
            self.note_named();
            let is_free =
                [&self.base, &self.stored].iter().any(|it| self.is_text_of(it.as_deref()));
            match self.stored.clone().filter(|_| is_free) {
                Some(text) => self.adopt(Version { text, ..self.current.clone() }),
                None => self.keep(),
            }
        }
        Ok(())
    }

    fn adopt(&mut self, version: Version) {
        self.base.clone_from(&self.stored);
        self.advance(version, None);
        self.adopted_at = self.revision;
    }

    /// Settles a conflict, or the question of restored work, for the draft or for the stored spec.
    pub fn choose(&mut self, keeps_draft: bool) {
        self.is_restored = false;
        let stored =
            Version { text: self.stored.clone().unwrap_or_default(), replaced: Vec::new() };
        self.adopt(if keeps_draft { self.current.clone() } else { stored });
    }

    pub fn save_text(&mut self) -> Result<()> {
        self.refresh()?;
        if self.has_conflict() {
            let message =
                format!("{} was changed by another program, and is left as it is", self.name);
            return Err(Error::input(Code::ChangedElsewhere, message));
        }
        if self.stored.is_none() || !self.is_text_of(self.stored.as_deref()) {
            let text = yaml::source(&self.current.text).text().to_owned();
            self.store.write(&self.name, text.as_bytes())?;
            (self.stored, self.base) = (Some(text.clone()), Some(text));
        }
        (self.is_restored, self.group) = (false, None);
        self.keep();
        Ok(())
    }

    /// The record now remembers these, and no undoing takes them back.
    pub fn note_recorded(&mut self, replaced: &[String]) {
        for version in self.undo.iter_mut().chain(&mut self.redo).chain([&mut self.current]) {
            version.replaced.retain(|id| !replaced.contains(id));
        }
        self.undo.push(self.current.clone());
        self.undo.dedup();
        self.undo.pop();
        self.keep();
    }

    pub fn desk(&self) -> Desk {
        let (store, named) = (Arc::clone(&self.store), Arc::clone(&self.named));
        Desk { store, name: self.name.clone(), text: self.current.text.clone(), named }
    }

    pub fn to_json(&self) -> Value {
        json!({
            "name": self.name,
            "revision": self.revision,
            "text": self.current.text,
            "values": yaml::values(&self.current.text).ok(),
            "isBlank": self.stored.is_none() && self.current.text.is_empty() && self.undo.is_empty(),
            "isUnsaved": self.is_unsaved(),
            "isKept": self.is_kept,
            "isRestored": self.is_restored,
            "hasConflict": self.has_conflict(),
            "canUndo": !self.undo.is_empty(),
            "canRedo": !self.redo.is_empty(),
        })
    }
}
