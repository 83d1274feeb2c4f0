//! Names for cells, clues and lines, and what a move concludes.

use crate::base::Cell;
use crate::genres::loops::marks::Marks;
use crate::genres::loops::moves::{Move, Reason, Strike};
use crate::genres::loops::values::{Symbol, Values};
use crate::genres::loops::{Kind, LoopBoard};
use crate::solve::lattice::Point;
use crate::text::{Strings, say};

/// Speaks of one position: the board's own, or one reached while supposing.
#[derive(Clone, Copy)]
pub(super) struct Narrator<'a> {
    pub board: &'a LoopBoard,
    pub marks: &'a Marks,
    pub strings: &'a Strings,
}

impl Narrator<'_> {
    pub(super) fn after(&self, step: &Move) -> Marks {
        let mut after = self.marks.clone();
        after.apply(step);
        after
    }

    pub(super) fn cell(&self, cell: Point) -> String {
        self.strings.cell(cell.cell())
    }

    pub(super) fn cells(&self, cells: impl IntoIterator<Item = Point>) -> String {
        self.strings.cells(cells.into_iter().map(Point::cell))
    }

    pub(super) fn letter(&self, symbol: Symbol) -> char {
        self.board.letters.get(symbol).copied().unwrap_or_default()
    }

    /// "the 5 at r2c3", "the A at r2c3", or once the letter is known, "the A (5) at r2c3".
    pub(super) fn clue(&self, clue: Point) -> String {
        if self.marks.values_at(clue).is_known() {
            return self.valued_clue(clue);
        }
        say!(
            self.strings,
            "loops.phrases.clue",
            mark = self.letter(self.marks.symbol(clue)),
            cell = self.cell(clue)
        )
    }

    /// A clue with all the values that it may have: "the A (4 or 5) at r2c3".
    pub(super) fn valued_clue(&self, clue: Point) -> String {
        let mut mark = self.values(self.marks.values_at(clue));
        if self.board.kind == Kind::Lettered {
            mark = say!(
                self.strings,
                "loops.phrases.valued",
                letter = self.letter(self.marks.symbol(clue)),
                values = mark
            );
        }
        say!(self.strings, "loops.phrases.clue", mark, cell = self.cell(clue))
    }

    /// "3", "3 or 5" or "3 to 6".
    pub(super) fn values(&self, values: Values) -> String {
        if values.len() > 2 && values == Values::spanning(values.least(), values.most()) {
            say!(self.strings, "loops.phrases.range", least = values.least(), most = values.most())
        } else {
            self.strings.one_of(values.iter())
        }
    }

    pub(super) fn letter_is(&self, symbol: Symbol, values: Values) -> String {
        say!(
            self.strings,
            if values.is_empty() {
                "loops.phrases.letter-is-nothing"
            } else {
                "loops.phrases.letter-is"
            },
            letter = self.letter(symbol),
            values = self.values(values)
        )
    }

    /// Links strung into lines where they meet: "r1c1–r1c2–r2c2 and r3c1–r3c2".
    pub(super) fn lines(&self, links: impl IntoIterator<Item = Point>) -> String {
        let mut links: Vec<[Point; 2]> = links.into_iter().map(Point::ends).collect();
        let mut lines = Vec::new();
        while !links.is_empty() {
            let mut line = links.remove(0).to_vec();
            for _ in 0..2 {
                while let Some(index) =
                    links.iter().position(|ends| ends.contains(&line[line.len() - 1]))
                {
                    let [first, second] = links.remove(index);
                    line.push(if line.ends_with(&[first]) { second } else { first });
                }
                line.reverse();
            }
            let cells: Vec<String> = line.into_iter().map(|cell| self.cell(cell)).collect();
            lines.push(cells.join(&say!(self.strings, "loops.phrases.link")));
        }
        self.strings.all_of(lines)
    }

    /// Those of `points` that are undecided, each once, in reading order.
    fn news(&self, points: impl Iterator<Item = Point>) -> Vec<Point> {
        let mut points: Vec<Point> =
            points.filter(|&point| self.marks.is_undecided(point)).collect();
        points.sort_unstable();
        points.dedup();
        points
    }

    pub(super) fn new_links(&self, step: &Move) -> Vec<Point> {
        if step.reason == Reason::TwoLinks {
            return self
                .after(step)
                .sure
                .without(&self.marks.sure)
                .points()
                .filter(|point| !point.is_cell())
                .collect();
        }
        self.news(step.drawn().filter(|point| !point.is_cell()))
    }

    /// What `step` concludes, leaving out what goes without saying.
    pub(super) fn result(&self, step: &Move) -> String {
        let (after, links) = (self.after(step), self.new_links(step));
        let is_linked = |cell: &Point| links.iter().any(|link| link.ends().contains(cell));
        let visited = self.news(step.drawn().filter(|point| point.is_cell() && !is_linked(point)));
        let empty = self.news(step.ruled_out().filter(|point| point.is_cell()));
        let is_spare = |end: &Point| empty.contains(end) || after.sure.links_at(*end) == 2;
        let unused = self.news(
            step.ruled_out().filter(|point| !point.is_cell() && !point.ends().iter().any(is_spare)),
        );

        let mut facts = Vec::new();
        if !empty.is_empty() {
            let (is_one, cells) = (empty.len() == 1, self.cells(empty));
            facts.push(say!(
                self.strings,
                if is_one { "loops.phrases.is-empty" } else { "loops.phrases.are-empty" },
                cells
            ));
        }
        if !visited.is_empty() {
            let (is_one, cells) = (visited.len() == 1, self.cells(visited));
            facts.push(say!(
                self.strings,
                if is_one { "loops.phrases.is-visited" } else { "loops.phrases.are-visited" },
                cells
            ));
        }
        if !links.is_empty() {
            facts.push(say!(self.strings, "loops.phrases.runs", lines = self.lines(links)));
        }
        if !unused.is_empty() {
            let links = self.strings.one_of(unused.into_iter().map(|link| self.lines([link])));
            facts.push(say!(self.strings, "loops.phrases.does-not-run", lines = links));
        }
        // Two clues of one letter strike from the same values, which are told once.
        let different = if step.strikes[0].letters == step.strikes[1].letters { 1 } else { 2 };
        for &Strike { letters, values } in &step.strikes[..different] {
            let changed =
                letters.iter().filter(|&symbol| after.values[symbol] != self.marks.values[symbol]);
            if letters.len() > 1 {
                facts.push(say!(
                    self.strings,
                    "loops.phrases.no-other-letter",
                    values = self.strings.one_of(values.iter())
                ));
            }
            let named =
                changed.filter(|&symbol| letters.len() == 1 || after.values[symbol].is_known());
            facts.extend(named.map(|symbol| self.letter_is(symbol, after.values[symbol])));
        }
        self.clauses(facts)
    }

    /// Clauses that may have an "and" of their own.
    pub(super) fn clauses(&self, mut clauses: Vec<String>) -> String {
        let last = clauses.pop().unwrap_or_default();
        if clauses.is_empty() {
            return last;
        }
        let first = clauses.join(&say!(self.strings, "common.comma"));
        say!(self.strings, "loops.phrases.also", first, last)
    }

    /// The cells about which `step` learns something; for a letter, those where it stands.
    pub(super) fn cells_affected(&self, step: &Move) -> Vec<Cell> {
        let marked =
            self.news(step.drawn().chain(step.ruled_out()).chain(self.new_links(step))).into_iter();
        let mut cells: Vec<Point> = marked
            .flat_map(|point| if point.is_cell() { [point; 2] } else { point.ends() })
            .collect();
        if step.reason == Reason::CutOff {
            cells = self.marks.pocket(step).cells().collect();
        }
        let after = self.after(step);
        cells.extend(
            self.marks
                .clues_in(!0)
                .filter(|&clue| after.values_at(clue) != self.marks.values_at(clue)),
        );
        cells.sort_unstable();
        cells.dedup();
        cells.into_iter().map(Point::cell).collect()
    }
}
