//! A puzzle on one line: alone, in a link, or as one field among others.

use super::answers::answer_in;
use crate::base::{Code, Error, Place, Result};
use crate::genres::{self, Address, Clues, lacking};
use crate::input::names;
use crate::puzzle::Entry;

/// A word or field that is shorter than this is no damaged puzzle, whatever it looks like.
const SHORTEST_DAMAGED: usize = 12;
const SHORTEST_DAMAGED_FIELD: usize = 60;
/// A damaged field is within this many characters of a whole one's length.
const LARGEST_SLIP: usize = 8;

type Reading = Option<Result<Box<dyn Clues>>>;

pub(super) fn require_line(line: &str, place: &Place) -> Result<Entry> {
    read_line(line, place).unwrap_or_else(|| Err(not_a_puzzle(place)))
}

/// `None` if no part of `line` looks like a puzzle.
pub(super) fn read_line(line: &str, place: &Place) -> Option<Result<Entry>> {
    let entry = |clues| Entry::bare(clues, place);
    let found = match read_alone(line) {
        Some(Ok(clues)) => Ok(entry(clues)),
        whole => match read_words(line) {
            Some(Ok(clues)) => Ok(entry(clues)),
            word => {
                let faults = || Some(word.or(whole)?.map(entry));
                read_fields(line, place).or_else(faults)?
            }
        },
    };
    Some(found.map_err(|error| error.at(place)))
}

/// `text` as one puzzle and nothing else.
pub(super) fn read_alone(text: &str) -> Reading {
    if let Some((page, id)) = text.split_once(".html#").filter(|_| !text.contains(' ')) {
        return read_page_link(page.rsplit('/').next()?, &percent_decoded(id));
    }
    genres::all().find_map(|genre| genre.read_line(text)).or_else(|| {
        let genre = names::quoted(Address::parse(text)?.genre);
        Some(Err(lacking(&format!("a reader for {genre} addresses"))))
    })
}

/// Each of Tatham's games has a page, and the IDs of several look alike.
fn read_page_link(game: &str, id: &str) -> Reading {
    if !id.starts_with(|c: char| c.is_ascii_digit()) || !id.contains([':', '#']) {
        return None;
    }
    let readers = || genres::all().filter(|genre| genre.line_formats().contains(&game));
    if readers().next().is_none() {
        return Some(Err(lacking(&format!("Tatham's game {}", names::quoted(game)))));
    }
    let damaged = || Error::input(Code::BadPuzzle, format!("this link holds no ID of {game}"));
    readers()
        .find_map(|genre| genre.read_line(id))
        .or_else(|| Some(Err(damaged().help("copy the whole link again"))))
}

fn percent_decoded(text: &str) -> String {
    let mut pieces = text.split('%');
    let mut decoded = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok()) {
            Some(byte) => decoded += &format!("{}{}", char::from(byte), &piece[2..]),
            None => decoded += &format!("%{piece}"),
        }
    }
    decoded
}

/// An ID or a link among other words. It has separators of its own, so it comes before fields.
fn read_words(line: &str) -> Reading {
    let words = line.split(|c: char| c.is_whitespace() || "\"<>()".contains(c));
    let mut codes =
        words.filter(|word| word.contains([':', '?', '%']) && word.len() >= SHORTEST_DAMAGED);
    codes.find_map(|word| {
        let word = word.trim_matches([',', ';', '\'']);
        // In a table, an address ends at the next separator.
        let address = word.split([',', ';']).find(|field| Address::parse(field).is_some());
        read_alone(address.unwrap_or(word))
    })
}

/// The longest field that is a puzzle, with another that is its answer.
fn read_fields(line: &str, place: &Place) -> Option<Result<Entry>> {
    let fields = line.split(|c: char| c.is_whitespace() || ",;:#|\"'()=".contains(c));
    let fields = fields.filter(|field| field.len() >= SHORTEST_DAMAGED);
    let read = fields.filter_map(|field| Some((field.len(), read_alone(field)?)));
    let (mut puzzles, mut faults) = (Vec::new(), Vec::new());
    for (length, clues) in read {
        match clues {
            Ok(clues) if !is_serial_number(&*clues) => puzzles.push(Entry::bare(clues, place)),
            Err(error) if length >= SHORTEST_DAMAGED_FIELD => faults.push((length, error)),
            _ => {}
        }
    }
    let largest = puzzles.iter().map(|entry| entry.clues.size().area()).max();
    puzzles.retain(|entry| Some(entry.clues.size().area()) == largest);
    let open = puzzles.iter().position(|entry| answer_in(&*entry.clues).is_none());
    // Beside a damaged puzzle, its answer must not be taken for one.
    let is_damaged = |length: usize| largest.is_none_or(|area| length + LARGEST_SLIP >= area);
    if let Some((_, error)) = faults.into_iter().find(|fault| open.is_none() && is_damaged(fault.0))
    {
        return Some(Err(error));
    }
    let mut entry = puzzles.get(open.unwrap_or(0))?.clone();
    entry.stated = open.and(puzzles.iter().find_map(|other| answer_in(&*other.clues))).map(Ok);
    Some(Ok(entry))
}

/// A long number has as many digits as a small grid has cells, but not that grid's digits.
fn is_serial_number(clues: &dyn Clues) -> bool {
    let is_too_large = |&digit: &u8| usize::from(digit) > clues.size().width;
    clues.bare_digits().is_some_and(|digits| digits.iter().any(is_too_large))
}

pub(super) fn not_a_puzzle(place: &Place) -> Error {
    Error::input(Code::NotAPuzzle, "this is not a puzzle")
        .help("a puzzle file holds JSON or YAML objects with a `genre`, grids, game IDs or links; docs/files.md lists the forms")
        .at(place)
}
