//! Several volumes, and the keys with which readers' wishes shape a section.

use std::collections::HashSet;

use crate::sandbox::{Sandbox, ids, texts};

/// So few of these exist that volumes would soon repeat by chance.
const SMALL: &str =
    "seed: 1\nsections: {genre: calcudoku, size: 3, difficulty: beginner, count: 12}";

#[test]
fn volumes_share_no_puzzle_and_more_of_them_leave_the_earlier_alone() {
    let sandbox = Sandbox::new();
    let single = sandbox.build(SMALL);
    let series = |count| {
        format!(
            "volumes: {count}\ntitle: Book {{volume}}\ncover: {{badge: [No. {{volume}}]}}\n{SMALL}"
        )
    };
    sandbox.try_build(series(2)).exits(0).says("Book 2:");
    let files = ["book-1.pdf", "book-2.pdf", "book-2.cover.pdf", "book-2.puzzles.json"];
    let before = files.map(|name| sandbox.read(name));
    sandbox.write("book.yaml", series(4));
    let report = sandbox.run("build book.yaml --json").exits(0).objects().remove(0);
    assert!(
        files.map(|name| sandbox.read(name)) == before
            && report["volumes"][3]["files"][0] == "book-4.pdf"
    );
    let all: Vec<_> = (1..=4)
        .flat_map(|number| sandbox.puzzles(&format!("book-{number}.puzzles.json")))
        .collect();
    assert_eq!((HashSet::<&str>::from_iter(ids(&all)).len(), ids(&all[..12])), (48, ids(&single)));
    sandbox.try_build(format!("title: Book {{volume}}\n{SMALL}")).exits(0).says("Book {volume}:");
}

#[test]
fn avoid_takes_a_folder_or_a_pattern_but_never_the_books_own_record() {
    for avoid in [".", "'*.json'", "'./*'"] {
        let sandbox = Sandbox::new();
        sandbox.write("old.yaml", SMALL);
        sandbox.run("build old.yaml").exits(0);
        let (old, new) = (
            sandbox.puzzles("old.puzzles.json"),
            sandbox.build(format!("avoid: {avoid}\n{SMALL}")),
        );
        assert!(ids(&new).iter().all(|id| !ids(&old).contains(id)), "{avoid}");
        sandbox.run("build book.yaml --replace 1").exits(0);
        sandbox.run("build book.yaml").exits(0).says("Kept 12");
    }
    Sandbox::new().try_build(format!("avoid: none-*.json\n{SMALL}")).exits(0).says("matches no");
}

#[test]
fn a_list_of_levels_repeats_and_dates_follow_one_another() {
    let sandbox = Sandbox::new();
    let spec = |keys| {
        format!(
            "seed: 1\nsections: {{genre: hanen, difficulty: [medium, beginner, medium], count: 4, {keys}}}"
        )
    };
    let dated = sandbox.build(spec("first_date: 2028-02-28"));
    assert_eq!(texts(&dated, "/grade/level"), ["medium", "beginner", "medium", "medium"]);
    assert_eq!(
        texts(&dated[1..3], "/title"),
        ["Tuesday 29 February 2028", "Wednesday 1 March 2028"]
    );
    let plain = sandbox.build(spec(""));
    assert!(ids(&plain) == ids(&dated) && plain[0].get("title").is_none());
}

#[test]
fn givens_are_as_many_as_asked_at_a_true_level() {
    let sandbox = Sandbox::new();
    for (genre, range) in [("sudoku", 40..=50), ("sudoku", 28..=28), ("hanen", 20..=24)] {
        let flags =
            format!("--givens {}..{} --difficulty easy..medium", range.start(), range.end());
        let made = sandbox
            .run(&format!("generate {genre} {flags} --count 6 --seed 1 --format json"))
            .exits(0);
        let checked = sandbox.pipe("check - --json", &made.stdout).exits(0).objects();
        assert_eq!(texts(&checked, "/grade/level"), [["easy"; 3], ["medium"; 3]].concat());
        assert!(checked.iter().all(|it| range.contains(&it["rows"].to_string().matches(char::is_numeric).count())));
    }
    sandbox.run("generate sudoku --givens 10").exits(2).says("from 17 to 80");
}
