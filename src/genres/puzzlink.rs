//! Addresses of puzz.link: `https://puzz.link/p?GENRE/WIDTH/HEIGHT/BODY`. Each genre codes its body.

use super::blank_runs::BlankRuns;
use super::typed::lacking;
use crate::base::{Code, Error, GridSize, Result};
use crate::input::{names, values};

pub(super) const FORMAT: &str = "puzzlink";
const BLANKS: BlankRuns = BlankRuns('g');

pub(crate) struct Address<'a> {
    /// As the site names it.
    pub genre: &'a str,
    /// What stands between the genre and the width.
    flags: Vec<&'a str>,
    sides: [&'a str; 2],
    pub body: &'a str,
}

impl<'a> Address<'a> {
    /// `None` if `text` does not look like one. Other hosts serve the same, so any will do.
    pub fn parse(text: &'a str) -> Option<Self> {
        let (_, query) = text.split_once('?').filter(|_| !text.contains(char::is_whitespace))?;
        let parts: Vec<&str> = query.split('/').collect();
        let is_number = |part: &&str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
        let width = parts.iter().position(is_number).filter(|&at| at > 0)?;
        let height = parts.get(width + 1).filter(|part| is_number(part))?;
        let genre = parts[0].trim_end_matches("_edit").trim_end_matches("_play");
        let is_name = genre.starts_with(|c: char| c.is_ascii_lowercase()) && !genre.contains('=');
        is_name.then(|| Self {
            genre,
            flags: parts[1..width].to_vec(),
            sides: [parts[width], height],
            body: parts.get(width + 2).copied().unwrap_or_default(),
        })
    }

    /// The stated size of a puzzle under the plain rules, with neither side over `largest`.
    pub(super) fn size(&self, largest: usize) -> Result<GridSize> {
        if let Some(flag) = self.flags.first() {
            return Err(lacking(&format!("the variant {} of {}", names::quoted(flag), self.genre)));
        }
        let [width, height] = self.sides.map(|side| {
            values::number(side, 1..=largest as u64).map_err(|e| e.within("the grid's side"))
        });
        Ok(GridSize { width: width? as usize, height: height? as usize })
    }

    /// A body of `count` numbers, with 0 for none. Each is a hexadecimal figure, or `-` and two.
    pub(super) fn numbers(&self, count: usize) -> Result<Vec<u8>> {
        if self.body.contains('.') {
            return Err(lacking("“?” clues"));
        }
        let (mut numbers, mut marks) = (Vec::new(), self.body.chars());
        while let Some(mark) = marks.next() {
            let figures =
                if mark == '-' { marks.by_ref().take(2).collect() } else { mark.to_string() };
            match (BLANKS.length(mark), u8::from_str_radix(&figures, 16)) {
                (Some(length), _) => numbers.resize(numbers.len() + length, 0),
                (_, Ok(number)) => numbers.push(number),
                _ => return Err(damaged(&format!("`{figures}` is not a number"))),
            }
            if numbers.len() > count {
                return Err(damaged("there are more cells than the grid has"));
            }
        }
        numbers.resize(count, 0);
        Ok(numbers)
    }
}

pub(super) fn write_numbers(numbers: &[u8]) -> String {
    let code = |&number: &u8| match number {
        0 => None,
        1..16 => Some(format!("{number:x}")),
        _ => Some(format!("-{number:x}")),
    };
    BLANKS.write(&Vec::from_iter(numbers.iter().map(code)), "")
}

pub(super) fn write(genre: &str, size: GridSize, body: &str) -> String {
    format!("https://puzz.link/p?{genre}/{}/{}/{body}", size.width, size.height)
}

pub(super) fn damaged(fault: &str) -> Error {
    Error::input(Code::BadPuzzle, format!("in this address: {fault}"))
        .help("copy the whole address again, on one line")
}
