//! Reads a picture from its text file.

use super::outline::Flaw;
use super::picture::{BLANK, FILLED, Picture};
use crate::base::{Code, Error, Result, Source};
use crate::input::names::{quoted, same};

/// Rows or columns in a picture's file, blank ones included. No grid has room for so many.
const LONGEST_SIDE: usize = 64;

impl Picture {
    pub fn built_in(name: &str) -> Option<Self> {
        let (name, rows) = Self::BUILT_IN.iter().find(|it| same(name, it.0))?;
        Self::read_any(name, &Source::new(name, rows)).ok()
    }

    /// `None` if `name` is none of [`Self::OCCASIONS`].
    pub fn of_occasion(name: &str) -> Option<Vec<Self>> {
        Self::OCCASIONS.iter().find(|it| it.0 == name)?.1.split(' ').map(Self::built_in).collect()
    }

    /// Reads a text file drawn with `#` and `.`, whatever holes and pieces it has.
    pub fn read_any(name: &str, source: &Source) -> Result<Self> {
        let lines: Vec<&str> = source.lines().map(|(line, _)| line).collect();
        let context = format!("the picture {}", quoted(name));
        check_rows(&lines, source).map_err(|error| error.within(&context))?;
        Ok(Self::new(name, lines.into_iter().map(str::to_owned).collect()))
    }

    /// Reads such a file, and checks that it has a single outline.
    pub fn read(name: &str, source: &Source) -> Result<Self> {
        let picture = Self::read_any(name, source)?;
        match Flaw::of(&picture) {
            None => Ok(picture),
            Some(Flaw { reason, pixel }) => {
                let lines: Vec<&str> = source.lines().map(|(line, _)| line).collect();
                let drawn = &lines[pixel.row][pixel.column..=pixel.column];
                let error = Error::input(
                    Code::BadPicture,
                    format!("the picture {} has no single outline: {reason}", quoted(name)),
                );
                Err(error.at(&source.place_of(drawn)).help(picture.advice(pixel)))
            }
        }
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
    use crate::base::{Cell, GridSize};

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
        assert!(Picture::OCCASIONS.iter().all(|it| Picture::of_occasion(it.0).is_some()));
    }
}
