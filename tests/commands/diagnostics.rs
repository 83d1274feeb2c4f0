//! `build --json`: one object, whatever happens.

use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn a_build_reports_its_pages_files_and_warnings() {
    let sandbox = Sandbox::new();
    sandbox.write("book.yaml", "seed: 1\nsections: {genre: hanen}");
    sandbox.write("book.cover.pdf", "left over");
    let [report] = &sandbox.run("build book.yaml --json").exits(0).objects()[..] else { panic!() };
    assert_eq!(
        (&report["ok"], &report["pages"]),
        (&json!(true), &sandbox.json("book.puzzles.json")["pages"])
    );
    assert_eq!(report["files"], json!(["book.pdf", "book.puzzles.json"]));
    let warning = &report["diagnostics"][0];
    assert_eq!((&warning["severity"], &warning["code"]), (&json!("warning"), &json!("stale-file")));
}

#[test]
fn a_failure_reports_each_problem_with_its_place_and_remedy() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "book.yaml",
        "sections:\n  - {title: Été, genre: sodoku}\n  - {genre: hanen, count: x}",
    );
    let [report] = &sandbox.run("build book.yaml --json").exits(2).objects()[..] else { panic!() };
    assert_eq!((&report["ok"], &report["files"]), (&json!(false), &json!([])));
    let first = json!({
        "severity": "error", "code": "unknown-name", "message": "unknown genre `sodoku`",
        "help": "did you mean `sudoku`?", "file": "book.yaml", "line": 2, "column": 25,
    });
    assert_eq!(report["diagnostics"][0], first);
    assert_eq!(report["diagnostics"][1]["code"], "bad-value");

    let missing = sandbox.run("build missing.yaml --json").exits(2).objects();
    assert_eq!(missing[0]["diagnostics"][0]["code"], "unreadable-file");
}

#[test]
fn every_path_is_found_the_same_way() {
    let sandbox = Sandbox::new();
    sandbox.write("look/base.yaml", "extends: compact");
    sandbox.write("look/mine.yaml", r"extends: ..\look\base.yaml");
    sandbox.write("look/text.yaml", "levels: {easy: Leicht}");
    sandbox.write("look/front.png", include_bytes!("../../examples/front.png"));
    sandbox.build(
        r"{template: look\mine.yaml, strings: look\text.yaml, cover: {image: look\front.png},
           sections: {genre: hanen}}",
    );
    assert!(sandbox.read("book.cover.pdf").starts_with(b"%PDF"));
}

#[test]
fn like_warnings_are_counted_after_the_first_few() {
    let sandbox = Sandbox::new();
    let puzzles = sandbox.run("generate sudoku --count 31 --seed 1 --format line").exits(0).stdout;
    sandbox.write("all.txt", &puzzles);
    sandbox.write("most.txt", puzzles.split_once('\n').unwrap().1);
    let run = sandbox.try_build("avoid: most.txt\nsections: {from: all.txt}").exits(0);
    assert_eq!(run.says("and 20 more warnings").stderr.matches("warning: ").count(), 11);
}

#[test]
fn users_text_cannot_steer_the_terminal() {
    let sandbox = Sandbox::new();
    let puzzle = r#"{"genre": "linesweeper", "title": "a\u001b[2Jb\u009b\u202e", "rows": ["...", ".8.", "..."]}"#;
    sandbox.write("p\x1b.json", puzzle);
    sandbox.write("book.yaml", "seed: \"\\e[2J\"\nsections: {genre: hanen}");
    sandbox.write("bad.yaml", "sections: {from: \"\\e\u{9b}\"}");
    let commands = [
        "check p\x1b.json p\x1b.json",
        "explain p\x1b.json",
        "check --json p\x1b.json",
        "generate algebraic-linesweeper --words sn\x1bow",
        "generate hanen --jobs \u{9b}",
        "build book.yaml",
        "build bad.yaml",
    ];
    for command in commands {
        let run = sandbox.run(command);
        let shown = run.stdout + &run.stderr;
        assert!(shown.contains("\\u00"), "{shown}");
        assert!(!shown.contains(['\x1b', '\u{9b}', '\u{202e}']), "{shown:?}");
    }
    assert_eq!(
        sandbox.pipe("check - --json", puzzle).objects()[0]["title"],
        "a\x1b[2Jb\u{9b}\u{202e}"
    );
}

#[test]
fn check_names_the_puzzles_that_stand_twice() {
    let sandbox = Sandbox::new();
    sandbox.build("seed: 1\nsections: {genre: hanen, count: 2}");
    sandbox.write("two.json", sandbox.read("book.puzzles.json"));
    let run =
        sandbox.run("check book.puzzles.json two.json").exits(0).says("2 repeat earlier ones");
    assert!(run.stdout.contains("It repeats puzzle 2 of book.puzzles.json"));
    let run = sandbox.run("check book.puzzles.json two.json --json").exits(0);
    let originals: Vec<_> =
        run.objects().iter().map(|report| report["duplicate_of"].clone()).collect();
    let first = |number| json!({"file": "book.puzzles.json", "number": number});
    assert_eq!(originals, [json!(null), json!(null), first(1), first(2)]);
    sandbox.pipe("check -", &run.stdout).exits(0);
}
