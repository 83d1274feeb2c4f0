//! The spec's folder on disk, as the editor's store.

use std::collections::HashMap;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::SystemTime;

use crate::base::Code;
use crate::base::parallel::lock;
use crate::cli::files::Staged;
use crate::cli::output::Output;
use crate::editor::{NewRecord, Store};
use crate::{Diagnostic, Disk, Error, Files, Result};

/// Typing a path asks for a file at each letter.
const MOST_WATCHED: usize = 20_000;

type Stamp = Option<(u64, Option<SystemTime>)>;

pub(super) struct Folder {
    root: PathBuf,
    /// Each file that has been asked for, as it was then.
    watched: Mutex<HashMap<PathBuf, Stamp>>,
}

impl Folder {
    pub fn new(root: &Path) -> Result<Self> {
        let root = root.canonicalize().map_err(|cause| {
            Error::input(
                Code::Unreadable,
                format!("cannot open the folder {}: {cause}", root.display()),
            )
        })?;
        Ok(Self { root, watched: Mutex::default() })
    }

    fn watch(&self, path: &Path) -> PathBuf {
        let (path, mut watched) = (self.root.join(path), lock(&self.watched));
        if watched.len() >= MOST_WATCHED {
            watched.clear();
        }
        watched.entry(path.clone()).or_insert_with(|| stamp(&path));
        path
    }

    /// What the editor has written itself is no news.
    fn forget(&self, name: &Path) {
        lock(&self.watched).remove(&self.root.join(name));
    }

    fn output(spec: &str, volume: Option<usize>) -> Output {
        let output = Output::new(Path::new(spec), None);
        volume.map_or(output.clone(), |number| output.volume(number))
    }
}

fn stamp(path: &Path) -> Stamp {
    path.metadata()
        .ok()
        .filter(|about| about.is_file())
        .map(|about| (about.len(), about.modified().ok()))
}

impl Files for Folder {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        let path = self.watch(path);
        // Opening a pipe would wait for ever.
        path.metadata()?.is_file().then(|| Disk.open(&path)).ok_or(io::ErrorKind::InvalidInput)?
    }

    fn size(&self, path: &Path) -> Option<u64> {
        Disk.size(&self.watch(path))
    }

    fn list(&self, folder: &Path) -> Option<Vec<String>> {
        Disk.list(&self.root.join(folder))
    }

    fn canonical(&self, path: &Path) -> PathBuf {
        Disk.canonical(&self.root.join(path))
    }
}

impl Store for Folder {
    fn has_changed(&self) -> bool {
        let renew =
            |(path, old): (&PathBuf, &mut Stamp)| std::mem::replace(old, stamp(path)) != *old;
        lock(&self.watched).iter_mut().map(renew).filter(|&differs| differs).count() > 0
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        self.forget(Path::new(name));
        Staged::new(&self.root.join(name), bytes)?.commit()
    }

    fn create(&self, name: &str, bytes: &[u8]) -> Result<()> {
        Staged::new(&self.root.join(name), bytes)?.commit_new()
    }

    fn remove(&self, name: &str) {
        self.forget(Path::new(name));
        let _ = fs::remove_file(self.root.join(name));
    }

    fn record_path(&self, spec: &str, volume: Option<usize>) -> PathBuf {
        Self::output(spec, volume).record()
    }

    fn write_record(
        &self,
        spec: &str,
        volume: Option<usize>,
        make: &mut dyn FnMut() -> Result<NewRecord>,
    ) -> Result<Vec<Diagnostic>> {
        let output = Self::output(spec, volume).within(&self.root);
        let _claim = output.claim(&|| ())?;
        let (NewRecord { text, drops_puzzles }, mut notes) = (make()?, Vec::new());
        output.replace(&text, drops_puzzles, Vec::new(), &mut notes)?;
        Ok(notes)
    }
}
