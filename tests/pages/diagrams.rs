//! A diagram and its caption for every technique, from puzzles that no change to a generator can move.

use std::collections::BTreeMap;

use puzzlebook::{Step, check};
use serde_yaml::Value;

const PUZZLES: &str = include_str!("../fixtures/every-technique.jsonl");

/// Each text with the point where it starts, and each other shape with its count of numbers and
/// their sum. That shows any change, and keeps the file small.
fn outline(svg: &str) -> String {
    let (mut shapes, mut texts) = (Vec::new(), Vec::new());
    for (attributes, path) in svg.lines().filter_map(|line| line.split_once(" d=\"")) {
        let numbers = path.split(|c: char| !c.is_ascii_digit() && c != '.' && c != '-');
        let numbers: Vec<f64> = numbers.filter_map(|number| number.parse().ok()).collect();
        let values: Vec<&str> = attributes.split('"').skip(1).step_by(2).collect();
        if attributes.contains("aria-label") {
            texts.push(format!("{}@{:.0},{:.0}", values[0], numbers[0], numbers[1]));
        } else {
            let sum: f64 = numbers.iter().sum();
            shapes.push(format!("{} ({} {sum:.0})", values.join(" "), numbers.len()));
        }
    }
    format!("shapes: {}\ntexts: {}", shapes.join("; "), texts.join(" "))
}

#[test]
fn the_diagram_of_every_technique_is_as_it_was() {
    let mut firsts = BTreeMap::<String, BTreeMap<&str, Step>>::new();
    for report in check(PUZZLES).unwrap() {
        let puzzle = report.puzzle().unwrap();
        let steps = firsts.entry(puzzle.genre().to_owned()).or_default();
        for step in puzzle.steps() {
            steps.entry(step.technique()).or_insert(step);
        }
    }
    let strings: BTreeMap<String, Value> =
        serde_yaml::from_str(puzzlebook::catalog::strings()).unwrap();
    for (genre, texts) in &strings {
        let Some(techniques) = texts.get("techniques").and_then(Value::as_mapping) else {
            continue;
        };
        let diagrams = techniques.keys().filter_map(Value::as_str).map(|name| {
            let step = firsts.get(genre).and_then(|steps| steps.get(name));
            let step = step.unwrap_or_else(|| panic!("no {genre} in the fixture uses {name}"));
            format!("{name}: {}\n{}\n", step.caption(), outline(&step.to_svg(66.0).unwrap()))
        });
        insta::assert_snapshot!(genre.as_str(), diagrams.collect::<Vec<_>>().join("\n"));
    }
}
