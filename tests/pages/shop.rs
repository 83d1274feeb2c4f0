//! A folder in which the binary builds a book.

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

use crate::reader::Pdf;

/// A folder with a spec in it.
pub struct Shop(TempDir);

impl Shop {
    pub fn new(spec: &str) -> Self {
        Self(TempDir::new().unwrap()).with("book.yaml", format!("seed: 5\n{spec}"))
    }

    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        std::fs::write(self.0.path().join(name), contents).unwrap();
        self
    }

    pub fn run(&self, arguments: &[&str]) -> assert_cmd::assert::Assert {
        Command::new(env!("CARGO_BIN_EXE_puzzlebook")).current_dir(&self.0).args(arguments).assert()
    }

    pub fn built(self) -> Self {
        self.run(&["build", "book.yaml"]).success();
        self
    }

    /// Builds the book, and returns the codes of its warnings.
    pub fn warnings(&self) -> Vec<String> {
        let run = self.run(&["build", "book.yaml", "--json"]).success();
        let report: Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
        list(&report["diagnostics"])
            .iter()
            .map(|it| it["code"].as_str().unwrap().to_owned())
            .collect()
    }

    pub fn refusal(&self, status: i32) -> String {
        let run = self.run(&["build", "book.yaml"]).code(status);
        assert!(!self.0.path().join("book.pdf").exists());
        String::from_utf8(run.get_output().stderr.clone()).unwrap()
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.0.path().join(name)).unwrap()
    }

    pub fn pdf(&self, name: &str) -> Pdf {
        Pdf::load(&self.0.path().join(name))
    }

    pub fn puzzles(&self) -> Vec<Value> {
        let record: Value = serde_json::from_slice(&self.bytes("book.puzzles.json")).unwrap();
        list(&record["puzzles"]).to_vec()
    }
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
