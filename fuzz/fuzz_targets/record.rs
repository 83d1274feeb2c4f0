//! Records, read as the lock of a small book.
#![no_main]

use puzzlebook::{BuildOptions, Spec};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let spec = "seed: 1\nsections: {genre: calcudoku, size: 4, difficulty: easy}";
    let spec = Spec::parse(spec).expect("the spec is valid");
    let mut options = BuildOptions::default();
    options.record = Some(text.to_owned());
    drop(puzzlebook::generate(&spec, &options).map_err(|error| error.to_string()));
});
