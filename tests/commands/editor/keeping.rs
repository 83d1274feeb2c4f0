use serde_json::json;

use super::SHEET;
use super::client::Editor;
use crate::sandbox::Sandbox;

#[test]
fn its_files_are_those_of_build_before_saving_and_after() {
    let (sandbox, other) = (Sandbox::new(), Sandbox::new());
    sandbox.write("book.yaml", SHEET);
    let editor = Editor::start(&sandbox, "book.yaml");
    let first = editor.ids();
    editor.set(json!(["sections", 0, "count"]), "6");
    editor.set(json!(["sections", 0, "count"]), "4");
    other.build(SHEET);
    assert!(editor.pdf("interior") == other.read("book.pdf"));

    editor.ask("replace", json!({"id": first[1]}));
    let second = editor.ids();
    assert_eq!([0, 1, 2, 3].map(|at| first[at] == second[at]), [true, false, true, true]);
    other.run("build book.yaml --replace 2").exits(0);
    assert!(editor.pdf("interior") == other.read("book.pdf"));
    assert_eq!(editor.ask("save", json!({}))["draft"]["isUnsaved"], false);
    assert_eq!(sandbox.list(""), ["book.puzzles.json", "book.yaml"]);
    assert!(sandbox.read("book.puzzles.json") == other.read("book.puzzles.json"));
    editor.preview();
    assert!(editor.pdf("solutions") == other.read("book.solutions.pdf"));
}

#[test]
fn a_series_without_a_seed_is_saved_as_it_was_shown() {
    let sandbox = Sandbox::new();
    sandbox.write("book.yaml", SHEET.replace("seed: 5", "volumes: 2"));
    let editor = Editor::start(&sandbox, "book.yaml");
    assert_eq!(editor.ids(), editor.ids());
    assert_eq!(editor.ask("preview", json!({"volume": 2}))["book"]["volume"], 2);
    editor.ask("save", json!({}));
    sandbox.run("build book.yaml").exits(0);
    assert!(editor.pdf("interior") == sandbox.read("book-2.pdf"));
}

#[test]
fn trying_things_out_drops_no_recorded_puzzle() {
    let sandbox = Sandbox::new();
    sandbox.build(SHEET);
    sandbox.run("build book.yaml --replace 4").exits(0);
    let (record, editor) =
        (sandbox.read("book.puzzles.json"), Editor::start(&sandbox, "book.yaml"));
    let ids = editor.ids();
    editor.set(json!(["sections", 0, "count"]), "1");
    editor.set(json!(["seed"]), "6");
    editor.ask("replace", json!({"id": editor.ids()[0]}));
    (0..3).for_each(|_| _ = editor.ask("undo", json!({})));
    assert_eq!((editor.ids(), sandbox.read("book.puzzles.json")), (ids, record.clone()));

    editor.set(json!(["page"]), "nonsense");
    assert_eq!(editor.ask("save", json!({}))["hasRecord"], false);
    assert!(sandbox.read("book.puzzles.json") == record);
    editor.ask("undo", json!({}));
    editor.set(json!(["seed"]), "6");
    assert_eq!(editor.ask("save", json!({}))["notes"][0]["code"], "puzzles-dropped");
    assert!(sandbox.read("book.puzzles.2.json") == record);
}

#[test]
fn unsaved_work_outlasts_the_editor() {
    let sandbox = Sandbox::new();
    let editor = Editor::start(&sandbox, "");
    editor.ask("example", json!({"name": "classroom"}));
    editor.set(json!(["title"]), "Not Saved");
    let text = editor.draft()["text"].take();
    drop(editor);

    let editor = Editor::start(&sandbox, "");
    assert_eq!(editor.ask("specs", json!({})), json!(["book.yaml"]));
    let draft = editor.ask("open", json!({"name": "book.yaml"}));
    assert_eq!((&draft["text"], &draft["isRestored"]), (&text, &json!(true)));
    editor.ask("save", json!({}));
    assert_eq!(sandbox.list(""), ["book.puzzles.json", "book.yaml"]);
}

#[test]
fn another_programs_change_is_taken_over_or_asked_about() {
    let sandbox = Sandbox::new();
    sandbox.write("book.yaml", SHEET.replace('\n', "\r\n"));
    let editor = Editor::start(&sandbox, "book.yaml");
    let old = editor.draft();
    sandbox.write("book.yaml", SHEET.replace("title: Mine", "title: Theirs"));
    assert_eq!(editor.draft()["values"]["title"], "Theirs");
    let typed = editor.ask("type", json!({"text": SHEET, "revision": old["revision"]}));
    assert_eq!(typed["hasConflict"], true);
    editor.ask("choose", json!({"version": "stored"}));

    editor.set(json!(["author"]), "Me");
    sandbox.write("book.yaml", SHEET);
    assert_eq!(editor.ask("save", json!({}))["diagnostics"][0]["code"], "changed-elsewhere");
    assert!(sandbox.read("book.yaml") == SHEET.as_bytes());
    editor.ask("choose", json!({"version": "draft"}));
    editor.ask("save", json!({}));
    assert!(String::from_utf8_lossy(&sandbox.read("book.yaml")).contains("author: Me"));
}
