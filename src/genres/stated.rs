//! A grid of digits that a setter states as a puzzle's solution.

use crate::base::{Code, Result};
use crate::input::Node;
use crate::solve::Solution;
use crate::solve::digits::Givens;

pub(super) fn read_digits(solution: &Node) -> Result<Solution> {
    Ok(Solution::Digits { grid: read_rows(solution)? })
}

/// `{grid: rows}`, or the rows alone. A row is a list of numbers or a line of digits, and one line
/// may hold a whole square.
pub(super) fn read_rows(solution: &Node) -> Result<Vec<Vec<u8>>> {
    let rows = if solution.is_map() { solution.fields()?.require("grid")? } else { solution };
    let mut grid: Vec<Vec<u8>> = Vec::new();
    for row in rows.list() {
        if row.is_list() {
            let digits = row.list().iter().map(|digit| Ok(digit.number(0..=u8::MAX.into())? as u8));
            grid.push(digits.collect::<Result<_>>()?);
            continue;
        }
        for (line, _) in row.row_texts()? {
            grid.push(typed_digits(line).ok_or_else(|| {
                row.error(Code::BadSolution, "this row of the solution has more than digits in it")
            })?);
        }
    }
    Ok(match &grid[..] {
        [line] if line.len() > 1 && line.len().isqrt().pow(2) == line.len() => {
            line.chunks(line.len().isqrt()).map(<[u8]>::to_vec).collect()
        }
        _ => grid,
    })
}

/// A block is `#`, `.` or 0, and A to G are 10 to 16.
fn typed_digits(line: &str) -> Option<Vec<u8>> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let letter = |word: &str| Givens::read_letter(word.parse().ok()?);
    let number = |word: &str| match word {
        "#" | "." => Some(0),
        _ => word.parse().ok().or_else(|| letter(word)),
    };
    // Only the largest grids have numbers of two digits, and their rows must be spaced.
    if words.len() > 9 && words.iter().all(|word| word.len() <= 2) {
        return words.into_iter().map(number).collect();
    }
    words.concat().split_inclusive(|_| true).map(number).collect()
}
