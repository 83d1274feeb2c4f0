//! OpenSudoku's XML: a `game` element for each puzzle, with its cells in `data`.

use roxmltree::{Document, Node};

use super::lines::{not_a_puzzle, require_line};
use crate::base::{Code, Error, Result, Source};
use crate::input::xml;
use crate::puzzle::Entry;

pub(super) fn is_xml(first_line: &str) -> bool {
    ["<?xml", "<opensudoku", "<!"].iter().any(|start| first_line.starts_with(start))
}

pub(super) fn read_xml(source: &Source) -> Result<Vec<Entry>> {
    let text = source.text().trim_start();
    xml::check_bounds(text).map_err(|error| error.at(&source.place_of(text)))?;
    let document = Document::parse(text).map_err(|cause| {
        let line = text.lines().nth(cause.pos().row.saturating_sub(1) as usize).unwrap_or(text);
        Error::input(Code::Syntax, format!("this XML is not well formed: {cause}"))
            .help("export the file again, without a DOCTYPE")
            .at(&source.place_of(line))
    })?;
    let place = |node: Node<'_, '_>| source.place_of(&text[node.range()]);
    let root = document.root_element();
    if !root.has_tag_name("opensudoku") {
        return Err(not_a_puzzle(&place(root)));
    }
    let author =
        root.children().find(|child| child.has_tag_name("author")).and_then(|it| it.text());
    let author = author.map(str::trim).filter(|author| !author.is_empty());
    let games = root.descendants().filter(|node| node.has_tag_name("game"));
    let read = |game: Node<'_, '_>| {
        let mut entry =
            require_line(&givens(game.attribute("data").unwrap_or_default()), &place(game))?;
        entry.labels.author = author.map(str::to_owned);
        Ok(entry)
    };
    games.map(read).collect()
}

/// A saved game has `value|notes|editable|` for each cell, and only the fixed cells are givens.
fn givens(data: &str) -> String {
    let Some((_, cells)) = data.split_once("version:") else { return data.to_owned() };
    let cells = cells.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
    let fields: Vec<&str> = cells.trim_start_matches("\\n").split('|').map(str::trim).collect();
    fields.chunks_exact(3).map(|cell| if cell[2] == "0" { cell[0] } else { "0" }).collect()
}
