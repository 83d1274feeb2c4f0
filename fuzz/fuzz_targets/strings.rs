//! Strings files.
#![no_main]

use puzzlebook_fuzz::read_spec;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read_spec(b"{strings: s.yaml, sections: {genre: hanen}}", ("s.yaml", bytes));
});
