//! Drawn positions for the techniques' tests.

use super::values::Values;
use super::{Kind, LoopBoard, LoopPuzzle, Move};
use crate::solve::ladder::Board;
use crate::solve::lattice::Point;
use crate::solve::{Explained, Fact};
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
    let mut board = LoopBoard::of(&LoopPuzzle::of_rows(
        kind,
        &rows.iter().map(String::as_str).collect::<Vec<_>>(),
    ));
    for (y, line) in drawing.iter().enumerate() {
        for (x, mark) in line.chars().enumerate() {
            match mark {
                'o' | '-' | '|' => board.marks.draw(Point::new(y + 2, x + 2)),
                'x' => board.marks.rule_out(Point::new(y + 2, x + 2)),
                _ => {}
            }
        }
    }
    for line in letters.concat().split_whitespace() {
        let symbol = board.letters.iter().position(|&letter| line.starts_with(letter)).unwrap();
        let values = line.chars().filter_map(|mark| mark.to_digit(10)).map(Values::only);
        board.marks.values[symbol] = values.fold(Values::EMPTY, |all, value| all | value);
    }
    board
}

/// Every move that `technique` has open.
fn open_moves(technique: &str, board: &mut LoopBoard) -> Vec<Move> {
    let mut moves = Vec::new();
    for rung in board.ladder().iter().filter(|rung| rung.technique.name == technique) {
        (rung.find)(board, &mut moves);
    }
    moves
}

/// Checks that a move is open with the `expected` words, and returns it.
#[track_caller]
pub fn assert_deduces(technique: &str, drawing: &str, expected: &str) -> Deduction {
    let mut board = position(drawing);
    let moves = open_moves(technique, &mut board);
    let words = |step| board.words(step, Strings::built_in()).text;
    let found: Vec<String> = moves.iter().map(words).collect();
    let Some(index) = found.iter().position(|text| text == expected) else {
        panic!("{technique} finds {found:#?}");
    };
    Deduction { board, step: moves[index] }
}

pub struct Deduction {
    board: LoopBoard,
    step: Move,
}

impl Deduction {
    /// `rows` are the grid's, with `#` for each cell that the step rests on.
    #[track_caller]
    pub fn uses(self, rows: &str) -> Self {
        let (used, size) = (self.board.uses(&self.step), self.board.size);
        let shade = |cell| if used.contains(&cell) { '#' } else { '.' };
        let cells: Vec<char> = size.cells().map(shade).collect();
        let shaded: Vec<String> = cells.chunks(size.width).map(String::from_iter).collect();
        assert_eq!(shaded.join(" "), rows);
        self
    }

    /// `expected` is all that the step adds to the position, such as `r1c1 off, A not 3`.
    #[track_caller]
    pub fn finds(mut self, expected: &str) {
        let before = self.board.position();
        self.board.apply(&self.step);
        let state = |is| if is { "on" } else { "off" };
        let name = |fact| match fact {
            Fact::OnLoop { cell, is } => format!("{cell} {}", state(is)),
            Fact::Link { cells: [from, to], is } => format!("{from}-{to} {}", state(is)),
            Fact::Letter { letter, value, is: true } => format!("{letter} is {value}"),
            Fact::Letter { letter, value, is: false } => format!("{letter} not {value}"),
            other => format!("{other:?}"),
        };
        let found: Vec<String> =
            self.board.position().since(&before).into_iter().map(name).collect();
        assert_eq!(found.join(", "), expected);
    }
}
