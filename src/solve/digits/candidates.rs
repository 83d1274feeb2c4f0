//! A solver's pencil marks, and a note of what has changed since anyone last looked.

use std::sync::Arc;

use super::{DigitSet, Houses, Slots, Symbol, Symbols};
use crate::base::Cell;
use crate::base::bits::ones;
use crate::solve::Position;

const WORD: usize = u64::BITS as usize;

/// One finder's memory of the houses in which it has nothing to find, until they change.
#[derive(Clone, Copy)]
pub(crate) struct Watch(u32);

impl Watch {
    pub(super) const CONTRADICTION: Self = Self(1);
    pub(super) const HIDDEN_SINGLE: Self = Self(2);

    pub(super) const fn naked_subset(order: usize) -> Self {
        Self(1 << (2 * order))
    }

    pub(super) const fn hidden_subset(order: usize) -> Self {
        Self(2 << (2 * order))
    }

    /// One of sixteen, from 0 to 15, for a genre's own finders and caches.
    pub const fn own(number: u32) -> Self {
        Self(1 << (16 + number))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contradiction {
    /// The cell has no candidate left.
    NoDigit { cell: usize },
    /// The house must hold the digit, and has no place for it.
    NoPlace { house: usize, digit: u8 },
}

impl Contradiction {
    /// The cells in which it shows.
    pub fn cells(self, grid: &Candidates) -> Vec<Cell> {
        match self {
            Self::NoDigit { cell } => vec![grid.locate(cell)],
            Self::NoPlace { house, .. } => grid.cells_in(house),
        }
    }
}

#[derive(Clone, Copy)]
struct Marks {
    options: DigitSet,
    digit: u8,
}

#[derive(Clone, Copy)]
struct HouseState {
    required: DigitSet,
    placed: DigitSet,
    open: Slots,
    /// The watches that have seen the house as it is now.
    settled: u32,
}

/// Two sets of 64 cells each.
#[derive(Clone, Copy, Default)]
struct CellFlags {
    /// Empty, with one candidate or none.
    forced: u64,
    changed: u64,
}

/// `clone_from` allocates nothing, so a board that is copied often should forward to it.
pub(crate) struct Candidates {
    houses: Arc<Houses>,
    marks: Marking,
    pub symbols: Symbols,
}

/// The part that changes, apart from the geometry so that both can be borrowed at once.
#[derive(Clone, Default)]
struct Marking {
    cells: Vec<Marks>,
    houses: Vec<HouseState>,
    flags: Vec<CellFlags>,
    unknowns: u32,
}

impl Clone for Candidates {
    fn clone(&self) -> Self {
        Self { houses: Arc::clone(&self.houses), marks: self.marks.clone(), symbols: self.symbols }
    }

    fn clone_from(&mut self, source: &Self) {
        if !Arc::ptr_eq(&self.houses, &source.houses) {
            self.houses = Arc::clone(&source.houses);
        }
        self.marks.cells.clone_from(&source.marks.cells);
        self.marks.houses.clone_from(&source.marks.houses);
        self.marks.flags.clone_from(&source.marks.flags);
        self.marks.unknowns = source.marks.unknowns;
        self.symbols = source.symbols;
    }
}

impl Candidates {
    /// An empty grid in which every cell but the blocks may hold any of `digits`.
    pub fn new(houses: Arc<Houses>, digits: DigitSet) -> Self {
        Self::with_givens(houses, digits, &[])
    }

    /// A grid that starts from `givens`, as in [`Self::reset`].
    pub fn with_givens(houses: Arc<Houses>, digits: DigitSet, givens: &[u8]) -> Self {
        let mut grid = Self { houses, marks: Marking::default(), symbols: Symbols::Numbers };
        grid.reset(digits, givens);
        grid
    }

    /// Starts again, without allocating, from `givens`: a digit or 0 for each cell, or nothing at
    /// all. No given may repeat in a house. Every cell and house then counts as changed.
    pub fn reset(&mut self, digits: DigitSet, givens: &[u8]) {
        let (houses, marks) = (&*self.houses, &mut self.marks);
        let given = |cell| givens.get(cell).copied().unwrap_or(0);
        marks.houses.clear();
        marks.houses.extend(houses.all().iter().map(|house| {
            let (mut placed, mut open) = (0, 0);
            for (slot, cell) in house.cells().enumerate() {
                placed |= 1 << given(cell);
                open |= u16::from(given(cell) == 0) << slot;
            }
            let (placed, open) = (DigitSet::from_bits(placed & !1), Slots::from_bits(open));
            HouseState { required: house.required | placed, placed, open, settled: 0 }
        }));
        marks.flags.clear();
        marks.flags.resize(houses.size().area().div_ceil(WORD), CellFlags::default());
        marks.cells.clear();
        marks.unknowns = 0;
        for (cell, member) in houses.memberships.iter().enumerate() {
            if houses.of(cell).len() == 0 {
                marks.cells.push(Marks { options: DigitSet::EMPTY, digit: 0 });
                continue;
            }
            let mut free = digits;
            member.each(|house| free -= marks.houses[house].placed);
            let digit = given(cell);
            let options = if digit == 0 { free } else { DigitSet::only(digit) };
            marks.cells.push(Marks { options, digit });
            marks.unknowns += u32::from(digit == 0);
            let flags = &mut marks.flags[cell / WORD];
            flags.changed |= 1 << (cell % WORD);
            flags.forced |= u64::from((digit == 0) & !options.has_several()) << (cell % WORD);
        }
    }

    pub fn houses(&self) -> &Houses {
        &self.houses
    }

    /// `digit` as the puzzle prints it.
    pub fn symbol(&self, digit: u8) -> Symbol {
        self.symbols.of(digit)
    }

    pub fn symbols_of(&self, digits: DigitSet) -> impl Iterator<Item = Symbol> {
        digits.iter().map(|digit| self.symbol(digit))
    }

    /// The row and column of a cell.
    pub fn locate(&self, cell: usize) -> Cell {
        self.houses.size().cell(cell)
    }

    /// All the cells of `house`.
    pub fn cells_in(&self, house: usize) -> Vec<Cell> {
        self.houses[house].cells().map(|cell| self.locate(cell)).collect()
    }

    /// What `cell` may hold: its digit alone once it is filled, and nothing for a block.
    pub fn options(&self, cell: usize) -> DigitSet {
        self.marks.cells[cell].options
    }

    /// The digit written in `cell`. A cell with one candidate stays empty until it is placed.
    pub fn digit(&self, cell: usize) -> Option<u8> {
        Some(self.marks.cells[cell].digit).filter(|&digit| digit != 0)
    }

    /// How many cells are empty.
    pub fn unknowns(&self) -> u32 {
        self.marks.unknowns
    }

    /// The empty cells, in reading order.
    pub fn empty_cells(&self) -> Vec<Cell> {
        let is_empty = |marks: &Marks| marks.digit == 0 && !marks.options.is_empty();
        let cells = self.houses.size().cells().zip(&self.marks.cells);
        cells.filter(|(_, marks)| is_empty(marks)).map(|(cell, _)| cell).collect()
    }

    /// The digits and pencil marks, as any genre's steps show them.
    pub fn position(&self) -> Position {
        let mut position = Position::default();
        for (cell, &Marks { options, digit }) in self.houses.size().cells().zip(&self.marks.cells) {
            if digit != 0 {
                position.digits.insert(cell, digit);
            } else if !options.is_empty() {
                position.candidates.insert(cell, options);
            }
        }
        position
    }

    /// The digits that `house` is known to hold, placed or not.
    pub fn required(&self, house: usize) -> DigitSet {
        self.marks.houses[house].required
    }

    pub fn placed(&self, house: usize) -> DigitSet {
        self.marks.houses[house].placed
    }

    /// The digits that `house` must hold and does not have yet.
    pub fn needed(&self, house: usize) -> DigitSet {
        self.required(house) - self.placed(house)
    }

    /// The empty cells of `house`.
    pub fn open(&self, house: usize) -> Slots {
        self.marks.houses[house].open
    }

    /// The cells of `house` that hold, or may hold, any of `digits`.
    pub fn places(&self, house: usize, digits: DigitSet) -> Slots {
        self.marks.places(&self.houses, house, digits)
    }

    /// The digits that have a place in `house`, and those that have more than one.
    pub fn spread(&self, house: usize) -> (DigitSet, DigitSet) {
        self.houses[house].cells().fold(Default::default(), |(once, twice), cell| {
            (once | self.options(cell), twice | (once & self.options(cell)))
        })
    }

    /// Writes `digit` in an empty cell and takes it from the cell's houses. If it is not a
    /// candidate, the cell is left with none, which is a contradiction.
    pub fn place(&mut self, cell: usize, digit: u8) {
        let (houses, marks) = (&*self.houses, &mut self.marks);
        let only = DigitSet::only(digit);
        let Marks { options, digit: written } = marks.cells[cell];
        if written == digit {
            return;
        }
        // With no candidates for the moment, the cell is not among the digit's places.
        marks.narrow(houses, cell, DigitSet::EMPTY);
        if !options.contains(digit) {
            return;
        }
        for (house, slot) in houses.of(cell) {
            let state = &mut marks.houses[house];
            state.placed |= only;
            state.required |= only;
            state.open -= Slots::only(slot);
            for peer in houses[house].cells_at(marks.places(houses, house, only)) {
                marks.narrow(houses, peer, marks.cells[peer].options - only);
            }
        }
        marks.cells[cell] = Marks { options: only, digit };
        marks.flags[cell / WORD].forced &= !(1 << (cell % WORD));
        marks.unknowns -= 1;
    }

    /// Takes `digits` from the candidates of `cell`; true if it had any of them.
    pub fn eliminate(&mut self, cell: usize, digits: DigitSet) -> bool {
        let options = self.options(cell);
        if options.meets(digits) {
            self.marks.narrow(&self.houses, cell, options - digits);
        }
        options.meets(digits)
    }

    /// Leaves `cell` only those of its candidates that are among `digits`; true if it had others.
    pub fn restrict(&mut self, cell: usize, digits: DigitSet) -> bool {
        self.eliminate(cell, self.options(cell) - digits)
    }

    /// Takes `digits` from some cells of `house`.
    pub fn eliminate_in(&mut self, house: usize, slots: Slots, digits: DigitSet) {
        for slot in slots.iter() {
            self.eliminate(self.houses[house].cell(slot), digits);
        }
    }

    /// Notes that `house` must hold `digits`.
    pub fn require(&mut self, house: usize, digits: DigitSet) {
        let state = &mut self.marks.houses[house];
        if !digits.is_subset_of(state.required) {
            state.required |= digits;
            state.settled = 0;
        }
    }

    /// Whether `house` has changed since `watch` last settled it.
    pub fn is_unsettled(&self, house: usize, watch: Watch) -> bool {
        self.marks.houses[house].settled & watch.0 == 0
    }

    pub fn settle(&mut self, house: usize, watch: Watch) {
        self.marks.houses[house].settled |= watch.0;
    }

    /// Lets `find` add the moves of each of `houses`, skipping those in which it found none last
    /// time and that have not changed since.
    pub fn search<M>(
        &mut self,
        houses: std::ops::Range<usize>,
        watch: Watch,
        moves: &mut Vec<M>,
        mut find: impl FnMut(&Self, usize, &mut Vec<M>),
    ) {
        for house in houses {
            if self.is_unsettled(house, watch) {
                let before = moves.len();
                find(self, house, moves);
                if moves.len() == before {
                    self.settle(house, watch);
                }
            }
        }
    }

    /// The indices of all the houses.
    pub fn every_house(&self) -> std::ops::Range<usize> {
        0..self.marks.houses.len()
    }

    /// Visits the cells that were filled or lost candidates since the last call.
    pub fn take_changed(&mut self, mut visit: impl FnMut(usize)) {
        for (word, flags) in self.marks.flags.iter_mut().enumerate() {
            cells_of(word, std::mem::take(&mut flags.changed)).for_each(&mut visit);
        }
    }

    /// The empty cells that have one candidate or none.
    pub(super) fn forced(&self) -> impl Iterator<Item = usize> {
        self.marks.flags.iter().enumerate().flat_map(|(word, flags)| cells_of(word, flags.forced))
    }

    pub fn contradiction(&mut self) -> Option<Contradiction> {
        if let Some(cell) = self.forced().find(|&cell| self.options(cell).is_empty()) {
            return Some(Contradiction::NoDigit { cell });
        }
        for house in self.every_house() {
            if self.is_unsettled(house, Watch::CONTRADICTION) {
                if let Some(digit) = (self.needed(house) - self.spread(house).0).lowest() {
                    return Some(Contradiction::NoPlace { house, digit });
                }
                self.settle(house, Watch::CONTRADICTION);
            }
        }
        None
    }
}

impl Marking {
    fn narrow(&mut self, houses: &Houses, cell: usize, options: DigitSet) {
        self.cells[cell].options = options;
        let flags = &mut self.flags[cell / WORD];
        flags.changed |= 1 << (cell % WORD);
        flags.forced |= u64::from(!options.has_several()) << (cell % WORD);
        houses.memberships[cell].each(|house| self.houses[house].settled = 0);
    }

    fn places(&self, houses: &Houses, house: usize, digits: DigitSet) -> Slots {
        let meets = houses[house].cells().map(|cell| self.cells[cell].options.meets(digits));
        Slots::from_bits(meets.enumerate().fold(0, |bits, (slot, is)| bits | u16::from(is) << slot))
    }
}

fn cells_of(word: usize, bits: u64) -> impl Iterator<Item = usize> {
    ones(bits).map(move |bit| word * WORD + bit)
}
