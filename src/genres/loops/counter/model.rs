//! The rules of a loop puzzle, as constraints.

use std::collections::BTreeMap;

use super::constraints::{Constraints, Literal, Truth};
use crate::base::{Cell, GridSize};
use crate::genres::loops::values::VALUES;
use crate::genres::loops::{Clue, Kind, LoopPuzzle};
use crate::solve::Solution;

/// A link, seen from one of its cells.
#[derive(Clone, Copy)]
struct Exit {
    link: Literal,
    to: usize,
}

pub(super) struct Model {
    size: GridSize,
    /// For each cell, that the loop visits it; false for a clue.
    visits: Vec<Literal>,
    /// For each cell, its links to the cells beside it; false where there is none.
    exits: Vec<[Exit; 4]>,
    /// For each letter, that it has each value.
    letters: Option<BTreeMap<char, [Literal; VALUES]>>,
    /// Scratch space for [`Self::find_split`].
    is_reached: Vec<bool>,
    reached: Vec<usize>,
}

impl Model {
    pub fn new(puzzle: &LoopPuzzle) -> (Self, Constraints) {
        let mut rules = Constraints::new();
        let size = puzzle.size;
        let visit =
            |clue: &Option<Clue>| if clue.is_some() { Literal::FALSE } else { rules.variable() };
        let mut model = Self {
            size,
            visits: puzzle.clues.iter().map(visit).collect(),
            exits: vec![[Exit { link: Literal::FALSE, to: 0 }; 4]; size.area()],
            letters: (puzzle.kind == Kind::Lettered).then(BTreeMap::new),
            is_reached: vec![false; size.area()],
            reached: Vec::with_capacity(size.area()),
        };
        model.state_links(&mut rules);
        model.state_sides(&mut rules);
        model.state_clues(puzzle, &mut rules);
        (model, rules)
    }

    /// A visited cell has two links, and any other has none.
    fn state_links(&mut self, rules: &mut Constraints) {
        let mut links = Vec::with_capacity(4);
        for (from, cell) in self.size.cells().enumerate() {
            let visit = self.visits[from];
            if visit == Literal::FALSE {
                continue;
            }
            for neighbour in self.size.neighbours(cell).filter(|&neighbour| neighbour > cell) {
                let to = self.size.index(neighbour);
                if self.visits[to] != Literal::FALSE {
                    let (link, way) = (rules.variable(), neighbour.row - cell.row);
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

    fn state_clues(&mut self, puzzle: &LoopPuzzle, rules: &mut Constraints) {
        let mut thresholds = BTreeMap::new();
        if let Some(letters) = &mut self.letters {
            for letter in puzzle.letters() {
                let (equals, is_under) = state_letter(rules);
                letters.insert(letter, equals);
                thresholds.insert(letter, is_under);
            }
            for value in 0..VALUES {
                rules.at_most(1, &letters.values().map(|equals| equals[value]).collect::<Vec<_>>());
            }
        }
        let near = |at: usize, count: usize| at.saturating_sub(1)..count.min(at + 2);
        let mut counted = Vec::new();
        for (cell, clue) in puzzle.placed_clues() {
            counted.clear();
            for row in near(cell.row, self.size.height) {
                let visits =
                    &self.visits[row * self.size.width..][near(cell.column, self.size.width)];
                counted.extend(visits.iter().filter(|&&visit| visit != Literal::FALSE));
            }
            match clue {
                Clue::Number(number) => rules.exactly(number.into(), &counted),
                Clue::Letter(letter) => {
                    // A letter is under as many of 1 to 8 as it is short of 8.
                    counted.extend(thresholds[&letter]);
                    rules.exactly(VALUES - 1, &counted);
                }
            }
        }
    }

    /// That there is a loop at all.
    pub fn some_cell(&self) -> Vec<Literal> {
        self.visits.clone()
    }

    /// That some link of the loop in `truth` is not used.
    pub fn another_loop(&self, truth: &Truth) -> Vec<Literal> {
        let links = self.exits.iter().flat_map(|exits| [exits[0].link, exits[1].link]);
        links.filter(|&link| truth[link]).map(|link| !link).collect()
    }

    /// Objects if two visited cells can no longer be connected: one of them must be left out, or
    /// the wall between them opened. Returns how many cells it looked at.
    pub fn find_split(&mut self, truth: &Truth, objection: &mut Vec<Literal>) -> usize {
        let Some(start) = self.visits.iter().position(|&visit| truth[visit]) else { return 0 };
        self.flood(start, |exit| !truth[!exit.link]);
        let is_stranded = |&cell: &usize| truth[self.visits[cell]] && !self.is_reached[cell];
        if let Some(stranded) = (start..self.visits.len()).find(is_stranded) {
            objection.extend([!self.visits[start], !self.visits[stranded]]);
            // Only the part of the wall that faces the stranded cell matters.
            let is_home = self.is_reached.clone();
            self.flood(stranded, |exit| exit.link != Literal::FALSE && !is_home[exit.to]);
            for &cell in &self.reached {
                let visit = self.visits[cell];
                for exit in self.exits[cell] {
                    if exit.link != Literal::FALSE && is_home[exit.to] {
                        objection.push(if truth[!visit] { visit } else { exit.link });
                    }
                }
            }
        }
        self.visits.len()
    }

    fn flood(&mut self, start: usize, can_take: impl Fn(Exit) -> bool) {
        self.is_reached.fill(false);
        self.is_reached[start] = true;
        self.reached.clear();
        self.reached.push(start);
        let mut next = 0;
        while let Some(&cell) = self.reached.get(next) {
            next += 1;
            for exit in self.exits[cell] {
                if !self.is_reached[exit.to] && can_take(exit) {
                    self.is_reached[exit.to] = true;
                    self.reached.push(exit.to);
                }
            }
        }
    }

    pub fn solution(&self, truth: &Truth) -> Solution {
        let start = self.visits.iter().position(|&visit| truth[visit]).unwrap_or(0);
        let (mut cells, mut before, mut at) = (vec![self.size.cell(start)], start, start);
        while let Some(exit) =
            self.exits[at].iter().find(|exit| truth[exit.link] && exit.to != before)
            && exit.to != start
        {
            (before, at) = (at, exit.to);
            cells.push(self.size.cell(at));
        }
        let value = |equals: &[Literal]| equals.iter().position(|&is| truth[is]).unwrap_or(0) as u8;
        let letters = self.letters.as_ref().map(|letters| {
            letters.iter().map(|(&letter, equals)| (letter, value(equals))).collect()
        });
        Solution::of_loop(cells, letters)
    }
}

/// That a new letter equals each of 0 to 8, and that it is under each of 1 to 8.
fn state_letter(rules: &mut Constraints) -> ([Literal; VALUES], [Literal; VALUES - 1]) {
    let equals = std::array::from_fn(|_| rules.variable());
    let is_under: [Literal; VALUES - 1] = std::array::from_fn(|_| rules.variable());
    for (value, &is_equal) in equals.iter().enumerate() {
        let is_less = value.checked_sub(1).map_or(Literal::FALSE, |below| is_under[below]);
        let is_at_most = is_under.get(value).copied().unwrap_or(Literal::TRUE);
        rules.any([!is_less, is_at_most]);
        rules.any([!is_equal, is_at_most]);
        rules.any([!is_equal, !is_less]);
        rules.any([is_equal, is_less, !is_at_most]);
    }
    (equals, is_under)
}
