//! Drawn positions for the tests of techniques.

use std::sync::Arc;

use super::{Candidates, Deduction, DigitSet, Houses, TakesGivens};
use crate::base::Random;
use crate::solve::ladder::{self, MOST_CASES, Observer, Reach, Technique};
use crate::text::Strings;

/// Narrows `grid` to a drawing with a word for each cell: `.` leaves the cell as it is, `=4` fills
/// it, `124` keeps only those candidates, and `-12` takes those away.
pub fn mark(grid: &mut Candidates, drawing: &str) {
    for (cell, word) in drawing.split_whitespace().enumerate() {
        let digits: DigitSet = word.chars().filter_map(|c| Some(c.to_digit(10)? as u8)).collect();
        match word.as_bytes()[0] {
            b'=' => grid.place(cell, digits.single().unwrap()),
            b'.' | b'-' => drop(grid.eliminate(cell, digits)),
            _ => drop(grid.restrict(cell, digits)),
        }
    }
}

/// A Latin square, marked as `drawing` shows.
pub fn latin(side: usize, drawing: &str) -> Candidates {
    let digits = DigitSet::up_to(side as u8);
    let mut grid = Candidates::new(Arc::new(Houses::lines(side, digits)), digits);
    mark(&mut grid, drawing);
    grid
}

/// Makes the moves that `find` sees in `grid`, and returns their sentences.
pub fn make(
    grid: &mut Candidates,
    find: impl Fn(&mut Candidates, &mut Vec<Deduction>),
) -> Vec<String> {
    let mut moves = Vec::new();
    find(grid, &mut moves);
    let texts = moves.iter().map(|step| step.describe(grid, Strings::built_in()).text).collect();
    moves.iter().for_each(|step| step.apply(grid));
    assert!(moves.iter().all(|step| !step.is_open(grid)));
    texts
}

/// About `percent` of the digits of `solution`.
pub fn some_of(solution: &[u8], percent: usize, random: &mut Random) -> Vec<u8> {
    solution.iter().map(|&digit| digit * u8::from(random.chance(percent, 100))).collect()
}

/// Climbs from `board`, checking each step against `solution`, and returns the techniques used. A
/// random one is left out, which gives the rarer ones their turn.
pub fn climb_soundly<B: TakesGivens>(
    mut board: B,
    solution: &[u8],
    random: &mut Random,
) -> Vec<&'static str> {
    struct Witness<'a>(&'a [u8], Vec<&'static str>);

    impl<B: TakesGivens> Observer<B> for Witness<'_> {
        fn step(&mut self, board: &B, technique: &'static Technique, step: &B::Move) {
            let mut after = board.clone();
            after.apply(step);
            let grid = after.grid_mut();
            let is_kept = |cell| grid.options(cell).contains(self.0[cell]);
            assert!((0..self.0.len()).all(is_kept), "{} is unsound", technique.name);
            for house in grid.every_house() {
                let held = grid.houses()[house].cells().map(|cell| self.0[cell]).collect();
                assert!(grid.required(house).is_subset_of(held), "{} is unsound", technique.name);
            }
            assert!((1..=MOST_CASES).contains(&board.cases(step)));
            self.1.push(technique.name);
        }
    }

    let without = random.pick(board.ladder()).map(|rung| rung.technique.name);
    let mut witness = Witness(solution, Vec::new());
    ladder::climb(&mut board, Reach { without, ..Reach::FULL }, &mut Vec::new(), &mut witness);
    witness.1
}
