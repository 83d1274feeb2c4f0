//! One editor at work: its draft, its last good pages, and the answer to each of the page's questions.

use std::path::Path;
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

use super::compose::Composer;
use super::desk::Desk;
use super::draft::{Draft, UNSAVED};
use super::preview::Preview;
use super::question::{Answer, Question, not_understood};
use super::store::Store;
use super::work::Work;
use super::yaml::{self, Edit};
use super::{samples, uploads};
use crate::base::parallel::lock;
use crate::{Diagnostic, ErrorKind, Memory, Monitor, Result, catalog};

/// Questions may come from several threads at once.
pub(crate) struct Session {
    store: Arc<dyn Store>,
    /// The folder's specs, while none has been chosen.
    offered: Mutex<Vec<String>>,
    draft: Mutex<Draft>,
    preview: Mutex<Option<Arc<Preview>>>,
    memory: Memory,
    work: Work,
    sampling: Work,
}

impl Session {
    /// Without the name of a `spec`, it starts a new one, or takes up one of the folder's.
    pub fn new(store: Arc<dyn Store>, spec: Option<&str>) -> Result<Self> {
        let present = store.list(Path::new("")).unwrap_or_default();
        let spec_in = |name: &String| {
            let name =
                name.strip_prefix('.').and_then(|it| it.strip_suffix(UNSAVED)).unwrap_or(name);
            let is_spec = [".yaml", ".yml"].iter().any(|ending| name.ends_with(ending));
            (is_spec && !name.starts_with('.')).then(|| name.to_owned())
        };
        let mut offered =
            Vec::from_iter(present.iter().filter(|_| spec.is_none()).filter_map(spec_in));
        offered.sort();
        offered.dedup();
        let is_free = |name: &String| {
            !offered.contains(name) && store.size(&store.record_path(name, None)).is_none()
        };
        let new = uploads::names("book", "yaml").find(is_free).unwrap_or_default();
        Ok(Self {
            draft: Mutex::new(Draft::open(&store, spec.unwrap_or(&new))?),
            offered: Mutex::new(offered),
            store,
            preview: Mutex::default(),
            memory: Memory::keeping(),
            work: Work::default(),
            sampling: Work::default(),
        })
    }

    pub fn answer(&self, name: &str, body: &[u8]) -> Result<Answer> {
        if name == "upload" {
            lock(&self.offered).clear();
            return uploads::add(&*self.store, body)
                .map(|name| Answer::json(json!(name).to_string()));
        }
        let question = &Question::read(body)?;
        let preview =
            || lock(&self.preview).clone().ok_or_else(|| not_understood("there are no pages"));
        let json = match name {
            "page" => return preview()?.page(question),
            "figure" => return preview()?.figure(question),
            "pdf" => return preview()?.pdf(question, &self.work.to_the_end()),
            "sample" => {
                return samples::sample(question, &self.memory, &self.sampling.until_interrupted());
            }
            "steps" => preview()?.steps(question)?,
            "choices" => samples::choices()?,
            "specs" => lock(&self.offered).clone().into(),
            "status" => self.status(question),
            "preview" => self.preview(question.number("volume")?),
            "save" => self.save()?,
            _ => self.change(name, question)?,
        };
        Ok(Answer::json(json.to_string()))
    }

    /// With the draft, unless the page has this revision of it.
    fn status(&self, question: &Question) -> Value {
        let mut draft = lock(&self.draft);
        // A file that is half written is looked at again. Saving says if it stays unreadable.
        let _ = draft.refresh();
        draft.revision += usize::from(self.store.has_changed());
        let is_news = question.0["revision"] != draft.revision;
        json!({ "draft": is_news.then(|| draft.to_json()), "progress": self.work.to_json() })
    }

    fn change(&self, name: &str, question: &Question) -> Result<Value> {
        let (mut draft, group) = (lock(&self.draft), question.0["group"].as_str());
        match name {
            "edit" => {
                let edits =
                    question.0["edits"].as_array().ok_or_else(|| not_understood("edits"))?;
                let apply = |text: String, edit| Edit::read(edit)?.apply(&text);
                let text = edits.iter().try_fold(draft.current.text.clone(), apply)?;
                draft.set_text(text, group)?;
            }
            "type" => {
                draft.note_typed_over(question.number("revision")?);
                draft.set_text(question.text("text")?.to_owned(), group)?;
            }
            "example" => {
                draft.set_text(catalog::example(question.text("name")?)?, None)?;
                self.sampling.interrupt();
            }
            "open" => {
                let (name, revision) = (question.text("name")?, draft.revision);
                if !lock(&self.offered).iter().any(|offered| offered == name) {
                    return Err(not_understood("name"));
                }
                *draft = Draft::open(&self.store, name)?;
                draft.revision += revision + 1;
                self.sampling.interrupt();
            }
            "replace" => draft.replace(question.text("id")?),
            "undo" | "redo" => draft.step(name == "redo"),
            "choose" => draft.choose(question.text("version")? == "draft"),
            _ => return Err(not_understood(name)),
        }
        lock(&self.offered).clear();
        self.work.interrupt();
        Ok(draft.to_json())
    }

    /// Makes the pages of the draft as it is now. The answer is `null` if a newer edit has come.
    fn preview(&self, volume: usize) -> Value {
        let draft = lock(&self.draft);
        self.work.interrupt();
        let (task, revision) = (self.work.until_interrupted(), draft.revision);
        let mut composer = Composer::new(&draft, &self.memory);
        drop(draft);
        let made = self.compose(&mut composer, volume, &task).map(Arc::new);
        let mut shown = lock(&self.preview);
        if task.is_cancelled() || made.as_ref().is_err_and(|it| it.kind() == ErrorKind::Cancelled) {
            return Value::Null;
        }
        *shown = made.clone().ok().or(shown.take());
        let errors = made.as_ref().err().map_or(&[][..], |error| error.diagnostics());
        json!({
            "revision": revision,
            "isGood": made.is_ok(),
            "book": shown.as_ref().map(|preview| preview.to_json()),
            "diagnostics": placed(&[errors, &composer.warnings].concat(), &composer.desk),
        })
    }

    fn compose(
        &self,
        composer: &mut Composer,
        volume: usize,
        task: &dyn Monitor,
    ) -> Result<Preview> {
        let spec = composer.read()?;
        let mut selection = composer.select(&spec, 1, task)?;
        if yaml::member(&yaml::values(&composer.desk.text)?, "seed").is_null() {
            lock(&self.draft).seed.get_or_insert_with(|| selection.seed().to_owned());
        }
        let volume = volume.clamp(1, spec.volumes().unwrap_or(1));
        for number in 2..=volume {
            selection = composer.select(&spec, number, task)?;
        }
        let layout = composer.lay_out(&selection, task)?;
        Ok(Preview::new(selection, layout, spec.volumes().map(|count| (volume, count))))
    }

    /// The spec is saved even with mistakes in it. Its record is then left as it is.
    fn save(&self) -> Result<Value> {
        let mut draft = lock(&self.draft);
        draft.save_text()?;
        let (mut composer, replaced) =
            (Composer::new(&draft, &self.memory), draft.current.replaced.clone());
        drop(draft);
        let mut notes = Vec::new();
        let saved = composer.save_records(&self.work.to_the_end(), &mut notes);
        let mut draft = lock(&self.draft);
        match &saved {
            Ok(()) => draft.note_recorded(&replaced),
            Err(error) => notes.extend_from_slice(error.diagnostics()),
        }
        Ok(json!({ "draft": draft.to_json(), "hasRecord": saved.is_ok(), "notes": notes }))
    }
}

/// Each with the `path` of the key that it is about, or that names the file that it is about.
fn placed(diagnostics: &[Diagnostic], desk: &Desk) -> Value {
    const MOST_SHOWN: usize = 100;
    let places = yaml::Places::new(&desk.text);
    let place = |diagnostic: &Diagnostic| {
        let mut json = json!(diagnostic);
        json["path"] = match (diagnostic.file(), diagnostic.line(), diagnostic.column()) {
            (Some(file), Some(line), Some(column)) if file == desk.name => places.at(line, column),
            (Some(file), ..) => places.of_text(file),
            _ => Vec::new(),
        }
        .into();
        json
    };
    diagnostics.iter().take(MOST_SHOWN).map(place).collect()
}
