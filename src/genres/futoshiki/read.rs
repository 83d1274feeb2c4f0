//! Reading a Futoshiki's `rows` and `less`.

use super::info::{MOST_CELLS, checked_side};
use super::puzzle::{FutoshikiPuzzle, Sign};
use crate::base::{Code, Error, GridSize, Result};
use crate::genres::stated;
use crate::input::{Fields, Node};
use crate::solve::digits::Givens;

pub(super) fn read(fields: &Fields<'_>) -> Result<FutoshikiPuzzle> {
    let (node, size, mut digits) = match (fields.get("rows"), fields.get("solution")) {
        (None, Some(node)) => (node, GridSize::square(stated::read_rows(node)?.len()), Vec::new()),
        _ => {
            let rows = fields.require("rows")?;
            let Givens { size, digits } = Givens::read(rows, MOST_CELLS)?;
            // A whole grid may stand on one line.
            let square = GridSize::square(digits.len().isqrt());
            let is_one_line = size.height == 1 && square.area() == digits.len();
            (rows, if is_one_line { square } else { size }, digits)
        }
    };
    let side = checked_side(size).map_err(|error| error.at(node.place()))?;
    digits.resize(size.area(), 0);
    let pairs = fields.get("less").map_or(&[][..], Node::list);
    let signs = pairs.iter().map(|pair| read_sign(pair, size)).collect::<Result<_>>()?;
    checked(side, digits, signs).map_err(|error| error.at(node.place()))
}

fn read_sign(pair: &Node, size: GridSize) -> Result<Sign> {
    let fault = |message: String| {
        pair.error(Code::BadPuzzle, message)
            .help("write each sign as two neighbours, the smaller first: [[0, 0], [0, 1]]")
    };
    let [smaller, larger] = pair.list() else { return Err(fault("a sign has two cells".into())) };
    let (smaller, larger) = (smaller.cell(size)?, larger.cell(size)?);
    if size.neighbours(smaller).all(|cell| cell != larger) {
        return Err(fault(format!("{smaller} and {larger} are not neighbours")));
    }
    Ok([size.index(smaller), size.index(larger)])
}

/// The puzzle, unless it has what cannot be printed or solved on its grid.
pub(super) fn checked(side: usize, digits: Vec<u8>, signs: Vec<Sign>) -> Result<FutoshikiPuzzle> {
    let puzzle = FutoshikiPuzzle::new(side, digits, signs);
    let (size, givens) = (puzzle.givens.size, &puzzle.givens);
    let two_signs = puzzle.signs.iter().find(|sign| puzzle.is_less(sign[1], sign[0]));
    let message = if let Some(sign) = two_signs {
        format!("there are two signs between {} and {}", size.cell(sign[0]), size.cell(sign[1]))
    } else if let Some(cell) = size.cells().find(|&cell| usize::from(givens.digit(cell)) > side) {
        format!("{cell} is {}, but a {size} grid has only 1 to {side}", givens.digit(cell))
    } else {
        return Ok(puzzle);
    };
    Err(Error::input(Code::BadPuzzle, message))
}
