//! The puzzles that a section takes `from` files: all of them, or some by `count` and `difficulty`.

use std::collections::HashMap;
use std::sync::Arc;

use super::recipe::{read_difficulty, shaping_keys};
use crate::base::{Code, Error, Result, limits};
use crate::genres;
use crate::input::{Fields, Node, Resolver};
use crate::puzzle::{Collection, Entry, formats};

pub(super) fn read_given(
    from: &Node,
    fields: &Fields<'_>,
    files: &mut Resolver<'_>,
) -> Result<Vec<Entry>> {
    if let Some((name, key)) = fields.find(shaping_keys().filter(|&name| name != "difficulty")) {
        return Err(key
            .error(
                Code::Contradiction,
                format!("`{name}` shapes generated puzzles, but this section's come `from` a file"),
            )
            .help("remove it: the file's puzzles are graded as they are"));
    }
    let most = limits::PUZZLES_IN_A_BOOK;
    let count = fields.read("count", |node| Ok(node.number(1..=most as u64)? as usize))?;
    let difficulty = fields.get("difficulty");
    let is_picking = count.is_some() || difficulty.is_some();
    let entries = read_entries(from, fields, files, is_picking)?;
    if count > Some(entries.len()) {
        return Err(fields
            .require("count")?
            .error(Code::Contradiction, format!("`from` holds only {} puzzles", entries.len()))
            .help("lower `count`, or remove it"));
    }
    if difficulty.is_none() && count.is_none_or(|count| count == entries.len()) {
        return Ok(entries);
    }
    let levels = difficulty.map(read_difficulty).transpose()?;
    let (levels, is_cycle) = levels.unwrap_or_default();
    let collection = Arc::new(Collection { entries, count, levels, is_cycle });
    let picked = collection.pick(&HashMap::new(), &mut |_| true);
    let picked = picked.map_err(|error| error.at(from.place()))?;
    if picked.len() > most {
        return Err(over_limit(from));
    }
    let marked = |entry: &Entry| Entry { picked_from: Some(collection.clone()), ..entry.clone() };
    Ok(picked.into_iter().map(marked).collect())
}

fn over_limit(from: &Node) -> Error {
    let most = limits::PUZZLES_IN_A_BOOK;
    from.error(Code::OverLimit, format!("`from` holds more than a book's limit of {most} puzzles"))
        .help("pick some with `count`, or split the file into volumes")
}

fn read_entries(
    from: &Node,
    fields: &Fields<'_>,
    files: &mut Resolver<'_>,
    is_picking: bool,
) -> Result<Vec<Entry>> {
    let genre = fields.read("genre", |node| node.parse(genres::named))?;
    let most = if is_picking { limits::PUZZLES_IN_A_COLLECTION } else { limits::PUZZLES_IN_A_BOOK };
    let mut entries = Vec::new();
    for node in from.list() {
        let path = files.path(node)?;
        let read = formats::stream(&path, files, genre, &mut formats::gather(&mut entries, most));
        read.map_err(|error| error.at(node.place()))?;
        if entries.len() > most && !is_picking {
            return Err(over_limit(node));
        }
        entries.truncate(most);
    }
    if entries.is_empty() {
        return Err(from.error(Code::EmptyList, "`from` names no file"));
    }
    let name = genre.map(|genre| genre.info().name);
    match name.and_then(|name| Some((name, entries.iter().find(|entry| entry.genre() != name)?))) {
        Some((name, other)) => Err(Error::input(
            Code::Contradiction,
            format!("this puzzle is not a {name}, as its section says"),
        )
        .help("remove `genre` from the section; a file's puzzles name their own")
        .at(&other.place)),
        None => Ok(entries),
    }
}
