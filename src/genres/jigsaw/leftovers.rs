//! The law of leftovers: where some neighbouring lines and as many regions nearly coincide.
//!
//! Three rows hold each digit three times, and so do three regions. Take away the cells that they
//! share, and what is left of the rows holds the same digits as what sticks out of them. So a digit
//! that one side cannot have leaves the other, and a digit that one side has needs a place in the
//! other.

use crate::base::Cell;
use crate::base::bits::Set;
use crate::solve::Wording;
use crate::solve::digits::{Candidates, DigitSet, Houses, Slots};
use crate::solve::sketch::Sketch;
use crate::text::{Strings, say, sentence};

/// Nobody compares more cells than this on each side.
const MOST_LEFT_OVER: usize = 4;

type Cells = Set<usize, u128>;

/// Some neighbouring lines, and the regions that lie mostly in them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Band {
    in_rows: bool,
    lines: Slots,
    regions: Slots,
    /// The cells of the lines that those regions lack, then those that stick out.
    sides: [Cells; 2],
}

impl Band {
    /// The narrowest come first. One line alone says no more than locked candidates do.
    pub fn all(houses: &Houses) -> Vec<Self> {
        let side = houses.size().width;
        let cells: Vec<Cells> = houses.all().iter().map(|house| house.cells().collect()).collect();
        let mut bands = Vec::new();
        for count in 2..side - 1 {
            for (in_rows, first) in [(true, 0), (false, side)] {
                for start in 0..=side - count {
                    // At an edge, the lines on the other side have the same leftovers.
                    let is_mirrored = start == 0 && 2 * count > side
                        || start + count == side && 2 * count >= side;
                    let lines: Slots = (start..start + count).collect();
                    let area =
                        lines.iter().fold(Cells::EMPTY, |all, line| all | cells[first + line]);
                    let band = Self::new(in_rows, lines, area, &cells[houses.boxes()]);
                    bands.extend(band.filter(|_| !is_mirrored));
                }
            }
        }
        bands
    }

    fn new(in_rows: bool, lines: Slots, area: Cells, regions: &[Cells]) -> Option<Self> {
        let (mut chosen, mut covered) = (Slots::EMPTY, Cells::EMPTY);
        for (number, &region) in regions.iter().enumerate() {
            match (2 * (region & area).len()).cmp(&regions.len()) {
                std::cmp::Ordering::Greater => {
                    chosen |= Slots::only(number);
                    covered |= region;
                }
                // It could be counted on either side, and a turned grid must have the same bands.
                std::cmp::Ordering::Equal => return None,
                std::cmp::Ordering::Less => {}
            }
        }
        let sides = [area - covered, covered - area];
        let is_close =
            chosen.len() == lines.len() && (1..=MOST_LEFT_OVER).contains(&sides[0].len());
        is_close.then_some(Self { in_rows, lines, regions: chosen, sides })
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Leftovers {
    band: Band,
    /// The side that the step changes.
    side: usize,
    outcome: Outcome,
}

#[derive(Clone, Copy, Debug)]
enum Outcome {
    /// The other side has no place for these digits.
    Lacks(DigitSet),
    /// The other side has `digit`, which fits only `cell` of this one.
    Holds { cell: usize, digit: u8 },
}

pub(super) fn find(bands: &[Band], grid: &Candidates) -> impl Iterator<Item = Leftovers> {
    bands.iter().flat_map(move |&band| {
        let room = band.sides.map(|cells| room(grid, cells));
        [0, 1].into_iter().filter_map(move |side| {
            let (own, other) = (band.sides[side], band.sides[1 - side]);
            let holds = other.iter().filter_map(|cell| grid.digit(cell)).find_map(|digit| {
                let places = own.iter().filter(|&cell| grid.options(cell).contains(digit));
                let cell = places.collect::<Cells>().single()?;
                grid.digit(cell).is_none().then_some(Outcome::Holds { cell, digit })
            });
            let lacked = room[side] - room[1 - side];
            let outcome = holds.or((!lacked.is_empty()).then_some(Outcome::Lacks(lacked)))?;
            Some(Leftovers { band, side, outcome })
        })
    })
}

/// The digits that `cells` hold or may hold.
fn room(grid: &Candidates, cells: Cells) -> DigitSet {
    cells.iter().fold(DigitSet::EMPTY, |room, cell| room | grid.options(cell))
}

fn located(grid: &Candidates, cells: Cells) -> Vec<Cell> {
    cells.iter().map(|cell| grid.locate(cell)).collect()
}

impl Leftovers {
    fn own(&self) -> Cells {
        self.band.sides[self.side]
    }

    fn other(&self) -> Cells {
        self.band.sides[1 - self.side]
    }

    pub fn is_open(&self, grid: &Candidates) -> bool {
        match self.outcome {
            Outcome::Lacks(digits) => room(grid, self.own()).meets(digits),
            Outcome::Holds { cell, .. } => grid.digit(cell).is_none(),
        }
    }

    pub fn apply(&self, grid: &mut Candidates) {
        match self.outcome {
            Outcome::Lacks(digits) => {
                self.own().iter().for_each(|it| _ = grid.eliminate(it, digits))
            }
            Outcome::Holds { cell, digit } => grid.place(cell, digit),
        }
    }

    /// The cells on each side.
    pub fn cases(&self) -> u32 {
        self.own().len() as u32
    }

    pub fn uses(&self, grid: &Candidates) -> Vec<Cell> {
        located(grid, self.own() | self.other())
    }

    pub fn describe(&self, grid: &Candidates, strings: &Strings) -> Wording {
        let (Band { in_rows, lines, regions, sides }, houses) = (self.band, grid.houses());
        let lines = lines.name_lines(in_rows, strings);
        let firsts = regions.iter().map(|number| houses[houses.boxes().start + number].cell(0));
        let regions = strings.cells(firsts.map(|cell| grid.locate(cell)));
        let named = |cells| strings.cells(located(grid, cells));
        let (inside, outside) = (named(sides[0]), named(sides[1]));
        let law = sentence!(strings, "jigsaw-sudoku.steps.law", lines, regions, inside, outside);
        let (text, cells) = match self.outcome {
            Outcome::Lacks(digits) => {
                let victims = self.own().iter().filter(|&cell| grid.options(cell).meets(digits));
                let cells = located(grid, victims.collect());
                let (others, victims) = (named(self.other()), strings.cells(cells.iter().copied()));
                let digits = strings.one_of(digits.iter());
                (say!(strings, "jigsaw-sudoku.steps.lacks", law, others, digits, victims), cells)
            }
            Outcome::Holds { cell, digit } => {
                let holder =
                    self.other().iter().filter(|&it| grid.digit(it) == Some(digit)).take(1);
                let text = say!(
                    strings,
                    if self.own().has_several() {
                        "jigsaw-sudoku.steps.holds"
                    } else {
                        "jigsaw-sudoku.steps.equals"
                    },
                    law,
                    holder = named(holder.collect()),
                    digit,
                    own = named(self.own()),
                    cell = named(Cells::only(cell))
                );
                (text, vec![grid.locate(cell)])
            }
        };
        Wording { text, place: lines, brief: None, cells }
    }

    pub fn sketch(&self, grid: &Candidates, strings: &Strings) -> Sketch {
        let (Band { in_rows, lines, regions, .. }, mut sketch) = (self.band, Sketch::default());
        let first = if in_rows { 0 } else { grid.houses().size().width };
        let regions = regions.iter().map(|number| grid.houses().boxes().start + number);
        sketch.shaded.extend(regions.flat_map(|house| grid.cells_in(house)));
        sketch.dashed.push(lines.iter().flat_map(|line| grid.cells_in(first + line)).collect());
        sketch.show_all(self.uses(grid));
        let law = say!(
            strings,
            match (in_rows, self.own().has_several()) {
                (true, true) => "jigsaw-sudoku.captions.rows",
                (false, true) => "jigsaw-sudoku.captions.columns",
                (true, false) => "jigsaw-sudoku.captions.rows-one-cell",
                (false, false) => "jigsaw-sudoku.captions.columns-one-cell",
            }
        );
        sketch.caption = match self.outcome {
            Outcome::Lacks(digits) => {
                let is_inside = self.side == 0;
                say!(
                    strings,
                    if is_inside {
                        "jigsaw-sudoku.captions.lacks-outside"
                    } else {
                        "jigsaw-sudoku.captions.lacks-inside"
                    },
                    law,
                    digits = strings.one_of(digits.iter())
                )
            }
            Outcome::Holds { digit, .. } => {
                let holder = self.other().iter().find(|&cell| grid.digit(cell) == Some(digit));
                sketch.frame(holder.map(|cell| grid.locate(cell)));
                say!(strings, "jigsaw-sudoku.captions.holds", law, digit)
            }
        };
        sketch
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::solve::digits::testing::mark;

    /// Rows 1 and 2 are regions a and b, but for r2c4 and r2c5, for which r3c1 and r3c3 stick out.
    const REGIONS: &str = "aabbb aabcc adbcc ddddc eeeee";

    fn found(drawing: &str) -> Vec<String> {
        let regions: Vec<u8> = REGIONS.bytes().filter_map(|it| it.checked_sub(b'a')).collect();
        let mut grid =
            Candidates::new(Arc::new(Houses::with_regions(5, &regions)), DigitSet::up_to(5));
        mark(&mut grid, drawing);
        let bands = Band::all(grid.houses());
        let top = find(&bands[..1], &grid);
        top.map(|step| step.describe(&grid, Strings::built_in()).text).collect()
    }

    const LAW: &str = "Rows 1 and 2 hold the same digits as the regions at r1c1 and r1c3. So r2c4 \
                       and r2c5, which those regions lack, match r3c1 and r3c3, which stick out.";

    #[test]
    fn a_digit_that_one_side_cannot_have_leaves_the_other() {
        let texts = found(". . . . .   . . . . 12   123 . 23");
        assert_eq!(
            texts,
            [format!("{LAW} There is no 4 or 5 in r3c1 and r3c3, and so none in r2c4.")]
        );
    }

    #[test]
    fn a_digit_on_one_side_takes_its_only_place_on_the_other() {
        let texts = found(". . . . .   . . . . -4   =4");
        assert_eq!(
            texts,
            [format!("{LAW} The 4 of r3c1 must also be among r2c4 and r2c5, and fits only r2c4.")]
        );
        assert!(found("").is_empty());
    }
}
