//! The cells whose clues and marks an argument rests on.

use super::LoopBoard;
use super::faults::Fault;
use super::marks::Marks;
use super::moves::{Move, Reason};
use super::techniques::suppose::{self, Trial};
use super::techniques::{closing, sides};
use super::values::Letters;
use crate::base::Cell;
use crate::solve::lattice::patch::{self, CENTRE, RING};
use crate::solve::lattice::{Plane, Point};
use crate::solve::loops::{Faces, connectivity, parity, walk};

pub(super) fn of(board: &LoopBoard, step: &Move) -> Vec<Cell> {
    let mut grounds = Grounds { board, cells: Plane::EMPTY };
    grounds.argument(&board.marks, step);
    grounds.cells.cells().map(Point::cell).collect()
}

/// Gathers cells. Its methods take the board's own marks, or those reached while supposing.
struct Grounds<'a> {
    board: &'a LoopBoard,
    cells: Plane,
}

impl Grounds<'_> {
    fn argument(&mut self, marks: &Marks, step: &Move) {
        let Move { at, partner, .. } = *step;
        match step.reason {
            Reason::ClueFull | Reason::ClueNeedsAll | Reason::LetterBounds | Reason::Ways => {
                self.clues(&[at]);
            }
            Reason::Difference | Reason::CountedWays | Reason::PairedWays => {
                self.clues(&[at, partner]);
            }
            Reason::ThreeClues(third) => self.clues(&[at, partner, third]),
            Reason::TwoLinks => marks.clone().run_on(at, |marks, cell| {
                self.hemmed_in(marks, cell);
                marks.join_links_of(cell);
            }),
            Reason::DeadEnd => self.hemmed_in(marks, at),
            Reason::EarlyClosing => self.closing(marks, at.ends()[0], None),
            Reason::ShortCircuit => {
                self.hemmed_in(marks, at);
                self.closing(marks, partner, Some(at));
            }
            Reason::LetterTaken => {
                let value = step.strikes[0].values;
                let owner = marks.letter_values().iter().position(|&values| values == value);
                self.letters(marks, owner.map_or(Letters::EMPTY, Letters::only));
            }
            Reason::LetterSubset(letters) => self.letters(marks, letters),
            Reason::RegionParity => {
                self.region(&parity::region(marks, at).0);
                self.add(at);
            }
            Reason::CutOff => {
                self.region(&marks.pocket(step));
                self.add(partner);
            }
            Reason::Bottleneck => self.bottleneck(marks, [at, partner]),
            Reason::SidesDiffer => {
                self.add(at);
                let faces = Faces::by_side(marks, self.board.size);
                if let Some(corners) = sides::differing_corners(&faces, at) {
                    self.walk(marks, corners);
                }
            }
            Reason::SidedWays => {
                self.clues(&[at]);
                let faces = Faces::by_side(marks, self.board.size);
                for corners in sides::clashes(&faces, self.board.survey.site(at)) {
                    self.walk(marks, corners);
                }
            }
            Reason::Suppose | Reason::SupposedWay => self.supposition(marks, step),
        }
    }

    /// A cell, or both ends of a link, unless it lies beyond the grid.
    fn add(&mut self, point: Point) {
        if point.is_within(self.board.size) {
            for cell in if point.is_cell() { [point; 2] } else { point.ends() } {
                self.cells.insert(cell);
            }
        }
    }

    fn region(&mut self, region: &Plane) {
        region.cells().for_each(|cell| self.add(cell));
    }

    /// Each clue with its neighbours.
    fn clues(&mut self, clues: &[Point]) {
        for &clue in clues {
            patch::points(CENTRE | RING, clue).for_each(|cell| self.add(cell));
        }
    }

    /// Wherever `letters` stand.
    fn letters(&mut self, marks: &Marks, letters: Letters) {
        for clue in marks.clues_in(!0).filter(|&clue| letters.contains(marks.symbol(clue))) {
            self.add(clue);
        }
    }

    /// A cell, and the neighbours to which it cannot go.
    fn hemmed_in(&mut self, marks: &Marks, cell: Point) {
        self.add(cell);
        for link in cell.links().into_iter().filter(|&link| !marks.possible.contains(link)) {
            self.add(link);
        }
    }

    /// The line from `end`, and what it would leave out if it closed, perhaps `through` a cell.
    fn closing(&mut self, marks: &Marks, end: Point, through: Option<Point>) {
        marks.line_from(end).for_each(|cell| self.add(cell));
        match marks.strays(end).cells().find(|&cell| Some(cell) != through) {
            Some(stray) => self.add(stray),
            None => self.clues(closing::unmet_clue(marks).as_slice()),
        }
    }

    /// Both links, the smaller of the regions that they join, and a loop cell in each.
    fn bottleneck(&mut self, marks: &Marks, links: [Point; 2]) {
        let [first, second] = connectivity::regions_between(marks, links);
        self.region(std::cmp::min_by_key(&first, &second, |region| region.cells().count()));
        for (link, region) in links.into_iter().zip([first, second]) {
            self.add(link);
            if let Some(visited) = region.cells().find(|&cell| marks.sure.contains(cell)) {
                self.add(visited);
            }
        }
    }

    /// The links that a walk between two faces crosses.
    fn walk(&mut self, marks: &Marks, ends: [Point; 2]) {
        walk(marks, self.board.size, ends)
            .windows(2)
            .for_each(|pair| self.add(pair[0].halfway_to(pair[1])));
    }

    /// What is supposed, every step that follows, and the rule that breaks.
    fn supposition(&mut self, start: &Marks, conclusion: &Move) {
        let supposition = suppose::supposition(conclusion);
        match conclusion.reason {
            Reason::SupposedWay => self.clues(&[conclusion.at]),
            _ => self.add(conclusion.at),
        }
        let mut trial = Trial::new(start);
        let fault = trial.refute(&supposition);
        let mut marks = start.clone();
        marks.apply(&supposition);
        for step in &trial.steps {
            self.argument(&marks, step);
            marks.apply(step);
        }
        match fault {
            Some(Fault::Stuck(cell)) => self.hemmed_in(&marks, cell),
            Some(Fault::Unmet(clue)) => {
                self.clues(&[clue]);
                // Once the loop is closed, it is what leaves the clue no room.
                if let Some(cell) = marks.closed_at {
                    marks.line_from(cell).for_each(|cell| self.add(cell));
                }
            }
            Some(Fault::ClosedEarly(cell)) => self.closing(&marks, cell, None),
            Some(Fault::Twins(first, second)) => {
                self.letters(&marks, Letters::only(first) | Letters::only(second));
            }
            None => {}
        }
    }
}
