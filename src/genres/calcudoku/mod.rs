//! Calcudoku: a Latin square whose cages each make a target by one operation.

mod board;
mod cage;
mod combinations;
mod counter;
mod draw;
mod effort;
mod generate;
mod keen;
mod notes;
mod position;
mod puzzle;
mod read;
mod rules;
mod step;
mod techniques;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod text;
mod watch;
mod wording;

use self::cage::Operation;
use self::combinations::MOST_LANES;
use super::{Clues, Genre, GenreInfo, Maker, Request, Rules, Sizes};
use crate::base::Result;
use crate::genres::Setting;
use crate::input::Fields;
use crate::solve::ladder::{self, Technique};
use crate::text::Strings;

const NAME: &str = "calcudoku";

const OPERATIONS: Setting<Vec<Operation>> = Setting::any_of(
    "operations",
    "The operations that cages may use: any of add, subtract, multiply and divide",
);
const HIDE_OPERATIONS: Setting<bool> =
    Setting::flag("hide_operations", "Whether cages show their targets without their signs", false);
const SINGLE_CELLS: Setting<bool> = Setting::flag(
    "single_cells",
    "Whether a cage may be a single cell, which gives its digit away",
    true,
);
const MAX_CAGE: Setting<usize> =
    Setting::number("max_cage", "The most cells in a cage", 2..=MOST_LANES as u64, 5);

static INFO: GenreInfo = GenreInfo {
    name: NAME,
    aliases: &["kenken", "mathdoku"],
    sizes: Sizes::Squares(&[3, 4, 5, 6, 7, 8, 9, 10, 11, 12]),
    options: &[OPERATIONS.spec, HIDE_OPERATIONS.spec, SINGLE_CELLS.spec, MAX_CAGE.spec],
    clue_keys: &["size", "cages", "rows", "clues", OPERATIONS.spec.name],
    line_format: Some("keen"),
    takes_words: false,
    takes_pictures: false,
};

pub(super) struct Calcudoku;

impl Genre for Calcudoku {
    fn info(&self) -> &'static GenreInfo {
        &INFO
    }

    fn techniques(&self) -> Vec<&'static Technique> {
        ladder::techniques(techniques::LADDER)
    }

    fn read(&self, fields: &Fields<'_>) -> Result<Box<dyn Clues>> {
        Ok(Box::new(read::puzzle(fields)?))
    }

    fn read_line(&self, line: &str) -> Option<Result<Box<dyn Clues>>> {
        Some(keen::read(line)?.map(|puzzle| Box::new(puzzle) as _))
    }

    fn plan(&self, request: &mut Request) -> Result<Box<dyn Maker>> {
        Ok(Box::new(generate::plan(request)?))
    }

    fn rules(&self, puzzles: &[&dyn Clues], strings: &Strings) -> Rules {
        rules::of(puzzles, strings)
    }
}
