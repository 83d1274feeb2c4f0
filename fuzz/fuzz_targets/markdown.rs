//! An author's own pages.
#![no_main]

use puzzlebook_fuzz::read_spec;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read_spec(b"{front: [own.md], sections: {genre: hanen}}", ("own.md", bytes));
});
