//! Turns a Linesweeper's numbers into letters, and adds the clues that the letters then need.

use std::collections::BTreeMap;

use super::puzzle::{NEUTRAL_LETTERS, count_around};
use super::spelling::runs;
use super::values::{VALUES, Values};
use super::{Clue, Kind, LoopPuzzle};
use crate::base::{Cell, Code, Error, Random, Result};
use crate::genres::themes::{SpeltWord, Theme, Word, pattern_of};
use crate::genres::{Completion, Encrypted, Encryption, Shortfall, Writable};
use crate::input::names::quoted;
use crate::solve::{Level, Solution};

/// How many choices of cells and values may miss their level before the search ends.
const MOST_MISSES: usize = 4;

/// The clues to start from, and the values that all clues may show.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Plan {
    /// The cells that spell a word straight.
    fixed: Vec<Cell>,
    values: Vec<u8>,
    /// Whether each of the values must occur, as a word's letters must.
    needs_all: bool,
}

struct Encryptor<'a> {
    numbers: &'a LoopPuzzle,
    cells: &'a [Cell],
    /// What a clue would say in each cell off the loop.
    counts: BTreeMap<Cell, u8>,
    /// The values of the setter's clues.
    shown: Values,
    level: Option<Level>,
    /// What came of each plan so far. Many words have the same one.
    tried: BTreeMap<Plan, Result<LoopPuzzle, Shortfall>>,
}

fn set_of(values: impl IntoIterator<Item = u8>) -> Values {
    values.into_iter().fold(Values::EMPTY, |all, value| all | Values::only(value.into()))
}

fn listed(values: Values) -> Vec<u8> {
    values.iter().map(|value| value as u8).collect()
}

/// `cells` are the loop of `numbers`.
pub(super) fn encrypt(
    numbers: &LoopPuzzle,
    cells: &[Cell],
    request: &Encryption<'_>,
) -> Result<Encrypted> {
    let off_loop = numbers.size.cells().filter(|cell| !cells.contains(cell));
    let counts: BTreeMap<Cell, u8> =
        off_loop.map(|cell| (cell, count_around(cell, cells))).collect();
    let shown = set_of(numbers.placed_clues().filter_map(|(cell, _)| counts.get(&cell).copied()));
    let mut encryptor =
        Encryptor { numbers, cells, counts, shown, level: request.level, tried: BTreeMap::new() };
    let found = match request.words {
        [] => encryptor.without_word().map(|puzzle| (puzzle, None)),
        words => encryptor.with_word(words).map(|(puzzle, word)| (puzzle, Some(word))),
    };
    let Some((puzzle, word)) = found else { return Err(encryptor.refusal(request.words)) };
    let added =
        puzzle.placed_clues().map(|clue| clue.0).filter(|&cell| numbers.clue(cell).is_none());
    let added = added.collect();
    Ok(Encrypted { clues: Box::new(puzzle), added, word })
}

impl Encryptor<'_> {
    fn offered(&self) -> Values {
        set_of(self.counts.values().copied())
    }

    /// The setter's cells and `more`, with the letter for each value that stands in its place.
    fn lettered(&self, more: &[Cell]) -> LoopPuzzle {
        let is_clue = |cell| self.numbers.clue(cell).is_some() || more.contains(&cell);
        let letter =
            |cell| Some(Clue::Letter(NEUTRAL_LETTERS[usize::from(*self.counts.get(&cell)?)]));
        let clues = self.numbers.size.cells().map(|cell| letter(cell).filter(|_| is_clue(cell)));
        LoopPuzzle::new(Kind::Lettered, self.numbers.size, clues.collect())
    }

    fn solution(&self) -> Solution {
        Solution::of_loop(self.cells.to_vec(), Some(NEUTRAL_LETTERS.into_iter().zip(0..).collect()))
    }

    fn carry_out(&mut self, plan: Plan) -> Option<LoopPuzzle> {
        let misses = self.tried.values().filter(|it| matches!(it, Err(Shortfall::TooEasy(_))));
        if !self.tried.contains_key(&plan) && misses.count() < MOST_MISSES {
            let (draft, solution) = (self.lettered(&plan.fixed), self.solution());
            let free = self.counts.iter().filter(|(cell, value)| {
                draft.clue(**cell).is_none() && plan.values.contains(value)
            });
            let places: Vec<Cell> = free.map(|(&cell, _)| cell).collect();
            let suffice = |added: &[Cell]| {
                let values = set_of(added.iter().chain(&plan.fixed).map(|cell| self.counts[cell]));
                !plan.needs_all || (values | self.shown).len() == plan.values.len()
            };
            let completion = Completion {
                draft: &draft,
                solution: &solution,
                level: self.level,
                suffice: &suffice,
            };
            let added = completion.choose(&places, &mut Random::new("encrypt", 0));
            let puzzle = added.map(|added| self.lettered(&[added, plan.fixed.clone()].concat()));
            self.tried.insert(plan.clone(), puzzle);
        }
        self.tried.get(&plan)?.clone().ok()
    }

    /// The letters are named in order of appearance, so that their names say nothing.
    fn without_word(&mut self) -> Option<LoopPuzzle> {
        let puzzle = self.carry_out(Plan {
            fixed: Vec::new(),
            values: listed(self.offered()),
            needs_all: false,
        })?;
        let named = |turn| {
            let mut letters = NEUTRAL_LETTERS;
            letters.rotate_left(turn);
            puzzle.renamed(&puzzle.alphabet(), &letters)
        };
        (0..VALUES)
            .map(named)
            .find(|named| named.rude_word(&Theme::default()).is_none())
            .or(Some(named(0)))
    }

    /// The first word that can stand in a straight line; else one that needs the fewest new letters.
    fn with_word(&mut self, words: &[Word]) -> Option<(LoopPuzzle, SpeltWord)> {
        let range = self.shown.len()..=self.offered().len();
        let mut words: Vec<&Word> =
            words.iter().filter(|word| range.contains(&word.alphabet().len())).collect();
        let mut runs_of_length = BTreeMap::new();
        for word in &words {
            let length = word.letters.len();
            let runs = runs_of_length.entry(length).or_insert_with(|| self.straight_plans(length));
            let pattern = word.pattern();
            for (_, plan) in runs.iter().filter(|run| run.0 == pattern) {
                if let Some(found) =
                    self.carry_out(plan.clone()).and_then(|it| it.renamed_for(word))
                {
                    return Some(found);
                }
            }
        }
        words.sort_by_cached_key(|word| word.alphabet().len());
        let palettes = (0..1_u32 << VALUES)
            .map(|bits| set_of((0..VALUES as u8).filter(|value| bits >> value & 1 == 1)));
        let mut palettes: Vec<Values> = palettes
            .filter(|&it| (self.shown - it).is_empty() && (it - self.offered()).is_empty())
            .collect();
        // The more cells may have a clue, the likelier it is that some are enough.
        palettes.sort_by_cached_key(|values| {
            self.counts.values().filter(|&&count| !values.contains(count.into())).count()
        });
        words.into_iter().find_map(|word| {
            let count = word.alphabet().len();
            palettes.iter().filter(|values| values.len() == count).find_map(|&values| {
                self.carry_out(Plan { fixed: Vec::new(), values: listed(values), needs_all: true })?
                    .renamed_for(word)
            })
        })
    }

    /// Each line of cells off the loop that shows all the setter's values, with its pattern.
    fn straight_plans(&self, length: usize) -> Vec<(Vec<usize>, Plan)> {
        let runs = runs(self.numbers.size, length, &|cell| self.counts.get(&cell).copied());
        let plans = runs.into_iter().filter_map(|(fixed, counts)| {
            let values = set_of(counts.iter().copied());
            let plan = Plan { fixed, values: listed(values), needs_all: true };
            (self.shown - values).is_empty().then(|| (pattern_of(&counts), plan))
        });
        plans.collect()
    }

    fn refusal(&self, words: &[Word]) -> Error {
        let (least, most) = (self.shown.len(), self.offered().len());
        let subject = match words {
            [word] => format!("{} has {}", quoted(&word.text), word.alphabet().len()),
            _ => "the list has none".to_owned(),
        };
        let Some(&shortfall) = self.tried.values().filter_map(|tried| tried.as_ref().err()).max()
        else {
            let range =
                if least == most { least.to_string() } else { format!("{least} to {most}") };
            let message = match self.tried.is_empty() {
                true => {
                    format!("this puzzle needs a word of {range} different letters, but {subject}")
                }
                false => "every way of spelling the word here spells a rude one too".to_owned(),
            };
            return Error::unmet(Code::NotSpelt, message).help("use another word, or leave it out");
        };
        if shortfall == Shortfall::Stalls && self.tried.keys().all(|plan| plan.values.len() < most)
        {
            let message = "the word's letters are too few for the clues that this loop needs";
            return Error::unmet(Code::NotSpelt, message)
                .help(format!("use a word of up to {most} different letters, or a higher level"));
        }
        let full = self.lettered(&self.counts.keys().copied().collect::<Vec<_>>());
        shortfall.refusal(&full, &full.solution_along(self.cells.to_vec()), self.level)
    }
}
