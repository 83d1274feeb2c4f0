//! A line of a grid, as people type, paste or export it.

use super::table;
use crate::base::Place;

/// What stands for an empty cell, in any grid.
const BLANKS: &str = "._-·*xX";
const BARS: &str = "|│┃║¦!";

#[derive(Clone)]
pub(crate) struct TypedLine {
    pub place: Place,
    /// What stands between its separators. An empty field is an empty token.
    pub tokens: Vec<String>,
    /// Its cells, if each is one character. An empty field is `.`.
    pub marks: Vec<char>,
    /// Whether it is known to be a row. If not, it is a rule, unless it [fits](Self::fits).
    pub is_row: bool,
}

pub(crate) fn is_blank(mark: char) -> bool {
    BLANKS.contains(mark)
}

fn is_bar(mark: char) -> bool {
    BARS.contains(mark)
}

fn is_box_drawing(mark: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&mark)
}

fn is_decoration(mark: char) -> bool {
    mark.is_whitespace() || is_bar(mark) || is_box_drawing(mark) || ",;:+=".contains(mark)
}

/// Whether `text` is a line across a grid, or a row that cannot be told from one by itself.
pub(crate) fn is_rule(text: &str) -> bool {
    let is_stroke = |mark| is_decoration(mark) || "-*".contains(mark);
    let has_long_stroke = || ["--", "==", "─", "═"].iter().any(|stroke| text.contains(stroke));
    // Some programs draw corners as dots and apostrophes.
    text.chars().all(is_stroke)
        || text.chars().all(|mark| is_stroke(mark) || ".'".contains(mark)) && has_long_stroke()
}

impl TypedLine {
    /// `place` is a whole line, with the white space at its start.
    pub fn new(place: Place) -> Self {
        let tabs = "\t".repeat(place.source().tabs_after(&place));
        let text = place.text().replace('…', "...") + &tabs;
        let words = || text.split(is_decoration).filter(|word| !word.is_empty()).map(str::to_owned);
        let tokens = fields(&text).unwrap_or_else(|| words().collect());
        let marks =
            tokens.iter().flat_map(|token| if token.is_empty() { "." } else { token }.chars());
        Self { marks: marks.collect(), tokens, place, is_row: false }
    }

    pub fn text(&self) -> &str {
        self.place.text().trim()
    }

    /// Whether it has nothing at all, not even empty fields.
    pub fn is_gap(&self) -> bool {
        self.text().is_empty() && self.tokens.is_empty()
    }

    pub fn has_only_empty_fields(&self) -> bool {
        !self.tokens.is_empty() && self.tokens.iter().all(String::is_empty)
    }

    /// Whether it is a wide row with a token for each cell, some of them numbers of two figures.
    pub fn has_long_numbers(&self) -> bool {
        let is_short = |token: &&String| token.chars().count() < 2;
        let is_long = |token: &String| matches!(token.as_bytes(), [b'1', b'0'..=b'9']);
        let mut others = self.tokens.iter().filter(|token| !is_short(token)).peekable();
        self.tokens.len() > 9 && others.peek().is_some() && others.all(is_long)
    }

    /// How many cells it has.
    pub fn width(&self) -> usize {
        if self.has_long_numbers() { self.tokens.len() } else { self.marks.len() }
    }

    /// How many cells stand between its first bars, if bars part it into groups of several.
    pub fn group_width(&self) -> Option<usize> {
        let (first, _) = self.text().trim_matches(is_bar).split_once(is_bar)?;
        let width = match self.has_long_numbers() {
            true => first.split(is_decoration).filter(|word| !word.is_empty()).count(),
            false => first.chars().filter(|&mark| !is_decoration(mark)).count(),
        };
        (width > 1 && !self.tokens.iter().any(String::is_empty)).then_some(width)
    }

    /// Whether it is a row of the same grid as `model`. A line of dashes is, where they are that
    /// grid's blanks and are spaced as its cells are.
    pub fn fits(&self, model: &Self) -> bool {
        if self.is_row || self.width() != model.width() || self.text().contains(['+', '#']) {
            return self.is_row;
        }
        if self.has_only_empty_fields() {
            return model.tokens.iter().any(String::is_empty) || model.text().contains([',', ';']);
        }
        let has_other_blanks = model.marks.iter().any(|&mark| is_blank(mark) || mark == '0');
        let is_its_blank = self.marks.first().is_some_and(|mark| model.marks.contains(mark));
        (is_its_blank || !has_other_blanks) && self.tokens.len() == model.tokens.len()
    }
}

/// The fields of a line in which an empty one is a cell.
fn fields(text: &str) -> Option<Vec<String>> {
    let fields = match table::SEPARATORS.into_iter().find(|&separator| text.contains(separator)) {
        Some(separator) => table::cells(text, separator),
        None if text.contains('|') => {
            let text = text.trim();
            let inner = text.strip_prefix('|').map(|rest| rest.strip_suffix('|').unwrap_or(rest));
            inner.unwrap_or(text).split('|').map(|field| field.trim().to_owned()).collect()
        }
        None => return None,
    };
    if fields.iter().any(|field| field.contains(is_decoration)) {
        return None;
    }
    // A column of numbers with gaps in it is often saved as decimals.
    let whole = |field: String| match field.strip_suffix(".0") {
        Some(digit)
            if digit.parse::<u8>().is_ok() && digit.len() <= 2 && text.contains([',', ';']) =>
        {
            digit.to_owned()
        }
        _ => field,
    };
    let fields: Vec<String> = fields.into_iter().map(whole).collect();
    // Where blanks have a mark, an empty field is only indentation or a doubled bar.
    let has_marked_blanks =
        !text.contains('\\') && fields.iter().any(|field| field.contains(is_blank));
    Some(fields.into_iter().filter(|field| !(has_marked_blanks && field.is_empty())).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Source;

    fn typed(text: &str) -> TypedLine {
        let source = Source::new("t", text);
        TypedLine::new(source.place_of(source.text().trim_end_matches('\n')))
    }

    #[test]
    fn decoration_is_dropped_and_empty_fields_are_cells() {
        for text in [
            ".1..",
            "| . 1 | . . |",
            "│ . 1 │ . . │",
            ",1,,",
            ",1.0,,",
            "\"\";\"1\";;",
            "\t1\t\t",
            "\t.\t1\t.\t.",
            "|   | 1 |   |   |",
            "| . | 1 || . | . |",
            ".1!..",
        ] {
            assert_eq!(String::from_iter(typed(text).marks), ".1..", "{text}");
        }
    }

    #[test]
    fn dashes_are_a_row_only_where_they_are_the_blanks() {
        assert!(typed("- - | - -").fits(&typed("1 - | - 2")));
        assert!(!typed("- - | - -").fits(&typed("1 . | . 2")));
        assert!(!typed("- - + - -").fits(&typed("1 - | - 2")));
        assert!(!typed("----").fits(&typed("1 - - 2")));
    }
}
