use super::info::SIDES;
use super::limit::Move;
use super::puzzle::FutoshikiPuzzle;
use super::*;
use crate::base::Random;
use crate::genres::Solvable;
use crate::genres::setting::GIVENS;
use crate::genres::testing::{check_levels, generate, read};
use crate::solve::digits::testing::some_of;
use crate::solve::ladder::Reach;
use crate::solve::latin::Square;
use crate::solve::{Budget, Fact, Level, Proof};

const BLANK: &str = "rows: [...., ...., ...., ....]";

fn sized(side: usize, level: Level) -> Request {
    Request { size: Some(GridSize::square(side)), ..Request::new(&INFO, level) }
}

#[test]
fn every_level_is_generated_and_scores_above_the_one_below() {
    for side in [4, 6, 8] {
        check_levels(&sized(side, Level::Beginner), 20);
    }
}

#[test]
fn a_puzzle_has_the_givens_that_are_asked_for() {
    for (count, level) in [(0, Level::Easy), (0, Level::Expert), (14, Level::Beginner)] {
        let mut request = sized(6, level);
        request.options.set(&GIVENS, Some(count..=count));
        let made = generate(&request, 0).unwrap();
        let puzzle = made.clues.downcast::<FutoshikiPuzzle>().unwrap();
        assert_eq!(puzzle.givens.filled_cells().len(), count);
    }
}

#[test]
fn no_step_contradicts_the_solution() {
    let (mut random, mut used) = (Random::new("sound", 0), Vec::new());
    for side in [5, 6, 7, 7].repeat(30) {
        let size = GridSize::square(side);
        let solution = Square::random(side, &mut random).solution();
        let digits = solution.digits(size).unwrap();
        let pairs = size.cells().flat_map(|a| size.neighbours(a).map(move |b| [a, b]));
        let signs = pairs.map(|pair| pair.map(|cell| size.index(cell)));
        let signs = signs.filter(|&[a, b]| digits[a] < digits[b] && random.chance(3, 10)).collect();
        let puzzle = FutoshikiPuzzle::new(side, some_of(&digits, 15, &mut random), signs);
        for step in puzzle.explain().steps {
            let is_true = |fact: &Fact| matches!(*fact, Fact::Digit { cell, digit, is } if (solution.digit(cell) == digit) == is);
            assert!(step.finds().iter().all(is_true), "{} is unsound", step.technique.name);
            used.push(step.technique.name);
        }
    }
    for technique in Futoshiki.techniques() {
        assert!(used.contains(&technique.name), "{} was never tried", technique.name);
    }
}

#[test]
fn signs_in_a_circle_leave_no_solution_and_no_endless_chain() {
    let puzzle = FutoshikiPuzzle::new(4, vec![0; 16], vec![[0, 1], [1, 5], [5, 4], [4, 0]]);
    assert_eq!(puzzle.model().prove(&[], &mut Budget::BRIEF.clone()), Proof::None);
    let mut moves: Vec<Move> = Vec::new();
    techniques::chain::find(&mut puzzle.board(), &mut moves);
    assert_eq!(moves.len(), 8);
}

#[test]
fn ids_are_frozen_and_ignore_turns_and_counting_from_the_top() {
    let id = |rows: &str, less: &str| {
        read(&Futoshiki, &format!("rows: '{rows:.<16}'\nless: [{less}]")).unwrap().fingerprint()
    };
    let first = id("..1", "[[0, 0], [0, 1]]");
    assert_eq!(first, 0xc9af5bce4c34b595);
    assert_eq!(first, id("........1", "[[0, 0], [1, 0]]"));
    assert_eq!(first, id("..4", "[[0, 1], [0, 0]]"));
    assert_ne!(first, id("..1", "[[0, 1], [0, 0]]"));
    assert_ne!(first, id("..2", "[[0, 0], [0, 1]]"));
}

#[test]
fn faulty_clues_are_refused_with_their_fault() {
    for (yaml, fault) in [
        (format!("{BLANK}\nless: [[[0, 0], [1, 1]]]"), "r1c1 and r2c2 are not neighbours"),
        (format!("{BLANK}\nless: [[[0, 0], [0, 1]], [[0, 1], [0, 0]]]"), "two signs between"),
        (format!("{BLANK}\nless: [[[0, 0]]]"), "a sign has two cells"),
        ("rows: [5..., ...., ...., ....]".to_owned(), "r1c1 is 5"),
        ("rows: [..., ..., ...]".to_owned(), "3×3 Futoshiki"),
    ] {
        let error = read(&Futoshiki, &yaml).err().unwrap().to_string();
        assert!(error.contains(fault), "{error}");
    }
}

#[test]
fn the_examples_are_for_beginners() {
    for (side, example) in SIDES.into_iter().zip(rules::EXAMPLES) {
        let puzzle = Futoshiki.read_line(example).unwrap().unwrap();
        let example = Futoshiki.rules(&[&*puzzle], Strings::built_in()).example;
        assert_eq!(example.size().width, side);
        assert!(matches!(example.prove(&mut Budget::BRIEF.clone()), Proof::Unique(_)));
        assert_eq!(example.grade(Reach::FULL).level, Some(Level::Beginner));
    }
}
