//! Finds the files that a spec or template names, and remembers what reading them brought.

use std::path::{Path, PathBuf};

use super::files::read_bytes;
use super::{Files, Node};
use crate::base::{Diagnostic, Result, Source};

pub(crate) struct Resolver<'a> {
    pub files: &'a dyn Files,
    /// Every file that was read, none of which may be overwritten.
    pub used: Vec<PathBuf>,
    pub warnings: Vec<Diagnostic>,
}

impl<'a> Resolver<'a> {
    pub fn new(files: &'a dyn Files) -> Self {
        Self { files, used: Vec::new(), warnings: Vec::new() }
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
        self.bytes_at(&self.path(node)?, limit).map_err(|error| error.at(node.place()))
    }

    /// The text of the file that `node` names.
    pub fn text(&mut self, node: &Node, limit: u64) -> Result<Source> {
        self.text_at(&self.path(node)?, limit).map_err(|error| error.at(node.place()))
    }

    pub fn text_at(&mut self, path: &Path, limit: u64) -> Result<Source> {
        let bytes = self.bytes_at(path, limit)?;
        Source::decode(path, &bytes)
    }

    fn bytes_at(&mut self, path: &Path, limit: u64) -> Result<Vec<u8>> {
        self.used.push(path.to_owned());
        read_bytes(self.files, path, limit)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn a_path_is_relative_to_its_own_file_with_either_slash() {
        let files = HashMap::from([(PathBuf::from("lists/a.txt"), b"found".to_vec())]);
        let spec = Source::of_file(Path::new("books/spec.yaml"), "");
        for typed in ["../lists/a.txt", r"..\lists\a.txt", "./../lists/a.txt"] {
            let text = Resolver::new(&files).text(&Node::scalar(typed, spec.place(0..0)), 9);
            assert_eq!(text.unwrap().text(), "found\n", "{typed}");
        }
    }
}
