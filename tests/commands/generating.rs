//! `generate`.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::sandbox::{BINARY, Sandbox, ids, texts};

#[test]
fn it_streams_the_puzzles_that_a_book_would_have() {
    let sandbox = Sandbox::new();
    let command =
        "generate kenken --size 4 --count 40 --difficulty beginner..easy --seed 3 --format json";
    let streamed = sandbox.run(&format!("{command} --jobs 1")).exits(0);
    assert_eq!(streamed.stdout, sandbox.run(&format!("{command} --jobs 4")).stdout);
    let section =
        "{genre: calcudoku, size: 4, count: 40, difficulty: beginner..easy, order: given}";
    assert_eq!(
        ids(&streamed.objects()),
        ids(&sandbox.build(format!("seed: '3'\nsections: {section}")))
    );
}

#[test]
fn section_keys_are_flags() {
    let sandbox = Sandbox::new();
    let generate = |flags: &str| {
        sandbox.run(&format!("generate {flags} --seed 1 --format json")).exits(0).objects()
    };
    let sums =
        generate("calcudoku --size 4 --difficulty easy --operations add --single-cells true");
    assert!(
        texts(sums[0]["cages"].as_array().unwrap(), "/op").iter().all(|op| ["+", "="].contains(op))
    );
    assert_eq!(
        generate("hanen --perfect")[0]["row_sums"],
        serde_json::json!([30, 30, 30, 30, 30, 30])
    );
    assert_eq!(
        texts(&generate("algebraic-linesweeper --words OX,OMA"), "/theme/word"),
        ["OX", "OMA"]
    );
    sandbox.run("generate sudoku --perfect").exits(2).says("not a key of sudoku");
    sandbox.run("generate hanen --format keen").exits(2).says("is for calcudoku");
}

#[test]
fn one_line_formats_read_back_as_the_same_puzzles() {
    let sandbox = Sandbox::new();
    for (genre, format) in [("calcudoku", "keen"), ("sudoku", "line")] {
        let generate = |format| {
            sandbox.run(&format!("generate {genre} --count 5 --seed 2 --format {format}")).exits(0)
        };
        let checked = sandbox.pipe("check - --json", &generate(format).stdout).exits(0);
        assert_eq!(ids(&checked.objects()), ids(&generate("json").objects()));
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = Command::new(BINARY)
        .args(
            "generate sudoku --count 100000000 --difficulty easy --seed 1 --format line".split(' '),
        )
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((first.len(), output.status.code(), &*output.stderr), (81, Some(0), &b""[..]));
}

#[test]
fn a_default_level_is_one_that_exists() {
    let sandbox = Sandbox::new();
    for (keys, level) in [("sudoku --size 4", "beginner"), ("sudoku --size 6", "medium")] {
        let run = sandbox.run(&format!("generate {keys} --format json")).exits(0);
        assert_eq!(run.objects()[0]["grade"]["level"], level);
    }
    sandbox.build("sections: {genre: sudoku, size: 4}");
    sandbox.run("build book.yaml").exits(0).says("Kept 1");
    sandbox.run("generate sudoku --size 4 --difficulty medium").exits(1);
}

#[test]
fn letters_spell_nothing_rude() {
    let flags = "--words STAR --count 60 --difficulty easy --seed 1 --format json";
    let run = Sandbox::new().run(&format!("generate algebraic-linesweeper {flags}")).exits(0);
    assert!(run.objects().iter().all(|puzzle| !puzzle["rows"].to_string().contains("ASS")));
}

#[test]
fn an_id_that_keen_cannot_load_is_warned_of() {
    let keen = |size: u32| {
        Sandbox::new()
            .run(&format!(
                "generate calcudoku --size {size} --difficulty easy --format keen --seed 1"
            ))
            .exits(0)
    };
    keen(10).says("larger than 9×9");
    assert_eq!(keen(9).stderr, "");
}
