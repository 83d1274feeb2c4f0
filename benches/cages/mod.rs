//! Our Killer Sudokus and Calcudokus beside published ones: their cages, clues and scores.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;

use puzzlebook::Puzzle;
use serde_json::Value;

use crate::common::{generate, percentile, table};
use crate::{LEVELS, SAMPLE};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

struct Cage {
    cells: Vec<[usize; 2]>,
    /// Its operation; empty in a Killer Sudoku.
    sign: String,
    sum: usize,
}

/// A heading, the cages that are counted, and those of them that the share is of.
type Share = (&'static str, fn(&Cage) -> bool, fn(&Cage) -> bool);

const SHAPES: [Share; 6] = [
    ("1 cell", |_| true, |cage| cage.cells.len() == 1),
    ("2", |_| true, |cage| cage.cells.len() == 2),
    ("3", |_| true, |cage| cage.cells.len() == 3),
    ("4", |_| true, |cage| cage.cells.len() == 4),
    ("5 or more", |_| true, |cage| cage.cells.len() > 4),
    ("Straight", |cage| cage.cells.len() > 2, |cage| spans(cage, 1).contains(&false)),
];
const SUMS: [Share; 2] = [
    ("In one box", |cage| cage.cells.len() > 1, |cage| !spans(cage, 3).contains(&true)),
    ("One combination", |cage| cage.cells.len() > 1, has_one_combination),
];
const SIGNS: [Share; 4] = [
    ("+", |_| true, |cage| cage.sign == "+"),
    ("−", |_| true, |cage| cage.sign == "-"),
    ("×", |_| true, |cage| cage.sign == "*"),
    ("÷", |_| true, |cage| cage.sign == "/"),
];

/// Whether `cage` lies in several bands of `width` rows, and whether in several of columns.
fn spans(Cage { cells, .. }: &Cage, width: usize) -> [bool; 2] {
    [0, 1].map(|axis| cells.iter().any(|cell| cell[axis] / width != cells[0][axis] / width))
}

fn has_one_combination(cage: &Cage) -> bool {
    let sum = |set: u32| (1..=9).filter(|digit| set >> (digit - 1) & 1 == 1).sum::<usize>();
    let sets = (0..1_u32 << 9).filter(|set| set.count_ones() as usize == cage.cells.len());
    sets.filter(|&set| sum(set) == cage.sum).count() == 1
}

pub fn compare(folder: &Path) -> Result<()> {
    for (file, keys, clues) in [
        ("killer-levels", "genre: killer-sudoku", &SUMS[..]),
        ("calcudoku-levels", "genre: calcudoku, size: 7", &SIGNS[..]),
    ] {
        let shares = [&SHAPES[..], clues].concat();
        let headings = shares.iter().map(|share| share.0);
        table(&[file, "Median score", "Cages"].into_iter().chain(headings).collect::<Vec<_>>());
        let text = std::fs::read_to_string(folder.join(file).with_extension("jsonl"))?;
        let (reports, mut levels) = (puzzlebook::check(&text)?, BTreeMap::<_, Vec<_>>::new());
        for puzzle in reports.iter().filter_map(|report| report.puzzle()) {
            let object: Value = serde_json::from_str(&puzzle.to_json())?;
            let level = object["meta"]["level"].as_str().unwrap_or_default().to_owned();
            levels.entry(level).or_default().push(puzzle.clone());
        }
        let mut levels = Vec::from_iter(levels);
        levels.sort_by(|a, b| median_score(&a.1).total_cmp(&median_score(&b.1)));
        for (level, puzzles) in levels {
            print_row(&format!("their {level}"), &puzzles, &shares)?;
        }
        for level in LEVELS {
            let puzzles = generate(&format!("{keys}, difficulty: {level}, count: {SAMPLE}"), 1)?;
            print_row(&format!("our `{level}`"), &puzzles, &shares)?;
        }
    }
    Ok(())
}

fn median_score(puzzles: &[Puzzle]) -> f64 {
    percentile(&puzzles.iter().map(Puzzle::score).collect::<Vec<_>>(), 50)
}

fn print_row(name: &str, puzzles: &[Puzzle], shares: &[Share]) -> Result<()> {
    let mut cages = Vec::new();
    for puzzle in puzzles {
        let object: Value = serde_json::from_str(&puzzle.to_json())?;
        for cage in object["cages"].as_array().into_iter().flatten() {
            cages.push(Cage {
                cells: serde_json::from_value(cage["cells"].clone())?,
                sign: cage["op"].as_str().unwrap_or_default().to_owned(),
                sum: cage["sum"].as_u64().unwrap_or_default() as usize,
            });
        }
    }
    let count = cages.len() as f64 / puzzles.len() as f64;
    print!("| {name} | {:.0} | {count:.1} |", median_score(puzzles));
    for (_, is_counted, is_so) in shares {
        let counted = cages.iter().filter(|cage| is_counted(cage));
        let (all, some) = (counted.clone().count(), counted.filter(|cage| is_so(cage)).count());
        print!(" {:.0}% |", 100.0 * some as f64 / all as f64);
    }
    println!();
    Ok(())
}
