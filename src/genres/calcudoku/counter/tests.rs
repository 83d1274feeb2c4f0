use crate::base::Random;
use crate::genres::calcudoku::puzzle::CalcudokuPuzzle;
use crate::genres::calcudoku::testing::{any_puzzle, read};
use crate::genres::{Identified, Provable, Writable};
use crate::solve::latin::every_square;
use crate::solve::{Budget, Proof, Solution};

fn is_solution(puzzle: &CalcudokuPuzzle, square: &[u8]) -> bool {
    puzzle.cages.iter().all(|cage| {
        let digits = cage.cells.iter().map(|&cell| square[puzzle.size().index(cell)]);
        cage.operations(puzzle.hidden)
            .iter()
            .any(|op| op.result(digits.clone()) == Some(cage.target))
    })
}

fn prove(yaml: &str) -> Proof {
    read(yaml).prove(&mut Budget::BRIEF.clone())
}

#[test]
fn the_count_agrees_with_trying_every_latin_square() {
    let mut random = Random::new("counter", 0);
    let mut verdicts = [0; 3];
    for side in [2, 3, 4] {
        let squares = every_square(side);
        for _ in 0..100 * side * side {
            let mut puzzle = any_puzzle(side, random.pick(&squares).unwrap(), &mut random);
            if random.chance(1, 3) {
                let damaged = random.below(puzzle.cages.len());
                puzzle.cages[damaged].target = random.below(4 * side) as u64;
            }
            let all = squares.iter().filter(|square| is_solution(&puzzle, square));
            let all: Vec<Solution> = all.map(|square| Solution::of_digits(square, side)).collect();
            let agrees = match puzzle.prove(&mut Budget::BRIEF.clone()) {
                Proof::None => all.is_empty(),
                Proof::Unique(only) => all == [only],
                Proof::Multiple(a, b) => a != b && all.contains(&a) && all.contains(&b),
                Proof::Undecided => false,
            };
            assert!(agrees, "{} solutions:\n{}", all.len(), puzzle.to_text(None));
            verdicts[all.len().min(2)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > 200), "{verdicts:?}");
}

#[test]
fn a_puzzle_that_is_ambiguous_only_by_a_three_cycle_has_several_solutions() {
    // A Latin square of side 3 has no two pairs that can be swapped.
    let Proof::Multiple(a, b) =
        prove("rows: [abc, ddd, eee]\nclues: {a: 1, b: 2, c: 3, d: 6+, e: 6x}")
    else {
        panic!("expected two solutions");
    };
    assert_eq!(a.differences(&b).len(), 6);
}

#[test]
fn a_cage_as_large_as_the_grid_gets_a_verdict() {
    let whole = |clue| format!("rows: [{}]\nclues: {{a: {clue}}}", ["aaaaaaaaaaaa"; 12].join(", "));
    assert!(matches!(prove(&whole("936+")), Proof::Multiple(..)));
    for clue in ["935+", "999999999999999999x", "0/", "3-", "7"] {
        assert_eq!(prove(&whole(clue)), Proof::None, "{clue}");
    }
}

#[test]
fn signs_that_do_not_suit_their_cages_have_no_solution() {
    for clues in ["{a: 4=, b: 1}", "{a: 4x, b: 1-}", "{a: 4x, b: 1/}"] {
        assert_eq!(prove(&format!("rows: [aa, ab]\nclues: {clues}")), Proof::None, "{clues}");
    }
}

#[test]
fn a_spent_budget_is_undecided() {
    let puzzle = read("rows: [aaa, bbb, ccc]\nclues: {a: 6+, b: 6+, c: 6+}");
    assert_eq!(puzzle.prove(&mut Budget::new(1)), Proof::Undecided);
}
