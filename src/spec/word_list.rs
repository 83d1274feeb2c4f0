//! The words in a list as people keep it: lines with marks and remarks, or a spreadsheet's table.

use std::path::Path;

use crate::base::{Code, Diagnostic, Place, Source};
use crate::input::names::{quoted, same};
use crate::input::table::{self, Row};

/// What stands above the words in any list.
const HEADINGS: [&str; 13] = [
    "word",
    "words",
    "word list",
    "spelling words",
    "vocabulary",
    "names",
    "phrases",
    "wort",
    "wörter",
    "mot",
    "mots",
    "palabra",
    "palabras",
];
/// What stands above the words in a table. In a plain list these are words themselves.
const COLUMN_HEADINGS: [&str; 10] = [
    "name",
    "first name",
    "phrase",
    "term",
    "terms",
    "answer",
    "answers",
    "begriff",
    "nom",
    "nombre",
];
/// What stands above a table's other columns.
const OTHER_HEADINGS: [&str; 17] = [
    "#",
    "no",
    "no.",
    "nr",
    "nr.",
    "id",
    "number",
    "clue",
    "clues",
    "hint",
    "definition",
    "meaning",
    "translation",
    "category",
    "notes",
    "hinweis",
    "pista",
];
/// The rows among which a table's header may stand, under a title.
const TOP_ROWS: usize = 6;
const BULLETS: [char; 10] = ['-', '*', '+', '•', '◦', '▪', '·', '–', '—', '☐'];

pub(super) type Typed = Vec<(String, Place)>;

pub(super) fn read(source: &Source, warnings: &mut Vec<Diagnostic>) -> Typed {
    let ending = Path::new(source.name()).extension().unwrap_or_default();
    let is_table = ["csv", "tsv"].iter().any(|table| ending.eq_ignore_ascii_case(table));
    let rows = table::rows(source);
    match header(&rows) {
        Some((row, column)) if is_table || rows[row].filled().count() > 1 => {
            without_marks(cells_of(&rows[row + 1..], column))
        }
        _ if is_table => without_marks(headless(&rows, warnings)),
        _ => lines(source, warnings),
    }
}

/// A warning that `text` is taken for one phrase, if it could be several words.
pub(super) fn doubt(text: &str, place: &Place, remedy: &str) -> Option<Diagnostic> {
    let parts = text.split([',', ';', '\t', '\n']).filter(|part| has_letters(part));
    let message =
        format!("{} is read as one phrase, for one puzzle", quoted(&text.replace('\n', " ")));
    (parts.count() > 1).then(|| {
        let help = format!("for several words, {remedy}; for one phrase, put it in quotes");
        Diagnostic::warning(Code::AmbiguousWords, message).with_help(help).at(place)
    })
}

fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

fn is_among(text: &str, names: &[&str]) -> bool {
    names.iter().any(|name| same(text.trim_end_matches(':'), name))
}

/// A table's header row, and the column of the words.
fn header(rows: &[Row]) -> Option<(usize, usize)> {
    let width = rows.iter().map(|row| row.filled().count()).max()?;
    // Above the header there is at most a title, which has one cell.
    let first_wide =
        rows.iter().position(|row| row.filled().count() > 1).filter(|&row| row < TOP_ROWS);
    let candidates =
        if width == 1 { 0..TOP_ROWS.min(rows.len() - 1) } else { first_wide?..first_wide? + 1 };
    candidates.filter(|_| rows.len() > 1).rev().find_map(|index| {
        let cells = &rows[index].cells;
        let named = |names: &[&str]| cells.iter().position(|cell| is_among(cell, names));
        let unnamed =
            || cells.iter().position(|cell| has_letters(cell) && !is_among(cell, &OTHER_HEADINGS));
        let may_be_words = index == 0 || width > 1;
        let column = named(&HEADINGS).or(named(&COLUMN_HEADINGS).filter(|_| may_be_words));
        Some((
            index,
            column.or(named(&OTHER_HEADINGS).filter(|_| width > 1).and_then(|_| unnamed()))?,
        ))
    })
}

fn cells_of(rows: &[Row], column: usize) -> Typed {
    let rows = rows.iter().filter(|row| !row.cell(0).starts_with("# "));
    rows.map(|row| (without_comment(row.cell(column)).to_owned(), row.place.clone())).collect()
}

/// The cells of a single row, or else of the first column that has letters.
fn headless(rows: &[Row], warnings: &mut Vec<Diagnostic>) -> Typed {
    let rows = &rows[rows.iter().take_while(|row| row.cell(0).starts_with('#')).count()..];
    if let [row] = rows {
        let is_heading = |cell| is_among(cell, &HEADINGS) || is_among(cell, &OTHER_HEADINGS);
        if row.filled().all(is_heading) {
            return Vec::new();
        }
        return row
            .filled()
            .map(|cell| (without_comment(cell).to_owned(), row.place.clone()))
            .collect();
    }
    let lettered = |row: &Row| row.cells.iter().position(|cell| has_letters(cell));
    let column = rows.last().and_then(lettered).unwrap_or(0);
    if let Some(row) = rows.iter().find(|row| row.filled().filter(|it| has_letters(it)).count() > 1)
    {
        let message = format!("this table has no header, so its words are column {}", column + 1);
        let help = "put `Word` above the column of words, in a row that names the columns";
        warnings.push(
            Diagnostic::warning(Code::AmbiguousWords, message).with_help(help).at(&row.place),
        );
    }
    cells_of(rows, column)
}

fn lines(source: &Source, warnings: &mut Vec<Diagnostic>) -> Typed {
    let mut lines: Typed = Vec::new();
    for (line, place) in source.lines() {
        if line.len() > 2 && line.chars().all(|c| "=-_".contains(c)) {
            // A rule under the first line makes it a heading.
            lines.truncate(if lines.len() == 1 { 0 } else { lines.len() });
        } else {
            // A spreadsheet saves a column with trailing separators.
            let cell = without_comment(line).trim_end_matches([',', ';', '\t', ' ']);
            lines.extend((!cell.is_empty()).then(|| (cell.to_owned(), place)));
        }
    }
    let mut words = without_marks(lines);
    for (text, place) in &mut words {
        match text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(inside) if !inside.contains('"') => *text = inside.to_owned(),
            _ => warnings.extend(doubt(text, place, "give each a line, or save the list as .csv")),
        }
    }
    words
}

/// "Dad #1" has no comment.
fn without_comment(line: &str) -> &str {
    let starts_comment = |&(at, mark): &(usize, &str)| {
        let is_number = mark == "#" && line[at + 1..].starts_with(|c: char| c.is_ascii_digit());
        at == 0 || (line[..at].ends_with(char::is_whitespace) && !is_number)
    };
    let marks = line.match_indices('#').chain(line.match_indices("//"));
    line[..marks.filter(starts_comment).map(|(at, _)| at).min().unwrap_or(line.len())].trim()
}

/// Drops empty items, headings, bullets and numbers. "4. Juli" keeps its number in a list that is
/// not numbered.
fn without_marks(mut items: Typed) -> Typed {
    items.retain(|(text, _)| !text.is_empty() && !text.ends_with(':'));
    let count = |has: &dyn Fn(&str) -> bool| items.iter().filter(|(text, _)| has(text)).count();
    let is_numbered = 2 * count(&|text| after_number(text, false).is_some()) >= items.len();
    let has_bare_numbers =
        count(&|text| after_number(text, true).is_some()) >= items.len().max(3) - 1;
    let unmarked = |text: &str| -> Option<String> {
        let number =
            after_number(text, has_bare_numbers).filter(|_| is_numbered || has_bare_numbers);
        number.or(after_bullet(text)).map(str::to_owned)
    };
    let has_heading = match &items[..] {
        [first, rest @ ..] if !rest.is_empty() => {
            let only_rest_marked =
                rest.iter().all(|item| unmarked(&item.0).is_some()) && unmarked(&first.0).is_none();
            only_rest_marked || is_among(first.0.trim_matches('"'), &HEADINGS)
        }
        _ => false,
    };
    let items = items.into_iter().skip(has_heading.into());
    items.map(|(text, place)| (unmarked(&text).unwrap_or(text), place)).collect()
}

fn after_bullet(text: &str) -> Option<&str> {
    let rest = text.strip_prefix(BULLETS).map(str::trim_start);
    let boxed =
        ["[ ]", "[x]", "[X]"].iter().find_map(|mark| rest.unwrap_or(text).strip_prefix(mark));
    boxed.map(str::trim_start).or(rest).filter(|rest| !rest.is_empty() && !rest.ends_with('*'))
}

/// What follows `1.`, `1)`, `(1)`, `1 -` or `a)`; and if it `may_be_bare`, `1` and a space.
fn after_number(text: &str, may_be_bare: bool) -> Option<&str> {
    let text = text.strip_prefix('(').unwrap_or(text);
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if rest.len() == text.len() {
        text.strip_prefix(|c: char| c.is_ascii_alphabetic())?.strip_prefix(')')?
    } else {
        let spaced = rest.strip_prefix(char::is_whitespace);
        let dashed = spaced.and_then(|rest| rest.strip_prefix(['-', '–']));
        let marked = rest.strip_prefix(['.', ')', ':', '\t', ',', ';']);
        marked.or(dashed).or(spaced.filter(|_| may_be_bare))?
    };
    Some(rest.trim_start()).filter(|rest| has_letters(rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(name: &str, text: &str) -> (String, usize) {
        let mut warnings = Vec::new();
        let words = read(&Source::new(name, text), &mut warnings);
        (words.into_iter().map(|word| word.0).collect::<Vec<_>>().join("|"), warnings.len())
    }

    #[test]
    fn marks_remarks_and_headings_are_not_words() {
        let lists = [
            "owl\nsea lion",
            "1. owl\n2. sea lion",
            "Animals\n\n1) owl\n2) sea lion",
            "1 owl\n2 sea lion",
            "a) owl\nb) sea lion",
            "# Animals\n- owl # a bird\n* sea lion // swims",
            "My list:\n• owl\n- [x] sea lion",
            "Animals\n=======\nowl,\n\"sea lion\",",
            "WORDS\nowl #bird\nsea lion",
            "Word\tClue\nowl\tBird\nsea lion\tSwims, dives",
        ];
        for list in lists {
            assert_eq!(words("list.txt", list), ("owl|sea lion".to_owned(), 0), "{list}");
        }
    }

    #[test]
    fn a_table_has_its_words_in_a_column_or_a_single_row() {
        let tables = [
            "owl,sea lion",
            "owl\nsea lion",
            "1,owl\n2,sea lion",
            "Name\nowl\nsea lion",
            "Week 3\n\nWord\nowl\nsea lion",
            "Word,Clue\nowl,Bird\nsea lion,\"Swims,\ndives\"",
            "Week 3;;\n;;\n#;Clue;WORD\n1;Bird;owl\n;;\n2;Swims, dives;sea lion",
            "Animal\tHint\nowl\tBird\nsea lion\t",
        ];
        for table in tables {
            assert_eq!(words("list.CSV", table), ("owl|sea lion".to_owned(), 0), "{table}");
        }
    }

    #[test]
    fn what_only_looks_like_a_mark_stays() {
        let list = "name\n101 Dalmatians\n4. Juli\nDad #1\nC#\nword\n\"Hi, Mum\"";
        assert_eq!(
            words("list.txt", list),
            ("name|101 Dalmatians|4. Juli|Dad #1|C#|word|Hi, Mum".to_owned(), 0)
        );
    }

    #[test]
    fn what_is_ambiguous_gets_a_warning() {
        assert_eq!(words("list.txt", "cat, dog\ncow"), ("cat, dog|cow".to_owned(), 1));
        assert_eq!(words("list.csv", "Word,Clue").0, "");
        assert_eq!(words("list.csv", "cat,dog\ncow,hen"), ("cat|cow".to_owned(), 1));
    }
}
