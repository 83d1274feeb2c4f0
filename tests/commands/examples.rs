//! The specs in `books/`, and the commands that help to write one.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, project_file};

/// Each example's name and text.
fn examples() -> Vec<(String, String)> {
    let paths =
        std::fs::read_dir(project_file("books")).unwrap().map(|entry| entry.unwrap().path());
    let specs = paths.filter(|path| path.extension().is_some_and(|ending| ending == "yaml"));
    let name = |path: &std::path::Path| path.file_stem().unwrap().to_str().unwrap().to_owned();
    specs.map(|path| (name(&path), std::fs::read_to_string(&path).unwrap())).collect()
}

#[test]
fn init_starts_from_any_example_and_the_result_builds() {
    for (name, text) in examples() {
        let sandbox = Sandbox::new();
        sandbox.run(&format!("init {name}")).exits(0);
        let written = String::from_utf8(sandbox.read("book.yaml")).unwrap();
        let changed: Vec<_> =
            written.lines().zip(text.lines()).filter(|(new, old)| new != old).collect();
        assert!(matches!(changed[..], [(seed, _)] if seed.starts_with("seed: ")), "{name}");

        let run = sandbox.run("build book.yaml --seed 1").exits(0);
        assert!(!run.stderr.contains("warning"), "{name}: {}", run.stderr);
        sandbox.run("init").exits(2).says("here already");
        assert_eq!(sandbox.read("book.yaml"), written.as_bytes());
    }
}

#[test]
fn the_schema_accepts_every_example_and_no_misspelling() {
    let schema: Value =
        serde_json::from_str(&Sandbox::new().run("schema").exits(0).stdout).unwrap();
    let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    compiler.add_resource("urn:spec", schema).unwrap();
    let compiled = compiler.compile("urn:spec", &mut schemas).unwrap();
    for (name, text) in examples() {
        let spec: Value = serde_yaml::from_str(&text).unwrap();
        schemas.validate(&spec, compiled).unwrap_or_else(|error| panic!("{name}: {error:#}"));
    }
    for section in [json!({"genre": "sodoku"}), json!({"genre": "sudoku", "cuont": 2}), json!({})] {
        assert!(schemas.validate(&json!({ "sections": [section] }), compiled).is_err());
    }
}

#[test]
fn completions_know_the_genres_flags() {
    assert!(Sandbox::new().run("completions bash").exits(0).stdout.contains("--hide-operations"));
}

#[test]
fn the_printed_strings_are_a_strings_file_that_changes_nothing() {
    let (sandbox, spec) =
        (Sandbox::new(), "seed: 1\nhints: true\nsections: {genre: hanen, count: 2}");
    sandbox.build(spec);
    let plain = sandbox.read("book.pdf");
    sandbox.write("mine.yaml", sandbox.run("strings").exits(0).stdout);
    sandbox.build(format!("{spec}\nstrings: mine.yaml"));
    assert!(sandbox.read("book.pdf") == plain);
}
