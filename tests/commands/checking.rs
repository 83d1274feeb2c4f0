//! `check` and `explain`.

use serde_json::json;

use crate::sandbox::{Sandbox, texts};

const GENRES: [&str; 11] = [
    "futoshiki",
    "slitherlink",
    "killer-sudoku",
    "jigsaw-sudoku",
    "linesweeper",
    "algebraic-linesweeper",
    "calcudoku",
    "hanen",
    "sudoku",
    "kakuro",
    "nonogram",
];
/// Four blank cells that take a 1 and a 2 either way round.
const AMBIGUOUS: &str = "..343412..434321";

#[test]
fn every_puzzle_gets_a_verdict_in_order() {
    let file = r#"
        {"genre": "linesweeper", "rows": ["...", ".8.", "..."], "meta": {"n": [1.50, null, "7"]}}
        {"genre": "linesweeper", "rows": ["5..", "...", "..."]}
        {"genre": "linesweeper", "rows": ["...", "...", "..."], "solution": {"loop": []}}"#;
    let run = Sandbox::new().pipe("check - --json", file).exits(1);
    assert_eq!(texts(&run.objects(), "/verdict"), ["unique", "none", "multiple"]);
    assert!(run.stdout.contains(r#""meta":{"n":[1.50,null,"7"]}"#));
    assert_ne!(run.objects()[2]["solution"], run.objects()[2]["other_solution"]);
}

#[test]
fn an_ambiguous_puzzle_shows_its_differences_and_a_clue_that_settles_it() {
    let sandbox = Sandbox::new();
    let found = &sandbox.pipe("check - --json", AMBIGUOUS).exits(1).objects()[0];
    assert_eq!(found["differences"], json!([[0, 0], [0, 1], [2, 0], [2, 1]]));
    assert_eq!(found["suggestion"]["settles"], true);
    let text = sandbox.pipe("check -", AMBIGUOUS).stdout;
    assert!(
        text.contains("r1c1, r1c2, r3c1 and r3c2") && text.contains("makes it unique"),
        "{text}"
    );
}

#[test]
fn a_loop_threaded_two_ways_can_be_settled_by_a_clue_that_neither_way_has() {
    let rows = "['........', '3....5..', '........', '3.7.....', '.......2', '.66.....', '.6..66.3', '........']";
    let run =
        Sandbox::new().pipe("check - --json", &format!("{{genre: linesweeper, rows: {rows}}}"));
    assert_eq!(run.exits(1).objects()[0]["suggestion"]["settles"], true);
}

#[test]
fn the_steps_are_those_that_the_grade_counts() {
    let sandbox = Sandbox::new();
    for genre in GENRES {
        let puzzles = sandbox.run(&format!(
            "generate {genre} --difficulty beginner..expert --count 5 --seed 4 --format json"
        ));
        for puzzle in sandbox.pipe("explain - --json", &puzzles.exits(0).stdout).exits(0).objects()
        {
            let steps = puzzle["steps"].as_array().unwrap();
            for (technique, uses) in puzzle["grade"]["techniques"].as_object().unwrap() {
                assert_eq!(
                    *uses,
                    steps.iter().filter(|step| step["technique"] == **technique).count()
                );
            }
            for step in steps {
                let text = step["text"].as_str().unwrap();
                assert!((1..=30).contains(&step["cases"].as_u64().unwrap()), "{step}");
                assert!(text.ends_with('.') && !text.contains('{'), "{step}");
            }
        }
    }
}

#[test]
fn trivial_steps_are_folded_unless_all_are_asked_for() {
    let sandbox = Sandbox::new();
    let puzzle =
        sandbox.run("generate sudoku --difficulty easy --seed 1 --format line").exits(0).stdout;
    let length = |command| sandbox.pipe(command, &puzzle).exits(0).stdout.lines().count();
    assert!(length("explain -") + 20 < length("explain - --all"));
}

#[test]
fn genres_lists_every_technique_and_the_manual_describes_it() {
    let listing = Sandbox::new().run("genres").exits(0).stdout;
    assert!(GENRES.iter().all(|genre| listing.lines().any(|line| line.starts_with(genre))));
    let schema: serde_json::Value =
        serde_json::from_str(&Sandbox::new().run("schema").stdout).unwrap();
    let techniques = &schema["properties"]["sections"]["items"]["properties"]["featuring"]["enum"];
    let manual = include_str!("../../docs/difficulty.md");
    for name in techniques.as_array().unwrap().iter().map(|name| name.as_str().unwrap()) {
        assert!(listing.contains(name) && manual.contains(&format!("`{name}`")), "{name}");
    }
}
