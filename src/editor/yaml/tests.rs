use serde_json::{Value, json};

use super::{Edit, Places, values};
use crate::catalog;

fn edited(text: &str, edit: &Value) -> String {
    Edit::read(edit).unwrap().apply(text).unwrap_or_else(|error| panic!("{edit}\n{text}\n{error}"))
}

fn comments(text: &str) -> Vec<&str> {
    let mut all = Vec::from_iter(text.lines().filter_map(|line| Some(line.split_once("# ")?.1)));
    all.sort_unstable();
    all
}

#[test]
fn a_change_touches_only_its_own_value() {
    let cases = [
        (
            "Per Page: 4  # few\nb: 1\n",
            json!({"path": ["per_page"], "set": "6"}),
            "Per Page: 6  # few\nb: 1\n",
        ),
        ("a: 'it''s' # x\n", json!({"path": ["a"], "set": "Book #2"}), "a: \"Book #2\" # x\n"),
        (
            "a: x # c\nb: 1\n",
            json!({"path": ["a"], "set": "é\n\nz"}),
            "a: |- # c\n  é\n\n  z\nb: 1\n",
        ),
        ("a: > # c\n  x\n  y\n\nb: 1\n", json!({"path": ["a"], "set": "z"}), "a: z # c\n\nb: 1\n"),
        ("a: x\n    # c\n", json!({"path": ["a"], "set": "y\nz"}), "a: \"y\\nz\"\n    # c\n"),
        ("a:\nb: 1\n", json!({"path": ["a"], "set": "{name}"}), "a: \"{name}\"\nb: 1\n"),
        ("a: {volume}\nb: 1\n", json!({"path": ["b"], "set": null}), "a: {volume}\nb:\n"),
        ("a: 1 # c\nb: 1\n", json!({"path": ["a"]}), "a: # c\nb: 1\n"),
        (
            "a: 1\n\nsections: []\n",
            json!({"path": ["b"], "set": "2"}),
            "a: 1\nb: 2\n\nsections: []\n",
        ),
        (
            "# c\n",
            json!({"path": ["s", 0], "set": {"a": "1", "b": "2"}}),
            "# c\ns:\n  - a: 1\n    b: 2\n",
        ),
        ("cover: true # c\n", json!({"path": ["cover", "a"], "set": "1"}), "cover: # c\n  a: 1\n"),
        ("c: # d\n  a: 1\n", json!({"path": ["c", "a"]}), "c: {} # d\n"),
        ("s:\n- a: 1\n  b: 2\n", json!({"path": ["s", 0, "a"]}), "s:\n- b: 2\n"),
        ("s: [{a: 1, b: 2}]\n", json!({"path": ["s", 0, "a"]}), "s: [{b: 2}]\n"),
        (
            "s: [{a: 1}]\n",
            json!({"path": ["s", 0, "b"], "set": "x, y"}),
            "s: [{a: 1, b: \"x, y\"}]\n",
        ),
        ("s: {a: 1}\n", json!({"path": ["s", 1], "set": {"a": "2"}}), "s:\n  - a: 1\n  - a: 2\n"),
        (
            "s:\n  - &x {a: 1}\n  - *x\n",
            json!({"path": ["s", 1, "a"], "set": "2"}),
            "s:\n  - &x {a: 1}\n  - a: 2\n",
        ),
        (
            "x: &x {a: 1}\ny:\n  <<: *x\n",
            json!({"path": ["y", "a"]}),
            "x: &x {a: 1}\ny:\n  <<: *x\n  a:\n",
        ),
        ("a: &n 1\nb: *n\n", json!({"path": ["a"], "set": "2"}), "a: &n 2\nb: *n\n"),
        (
            "w:\n- a # 1\n- b # 2\n- c # 3\n",
            json!({"path": ["w"], "set": ["n", "c", "a"]}),
            "w:\n- n\n- c # 3\n- a # 1\n",
        ),
        (
            "s:\n  # one\n  - a: 1\n    b: 1 # b\n\n  - a: 2\n",
            json!({"path": ["s", 0], "moveTo": 1}),
            "s:\n  - a: 2\n\n  # one\n  - a: 1\n    b: 1 # b\n",
        ),
    ];
    for (text, edit, expected) in cases {
        assert_eq!(edited(text, &edit), expected, "{edit}");
    }
}

#[test]
fn any_text_comes_back_as_it_was_typed() {
    let texts = [
        "~",
        "",
        "a: b",
        "- a",
        "“a”",
        "!a",
        "&a *a",
        "a\\b\"",
        " a\n b ",
        "```\na",
        "a\u{a0}: b",
        "[",
        "a\tb",
    ];
    for (text, yaml) in
        texts.iter().flat_map(|text| ["a: 1\n", "{a: 1}\n"].map(|yaml| (text, yaml)))
    {
        let new = edited(yaml, &json!({"path": ["a"], "set": text}));
        assert_eq!(values(&new).unwrap()["a"], *text, "{new}");
    }
}

#[test]
fn every_key_and_section_of_the_examples_can_be_changed_without_losing_a_comment() {
    for name in catalog::examples() {
        let text = catalog::example(name).unwrap();
        let spec = values(&text).unwrap();
        let sections = spec["sections"].as_array().unwrap();
        let mut edits =
            vec![json!({"path": ["sections", sections.len()], "set": {"genre": "hanen"}})];
        for (index, section) in sections.iter().enumerate() {
            edits.push(json!({"path": ["sections", index], "moveTo": sections.len() - 1 - index}));
            for key in section.as_object().unwrap().keys().map(String::as_str).chain(["new"]) {
                let path = json!(["sections", index, key]);
                edits.extend([json!({"path": path, "set": ["a", "b"]}), json!({"path": path})]);
            }
        }
        let keys = spec.as_object().unwrap().iter().filter(|it| it.1.is_string());
        edits.extend(keys.map(|(key, _)| json!({"path": [key], "set": "two\nlines"})));
        for edit in edits {
            assert_eq!(comments(&edited(&text, &edit)), comments(&text), "{name} {edit}");
        }
        let shorter = edited(&text, &json!({"path": ["sections", 0]}));
        assert_eq!(values(&shorter).unwrap()["sections"], json!(sections[1..]), "{name}");
    }
}

#[test]
fn a_change_that_would_break_the_text_is_refused() {
    let edit = Edit::read(&json!({"path": ["s", 0], "moveTo": 2})).unwrap();
    let error = edit.apply("s:\n- &x {a: 1}\n- *x\n- b\n").unwrap_err();
    assert_eq!(error.diagnostics()[0].code(), "cannot-edit");
}

#[test]
fn a_place_leads_to_its_key() {
    let places = Places::new("title: é é\nsections:\n  - genre: x\n    words: [a, list.txt]\n");
    assert_eq!(json!(places.at(1, 10)), json!(["title"]));
    assert_eq!(json!(places.at(3, 5)), json!(["sections", 0]));
    assert_eq!(json!(places.at(3, 12)), json!(["sections", 0, "genre"]));
    assert_eq!(json!(places.of_text("list.txt")), json!(["sections", 0, "words", 1]));
}
