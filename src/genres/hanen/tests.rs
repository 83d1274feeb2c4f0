use super::*;

use super::board::HanenBoard;
use super::info::{INFO, PERFECT};
use super::ladder::LADDER;
use super::lines::{CELLS, LINES, PERFECT_SUM, SIDE, SIZE, Sums, USES};
use super::puzzle::HanenPuzzle;
use crate::base::{Random, Transform};
use crate::genres::options::OptionValue;
use crate::genres::testing::{check_levels, generate, read};
use crate::genres::{Clues, Identified, Provable, Request, Rules};
use crate::solve::digits::DigitSet;
use crate::solve::digits::testing::{climb_soundly, mark, some_of};
use crate::solve::ladder::{Board, Reach};
use crate::solve::{Budget, Explained, Level, Proof, Solution};
use crate::text::Strings;

fn request(level: Level, is_perfect: bool) -> Request {
    let mut request = Request::new(&INFO, level);
    request.options.set_value(&PERFECT.spec, OptionValue::Flag(is_perfect));
    request
}

fn prove(clues: &dyn Clues) -> Proof {
    clues.prove(&mut Budget::THOROUGH.clone())
}

fn sums_of(digits: &[u8]) -> Sums {
    let mut sums = [0; LINES];
    for (cell, digit) in SIZE.cells().zip(digits) {
        sums[cell.row] += digit;
        sums[SIDE + cell.column] += digit;
    }
    sums
}

/// A finished grid, Perfect for even seeds.
fn solution(seed: u64) -> Vec<u8> {
    let made = generate(&request(Level::Beginner, seed.is_multiple_of(2)), seed).unwrap();
    SIZE.cells().map(|cell| made.solution.digit(cell)).collect()
}

#[test]
fn every_level_is_generated_plain_and_perfect() {
    for is_perfect in [false, true] {
        check_levels(&request(Level::Beginner, is_perfect), 10);
    }
    assert_eq!(sums_of(&solution(0)), [PERFECT_SUM; LINES]);
    assert_ne!(sums_of(&solution(1)), [PERFECT_SUM; LINES]);
}

#[test]
fn every_technique_can_be_featured_and_has_its_words() {
    for technique in Hanen.techniques() {
        let (top, without) = (technique.level, Some(technique.name));
        let made = generate(&Request { featuring: without, ..request(top, false) }, 0).unwrap();
        assert_eq!(
            made.clues.grade(Reach { without, ..Reach::up_to(top) }).level,
            None,
            "{}",
            technique.name
        );
        let steps = made.clues.explain().steps;
        assert!(steps.iter().all(|step| step.words(Strings::built_in()).text.ends_with('.')));
        assert!(!Strings::built_in().technique("hanen", technique.name, "idea").is_empty());
    }
}

#[test]
fn no_step_contradicts_the_solution() {
    let (mut random, mut used) = (Random::new("sound", 0), Vec::new());
    for solution in (0..300).map(solution) {
        let board = HanenBoard::new(sums_of(&solution), &some_of(&solution, 35, &mut random));
        used.extend(climb_soundly(board, &solution, &mut random));
    }
    assert!(Hanen.techniques().iter().all(|technique| used.contains(&technique.name)));
}

#[test]
fn a_supposition_is_written_out_without_its_idle_steps() {
    let mut board = HanenBoard::new([PERFECT_SUM; LINES], &[]);
    let drawing = "12 13 . . . .
                   14 34 . . . .
                   15 .  . . . .";
    mark(&mut board.grid, drawing);
    let mut moves = Vec::new();
    (LADDER.last().unwrap().find)(&mut board, &mut moves);
    assert_eq!(
        board.words(&moves[0], Strings::built_in()).text,
        "Suppose r1c1 is 1. r1c2 can only be 3. r2c1 can only be 4. Then r2c2 has no digit left, \
         so r1c1 is not 1."
    );
    assert_eq!(board.cases(&moves[0]), 3);
    board.apply(&moves[0]);
    assert_eq!(board.grid.options(0).single(), Some(2));
}

/// Whether the digits so far break no rule: none too often, none repeated, no full line wrong.
fn is_legal(sums: &Sums, digits: &[u8]) -> bool {
    let mut uses = [0; 10];
    digits.iter().for_each(|&digit| uses[usize::from(digit)] += 1);
    let keeps_rules = |line: usize| {
        let cell = |i| if line < SIDE { line * SIDE + i } else { i * SIDE + line - SIDE };
        let written = (0..SIDE).map(|i| digits[cell(i)]).filter(|&digit| digit != 0);
        let (count, set) = (written.clone().count(), written.collect::<DigitSet>());
        set.len() == count && (count < SIDE || set.sum() == u32::from(sums[line]))
    };
    uses[1..].iter().all(|&count| count <= USES) && (0..LINES).all(keeps_rules)
}

/// Adds up to two solutions, trying every digit in every empty cell.
fn enumerate(sums: &Sums, digits: &mut [u8], found: &mut Vec<Solution>) {
    if found.len() == 2 || !is_legal(sums, digits) {
        return;
    }
    // Lines that are nearly full go first, or the test would be slow.
    let empty = || (0..CELLS).filter(|&cell| digits[cell] == 0);
    let gaps = |cell: &usize| {
        let in_row = empty().filter(|other| other / SIDE == cell / SIDE).count();
        in_row.min(empty().filter(|other| other % SIDE == cell % SIDE).count())
    };
    let Some(cell) = empty().min_by_key(gaps) else {
        return found.push(Solution::of_digits(digits, SIDE));
    };
    for digit in 1..=9 {
        digits[cell] = digit;
        enumerate(sums, digits, found);
    }
    digits[cell] = 0;
}

#[test]
fn the_counter_agrees_with_naive_enumeration() {
    let (mut random, mut verdicts) = (Random::new("count", 0), [0; 3]);
    for solution in (0..120).map(solution) {
        let (sums, mut givens) = (sums_of(&solution), some_of(&solution, 52, &mut random));
        if random.chance(1, 3) {
            givens[random.below(CELLS)] = random.below(10) as u8;
        }
        let mut found = Vec::new();
        enumerate(&sums, &mut givens, &mut found);
        verdicts[found.len()] += 1;
        match prove(&HanenPuzzle::new(givens, &sums)) {
            Proof::Multiple(first, second) => assert!(found.len() == 2 && first != second),
            proof => assert_eq!(proof, Proof::new(found, &Budget::THOROUGH)),
        }
    }
    assert!(verdicts.iter().all(|&count| count > 5), "{verdicts:?}");
}

#[test]
fn odd_puzzles_get_a_verdict_and_malformed_ones_an_error() {
    let blank = |row_sums: &str| {
        let rows = ["......"; SIDE].join(", ");
        read(
            &Hanen,
            &format!("{{rows: [{rows}], row_sums: {row_sums}, column_sums: {:?}}}", [30; SIDE]),
        )
    };
    assert!(matches!(prove(&*blank("[30, 30, 30, 30, 30, 30]").unwrap()), Proof::Multiple(..)));
    for sums in ["[30, 30, 30, 30, 30, 286]", "[0, 60, 30, 30, 30, 30]", "[21, 21, 21, 39, 39, 39]"]
    {
        assert_eq!(prove(&*blank(sums).unwrap()), Proof::None, "{sums}");
    }
    assert!(blank("[30, 30]").err().unwrap().to_string().contains("expected 6 sums"));
    assert!(read(&Hanen, "rows: [1., ..]").err().unwrap().to_string().contains("2×2"));
}

#[test]
fn a_nearly_empty_grid_does_not_bog_the_counter_down() {
    let mut givens = vec![0; CELLS];
    (givens[1], givens[19]) = (9, 1);
    let proof = HanenPuzzle::new(givens, &[PERFECT_SUM; LINES]).prove(&mut Budget::new(20_000));
    assert!(matches!(proof, Proof::Multiple(..)));
}

#[test]
fn ids_are_frozen_and_ignore_turns() {
    let example = Hanen.rules(&[], Strings::built_in()).example;
    assert_eq!(example.fingerprint(), 0x5b942ba2df038323);
    let Proof::Unique(solution) = prove(&*example) else { panic!("the example is unique") };
    let givens = &example.downcast::<HanenPuzzle>().unwrap().givens;
    for transform in Transform::all() {
        let full: Vec<u8> = transform.reading_order(SIZE).map(|c| solution.digit(c)).collect();
        let digits = transform.reading_order(SIZE).map(|cell| givens.digit(cell)).collect();
        let mut turned = HanenPuzzle::new(digits, &sums_of(&full));
        assert_eq!(turned.fingerprint(), example.fingerprint());
        turned.row_sums[0] += 1;
        assert_ne!(turned.fingerprint(), example.fingerprint());
    }
}

#[test]
fn the_rules_follow_the_variant() {
    for (is_perfect, name) in [(false, "Han’en"), (true, "Perfect Han’en")] {
        let made = generate(&request(Level::Beginner, is_perfect), 0).unwrap();
        let Rules { name: found, example, .. } = Hanen.rules(&[&*made.clues], Strings::built_in());
        assert_eq!(
            (&*found, example.downcast::<HanenPuzzle>().unwrap().is_perfect()),
            (name, is_perfect)
        );
        assert!(matches!(prove(&*example), Proof::Unique(_)));
        assert_eq!(example.grade(Reach::FULL).level, Some(Level::Beginner));
    }
}
