use super::info::{INFO, SYMMETRY};
use super::puzzle::{Cage, KillerPuzzle};
use super::rules::EXAMPLES;
use super::shape::SIDES;
use super::{Killer, read};
use crate::base::{Cell, ErrorKind, GridSize, Symmetry};
use crate::genres::testing::{self, check_levels, generate};
use crate::genres::{Editable, Genre, Identified, Provable, Request, Solvable, Writable};
use crate::solve::ladder::Reach;
use crate::solve::{Budget, Fact, Level, Proof};

const SMALL: &str = "areas: [abbc, adec, fdeg, fhhg]
clues: {a: 4, b: 6, c: 5, d: 5, e: 5, f: 6, g: 5, h: 4}";

fn parse(yaml: &str) -> KillerPuzzle {
    testing::read(&Killer, yaml).unwrap().downcast::<KillerPuzzle>().unwrap().clone()
}

fn request(side: usize, level: Level) -> Request {
    Request { size: Some(GridSize::square(side)), ..Request::new(&INFO, level) }
}

fn make(request: &Request, seed: u64) -> KillerPuzzle {
    let made = generate(request, seed).unwrap_or_else(|| panic!("no {}", request.describe()));
    made.clues.downcast::<KillerPuzzle>().unwrap().clone()
}

#[test]
fn nine_in_ten_score_above_the_median_of_the_level_below() {
    check_levels(&request(9, Level::Beginner), 20);
}

#[test]
fn every_level_is_made_in_each_symmetry_and_from_medium_without_givens() {
    for (side, level) in SIDES.into_iter().flat_map(|side| Level::ALL.map(|level| (side, level))) {
        for symmetry in [Symmetry::None, Symmetry::Rotational, Symmetry::Mirror] {
            let mut request = request(side, level);
            request.options.set(&SYMMETRY, symmetry);
            if side == 4 && level > Level::Easy {
                assert_eq!(Killer.plan(&mut request).err().unwrap().kind(), ErrorKind::Unmet);
                continue;
            }
            let puzzle = make(&request, 1);
            let (owners, size) = (puzzle.owners(), puzzle.size());
            for cage in &puzzle.cages {
                let image = |&cell: &Cell| owners.of(symmetry.partner(cell, size));
                assert!(cage.cells.iter().all(|cell| image(cell) == image(&cage.cells[0])));
            }
            let singles = puzzle.cages.iter().filter(|cage| cage.cells.len() == 1).count();
            let is_bare = singles <= 1 && puzzle.givens.filled_cells().is_empty();
            assert!(is_bare || level < Level::Medium, "{}", puzzle.to_text(None));
        }
    }
}

#[test]
fn every_step_is_true_of_every_solution_even_where_there_are_several() {
    for seed in 0..12 {
        // Two cages that can be merged say less, and often leave a second solution.
        let KillerPuzzle { shape, mut cages, .. } = make(&request(6, Level::Hard), seed);
        let Proof::Unique(solution) =
            KillerPuzzle::new(shape, vec![], cages.clone()).prove(&mut Budget::BRIEF.clone())
        else {
            panic!("seed {seed} is not unique")
        };
        let digits = |cage: &Cage| Vec::from_iter(cage.cells.iter().map(|&it| solution.digit(it)));
        let last = cages.pop().unwrap();
        match cages.iter_mut().find(|it| digits(it).iter().all(|d| !digits(&last).contains(d))) {
            Some(cage) => {
                *cage = Cage::new(cage.sum + last.sum, [&cage.cells[..], &last.cells].concat())
            }
            None => cages.push(last),
        }
        let puzzle = KillerPuzzle::new(shape, vec![], cages);
        let solutions = match puzzle.prove(&mut Budget::BRIEF.clone()) {
            Proof::Multiple(one, other) => vec![solution, one, other],
            _ => vec![solution],
        };
        for step in puzzle.explain().steps {
            for fact in step.finds() {
                let Fact::Digit { cell, digit, is } = fact else { continue };
                let is_true = solutions.iter().all(|it| (it.digit(cell) == digit) == is);
                assert!(is_true, "{} in seed {seed}", step.technique.name);
            }
        }
    }
}

#[test]
fn an_id_ignores_turns_and_taking_each_digit_from_ten() {
    let puzzle = make(&request(9, Level::Beginner), 0);
    let size = puzzle.size();
    let changed = |place: &dyn Fn(Cell) -> Cell, is_opposite: bool| {
        let value = |sum: u8, cells: usize| if is_opposite { 10 * cells as u8 - sum } else { sum };
        let mut digits = vec![0; size.area()];
        for cell in puzzle.givens.filled_cells() {
            digits[size.index(place(cell))] = value(puzzle.givens.digit(cell), 1);
        }
        let cages = puzzle.cages.iter().map(|Cage { sum, cells }| {
            Cage::new(value(*sum, cells.len()), cells.iter().map(|&it| place(it)).collect())
        });
        KillerPuzzle::new(puzzle.shape, digits, cages.collect())
    };
    for other in [changed(&|it| Cell::new(it.column, 8 - it.row), false), changed(&|it| it, true)] {
        assert_eq!(other.fingerprint(), puzzle.fingerprint());
        assert!(matches!(other.prove(&mut Budget::BRIEF.clone()), Proof::Unique(_)));
    }
    let mut other = puzzle.clone();
    other.cages[0].sum += 1;
    assert_ne!(other.fingerprint(), puzzle.fingerprint());
}

#[test]
fn every_form_gives_the_same_puzzle() {
    let puzzle = parse(SMALL);
    let (json, line) = (serde_json::to_string(&puzzle).unwrap(), puzzle.to_line("solo").unwrap());
    let cages = serde_json::to_string(&puzzle.cages).unwrap();
    for other in [
        parse(&json),
        parse(&format!("cages: {cages}")),
        parse(&format!("size: 4\ncages: {cages}")),
        parse(&SMALL.replace("areas", "rows").replace("a: 4", "A: 4+")),
        parse(&format!("{SMALL}\nrows: '................'")),
        read::solo_id(&line).unwrap().unwrap(),
    ] {
        assert_eq!(serde_json::to_string(&other).unwrap(), json);
    }
}

#[test]
fn malformed_puzzles_are_refused_with_their_cause() {
    for (yaml, cause) in [
        ("rows: ['....', '....', '....', '....']", "has no cages"),
        ("rows: [aaa, bbb, ccc]\nclues: {a: 6, b: 6, c: 6}", "3×3 Killer Sudoku"),
        ("rows: [aaaa, abbb, cccc, dddd]\nclues: {a: 1, b: 2, c: 3, d: 4}", "has 5 cells"),
        (&format!("{SMALL}\nsize: 6"), "`size` is 6×6"),
        (&SMALL.replace("a: 4", "a: 4x"), "4x"),
        ("size: 4\ncages: [{sum: 3, cells: [[0, 0], [0, 1]]}]", "r1c3 is in no cage"),
    ] {
        let error = testing::read(&Killer, yaml).err().expect(yaml).to_string();
        assert!(error.contains(cause) && error.contains("test:"), "{error}");
    }
}

#[test]
fn a_digit_may_not_repeat_in_a_cage() {
    // The bent cage has 2, 2 and 3 in this grid, which keeps every other rule.
    let puzzle = parse(
        "rows: [bcad, eaaf, ghij, klmn]\nclues: {a: 7, b: 3, c: 4, d: 1, e: 1, f: 4, g: 2, h: 1, i: 4, j: 3, k: 4, l: 3, m: 1, n: 2}",
    );
    let grid = [3, 4, 2, 1, 1, 2, 3, 4, 2, 1, 4, 3, 4, 3, 1, 2];
    assert!(puzzle.shape.houses.allow(&grid));
    assert!(!puzzle.is_solved_by(&crate::solve::Solution::of_digits(&grid, 4)));
    assert_eq!(puzzle.prove(&mut Budget::BRIEF.clone()), Proof::None);
}

#[test]
fn each_size_has_an_example_for_beginners() {
    for (side, id) in SIDES.into_iter().zip(EXAMPLES) {
        let example = read::solo_id(id).unwrap().unwrap();
        assert_eq!(example.shape.side, side);
        assert!(example.grade(Reach::up_to(Level::Easy)).level.is_some());
    }
}
