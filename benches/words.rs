//! How well, and how fast, ordinary words become puzzles: `cargo bench --bench words [-- FILE]`.

mod common;

use std::error::Error;
use std::time::Instant;

use common::{arguments, generate, percentile, table};
use serde_json::Value;

fn main() -> Result<(), Box<dyn Error>> {
    let list = match arguments().first() {
        Some(path) => std::fs::read_to_string(path)?,
        None => include_str!("words.txt").to_owned(),
    };
    let words: Vec<&str> = list.lines().map(str::trim).filter(|word| !word.is_empty()).collect();
    let phrases: Vec<&str> = include_str!("phrases.txt").lines().collect();
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global()?;

    table(&["Asked for", "Words", "straight", "reading", "title", "Refused", "Median", "Worst"]);
    for (spelling, words) in [("auto", &words), ("straight", &words), ("reading", &phrases)] {
        let (mut outcomes, mut times) = (Vec::new(), Vec::new());
        for word in words {
            let start = Instant::now();
            let result = generate(
                &format!("genre: algebraic-linesweeper, words: '{word}', spelling: {spelling}"),
                1,
            );
            times.push(start.elapsed().as_secs_f64() * 1000.0);
            outcomes.push(match result {
                Ok(puzzles) => {
                    serde_json::from_str::<Value>(&puzzles[0].to_json())?["theme"]["spelling"]
                        .clone()
                }
                Err(error) => {
                    eprintln!("{error}");
                    "refused".into()
                }
            });
        }
        let counts = ["straight", "reading", "title", "refused"]
            .map(|name| outcomes.iter().filter(|outcome| *outcome == name).count().to_string());
        let (counts, median, worst) =
            (counts.join(" | "), percentile(&times, 50), percentile(&times, 100));
        println!("| `{spelling}` | {} | {counts} | {median:.0} ms | {worst:.0} ms |", words.len());
    }
    Ok(())
}
