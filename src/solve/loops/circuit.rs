//! One closed loop through some cells of a grid, as constraints for the search.

use crate::base::{Cell, GridSize};
use crate::solve::lattice::{EVEN, Plane, Point};
use crate::solve::search::{Constraints, Literal, Search, Truth};
use crate::solve::{Budget, Proof, Solution};

/// A link, seen from one of its cells.
#[derive(Clone, Copy)]
struct Exit {
    link: Literal,
    to: usize,
}

pub(crate) struct Circuit {
    size: GridSize,
    /// For each cell, that the loop visits it; false if it is barred.
    pub visits: Vec<Literal>,
    /// For each cell, its links to the right, down, left and up; false where there is none.
    exits: Vec<[Exit; 4]>,
    /// The cells, and all the links that there are.
    ways: Plane,
}

impl Circuit {
    /// Adds to `rules` a loop that may visit the cells, in reading order, that are `free`.
    pub fn new(size: GridSize, free: &dyn Fn(usize) -> bool, rules: &mut Constraints) -> Self {
        let visit = |cell| if free(cell) { rules.variable() } else { Literal::FALSE };
        let mut circuit = Self {
            size,
            visits: (0..size.area()).map(visit).collect(),
            exits: vec![[Exit { link: Literal::FALSE, to: 0 }; 4]; size.area()],
            ways: Plane::EMPTY,
        };
        circuit.state_links(rules);
        circuit.state_sides(rules);
        circuit
    }

    /// The four links round the face whose top left cell is `first`.
    pub fn links_round(&self, first: Cell) -> [Literal; 4] {
        let first = self.size.index(first);
        let (near, far) = (self.exits[first], self.exits[first + self.size.width + 1]);
        [near[0], near[1], far[2], far[3]].map(|exit| exit.link)
    }

    /// Counts the loops that keep `rules`, up to two. The loop must decide all other variables.
    /// `solution` is given its cells in order.
    pub fn prove(
        self,
        rules: Constraints,
        budget: &mut Budget,
        solution: &dyn Fn(Vec<Cell>, &Truth) -> Solution,
    ) -> Proof {
        let mut search = Search::new(rules);
        search.require(self.visits.clone());
        let mut solutions = Vec::new();
        while solutions.len() < 2 && search.solve(budget, |truth, cut| self.find_split(truth, cut))
        {
            solutions.push(solution(self.cells(search.truth()), search.truth()));
            // No other loop has all the links of this one.
            search.require(self.another_loop(search.truth()));
        }
        Proof::new(solutions, budget)
    }

    /// A visited cell has two links, and any other has none.
    fn state_links(&mut self, rules: &mut Constraints) {
        let mut links = Vec::with_capacity(4);
        for (from, cell) in self.size.cells().enumerate() {
            let visit = self.visits[from];
            if visit == Literal::FALSE {
                continue;
            }
            self.ways.insert(Point::of(cell));
            for neighbour in self.size.neighbours(cell).filter(|&neighbour| neighbour > cell) {
                let to = self.size.index(neighbour);
                if self.visits[to] != Literal::FALSE {
                    let (link, way) = (rules.variable(), neighbour.row - cell.row);
                    self.ways.insert(Point::of(cell).halfway_to(Point::of(neighbour)));
                    self.exits[from][way] = Exit { link, to };
                    self.exits[to][way + 2] = Exit { link, to: from };
                }
            }
            links.clear();
            links.extend(
                self.exits[from].iter().map(|exit| exit.link).filter(|&l| l != Literal::FALSE),
            );
            rules.at_least(visit, 2, links.iter().copied());
            rules.at_least(!visit, links.len(), links.iter().map(|&link| !link));
            rules.at_most(2, &links);
        }
    }

    /// Each square between four cell centres is inside the loop or outside it, and a link is used
    /// where the two differ. This follows from the rest, but a search would not find it out.
    fn state_sides(&self, rules: &mut Constraints) {
        let GridSize { width, height } = self.size;
        // Indexed by the cell at the square's top left.
        let mut inside = vec![Literal::FALSE; self.size.area()];
        for (index, Cell { row, column }) in self.size.cells().enumerate() {
            let above = if row > 0 { inside[index - width] } else { Literal::FALSE };
            let beside = if column > 0 { inside[index - 1] } else { Literal::FALSE };
            let borders = [(self.exits[index][0].link, above), (self.exits[index][1].link, beside)];
            if row + 1 < height && column + 1 < width {
                let unfenced = borders.iter().find(|border| border.0 == Literal::FALSE);
                inside[index] = unfenced.map_or_else(|| rules.variable(), |border| border.1);
            }
            for (link, there) in borders {
                let here = inside[index];
                if here == there {
                    rules.any([!link]);
                    continue;
                }
                rules.any([!link, here, there]);
                rules.any([!link, !here, !there]);
                rules.any([link, !here, there]);
                rules.any([link, here, !there]);
            }
        }
    }

    /// That some link of the loop in `truth` is not used.
    fn another_loop(&self, truth: &Truth) -> Vec<Literal> {
        let links = self.exits.iter().flat_map(|exits| [exits[0].link, exits[1].link]);
        links.filter(|&link| truth[link]).map(|link| !link).collect()
    }

    /// Objects if two visited cells can no longer be connected: one of them must be left out, or
    /// the wall between them opened. Returns how many cells it looked at.
    fn find_split(&self, truth: &Truth, objection: &mut Vec<Literal>) -> usize {
        let (open, visited) = self.planes(truth);
        let Some(start) = visited.points().next() else { return 0 };
        let home = open.reach(start);
        if let Some(stranded) = visited.without(&home).points().next() {
            let index = |cell: Point| self.size.index(cell.cell());
            objection.extend([start, stranded].map(|cell| !self.visits[index(cell)]));
            // Only the part of the wall that faces the stranded cell matters.
            for cell in self.ways.without(&home).reach(stranded).cells() {
                let (visit, [up, left, right, down]) = (self.visits[index(cell)], cell.links());
                for (exit, link) in self.exits[index(cell)].iter().zip([right, down, left, up]) {
                    if exit.link != Literal::FALSE && home.contains(cell.across(link)) {
                        objection.push(if truth[!visit] { visit } else { exit.link });
                    }
                }
            }
        }
        self.visits.len()
    }

    /// All cells with the links that are not false; and the cells that are visited.
    fn planes(&self, truth: &Truth) -> (Plane, Plane) {
        let (mut open, mut visited) = (Plane::EMPTY, Plane::EMPTY);
        let rows = self.exits.chunks(self.size.width).zip(self.visits.chunks(self.size.width));
        for (row, (exits, visits)) in rows.enumerate() {
            let (mut right, mut down, mut sure) = (0, 0, 0);
            for (exits, &visit) in exits.iter().zip(visits).rev() {
                right = right << 2 | u64::from(!truth[!exits[0].link]);
                down = down << 2 | u64::from(!truth[!exits[1].link]);
                sure = sure << 2 | u64::from(truth[visit]);
            }
            let y = 2 * row + 2;
            (open[y], open[y + 1], visited[y]) = (right << 3 | EVEN, down << 2, sure << 2);
        }
        (open, visited)
    }

    fn cells(&self, truth: &Truth) -> Vec<Cell> {
        let start = self.visits.iter().position(|&visit| truth[visit]).unwrap_or(0);
        let (mut cells, mut before, mut at) = (vec![self.size.cell(start)], start, start);
        while let Some(exit) =
            self.exits[at].iter().find(|exit| truth[exit.link] && exit.to != before)
            && exit.to != start
        {
            (before, at) = (at, exit.to);
            cells.push(self.size.cell(at));
        }
        cells
    }
}
