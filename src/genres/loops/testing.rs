//! Drawn positions for the techniques' tests.

use super::lattice::Point;
use super::values::Values;
use super::{Kind, LoopBoard, LoopPuzzle, techniques};
use crate::solve::ladder::Board;
use crate::text::Strings;

/// Reads a position whose cells alternate with the links between them, across and down.
///
/// A cell is a clue, `o` (on the loop), `x` (empty) or `.`; a link is drawn (`-` or `|`), ruled
/// out (`x`) or blank. A last line such as `A=345 B=2` gives the letters' values.
fn position(text: &str) -> LoopBoard {
    let indent = text.lines().nth(1).map_or(0, |line| line.len() - line.trim_start().len());
    let lines = text.lines().skip(1).map(|line| line.get(indent..).unwrap_or_default());
    let (letters, drawing): (Vec<&str>, Vec<&str>) = lines.partition(|line| line.contains('='));
    let clues = |line: &&str| line.chars().step_by(2).collect::<String>().replace(['o', 'x'], ".");
    let rows: Vec<String> = drawing.iter().step_by(2).map(clues).collect();
    let kind = if letters.is_empty() { Kind::Plain } else { Kind::Lettered };
    let mut board =
        LoopPuzzle::of_rows(kind, &rows.iter().map(String::as_str).collect::<Vec<_>>()).board();
    for (y, line) in drawing.iter().enumerate() {
        for (x, mark) in line.chars().enumerate() {
            match mark {
                'o' | '-' | '|' => board.sheet.draw(Point::new(y + 2, x + 2)),
                'x' => board.sheet.rule_out(Point::new(y + 2, x + 2)),
                _ => {}
            }
        }
    }
    for line in letters.concat().split_whitespace() {
        let symbol = board.letters.iter().position(|&letter| line.starts_with(letter)).unwrap();
        let values = line.chars().filter_map(|mark| mark.to_digit(10)).map(Values::only);
        board.sheet.values[symbol] = values.fold(Values::NONE, |all, value| all | value);
    }
    board
}

/// Every move that `technique` has open, in words.
fn open_moves(technique: &str, board: &mut LoopBoard) -> Vec<String> {
    let mut moves = Vec::new();
    for rung in board.ladder().iter().filter(|rung| rung.technique.name == technique) {
        (rung.find)(board, &mut moves);
    }
    moves.iter().map(|step| techniques::describe(board, step, Strings::built_in()).text).collect()
}

#[track_caller]
pub fn assert_deduces(technique: &str, drawing: &str, expected: &str) {
    let found = open_moves(technique, &mut position(drawing));
    assert!(found.iter().any(|text| text == expected), "{technique} finds {found:#?}");
}
