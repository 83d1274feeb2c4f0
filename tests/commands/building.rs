//! What `build` puts in a book.

use std::collections::HashSet;

use puzzlebook::{BuildOptions, Spec};

use crate::sandbox::{Sandbox, ids, texts};

const MIXED: &str = "
title: Mixed
seed: 11
hints: true
sections:
  - {genre: linesweeper, size: 7x6, count: 4, difficulty: easy..hard}
  - {genre: algebraic-linesweeper, words: [SNOW, Fir]}
  - {genre: calcudoku, size: 5, count: 3}
  - {genre: hanen, perfect: true, difficulty: easy}
  - {genre: sudoku, size: 6, difficulty: easy}
  - {genre: kakuro, size: 6, difficulty: easy}
";

#[test]
fn a_book_has_what_was_asked_for() {
    let sandbox = Sandbox::new();
    sandbox.try_build(MIXED).exits(0).says("12 puzzles").says("seed 11").says("book.pdf");
    let puzzles = sandbox.puzzles("book.puzzles.json");
    assert_eq!(texts(&puzzles[..5], "/grade/level"), ["easy", "easy", "medium", "hard", "medium"]);
    assert_eq!(texts(&puzzles[4..6], "/title"), ["SNOW", "Fir"]);
    assert_eq!(ids(&puzzles).iter().collect::<HashSet<_>>().len(), 12);
    assert!(puzzles[6..9].iter().map(|puzzle| puzzle["grade"]["score"].as_f64()).is_sorted());
    assert!(puzzles.iter().zip(1..).all(|(puzzle, number)| puzzle["number"] == number));

    let checked = sandbox.run("check book.puzzles.json --json").exits(0).objects();
    for (recorded, checked) in puzzles.iter().zip(&checked) {
        for key in ["id", "grade", "solution", "theme"] {
            assert_eq!(recorded[key], checked[key]);
        }
    }
}

#[test]
fn the_bytes_do_not_depend_on_threads_or_the_process() {
    let sandbox = Sandbox::new();
    sandbox.write("book.yaml", MIXED);
    sandbox.run("build book.yaml -o one/a.pdf --jobs 1").exits(0);
    sandbox.run("build book.yaml -o five/a.pdf --jobs 5").exits(0);
    let spec = Spec::parse(MIXED).unwrap();
    for folder in ["one", "five"] {
        let book = puzzlebook::build(&spec, &BuildOptions::default()).unwrap();
        assert!(book.pdf() == sandbox.read(&format!("{folder}/a.pdf")));
        assert!(book.record().as_bytes() == sandbox.read(&format!("{folder}/a.puzzles.json")));
    }
}

#[test]
fn a_missing_seed_is_drawn_reported_and_recorded() {
    let (sandbox, spec) = (Sandbox::new(), "sections: {genre: calcudoku}");
    let run = sandbox.try_build(spec).exits(0);
    let record = sandbox.json("book.puzzles.json");
    run.says(&format!("seed {}", record["seed"].as_str().unwrap()));
    sandbox.build(spec);
    assert_eq!(sandbox.json("book.puzzles.json"), record);
}

#[test]
fn words_are_used_in_turn_and_a_list_is_sampled() {
    let section = |keys: &str| {
        Sandbox::new().build(format!("seed: 1\nsections: {{genre: algebraic-linesweeper, {keys}}}"))
    };
    assert_eq!(texts(&section("words: [CAT, DOG], count: 3"), "/title"), ["CAT", "DOG", "CAT"]);
    let (few, more) = (
        section("words_from: animals, count: 3, difficulty: easy..hard"),
        section("words_from: animals, count: 4, difficulty: easy..hard"),
    );
    assert_eq!(texts(&more, "/title").iter().collect::<HashSet<_>>().len(), 4);
    assert_eq!(texts(&more, "/grade/level"), ["easy", "easy", "medium", "hard"]);
    assert!(ids(&few).iter().all(|id| ids(&more).contains(id)));
}

#[test]
fn a_setters_puzzles_are_graded_and_must_be_unique() {
    let sandbox = Sandbox::new();
    let ring = "- {genre: linesweeper, rows: ['...', '.8.', '...'], title: Ring, grade: {level: expert}}\n";
    sandbox.write("mine.yaml", ring);
    let puzzles = sandbox.build("sections: {from: mine.yaml}");
    assert_eq!(texts(&puzzles, "/title"), ["Ring"]);
    assert_eq!(texts(&puzzles, "/grade/level"), ["beginner"]);

    sandbox.write("mine.yaml", format!("{ring}- {{genre: linesweeper, rows: ['...', '...']}}"));
    sandbox.run("build book.yaml").exits(1).says("more than one solution").says("mine.yaml:2");
    sandbox.write("mine.yaml", ring.repeat(2));
    sandbox.run("build book.yaml").exits(1).says("the same as the one at mine.yaml:1");
}

#[test]
fn a_target_that_cannot_be_met_says_what_can() {
    let sandbox = Sandbox::new();
    let spec =
        "sections:\n- genre: hanen\n- {genre: calcudoku, size: 3, difficulty: expert, count: 500}";
    sandbox.try_build(spec).exits(1).says("section 2").says("book.yaml:3").says("help:");
    assert_eq!(sandbox.list("."), ["book.yaml"]);
}

#[test]
fn a_small_grid_runs_out_and_says_how_many_it_has() {
    let spec = "seed: 1\nsections: {genre: sudoku, size: 4, difficulty: beginner, count: 20000}";
    Sandbox::new().try_build(spec).exits(1).says("found only");
}
