//! Han'en: a 6×6 grid that holds each digit from 1 to 9 four times, with a sum for every line.

mod board;
mod counter;
mod generate;
mod lines;
mod puzzle;
mod rules;
mod techniques;
#[cfg(test)]
mod tests;

use self::lines::{LINES, PERFECT_SUM, SIDE, SIZE, Sums};
use self::puzzle::Puzzle;
use super::{Clues, Genre, GenreInfo, Maker, Request, Rules, Sizes};
use crate::base::{Code, Result, Symmetry};
use crate::genres::Setting;
use crate::input::{Fields, Node};
use crate::solve::digits::Givens;
use crate::solve::ladder::{self, Technique};
use crate::text::Strings;

const SYMMETRY: Setting<Symmetry> = Setting::symmetry(Symmetry::None);
const PERFECT: Setting<bool> = Setting::flag("perfect", "All twelve sums are 30", false);

static INFO: GenreInfo = GenreInfo {
    name: "hanen",
    aliases: &["han'en"],
    sizes: Sizes::Squares(&[SIDE]),
    options: &[PERFECT.spec, SYMMETRY.spec],
    clue_keys: &["rows", "row_sums", "column_sums"],
    line_format: None,
    takes_words: false,
    takes_pictures: false,
};

/// Grids of the wrong size are read up to this side, so that the error can name their size.
const LARGEST_READ: usize = 99;

pub(super) struct Hanen;

impl Genre for Hanen {
    fn info(&self) -> &'static GenreInfo {
        &INFO
    }

    fn techniques(&self) -> Vec<&'static Technique> {
        ladder::techniques(&board::LADDER)
    }

    fn read(&self, fields: &Fields<'_>) -> Result<Box<dyn Clues>> {
        let rows = fields.require("rows")?;
        let givens = Givens::read(rows, LARGEST_READ)?;
        if givens.size != SIZE {
            return Err(rows
                .error(
                    Code::BadPuzzle,
                    format!("the grid is {}, but a Han'en is {SIZE}", givens.size),
                )
                .help("write six rows of six cells, with `.` for an empty one"));
        }
        let row_sums = read_sums(fields.require("row_sums")?)?;
        let column_sums = read_sums(fields.require("column_sums")?)?;
        Ok(Box::new(Puzzle { givens, row_sums, column_sums }))
    }

    fn plan(&self, request: &mut Request) -> Result<Box<dyn Maker>> {
        request.size = Some(SIZE);
        Ok(Box::new(generate::Setter::new(request)))
    }

    fn rules(&self, puzzles: &[&dyn Clues], strings: &Strings) -> Rules {
        rules::of(puzzles, strings)
    }
}

fn read_sums(node: &Node) -> Result<[u16; SIDE]> {
    let sums = node.list().iter().map(|sum| Ok(sum.number(0..=u16::MAX.into())? as u16));
    sums.collect::<Result<Vec<u16>>>()?.try_into().map_err(|sums: Vec<u16>| {
        node.error(Code::BadPuzzle, format!("expected {SIDE} sums, found {}", sums.len()))
            .help("list one for each line, such as [30, 28, 33, 30, 27, 32]")
    })
}
