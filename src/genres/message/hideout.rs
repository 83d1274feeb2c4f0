//! Where in one puzzle a text can hide, and how it is put there.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::decoys;
use crate::base::{Cell, GridSize, Random};
use crate::genres::themes::{Cipher, MessagePart, NO_LETTER};
use crate::genres::{Clues, LetterCells};
use crate::solve::{Fact, Solution};

/// A grid takes a letter for this many of its cells, which leaves room for decoys.
const CELLS_FOR_A_LETTER: usize = 4;
const FEWEST_DECOYS: usize = 12;
/// A key has one decoy, and one more for this many digits.
const DIGITS_FOR_A_DECOY: usize = 8;

pub(super) enum Hideout {
    Letters {
        size: GridSize,
        cells: LetterCells,
        start: Option<Cell>,
    },
    /// For each digit from 1, its empty cells in the order in which a solver fills them.
    Key(Vec<Vec<Cell>>),
}

impl Hideout {
    pub fn of(clues: &dyn Clues, solution: &Solution) -> Self {
        let (steps, size) = (clues.explain().steps, clues.size());
        let mut finds = steps.iter().flat_map(|step| step.finds());
        if let Some(mut cells) = clues.letter_cells(solution) {
            // The mark is on the first cell that a solver finds anyway, so it is no clue.
            let first = finds.find_map(|fact| match fact {
                Fact::OnLoop { cell, is: true } => Some(cell),
                _ => None,
            });
            let start = first.or(cells.read.first().copied()).filter(|_| cells.is_loop);
            if let Some(at) = cells.read.iter().position(|&cell| Some(cell) == start) {
                cells.read.rotate_left(at);
                cells.read.remove(0);
            }
            return Self::Letters { size, cells, start };
        }
        let largest = size.cells().map(|cell| solution.digit(cell)).max().unwrap_or(0);
        let mut by_digit = vec![Vec::new(); largest.into()];
        let written = finds.filter_map(|fact| match fact {
            Fact::Digit { cell, is: true, .. } => Some(cell),
            _ => None,
        });
        for cell in written.chain(clues.stall()) {
            if let Some(index) = solution.digit(cell).checked_sub(1) {
                by_digit[usize::from(index)].push(cell);
            }
        }
        Self::Key(by_digit)
    }

    /// One with as little room as another puzzle of its kind may have.
    pub fn poorer(&self) -> Self {
        const USUAL_USES: usize = 2;
        match self {
            Self::Letters { size, cells, start } => {
                let read = cells.read[..cells.read.len() * 3 / 5].to_vec();
                let cells = LetterCells { read, unread: Vec::new(), is_loop: cells.is_loop };
                Self::Letters { size: *size, cells, start: *start }
            }
            Self::Key(by_digit) => {
                let few = |cells: &Vec<Cell>| cells.iter().take(USUAL_USES).copied().collect();
                Self::Key(by_digit.iter().map(few).collect())
            }
        }
    }

    /// How many of the first of `letters` it can hold.
    pub fn holds(&self, letters: &[char]) -> usize {
        match self {
            Self::Letters { size, cells, .. } => {
                let room = size.width * size.height / CELLS_FOR_A_LETTER;
                letters.len().min(room).min(cells.read.len())
            }
            Self::Key(by_digit) => {
                let mut rooms: Vec<usize> = by_digit.iter().map(Vec::len).collect();
                rooms.sort_by_key(|&room| Reverse(room));
                rooms.truncate(rooms.len().saturating_sub(1 + rooms.len() / DIGITS_FOR_A_DECOY));
                let fits = |&length: &usize| {
                    let uses = by_use(&letters[..length]);
                    uses.len() <= rooms.len() && uses.iter().zip(&rooms).all(|(a, b)| a.1 <= *b)
                };
                (1..=letters.len()).take_while(fits).count()
            }
        }
    }

    /// Hides `text`, all of which it [holds](Self::holds), among decoys from `pool`.
    pub fn hide(&self, text: &[char], pool: &[char], random: &mut Random) -> MessagePart {
        let (cells, start, cipher) = match self {
            Self::Letters { size, cells, start } => {
                let (cells, rows) = scatter(*size, cells, text, pool, random);
                (cells, *start, Cipher::Letters(rows))
            }
            Self::Key(by_digit) => {
                let (cells, key) = encipher(by_digit, text, pool, random);
                (cells, None, Cipher::Key(key))
            }
        };
        MessagePart { text: text.iter().collect(), cells, start, cipher }
    }
}

/// The different letters with their numbers of uses, the most used first.
fn by_use(text: &[char]) -> Vec<(char, usize)> {
    let mut uses = BTreeMap::new();
    text.iter().for_each(|&letter| *uses.entry(letter).or_default() += 1);
    let mut uses = Vec::from_iter(uses);
    uses.sort_by_key(|&(_, count)| Reverse(count));
    uses
}

/// A cell for each letter, one from each stretch of those that are read, and the rows of letters.
fn scatter(
    size: GridSize,
    LetterCells { read, unread, .. }: &LetterCells,
    text: &[char],
    pool: &[char],
    random: &mut Random,
) -> (Vec<Cell>, Vec<String>) {
    let mut rows = vec![vec![NO_LETTER; size.width]; size.height];
    let (mut cells, edge) = (Vec::new(), |index: usize| index * read.len() / text.len());
    for (index, &letter) in text.iter().enumerate() {
        let cell = read[edge(index) + random.below(edge(index + 1) - edge(index))];
        rows[cell.row][cell.column] = letter;
        cells.push(cell);
    }
    // Some stay bare, or a bare cell would be known to be among those that are read.
    let count = (2 * text.len()).max(FEWEST_DECOYS).min(unread.len() - unread.len() / 4);
    let mut unread = unread.clone();
    random.shuffle(&mut unread);
    for cell in &unread[..count] {
        rows[cell.row][cell.column] = pool[random.below(pool.len())];
    }
    (cells, rows.into_iter().map(String::from_iter).collect())
}

/// A cell for each letter, and the key that turns their digits into the letters.
fn encipher(
    by_digit: &[Vec<Cell>],
    text: &[char],
    pool: &[char],
    random: &mut Random,
) -> (Vec<Cell>, BTreeMap<u8, char>) {
    let mut free = Vec::from_iter((1..).zip(by_digit));
    random.shuffle(&mut free);
    let (mut key, mut cells) = (BTreeMap::new(), vec![Cell::new(0, 0); text.len()]);
    for (letter, uses) in by_use(text) {
        let roomy = free.iter().position(|(_, cells)| cells.len() >= uses);
        let (digit, own) = free.remove(roomy.expect("the text is known to fit"));
        // The cells that are filled late, so that half a solve does not tell the text.
        let mut late = own[own.len() - uses.max(own.len().div_ceil(2))..].to_vec();
        random.shuffle(&mut late);
        let places = cells.iter_mut().zip(text).filter(|(_, wanted)| **wanted == letter);
        places.zip(late).for_each(|((place, _), cell)| *place = cell);
        key.insert(digit, letter);
    }
    key.extend(free.iter().map(|it| it.0).zip(decoys::unlike(text, free.len(), pool, random)));
    (cells, key)
}

/// Whether a reader who has `solution` reads just the part's text, in just its cells.
pub(crate) fn is_readable(part: &MessagePart, clues: &dyn Clues, solution: &Solution) -> bool {
    match (&part.cipher, clues.letter_cells(solution)) {
        (Cipher::Key(key), None) => {
            let read = part.cells.iter().map(|&cell| key.get(&solution.digit(cell)).copied());
            read.eq(part.text.chars().map(Some))
        }
        (Cipher::Letters(_), Some(LetterCells { mut read, .. })) => {
            let start = read.iter().position(|&cell| Some(cell) == part.start);
            read.rotate_left(start.unwrap_or(0));
            read.retain(|&cell| part.letter(cell).is_some());
            read == part.cells
                && read.iter().filter_map(|&it| part.letter(it)).eq(part.text.chars())
        }
        _ => false,
    }
}
