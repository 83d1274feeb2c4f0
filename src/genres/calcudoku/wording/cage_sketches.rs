//! The steps about one cage, and those that need no notes, as sketches.

use super::phrases::Words;
use crate::genres::calcudoku::combinations::Combination;
use crate::genres::calcudoku::lanes::Lanes;
use crate::genres::calcudoku::marks::Marks;
use crate::genres::calcudoku::moves::{Cut, Move};
use crate::genres::calcudoku::notes::Notes;
use crate::genres::calcudoku::techniques::suppose::Impasse;
use crate::solve::digits::DigitSet;
use crate::solve::sketch::{Picture, Sketch};
use crate::text::{Strings, say, sentence};

/// A caption names no more of the digits that cells lack. The pencil marks show the others.
const MOST_LACKS_NAMED: usize = 3;
/// The orders that fit a cage are drawn if there are no more than this.
const MOST_ORDERS: usize = 8;

impl Words<'_> {
    pub(super) fn sketch_at_a_glance(&self, step: &Move) -> Sketch {
        let (marks, strings) = (self.marks, self.strings);
        match *step {
            Move::Latin(deduction) => deduction.sketch(&marks.grid, strings),
            Move::Complete { cell, digits } => self.sketch_completion(cell.into(), digits),
            Move::Suppose(supposition) => supposition.sketch(marks, strings, follow, mark_impasse),
            Move::Narrow { .. } | Move::Claim { .. } => Sketch::default(),
        }
    }

    fn sketch_completion(&self, index: usize, digits: DigitSet) -> Sketch {
        let (marks, strings, mut sketch) = (self.marks, self.strings, Sketch::default());
        let (cage, cell) = (marks.cage(marks.cage_of(index)), marks.grid.locate(index));
        let placed = cage.cells.iter().filter_map(|&cell| marks.grid.digit(marks.index(cell)));
        let left = marks.grid.options(index) & digits;
        sketch.shaded.extend(&cage.cells);
        if left.has_several() {
            sketch.fresh.insert(cell);
        }
        let mut by = String::new();
        for digit in (digits - left).iter() {
            by = sketch.rule_out(&marks.grid, vec![cell], digit, strings);
        }
        sketch.caption = sentence!(
            strings,
            match cage.cells.len() {
                1 => "calcudoku.captions.single-cell",
                _ if left == digits => "calcudoku.captions.last-cell",
                _ => "calcudoku.captions.last-cell-narrowed",
            },
            placed = strings.all_of(placed),
            digits = strings.one_of(digits.iter()),
            others = strings.one_of((digits - left).iter()),
            by
        );
        sketch
    }

    /// Shades `cage` and lists its combinations. Returns the sentence that says what they are.
    pub(super) fn list_combinations(
        &self,
        cage: usize,
        notes: &Notes,
        is_kept: impl Fn(Combination) -> bool,
        sketch: &mut Sketch,
    ) -> String {
        let mut sets: Vec<(Vec<u8>, bool)> =
            notes.listed().map(|set| (set.digits().collect(), is_kept(set))).collect();
        sets.sort();
        sketch.list(None, sets.into_iter().map(|(set, is)| Picture::Combination(set).kept_if(is)));
        sketch.shaded.extend(&self.marks.cage(cage).cells);
        let lacking = self.lacking(notes);
        sentence!(
            self.strings,
            match lacking.len() {
                0 => "calcudoku.captions.listed",
                1 | 2 => "calcudoku.captions.listed-without",
                _ => "calcudoku.captions.listed-from-marks",
            },
            digits = self.strings.one_of(lacking.iter())
        )
    }

    pub(super) fn sketch_combinations(&self, cage: usize, notes: &Notes, cut: &Cut) -> Sketch {
        let (grid, strings, mut sketch) = (&self.marks.grid, self.strings, Sketch::default());
        let listed = self.list_combinations(cage, notes, |set| notes.fits(set), &mut sketch);
        let (obstacles, lacking) = (self.obstacles(notes, cut), self.lacking(notes));
        let count: usize = obstacles.lacks.values().map(|digits| digits.len()).sum();
        let needs_marks = lacking.len() > 2 || count > MOST_LACKS_NAMED;
        for cell in self.marks.open_cells(self.marks.cage(cage)) {
            let is_unmarked = grid.plainly_lacks(cell, self.marks.digits());
            if is_unmarked && !needs_marks {
                sketch.show_lack(grid, cell, notes.listed_digits() | lacking);
                sketch.fresh.insert(cell);
            } else {
                sketch.show_all([cell]);
            }
        }
        let named = obstacles.lacks.iter().filter(|_| count <= MOST_LACKS_NAMED);
        let lacks = named.map(|(&cell, &digits)| (sketch.letter(cell).to_string(), digits));
        let reasons = self.with_lacks(Vec::new(), lacks.collect(), obstacles.has_repeats);
        let has_orders = !obstacles.are_none() && notes.fillings().len() <= MOST_ORDERS;
        if has_orders {
            let order = |filling: &Lanes| {
                let entries = notes.cells().zip(filling.digits());
                entries.filter(|entry| grid.digit(entry.0).is_none()).map(|entry| entry.1).collect()
            };
            let mut orders: Vec<Vec<u8>> = notes.fillings().iter().map(order).collect();
            orders.sort();
            sketch.list(None, orders.into_iter().map(|it| Picture::Arrangement(it).kept()));
        }
        sketch.caption = say!(
            strings,
            match (count <= MOST_LACKS_NAMED, has_orders) {
                _ if obstacles.are_none() => "calcudoku.captions.kept",
                (true, true) => "calcudoku.captions.orders-as",
                (true, false) => "calcudoku.captions.kept-as",
                (false, true) => "calcudoku.captions.orders-by-marks",
                (false, false) => "calcudoku.captions.kept-by-marks",
            },
            listed,
            reasons
        );
        sketch
    }
}

fn follow(marks: &Marks, step: &Move, sketch: &mut Sketch, strings: &Strings) -> String {
    match *step {
        Move::Latin(deduction) => deduction.follow(&marks.grid, sketch, strings),
        Move::Complete { cell, digits } => {
            let left = marks.grid.options(cell.into()) & digits;
            sketch.context.extend(&marks.cage(marks.cage_of(cell.into())).cells);
            let tag = sketch.suppose(marks.grid.locate(cell.into()), left);
            say!(
                strings,
                "calcudoku.captions.then-last-cell",
                tag,
                digits = strings.one_of(left.iter())
            )
        }
        _ => String::new(),
    }
}

fn mark_impasse(marks: &Marks, impasse: Impasse, sketch: &mut Sketch, strings: &Strings) -> String {
    match impasse {
        Impasse::Latin(contradiction) => contradiction.mark(&marks.grid, sketch, strings),
        Impasse::Cage(cage) => {
            sketch.dashed.push(marks.cage(cage).cells.clone());
            sketch.show_all(marks.open_cells(marks.cage(cage)));
            say!(strings, "calcudoku.captions.spoilt")
        }
    }
}
