//! One puzzle's part of a hidden message, and where it is read.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::base::{Cell, Code, GridSize, Result};
use crate::input::Node;

/// Stands for a cell without a letter.
pub(crate) const NO_LETTER: char = '.';

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct MessagePart {
    /// Just what is read: capitals and figures.
    pub text: String,
    /// Where that is read, in order.
    pub cells: Vec<Cell>,
    /// The marked cell from which a loop is read, clockwise. It has no letter to give away.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Cell>,
    #[serde(flatten)]
    pub cipher: Cipher,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Cipher {
    /// The rows of the grid, with the text's letters among decoys.
    Letters(Vec<String>),
    /// The letter that each digit stands for.
    Key(BTreeMap<u8, char>),
}

impl MessagePart {
    pub fn letter(&self, cell: Cell) -> Option<char> {
        let Cipher::Letters(rows) = &self.cipher else { return None };
        rows.get(cell.row)?.chars().nth(cell.column).filter(|&letter| letter != NO_LETTER)
    }

    pub fn read(node: &Node, size: GridSize) -> Result<Self> {
        const LARGEST_DIGIT: u64 = 30;
        let fields = node.fields()?;
        fields.allow(&["text", "cells", "start", "letters", "key"])?;
        let read_entry = |(digit, letter): &(Node, Node)| {
            let one = letter.text()?.parse().ok();
            let one = one.ok_or_else(|| letter.error(Code::BadPuzzle, "expected one letter"))?;
            Ok((digit.number(1..=LARGEST_DIGIT)? as u8, one))
        };
        let cipher = match fields.get("key") {
            Some(key) => Cipher::Key(key.entries()?.iter().map(read_entry).collect::<Result<_>>()?),
            None => {
                let rows = fields.require("letters")?.row_texts()?;
                Cipher::Letters(rows.into_iter().map(|row| row.0.to_owned()).collect())
            }
        };
        Ok(Self {
            text: fields.require("text")?.text()?.to_owned(),
            cells: fields
                .list("cells")
                .iter()
                .map(|cell| cell.cell(size))
                .collect::<Result<_>>()?,
            start: fields.read("start", |cell| cell.cell(size))?,
            cipher,
        })
    }
}
