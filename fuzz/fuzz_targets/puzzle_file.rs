//! Puzzle files in every form and encoding, with and without a genre for their bare grids, through
//! to a verdict and out again.
#![no_main]

use puzzlebook::{Format, Puzzle, PuzzleFile, catalog};
use puzzlebook_fuzz::{files, show, shown};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let files = files(&[("puzzles", bytes)]);
    let mut has_checked = false;
    for genre in std::iter::once(None).chain(catalog::genres().into_iter().map(Some)) {
        let Some(file) = shown(PuzzleFile::read_as("puzzles".as_ref(), &files, genre)) else {
            continue;
        };
        show(&file.warnings);
        // Solving takes far longer than reading, so only one reading is solved.
        if !std::mem::replace(&mut has_checked, true)
            && let Some(puzzle) = file.entries[0].check().puzzle()
        {
            puzzle.explain();
            reads_back(puzzle);
        }
    }
});

fn reads_back(puzzle: &Puzzle) {
    let formats = Format::names().into_iter().flat_map(|name| Format::new(name, puzzle.genre()));
    for text in formats.flat_map(|format| format.write(puzzle, 1)) {
        let again = puzzlebook::check(&text).expect("our own output is read");
        assert_eq!(again[0].puzzle().map(Puzzle::id), Some(puzzle.id()), "{text}");
    }
}
