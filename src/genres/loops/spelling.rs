//! The words that a lettered puzzle spells, as it stands or with its letters renamed.

use super::{Clue, LoopPuzzle};
use crate::base::{Cell, GridSize};
use crate::genres::Writable;
use crate::genres::themes::{Spelling, SpeltWord, Theme, Word, pattern_of};

/// Every `length` neighbouring cells, across and then down, that all have a mark.
pub(super) fn runs<T>(
    size: GridSize,
    length: usize,
    mark: &dyn Fn(Cell) -> Option<T>,
) -> Vec<(Vec<Cell>, Vec<T>)> {
    let run = |first: Cell, (down, right): (usize, usize)| {
        let cells =
            (0..length).map(|step| Cell::new(first.row + down * step, first.column + right * step));
        let inside =
            |cell: Cell| (cell.row < size.height && cell.column < size.width).then_some(cell);
        cells.map(|cell| Some((cell, mark(inside(cell)?)?))).collect::<Option<_>>()
    };
    let starts =
        [(0, 1), (1, 0)].into_iter().flat_map(|way| size.cells().map(move |cell| (cell, way)));
    starts.filter_map(|(first, way)| run(first, way)).collect()
}

/// Clues that could spell a word: how, where, and the letters that stand there now.
struct Placing {
    spelling: Spelling,
    cells: Vec<Cell>,
    letters: Vec<char>,
}

impl LoopPuzzle {
    fn letter(&self, cell: Cell) -> Option<char> {
        if let Clue::Letter(letter) = self.clue(cell)? { Some(letter) } else { None }
    }

    /// The different letters, in the order in which they first occur.
    pub fn alphabet(&self) -> Vec<char> {
        let mut seen = std::collections::BTreeSet::new();
        self.size
            .cells()
            .filter_map(|cell| self.letter(cell))
            .filter(|&it| seen.insert(it))
            .collect()
    }

    /// Where the clues repeat as the letters of `word` do, best first. The grid may hold no others.
    fn placings(&self, word: &Word) -> Vec<Placing> {
        let (pattern, length, alphabet) = (word.pattern(), word.letters.len(), self.alphabet());
        if alphabet.len() != word.alphabet().len() {
            return Vec::new();
        }
        let placing = |spelling, (cells, letters)| Placing { spelling, cells, letters };
        let straight = runs(self.size, length, &|cell| self.letter(cell)).into_iter();
        let mut found: Vec<Placing> =
            straight.map(|run| placing(Spelling::Straight, run)).collect();
        let (cells, letters): (Vec<Cell>, Vec<char>) =
            self.placed_clues().map(|(cell, clue)| (cell, clue.mark())).unzip();
        if letters.len() >= length && letters.chunks(length).all(|time| time == &letters[..length])
        {
            found.push(placing(
                Spelling::Reading,
                (cells[..length].to_vec(), letters[..length].to_vec()),
            ));
        }
        found.retain(|placing| pattern_of(&placing.letters) == pattern);
        // In a title, any letter may stand for any: each turn of the alphabet is another choice.
        found.extend((0..alphabet.len()).map(|turn| {
            let letters = pattern.iter().map(|place| alphabet[(place + turn) % alphabet.len()]);
            placing(Spelling::Title, (Vec::new(), letters.collect()))
        }));
        found
    }

    /// Each way in which the letters, as they stand, spell `word`, best first. It may be read in
    /// the `marked` cells, whatever other clues stand between them.
    pub fn spellings_of(&self, word: &Word, marked: &[Cell]) -> Vec<SpeltWord> {
        if word.letters.is_empty() || self.letters() != word.letters.iter().copied().collect() {
            return Vec::new();
        }
        let is_spelt = |it: &Placing| it.spelling == Spelling::Title || it.letters == word.letters;
        let mut placings = self.placings(word);
        let letters: Option<Vec<char>> = marked.iter().map(|&cell| self.letter(cell)).collect();
        if let Some(letters) = letters.filter(|_| marked.is_sorted_by(|a, b| a < b)) {
            let titles = placings.partition_point(|it| it.spelling != Spelling::Title);
            let cells = marked.to_vec();
            placings.insert(titles, Placing { spelling: Spelling::Reading, cells, letters });
        }
        placings.into_iter().filter(is_spelt).map(|placing| placing.of(word)).collect()
    }

    /// The puzzle renamed to spell `word` in the best way that spells nothing rude.
    pub fn renamed_for(&self, word: &Word) -> Option<(Self, SpeltWord)> {
        self.placings(word).into_iter().find_map(|placing| {
            let puzzle = self.renamed(&placing.letters, &word.letters);
            let theme = Theme { word: Some(placing.of(word)), ..Theme::NONE };
            puzzle.rude_word(&theme).is_none().then_some((puzzle, theme.word?))
        })
    }

    /// With each of `old` replaced by the letter in the same place of `new`.
    pub fn renamed(&self, old: &[char], new: &[char]) -> Self {
        let rename = |clue: Clue| {
            let found = old.iter().zip(new).find(|pair| *pair.0 == clue.mark());
            found.map_or(clue, |pair| Clue::Letter(*pair.1))
        };
        Self::new(self.kind, self.size, self.clues.iter().map(|clue| clue.map(rename)).collect())
    }
}

impl Placing {
    fn of(self, word: &Word) -> SpeltWord {
        word.spelt(self.spelling, self.cells)
    }
}
