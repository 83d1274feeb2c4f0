//! Han'en: a 6×6 grid that holds each digit from 1 to 9 four times, with a sum for every line.

mod board;
mod counter;
mod generate;
mod lines;
mod puzzle;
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

const EXAMPLE: (&str, Sums) =
    ("5.2.4. 98.53. .14.95 72.4.3 2.8169 .73.58", [30, 33, 27, 30, 30, 30, 30, 31, 30, 21, 35, 33]);
const PERFECT_EXAMPLE: (&str, Sums) =
    ("29574. 6...21 36.1.5 .519.8 8142.. .23.84", [PERFECT_SUM; LINES]);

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
        let is_perfect = |clues: &&dyn Clues| clues.downcast().is_some_and(Puzzle::is_perfect);
        let (variant, name, (cells, sums)) =
            if !puzzles.is_empty() && puzzles.iter().all(is_perfect) {
                ("perfect", "hanen.perfect-name", PERFECT_EXAMPLE)
            } else {
                ("plain", "hanen.name", EXAMPLE)
            };
        let text = |part: &str| strings.get(&format!("hanen.rules.{part}")).to_owned();
        let of_variant = |part| text(&format!("{variant}.{part}"));
        let digits = cells.chars().filter_map(Givens::read_mark).collect();
        Rules {
            name: strings.get(name).to_owned(),
            paragraphs: vec![text("digits"), of_variant("sums"), of_variant("advice")],
            brief: of_variant("brief"),
            credit: None,
            example: Box::new(Puzzle::new(digits, &sums)),
        }
    }
}

fn read_sums(node: &Node) -> Result<[u16; SIDE]> {
    let sums = node.list().iter().map(|sum| Ok(sum.number(0..=u16::MAX.into())? as u16));
    sums.collect::<Result<Vec<u16>>>()?.try_into().map_err(|sums: Vec<u16>| {
        node.error(Code::BadPuzzle, format!("expected {SIDE} sums, found {}", sums.len()))
            .help("list one for each line, such as [30, 28, 33, 30, 27, 32]")
    })
}
