//! The shared deductions as sketches, and the marks that the digit genres' own sketches reuse.

use super::{Candidates, Contradiction, Deduction, DigitSet, HouseKind, Symbols};
use crate::base::Cell;
use crate::solve::sketch::Sketch;
use crate::text::{Strings, say, sentence};

impl Candidates {
    /// The empty cells of `house`.
    pub fn open_cells_in(&self, house: usize) -> Vec<Cell> {
        self.houses()[house].cells_at(self.open(house)).map(|cell| self.locate(cell)).collect()
    }

    pub fn options_at(&self, cell: Cell) -> DigitSet {
        self.options(self.houses().size().index(cell))
    }

    /// The houses of `cell` in which `digit` is written, each with the cell that has it.
    pub fn blockers(&self, cell: Cell, digit: u8) -> impl Iterator<Item = (usize, Cell)> {
        self.houses().of(self.houses().size().index(cell)).filter_map(move |(house, _)| {
            let holder = self.houses()[house].cells().find(|&it| self.digit(it) == Some(digit))?;
            Some((house, self.locate(holder)))
        })
    }

    /// Whether the digits written in its houses account for all of `digits` that `cell` lacks.
    pub fn plainly_lacks(&self, cell: Cell, digits: DigitSet) -> bool {
        let lacked = digits - self.options_at(cell);
        lacked.iter().all(|digit| self.blockers(cell, digit).next().is_some())
    }

    /// The digits that the puzzle is made of.
    pub fn alphabet(&self) -> DigitSet {
        let required = self.houses().all().first().map(|house| house.required);
        required.filter(|digits| !digits.is_empty()).unwrap_or(DigitSet::up_to(9))
    }
}

impl Sketch {
    /// An empty one, whose tags cannot be taken for digits of `grid`.
    pub fn over(grid: &Candidates) -> Self {
        Self { has_late_letters: grid.symbols == Symbols::Letters, ..Self::default() }
    }

    /// Marks `house`, and names it by that mark. A run is dashed, since its grid has grey cells.
    pub fn shade_house(&mut self, grid: &Candidates, house: usize, strings: &Strings) -> String {
        let kind = grid.houses()[house].kind;
        if matches!(kind, HouseKind::Across | HouseKind::Down) {
            return self.dash_house(grid, house, strings);
        }
        self.shaded.extend(grid.cells_in(house));
        say!(
            strings,
            match kind {
                HouseKind::Row => "digits.captions.shaded-row",
                HouseKind::Column => "digits.captions.shaded-column",
                HouseKind::Region => "digits.captions.shaded-region",
                HouseKind::Cage => "digits.captions.shaded-cage",
                _ => "digits.captions.shaded-box",
            }
        )
    }

    pub fn dash_house(&mut self, grid: &Candidates, house: usize, strings: &Strings) -> String {
        self.dashed.push(grid.cells_in(house));
        self.keep_in_view(grid, house);
        say!(
            strings,
            match grid.houses()[house].kind {
                HouseKind::Row => "digits.captions.dashed-row",
                HouseKind::Column => "digits.captions.dashed-column",
                HouseKind::Box => "digits.captions.dashed-box",
                HouseKind::Region => "digits.captions.dashed-region",
                HouseKind::Cage => "digits.captions.dashed-cage",
                HouseKind::Across | HouseKind::Down => "digits.captions.dashed-run",
            }
        )
    }

    /// All of `house`, and the sum before it if it is a run.
    pub fn keep_in_view(&mut self, grid: &Candidates, house: usize) {
        let Cell { row, column } = grid.locate(grid.houses()[house].cell(0));
        self.context.extend(grid.cells_in(house));
        self.context.extend(match grid.houses()[house].kind {
            HouseKind::Across => Some(Cell::new(row, column.saturating_sub(1))),
            HouseKind::Down => Some(Cell::new(row.saturating_sub(1), column)),
            _ => None,
        });
    }

    /// Shows why none of `cells` can hold `digit`, with as few framed digits as will do, or else
    /// with their pencil marks. Returns the phrase for that: "by a framed 5".
    pub fn rule_out(
        &mut self,
        grid: &Candidates,
        mut cells: Vec<Cell>,
        digit: u8,
        strings: &Strings,
    ) -> String {
        let blockers = |cell: Cell| grid.blockers(cell, digit).map(|blocker| blocker.1);
        let mut has_frames = false;
        loop {
            let reach = |holder: &Cell| {
                cells.iter().filter(|&&cell| blockers(cell).any(|it| it == *holder)).count()
            };
            let Some(best) = cells.iter().flat_map(|&cell| blockers(cell)).max_by_key(reach) else {
                break;
            };
            cells.retain(|&cell| blockers(cell).all(|holder| holder != best));
            self.frame([best]);
            has_frames = true;
        }
        self.show_all(cells.iter().copied());
        say!(
            strings,
            match (has_frames, cells.is_empty()) {
                (true, true) => "digits.captions.by-frames",
                (true, false) => "digits.captions.by-both",
                (false, _) => "digits.captions.by-marks",
            },
            digit = grid.symbol(digit)
        )
    }

    /// Shows why `cell` lacks those of `digits` that it does: by framing them in its houses if that
    /// is enough (true), or else by its pencil marks.
    pub fn show_lack(&mut self, grid: &Candidates, cell: Cell, digits: DigitSet) -> bool {
        let is_plain = grid.plainly_lacks(cell, digits);
        if is_plain {
            let lacked = (digits - grid.options_at(cell)).iter();
            self.frame(lacked.filter_map(|digit| Some(grid.blockers(cell, digit).last()?.1)));
        } else {
            self.show_all([cell]);
        }
        is_plain
    }

    /// Shades `houses`, with the places for `digit` in bold, and shows why they have no others.
    pub fn confine(
        &mut self,
        grid: &Candidates,
        houses: impl IntoIterator<Item = usize>,
        digit: u8,
        strings: &Strings,
    ) {
        let mut open = Vec::new();
        for house in houses {
            self.shaded.extend(grid.cells_in(house));
            open.extend(grid.open_cells_in(house));
        }
        let (places, others): (Vec<_>, Vec<_>) =
            open.into_iter().partition(|&cell| grid.options_at(cell).contains(digit));
        self.stress(places.iter().copied(), DigitSet::only(digit));
        // Beside cells that show all their marks, a lone mark would look like the only one.
        if others.iter().any(|&cell| grid.blockers(cell, digit).next().is_none()) {
            self.show_all(places);
        }
        self.rule_out(grid, others, digit, strings);
    }

    /// Numbers a cell that a supposition narrows to `digits`.
    pub fn suppose(&mut self, cell: Cell, digits: DigitSet) -> char {
        self.show_all([cell]);
        self.stress([cell], digits);
        self.number(cell)
    }
}

impl Deduction {
    pub fn sketch(self, grid: &Candidates, strings: &Strings) -> Sketch {
        let mut sketch = Sketch::over(grid);
        let place = self.house().map(|house| sketch.shade_house(grid, house, strings));
        let name = place.unwrap_or_default();
        sketch.caption = match self {
            Self::LastCell { house, cell, digit } | Self::HiddenSingle { house, cell, digit } => {
                let mut others = grid.open_cells_in(house.into());
                others.retain(|&other| other != grid.locate(cell.into()));
                let is_by_rule = grid.houses()[house.into()].required.contains(digit);
                sentence!(
                    strings,
                    match (others.is_empty(), is_by_rule) {
                        (true, _) => "digits.captions.last-cell",
                        (false, true) => "digits.captions.hidden-single",
                        (false, false) => "digits.captions.held-single",
                    },
                    house = name,
                    digit = grid.symbol(digit),
                    by = sketch.rule_out(grid, others.clone(), digit, strings)
                )
            }
            Self::NakedSingle { cell, digit } => {
                let is_plain = sketch.show_lack(grid, grid.locate(cell.into()), grid.alphabet());
                sentence!(
                    strings,
                    if is_plain {
                        "digits.captions.naked-single"
                    } else {
                        "digits.captions.last-mark"
                    },
                    digit = grid.symbol(digit)
                )
            }
            Self::NakedSubset { house, slots, digits } => {
                let members = grid.houses()[house.into()].cells_at(slots).map(|it| grid.locate(it));
                sketch.stress(members.clone(), digits);
                let cells = strings.all_of(members.map(|cell| sketch.letter(cell)));
                let digits = strings.all_of(grid.symbols_of(digits));
                sentence!(strings, "digits.captions.naked-subset", house = name, cells, digits)
            }
            Self::HiddenSubset { house, slots, digits } => {
                let members = grid.houses()[house.into()].cells_at(slots).map(|it| grid.locate(it));
                sketch.show_all(grid.open_cells_in(house.into()));
                sketch.stress(members.clone(), digits);
                sketch.dashed.extend(members.map(|cell| vec![cell]));
                let digits = strings.all_of(grid.symbols_of(digits));
                sentence!(strings, "digits.captions.hidden-subset", house = name, digits)
            }
            Self::Fish { digit, in_rows, lines, crossings } => {
                let side = grid.houses().size().width;
                let (first, first_crossing) = if in_rows { (0, side) } else { (side, 0) };
                sketch.confine(grid, lines.iter().map(|line| first + line), digit, strings);
                sketch.dashed.extend(crossings.iter().map(|it| grid.cells_in(first_crossing + it)));
                sentence!(
                    strings,
                    if in_rows {
                        "digits.captions.fish-in-rows"
                    } else {
                        "digits.captions.fish-in-columns"
                    },
                    digit = grid.symbol(digit)
                )
            }
        };
        sketch
    }

    /// Numbers a single that follows from a supposition, and says so in a clause.
    pub fn follow(self, grid: &Candidates, sketch: &mut Sketch, strings: &Strings) -> String {
        let Some((cell, digit)) = self.placement() else { return String::new() };
        let tag = sketch.suppose(grid.locate(cell), DigitSet::only(digit));
        if let Some(house) = self.house() {
            sketch.show(grid.open_cells_in(house), DigitSet::only(digit));
            sketch.keep_in_view(grid, house);
        }
        say!(
            strings,
            match self.house().map(|house| grid.houses()[house].kind) {
                None => "digits.captions.then-last-mark",
                Some(HouseKind::Row | HouseKind::Across) => "digits.captions.then-in-row",
                Some(HouseKind::Column | HouseKind::Down) => "digits.captions.then-in-column",
                Some(HouseKind::Box) => "digits.captions.then-in-box",
                Some(HouseKind::Region) => "digits.captions.then-in-region",
                Some(HouseKind::Cage) => "digits.captions.then-in-cage",
            },
            tag,
            digit = grid.symbol(digit)
        )
    }
}

impl Contradiction {
    /// Dashes the cells in which it shows, and says so in a clause.
    pub fn mark(self, grid: &Candidates, sketch: &mut Sketch, strings: &Strings) -> String {
        match self {
            Self::NoDigit { cell } => {
                sketch.dashed.push(vec![grid.locate(cell)]);
                sketch.show_all([grid.locate(cell)]);
                say!(strings, "digits.captions.no-digit")
            }
            Self::NoPlace { house, digit } => {
                sketch.show(grid.cells_in(house), DigitSet::only(digit));
                let house = sketch.dash_house(grid, house, strings);
                say!(strings, "digits.no-place", house, digit = grid.symbol(digit))
            }
        }
    }
}
