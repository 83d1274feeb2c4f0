//! Rows of cells, as spreadsheets save them.

use crate::base::{Place, Source};

pub(super) const SEPARATORS: [char; 3] = [',', ';', '\t'];

pub(crate) struct Row {
    /// Trimmed. Some may be empty.
    pub cells: Vec<String>,
    /// Its first line.
    pub place: Place,
}

/// The rows that are not empty.
pub(crate) fn rows(source: &Source) -> Vec<Row> {
    let text = source.text();
    // Excel may name the separator on a line of its own.
    let named = text.strip_prefix("sep=").and_then(|rest| rest.chars().next());
    let separator = named.filter(char::is_ascii).unwrap_or_else(|| separator(text));
    let rows = records(text, separator).skip(named.iter().len()).map(|record| {
        let start = record.position().map_or(0, |position| position.byte() as usize);
        let line = text.get(start..).and_then(|rest| rest.trim_start_matches('\n').lines().next());
        let cells = record.iter().map(|cell| cell.trim().to_owned()).collect();
        Row { cells, place: source.place_of(line.unwrap_or(text)) }
    });
    rows.filter(|row| row.filled().next().is_some()).collect()
}

/// The trimmed cells of one line.
pub(super) fn cells(line: &str, separator: char) -> Vec<String> {
    // Setting up a reader costs far more than reading a line, and only quotes need one.
    if !line.contains('"') {
        return line.split(separator).map(|cell| cell.trim().to_owned()).collect();
    }
    let record = records(line, separator).next().unwrap_or_default();
    record.iter().map(|cell| cell.trim().to_owned()).collect()
}

fn records(text: &str, separator: char) -> impl Iterator<Item = csv::StringRecord> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator as u8).has_headers(false).flexible(true);
    reader.from_reader(text.as_bytes()).into_records().flatten()
}

/// The one that stands, outside quotes, in the most lines; of equals, the one rarest in text.
fn separator(text: &str) -> char {
    let unquoted: String = text.split('"').step_by(2).collect();
    let lines_with = |&mark: &char| unquoted.lines().filter(|line| line.contains(mark)).count();
    SEPARATORS.into_iter().max_by_key(lines_with).unwrap_or(',')
}

impl Row {
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_separator_gives_the_same_cells() {
        for text in
            ["a,b\n\n,\nc,\"d, e\"", "a;b\n\n\nc;d, e", "a\tb\n\n\nc\td, e", "sep=|\na|b\n\nc|d, e"]
        {
            let rows = rows(&Source::new("t", text));
            assert_eq!(
                rows.iter().map(|row| &row.cells[..]).collect::<Vec<_>>(),
                [["a", "b"], ["c", "d, e"]]
            );
            assert_eq!(rows[1].place.to_string(), "t:4");
        }
    }
}
