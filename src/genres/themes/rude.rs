//! Rude words that a grid's letters spell by chance. Books go to classrooms.

use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use super::{Spelling, SpeltWord};
use crate::base::{Cell, GridSize};

const SHORTEST: usize = 3;
/// Children read a grid as they would a word search.
const DIRECTIONS: [(isize, isize); 8] =
    [(0, 1), (1, 0), (1, 1), (-1, 1), (0, -1), (-1, 0), (-1, -1), (1, -1)];

static RUDE: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let lines = include_str!("../../../templates/rude-words.txt").lines();
    lines.filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace).collect()
});

/// The first cell of a rude word in neighbouring cells, unless the user `asked` for it: as a word
/// of their own, or inside one that stands in a straight line.
pub(crate) fn find_rude(
    size: GridSize,
    letter: &dyn Fn(Cell) -> Option<char>,
    asked: Option<&SpeltWord>,
) -> Option<Cell> {
    let is_asked_for = |rude: &str, cells: &[Cell]| {
        asked.is_some_and(|asked| {
            let mut words = asked.word.split(|c: char| !c.is_alphabetic());
            asked.spelling == Spelling::Straight
                && cells.iter().all(|cell| asked.cells.contains(cell))
                || words.any(|word| word.chars().map(plain).eq(rude.chars()))
        })
    };
    let spells_one = |start: Cell, (down, right): (isize, isize)| {
        let next = |cell: &Cell| {
            let (row, column) =
                (cell.row.checked_add_signed(down)?, cell.column.checked_add_signed(right)?);
            (row < size.height && column < size.width).then_some(Cell::new(row, column))
        };
        let run =
            std::iter::successors(Some(start), next).take_while(|&cell| letter(cell).is_some());
        if run.clone().nth(SHORTEST - 1).is_none() {
            return false;
        }
        let cells: Vec<Cell> = run.collect();
        let text: String = cells.iter().filter_map(|&cell| letter(cell)).map(plain).collect();
        RUDE.iter().any(|rude| text.starts_with(rude) && !is_asked_for(rude, &cells[..rude.len()]))
    };
    size.cells().find(|&start| DIRECTIONS.iter().any(|&direction| spells_one(start, direction)))
}

pub(super) fn is_rude(word: &str) -> bool {
    RUDE.iter().any(|rude| word.chars().map(plain).eq(rude.chars()))
}

/// The capital of `letter`, without its accent.
pub(super) fn plain(letter: char) -> char {
    letter.nfd().next().unwrap_or(letter).to_ascii_uppercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(rows: &[&str], asked: Option<(&str, Spelling)>) -> Option<Cell> {
        let size = GridSize { width: rows[0].chars().count(), height: rows.len() };
        let letter = |cell: Cell| rows[cell.row].chars().nth(cell.column).filter(|&c| c != '.');
        let asked = asked.map(|(word, spelling)| {
            let cells = size.cells().filter(|&cell| letter(cell).is_some()).take(word.len());
            SpeltWord { word: word.to_owned(), spelling, cells: cells.collect(), part: None }
        });
        find_rude(size, &letter, asked.as_ref())
    }

    #[test]
    fn a_word_is_found_in_any_direction_but_not_across_a_gap() {
        assert_eq!(found(&["..ÄSS."], None), Some(Cell::new(0, 2)));
        assert_eq!(found(&["S..", ".S.", "..A"], None), Some(Cell::new(2, 2)));
        assert_eq!(found(&["AS.S"], None), None);
    }

    #[test]
    fn the_users_own_word_is_let_be() {
        assert_eq!(found(&["CLASS"], Some(("class", Spelling::Straight))), None);
        assert_eq!(found(&["ASS.."], Some(("Ox and ass", Spelling::Title))), None);
        assert!(found(&["CL.ASS"], Some(("class", Spelling::Reading))).is_some());
        assert!(found(&["CLASS", ".....", ".ASS."], Some(("class", Spelling::Straight))).is_some());
    }

    #[test]
    fn the_list_is_in_plain_capitals() {
        assert!(
            RUDE.iter()
                .all(|word| word.len() >= SHORTEST && word.bytes().all(|b| b.is_ascii_uppercase()))
        );
    }
}
