//! Puzzle files in every form and encoding, through to a verdict.
#![no_main]

use puzzlebook::{Puzzle, PuzzleFile};
use puzzlebook_fuzz::{files, show, shown};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let read = PuzzleFile::read("puzzles".as_ref(), &files(&[("puzzles", bytes)]));
    let Some(file) = shown(read) else { return };
    show(&file.warnings);
    if let Some(puzzle) = file.entries[0].check().puzzle() {
        puzzle.explain();
        let again = puzzlebook::check(&puzzle.to_json()).expect("our own output is read");
        assert_eq!(again[0].puzzle().map(Puzzle::id), Some(puzzle.id()));
    }
});
