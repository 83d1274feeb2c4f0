//! Our Slitherlinks beside published ones: their clues, and the shape of their loops.

use std::error::Error;
use std::path::Path;

use puzzlebook::Puzzle;
use serde_json::Value;

use crate::common::{generate, percentile, table};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SAMPLE: usize = 200;
const MEASURES: [&str; 9] =
    ["Clues", "0s", "1s", "2s", "3s", "Symmetric", "Dots on the loop", "Turns", "Inside"];

pub fn compare(folder: &Path) -> Result<()> {
    table(&[&["Slitherlink", "Puzzles", "Median score"], &MEASURES[..]].concat());
    for (name, file) in [("janko.at", "slitherlink"), ("puzzle-loop.com", "slitherlink-levels")] {
        let text = std::fs::read_to_string(folder.join(file).with_extension("jsonl"))?;
        let reports = puzzlebook::check(&text)?;
        print_row(name, &Vec::from_iter(reports.iter().filter_map(|report| report.puzzle())))?;
    }
    for level in crate::LEVELS {
        let ours =
            generate(&format!("genre: slitherlink, difficulty: {level}, count: {SAMPLE}"), 1)?;
        print_row(&format!("Ours, {level}"), &Vec::from_iter(&ours))?;
    }
    Ok(())
}

fn print_row(name: &str, puzzles: &[&Puzzle]) -> Result<()> {
    let each = puzzles.iter().map(|puzzle| measure(puzzle)).collect::<Result<Vec<_>>>()?;
    let mean = |at: usize| each.iter().map(|it| it[at]).sum::<f64>() / each.len() as f64;
    let means = Vec::from_iter((0..MEASURES.len()).map(|at| format!("{:.0}%", 100.0 * mean(at))));
    let score = percentile(&Vec::from_iter(puzzles.iter().map(|puzzle| puzzle.score())), 50);
    println!("| {name} | {} | {score:.0} | {} |", puzzles.len(), means.join(" | "));
    Ok(())
}

/// One puzzle's share for each of [`MEASURES`].
fn measure(puzzle: &Puzzle) -> Result<[f64; MEASURES.len()]> {
    let mut object: Value = serde_json::from_str(&puzzle.to_json())?;
    let rows: Vec<String> = serde_json::from_value(object["rows"].take())?;
    let dots: Vec<[i64; 2]> = serde_json::from_value(object["solution"]["loop"].take())?;
    let (cells, after) = (rows.concat(), |at: usize, steps: usize| dots[(at + steps) % dots.len()]);
    let is_clue = cells.chars().map(|mark| mark != '.');
    let clues = is_clue.clone().filter(|&it| it).count();
    let turns = (0..dots.len()).filter(|&at| (dots[at][0] - after(at, 2)[0]).abs() == 1).count();
    let area: i64 = (0..dots.len()).map(|at| dots[at][1] * (after(at, 1)[0] - dots[at][0])).sum();
    let shares = [
        (clues, cells.len()),
        (cells.matches('0').count(), clues),
        (cells.matches('1').count(), clues),
        (cells.matches('2').count(), clues),
        (cells.matches('3').count(), clues),
        (is_clue.clone().eq(is_clue.rev()).into(), 1),
        (dots.len(), (rows.len() + 1) * (rows[0].len() + 1)),
        (turns, dots.len()),
        (area.unsigned_abs() as usize, cells.len()),
    ];
    Ok(shares.map(|(part, whole)| part as f64 / whole as f64))
}
