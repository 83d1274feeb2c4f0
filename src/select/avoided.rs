//! The files that an item of `avoid` stands for.

use std::path::{Path, PathBuf};

use crate::base::{Code, Error, Result, limits};
use crate::input::Files;

const RECORD: &str = ".puzzles.json";

/// The records in a folder, or the files that match a pattern; `None` if `path` is neither.
pub(super) fn matches(path: &Path, files: &dyn Files) -> Result<Option<Vec<PathBuf>>> {
    let typed = path.to_string_lossy();
    let pattern = match typed.contains('*') {
        _ if files.size(path).is_some() => return Ok(None),
        // Without an ending it would match the books and their specs too.
        true if typed.ends_with('*') => PathBuf::from(format!("{typed}{RECORD}")),
        true => path.to_owned(),
        false if files.list(path).is_some() => path.join(format!("*{RECORD}")),
        false => return Ok(None),
    };
    let mut found = vec![PathBuf::new()];
    for part in &pattern {
        let wanted = part.to_string_lossy();
        let inside = |folder: &PathBuf| match wanted.contains('*') {
            true => files
                .list(folder)
                .unwrap_or_default()
                .into_iter()
                .filter(|name| fits(name, &wanted))
                .map(|name| folder.join(name))
                .collect(),
            false => vec![folder.join(part)],
        };
        found = found.iter().flat_map(inside).take(limits::MATCHED_FILES + 1).collect();
        if found.len() > limits::MATCHED_FILES {
            let message =
                format!("this matches more than the limit of {} files", limits::MATCHED_FILES);
            return Err(Error::input(Code::OverLimit, message));
        }
    }
    found.retain(|path| files.size(path).is_some());
    found.sort();
    Ok(Some(found))
}

/// Whether `path` is the record at `own`, a copy of it that a build has saved, or in a `series`,
/// either of these for any volume.
pub(super) fn is_own(path: &Path, own: &Path, is_series: bool) -> bool {
    let stem = |path: &Path| {
        let text = path.to_string_lossy();
        let stem = text.rsplit_once(".puzzles.").map_or(&*text, |(stem, _)| stem);
        stem.trim_end_matches(|c: char| is_series && c.is_ascii_digit()).to_owned()
    };
    stem(path) == stem(own)
}

fn fits(name: &str, pattern: &str) -> bool {
    let Some((first, rest)) = pattern.split_once('*') else { return name == pattern };
    let (middle, last) = rest.rsplit_once('*').unwrap_or(("", rest));
    let inner = name.strip_prefix(first).and_then(|name| name.strip_suffix(last));
    inner
        .and_then(|inner| {
            middle.split('*').try_fold(inner, |left, part| Some(left.split_once(part)?.1))
        })
        .is_some()
}
