//! Reading a Nonogram's object, and a picture in the marks that people draw one with.

use super::line::MOST_RUNS;
use super::mend::Canvas;
use super::puzzle::NonogramPuzzle;
use crate::base::limits::NONOGRAM_SIDE;
use crate::base::{Code, Error, Place, Result};
use crate::genres::typed::measure;
use crate::input::{Fields, Node, names, values};

const FILLED: &str = "#1*█■";
const EMPTY: &str = ".0-_·□";
/// A filled cell, unless the picture has another mark for those.
const CROSSES: &str = "xX";

/// A draft that states its solution may leave out its runs.
pub(super) fn puzzle(fields: &Fields<'_>) -> Result<NonogramPuzzle> {
    match (fields.get("row_runs").or(fields.get("column_runs")), fields.get("solution")) {
        (None, Some(solution)) => Ok(picture(solution)?.puzzle()),
        _ => of_lines(lines(fields.require("row_runs")?)?, lines(fields.require("column_runs")?)?),
    }
}

fn lines(node: &Node) -> Result<Vec<Vec<u8>>> {
    let line = |line: &Node| {
        let numbers = line.list().iter().map(Node::text).collect::<Result<Vec<_>>>()?;
        runs(&numbers.join(" ")).map_err(|error| error.at(line.place()))
    };
    node.list().iter().map(line).collect()
}

/// A line's numbers. An empty line may have a 0.
pub(super) fn runs(text: &str) -> Result<Vec<u8>> {
    let numbers = text.split([' ', ',', '\t']).filter(|number| !number.is_empty());
    let runs = numbers.map(|number| Ok(values::number(number, 0..=u8::MAX.into())? as u8));
    runs.filter(|run| !matches!(run, Ok(0))).collect()
}

pub(super) fn of_lines(rows: Vec<Vec<u8>>, columns: Vec<Vec<u8>>) -> Result<NonogramPuzzle> {
    if rows.is_empty() || columns.is_empty() {
        let error = Error::input(Code::BadPuzzle, "a Nonogram needs rows and columns");
        return Err(error.help("list the runs of each, such as [[2, 1], [4], []]"));
    }
    let most_runs = rows.iter().chain(&columns).map(Vec::len).max().unwrap_or(0);
    if rows.len().max(columns.len()) > NONOGRAM_SIDE || most_runs > MOST_RUNS {
        let limit = format!("{NONOGRAM_SIDE}×{NONOGRAM_SIDE}, with {MOST_RUNS} runs in a line");
        return Err(Error::input(
            Code::OverLimit,
            format!("the grid is over the limit of {limit}"),
        ));
    }
    Ok(NonogramPuzzle::new(rows, columns))
}

/// `{grid: rows}`, or the rows alone. A row is a list of 0 and 1, or a line of marks.
pub(super) fn picture(solution: &Node) -> Result<Canvas> {
    let grid = if solution.is_map() { solution.fields()?.require("grid")? } else { solution };
    let mut rows = Vec::new();
    for row in grid.list() {
        let texts = row.row_texts()?.into_iter().map(|(text, _)| text.replace('…', "..."));
        let texts = if row.is_list() { vec![texts.collect()] } else { texts.collect() };
        let marks = |text: &String| text.chars().filter(|mark| !mark.is_whitespace()).collect();
        rows.extend(texts.iter().map(|text| (row.place(), marks(text))));
    }
    of_marks(&rows)
}

pub(super) fn is_pixel(mark: char) -> bool {
    [FILLED, EMPTY, CROSSES].iter().any(|marks| marks.contains(mark))
}

pub(super) fn of_marks(rows: &[(&Place, Vec<char>)]) -> Result<Canvas> {
    let lengths: Vec<_> = rows.iter().map(|(place, marks)| (*place, marks.len())).collect();
    let size = measure(&lengths, NONOGRAM_SIDE)?;
    let marks =
        || rows.iter().flat_map(|(place, marks)| marks.iter().map(move |&mark| (place, mark)));
    if let Some((place, mark)) = marks().find(|mark| !is_pixel(mark.1)) {
        let message = format!("{} is not a pixel", names::quoted(&mark.to_string()));
        let help = "use `#` or 1 for a filled cell, and `.` or 0 for an empty one";
        return Err(Error::input(Code::BadSolution, message).help(help).at(place));
    }
    let filled = if marks().any(|mark| FILLED.contains(mark.1)) { FILLED } else { CROSSES };
    Ok(Canvas::drawn(size, marks().map(|mark| filled.contains(mark.1).into()).collect()))
}
