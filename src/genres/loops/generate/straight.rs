//! A word in neighbouring cells. Their values depend only on the band of cells around them, so a
//! band that gives the word's pattern is chosen first, and a loop is then grown through it.

use super::cells::Cells;
use super::sculptor::Wish;
use crate::base::{Cell, GridSize, Random};
use crate::genres::loops::values::{VALUES, Values};

/// A grid needs this many cells more than the word, so that the loop can pass both its ends.
pub(super) const SPARE_CELLS: usize = 2;
/// A word runs across this many times in three.
const ACROSS_IN_THREE: usize = 2;

/// Where a word stands.
#[derive(Clone, Copy)]
pub(super) struct Run {
    size: GridSize,
    is_across: bool,
    /// Its row, or its column.
    line: usize,
    start: usize,
    length: usize,
}

impl Run {
    /// Every place for a word of `length` letters.
    pub fn all(size: GridSize, length: usize) -> impl Iterator<Item = Self> {
        let ways = [(true, size.height, size.width), (false, size.width, size.height)];
        let roomy = ways.into_iter().filter(move |way| way.2 >= length + SPARE_CELLS);
        roomy.flat_map(move |(is_across, lines, side)| {
            let starts = GridSize { width: side - length + 1, height: lines }.cells();
            starts.map(move |at| Self { size, is_across, line: at.row, start: at.column, length })
        })
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (1..=self.length).filter_map(move |step| self.band_cell(1, step as isize))
    }

    /// The cell in `lane` (0 to 2; the word is in 1) and `step` (the word starts at 1) of the band.
    fn band_cell(self, lane: isize, step: isize) -> Option<Cell> {
        let line = self.line.checked_add_signed(lane - 1)?;
        let along = self.start.checked_add_signed(step - 1)?;
        let cell = if self.is_across { Cell::new(line, along) } else { Cell::new(along, line) };
        (cell.row < self.size.height && cell.column < self.size.width).then_some(cell)
    }

    /// The room on each side, as far as it matters to the band.
    fn room(self) -> [bool; 8] {
        let last = self.length as isize + 1;
        [(-1, 1), (0, 1), (2, 1), (3, 1), (1, -1), (1, 0), (1, last), (1, last + 1)]
            .map(|(lane, step)| self.band_cell(lane, step).is_some())
    }
}

/// The values of a word's cells, if they are equal exactly where its letters are.
pub(super) fn spelt_values(pattern: &[usize], counts: impl Iterator<Item = u32>) -> Option<Values> {
    let (mut of_letter, mut used) = ([None; VALUES], Values::EMPTY);
    for (&letter, count) in pattern.iter().zip(counts) {
        if of_letter[letter].map_or(used.contains(count), |value| value != count) {
            return None;
        }
        (of_letter[letter], used) = (Some(count), used | Values::only(count));
    }
    Some(used)
}

/// The places in a grid of `size` at which some band spells the word.
pub(super) fn places(pattern: &[usize], size: GridSize) -> Vec<Run> {
    let mut verdicts = std::collections::BTreeMap::new();
    let has_band = |run: &Run| {
        let search = || Band::new(*run, pattern).complete(&mut |_| ()).is_some();
        *verdicts.entry(run.room()).or_insert_with(search)
    };
    Run::all(size, pattern.len()).filter(has_band).collect()
}

/// One of `places`, with what the loop must do there and the values that the word then has.
pub(super) fn choose(
    pattern: &[usize],
    places: &[Run],
    random: &mut Random,
) -> Option<(Run, Wish, Values)> {
    let is_across = random.chance(ACROSS_IN_THREE, 3);
    let (first, second) = (*random.pick(places)?, *random.pick(places)?);
    let run = if first.is_across == is_across { first } else { second };
    let mut band = Band::new(run, pattern);
    let values = band.complete(&mut |choices| random.shuffle(choices))?;
    Some((run, band.wish(), values))
}

/// The loop cells in a word's band, decided one step along it at a time.
struct Band<'a> {
    run: Run,
    pattern: &'a [usize],
    /// For each step, a bit for each lane.
    steps: Vec<u8>,
}

impl<'a> Band<'a> {
    const WORD_LANE: u8 = 0b010;

    fn new(run: Run, pattern: &'a [usize]) -> Self {
        Self { run, pattern, steps: Vec::with_capacity(run.length + 2) }
    }

    /// Decides the remaining steps, trying the choices for each in the order that `arrange` gives.
    fn complete(&mut self, arrange: &mut impl FnMut(&mut [u8])) -> Option<Values> {
        let step = self.steps.len();
        let counts = self.steps.windows(3).map(|near| near.iter().map(|s| s.count_ones()).sum());
        let values = spelt_values(self.pattern, counts)?;
        if step >= 2 && !self.can_thread(step - 2) {
            return None;
        }
        if step == self.run.length + 2 {
            return (self.can_thread(step - 1) && self.can_close()).then_some(values);
        }
        let is_in_word = (1..=self.run.length).contains(&step);
        let lanes = (0..3).filter(|&lane| self.run.band_cell(lane, step as isize).is_some());
        let in_grid: u8 = lanes.map(|lane| 1 << lane).sum();
        let free = if is_in_word { in_grid & !Self::WORD_LANE } else { in_grid };
        let mut choices: [u8; 8] = std::array::from_fn(|lanes| lanes as u8);
        arrange(&mut choices);
        choices.into_iter().filter(|lanes| lanes & !free == 0).find_map(|lanes| {
            self.steps.push(lanes);
            self.complete(arrange).or_else(|| {
                self.steps.pop();
                None
            })
        })
    }

    /// Whether a cell in or next to the band is on the loop, or may be.
    fn may_be_on(&self, lane: isize, step: isize) -> bool {
        let decided = usize::try_from(step).ok().and_then(|step| self.steps.get(step));
        match decided {
            Some(lanes) if (0..3).contains(&lane) => lanes >> lane & 1 == 1,
            _ => self.run.band_cell(lane, step).is_some(),
        }
    }

    /// Whether each loop cell at `step` has two neighbours to link to.
    fn can_thread(&self, step: usize) -> bool {
        let step = step as isize;
        (0..3).filter(|&lane| self.may_be_on(lane, step)).all(|lane| {
            let around = [(lane - 1, step), (lane + 1, step), (lane, step - 1), (lane, step + 1)];
            around.into_iter().filter(|&(lane, step)| self.may_be_on(lane, step)).count() >= 2
        })
    }

    /// A loop that lies on both sides of the word needs two ways past it.
    fn can_close(&self) -> bool {
        let last = self.run.length as isize + 1;
        let ways = [-2, -1, 0, last, last + 1, last + 2].map(|step| self.may_be_on(1, step));
        let lanes = self.steps.iter().fold(0, |all, lanes| all | lanes);
        lanes | Self::WORD_LANE != 0b111 || ways.into_iter().filter(|&way| way).count() >= 2
    }

    fn wish(&self) -> Wish {
        let cells = |is_on: bool| -> Cells {
            let band = GridSize { width: self.steps.len(), height: 3 }.cells();
            let band = band.map(|at| (at.row as isize, at.column as isize));
            band.filter(|&(lane, step)| self.may_be_on(lane, step) == is_on)
                .filter_map(|(lane, step)| self.run.band_cell(lane, step))
                .collect()
        };
        Wish { on: cells(true), off: cells(false), marking: None }
    }
}
