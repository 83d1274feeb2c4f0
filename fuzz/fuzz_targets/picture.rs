//! Picture files, in any encoding.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = tempfile::NamedTempFile::new().expect("a temporary file");
    std::fs::write(&file, bytes).expect("room for it");
    let spec = format!("sections: {{genre: linesweeper, pictures: '{}'}}", file.path().display());
    drop(puzzlebook::Spec::parse(&spec).map_err(|error| error.to_string()));
});
