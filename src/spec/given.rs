//! The puzzles that a section takes `from` files.

use super::recipe::shaping_keys;
use crate::base::{Code, Error, Result, limits};
use crate::genres;
use crate::input::{Fields, Node, Resolver};
use crate::puzzle::{Entry, formats};

pub(super) fn read_given(
    from: &Node,
    fields: &Fields<'_>,
    files: &mut Resolver<'_>,
) -> Result<Vec<Entry>> {
    if let Some((name, key)) = fields.find(shaping_keys()) {
        return Err(key
            .error(
                Code::Contradiction,
                format!("`{name}` shapes generated puzzles, but this section's come `from` a file"),
            )
            .help("remove it: the file's puzzles are graded as they are"));
    }
    let genre = fields.read("genre", |node| node.parse(genres::named))?;
    let mut entries = Vec::new();
    for node in from.list() {
        let (path, most) = (files.path(node)?, limits::PUZZLES_IN_A_BOOK);
        let read = formats::stream(&path, files, genre, &mut formats::gather(&mut entries, most));
        read.map_err(|error| error.at(node.place()))?;
        if entries.len() > most {
            let message = format!("`from` holds more than a book's limit of {most} puzzles");
            return Err(node.error(Code::OverLimit, message).help("split the file into volumes"));
        }
    }
    if entries.is_empty() {
        return Err(from.error(Code::EmptyList, "`from` names no file"));
    }
    if let Some(genre) = genre {
        let name = genre.info().name;
        if let Some(other) = entries.iter().find(|entry| entry.clues.genre().name != name) {
            return Err(Error::input(
                Code::Contradiction,
                format!("this puzzle is not a {name}, as its section says"),
            )
            .help("remove `genre` from the section; a file's puzzles name their own")
            .at(&other.place));
        }
    }
    match fields.get("count") {
        Some(count) if count.number(1..=u32::MAX.into())? != entries.len() as u64 => Err(count
            .error(
                Code::Contradiction,
                format!("`from` holds {} puzzles, and all of them are printed", entries.len()),
            )
            .help("remove `count`, and leave puzzles out with `skip`")),
        _ => Ok(entries),
    }
}
