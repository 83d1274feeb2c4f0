//! The names of edges, dots and clues, and the marks that point them out in a diagram.

use crate::base::Cell;
use crate::genres::slitherlink::board::SlitherBoard;
use crate::genres::slitherlink::lattice::{Diagonal, dots};
use crate::genres::slitherlink::moves::{Move, Reason};
use crate::solve::lattice::Point;
use crate::solve::loops::Watcher;
use crate::solve::sketch::{Badge, Sketch};
use crate::text::{Strings, say};

/// An argument in full, and its caption.
pub(super) type Telling = (String, String);

/// The edges that a move draws, and those that it crosses out.
pub(super) type Marks = [Vec<Point>; 2];

pub(super) struct Narrator<'a> {
    pub board: &'a SlitherBoard,
    pub strings: &'a Strings,
    pub sketch: Sketch,
    pub uses: Vec<Cell>,
}

impl<'a> Narrator<'a> {
    pub fn new(board: &'a SlitherBoard, strings: &'a Strings) -> Self {
        Self { board, strings, sketch: Sketch::default(), uses: Vec::new() }
    }

    pub fn is_in_grid(&self, face: Point) -> bool {
        face.is_within(dots(self.board.size))
    }

    /// Notes that the argument uses a cell, or the cells at a dot or an edge.
    pub fn rest_on(&mut self, at: Point) {
        let faces = match (at.y() % 2, at.x() % 2) {
            (1, 1) => vec![at],
            (0, 0) => at.faces().to_vec(),
            _ => at.sides().to_vec(),
        };
        let cells = Vec::from_iter(faces.into_iter().filter(|&face| self.is_in_grid(face)));
        self.uses.extend(cells.into_iter().map(Point::cell));
    }

    /// Marks a clue, and returns its number.
    pub fn badge(&mut self, clue: Point, badge: Badge) -> u32 {
        self.rest_on(clue);
        self.sketch.badges.insert(clue.cell(), badge);
        self.number(clue)
    }

    /// Marks a dot, and returns its letter.
    pub fn pin(&mut self, dot: Point) -> char {
        self.rest_on(dot);
        self.sketch.pin(dot.cell())
    }

    pub fn number(&self, clue: Point) -> u32 {
        self.board.clue(clue).unwrap_or_default()
    }

    pub fn cell(&self, face: Point) -> String {
        self.strings.cell(face.cell())
    }

    /// "the 2 at r3c4".
    pub fn clue(&self, clue: Point) -> String {
        say!(
            self.strings,
            "slitherlink.phrases.clue",
            number = self.number(clue),
            cell = self.cell(clue)
        )
    }

    /// "top left".
    pub fn corner(&self, way: Diagonal) -> String {
        say!(
            self.strings,
            match (way.is_down, way.is_right) {
                (false, false) => "slitherlink.corners.top-left",
                (false, true) => "slitherlink.corners.top-right",
                (true, false) => "slitherlink.corners.bottom-left",
                (true, true) => "slitherlink.corners.bottom-right",
            }
        )
    }

    /// "the top left corner of r3c4".
    pub fn dot(&self, dot: Point) -> String {
        let size = self.board.size;
        let (is_down, is_right) = (dot.cell().row == size.height, dot.cell().column == size.width);
        let way = Diagonal { is_down, is_right };
        let cell = self.cell(way.step(dot, -1));
        say!(self.strings, "slitherlink.phrases.dot", corner = self.corner(way), cell)
    }

    /// The cell by which an edge is named: `near`, or one with a clue, or else the later one.
    pub fn owner(&self, edge: Point, near: Point) -> Point {
        let rank =
            |&face: &Point| (self.is_in_grid(face), face == near, self.board.clue(face).is_some());
        let [first, second] = edge.sides();
        std::cmp::max_by_key(first, second, rank)
    }

    /// "top, left".
    pub fn sides(&self, at: Point, edges: &[Point]) -> String {
        let taken = at.links().into_iter().enumerate().filter(|side| edges.contains(&side.1));
        let names = taken.map(|(side, _)| {
            say!(
                self.strings,
                match (at.is_cell(), side) {
                    (true, 0) => "slitherlink.sides.up",
                    (true, 3) => "slitherlink.sides.down",
                    (_, 0) => "slitherlink.sides.top",
                    (_, 1) => "slitherlink.sides.left",
                    (_, 2) => "slitherlink.sides.right",
                    _ => "slitherlink.sides.bottom",
                }
            )
        });
        Vec::from_iter(names).join(&say!(self.strings, "common.comma"))
    }

    /// "r3c4 (top, left) and r3c5 (top)".
    pub fn edges(&self, edges: &[Point], near: Point) -> String {
        let mut owners: Vec<Point> = Vec::new();
        for owner in edges.iter().map(|&edge| self.owner(edge, near)) {
            owners.extend((!owners.contains(&owner)).then_some(owner));
        }
        self.strings.all_of(owners.into_iter().map(|owner| {
            let own =
                Vec::from_iter(edges.iter().copied().filter(|&it| self.owner(it, near) == owner));
            let (cell, sides) = (self.cell(owner), self.sides(owner, &own));
            say!(self.strings, "slitherlink.phrases.edges", cell, sides)
        }))
    }

    /// Where to look for `step`.
    pub fn place(&self, step: &Move) -> String {
        let clues = |clues: [Point; 2]| self.strings.all_of(clues.map(|clue| self.clue(clue)));
        match (step.reason, step.at) {
            (Reason::ThreeBesideZero(zero), three) => clues([three, zero]),
            (Reason::AdjacentThrees(_), edge) => clues(edge.sides()),
            (Reason::DiagonalThrees(way), dot) => clues([-1, 1].map(|steps| way.step(dot, steps))),
            (Reason::Diagonal { way, .. }, dot) => self.clue(way.step(dot, 1)),
            (_, dot) if dot.is_cell() => self.dot(dot),
            (_, at) if at.y() % 2 == at.x() % 2 => self.clue(at),
            (_, edge) => self.edges(&[edge], edge),
        }
    }

    /// The board after `step`, and the marks that do not go without saying.
    pub fn outcome(&self, step: &Move) -> (SlitherBoard, Marks) {
        let (mut after, mut marks) = (self.board.clone(), Pencil::default());
        if !matches!(step.reason, Reason::SupposedWay(_)) {
            step.make(&mut after.track, &mut marks);
        }
        if let Reason::CutOff(_) = step.reason {
            marks.0[1] =
                self.board.undecided_edges().filter(|&it| !after.is_undecided(it)).collect();
        }
        (after, marks.0)
    }

    /// `argument`, and what to draw and to cross out.
    pub fn with_result(&self, argument: String, step: &Move, [on, off]: &Marks) -> String {
        let mut sentences = vec![argument];
        for (edges, is_on) in [(on, true), (off, false)].into_iter().filter(|it| !it.0.is_empty()) {
            sentences.push(say!(
                self.strings,
                if is_on { "slitherlink.steps.draw" } else { "slitherlink.steps.cross-out" },
                edges = self.edges(edges, step.at)
            ));
        }
        sentences.join(" ")
    }
}

#[derive(Default)]
struct Pencil(Marks);

impl Watcher for Pencil {
    fn link(&mut self, edge: Point, is_on: bool) {
        self.0[usize::from(!is_on)].push(edge);
    }
}
