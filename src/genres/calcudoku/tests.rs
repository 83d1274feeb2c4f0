use std::collections::BTreeSet;

use super::cage::Cage;
use super::puzzle::CalcudokuPuzzle;
use super::testing::{any_puzzle, read};
use crate::base::{Cell, Random, Transform};
use crate::genres::{Editable, Identified, Provable, Solvable, Writable};
use crate::solve::ladder::{MOST_CASES, Reach};
use crate::solve::{Budget, Fact, Proof};
use crate::text::Strings;

const EXAMPLE: &str = "rows: [aabc, dabc, deef, gghf]
clues: {a: 6x, b: 3-, c: 2/, d: 7+, e: 1-, f: 3x, g: 2-, h: 3}";

/// The addition table of the numbers under `side`, with its rows, columns and digits shuffled.
fn latin_square(side: usize, random: &mut Random) -> Vec<u8> {
    let [rows, columns, digits] = [(); 3].map(|()| {
        let mut order: Vec<usize> = (0..side).collect();
        random.shuffle(&mut order);
        order
    });
    let digit = |cell: usize| 1 + digits[(rows[cell / side] + columns[cell % side]) % side] as u8;
    (0..side * side).map(digit).collect()
}

#[test]
fn no_step_contradicts_a_solution_and_every_step_has_words() {
    let (mut random, strings) = (Random::new("steps", 0), Strings::built_in());
    let mut used = BTreeSet::new();
    for side in (0..400).map(|round| [4, 5, 5, 6, 6, 6, 7, 7, 8, 10][round % 10]) {
        let digits = latin_square(side, &mut random);
        let puzzle = any_puzzle(side, &digits, &mut random);
        for step in &puzzle.explain().steps {
            let words = step.words(strings);
            for fact in step.finds() {
                let Fact::Digit { cell, digit, is } = fact else { continue };
                let is_sound = (digits[puzzle.size().index(cell)] == digit) == is;
                assert!(is_sound, "{}\n{}", words.text, puzzle.to_text(None));
            }
            assert!((1..=MOST_CASES).contains(&step.cases), "{}", words.text);
            assert!(words.text.ends_with('.') && !words.text.contains("  "), "{}", words.text);
            assert!(!words.place.is_empty() && !words.cells.is_empty(), "{}", words.text);
            used.insert(step.technique.name);
        }
    }
    assert!(used.len() >= 20, "only {used:?} were tried");
}

fn transformed(puzzle: &CalcudokuPuzzle, transform: Transform) -> CalcudokuPuzzle {
    let size = puzzle.size();
    let order: Vec<Cell> = transform.reading_order(size).collect();
    let moved = |cell: &Cell| size.cell(order.iter().position(|other| other == cell).unwrap());
    let cages = puzzle.cages.iter().rev();
    let cages =
        cages.map(|cage| Cage::new(cage.sign, cage.target, cage.cells.iter().map(moved).collect()));
    CalcudokuPuzzle::new(puzzle.side, puzzle.hidden, cages.collect())
}

#[test]
fn the_fingerprint_is_frozen_and_ignores_only_turns_and_reflections() {
    let puzzle = read(EXAMPLE);
    assert_eq!(puzzle.fingerprint(), 0xb70b_cf30_a3f8_c91b);
    assert_eq!(read("rows: [aa, ab]\nclues: {a: 5, b: 1}").fingerprint(), 0xe77a_f20f_3145_cec5);
    for transform in Transform::all() {
        assert_eq!(transformed(&puzzle, transform).fingerprint(), puzzle.fingerprint());
    }
    for (from, to) in [("6x", "6+"), ("6x", "6"), ("7+", "8+"), ("gghf", "ghhf")] {
        assert_ne!(read(&EXAMPLE.replace(from, to)).fingerprint(), puzzle.fingerprint());
    }
}

#[test]
fn a_puzzle_object_reads_back_whatever_the_order_of_its_cages() {
    let puzzle = read(&format!("{}\noperations: +-", EXAMPLE.replace("7+", "7")));
    let mut shuffled = puzzle.clone();
    shuffled.cages.reverse();
    shuffled.cages.iter_mut().for_each(|cage| cage.cells.reverse());
    let again = read(&serde_json::to_string(&shuffled).unwrap());
    assert_eq!(again, puzzle);
    assert_eq!(again.grade(Reach::FULL), puzzle.grade(Reach::FULL));
}

#[test]
fn an_extra_clue_settles_an_ambiguous_puzzle() {
    let puzzle = read("rows: [abc, ddd, eee]\nclues: {a: 1, b: 2, c: 3, d: 6+, e: 6x}");
    assert_eq!(puzzle.stall().len(), 6);
    let Proof::Multiple(wanted, _) = puzzle.prove(&mut Budget::BRIEF.clone()) else { panic!() };
    assert!(puzzle.with_clue(Cell::new(0, 0), &wanted).is_none());
    for cell in [Cell::new(1, 0), Cell::new(2, 1)] {
        let settled = puzzle.with_clue(cell, &wanted).unwrap().clues;
        assert_eq!(settled.prove(&mut Budget::BRIEF.clone()), Proof::Unique(wanted.clone()));
    }
}
