//! Word lists, as plain text and as tables.
#![no_main]

use puzzlebook_fuzz::read_spec;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for name in ["w.txt", "w.csv"] {
        let spec = format!("sections: {{genre: algebraic, words_from: {name}}}");
        read_spec(spec.as_bytes(), (name, bytes));
    }
});
