//! Game IDs of Simon Tatham's Keen, such as `3:_ad_5,a3m6s1a6`.
//!
//! After the side come the [walls], and after the comma the clues, in the order of the cages' first
//! cells.

use super::cage::{Cage, Operation, Operations, Sign};
use super::puzzle::CalcudokuPuzzle;
use super::read::{self, LARGEST_TARGET};
use crate::base::{Code, Error, Result};
use crate::genres::cages::walls;
use crate::input::values;

/// The letters of the operations, in the order of [`Operation::ALL`].
const CLUE_LETTERS: [char; 4] = ['a', 's', 'm', 'd'];

/// `None` for what Keen has no way to say: hidden signs, and `−` or `÷` on other than two cells.
pub(super) fn write(puzzle: &CalcudokuPuzzle) -> Option<String> {
    let owners = puzzle.owners();
    let letters: Vec<char> = walls::write(puzzle.side, &|cell| owners.of(cell)).chars().collect();
    let mut id = format!("{}:", puzzle.side);
    for same in letters.chunk_by(char::eq) {
        match same.len() {
            1 | 2 => id.extend(same),
            count => id += &format!("{}{count}", same[0]),
        }
    }
    id.push(',');
    for cage in &puzzle.cages {
        let operation = match (cage.sign, cage.cells.len()) {
            (Sign::Equals, 1) => Operation::Add,
            (Sign::Shown(operation), size) if size == 2 || !operation.starts_from_largest() => {
                operation
            }
            _ => return None,
        };
        id += &format!("{}{}", CLUE_LETTERS[operation as usize], cage.target);
    }
    Some(id)
}

/// `None` unless `line` starts as an ID does: a side, perhaps Keen's other parameters, and `:`.
pub(super) fn read(line: &str) -> Option<Result<CalcudokuPuzzle>> {
    let line = line.trim().to_ascii_lowercase();
    let (parameters, description) = line.split_once([':', '#'])?;
    let side = parameters.trim_end_matches(|c: char| c.is_ascii_lowercase());
    let is_seed = line[parameters.len()..].starts_with('#');
    // `9j:` and `3k:` are Solo's, and `12:30` is no ID at all.
    let is_other = parameters.contains(['j', 'k'])
        || !is_seed && !description.trim_start().starts_with(walls::is_letter);
    if is_other || side.is_empty() || !side.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    if is_seed {
        let error =
            Error::input(Code::BadPuzzle, "this is one of Keen's random seeds, not a game ID");
        return Some(Err(error.help("in Keen, choose Game, then Specific, and copy that ID")));
    }
    Some(read::side(side).and_then(|side| {
        described(side, description.trim_start()).map_err(|error| {
            error.within("in this Keen ID").help("copy the whole ID again, on one line")
        })
    }))
}

fn described(side: usize, description: &str) -> Result<CalcudokuPuzzle> {
    let missing =
        || Error::input(Code::BadPuzzle, "the comma between the walls and the clues is missing");
    let (code, clues) = description.split_once(',').ok_or_else(missing)?;
    let shapes = walls::read(side, code)?;
    let clues = walls::tokens(clues).map(read_clue).collect::<Result<Vec<_>>>()?;
    if clues.len() != shapes.len() {
        let (cages, clues) = (shapes.len(), clues.len());
        return Err(Error::input(
            Code::BadPuzzle,
            format!("there are {cages} cages, but {clues} clues"),
        ));
    }
    let cages = clues.into_iter().zip(shapes);
    let cages = cages.map(|((sign, target), cells)| Cage::new(sign, target, cells));
    Ok(CalcudokuPuzzle::new(side, Operations::ALL, cages.collect()))
}

fn read_clue((letter, target): (char, &str)) -> Result<(Sign, u64)> {
    let position = CLUE_LETTERS.iter().position(|&known| known == letter);
    let unknown = || {
        Error::input(
            Code::BadPuzzle,
            format!("a clue starts with `{letter}`, not with a, s, m or d"),
        )
    };
    let sign = Sign::Shown(Operation::ALL[position.ok_or_else(unknown)?]);
    Ok((sign, values::number(target, 0..=LARGEST_TARGET)?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::genres::calcudoku::testing;

    #[test]
    fn an_id_is_read_and_written_as_keen_does() {
        let id = "4:a_7a__a_aaba,d2s2m8m3d2a6a4s1";
        let puzzle = testing::read(
            "rows: [aabc, debc, defg, hhfg]
clues: {a: 2/, b: 2-, c: 8x, d: 3x, e: 2/, f: 6+, g: 4+, h: 1-}",
        );
        assert_eq!(write(&puzzle).unwrap(), id);
        assert_eq!(read(id).unwrap().unwrap(), puzzle);
        assert_eq!(read(&id.replace(':', "DH:")).unwrap().unwrap(), puzzle);
    }

    #[test]
    fn long_runs_without_a_wall_survive() {
        let puzzle =
            testing::read("rows: [aaaaa, aaaaa, aaaaa, aaaaa, aaaab]\nclues: {a: 74+, b: 1}");
        for puzzle in [puzzle, read("5:zo,a75").unwrap().unwrap()] {
            assert_eq!(read(&write(&puzzle).unwrap()).unwrap().unwrap(), puzzle);
        }
    }

    #[test]
    fn hidden_signs_cannot_be_written() {
        assert_eq!(write(&testing::read("rows: [aa, bb]\nclues: {a: 3, b: 2}")), None);
    }

    #[test]
    fn damaged_ids_are_refused_and_other_lines_ignored() {
        for id in ["2:d", "2:c,a6", "2:d,a6a1", "2:d,q6", "2:d,a", "2:_99999999999,a1", "6dh#42"] {
            assert!(read(id).unwrap().is_err(), "{id}");
        }
        assert!(read("2:d,a6").unwrap().is_ok());
        assert!(read("genre: calcudoku").is_none() && read("1234").is_none());
    }
}
