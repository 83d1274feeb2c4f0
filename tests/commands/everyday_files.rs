//! Files as people really save and type them give the same result as clean ones.

use puzzlebook::{BuildOptions, Spec};

use crate::sandbox::{Sandbox, ids, texts};

const CLEAN: &str = "\
title: '2027'
seed: 7
page: 6x9in
hints: true
sections:
  - genre: algebraic-linesweeper
    words: [CAFÉ]
    size: 7
    difficulty: easy
  - genre: hanen
    per_page: 1
    difficulty: easy
";

fn utf16(text: &str) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
}

#[test]
fn an_untidy_spec_gives_the_same_bytes() {
    let untidy = "\n\
Title: 2027  \n\
SEED: \"7\"\n\
Page: 6 x 9 in\n\
\n\
hints: Yes\n\
Sections:\n\
- Genre: Algebraic Linesweeper\n  <<: &gentle {Difficulty: EASY}\n  words: CAFE\u{301}\n  size: 7 × 7\n\
- {genre: Han’en, Per-Page: '1', <<: *gentle}\n";
    let windows_1252: Vec<u8> = CLEAN.chars().map(|c| c as u8).collect();
    let built = |spec: &[u8]| {
        let sandbox = Sandbox::new();
        sandbox.build(spec);
        (sandbox.read("book.pdf"), sandbox.read("book.puzzles.json"))
    };
    let expected = built(CLEAN.as_bytes());
    assert!(built(untidy.as_bytes()) == expected);
    assert!(built(&utf16(&untidy.replace('\n', "\r\n"))) == expected);
    assert!(built(format!("\u{feff}{CLEAN}").as_bytes()) == expected);
    assert!(built(&windows_1252) == expected);
}

#[test]
fn words_that_yaml_gives_a_meaning_stay_words() {
    let spec = Spec::parse(
        "seed: 1\nsections: {genre: algebraic-linesweeper, words: [NO, TRUE, NULL, on]}",
    );
    let puzzles = puzzlebook::generate(&spec.unwrap(), &BuildOptions::default()).unwrap();
    let titles: Vec<_> = puzzles.iter().map(|puzzle| puzzle.title().unwrap()).collect();
    assert_eq!(titles, ["NO", "TRUE", "NULL", "on"]);
}

#[test]
fn a_word_list_is_found_beside_its_spec_however_it_was_saved() {
    let sandbox = Sandbox::new();
    sandbox.write("gift/names.txt", utf16("Zoë \r\n\r\n\"Ivan\",\r\n"));
    sandbox.write(
        "gift/book.yaml",
        "seed: 1\nsections: {genre: algebraic-linesweeper, words_from: names.txt}",
    );
    sandbox.run("build gift/book.yaml").exits(0);
    assert_eq!(texts(&sandbox.puzzles("book.puzzles.json"), "/title"), ["Zoë", "Ivan"]);
}

#[test]
fn a_puzzle_file_may_take_any_form() {
    let object = r#"{"genre": "linesweeper", "rows": ["0....", "...8.", "....."]}"#;
    let forms = [
        object.to_owned(),
        format!("```json\n// Mine\n{object}\n```"),
        format!("[\n\t{object}\n]"),
        format!(r#"{{"format": 1, "puzzles": [{object}]}}"#),
        "Genre: Linesweeper\nrows:\n  - 0....\n  - ...8.\n  - …..".to_owned(),
        "- genre: linesweeper\n  rows: |\n    0 . . . .\n    . . . 8 .\n    . . . . .".to_owned(),
    ];
    let sandbox = Sandbox::new();
    let checked = forms.map(|form| sandbox.pipe("check - --json", &form).exits(0).stdout);
    assert!(checked.iter().all(|line| *line == checked[0]));
}

#[test]
fn cage_clues_take_any_usual_sign() {
    let sandbox = Sandbox::new();
    let check = |times: &str, by: &str, minus: &str| {
        let clues = format!("  a: 3{by}\n  b: 6{times}\n  c: 1{minus}\n  d: 2{times}\n  e: 1");
        sandbox
            .pipe(
                "check - --json",
                &format!("genre: calcudoku\nrows: [aab, cdb, cde]\nclues:\n{clues}"),
            )
            .objects()
    };
    let expected = check("*", "/", "-");
    assert_eq!(texts(expected[0]["cages"].as_array().unwrap(), "/op"), ["/", "*", "-", "*", "="]);
    assert_eq!(ids(&check("x", ":", "−")), ids(&expected));
    assert_eq!(ids(&check("×", "÷", "–")), ids(&expected));
}
