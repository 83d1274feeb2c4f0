//! Region sums: the across sums of a region, less its down sums.
//!
//! Where one empty cell is the only way out of a region, the region's across runs and its down runs
//! cover the same empty cells but for that one. Add up what each of the two still needs: the
//! difference is that cell's digit.

use crate::base::Cell;
use crate::genres::kakuro::board::KakuroBoard;
use crate::solve::Wording;
use crate::solve::ladder::MOST_CASES;
use crate::solve::sketch::{Heading, Picture, Sketch};
use crate::solve::sums::DIGITS;
use crate::text::{Strings, say, sentence};

/// Each run's sum is a case to write down.
const MOST_RUNS: usize = MOST_CASES as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RegionSum {
    cell: u16,
    pub digit: u8,
    /// The one of the cell's runs that belongs to the region.
    inner_run: u16,
    runs: u8,
}

pub fn find<M: From<RegionSum>>(board: &KakuroBoard, moves: &mut Vec<M>) {
    for across in board.grid.every_house().filter(|&run| board.is_across(run)) {
        for cell in board.line(across).empty_cells() {
            let regions = board.runs_of(cell).filter_map(|run| Region::behind(board, cell, run));
            let smaller = regions.min_by_key(|region| region.len);
            moves.extend(smaller.and_then(|region| region.step(board, cell)).map(M::from));
        }
    }
}

/// Runs that are joined by empty cells.
struct Region {
    runs: [usize; MOST_RUNS],
    len: usize,
}

impl Region {
    /// All that can be reached from `inner_run` without passing `exit`, unless that is too much,
    /// or leads round to the other side of `exit`, or has a cell without both its sums.
    fn behind(board: &KakuroBoard, exit: usize, inner_run: usize) -> Option<Self> {
        let outer_run = board.runs_of(exit).find(|&run| run != inner_run);
        let (mut region, mut visited) = (Self { runs: [inner_run; MOST_RUNS], len: 1 }, 0);
        while let Some(&run) = region.runs().get(visited) {
            visited += 1;
            for cell in board.line(run).empty_cells().filter(|&cell| cell != exit) {
                let next = board.runs_of(cell).find(|&other| other != run)?;
                if Some(next) == outer_run {
                    return None;
                }
                if !region.runs().contains(&next) {
                    *region.runs.get_mut(region.len)? = next;
                    region.len += 1;
                }
            }
        }
        Some(region)
    }

    fn runs(&self) -> &[usize] {
        &self.runs[..self.len]
    }

    /// The runs that go across, or those that go down, each with what it still needs.
    fn needs(&self, board: &KakuroBoard, is_across: bool) -> impl Iterator<Item = (usize, u32)> {
        let runs = self.runs().iter().filter(move |&&run| board.is_across(run) == is_across);
        runs.map(|&run| (run, board.line(run).rest().unwrap_or(0).into()))
    }

    fn total(&self, board: &KakuroBoard, is_across: bool) -> u32 {
        self.needs(board, is_across).map(|(_, rest)| rest).sum()
    }

    fn step(&self, board: &KakuroBoard, exit: usize) -> Option<RegionSum> {
        let inner_run = self.runs[0];
        let is_across = board.is_across(inner_run);
        let difference = self.total(board, is_across).checked_sub(self.total(board, !is_across))?;
        let digit = DIGITS.iter().find(|&digit| u32::from(digit) == difference)?;
        let (cell, inner_run, runs) = (exit as u16, inner_run as u16, self.len as u8);
        // A region of one run is a last cell.
        let is_step = runs > 1 && board.grid.options(exit).contains(digit);
        is_step.then_some(RegionSum { cell, digit, inner_run, runs })
    }
}

impl RegionSum {
    pub fn cell(self) -> usize {
        self.cell.into()
    }

    pub fn cases(self) -> u32 {
        self.runs.into()
    }

    /// All the runs of the region.
    pub fn uses(self, board: &KakuroBoard) -> Vec<Cell> {
        let region = Region::behind(board, self.cell(), self.inner_run.into());
        region.iter().flat_map(Region::runs).flat_map(|&run| board.grid.cells_in(run)).collect()
    }

    pub fn describe(self, board: &KakuroBoard, strings: &Strings) -> Wording {
        let Some(mut region) = Region::behind(board, self.cell(), self.inner_run.into()) else {
            return Wording::default();
        };
        region.runs[..region.len].sort_unstable();
        let clause = |is_across| {
            let (runs, needs): (Vec<_>, Vec<_>) = region.needs(board, is_across).unzip();
            let firsts =
                runs.iter().map(|&run| board.grid.locate(board.grid.houses()[run].cell(0)));
            let needs: Vec<String> = needs.iter().map(u32::to_string).collect();
            say!(
                strings,
                if is_across { "kakuro.steps.region-across" } else { "kakuro.steps.region-down" },
                cells = strings.cells(firsts),
                needs = needs.join(&say!(strings, "sums.plus")),
                total = region.total(board, is_across)
            )
        };
        let is_across = board.is_across(self.inner_run.into());
        let cell = board.grid.locate(self.cell());
        let name = strings.cell(cell);
        let text = sentence!(
            strings,
            "kakuro.steps.region-sum",
            larger = clause(is_across),
            smaller = clause(!is_across),
            cell = name,
            digit = self.digit
        );
        let place = say!(strings, "kakuro.places.region", cell = name);
        Wording { text, place, brief: None, cells: vec![cell] }
    }

    pub fn sketch(self, board: &KakuroBoard, strings: &Strings) -> Sketch {
        let (grid, mut sketch) = (&board.grid, Sketch::default());
        let Some(mut region) = Region::behind(board, self.cell(), self.inner_run.into()) else {
            return sketch;
        };
        region.runs[..region.len].sort_unstable();
        let mut cells: Vec<Cell> =
            region.runs().iter().flat_map(|&run| grid.open_cells_in(run)).collect();
        cells.retain(|&cell| cell != grid.locate(self.cell()));
        cells.sort();
        cells.dedup();
        sketch.dashed.push(cells);
        region.runs().iter().for_each(|&run| sketch.keep_in_view(grid, run));
        for (heading, is_across) in [(Heading::Across, true), (Heading::Down, false)] {
            let needs = region.needs(board, is_across).enumerate();
            let terms = needs
                .map(|(index, (_, rest))| format!("{}{rest}", if index == 0 { "" } else { "+ " }));
            let sum = terms.chain([format!("= {}", region.total(board, is_across))]);
            sketch.list(Some(heading), sum.map(|text| Picture::Arithmetic(text).kept()));
        }
        let is_across = board.is_across(self.inner_run.into());
        sketch.caption = sentence!(
            strings,
            if is_across { "kakuro.captions.region-across" } else { "kakuro.captions.region-down" },
            larger = region.total(board, is_across),
            smaller = region.total(board, !is_across),
            digit = self.digit
        );
        sketch
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::genres::kakuro::testing::{board, steps};

    #[test]
    fn the_only_way_out_of_a_region_holds_the_difference() {
        let found = |drawing| steps(&mut board(drawing), |board, moves| find(board, moves));
        assert_eq!(found("##### #35## #4625 ###71 ###94"), []);
        let text = "The across runs at r2c2 and r3c2 still need 8+12 = 20, and the down runs at \
                    r2c2 and r2c3 still need 7+11 = 18. Their empty cells are the same but for \
                    r3c4, which is the difference: 2.";
        assert_eq!(found("##### #35## #462# ###71 ###94"), [(text.to_owned(), 4)]);
    }
}
