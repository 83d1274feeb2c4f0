//! Damaged copies of good files must be read or refused; a panic fails the test.

use puzzlebook::{BuildOptions, Spec};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use crate::sandbox::Sandbox;

const FRAGMENTS: [&str; 30] = [
    "",
    " ",
    "\n",
    "\t",
    "0",
    "1",
    "9",
    "-1",
    "99999999999999999999",
    "1e9",
    ".",
    "#",
    "é",
    "Ж",
    "ß",
    "×",
    "[",
    "]",
    "{",
    "}",
    ":",
    ",",
    "\"",
    "'",
    "&a ",
    "*a",
    "<<",
    "~",
    "?",
    "\u{301}",
];

/// Feeds `read` mutants of `original`. Some must be accepted and some refused, or the mutants are
/// not reaching the reader.
fn survives<T>(original: &str, mutants: usize, read: impl Fn(&str) -> puzzlebook::Result<T>) {
    assert!(read(original).map_err(|error| panic!("{error}")).is_ok());
    let mut random = ChaCha8Rng::seed_from_u64(mutants as u64);
    let mut below = |bound: usize| random.next_u64() as usize % bound;
    let mut accepted = 0;
    for _ in 0..mutants {
        let mut text: Vec<char> = original.chars().collect();
        for _ in 0..=below(2) {
            let (start, other) = (below(text.len()), below(text.len()));
            let end = text.len().min(start + below(3));
            let insert: Vec<char> = match below(3) {
                0 => FRAGMENTS[below(FRAGMENTS.len())].chars().collect(),
                1 => text[other..text.len().min(other + below(12))].to_vec(),
                _ => vec![text[other]; end - start],
            };
            text.splice(start..end, insert);
        }
        match read(&String::from_iter(text)) {
            Ok(_) => accepted += 1,
            Err(error) => assert!(error.to_string().starts_with("error: ")),
        }
    }
    assert!(0 < accepted && accepted < mutants, "{accepted} of {mutants} accepted:\n{original}");
}

#[test]
fn specs() {
    survives(include_str!("../../books/starter.yaml"), 1000, Spec::parse);
    survives(include_str!("../../books/kdp-volume.yaml"), 1000, Spec::parse);
    survives(include_str!("../../books/classroom.yaml"), 1000, Spec::parse);
}

#[test]
fn puzzle_files() {
    let sandbox = Sandbox::new();
    let generated = [
        "linesweeper --size 5 --format json",
        "algebraic-linesweeper --size 6 --words OX --format json",
        "calcudoku --size 4 --format json",
        "calcudoku --size 5 --format keen",
        "hanen --format json",
        "sudoku --size 6 --format json",
        "sudoku --format line",
        "kakuro --size 5 --format json",
        "slitherlink --size 5 --format json",
        "slitherlink --size 5 --format loopy",
        "slitherlink --size 5 --format puzzlink",
    ];
    let generated = generated.map(|flags| {
        sandbox.run(&format!("generate {flags} --difficulty easy --seed 1")).exits(0).stdout
    });
    let typed =
        "genre: calcudoku\nrows: [aab, cdb, cde]\nclues: {a: 3÷, b: 6x, c: 1-, d: 2*, e: 1}";
    for file in generated.iter().map(String::as_str).chain([typed]) {
        survives(file, 1000, |text| {
            for report in puzzlebook::check(text)? {
                assert!(report.to_json().contains("verdict"));
                report.puzzle().map(|puzzle| puzzle.explain());
            }
            Ok(())
        });
    }
}

#[test]
fn records() {
    let spec = "seed: 1\nsections: [{genre: calcudoku, size: 4, difficulty: easy}, {genre: algebraic-linesweeper, words: OX}]";
    let spec = Spec::parse(spec).unwrap();
    let book = puzzlebook::build(&spec, &BuildOptions::default()).unwrap();
    survives(book.record(), 600, |text| {
        let mut options = BuildOptions::default();
        options.record = Some(text.to_owned());
        puzzlebook::generate(&spec, &options)
    });
}

#[test]
fn the_files_that_a_spec_names() {
    let files = [
        (
            "template: FILE\nsections: {genre: hanen}",
            include_str!("../../templates/pages/compact.yaml"),
        ),
        (
            "strings: FILE\nsections: {genre: hanen}",
            "levels: {easy: Leicht}\ncommon:\n  row: 'Zeile {number}'",
        ),
        ("sections: {genre: linesweeper, pictures: FILE}", ".####.\n######\n######\n.####.\n"),
        ("sections: {genre: algebraic-linesweeper, words_from: FILE}", "ox\nÉté\n"),
    ];
    let sandbox = Sandbox::new();
    for (spec, file) in files {
        sandbox.write("book.yaml", spec.replace("FILE", "file.txt"));
        survives(file, 400, |text| {
            sandbox.write("file.txt", text);
            Spec::load(sandbox.path("book.yaml"))
        });
    }
}
