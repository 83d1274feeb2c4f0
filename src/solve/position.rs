//! What a solver knows at one moment, in the few kinds of mark that every genre is solved with.

use std::collections::{BTreeMap, BTreeSet};

use crate::base::Cell;
use crate::base::bits::Set;

/// A board's marks, without its clues. Whatever is absent is undecided.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Position {
    /// The digits that are given or written.
    pub digits: BTreeMap<Cell, u8>,
    /// The pencil marks of the cells that are still empty.
    pub candidates: BTreeMap<Cell, Set<u8, u32>>,
    /// Whether a cell of a picture is filled.
    pub filled: BTreeMap<Cell, bool>,
    /// Whether a cell is on the loop.
    pub on_loop: BTreeMap<Cell, bool>,
    /// Whether the loop joins two neighbours, which stand in reading order.
    pub links: BTreeMap<[Cell; 2], bool>,
    /// Whether a loop along the grid's lines joins two neighbouring corners, in reading order. A
    /// corner is known by the cell whose top left corner it is.
    pub edges: BTreeMap<[Cell; 2], bool>,
    /// The values that each letter may still have.
    pub letters: BTreeMap<char, Set<u8, u32>>,
    pub notes: BTreeSet<Note>,
}

/// What a solver jots in the margin, because it is about several cells at once.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Note {
    /// One of `cells` holds `digit`.
    Among { cells: Vec<Cell>, digit: u8 },
    /// `cells` do not hold just these `digits`, in any order.
    NotCombination { cells: Vec<Cell>, digits: Vec<u8> },
    /// The loop does not take all of `on` while it leaves all of `off`.
    NotWay { on: Vec<Cell>, off: Vec<Cell> },
    /// The same for edges.
    NotEdges { on: Vec<[Cell; 2]>, off: Vec<[Cell; 2]> },
}

/// One thing that a step finds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    Digit { cell: Cell, digit: u8, is: bool },
    Filled { cell: Cell, is: bool },
    OnLoop { cell: Cell, is: bool },
    Link { cells: [Cell; 2], is: bool },
    Edge { corners: [Cell; 2], is: bool },
    Letter { letter: char, value: u8, is: bool },
    Noted(Note),
}

impl Position {
    /// All that is known here and was not in `before`.
    pub fn since(&self, before: &Self) -> Vec<Fact> {
        let mut facts = Vec::new();
        let written = added(&self.digits, &before.digits);
        facts.extend(written.map(|(cell, digit)| Fact::Digit { cell, digit, is: true }));
        for (cell, _, lost) in narrowed(&self.candidates, &before.candidates) {
            facts.extend(lost.iter().map(|digit| Fact::Digit { cell, digit, is: false }));
        }
        facts.extend(
            added(&self.filled, &before.filled).map(|(cell, is)| Fact::Filled { cell, is }),
        );
        let cells = added(&self.on_loop, &before.on_loop);
        facts.extend(cells.map(|(cell, is)| Fact::OnLoop { cell, is }));
        facts.extend(added(&self.links, &before.links).map(|(cells, is)| Fact::Link { cells, is }));
        let edges = added(&self.edges, &before.edges);
        facts.extend(edges.map(|(corners, is)| Fact::Edge { corners, is }));
        for (letter, left, lost) in narrowed(&self.letters, &before.letters) {
            let fact = |value, is| Fact::Letter { letter, value, is };
            match left.single() {
                Some(value) => facts.push(fact(value, true)),
                None => facts.extend(lost.iter().map(|value| fact(value, false))),
            }
        }
        facts.extend(self.notes.difference(&before.notes).cloned().map(Fact::Noted));
        facts
    }
}

fn added<K: Copy + Ord, V: Copy>(
    now: &BTreeMap<K, V>,
    before: &BTreeMap<K, V>,
) -> impl Iterator<Item = (K, V)> {
    now.iter().filter(|(key, _)| !before.contains_key(key)).map(|(&key, &value)| (key, value))
}

/// Each key whose set has shrunk, with what it has left and what it has lost.
fn narrowed<K: Copy + Ord>(
    now: &BTreeMap<K, Set<u8, u32>>,
    before: &BTreeMap<K, Set<u8, u32>>,
) -> impl Iterator<Item = (K, Set<u8, u32>, Set<u8, u32>)> {
    let sets = now.iter().filter_map(|(&key, &left)| Some((key, left, *before.get(&key)? - left)));
    sets.filter(|(_, _, lost)| !lost.is_empty())
}
