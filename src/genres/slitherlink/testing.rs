//! Drawn positions for the techniques' tests.

use super::board::SlitherBoard;
use super::ladder::LADDER;
use super::puzzle::SlitherPuzzle;
use crate::solve::Explained;
use crate::solve::ladder::Board;
use crate::solve::lattice::Point;
use crate::text::Strings;

/// Checks that a move of `technique` is open that makes just the new marks, and returns its words.
///
/// Dots (`+`) alternate with edges, and edges with cells. An edge is drawn (`-` or `|`), crossed out
/// (`x`) or blank; a new line is `=` or `!`, and a new cross `X`.
#[track_caller]
pub fn deduces(technique: &str, drawing: &str) -> String {
    let indent = drawing.lines().nth(1).map_or(0, |line| line.len() - line.trim_start().len());
    let lines = Vec::from_iter(drawing.lines().skip(1).map(|it| it.get(indent..).unwrap_or("")));
    let clues = |line: &&str| -> String {
        format!("{line:0$}", lines[0].len()).chars().skip(1).step_by(2).collect()
    };
    let rows = Vec::from_iter(lines.iter().skip(1).step_by(2).map(clues));
    let mut board =
        SlitherPuzzle::of_rows(&Vec::from_iter(rows.iter().map(String::as_str))).board();
    let mark = |board: &mut SlitherBoard, [on, off]: [&str; 2]| {
        for (y, line) in lines.iter().enumerate() {
            for (x, mark) in line.chars().enumerate() {
                if on.contains(mark) {
                    board.track.draw(Point::new(y + 2, x + 2), &mut board.unseen);
                } else if off.contains(mark) {
                    board.track.rule_out(Point::new(y + 2, x + 2), &mut board.unseen);
                }
            }
        }
    };
    mark(&mut board, ["-|", "x"]);
    let (mut expected, mut moves) = (board.clone(), Vec::new());
    mark(&mut expected, ["=!", "X"]);
    for rung in LADDER.iter().filter(|rung| rung.technique.name == technique) {
        let mut found = Vec::new();
        (rung.find)(&mut board, &mut found);
        moves.extend(found);
    }
    let words = |step| board.words(step, Strings::built_in()).text;
    let is_expected = |step: &&_| {
        let mut after = board.clone();
        after.apply(step);
        after.position() == expected.position()
    };
    match moves.iter().find(is_expected) {
        Some(step) => words(step),
        None => panic!("{technique} finds {:#?}", Vec::from_iter(moves.iter().map(words))),
    }
}

/// Checks that `technique` has no move open among `rows` of clues.
#[track_caller]
pub fn finds_nothing(technique: &str, rows: &[&str]) {
    let (mut board, mut moves) = (SlitherPuzzle::of_rows(rows).board(), Vec::new());
    let rung = LADDER.iter().find(|rung| rung.technique.name == technique).unwrap();
    (rung.find)(&mut board, &mut moves);
    assert_eq!(moves, []);
}
