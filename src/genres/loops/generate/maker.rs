//! One attempt at a puzzle, from its loop to its letters.

use std::collections::BTreeMap;

use super::commission::Commission;
use super::draft::{Draft, Palette};
use super::judge::{Judge, reach};
use super::marked::Marking;
use super::prune::{Kept, prune};
use super::sculptor::{Sculptor, Wish, least_cover};
use super::stages::{Method, Stage};
use super::{reading, straight};
use crate::base::{Cell, GridSize, Random, Symmetry};
use crate::genres::loops::puzzle::NEUTRAL_LETTERS;
use crate::genres::loops::values::{VALUES, Values};
use crate::genres::loops::{Clue, Kind, LoopPuzzle};
use crate::genres::themes::{Spelling, Theme};
use crate::genres::{Candidate, Maker};
use crate::solve::{Grade, Level};

/// A puzzle without a word starts with up to this many letters more than it must keep.
const MOST_EXTRA_LETTERS: usize = 3;
/// The loops that one attempt begins, until one of them has what is asked for.
const GROWTHS: usize = 6;
/// The first attempts of a stage insist on short steps; later ones take what the level allows.
const FUSSY_ATTEMPTS: u32 = 12;
/// The sets of values that one attempt tries on a picture.
const PALETTES_TRIED: usize = 12;

pub(super) struct LoopMaker {
    pub commission: Commission,
    pub stages: Vec<Stage>,
}

/// Clues that the ladder finishes, and the cells among them that spell the word.
type Clued = (Vec<Option<Clue>>, Vec<Cell>);

impl Maker for LoopMaker {
    fn attempts(&self) -> u32 {
        self.stages.iter().map(|stage| stage.attempts).sum()
    }

    fn attempt(&self, attempt: u32, random: &mut Random) -> Option<Candidate> {
        let mut turns =
            self.stages.iter().flat_map(|stage| (0..stage.attempts).map(move |turn| (stage, turn)));
        let (Stage { size, method, attempts }, turn) = turns.nth(attempt as usize)?;
        let mut judge = Judge::new(self.commission.goal, *size);
        judge.is_fussy = turn < FUSSY_ATTEMPTS.min(attempts / 2);
        let cover = least_cover(self.commission.goal.kind, turn, *attempts);
        let (clues, cells) = match method {
            Method::Reading => self.read(&mut judge, cover, random)?,
            _ => {
                let (draft, cells) = self.draft(method, &mut judge, cover, random)?;
                let mut clues = prune(draft, self.kept(&cells, *size), &mut judge, random)?;
                self.name_letters(&mut clues, *size, &cells, random);
                (clues, cells)
            }
        };
        judge.board.reset(&clues);
        Some(Candidate {
            grade: Grade::of(&mut judge.board, reach(Level::Expert)),
            solution: judge.board.solution()?,
            clues: Box::new(LoopPuzzle::new(self.commission.goal.kind, *size, clues)),
            theme: self.theme(method.spelling(), cells),
        })
    }

    fn note(&self) -> Option<String> {
        self.commission.picture.as_ref()?.mending.clone()
    }

    /// Says so if the puzzle does not show its word, although the request left that open.
    fn shortfall(&self, theme: &Theme) -> Option<String> {
        let word = &theme.word.as_ref().filter(|spelt| spelt.spelling == Spelling::Title)?.word;
        let was_asked_for = self.commission.spelling == Some(Spelling::Title)
            || self.commission.symmetry != Symmetry::None;
        let outcome = "its letters are the clues, but do not spell it";
        (!was_asked_for).then(|| format!("“{word}” fell back to `title` spelling: {outcome}"))
    }
}

impl LoopMaker {
    /// Clues that are all the word's, and the cells that spell it first.
    fn read(&self, judge: &mut Judge, cover: usize, random: &mut Random) -> Option<Clued> {
        let (size, letters) = (judge.board.size, &self.commission.word.as_ref()?.letters);
        let repeats = reading::repeats(letters.len(), size, random);
        let clues = reading::arrange(&letters.repeat(repeats), cover, judge, random)?;
        let clued = size.cells().filter(|&cell| clues[size.index(cell)].is_some());
        let cells = clued.take(letters.len()).collect();
        Some((clues, cells))
    }

    /// A loop that the ladder finds with all its clues, and the cells that spell the word.
    fn draft(
        &self,
        method: &Method,
        judge: &mut Judge,
        cover: usize,
        random: &mut Random,
    ) -> Option<(Draft, Vec<Cell>)> {
        let (size, word) = (judge.board.size, self.commission.word.as_ref());
        match method {
            Method::Grown => {
                let palette = self.palette(size, VALUES, random);
                let (draft, sculptor) = (0..GROWTHS)
                    .find_map(|_| self.grow(size, palette, Wish::default(), cover, random))?;
                Some((draft.mend(&sculptor, palette, judge, random)?, Vec::new()))
            }
            Method::Straight(places) => {
                let pattern = word?.pattern();
                let (run, (draft, sculptor)) = (0..GROWTHS).find_map(|_| {
                    let (run, wish, values) = straight::choose(&pattern, places, random)?;
                    Some((run, self.grow(size, Palette::Exactly(values), wish, cover, random)?))
                })?;
                let draft = draft.mend(&sculptor, Palette::Exactly(draft.values), judge, random)?;
                Some((draft, run.cells().collect()))
            }
            Method::Reading => None,
            Method::Marked => {
                let pattern = word?.pattern();
                let (marking, (draft, sculptor)) = (0..GROWTHS).find_map(|_| {
                    let marking = Marking::choose(&pattern, judge.goal.level, random);
                    let wish = Wish { marking: Some(marking.clone()), ..Wish::default() };
                    let palette = Palette::Exactly(marking.values());
                    Some((marking, self.grow(size, palette, wish, cover, random)?))
                })?;
                let draft = draft.mend(&sculptor, Palette::Exactly(draft.values), judge, random)?;
                Some((draft, marking.cells(&draft.shape)?))
            }
            Method::DrawnMarked(shapes) => (0..PALETTES_TRIED).find_map(|_| {
                let shape = *random.pick(shapes)?;
                let mut values = Vec::from_iter(shape.values().iter());
                random.shuffle(&mut values);
                let marking = Marking::beside(&shape, &word?.pattern(), &values)?;
                let draft = Draft { shape, values: marking.values() };
                Some((draft.solved(judge)?, marking.cells(&shape)?))
            }),
            Method::Drawn(shapes) => (0..PALETTES_TRIED).find_map(|_| {
                let shape = *random.pick(shapes)?;
                let offered = shape.values();
                let palette = self.palette(size, offered.len(), random);
                let values = palette.choose(offered, Values::EMPTY, random)?;
                Some((Draft { shape, values }.solved(judge)?, Vec::new()))
            }),
            Method::DrawnStraight(found) => {
                let (draft, run) = random.pick(found)?;
                Some((draft.solved(judge)?, run.cells().collect()))
            }
        }
    }

    fn grow(
        &self,
        size: GridSize,
        palette: Palette,
        wish: Wish,
        cover: usize,
        random: &mut Random,
    ) -> Option<(Draft, Sculptor)> {
        let sculptor =
            Sculptor::new(size, self.commission.symmetry, palette.count(), wish, cover, random);
        let shape = sculptor.grow(random)?;
        let values = palette.choose(shape.values(), Values::EMPTY, random)?;
        Some((Draft { shape, values }, sculptor))
    }

    /// The values to show, of a loop that can offer `offered` of them.
    fn palette(&self, size: GridSize, offered: usize, random: &mut Random) -> Palette {
        match (&self.commission.word, self.commission.goal.kind) {
            _ if self.commission.all_values => Palette::Exactly(Values::ALL),
            // Bounds alone seldom settle two letters, unless they are 0 and 1.
            (Some(word), _)
                if word.alphabet().len() == 2 && self.commission.goal.level == Level::Beginner =>
            {
                Palette::Exactly(Values::spanning(0, 1))
            }
            (Some(word), _) => Palette::Some(word.alphabet().len()),
            (None, Kind::Plain) => Palette::Any,
            (None, Kind::Lettered) => {
                let extra = random.below(MOST_EXTRA_LETTERS + 1);
                Palette::Some(offered.min(fewest_neutral_letters(size) + extra))
            }
        }
    }

    fn kept(&self, word_cells: &[Cell], size: GridSize) -> Kept {
        let values = match (&self.commission.word, self.commission.goal.kind) {
            _ if self.commission.all_values => VALUES,
            (Some(word), _) => word.alphabet().len(),
            (None, Kind::Plain) => 0,
            (None, Kind::Lettered) => fewest_neutral_letters(size),
        };
        Kept {
            symmetry: self.commission.symmetry,
            cells: word_cells.iter().copied().collect(),
            values,
        }
    }

    /// Replaces the stand-ins: those in `word_cells` as the word says, and others as they come.
    fn name_letters(
        &self,
        clues: &mut [Option<Clue>],
        size: GridSize,
        word_cells: &[Cell],
        random: &mut Random,
    ) {
        let mut names = BTreeMap::new();
        let mut spare = NEUTRAL_LETTERS.to_vec();
        if let Some(word) = &self.commission.word {
            let stand_ins = word_cells.iter().filter_map(|&cell| clues[size.index(cell)]);
            names.extend(stand_ins.zip(word.letters.iter().copied()));
            spare = word.alphabet();
            random.shuffle(&mut spare);
        }
        for clue in clues.iter_mut().flatten().filter(|clue| matches!(clue, Clue::Letter(_))) {
            let named = names.len();
            *clue = Clue::Letter(*names.entry(*clue).or_insert_with(|| spare[named]));
        }
    }

    fn theme(&self, spelling: Spelling, cells: Vec<Cell>) -> Theme {
        let Commission { word, picture, .. } = &self.commission;
        Theme {
            word: word.as_ref().map(|word| word.spelt(spelling, cells)),
            picture: picture.as_ref().map(|picture| picture.name.clone()),
            ..Theme::NONE
        }
    }
}

/// From two in the smallest grids to four.
fn fewest_neutral_letters(size: GridSize) -> usize {
    (size.area().isqrt() * 4 / 7).min(4)
}
