//! `complete`, `encrypt` and `words`, and what `check` tells a setter.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, ids, texts};

const LOOP: &str = "+-----+ . .\n| . . +---+\n+-+ . . . |\n. | . +---+\n. +---+ . .";
const SMALL: &str = include_str!("../fixtures/small-sudokus.txt");

fn one(command: &str, input: &str) -> Value {
    Sandbox::new().pipe(command, input).exits(0).objects().remove(0)
}

fn checked(puzzle: &Value) -> Value {
    Sandbox::new().pipe("check - --json", &puzzle.to_string()).objects().remove(0)
}

fn marks(puzzle: &Value) -> Vec<Vec<char>> {
    let rows = puzzle["rows"].as_array().unwrap();
    rows.iter().map(|row| row.as_str().unwrap().chars().collect()).collect()
}

fn without(puzzle: &Value, cell: &Value) -> Value {
    let (mut rows, at) = (marks(puzzle), |index: usize| cell[index].as_u64().unwrap() as usize);
    rows[at(0)][at(1)] = '.';
    let mut fewer = puzzle.clone();
    fewer["rows"] = rows.into_iter().map(String::from_iter).collect();
    fewer
}

#[cfg(unix)]
#[test]
fn the_manuals_commands_lead_from_a_loop_to_a_sheet() {
    let blocks = include_str!("../../docs/setting.md").split("```sh\n").skip(1);
    let script: String = blocks.map(|block| block.split("```").next().unwrap()).collect();
    let (sandbox, binary) = (Sandbox::new(), crate::sandbox::BINARY);
    let script = format!("puzzlebook() {{ '{binary}' \"$@\"; }}\n{script}");
    let mut shell = assert_cmd::Command::new("sh");
    shell.current_dir(sandbox.path("")).args(["-ec", &script]).assert().success();
    let printed = &sandbox.puzzles("sheet.puzzles.json")[0];
    let drawn = sandbox.run("convert loop.yaml --format json").objects().remove(0);
    assert_eq!(printed["solution"]["loop"], drawn["solution"]["loop"]);
    assert_eq!(printed["title"], printed["theme"]["word"]);
    assert!(sandbox.read("sheet.pdf").starts_with(b"%PDF"));
}

#[test]
fn a_draft_keeps_its_solution_and_gains_no_spare_clue() {
    let hanen = one("generate hanen --difficulty beginner --seed 1 --format json", "");
    for (draft, level) in [
        (json!({"genre": "linesweeper", "solution": LOOP}), "easy"),
        (json!({"genre": "algebraic-linesweeper", "solution": LOOP}), ""),
        (json!({"genre": "sudoku", "solution": "1423321441322341"}), ""),
        (json!({"genre": "sudoku", "rows": "12..\n....\n....\n...."}), "beginner"),
        (json!({"genre": "linesweeper", "size": 5}), ""),
        (json!({"genre": "hanen", "solution": hanen["solution"]}), "beginner"),
    ] {
        let flag = if level.is_empty() { String::new() } else { format!("--difficulty {level}") };
        let done = one(&format!("complete - --format json {flag}"), &draft.to_string());
        assert!(done["grade"]["level"] == level || level.is_empty(), "{done}");
        let mut restated = done.clone();
        restated["solution"] = draft.get("solution").unwrap_or(&done["solution"]).clone();
        assert_eq!(checked(&restated).get("stated_solution"), None, "{done}");
        for cell in done["added"].as_array().unwrap() {
            let found = &checked(&without(&done, cell))["grade"]["level"];
            let is_needed = found.is_null() || found == "guessing";
            assert!(is_needed || !level.is_empty() && found != level, "{cell} of {done}");
        }
    }
}

#[test]
fn a_calcudoku_gains_cages_of_one_cell() {
    let draft = "{genre: calcudoku, rows: [aa, bb], clues: {a: 3+, b: 3+}, solution: ['21', '12']}";
    let done = one("complete - --format json", draft);
    assert_eq!(done["solution"]["grid"], json!([[2, 1], [1, 2]]));
    assert_eq!(done["added"].as_array().unwrap().len(), 1);
}

#[test]
fn a_draft_that_cannot_be_finished_is_told_why() {
    let refused = |flags: &str, draft: &str, cause: &str| {
        Sandbox::new().pipe(&format!("complete - {flags}"), draft).exits(1).says(cause);
    };
    refused(
        "--genre linesweeper",
        "╭─────╮\n│ ╭─╮ │\n│ │ │ │\n╰─╯ ╰─╯",
        "threaded another way at r",
    );
    refused(
        "",
        "{genre: linesweeper, rows: [..., .7., ...], solution: ['###', '#.#', '###']}",
        "r2c2",
    );
    refused("", "11..............", "r1c1 and r1c2 conflict");
    refused("--difficulty hard", SMALL.lines().next().unwrap(), "--difficulty beginner");
}

#[test]
fn encrypting_keeps_the_loop_and_every_clues_cell() {
    let plain = one("generate linesweeper --size 6 --difficulty easy --seed 1 --format json", "");
    let numbers: std::collections::BTreeSet<char> = marks(&plain).concat().into_iter().collect();
    let word = &"WINTERS"[..numbers.len()];
    for flags in [String::new(), format!("--word {word}"), "--words-from animals".to_owned()] {
        let done = one(&format!("encrypt - --format json {flags}"), &plain.to_string());
        assert_eq!(done["solution"]["loop"], plain["solution"]["loop"]);
        let mut cells = marks(&plain).concat().into_iter().zip(marks(&done).concat());
        assert!(cells.all(|(number, letter)| number == '.' || letter.is_alphabetic()), "{done}");
        assert_eq!(done["theme"]["word"].is_string(), !flags.is_empty());
        assert_eq!(checked(&done).get("stated_solution"), None, "{done}");
    }
    let sandbox = Sandbox::new();
    sandbox.pipe("encrypt - --word OX", &plain.to_string()).exits(1).says("different letters");
    sandbox.pipe("encrypt -", SMALL).exits(2).says("no numbers to encrypt");
}

#[test]
fn words_are_listed_best_first() {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", "tree\nsnow\nnoon\neel\nfoo\nbob\nass\n");
    let puzzle = "{genre: algebraic, rows: [AB..., ...B., ....., .ABB.]}";
    let found = sandbox.pipe("words - --words-from list.txt --json", puzzle).exits(0).objects();
    assert_eq!(texts(&found, "/theme/word"), ["foo", "ass", "noon", "eel", "bob"]);
    assert_eq!(texts(&found, "/theme/spelling")[1..3], ["straight", "title"]);
    assert_eq!(found[0]["rows"][3], ".FOO.");
    assert!(found.iter().all(|puzzle| checked(puzzle).get("stated_solution").is_none()));

    let reading = one(
        "words - --words-from animals --json",
        "{genre: algebraic, rows: [A.B.C, ....., A.B.C]}",
    );
    assert_eq!(reading["theme"]["spelling"], "reading");
    let common = sandbox.pipe("words -", "{genre: algebraic, rows: [ABB]}").exits(0).stdout;
    assert!(common.contains("straight  ALL") && !common.contains(" ASS"), "{common}");
}

#[test]
fn check_says_when_what_is_stated_is_wrong() {
    let themed =
        one("generate algebraic --words SNOW --difficulty easy --seed 1 --format json", "");
    assert_eq!(checked(&themed).get("stated_solution"), None);
    for (pointer, value) in [
        ("/theme/word", json!("SLOW")),
        ("/theme/cells/0", json!([0, 0])),
        ("/solution/loop", json!([[0, 0], [0, 1], [1, 1], [1, 0]])),
        ("/solution/letters/S", themed["solution"]["letters"]["N"].clone()),
        ("/solution", json!("see page 9")),
    ] {
        let mut wrong = themed.clone();
        *wrong.pointer_mut(pointer).unwrap() = value;
        assert_eq!(checked(&wrong)["stated_solution"], "wrong", "{pointer}");
    }
}

#[test]
fn the_suggested_clue_serves_the_stated_solution() {
    for (answer, clue) in [("1234341221434321", "a 1 at r1c1"), ("2134341212434321", "a 2 at r1c1")]
    {
        let found =
            checked(&json!({"genre": "sudoku", "rows": "..343412..434321", "solution": answer}));
        assert_eq!(found["suggestion"]["clue"], clue);
    }
}

#[test]
fn the_fewest_clues_that_conflict_are_named() {
    let kakuro = "\\ 3\\ 4\\\n\\3 . .\n\\20 . .";
    for (puzzle, conflict) in [
        ("123.341.214.43.4", json!([[3, 0], [3, 3]])),
        ("{genre: linesweeper, rows: [......, .8.0.., ......, .....1]}", json!([[1, 1], [1, 3]])),
        (
            "{genre: calcudoku, rows: [abb, cbb, dbb], clues: {a: 1, b: 12+, c: 2, d: 1}}",
            json!([[0, 0], [2, 0]]),
        ),
        (kakuro, json!([[2, 0]])),
    ] {
        let found = Sandbox::new().pipe("check - --json", puzzle).exits(1).objects().remove(0);
        assert_eq!(found["conflict"], conflict, "{puzzle}");
    }
}

#[test]
fn sections_pick_from_a_collection() {
    let sandbox = Sandbox::new();
    let made = sandbox.run(
        "generate sudoku --size 6 --difficulty beginner..medium --count 9 --seed 1 --format json",
    );
    sandbox.write("all.json", made.exits(0).stdout);
    let all = sandbox.run("convert all.json --format json").objects();
    let pick = "{from: all.json, count: 2, difficulty: beginner..easy}";
    let book = sandbox
        .build(format!("sections: [{pick}, {pick}, {{from: all.json, difficulty: medium}}]"));
    assert_eq!(ids(&book), [0, 3, 1, 4, 6, 7, 8].map(|position| ids(&all)[position]));

    let skipping = sandbox
        .build(format!("skip: ['{}']\nsections: {{from: all.json, count: 8}}", ids(&all)[0]));
    assert_eq!(ids(&skipping), ids(&all)[1..]);
    sandbox
        .try_build("sections: {from: all.json, count: 4, difficulty: easy}")
        .exits(1)
        .says("3 can be used");
    sandbox.try_build("sections: {from: all.json, count: 10}").exits(2).says("only 9");
}

#[test]
fn an_exported_pdf_is_one_page_as_wide_as_asked_and_taller_with_a_caption() {
    let sandbox = Sandbox::new();
    let page = |flags: &str| {
        let puzzle = SMALL.lines().next().unwrap();
        sandbox.pipe(&format!("export - --format pdf -o . --width 4in {flags}"), puzzle).exits(0);
        let file = lopdf::Document::load_mem(&sandbox.read("001.pdf")).unwrap();
        let [page] = file.page_iter().collect::<Vec<_>>()[..] else { panic!("not one page") };
        let edges =
            file.get_dictionary(page).unwrap().get(b"MediaBox").unwrap().as_array().unwrap();
        [2, 3].map(|edge| edges[edge].as_float().unwrap().round() as u32)
    };
    assert_eq!(page(""), [288, 288]);
    assert!(matches!(page("--captions"), [288, 300..=340]));
}
