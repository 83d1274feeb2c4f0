//! A Slitherlink in the terminal.

use super::puzzle::SlitherPuzzle;
use super::{links, outline};
use crate::genres::Writable;
use crate::solve::Solution;
use crate::solve::lattice::{Plane, Point};

impl Writable for SlitherPuzzle {
    /// The clues alone are rows of cells. A solution needs a row of dots between each two.
    fn to_text(&self, solution: Option<&Solution>) -> String {
        let lines: Vec<String> = match solution.and_then(|it| outline::track(it, self.size)) {
            Some(track) => {
                (2..=2 * self.size.height + 2).map(|y| self.drawn_row(&track, y)).collect()
            }
            None => self.rows('·').map(|row| row.flat_map(|mark| [mark, ' ']).collect()).collect(),
        };
        lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
    }

    fn to_line(&self, format: &str) -> Option<String> {
        links::write(self, format)
    }
}

impl SlitherPuzzle {
    fn drawn_row(&self, track: &Plane, y: usize) -> String {
        let drawn = |point: Point| match (y % 2, point.x() % 2, track.contains(point)) {
            (0, 0, _) => match point.links().map(|edge| track.contains(edge)) {
                [true, true, ..] => "┘",
                [true, _, true, _] => "└",
                [true, ..] => "│",
                [_, true, true, _] => "─",
                [_, true, ..] => "┐",
                [_, _, true, _] => "┌",
                _ => "·",
            },
            (0, _, true) => "───",
            (0, _, false) => "   ",
            (_, 0, true) => "│",
            (_, 0, false) => " ",
            _ => self
                .clue(point.cell())
                .map_or("   ", |it| [" 0 ", " 1 ", " 2 ", " 3 "][usize::from(it)]),
        };
        (2..=2 * self.size.width + 2).map(|x| drawn(Point::new(y, x))).collect()
    }
}
