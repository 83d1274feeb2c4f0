//! Picture files.
#![no_main]

use puzzlebook_fuzz::read_spec;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read_spec(b"sections: {genre: linesweeper, pictures: p.txt}", ("p.txt", bytes));
});
