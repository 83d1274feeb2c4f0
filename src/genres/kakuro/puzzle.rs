//! A Kakuro's clues: its white cells, and the runs that have a sum.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::info::INFO;
use crate::base::{Cell, GridSize, Result, Transform, fingerprint};
use crate::genres::{GenreInfo, Identified};

pub const BLOCK_MARK: char = '#';
pub const WHITE_MARK: char = '.';

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Direction {
    Across,
    Down,
}

impl Direction {
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    /// The cell `steps` further on.
    pub fn after(self, Cell { row, column }: Cell, steps: usize) -> Cell {
        match self {
            Self::Across => Cell::new(row, column + steps),
            Self::Down => Cell::new(row + steps, column),
        }
    }

    /// The cell one step back, unless `cell` is on the edge.
    pub fn before(self, Cell { row, column }: Cell) -> Option<Cell> {
        Some(match self {
            Self::Across => Cell::new(row, column.checked_sub(1)?),
            Self::Down => Cell::new(row.checked_sub(1)?, column),
        })
    }
}

/// White cells in a line, from one block or edge to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stretch {
    pub direction: Direction,
    pub first: Cell,
    pub length: usize,
}

impl Stretch {
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.length).map(move |steps| self.direction.after(self.first, steps))
    }

    pub fn last(self) -> Cell {
        self.direction.after(self.first, self.length - 1)
    }

    /// The block that holds its sum, unless it starts on the edge.
    pub fn clue_cell(self) -> Option<Cell> {
        self.direction.before(self.first)
    }
}

/// Which cells are white.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub size: GridSize,
    /// In reading order.
    pub white: Vec<bool>,
}

impl Field {
    /// False outside the grid.
    pub fn is_white(&self, cell: Cell) -> bool {
        let is_inside = cell.row < self.size.height && cell.column < self.size.width;
        is_inside && self.white[self.size.index(cell)]
    }

    pub fn white_cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.size.cells().filter(|&cell| self.is_white(cell))
    }

    /// The stretch that passes through the white `cell`.
    pub fn stretch(&self, cell: Cell, direction: Direction) -> Stretch {
        let earlier = |&cell: &Cell| direction.before(cell).filter(|&cell| self.is_white(cell));
        let first = std::iter::successors(Some(cell), earlier).last().unwrap_or(cell);
        let length =
            (0..).take_while(|&steps| self.is_white(direction.after(first, steps))).count();
        Stretch { direction, first, length }
    }

    /// Every stretch, in the order in which stretches sort.
    pub fn stretches(&self) -> impl Iterator<Item = Stretch> {
        Direction::BOTH.into_iter().flat_map(move |direction| {
            self.white_cells()
                .filter(move |&cell| !direction.before(cell).is_some_and(|c| self.is_white(c)))
                .map(move |first| self.stretch(first, direction))
        })
    }

    pub fn rows(&self) -> Vec<String> {
        let mark = |&is_white: &bool| if is_white { WHITE_MARK } else { BLOCK_MARK };
        self.white.chunks(self.size.width).map(|row| row.iter().map(mark).collect()).collect()
    }
}

/// A stretch whose digits differ and add up to `sum`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Run {
    pub stretch: Stretch,
    pub sum: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KakuroPuzzle {
    pub field: Field,
    /// Sorted, so that nothing depends on their order in a file. A stretch without a clue is not
    /// among them, and binds its cells in no way.
    pub runs: Vec<Run>,
}

impl KakuroPuzzle {
    /// The puzzle with a clue for every stretch, true of `digits`, which are in reading order.
    pub fn of_digits(field: Field, digits: &[u8]) -> Self {
        let digit = |cell| u64::from(digits[field.size.index(cell)]);
        let run = |stretch: Stretch| Run { stretch, sum: stretch.cells().map(digit).sum() };
        Self { runs: field.stretches().map(run).collect(), field }
    }

    /// The puzzle whose solution is drawn with a word for each row, as in "### #12 #34".
    pub fn of_drawing(solution: &str) -> Self {
        let marks = solution.split_whitespace().flat_map(str::chars);
        let digits: Vec<u8> = marks.map(|mark| mark.to_digit(10).unwrap_or(0) as u8).collect();
        let height = solution.split_whitespace().count();
        let size = GridSize { width: digits.len() / height, height };
        let white = digits.iter().map(|&digit| digit != 0).collect();
        Self::of_digits(Field { size, white }, &digits)
    }

    /// For each cell in reading order, the positions in `runs` of its across and down runs.
    pub fn runs_through(&self) -> Vec<[Option<usize>; 2]> {
        let mut through = vec![[None; 2]; self.field.size.area()];
        for (index, Run { stretch, .. }) in self.runs.iter().enumerate() {
            for cell in stretch.cells() {
                through[self.field.size.index(cell)][stretch.direction as usize] = Some(index);
            }
        }
        through
    }

    /// Encodes the smallest box around the white cells: its width, then two bytes for each cell.
    /// A block has 0 and 0; a white cell has its across and down sums plus 2, or 1 for no sum.
    /// Leaving the clue cells out makes all eight transforms keep the rules.
    pub fn id(&self) -> u64 {
        let span = |place: fn(Cell) -> usize| {
            let places = self.field.white_cells().map(place);
            let least = places.clone().min().unwrap_or(0);
            (least, places.max().unwrap_or(0) + 1 - least)
        };
        let ((top, height), (left, width)) = (span(|cell| cell.row), span(|cell| cell.column));
        let (size, through) = (GridSize { width, height }, self.runs_through());
        let code = |run: usize| u8::try_from(self.runs[run].sum).unwrap_or(255).saturating_add(2);
        fingerprint::of(super::info::NAME, Transform::all(), |transform, bytes| {
            bytes.push(transform.size(size).width as u8);
            for Cell { row, column } in transform.reading_order(size) {
                let index = self.field.size.index(Cell::new(top + row, left + column));
                let unclued = u8::from(self.field.white[index]);
                let [across, down] = through[index].map(|run| run.map_or(unclued, code));
                bytes.extend(if transform.transposes() { [down, across] } else { [across, down] });
            }
        })
    }
}

impl Serialize for Run {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(2))?;
        map.serialize_entry("sum", &self.sum)?;
        map.serialize_entry("cells", &self.stretch.cells().collect::<Vec<_>>())?;
        map.end()
    }
}

impl Serialize for KakuroPuzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(2))?;
        map.serialize_entry("rows", &self.field.rows())?;
        map.serialize_entry("runs", &self.runs)?;
        map.end()
    }
}

impl Identified for KakuroPuzzle {
    fn genre(&self) -> &'static GenreInfo {
        &INFO
    }

    fn size(&self) -> GridSize {
        self.field.size
    }

    fn fingerprint(&self) -> u64 {
        self.id()
    }
}
