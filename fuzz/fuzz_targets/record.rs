//! Records, read as the lock of a small book.
#![no_main]

use puzzlebook::BuildOptions;
use puzzlebook_fuzz::{read_spec, show, shown};

const SPEC: &[u8] = b"
seed: 1
sections:
  - {genre: calcudoku, size: 4, difficulty: easy, title: One}
  - {genre: sudoku, size: 4, difficulty: beginner, count: 2}
";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let spec = read_spec(SPEC, ("book.puzzles.json", bytes)).expect("the spec is valid");
    let mut options = BuildOptions::default();
    options.record_path = Some("book.puzzles.json".into());
    if let Some(selection) = shown(spec.select(&options, &())) {
        show(selection.warnings());
        assert_eq!(selection.puzzles().len(), 3);
    }
});
