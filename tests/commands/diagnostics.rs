//! `build --json`: one object, whatever happens.

use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn a_build_reports_its_pages_files_and_warnings() {
    let sandbox = Sandbox::new();
    sandbox.write("book.yaml", "seed: 1\nsections: {genre: hanen}");
    sandbox.write("book.cover.pdf", "left over");
    let [report] = &sandbox.run("build book.yaml --json").exits(0).objects()[..] else { panic!() };
    assert_eq!((&report["ok"], &report["pages"]), (&json!(true), &sandbox.json("book.puzzles.json")["pages"]));
    assert_eq!(report["files"], json!(["book.pdf", "book.puzzles.json"]));
    let warning = &report["diagnostics"][0];
    assert_eq!((&warning["severity"], &warning["code"]), (&json!("warning"), &json!("stale-file")));
}

#[test]
fn a_failure_reports_each_problem_with_its_place_and_remedy() {
    let sandbox = Sandbox::new();
    sandbox.write("book.yaml", "sections:\n  - {title: Été, genre: sodoku}\n  - {genre: hanen, count: x}");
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
