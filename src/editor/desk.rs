//! The files as the editor may see them: the draft in place of its spec, the spec's folder, and
//! what the stored spec names outside it.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use serde_json::Value;

use super::store::Store;
use super::yaml;
use crate::base::parallel::lock;
use crate::{Files, Spec};

pub(super) struct Desk {
    pub store: Arc<dyn Store>,
    pub name: String,
    pub text: String,
    pub named: Arc<Named>,
}

/// Canonical paths.
#[derive(Default)]
pub(super) struct Named {
    files: Vec<PathBuf>,
    /// Those that `avoid` searches.
    folders: Vec<PathBuf>,
}

impl Named {
    /// Of the spec `name` as it is stored, with `text`. A path that is only typed into the page
    /// never gets here.
    pub fn in_stored(store: &Arc<dyn Store>, name: &str, text: &str) -> Self {
        let witness = Arc::new(Witness { store: Arc::clone(store), opened: Mutex::default() });
        // A template names its fonts, and Markdown its images.
        if let Ok(spec) = Spec::read(Path::new(name), witness.clone()) {
            (2..=spec.volumes().unwrap_or(1)).for_each(|number| _ = spec.volume(number));
        }
        let opened = lock(&witness.opened).clone();
        // Reading stops at the first mistake, which the user has come to mend.
        let values = yaml::values(text).unwrap_or_default();
        let searched = texts(yaml::member(&values, "avoid")).into_iter().map(|path| {
            PathBuf::from_iter(
                path.iter().take_while(|it| !it.to_string_lossy().contains(['*', '{'])),
            )
        });
        let canonical = |path: PathBuf| store.canonical(&path);
        Self {
            files: opened.into_iter().chain(texts(&values)).map(canonical).collect(),
            folders: searched.map(canonical).collect(),
        }
    }
}

/// Each text in `value`, as if it were a path.
fn texts(value: &Value) -> Vec<PathBuf> {
    match value {
        Value::String(text) => vec![text.trim().replace('\\', "/").into()],
        Value::Array(items) => items.iter().flat_map(texts).collect(),
        Value::Object(entries) => entries.values().flat_map(texts).collect(),
        _ => Vec::new(),
    }
}

impl Desk {
    fn is_draft(&self, path: &Path) -> bool {
        path == Path::new(&self.name)
    }

    fn is_in_folder(&self, path: &Path) -> bool {
        let (path, own) = (self.store.canonical(path), self.store.canonical(Path::new("")));
        self.named.folders.iter().chain([&own]).any(|folder| path.starts_with(folder))
    }

    fn may_read(&self, path: &Path) -> bool {
        self.is_in_folder(path) || self.named.files.contains(&self.store.canonical(path))
    }
}

impl Files for Desk {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        if self.is_draft(path) {
            Ok(Box::new(self.text.as_bytes()))
        } else if self.may_read(path) {
            self.store.open(path)
        } else {
            Err(io::Error::other(
                "it is outside the spec's folder; drop it on the page to copy it there",
            ))
        }
    }

    fn size(&self, path: &Path) -> Option<u64> {
        match self.is_draft(path) {
            true => Some(self.text.len() as u64),
            false => self.may_read(path).then(|| self.store.size(path))?,
        }
    }

    fn list(&self, folder: &Path) -> Option<Vec<String>> {
        self.is_in_folder(folder).then(|| self.store.list(folder))?
    }

    fn canonical(&self, path: &Path) -> PathBuf {
        self.store.canonical(path)
    }
}

/// Notes what is opened.
struct Witness {
    store: Arc<dyn Store>,
    opened: Mutex<Vec<PathBuf>>,
}

impl Files for Witness {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        lock(&self.opened).push(path.to_owned());
        self.store.open(path)
    }

    fn size(&self, path: &Path) -> Option<u64> {
        self.store.size(path)
    }
}
