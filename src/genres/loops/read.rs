//! Reads a puzzle from its rows, and the loop that its setter states.

use super::sketch::{Sketch, has_strokes, is_stroke};
use super::{Clue, Kind, LoopPuzzle};
use crate::base::{Cell, Code, Error, GridSize, Result};
use crate::genres::themes::Word;
use crate::genres::typed::measure;
use crate::genres::{Editable, TypedGrid, TypedPuzzle};
use crate::input::{Fields, Node, TypedLine};
use crate::solve::Solution;
use crate::solve::lattice::LARGEST_SIDE;

const BLANKS: &str = "._-·";

impl Clue {
    fn read(kind: Kind, mark: char) -> Option<Self> {
        match kind {
            Kind::Plain => mark.to_digit(10).map(|number| Self::Number(number as u8)),
            Kind::Lettered => {
                let word = Word::new(mark.encode_utf8(&mut [0; 4])).ok()?;
                word.letters.first().copied().map(Self::Letter)
            }
        }
    }
}

impl Kind {
    /// What `mark` puts in a cell, if it can stand in one.
    fn cell(self, mark: char) -> Option<Option<Clue>> {
        if BLANKS.contains(mark) { Some(None) } else { Clue::read(self, mark).map(Some) }
    }

    fn marks_expected(self) -> &'static str {
        match self {
            Self::Plain => "digits and `.`; letters need `genre: algebraic-linesweeper`",
            Self::Lettered => "letters and `.`; digits need `genre: linesweeper`",
        }
    }

    /// Words are made of letters too, so a row of them needs its share of blanks, or its spaces.
    pub(super) fn has_typed_row(self, line: &TypedLine) -> bool {
        let is_empty = |&mark: &char| BLANKS.contains(mark) || is_stroke(mark, self);
        let empty = line.text().chars().filter(is_empty).count();
        let is_spaced = line.tokens.len() == line.marks.len();
        line.marks.iter().all(|mark| is_empty(mark) || Clue::read(self, *mark).is_some())
            && (self == Self::Plain || is_spaced || 3 * empty >= line.marks.len())
    }
}

impl LoopPuzzle {
    pub fn read(kind: Kind, rows: &Node) -> Result<Self> {
        let plain = rows.grid(LARGEST_SIDE, kind.marks_expected(), |mark| kind.cell(mark));
        match (plain, sketch(rows, kind)) {
            (Ok((size, clues)), _) => Ok(Self::new(kind, size, clues)),
            (_, Some(Ok(sketch))) => Self::of_marks(kind, sketch.size, &sketch.marks),
            // A stray letter is likelier a mistaken clue than a loop.
            (_, Some(Err(error))) if !has_only_letters(rows) => Err(error),
            (Err(error), _) => Err(error),
        }
    }

    /// A draft may leave its rows out, if `size` or the drawing of its loop says how large it is.
    pub fn read_object(kind: Kind, fields: &Fields<'_>) -> Result<Self> {
        let stated = fields.read("size", Node::grid_size)?;
        let drawn = || sketch(stated_loop(fields)?, kind);
        let puzzle = match (fields.get("rows"), stated) {
            (Some(rows), _) => Self::read(kind, rows)?,
            (None, Some(size)) if size.width.max(size.height) > LARGEST_SIDE => {
                let message = format!("the grid is over the limit of {LARGEST_SIDE} on a side");
                return Err(fields.require("size")?.error(Code::OverLimit, message));
            }
            (None, Some(size)) => Self::new(kind, size, vec![None; size.area()]),
            (None, None) => match drawn().transpose()? {
                Some(sketch) => Self::of_marks(kind, sketch.size, &sketch.marks)?,
                None => Self::read(kind, fields.require("rows")?)?,
            },
        };
        if let Some(stated) = stated.filter(|&stated| stated != puzzle.size) {
            let message = format!("`size` is {stated}, but the rows make {}", puzzle.size);
            return Err(fields.require("size")?.error(Code::BadPuzzle, message));
        }
        Ok(puzzle)
    }

    fn of_marks(kind: Kind, size: GridSize, marks: &[char]) -> Result<Self> {
        let clues = size.cells().zip(marks).map(|(cell, &mark)| {
            kind.cell(mark).ok_or_else(|| {
                Error::input(Code::BadPuzzle, format!("row {} has `{mark}` in it", cell.row + 1))
                    .help(format!("use {}", kind.marks_expected()))
            })
        });
        Ok(Self::new(kind, size, clues.collect::<Result<_>>()?))
    }

    pub fn read_grid(kind: Kind, grid: &TypedGrid<'_>) -> Result<TypedPuzzle> {
        grid.refuse_areas("Linesweeper with regions")?;
        let lines: Vec<&str> = grid.lines.iter().map(|line| line.place.text()).collect();
        let rows = grid.rows();
        if lines.iter().any(|line| has_strokes(line, kind)) {
            let drawn = Sketch::read(&lines, kind).and_then(|Sketch { size, marks, cells }| {
                let puzzle = Self::of_marks(kind, size, &marks)?;
                Ok((puzzle.solution_along(cells), puzzle))
            });
            // Strokes that are only around the rows, and solve nothing, are a frame or a comment.
            let is_around =
                !rows.is_empty() && !rows.iter().any(|row| has_strokes(row.text(), kind));
            let solves = |(solution, puzzle): &(Solution, Self)| puzzle.is_solved_by(solution);
            let has_clues = || rows.iter().any(|row| row.text().contains(char::is_alphanumeric));
            if !is_around || !has_clues() || drawn.as_ref().is_ok_and(solves) {
                let (solution, puzzle) = drawn?;
                return Ok(TypedPuzzle { clues: Box::new(puzzle), solution: Some(solution) });
            }
        }
        let lengths: Vec<_> = rows.iter().map(|row| (&row.place, row.marks.len())).collect();
        let marks: Vec<char> = rows.iter().flat_map(|row| row.marks.clone()).collect();
        Self::of_marks(kind, measure(&lengths, LARGEST_SIDE)?, &marks).map(TypedPuzzle::unsolved)
    }

    /// The loop in `solution`, as cells or as a drawing, or else the one drawn into `rows`.
    pub fn read_solution(&self, fields: &Fields<'_>) -> Option<Result<Solution>> {
        let Some(node) = stated_loop(fields).or(fields.get("solution")) else {
            let sketch = sketch(fields.get("rows")?, self.kind)?.ok()?;
            return Some(Ok(self.solution_along(sketch.cells)));
        };
        Some(self.read_loop(node).and_then(|cells| {
            let mut solution = self.solution_along(cells);
            let stated = fields.get("solution").and_then(|node| node.fields().ok()?.get("letters"));
            if let (Solution::Loop { letters: Some(letters), .. }, Some(stated)) =
                (&mut solution, stated)
            {
                for (key, value) in stated.entries()? {
                    let Some(&letter) = key.parse(Word::new)?.letters.first() else { continue };
                    letters.insert(letter, value.number(0..=8)? as u8);
                }
            }
            Ok(solution)
        }))
    }

    fn read_loop(&self, node: &Node) -> Result<Vec<Cell>> {
        let Some(sketch) = sketch(node, self.kind).transpose()? else {
            return node.list().iter().map(|cell| cell.cell(self.size)).collect();
        };
        // Empty cells at the right and at the bottom may be left undrawn.
        if sketch.size.width > self.size.width || sketch.size.height > self.size.height {
            let message = format!("the drawing is {}, but the grid is {}", sketch.size, self.size);
            return Err(node.error(Code::BadSolution, message));
        }
        Ok(sketch.cells)
    }

    /// One of our own puzzles, from rows that are known to be well formed.
    pub fn of_rows(kind: Kind, rows: &[&str]) -> Self {
        let clues: Vec<_> = rows.concat().chars().map(|mark| Clue::read(kind, mark)).collect();
        Self::new(kind, GridSize { width: clues.len() / rows.len(), height: rows.len() }, clues)
    }
}

/// `solution`, or the `loop` within it.
fn stated_loop<'a>(fields: &Fields<'a>) -> Option<&'a Node> {
    let solution = fields.get("solution")?;
    if solution.is_map() { solution.fields().ok()?.get("loop") } else { Some(solution) }
}

fn text_lines(node: &Node) -> Vec<&str> {
    node.list().iter().filter_map(|row| row.text().ok()).flat_map(str::lines).collect()
}

fn has_only_letters(node: &Node) -> bool {
    !text_lines(node).iter().any(|line| has_strokes(line, Kind::Lettered))
}

/// `None` if `node` is not text with a loop drawn in it.
fn sketch(node: &Node, kind: Kind) -> Option<Result<Sketch>> {
    let lines = text_lines(node);
    let is_drawn = lines.iter().any(|line| has_strokes(line, kind));
    is_drawn.then(|| Sketch::read(&lines, kind).map_err(|error| error.at(node.place())))
}
