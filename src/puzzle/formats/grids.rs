//! Cuts a run of rows into grids, and finds each grid's genre.

use super::lines::{read_alone, read_line};
use crate::base::{Code, Error, Result};
use crate::genres::{self, Genre, TypedGrid};
use crate::input::TypedLine;
use crate::input::typed_line::is_blank;
use crate::puzzle::Entry;

/// More than any grid takes, with its rules and blank lines.
pub(super) const MOST_LINES: usize = 128;
/// Fewer lines than this are not taken for a grid whose genre is unknown.
const FEWEST_ROWS: usize = 3;

/// Reads the first grid of `lines` into `entries`. Returns how many lines it has done with.
pub(super) fn cut(
    lines: &[TypedLine],
    stated: Option<&'static dyn Genre>,
    entries: &mut Vec<Entry>,
) -> Result<usize> {
    let lines = &lines[..lines.len().min(MOST_LINES)];
    let paragraph = &lines[..lines.iter().position(TypedLine::is_gap).unwrap_or(lines.len())];
    let first_row = paragraph.iter().position(|line| line.is_row).unwrap_or(0);
    if paragraph.is_empty() || is_heading(&lines[first_row..]) {
        return Ok(first_row + 1);
    }
    if let Some((genre, count)) = genres::all().find_map(|it| Some((it, it.opening(lines)?))) {
        entries.push(read_grid(genre, &TypedGrid::of(&lines[..count]))?);
        return Ok(count);
    }
    let own_model = TypedGrid::of(paragraph).model().filter(|row| !row.has_only_empty_fields());
    let model = own_model.or(TypedGrid::of(lines).model());
    let extent = |genre: &dyn Genre| match model
        .and_then(|model| Some((model, genre.height_from(model)?)))
    {
        Some((model, height)) => with_rows(lines, model, height),
        None => paragraph,
    };
    let is_evident = |genre: &&dyn Genre| genre.is_evident(&TypedGrid::of(extent(*genre)));
    let genre = stated.or_else(|| {
        // A Killer Sudoku's drawing has a Sudoku's boxes and givens too.
        let evident: Vec<_> = genres::all().filter(is_evident).collect();
        let reads = |genre: &&dyn Genre| genre.read_grid(&TypedGrid::of(extent(*genre))).is_ok();
        match evident[..] {
            [only] => Some(only),
            _ => evident.iter().copied().find(reads).or(evident.first().copied()),
        }
    });
    let has_rows = model.is_some_and(|model| paragraph.iter().any(|line| line.fits(model)));
    let is_spare = !has_rows || lines.iter().all(|line| line.tokens.iter().all(String::is_empty));
    match genre {
        _ if is_spare => {
            entries.extend(genre.and_then(|genre| drawing(genre, paragraph)).transpose()?);
            Ok(paragraph.len())
        }
        _ if is_separator(lines, model) => Ok(1),
        Some(genre)
            if stated.is_none()
                || model.is_some_and(|model| genre.has_row(model))
                || is_evident(&genre) =>
        {
            entries.push(read_grid(genre, &TypedGrid::of(extent(genre)))?);
            Ok(extent(genre).len())
        }
        _ => one_on_each_line(paragraph, stated, entries).map(|()| paragraph.len()),
    }
}

/// The puzzle in lines that all look like rules, as those of a drawn loop may.
fn drawing(genre: &dyn Genre, lines: &[TypedLine]) -> Option<Result<Entry>> {
    let is_banner = lines.iter().all(|line| line.text().chars().all(|mark| "#*=-".contains(mark)));
    let read = (lines.len() > 1 && !is_banner).then(|| read_grid(genre, &TypedGrid::of(lines)));
    read.filter(|read| match read {
        Ok(entry) => entry.stated.is_some(),
        Err(error) => error.is(Code::BadSolution),
    })
}

pub(super) fn read_grid(genre: &dyn Genre, grid: &TypedGrid<'_>) -> Result<Entry> {
    let first = grid.model().or(grid.lines.first());
    let place = &first.ok_or_else(|| Error::input(Code::BadPuzzle, "the grid has no rows"))?.place;
    let typed = genre.read_grid(grid).map_err(|error| error.at(place))?;
    Ok(Entry { stated: typed.solution.map(Ok), ..Entry::bare(typed.clues, place) })
}

/// `lines` up to their row number `height`, or all if there are too few.
fn with_rows<'a>(lines: &'a [TypedLine], model: &'a TypedLine, height: usize) -> &'a [TypedLine] {
    let last = TypedGrid::of(lines).row_positions(model).nth(height - 1);
    last.map_or(lines, |last| &lines[..=last])
}

/// A number, a date or a word over a grid passes for a row, until the next line is seen.
fn is_heading(lines: &[TypedLine]) -> bool {
    const LONGEST_NUMBER: usize = 7;
    let (line, text) = (&lines[0], lines[0].text().trim_end_matches([',', ';']));
    let next = lines[1..].iter().find(|next| next.is_row);
    let is_number =
        text.len() <= LONGEST_NUMBER && text.trim_end_matches(['.', ':']).parse::<u32>().is_ok();
    let parts: Vec<&str> = text.split(['-', '.']).collect();
    let is_date = parts.len() == 3
        && text.len() <= 10
        && parts.iter().all(|part| part.parse::<u16>().is_ok());
    let is_word = text.starts_with(|c: char| c.is_alphabetic() && !is_blank(c))
        && text.chars().all(|c| c.is_alphanumeric() || c == '.');
    let is_alone = next.is_none_or(|next| next.marks.len() != line.marks.len());
    // In a spreadsheet, a heading is padded to the width of the rows.
    let is_padded = is_number && line.tokens.len() > 1 && line.tokens[0].len() > 1;
    line.is_row && (is_padded || is_alone && (is_number || is_date || is_word))
}

/// An empty row of a spreadsheet is either a grid's first row or a gap before it. It is a gap if
/// the rows after it make a whole grid that ends with the sheet, or at another gap.
fn is_separator(lines: &[TypedLine], model: Option<&TypedLine>) -> bool {
    let height = model.and_then(|model| genres::all().find_map(|genre| genre.height_from(model)));
    let is_end = |line: &TypedLine| line.is_gap() || line.has_only_empty_fields();
    lines[0].has_only_empty_fields()
        && height.is_none_or(|height| {
            let is_whole = lines.get(1..=height).is_some_and(|rows| {
                rows.iter().all(|row| row.is_row || row.has_only_empty_fields())
            });
            let ends_sooner = lines[height.min(lines.len())..].iter().all(is_end)
                && !lines.len().is_multiple_of(height + 1);
            is_whole && !ends_sooner && lines.get(height + 1).is_none_or(is_end)
        })
}

/// Small puzzles have as many cells as a wide grid's rows.
fn one_on_each_line(
    lines: &[TypedLine],
    stated: Option<&'static dyn Genre>,
    entries: &mut Vec<Entry>,
) -> Result<()> {
    let grid = TypedGrid::of(lines);
    let rows = grid.rows();
    let is_grid = (FEWEST_ROWS..MOST_LINES).contains(&rows.len())
        && rows.iter().all(|row| row.marks.len() == rows[0].marks.len());
    if is_grid && stated.is_none() && is_likelier_a_grid(&rows) {
        return Err(ambiguous(&grid));
    }
    for row in &rows {
        match read_line(row.text(), &row.place) {
            Some(Ok(entry)) => entries.push(entry),
            Some(Err(error)) if !is_grid || stated.is_some() => return Err(error),
            _ => {
                return Err(stated
                    .and_then(|genre| read_grid(genre, &grid).err())
                    .unwrap_or_else(|| ambiguous(&grid)));
            }
        }
    }
    Ok(())
}

/// Whether `rows` are typed as a grid is, and most would be no puzzle by themselves.
fn is_likelier_a_grid(rows: &[&TypedLine]) -> bool {
    let (mut unfit, mut is_typed_as_grid) = (0, rows[0].tokens.len() == rows[0].marks.len());
    for row in rows {
        let Some(Ok(clues)) = read_alone(row.text()) else { return false };
        let (side, digits) = (clues.size().width, clues.bare_digits().unwrap_or_default());
        let has_zero_clue =
            row.marks.contains(&'0') && row.marks.iter().any(|&mark| is_blank(mark));
        let is_foreign = has_zero_clue || digits.iter().any(|&digit| usize::from(digit) > side);
        is_typed_as_grid |= is_foreign;
        unfit +=
            usize::from(is_foreign || digits.iter().filter(|&&digit| digit > 0).count() < side);
    }
    is_typed_as_grid && 2 * unfit > rows.len()
}

/// The refusal of a grid that does not say what it is, with the genres that it could be.
pub(super) fn ambiguous(grid: &TypedGrid<'_>) -> Error {
    let readers = genres::all().filter(|genre| genre.read_grid(grid).is_ok());
    let mut names: Vec<&str> = readers.map(|genre| genre.info().name).collect();
    let rows = grid.rows();
    let each = rows.iter().map(|row| read_alone(row.text())?.ok()).collect::<Option<Vec<_>>>();
    let each = each.and_then(|puzzles| Some(puzzles.first()?.genre().name));
    let error = if names.is_empty() && each.is_none() {
        let is_close =
            |genre: &&dyn Genre| rows.first().is_some_and(|row| genre.height_from(row).is_some());
        let fault = genres::all().find(is_close).and_then(|genre| genre.read_grid(grid).err());
        fault.unwrap_or_else(|| {
            Error::input(
                Code::NotAPuzzle,
                "this is not a puzzle: its rows make no grid that is known",
            )
            .help("give every row the same length, and name the genre with --genre")
        })
    } else {
        let mut readings: Vec<String> = names.iter().map(|name| format!("`{name}`")).collect();
        readings.extend(each.map(|name| format!("a `{name}` on each line")));
        names.extend(each);
        let message = format!("this grid is ambiguous: it could be {}", readings.join(", or "));
        let help =
            format!("say which with `--genre {0}`, or with `genre: {0}` beside `from`", names[0]);
        Error::input(Code::AmbiguousGrid, message).help(help)
    };
    match rows.first().copied().or(grid.lines.first()) {
        Some(first) => error.at(&first.place),
        None => error,
    }
}
