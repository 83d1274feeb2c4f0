//! The grader against published puzzles, and the levels against each other:
//! `cargo bench --bench difficulty -- CORPUS_FOLDER`.

mod cages;
mod common;
mod futoshikis;
mod kakuros;
mod nonograms;
mod slitherlinks;
mod sudokus;

use std::collections::BTreeSet;
use std::error::Error;
use std::path::Path;

use common::{arguments, generate, percentile, table};
use puzzlebook::Puzzle;
use serde_json::Value;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const LEVELS: [&str; 5] = ["beginner", "easy", "medium", "hard", "expert"];
const PUBLISHED_LEVELS: [&str; 4] = ["easiest", "easy", "medium", "hard"];
const SAMPLE: usize = 200;

struct Judged {
    meta: Value,
    score: f64,
}

fn main() -> Result<()> {
    let arguments = arguments();
    if let Some(folder) = arguments.first().map(Path::new) {
        table(&["File", "Puzzles", "Unique, as published", "Finished without guessing"]);
        judge(folder, "linesweeper.jsonl")?;
        judge(folder, "kakuro.jsonl")?;
        judge(folder, "futoshiki.jsonl")?;
        judge(folder, "nonogram.jsonl")?;
        judge(folder, "slitherlink.jsonl")?;
        let loops = judge(folder, "slitherlink-levels.jsonl")?;
        let calcudokus = judge(folder, "calcudoku-levels.jsonl")?;
        let sudokus = judge(folder, "sudoku-times.jsonl")?;
        let large = judge(folder, "sudoku16-levels.jsonl")?;
        let jigsaws = judge(folder, "jigsaw-levels.jsonl")?;
        let killers = judge(folder, "killer-levels.jsonl")?;

        table(&["Score against", "Spearman", "Odd lines", "Even lines"]);
        let rank = |meta: &Value| PUBLISHED_LEVELS.iter().position(|level| meta["level"] == *level);
        correlate("The publisher's Calcudoku levels", &calcudokus, |meta| Some(rank(meta)? as f64));
        correlate("Mean Sudoku solve times", &sudokus, |meta| meta["seconds"].as_f64());
        correlate("The publisher's 16×16 levels", &large, |meta| meta["rank"].as_f64());
        correlate("The publisher's Jigsaw levels", &jigsaws, |meta| meta["rank"].as_f64());
        correlate("The publisher's Killer levels", &killers, |meta| meta["rank"].as_f64());
        correlate("The publisher's Slitherlink levels", &loops, |meta| meta["rank"].as_f64());
        compare_calcudoku_levels(&calcudokus)?;
        cages::compare(folder)?;
        sudokus::compare(folder)?;
        futoshikis::compare(folder)?;
        kakuros::compare(folder)?;
        nonograms::compare(folder)?;
        slitherlinks::compare(folder)?;
    } else {
        eprintln!("No corpus folder was given, so only generated puzzles are measured.");
    }
    separate_levels()
}

fn judge(folder: &Path, name: &str) -> Result<Vec<Judged>> {
    let text =
        std::fs::read_to_string(folder.join(name)).map_err(|cause| format!("{name}: {cause}"))?;
    let (mut judged, mut agreeing, mut finished) = (Vec::new(), 0, 0);
    let reports = puzzlebook::check(&text)?;
    for (line, report) in text.lines().zip(&reports) {
        let Some(puzzle) = report.puzzle() else { continue };
        let (theirs, ours): (Value, Value) =
            (serde_json::from_str(line)?, serde_json::from_str(&puzzle.to_json())?);
        let published = &theirs["solution"];
        agreeing +=
            usize::from(published.is_null() || facts(published) == facts(&ours["solution"]));
        finished += usize::from(puzzle.level().is_some());
        judged.push(Judged { meta: theirs["meta"].clone(), score: puzzle.score() });
    }
    let share = 100.0 * finished as f64 / reports.len() as f64;
    println!("| `{name}` | {} | {agreeing} | {finished} ({share:.1}%) |", reports.len());
    Ok(judged)
}

/// A solution in a form that does not depend on where its loop starts or which way it runs.
fn facts(solution: &Value) -> BTreeSet<String> {
    let Some(cells) = solution["loop"].as_array() else { return [solution.to_string()].into() };
    let links = cells.iter().zip(cells.iter().cycle().skip(1));
    links.flat_map(|(a, b)| [format!("{a}{b}"), format!("{b}{a}")]).collect()
}

fn correlate(name: &str, puzzles: &[Judged], truth: impl Fn(&Value) -> Option<f64>) {
    let of = |first, step| {
        let pairs = puzzles.iter().skip(first).step_by(step);
        let (ours, theirs): (Vec<f64>, Vec<f64>) =
            pairs.filter_map(|p| Some((p.score, truth(&p.meta)?))).unzip();
        spearman(&ours, &theirs)
    };
    println!("| {name} | {:.3} | {:.3} | {:.3} |", of(0, 1), of(0, 2), of(1, 2));
}

fn spearman(a: &[f64], b: &[f64]) -> f64 {
    // Ranks about their mean, with ties sharing theirs.
    let ranks = |values: &[f64]| -> Vec<f64> {
        let rank =
            |value: &f64| values.iter().map(|other| f64::from(value.total_cmp(other) as i8)).sum();
        values.iter().map(rank).collect()
    };
    let dot = |x: &[f64], y: &[f64]| x.iter().zip(y).map(|(x, y)| x * y).sum::<f64>();
    let (a, b) = (ranks(a), ranks(b));
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

fn scores(keys: &str, level: &str) -> Result<Vec<f64>> {
    let puzzles = generate(&format!("{keys}, difficulty: {level}, count: {SAMPLE}"), 1)?;
    Ok(puzzles.iter().map(Puzzle::score).collect())
}

fn compare_calcudoku_levels(published: &[Judged]) -> Result<()> {
    table(&[
        "Calcudoku 7×7",
        "Our median score",
        "Their 10th percentile",
        "Their median",
        "Their 90th",
    ]);
    for level in &PUBLISHED_LEVELS[1..] {
        let theirs: Vec<f64> =
            published.iter().filter(|p| p.meta["level"] == *level).map(|p| p.score).collect();
        let theirs = [10, 50, 90].map(|percent| format!("{:.1}", percentile(&theirs, percent)));
        let ours = percentile(&scores("genre: calcudoku, size: 7", level)?, 50);
        println!("| {level} | {ours:.1} | {} |", theirs.join(" | "));
    }
    Ok(())
}

/// Each level's median score, and the share of its puzzles above the median of the level below.
fn separate_levels() -> Result<()> {
    table(&[&["Genre"], &LEVELS[..]].concat());
    for (name, keys) in [
        ("Linesweeper 8×8", "genre: linesweeper, size: 8"),
        ("Algebraic 7×7", "genre: algebraic-linesweeper, size: 7"),
        ("Calcudoku 6×6", "genre: calcudoku, size: 6"),
        ("Calcudoku 9×9", "genre: calcudoku, size: 9"),
        ("Han'en", "genre: hanen"),
        ("Perfect Han'en", "genre: hanen, perfect: true"),
        ("Sudoku 9×9", "genre: sudoku, size: 9"),
        ("Sudoku 16×16", "genre: sudoku, size: 16"),
        ("Jigsaw Sudoku 9×9", "genre: jigsaw-sudoku"),
        ("Killer Sudoku 9×9", "genre: killer-sudoku"),
        ("Futoshiki 6×6", "genre: futoshiki"),
        ("Slitherlink 10×10", "genre: slitherlink"),
        ("Kakuro 10×10", "genre: kakuro, size: 10"),
        ("Nonogram 15×15", "genre: nonogram"),
    ] {
        let (mut cells, mut below) = (Vec::new(), None);
        for level in LEVELS {
            let scores = scores(keys, level)?;
            let median = percentile(&scores, 50);
            let above = below
                .replace(median)
                .map(|below| scores.iter().filter(|&&score| score > below).count());
            let share =
                above.map(|above| format!(" ({}%)", 100 * above / SAMPLE)).unwrap_or_default();
            cells.push(format!("{median:.0}{share}"));
        }
        println!("| {name} | {} |", cells.join(" | "));
    }
    Ok(())
}
