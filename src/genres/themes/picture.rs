//! A silhouette whose outline is a puzzle's loop.

use super::outline::Flaw;
use crate::base::{Cell, Code, Error, GridSize, Result, Source};
use crate::input::names::quoted;

const FILLED: char = '#';
const BLANK: char = '.';
/// Rows or columns in a picture's file, blank ones included. No grid has room for so many.
const LONGEST_SIDE: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Picture {
    pub name: String,
    /// Rows of `#` and `.`, of equal length.
    pub rows: Vec<String>,
}

impl Picture {
    /// The built-in pictures: each name, and its file.
    pub const BUILT_IN: &[(&str, &str)] = embedded!("pictures":
        "arrow", "bell", "boat", "castle", "cat", "crown", "dog", "duck", "fish", "heart", "house",
        "moon", "mushroom", "rocket", "star", "tree", "trophy"
    );

    /// Reads a text file drawn with `#` and `.`, and checks that it has a single outline.
    pub fn read(name: &str, source: &Source) -> Result<Self> {
        let lines: Vec<&str> = source.lines().map(|(line, _)| line).collect();
        let context = format!("the picture {}", quoted(name));
        check_rows(&lines, source).map_err(|error| error.within(&context))?;
        let rows = lines.iter().map(|&line| line.to_owned()).collect();
        let picture = Self { name: name.to_owned(), rows };
        match Flaw::of(&picture) {
            None => Ok(picture),
            Some(Flaw { reason, pixel }) => {
                let drawn = &lines[pixel.row][pixel.column..=pixel.column];
                let error = Error::input(
                    Code::BadPicture,
                    format!("{context} has no single outline: {reason}"),
                );
                Err(error.at(&source.place_of(drawn)).help(picture.advice(pixel)))
            }
        }
    }

    /// The size as drawn, with any blank border.
    pub fn size(&self) -> GridSize {
        GridSize { width: self.rows.first().map_or(0, String::len), height: self.rows.len() }
    }

    pub fn is_filled(&self, pixel: Cell) -> bool {
        let drawn = self.rows.get(pixel.row).and_then(|row| row.as_bytes().get(pixel.column));
        drawn.is_some_and(|&drawn| char::from(drawn) == FILLED)
    }

    /// The filled pixels, in reading order.
    pub fn pixels(&self) -> impl Iterator<Item = Cell> + Clone {
        self.size().cells().filter(|&pixel| self.is_filled(pixel))
    }

    /// The first corner and the size of the smallest box around the filled pixels.
    pub fn bounds(&self) -> (Cell, GridSize) {
        let span = |along: fn(Cell) -> usize| {
            let first = self.pixels().map(along).min().unwrap_or(0);
            (first, self.pixels().map(along).max().map_or(0, |last| last + 1 - first))
        };
        let ((top, height), (left, width)) = (span(|pixel| pixel.row), span(|pixel| pixel.column));
        (Cell::new(top, left), GridSize { width, height })
    }

    /// The picture with `pixel` changed, if that leaves it a single outline.
    pub fn changed(&self, pixel: Cell) -> Option<Self> {
        Some(self.toggled(pixel))
            .filter(|picture| picture.pixels().next().is_some() && !Flaw::is_in(picture))
    }

    fn toggled(&self, pixel: Cell) -> Self {
        let mut picture = self.clone();
        let drawn = self.opposite(pixel).to_string();
        picture.rows[pixel.row].replace_range(pixel.column..=pixel.column, &drawn);
        picture
    }

    /// Tells the user to change `pixel`.
    pub fn advice(&self, pixel: Cell) -> String {
        let (row, column) = (pixel.row + 1, pixel.column + 1);
        format!("change the pixel in row {row}, column {column} to `{}`", self.opposite(pixel))
    }

    fn opposite(&self, pixel: Cell) -> char {
        if self.is_filled(pixel) { BLANK } else { FILLED }
    }
}

fn check_rows(lines: &[&str], source: &Source) -> Result<()> {
    let how_to_draw = "draw the shape with `#`, and what is around it with `.`";
    for (index, line) in lines.iter().enumerate() {
        if let Some(stray) = line.matches(|c| c != FILLED && c != BLANK).next() {
            let error = Error::input(Code::BadPicture, format!("{} is not a pixel", quoted(stray)));
            return Err(error.at(&source.place_of(stray)).help(how_to_draw));
        }
        let (length, first) = (line.len(), lines[0].len());
        let refusal = if length != first {
            Error::input(
                Code::BadPicture,
                format!("row {} has {length} pixels, but row 1 has {first}", index + 1),
            )
            .help("fill out the short rows with `.`")
        } else if length > LONGEST_SIDE || index >= LONGEST_SIDE {
            Error::input(
                Code::OverLimit,
                format!("it has more than {LONGEST_SIDE} rows or columns"),
            )
            .help("draw it smaller: about 9 pixels each way suits every grid")
        } else {
            continue;
        };
        return Err(refusal.at(&source.place_of(line)));
    }
    if lines.iter().any(|line| line.contains(FILLED)) {
        Ok(())
    } else {
        Err(Error::input(Code::BadPicture, "it is blank").at(&source.place(0..0)).help(how_to_draw))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(rows: &str) -> Result<Picture> {
        Picture::read("own", &Source::new("own.txt", &rows.replace('/', "\n")))
    }

    fn assert_refused(rows: &str, parts: &[&str]) {
        let report = read(rows).unwrap_err().to_string();
        assert!(parts.iter().all(|part| report.contains(part)), "{report}");
    }

    #[test]
    fn blank_lines_and_borders_are_not_part_of_the_shape() {
        let picture = read("/.... //..##/..#./").unwrap();
        assert_eq!(picture.bounds(), (Cell::new(1, 2), GridSize::square(2)));
    }

    #[test]
    fn malformed_files_are_refused_with_their_place() {
        assert_refused("##/#é", &["`é` is not a pixel", "own.txt:2:2"]);
        assert_refused("###//##", &["row 2 has 2 pixels", "own.txt:3:1"]);
        assert_refused("../..", &["blank"]);
        assert_refused("", &["blank"]);
        assert_refused(&"#".repeat(65), &["more than 64"]);
    }

    #[test]
    fn a_shape_without_one_outline_gets_the_pixel_to_change() {
        assert_refused("###/#.#/###", &["hole", "row 2, column 2 to `#`", "own.txt:2:2"]);
        assert_refused("##.##/##.##", &["separate pieces", "row 1, column 3 to `#`"]);
        assert_refused("##...#/##....", &["separate pieces", "row 1, column 6 to `.`"]);
        assert_refused("##../##../..##", &["only at a corner", "row 2, column 3 to `#`"]);
        // Filling this corner would close a hole.
        assert_refused("####/#..#/#..#/###.", &["only at a corner", "row 3, column 4 to `.`"]);
    }

    #[test]
    fn the_built_in_pictures_are_well_formed() {
        for (name, drawing) in Picture::BUILT_IN {
            let picture = Picture::read(name, &Source::new(name, drawing)).unwrap();
            assert_eq!(picture.bounds().1, picture.size(), "{name}");
        }
    }
}
