//! Templates, which may extend themselves.
#![no_main]

use puzzlebook_fuzz::read_spec;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read_spec(b"{template: t.yaml, sections: {genre: hanen}}", ("t.yaml", bytes));
});
