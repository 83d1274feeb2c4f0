//! Specs, with their sizes, ranges and words.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    // Without a slash, a made-up path cannot leave the current folder.
    if !text.contains(['/', '\\']) {
        drop(puzzlebook::Spec::parse(text).map_err(|error| error.to_string()));
    }
});
