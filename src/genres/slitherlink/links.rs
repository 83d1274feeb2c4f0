//! A Slitherlink on one line: as an address of puzz.link, or as an ID of Tatham's Loopy.

use super::lattice::LARGEST_SIDE;
use super::puzzle::{HIGHEST_CLUE, SlitherPuzzle};
use crate::base::{Code, Error, GridSize, Result};
use crate::genres::blank_runs::BlankRuns;
use crate::genres::{Address, lacking, puzzlink};
use crate::input::values;

pub(super) const LOOPY: &str = "loopy";
const LOOPY_BLANKS: BlankRuns = BlankRuns('a');
/// The site's names for the genre, of which the first is written.
const SITE_NAMES: [&str; 2] = ["slither", "slitherlink"];
const SITE_BLANKS: BlankRuns = BlankRuns('g');
/// The site adds this to a clue for each blank that follows it, up to two.
const PER_BLANK: u8 = 5;

pub(super) fn read_address(line: &str) -> Option<Result<SlitherPuzzle>> {
    let address = Address::parse(line).filter(|address| SITE_NAMES.contains(&address.genre))?;
    Some(address.size(LARGEST_SIDE).and_then(|size| {
        if address.body.contains('.') {
            return Err(lacking("“?” clues"));
        }
        let mut clues = decode(address.body, size, SITE_BLANKS, 3 * PER_BLANK, &puzzlink::damaged)?;
        clues.resize(size.area(), None);
        Ok(SlitherPuzzle { size, clues })
    }))
}

/// `WIDTHxHEIGHTtTYPE:CELLS`, with perhaps a difficulty after the type of grid.
pub(super) fn read_loopy(line: &str) -> Option<Result<SlitherPuzzle>> {
    let (parameters, cells) = line.split_once(':')?;
    let (width, rest) = parameters.split_once('x')?;
    let (height, rest) = rest.split_once('t')?;
    let tiling = rest.split('d').next()?;
    [width, height, tiling].iter().try_for_each(|it| it.parse::<u16>().ok().map(drop))?;
    let damaged = |fault: &str| {
        Error::input(Code::BadPuzzle, format!("in this Loopy ID: {fault}"))
            .help("copy the whole ID again, on one line")
    };
    let side = |side| {
        let side = values::number(side, 1..=LARGEST_SIDE as u64);
        side.map(|side| side as usize).map_err(|error| error.within("the grid's side"))
    };
    let read = || {
        if tiling != "0" {
            return Err(lacking("Slitherlink on grids other than squares"));
        }
        let size = GridSize { width: side(width)?, height: side(height)? };
        match decode(cells, size, LOOPY_BLANKS, PER_BLANK, &damaged)? {
            clues if clues.len() == size.area() => Ok(SlitherPuzzle { size, clues }),
            clues => Err(damaged(&format!("the grid ends after {} cells", clues.len()))),
        }
    };
    Some(read())
}

/// The cells that `marks` code, in digits of this `radix` and runs of blanks.
fn decode(
    marks: &str,
    size: GridSize,
    blanks: BlankRuns,
    radix: u8,
    damaged: &dyn Fn(&str) -> Error,
) -> Result<Vec<Option<u8>>> {
    let mut clues = Vec::new();
    for mark in marks.chars() {
        let digit = mark.to_digit(radix.into()).map(|digit| digit as u8);
        let (clue, spaces) = match (blanks.length(mark), digit) {
            (Some(length), _) => (None, length - 1),
            (_, Some(digit)) if digit % PER_BLANK > HIGHEST_CLUE => {
                return Err(lacking("the clue 4"));
            }
            (_, Some(digit)) => (Some(digit % PER_BLANK), usize::from(digit / PER_BLANK)),
            _ => return Err(damaged(&format!("`{mark}` is not a cell of a Slitherlink"))),
        };
        if clues.len() + clue.map_or(spaces, |_| 0) >= size.area() {
            return Err(damaged(&format!("there are more cells than a {size} grid has")));
        }
        clues.push(clue);
        // The blanks that go with the last clue may lie beyond the grid.
        clues.resize(size.area().min(clues.len() + spaces), None);
    }
    Ok(clues)
}

pub(super) fn write(puzzle: &SlitherPuzzle, format: &str) -> Option<String> {
    let SlitherPuzzle { size, clues } = puzzle;
    if format == LOOPY {
        let codes = Vec::from_iter(clues.iter().map(|clue| clue.map(|clue| clue.to_string())));
        return Some(format!(
            "{}x{}t0:{}",
            size.width,
            size.height,
            LOOPY_BLANKS.write(&codes, "")
        ));
    }
    let (mut codes, mut next) = (Vec::new(), 0);
    while let Some(clue) = clues.get(next) {
        let is_blank = |ahead: &usize| clues.get(next + ahead).is_none_or(Option::is_none);
        let spaces = clue.map_or(0, |_| (1..=2).take_while(is_blank).count());
        codes.push(clue.map(|clue| format!("{:x}", clue + PER_BLANK * spaces as u8)));
        next += 1 + spaces;
    }
    let body = SITE_BLANKS.write(&codes, "");
    (format == puzzlink::FORMAT).then(|| puzzlink::write(SITE_NAMES[0], *size, &body))
}
