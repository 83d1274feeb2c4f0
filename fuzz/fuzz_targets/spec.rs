//! Specs, with their sizes, ranges and words.
#![no_main]

use puzzlebook_fuzz::read_spec;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read_spec(bytes, ("words.txt", b"snow\nice\n"));
});
