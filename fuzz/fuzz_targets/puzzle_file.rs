//! Puzzle files in every form, with their Keen IDs and cage clues, through to a verdict.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| match puzzlebook::check(text) {
    Ok(reports) => {
        for puzzle in reports.iter().filter_map(puzzlebook::Report::puzzle) {
            puzzle.explain();
            let again = puzzlebook::check(&puzzle.to_json()).expect("our own output is read");
            assert_eq!(again[0].puzzle().map(puzzlebook::Puzzle::id), Some(puzzle.id()));
        }
    }
    Err(error) => drop(error.to_string()),
});
