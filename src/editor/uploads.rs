//! Files that are dropped on the page, which go into the spec's folder.

use std::io::Read;
use std::path::Path;

use super::question::not_understood;
use super::store::Store;
use crate::Result;

const LONGEST_STEM: usize = 60;
const MOST_NAMESAKES: usize = 10_000;

/// `stem.ending`, then `stem-2.ending`, and so on.
pub(super) fn names<'a>(stem: &'a str, ending: &'a str) -> impl Iterator<Item = String> + 'a {
    let numbered = (2..MOST_NAMESAKES).map(move |number| format!("{stem}-{number}.{ending}"));
    std::iter::once(format!("{stem}.{ending}")).chain(numbered)
}

/// Stores a `body` that has a file's name on its first line, and says under what name. No file is
/// replaced, and one that is there already is used as it is.
pub(super) fn add(store: &dyn Store, body: &[u8]) -> Result<String> {
    let end = body.iter().position(|&byte| byte == b'\n').ok_or_else(|| not_understood("name"))?;
    let (typed, bytes) = (String::from_utf8_lossy(&body[..end]), &body[end + 1..]);
    let typed = typed.rsplit(['/', '\\']).next().unwrap_or_default();
    let (stem, ending) = typed.rsplit_once('.').unwrap_or((typed, ""));
    let (stem, ending) = (plain(stem, "file"), plain(ending, "txt"));
    let is_same = |path: &Path| {
        let mut stored = Vec::new();
        let mut read = || store.open(path).and_then(|mut file| file.read_to_end(&mut stored));
        store.size(path) == Some(bytes.len() as u64) && read().is_ok() && stored == bytes
    };
    let taken = store.list(Path::new("")).unwrap_or_default();
    for name in names(&stem, &ending) {
        if !taken.iter().any(|other| other.to_lowercase() == name.to_lowercase()) {
            return store.create(&name, bytes).map(|()| name);
        } else if is_same(Path::new(&name)) {
            return Ok(name);
        }
    }
    Err(not_understood("name"))
}

/// Only what any file system and any spec take as it is.
fn plain(typed: &str, otherwise: &str) -> String {
    let kept = typed.chars().map(|c| if c.is_alphanumeric() || "_ ".contains(c) { c } else { '-' });
    let kept = String::from_iter(kept.take(LONGEST_STEM));
    Some(kept.trim_matches(['-', ' '])).filter(|it| !it.is_empty()).unwrap_or(otherwise).to_owned()
}
