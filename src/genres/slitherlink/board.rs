//! A puzzle being solved: its clues as rows of bits, and the edges that are decided.

use std::mem::take;
use std::ops::Deref;

use super::lattice::{dots, face};
use super::moves::{Move, Reason};
use crate::base::bits::ones;
use crate::base::{Cell, GridSize};
use crate::solve::lattice::{Patch, Plane, Point, patch};
use crate::solve::loops::{Track, Watcher};

/// For each technique that keeps count, the lattice rows that have changed since it last looked.
#[derive(Clone, Copy, Default)]
pub(super) struct Unseen {
    pub three_beside_zero: u64,
    pub clue_full: u64,
    pub clue_needs_all: u64,
    pub line_goes_on: u64,
    pub dead_end: u64,
    pub early_closing: u64,
    pub adjacent_threes: u64,
    pub diagonal_threes: u64,
    /// The same for each [`Scan`], but for the changes in `lately`, which are not yet handed out.
    scans: [u64; Scan::TwoClues as usize + 1],
    lately: u64,
}

/// The techniques that look round each change, whatever it is.
#[derive(Clone, Copy)]
pub(super) enum Scan {
    CornerClue,
    LineIntoThree,
    OneClue,
    SharedCorner,
    TwoClues,
}

#[derive(Clone)]
pub(super) struct SlitherBoard {
    pub size: GridSize,
    pub track: Track,
    pub unseen: Unseen,
    /// The ways that were supposed and refuted: a clue or a dot, and its lines.
    pub crossed: Vec<(Point, Patch)>,
    /// For each row of faces, where its 0s, 1s, 2s and 3s stand.
    clues: [[u64; 4]; 32],
}

impl SlitherBoard {
    /// `clues` has an entry for each cell, row by row, or for none.
    pub fn new(size: GridSize, clues: &[Option<u8>]) -> Self {
        let (track, unseen) = (Track::new(dots(size)), Unseen::default());
        let mut board =
            Self { size, track, unseen, crossed: Vec::new(), clues: Default::default() };
        for (cell, &clue) in size.cells().zip(clues) {
            clue.into_iter().for_each(|clue| board.add_clue(cell, clue));
        }
        board
    }

    pub fn add_clue(&mut self, cell: Cell, clue: u8) {
        let (y, x) = (face(cell).y(), face(cell).x());
        self.clues[y / 2][usize::from(clue)] |= 1 << x;
        let (unseen, near) = (&mut self.unseen, 0b1_01_01 << (y - 2));
        unseen.clue_full |= 1 << y;
        unseen.clue_needs_all |= 1 << y;
        unseen.three_beside_zero |= near;
        unseen.lately |= 0b111 << (y - 1);
        if clue == 3 {
            unseen.adjacent_threes |= near;
            unseen.diagonal_threes |= near;
        }
    }

    /// The lattice rows that hold the grid's cells.
    pub fn face_rows(&self) -> u64 {
        self.rows() & !self.cell_rows
    }

    /// The 0s, 1s, 2s and 3s in a row of faces.
    pub fn clues_in(&self, y: usize) -> [u64; 4] {
        self.clues[y / 2 % self.clues.len()]
    }

    pub fn clue(&self, face: Point) -> Option<u32> {
        (0..4).find(|&clue| self.clues_in(face.y())[clue as usize] >> face.x() & 1 != 0)
    }

    /// The clues with their cells, in reading order.
    pub fn clues(&self) -> impl Iterator<Item = (Point, u32)> {
        let faces = ones(self.face_rows()).flat_map(|y| {
            let [zeros, ones, twos, threes] = self.clues_in(y);
            points(y, zeros | ones | twos | threes)
        });
        faces.filter_map(|face| Some((face, self.clue(face)?)))
    }

    /// The first clue that a loop of just these `edges` would not meet.
    pub fn unmet_by(&self, edges: &Plane) -> Option<Point> {
        self.clues().find(|&(face, clue)| edges.links_at(face) != clue).map(|unmet| unmet.0)
    }

    /// The dots or cells of row `y` that have an undecided edge. Other bits mean nothing.
    pub fn open_in(&self, y: usize) -> u64 {
        let level = self.undecided_in_row(y);
        self.undecided_in_row(y.wrapping_sub(1))
            | level << 1
            | level >> 1
            | self.undecided_in_row(y.wrapping_add(1))
    }

    pub fn undecided_edges(&self) -> impl Iterator<Item = Point> {
        self.undecided().filter(|point| !point.is_cell())
    }

    /// Has `look` add the moves in those of `rows` that are near a change, or had one last time.
    pub fn scan(
        &mut self,
        scan: Scan,
        rows: u64,
        moves: &mut Vec<Move>,
        look: impl Fn(&Self, usize, &mut Vec<Move>),
    ) {
        let lately = take(&mut self.unseen.lately);
        let near = lately | lately << 1 | lately >> 1 | lately << 2 | lately >> 2;
        self.unseen.scans.iter_mut().for_each(|rows| *rows |= near);
        self.unseen.scans[Scan::TwoClues as usize] |= near << 2 | near >> 2;
        for y in ones(take(&mut self.unseen.scans[scan as usize]) & rows) {
            let before = moves.len();
            look(self, y, moves);
            self.unseen.scans[scan as usize] |= u64::from(moves.len() > before) << y;
        }
    }

    pub fn make(&mut self, step: &Move) {
        match step.reason {
            Reason::SupposedWay(_) => {
                let drawn = self.sure.patch(step.at) & patch::CENTRE_LINKS;
                self.crossed.push((step.at, drawn | step.on));
            }
            _ => step.make(&mut self.track, &mut self.unseen),
        }
    }
}

/// The points of row `y` that `bits` stand for.
pub(super) fn points(y: usize, bits: u64) -> impl Iterator<Item = Point> {
    ones(bits).map(move |x| Point::new(y, x))
}

impl Deref for SlitherBoard {
    type Target = Track;

    fn deref(&self) -> &Track {
        &self.track
    }
}

impl Unseen {
    fn ruled_out(&mut self, rows: u64) {
        self.clue_needs_all |= rows;
        self.line_goes_on |= rows;
        self.dead_end |= rows;
        self.lately |= rows;
    }
}

impl Watcher for Unseen {
    fn link(&mut self, edge: Point, is_on: bool) {
        let rows = 0b111 << (edge.y() - 1);
        if is_on {
            self.clue_full |= rows;
            self.lately |= rows;
            self.line_goes_on |= rows;
        } else {
            self.ruled_out(rows);
        }
    }

    fn sealed(&mut self, dot: Point) {
        self.ruled_out(0b11111 << (dot.y() - 2));
    }

    fn ends(&mut self, ends: Option<[Point; 2]>) {
        match ends {
            Some([start, end]) => self.early_closing |= 1 << start.min(end).y(),
            None => self.ruled_out(!0),
        }
    }
}
