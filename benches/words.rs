//! How well, and how fast, ordinary words, names and greetings become puzzles:
//! `cargo bench --bench words [-- FILE]`.

mod common;

use std::error::Error;
use std::time::Instant;

use common::{arguments, generate, percentile, table};
use puzzlebook::{BuildOptions, Puzzle, Spec};
use serde_json::Value;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global()?;
    table(&[
        "Asked for",
        "Phrases",
        "Refused",
        "Can be read",
        "Grids",
        "straight",
        "reading",
        "title",
        "Median",
        "Worst",
    ]);
    if let Some(path) = arguments().first() {
        return words("Your words", &std::fs::read_to_string(path)?, "auto");
    }
    for level in ["beginner", "easy", "medium", "hard", "expert"] {
        row(&format!("Names and greetings, `{level}`"), include_str!("names.txt"), &|line| {
            let (language, phrase) = line.split_at("en ".len());
            let section = format!("{}, difficulty: {level}", section(phrase));
            let spec =
                Spec::parse(&format!("seed: 1\nlanguage: {language}\nsections: {{{section}}}"))?;
            puzzlebook::generate(&spec, &BuildOptions::default())
        })?;
    }
    words("Words", include_str!("words.txt"), "auto")?;
    words("Words, `straight`", include_str!("words.txt"), "straight")?;
    words("Long words, `reading`", include_str!("phrases.txt"), "reading")
}

fn section(phrase: &str) -> String {
    format!("genre: algebraic-linesweeper, words: {}", Value::from(phrase))
}

fn words(name: &str, list: &str, spelling: &str) -> Result<()> {
    row(name, list, &|word| generate(&format!("{}, spelling: {spelling}", section(word)), 1))
}

/// A phrase can be read if each of its grids shows its part in order.
fn row(
    name: &str,
    list: &str,
    make: &dyn Fn(&str) -> puzzlebook::Result<Vec<Puzzle>>,
) -> Result<()> {
    let (mut refused, mut legible, mut spellings, mut times) = (0, 0, Vec::new(), Vec::new());
    for line in list.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let start = Instant::now();
        let made = make(line);
        times.push(start.elapsed().as_secs_f64() * 1000.0);
        let Ok(puzzles) = made.inspect_err(|error| eprintln!("{error}")) else {
            refused += 1;
            continue;
        };
        let first = spellings.len();
        for puzzle in puzzles {
            let object: Value = serde_json::from_str(&puzzle.to_json())?;
            spellings.push(object["theme"]["spelling"].clone());
        }
        legible += usize::from(spellings[first..].iter().all(|spelling| spelling != "title"));
    }
    let counts = ["straight", "reading", "title"]
        .map(|name| spellings.iter().filter(|spelling| *spelling == name).count().to_string());
    println!(
        "| {name} | {} | {refused} | {legible} | {} | {} | {:.0} ms | {:.0} ms |",
        times.len(),
        spellings.len(),
        counts.join(" | "),
        percentile(&times, 50),
        percentile(&times, 100)
    );
    Ok(())
}
