//! A loop typed as a drawing: in box-drawing characters, in `+`, `-` and `|`, or as marked cells.

use super::Kind;
use super::threading::thread;
use crate::base::{Cell, Code, Error, GridSize, Result};
use crate::solve::lattice::LARGEST_SIDE;

const UP: u8 = 1;
const DOWN: u8 = 2;
const LEFT: u8 = 4;
const RIGHT: u8 = 8;
const ANY_WAY: u8 = UP | DOWN | LEFT | RIGHT;

/// Each stroke with the ways in which the loop may leave it.
const STROKES: [(&str, u8); 7] = [
    ("-─━═", LEFT | RIGHT),
    ("|│┃║", UP | DOWN),
    ("╭┌┏╔", DOWN | RIGHT),
    ("╮┐┓╗", DOWN | LEFT),
    ("╰└┗╚", UP | RIGHT),
    ("╯┘┛╝", UP | LEFT),
    ("+#*@█■●", ANY_WAY),
];
/// These mark the loop too, where letters are no clues.
const LETTER_STROKES: &str = "oOxX";
/// The most characters from one cell to the next.
const WIDEST_PITCH: usize = 4;

pub(super) struct Sketch {
    pub size: GridSize,
    /// What is typed in each cell off the loop, row by row; `.` on it.
    pub marks: Vec<char>,
    /// In the loop's order.
    pub cells: Vec<Cell>,
}

fn arms(mark: char, kind: Kind) -> u8 {
    match STROKES.iter().find(|stroke| stroke.0.contains(mark)) {
        Some(stroke) => stroke.1,
        None if kind == Kind::Plain && LETTER_STROKES.contains(mark) => ANY_WAY,
        None => 0,
    }
}

/// Whether `line` has part of a loop in it. A dash alone is a blank, and a bar alone decoration.
pub(super) fn has_strokes(line: &str, kind: Kind) -> bool {
    line.chars().any(|mark| !"-|".contains(mark) && arms(mark, kind) != 0)
}

pub(super) fn is_stroke(mark: char, kind: Kind) -> bool {
    arms(mark, kind) != 0
}

/// The characters of a drawing, and which of them are cells.
struct Canvas {
    kind: Kind,
    lines: Vec<Vec<char>>,
    /// The line of each row of cells.
    rows: Vec<usize>,
    /// The characters from one column to the next.
    pitch: usize,
    /// Whether links are drawn. If not, any two marked neighbours may be linked.
    has_links: bool,
}

impl Canvas {
    fn new(text: &[&str], kind: Kind) -> Self {
        let text = text.iter().map(|line| line.trim_end().replace('…', "..."));
        let mut lines: Vec<Vec<char>> =
            text.filter(|line| !line.is_empty()).map(|line| line.chars().collect()).collect();
        let indent = |line: &Vec<char>| line.iter().take_while(|mark| mark.is_whitespace()).count();
        let margin = lines.iter().map(indent).min().unwrap_or(0);
        lines.iter_mut().for_each(|line| drop(line.drain(..margin)));

        let is_upright = |mark: &char| arms(*mark, kind) == UP | DOWN;
        let is_between =
            |line: &Vec<char>| line.iter().all(|mark| *mark == ' ' || is_upright(mark));
        // Rows stand on every other line if the upright strokes have lines to themselves.
        let is_doubled = lines.iter().all(|line| is_between(line) || !line.iter().any(is_upright))
            && !lines.windows(2).any(|pair| pair.iter().all(is_between))
            && lines.iter().any(|line| is_between(line) && line.contains(&' '));
        let rows = (0..lines.len()).filter(|&y| !(is_doubled && is_between(&lines[y]))).collect();

        let has_links = (lines.iter().flatten())
            .any(|&mark| mark == '+' || mark != '-' && ![0, ANY_WAY].contains(&arms(mark, kind)));
        let is_filler = |mark: char| mark == ' ' || has_links && arms(mark, kind) == LEFT | RIGHT;
        let is_on_pitch = |pitch: &usize| {
            let fits = |(x, &mark): (usize, &char)| x % pitch == 0 || is_filler(mark);
            lines.iter().all(|line| line.iter().enumerate().all(fits))
        };
        let pitch = (2..=WIDEST_PITCH).rev().find(is_on_pitch).unwrap_or(1);
        Self { kind, lines, rows, pitch, has_links }
    }

    fn size(&self) -> GridSize {
        let longest = self.lines.iter().map(Vec::len).max().unwrap_or(0);
        GridSize { width: longest.div_ceil(self.pitch), height: self.rows.len() }
    }

    fn position(&self, cell: Cell) -> (usize, usize) {
        (self.rows[cell.row], cell.column * self.pitch)
    }

    fn mark(&self, (y, x): (usize, usize)) -> char {
        self.lines[y].get(x).copied().unwrap_or(' ')
    }

    fn arms(&self, position: (usize, usize)) -> u8 {
        let mark = self.mark(position);
        if mark == '-' && !self.has_links { 0 } else { arms(mark, self.kind) }
    }

    /// Whether the strokes let the loop run from `first` to the next cell right of it or below it.
    fn joins(&self, first: Cell, second: Cell) -> bool {
        let ((top, left), (bottom, right)) = (self.position(first), self.position(second));
        let (onward, back) = if top == bottom { (RIGHT, LEFT) } else { (DOWN, UP) };
        let mut between =
            (top + 1..bottom).map(|y| (y, left)).chain((left + 1..right).map(|x| (top, x)));
        self.arms((top, left)) & onward != 0
            && self.arms((bottom, right)) & back != 0
            && (!self.has_links || between.all(|position| self.arms(position) == onward | back))
    }
}

impl Sketch {
    pub fn read(lines: &[&str], kind: Kind) -> Result<Self> {
        let too_large = || {
            let limit = GridSize::square(LARGEST_SIDE);
            Error::input(
                Code::OverLimit,
                format!("the drawing is larger than the limit of {limit}"),
            )
        };
        if lines.len() > WIDEST_PITCH * LARGEST_SIDE {
            return Err(too_large());
        }
        let canvas = Canvas::new(lines, kind);
        let size = canvas.size();
        if size.width.max(size.height) > LARGEST_SIDE {
            return Err(too_large());
        }
        let is_on = |cell| canvas.arms(canvas.position(cell)) != 0;
        let on: Vec<Cell> = size.cells().filter(|&cell| is_on(cell)).collect();
        let cells = thread(size, &on, &|first, second| canvas.joins(first, second))?;
        let mark =
            |cell| Some(canvas.mark(canvas.position(cell))).filter(|&m| m != ' ' && !is_on(cell));
        Ok(Self {
            size,
            marks: size.cells().map(|cell| mark(cell).unwrap_or('.')).collect(),
            cells,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::Solution;

    fn read(drawing: &str) -> Result<(GridSize, Solution)> {
        let sketch = Sketch::read(&drawing.split('/').collect::<Vec<_>>(), Kind::Plain)?;
        Ok((sketch.size, Solution::of_loop(sketch.cells, None)))
    }

    #[test]
    fn every_way_of_drawing_gives_the_same_loop() {
        let expected = read("╭───╮ ·/│ · ╰─╮/╰─────╯").unwrap();
        assert_eq!(expected.0, GridSize { width: 4, height: 3 });
        for drawing in [
            "┌─┐./│.└┐/└──┘",
            "+---+ ./| . +-+/+-----+",
            "+-+./|.++/+--+",
            "  o-o-o ./  |   |/  o . o-o/  |     |/  o-o-o-o",
            "+--+--+  ./|     |/+  .  +--+/|        |/+--+--+--+",
            "###./#.##/####",
            "x x x -/x - x x/x x x x",
        ] {
            assert_eq!(read(drawing).unwrap(), expected, "{drawing}");
        }
    }

    #[test]
    fn what_is_not_one_loop_is_refused_at_its_fault() {
        for (drawing, fault) in
            [("╭─╮/│.│/╰.╯", "r3c1"), ("##.##/##.##", "one loop"), ("###/###/###", "one loop")]
        {
            assert!(read(drawing).unwrap_err().to_string().contains(fault), "{drawing}");
        }
    }
}
