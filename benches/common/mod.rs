//! What the benchmarks share.

use puzzlebook::{BuildOptions, Puzzle, Result, Spec};

/// The puzzles of one section, given as the inside of a YAML map.
pub fn generate(section: &str, seed: usize) -> Result<Vec<Puzzle>> {
    let spec = Spec::parse(&format!("seed: {seed}\nsections: {{{section}}}"))?;
    puzzlebook::generate(&spec, &BuildOptions::default())
}

/// The value that `percent` of `values` do not exceed.
pub fn percentile(values: &[f64], percent: usize) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() * percent).div_ceil(100).max(1) - 1]
}

/// The command line's arguments, without the flag that cargo adds.
pub fn arguments() -> Vec<String> {
    std::env::args().skip(1).filter(|argument| argument != "--bench").collect()
}

pub fn table(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}
