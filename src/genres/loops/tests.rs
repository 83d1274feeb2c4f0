//! The counter and the ladder against naive enumeration, and the puzzles' outward forms.

use std::collections::{BTreeMap, BTreeSet};

use super::moves::Reason;
use super::puzzle::touches;
use super::*;
use crate::base::{Cell, GridSize, Random, Transform};
use crate::genres::testing::{generate, read};
use crate::genres::{Editable, Identified, Provable, Writable};
use crate::solve::ladder::{self, MOST_CASES, Reach, Role};
use crate::solve::lattice::{Plane, Point};
use crate::solve::{Budget, Explanation, Fact, Level, Note, Position, Proof, Solution};

/// Every loop on a grid without clues.
fn all_loops(size: GridSize) -> Vec<Vec<Cell>> {
    fn extend(path: &mut Vec<Cell>, size: GridSize, loops: &mut Vec<Vec<Cell>>) {
        let last = path[path.len() - 1];
        for next in size.neighbours(last) {
            if next == path[0] && path.len() > 2 && path[1] < last {
                loops.push(path.clone());
            } else if next > path[0] && !path.contains(&next) {
                path.push(next);
                extend(path, size, loops);
                path.pop();
            }
        }
    }
    let mut loops = Vec::new();
    size.cells().for_each(|start| extend(&mut vec![start], size, &mut loops));
    loops
}

fn count_around(cell: Cell, cells: &[Cell]) -> u8 {
    cells.iter().filter(|&&other| touches(cell, other)).count() as u8
}

/// The solution that a loop makes, if it keeps the rules.
fn as_solution(puzzle: &LoopPuzzle, cells: &[Cell]) -> Option<Solution> {
    let mut letters = BTreeMap::new();
    let is_met = puzzle.placed_clues().all(|(cell, clue)| {
        let count = count_around(cell, cells);
        !cells.contains(&cell)
            && match clue {
                Clue::Number(number) => number == count,
                Clue::Letter(letter) => *letters.entry(letter).or_insert(count) == count,
            }
    });
    (is_met && letters.values().collect::<BTreeSet<_>>().len() == letters.len()).then(|| {
        Solution::of_loop(cells.to_vec(), (puzzle.kind == Kind::Lettered).then_some(letters))
    })
}

/// Some of the clues that are true of a loop, and now and then one that is not.
fn clues_for(kind: Kind, size: GridSize, cells: &[Cell], random: &mut Random) -> LoopPuzzle {
    let share = 1 + random.below(4);
    let clue = |cell| {
        let count =
            if random.chance(1, 20) { random.below(9) as u8 } else { count_around(cell, cells) };
        (!cells.contains(&cell) && random.chance(share, 4)).then_some(match kind {
            Kind::Plain => Clue::Number(count),
            Kind::Lettered => Clue::Letter((b'A' + count).into()),
        })
    };
    LoopPuzzle::new(kind, size, size.cells().map(clue).collect())
}

/// Explains `puzzle`, and checks that every step is true of each of `solutions`.
fn explain_soundly(puzzle: &LoopPuzzle, solutions: &[Solution]) -> Explanation {
    let check = |board: &LoopBoard, step: &Move| {
        let wording = wording::describe(board, step, Strings::built_in());
        let context = || format!("{}{}", puzzle.to_text(None), wording.text);
        assert!(u32::from(step.cases) <= MOST_CASES && !wording.cells.is_empty(), "{}", context());
        let mut after = board.marks.clone();
        after.apply(step);
        for solution in solutions {
            let Solution::Loop { cells, letters } = solution else { panic!("not a loop") };
            let mut used = Plane::EMPTY;
            for (&cell, &next) in cells.iter().zip(cells.iter().cycle().skip(1)) {
                used.insert(Point::of(cell));
                used.insert(Point::of(cell).halfway_to(Point::of(next)));
            }
            let keeps_letters =
                board.letters.iter().zip(after.letter_values()).all(|(letter, values)| {
                    letters.as_ref().is_some_and(|letters| values.contains(letters[letter].into()))
                });
            let keeps_loop = after.sure.without(&used) == Plane::EMPTY
                && used.without(&after.possible) == Plane::EMPTY;
            assert_eq!(
                keeps_letters && keeps_loop,
                step.reason != Reason::SupposedWay,
                "{}",
                context()
            );
        }
    };
    ladder::climb(&mut LoopBoard::of(puzzle), Reach::FULL, &mut Vec::new(), &mut EachStep(check));
    Explanation::of(LoopBoard::of(puzzle))
}

fn is_true_of(fact: &Fact, solution: &Solution) -> bool {
    let Solution::Loop { cells, letters } = solution else { panic!("not a loop") };
    match fact {
        Fact::OnLoop { cell, is } => cells.contains(cell) == *is,
        Fact::Link { cells: link, is } => {
            let mut links = cells.iter().zip(cells.iter().cycle().skip(1));
            links.any(|(&from, &to)| [from.min(to), from.max(to)] == *link) == *is
        }
        Fact::Letter { letter, value, is } => (letters.as_ref().unwrap()[letter] == *value) == *is,
        Fact::Noted(Note::NotWay { on, off }) => {
            on.iter().any(|cell| !cells.contains(cell))
                || off.iter().any(|cell| cells.contains(cell))
        }
        _ => false,
    }
}

/// Checks that each step rests on something and finds something true, and returns every fact.
fn true_facts(explanation: &Explanation, solution: &Solution) -> Vec<Fact> {
    let mut facts = explanation.steps[0].before().since(&Position::default());
    for step in &explanation.steps {
        let found = step.finds();
        assert!(!found.is_empty() && !step.uses().is_empty(), "{}", step.technique.name);
        facts.extend(found);
    }
    assert_eq!(facts.iter().find(|fact| !is_true_of(fact, solution)), None);
    facts
}

#[test]
fn the_facts_of_a_solve_add_up_to_its_solution() {
    for kind in [Kind::Plain, Kind::Lettered] {
        for level in Level::ALL {
            let made = generate(&Request::new(kind.info(), level), 3).unwrap();
            let puzzle = made.clues.downcast::<LoopPuzzle>().unwrap();
            let mut counts = [0; 3];
            for fact in true_facts(&made.clues.explain(), &made.solution) {
                match fact {
                    Fact::OnLoop { .. } => counts[0] += 1,
                    Fact::Link { .. } => counts[1] += 1,
                    Fact::Letter { is: true, .. } => counts[2] += 1,
                    _ => {}
                }
            }
            let (size, letters) = (puzzle.size, puzzle.letters().len());
            assert_eq!(counts, [size.area(), 2 * size.area() - size.width - size.height, letters]);
        }
    }
}

#[test]
fn each_technique_is_listed_once_in_a_level() {
    for kind in [Kind::Plain, Kind::Lettered] {
        let listed = kind.techniques();
        let different: BTreeSet<_> = listed.iter().map(|one| (one.level, one.name)).collect();
        assert_eq!(listed.len(), different.len());
    }
}

struct EachStep<F>(F);

impl<F: Fn(&LoopBoard, &Move)> ladder::Observer<LoopBoard> for EachStep<F> {
    fn step(&mut self, board: &LoopBoard, _: &'static Technique, step: &Move) {
        (self.0)(board, step);
    }
}

#[test]
fn the_counter_and_the_ladder_agree_with_naive_enumeration() {
    let mut random = Random::new("naive", 0);
    let mut verdicts = [0; 3];
    for (width, height, puzzles) in [(2, 2, 10), (3, 4, 100), (5, 4, 500), (5, 5, 200)] {
        let size = GridSize { width, height };
        let loops = all_loops(size);
        for kind in [Kind::Plain, Kind::Lettered].into_iter().cycle().take(puzzles) {
            let puzzle = clues_for(kind, size, random.pick(&loops).unwrap(), &mut random);
            let solutions: Vec<_> =
                loops.iter().filter_map(|cells| as_solution(&puzzle, cells)).collect();
            let agrees = match puzzle.prove(&mut Budget::BRIEF.clone()) {
                Proof::None => solutions.is_empty(),
                Proof::Unique(only) => solutions == [only],
                Proof::Multiple(a, b) => a != b && solutions.contains(&a) && solutions.contains(&b),
                Proof::Undecided => false,
            };
            assert!(agrees, "{}", puzzle.to_text(None));
            verdicts[solutions.len().min(2)] += 1;
            if solutions.is_empty() {
                let mut board = LoopBoard::of(&puzzle);
                ladder::climb(&mut board, Reach::FULL, &mut Vec::new(), &mut ());
                assert_eq!(board.solution(), None, "{}", puzzle.to_text(None));
            } else {
                explain_soundly(&puzzle, &solutions);
            }
        }
    }
    assert!(verdicts.iter().all(|&count| count > 50), "{verdicts:?}");
}

#[test]
fn every_technique_is_sound_on_generated_puzzles_and_on_copies_that_lack_a_clue() {
    let mut unused: BTreeSet<&str> = Kind::Lettered.techniques().iter().map(|t| t.name).collect();
    let mut crossed_ways = 0;
    for kind in [Kind::Plain, Kind::Lettered] {
        for seed in 0..40 {
            let mut request = Request::new(kind.info(), Level::ALL[2 + seed % 3]);
            request.size = Some(GridSize { width: 8, height: 7 });
            let made = generate(&request, seed as u64).unwrap();
            let mut puzzle = made.clues.downcast::<LoopPuzzle>().unwrap().clone();
            let explanation = explain_soundly(&puzzle, std::slice::from_ref(&made.solution));
            assert_eq!(explanation.grade, made.grade);
            *puzzle.clues.iter_mut().find(|clue| clue.is_some()).unwrap() = None;
            let damaged = explain_soundly(&puzzle, std::slice::from_ref(&made.solution));
            true_facts(&explanation, &made.solution);
            if damaged.steps.iter().any(|step| step.technique.role == Role::LastResort) {
                let facts = true_facts(&damaged, &made.solution);
                crossed_ways += facts.iter().filter(|fact| matches!(fact, Fact::Noted(_))).count();
            }
            for step in explanation.steps.iter().chain(&damaged.steps) {
                unused.remove(step.technique.name);
            }
        }
    }
    assert!(unused.is_empty(), "{unused:?}");
    assert!(crossed_ways > 0);
}

fn prove(kind: Kind, rows: &[&str]) -> Proof {
    LoopPuzzle::of_rows(kind, rows).prove(&mut Budget::BRIEF.clone())
}

#[test]
fn loops_that_thread_the_same_cells_differently_are_two_solutions() {
    let Proof::Multiple(first, second) = prove(Kind::Plain, &THREADED) else { panic!("unique") };
    let cells = |solution| match solution {
        Solution::Loop { cells, .. } => BTreeSet::from_iter(cells),
        _ => panic!("not a loop"),
    };
    assert_eq!(cells(first), cells(second));
}

/// Every free cell must be visited.
const THREADED: [&str; 6] = ["......", ".8..8.", "......", "......", ".8..8.", "......"];

#[test]
fn odd_puzzles_get_verdicts() {
    assert_eq!(prove(Kind::Plain, &["."]), Proof::None);
    assert_eq!(prove(Kind::Plain, &["...", ".9.", "..."]), Proof::None);
    assert_eq!(prove(Kind::Plain, &["5..", "...", "..."]), Proof::None);
    assert_eq!(prove(Kind::Lettered, &["ABCDEFGHIJ", "..........", ".........."]), Proof::None);
    let row = ".".repeat(30);
    assert!(matches!(prove(Kind::Plain, &[row.as_str(); 30]), Proof::Multiple(..)));
    assert_eq!(
        LoopPuzzle::of_rows(Kind::Plain, &THREADED).prove(&mut Budget::new(3)),
        Proof::Undecided
    );
}

#[test]
fn the_far_corner_of_the_largest_grid_is_solved() {
    let (size, centre) = (GridSize::square(30), Cell::new(28, 28));
    let ring: Vec<Cell> =
        size.cells().filter(|&cell| touches(cell, centre) && cell != centre).collect();
    let clue = |cell| (!ring.contains(&cell)).then(|| Clue::Number(count_around(cell, &ring)));
    let puzzle = LoopPuzzle::new(Kind::Plain, size, size.cells().map(clue).collect());
    let Proof::Unique(only) = puzzle.prove(&mut Budget::BRIEF.clone()) else {
        panic!("not unique")
    };
    assert_eq!(explain_soundly(&puzzle, &[only]).grade.level, Some(Level::Beginner));
}

#[test]
fn letters_of_any_alphabet_are_read_as_capitals_and_other_marks_are_refused() {
    let puzzle = read(&Kind::Lettered, "rows: [a.λ, ж ß É]").unwrap();
    assert_eq!(serde_json::to_string(&*puzzle).unwrap(), r#"{"rows":["A.Λ","ЖßÉ"]}"#);
    let refusal = |kind: Kind, yaml| read(&kind, yaml).err().unwrap().to_string();
    assert!(refusal(Kind::Plain, "rows: [1.A]").contains("algebraic-linesweeper"));
    assert!(refusal(Kind::Lettered, "rows: [A.1]").contains("`1`"));
}

#[test]
fn fingerprints_are_frozen() {
    let id = |kind, rows| format!("{:016x}", LoopPuzzle::of_rows(kind, rows).fingerprint());
    assert_eq!(id(Kind::Plain, &["0...", "..7.", "...."]), "ea20fcb2a45895eb");
    assert_eq!(id(Kind::Lettered, &["B..A", "..B.", "...."]), "83e185d95d0b6b9a");
}

#[test]
fn fingerprints_ignore_turning_and_renaming_and_nothing_else() {
    let lettered = |rows| LoopPuzzle::of_rows(Kind::Lettered, rows);
    let puzzle = lettered(&["B..A", "..B.", "C..."]);
    for transform in Transform::all() {
        let clues = transform.reading_order(puzzle.size).map(|cell| puzzle.clue(cell)).collect();
        let turned = LoopPuzzle::new(puzzle.kind, transform.size(puzzle.size), clues);
        assert_eq!(turned.fingerprint(), puzzle.fingerprint());
    }
    assert_eq!(lettered(&["Ж..C", "..Ж.", "A..."]).fingerprint(), puzzle.fingerprint());
    assert_ne!(lettered(&["B..A", "..A.", "C..."]).fingerprint(), puzzle.fingerprint());
    assert_ne!(lettered(&["B..", "A..", "B.C", "..."]).fingerprint(), puzzle.fingerprint());
}

#[test]
fn an_extra_clue_is_true_of_the_solution_and_never_on_its_loop() {
    let cells = [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(row, column)| Cell::new(row, column));
    let puzzle = LoopPuzzle::of_rows(Kind::Lettered, &["..A", "...", "..."]);
    let solution = as_solution(&puzzle, &cells).unwrap();
    let extra = |row, column| {
        puzzle.with_clue(Cell::new(row, column), &solution).map(|extra| extra.description)
    };
    assert_eq!(extra(2, 0).unwrap(), "the letter A at r3c1");
    assert_eq!(extra(2, 2).unwrap(), "the letter B at r3c3");
    assert_eq!((extra(0, 2), extra(1, 1)), (None, None));
    assert_eq!(puzzle.to_text(Some(&solution)), "╭─╮ A\n╰─╯ ·\n· · ·\nA = 2\n");
}

#[test]
fn the_rules_have_a_fair_example_and_every_technique_a_name() {
    let strings = Strings::built_in();
    for genre in [Kind::Plain, Kind::Lettered] {
        let example = genre.rules(&[], strings).example;
        assert!(matches!(example.prove(&mut Budget::BRIEF.clone()), Proof::Unique(_)));
        assert!(example.grade(Reach::up_to(Level::Medium)).level.is_some());
        for technique in genre.techniques() {
            for part in ["name", "idea"] {
                assert!(!strings.technique(genre.info().name, technique.name, part).is_empty());
            }
        }
    }
}
