//! What later releases must not change, or may change only on purpose.

use crate::sandbox::{Sandbox, ids, project_file};

/// Never edit these fixtures: they stand for the books that users have stored.
#[test]
fn a_format_1_record_reprints() {
    let sandbox = Sandbox::new();
    for name in ["format-1.yaml", "format-1.puzzles.json", "format-1-own.yaml"] {
        sandbox.write(name, std::fs::read(project_file("tests/fixtures").join(name)).unwrap());
    }
    let stored = sandbox.puzzles("format-1.puzzles.json");
    sandbox.run("build format-1.yaml").exits(0).says("; 0 new");
    let reprinted = sandbox.puzzles("format-1.puzzles.json");
    assert_eq!(stored.len(), reprinted.len());
    for (stored, reprinted) in stored.iter().zip(&reprinted) {
        let kept = stored.as_object().unwrap().iter().filter(|(key, _)| !key.ends_with("page"));
        kept.for_each(|(key, value)| assert_eq!(reprinted[key], *value, "{key}"));
    }
}

/// A better generator may change these. Update them in the same commit, and say why.
#[test]
fn seeds_give_the_puzzles_that_they_gave() {
    let pinned = include_str!("../fixtures/pinned-seeds.txt");
    let sandbox = Sandbox::new();
    let current = pinned.lines().map(|line| {
        let flags = line.split(" = ").next().unwrap();
        let puzzles = sandbox.run(&format!("generate {flags} --format json")).exits(0).objects();
        format!("{flags} = {}\n", ids(&puzzles).join(" "))
    });
    let current: String = current.collect();
    assert!(current == pinned, "the seeds now give:\n{current}");
}
