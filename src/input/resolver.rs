//! Finds the files that a spec or template names, and remembers what reading them brought.

use std::path::{Path, PathBuf};

use super::files::Limited;
use super::{Files, Node, TextFile};
use crate::base::{Diagnostic, Result, Source};

pub(crate) struct Resolver<'a> {
    pub files: &'a dyn Files,
    /// Every file that was read, none of which may be overwritten.
    pub used: Vec<PathBuf>,
    pub warnings: Vec<Diagnostic>,
    /// Which book of a series the files are read for, from 1.
    pub volume: Option<usize>,
}

impl<'a> Resolver<'a> {
    pub fn new(files: &'a dyn Files) -> Self {
        Self { files, used: Vec::new(), warnings: Vec::new(), volume: None }
    }

    /// `source` with the volume's number for each `{volume}`.
    pub fn in_volume(&self, source: &Source) -> Source {
        match self.volume {
            Some(number) => {
                source.rewritten(&source.text().replace("{volume}", &number.to_string()))
            }
            None => source.clone(),
        }
    }

    /// The path that `node` holds, which is relative to the file in which it stands.
    pub fn path(&self, node: &Node) -> Result<PathBuf> {
        let (typed, folder) = (node.text()?.trim(), node.place().source().folder());
        let path = folder.join(typed);
        // A file written on Windows may separate folders with backslashes.
        let is_there = self.files.size(&path).is_some();
        Ok(if is_there { path } else { folder.join(typed.replace('\\', "/")) })
    }

    /// Whether `node` means a file, where it could also be the name of something built in.
    pub fn is_file(&self, node: &Node) -> Result<bool> {
        Ok(node.text()?.contains(['.', '/', '\\']) || self.files.size(&self.path(node)?).is_some())
    }

    /// The contents of the file that `node` names.
    pub fn bytes(&mut self, node: &Node, limit: u64) -> Result<Vec<u8>> {
        let (path, mut bytes) = (self.path(node)?, Vec::new());
        let read = Limited::open(self.files, &path, limit)
            .and_then(|mut file| file.read(u64::MAX, &mut bytes));
        read.map_err(|error| error.at(node.place()))?;
        self.used.push(path);
        Ok(bytes)
    }

    /// The text of the file that `node` names.
    pub fn text(&mut self, node: &Node, limit: u64) -> Result<Source> {
        self.text_at(&self.path(node)?, limit).map_err(|error| error.at(node.place()))
    }

    pub fn text_at(&mut self, path: &Path, limit: u64) -> Result<Source> {
        self.with_text(path, limit, &mut TextFile::rest)
    }

    /// Opens a text file for `read`, which may take it a piece at a time.
    pub fn with_text<'p, T>(
        &mut self,
        path: &'p Path,
        limit: u64,
        read: &mut dyn FnMut(&mut TextFile<'p>) -> Result<T>,
    ) -> Result<T>
    where
        'a: 'p,
    {
        self.used.push(path.to_owned());
        let mut file = TextFile::open(self.files, path, limit)?;
        let result = read(&mut file);
        self.warnings.extend(file.warning);
        result
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn a_path_is_relative_to_its_own_file_with_either_slash() {
        let files = HashMap::from([(PathBuf::from("lists/a.txt"), b"found".to_vec())]);
        let spec = Source::of_piece(Path::new("books/spec.yaml"), 0, "");
        for typed in ["../lists/a.txt", r"..\lists\a.txt", "./../lists/a.txt"] {
            let text = Resolver::new(&files).text(&Node::scalar(typed, spec.place(0..0)), 9);
            assert_eq!(text.unwrap().text(), "found\n", "{typed}");
        }
    }
}
