use super::*;

use super::info::{INFO, SYMMETRY};
use super::puzzle::SudokuPuzzle;
use super::shape::{SIDES, Shape};
use super::{board, rules};
use crate::base::{Cell, Random, Source};
use crate::genres::testing::{check_levels, generate, read};
use crate::genres::{Clues, Request, Solvable};
use crate::input::parse_yaml;
use crate::solve::digits::testing::{climb_soundly, some_of};
use crate::solve::ladder::Reach;
use crate::solve::sudoku::BOX_SINGLE;
use crate::solve::{Budget, Level, Proof, Solution};
use crate::text::Strings;

fn puzzle(line: &str) -> Box<dyn Clues> {
    Sudoku.read_line(line).unwrap().unwrap()
}

fn request(side: usize, level: Level) -> Request {
    Request { size: Some(GridSize::square(side)), ..Request::new(&INFO, level) }
}

fn prove(clues: &dyn Clues) -> Proof {
    clues.prove(&mut Budget::THOROUGH.clone())
}

/// A random solution with about `percent` of its digits given.
fn scattered(shape: &Shape, percent: usize, random: &mut Random) -> (Vec<u8>, Vec<u8>) {
    let solution =
        std::iter::repeat_with(|| super::generate::solution(shape, random)).flatten().next();
    let solution = solution.unwrap();
    let givens = some_of(&solution, percent, random);
    (solution, givens)
}

#[test]
fn every_level_is_generated_and_scores_above_the_one_below() {
    check_levels(&request(9, Level::Beginner), 20);
}

#[test]
fn the_large_sizes_have_every_level() {
    check_levels(&request(12, Level::Beginner), 10);
    check_levels(&request(16, Level::Beginner), 10);
}

const LARGE: &str = "967.4......BG.8D ..4.7A....8.BE.9 .2F.B8...57...6. 38...1E.4F.97..C \
     ........5DF46.AE A9.627D.EC1.4.5. ..81A5.F.397.B.G F.5DGC4E.B6.9.1. \
     .E.2.61.784A5D.F G.3.FEA.D.B58C.. .F.8.BC5.932E.4A 5D.A84G7........ \
     C..F9.74.E5...B6 .A...G8...26.9D. 8.D9.2....CF.G.. 6B.5E......D.278";

#[test]
fn the_rules_of_a_large_grid_have_a_small_example_and_say_so() {
    let large = read(&Sudoku, &format!("rows: '{LARGE}'")).unwrap();
    let rules = Sudoku.rules(&[&*large], Strings::built_in());
    assert_eq!(rules.example.size().width, 9);
    assert!(rules.paragraphs[0].contains("1 to 16") && rules.paragraphs[2].contains("1 to 9"));
}

#[test]
fn the_key_step_for_a_beginner_is_one_that_takes_finding() {
    let explanation = puzzle(rules::EXAMPLES[2]).explain();
    assert_eq!(explanation.steps[explanation.crux().unwrap()].technique.name, "box-single");
}

#[test]
fn letters_stand_for_the_numbers_above_9_in_words_too() {
    let said = |letters: bool| {
        let yaml = format!("rows: '{LARGE}'\nletters: {letters}");
        let steps = read(&Sudoku, &yaml).unwrap().explain().steps;
        steps.iter().map(|step| step.words(Strings::built_in()).text).collect::<String>()
    };
    assert!(said(false).contains(" the 16 ") && !said(false).contains(" the G "));
    assert!(said(true).contains(" the G ") && !said(true).contains(" the 16 "));
}

#[test]
fn a_featured_technique_is_needed() {
    let techniques = Sudoku.techniques();
    let is_quick = |name: &str| !["hidden-subset", "swordfish"].contains(&name);
    for technique in techniques.iter().filter(|technique| is_quick(technique.name)) {
        let (top, without) = (technique.level, Some(technique.name));
        let made = generate(&Request { featuring: without, ..request(9, top) }, 0).unwrap();
        assert_eq!(
            made.clues.grade(Reach { without, ..Reach::up_to(top) }).level,
            None,
            "{}",
            technique.name
        );
        assert_eq!(made.clues.explain().grade, made.grade);
    }
}

#[test]
fn what_can_never_work_is_refused_at_once() {
    let needless = Request { featuring: Some(BOX_SINGLE), ..request(9, Level::Medium) };
    for mut request in [request(4, Level::Easy), needless] {
        assert_eq!(Sudoku.plan(&mut request).err().unwrap().kind(), crate::ErrorKind::Unmet);
    }
}

#[test]
fn givens_have_the_symmetry_asked_for() {
    for (name, side) in [("rotational", 9), ("mirror", 9), ("rotational", 6), ("mirror", 4)] {
        let mut request = request(side, Level::Beginner);
        let value = SYMMETRY.spec.read(&parse_yaml(&Source::new("test", name)).unwrap()).unwrap();
        request.options.set_value(&SYMMETRY.spec, value);
        let clues = generate(&request, 1).unwrap().clues;
        let givens = &clues.downcast::<SudokuPuzzle>().unwrap().givens;
        for cell in givens.size.cells() {
            let row = if name == "mirror" { cell.row } else { side - 1 - cell.row };
            let partner = Cell::new(row, side - 1 - cell.column);
            assert_eq!(givens.digit(cell) == 0, givens.digit(partner) == 0);
        }
    }
}

#[test]
fn no_step_contradicts_the_solution() {
    let (mut random, mut used) = (Random::new("sound", 0), Vec::new());
    for side in [4, 6, 9, 9, 9].repeat(400).into_iter().chain([12, 16].repeat(10)) {
        let shape = Shape::of(side).unwrap();
        let (solution, givens) = scattered(shape, 36, &mut random);
        used.extend(climb_soundly(board::SudokuBoard::new(shape, &givens), &solution, &mut random));
    }
    for technique in Sudoku.techniques() {
        assert!(used.contains(&technique.name), "{} was never tried", technique.name);
        assert!(!Strings::built_in().technique("sudoku", technique.name, "idea").is_empty());
    }
}

/// Adds up to two solutions, trying every digit in every empty cell.
fn enumerate(shape: &Shape, digits: &mut [u8], cell: usize, found: &mut Vec<Solution>) {
    let Some(&given) = digits.get(cell) else {
        return found.push(Solution::of_digits(digits, shape.side));
    };
    for digit in (1..=shape.side as u8).filter(|&digit| given == 0 || digit == given) {
        if found.len() < 2 && shape.houses.sight().peers[cell].iter().all(|p| digits[p] != digit) {
            digits[cell] = digit;
            enumerate(shape, digits, cell + 1, found);
            digits[cell] = given;
        }
    }
}

#[test]
fn the_counter_agrees_with_naive_enumeration() {
    let (mut random, mut verdicts) = (Random::new("count", 0), [0; 3]);
    for side in [4, 6].repeat(400) {
        let shape = Shape::of(side).unwrap();
        let (_, mut givens) = scattered(shape, 35, &mut random);
        givens[random.below(side * side)] = random.below(side + 2) as u8;
        let mut found = Vec::new();
        enumerate(shape, &mut givens, 0, &mut found);
        verdicts[found.len()] += 1;
        match prove(&SudokuPuzzle::new(shape, givens)) {
            Proof::Multiple(first, second) => assert!(found.len() == 2 && first != second),
            proof => assert_eq!(proof, Proof::new(found, &Budget::THOROUGH)),
        }
    }
    assert!(verdicts.iter().all(|&count| count > 30), "{verdicts:?}");
}

#[test]
fn an_empty_grid_is_ambiguous_unless_the_budget_runs_out() {
    let empty = puzzle(&".".repeat(81));
    assert!(matches!(prove(&*empty), Proof::Multiple(..)));
    assert_eq!(empty.prove(&mut Budget::new(5)), Proof::Undecided);
}

#[test]
fn a_puzzle_that_needs_guessing_scores_above_expert_ones() {
    let shape = Shape::of(9).unwrap();
    let mut random = Random::new("guess", 0);
    let mut minimal = || {
        let (_, mut givens) = scattered(shape, 100, &mut random);
        for cell in 0..givens.len() {
            let digit = std::mem::take(&mut givens[cell]);
            if !matches!(prove(&SudokuPuzzle::new(shape, givens.clone())), Proof::Unique(_)) {
                givens[cell] = digit;
            }
        }
        SudokuPuzzle::new(shape, givens).grade(Reach::FULL)
    };
    let guessed = (0..100).map(|_| minimal()).find(|grade| grade.level.is_none()).unwrap();
    let experts = (0..10).map(|seed| generate(&request(9, Level::Expert), seed).unwrap());
    assert!(experts.map(|made| made.grade.score).max() < Some(guessed.score));
}

#[test]
fn ids_are_frozen_and_ignore_turns_and_names() {
    let id = |line: &str| puzzle(line).fingerprint();
    assert_eq!(id("12.. ..3. .... ...1"), 0x180f8027f73eccf3);
    assert_eq!(id("12.. ..3. .... ...1"), id("4... 1... .2.. ...4"));
    assert_ne!(id("12.. ..3. .... ...1"), id("12.. ..3. .... ...2"));
    // Transposing a 6×6 grid would change its boxes.
    let six = |top: &str| id(&format!("{top:.<36}"));
    assert_eq!(six("1.2"), six("...5.3"));
    assert_ne!(six("1.2"), six("1...........2"));
}

#[test]
fn every_written_form_is_read() {
    let forms = ["rows: [1..4, '0400', . . 4 ., 4__1]", "rows: 1..4.4....4.4..1"];
    for yaml in forms {
        assert_eq!(read(&Sudoku, yaml).unwrap().to_line("line").unwrap(), "1..4.4....4.4..1");
    }
    let error = |yaml| read(&Sudoku, yaml).err().unwrap().to_string();
    assert!(error("rows: [1.., ..., ...]").contains("3×3"));
    assert!(error("rows: [1......., ........]").contains("8×2"));
    assert!(Sudoku.read_line(&"1".repeat(80)).unwrap().is_err());
    assert!(Sudoku.read_line("genre: sudoku").is_none());
}

#[test]
fn the_examples_are_for_beginners() {
    for (side, example) in SIDES.into_iter().zip(rules::EXAMPLES) {
        let example = Sudoku.rules(&[&*puzzle(example)], Strings::built_in()).example;
        assert_eq!(example.size().width, side);
        assert!(matches!(prove(&*example), Proof::Unique(_)));
        assert_eq!(example.grade(Reach::FULL).level, Some(Level::Beginner));
    }
}
