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
use super::{Clues, Genre, GenreInfo, Maker, OptionKind, OptionSpec, Request, Rules, Sizes};
use crate::error::Result;
use crate::input::Fields;
use crate::logic::ladder::{self, Technique};
use crate::strings::Strings;

const NAME: &str = "calcudoku";

const OPERATIONS: OptionSpec = OptionSpec {
    name: "operations",
    help: "The operations that cages may use: any of add, subtract, multiply and divide",
    kind: OptionKind::AnyOf { choices: Operation::CHOICES },
};
const HIDE_OPERATIONS: OptionSpec = OptionSpec {
    name: "hide_operations",
    help: "Whether cages show their targets without their signs",
    kind: OptionKind::Flag { default: false },
};
const SINGLE_CELLS: OptionSpec = OptionSpec {
    name: "single_cells",
    help: "Whether a cage may be a single cell, which gives its digit away",
    kind: OptionKind::Flag { default: true },
};
const MAX_CAGE: OptionSpec = OptionSpec {
    name: "max_cage",
    help: "The most cells in a cage",
    kind: OptionKind::Number { least: 2, most: MOST_LANES as u64, default: 5 },
};

static INFO: GenreInfo = GenreInfo {
    name: NAME,
    aliases: &["kenken", "mathdoku"],
    sizes: Sizes::Squares(&[3, 4, 5, 6, 7, 8, 9, 10, 11, 12]),
    options: &[OPERATIONS, HIDE_OPERATIONS, SINGLE_CELLS, MAX_CAGE],
    clue_keys: &["size", "cages", "rows", "clues", OPERATIONS.name],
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
