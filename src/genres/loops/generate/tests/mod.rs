//! The generator's promises, checked on the puzzles that it makes.

mod pictures;
mod words;

use std::collections::BTreeSet;

use super::cells::Cells;
use super::{ALL_VALUES, SYMMETRY};
use crate::base::{Cell, GridSize};
use crate::genres::loops::{Clue, Kind, LoopPuzzle};
use crate::genres::options::OptionValue;
use crate::genres::testing::generate;
use crate::genres::{Candidate, OptionSpec, Request};
use crate::solve::ladder::{Reach, Role};
use crate::solve::{Level, Solution};

const KINDS: [Kind; 2] = [Kind::Plain, Kind::Lettered];

fn request(kind: Kind, level: Level) -> Request {
    Request::new(kind.info(), level)
}

fn sized(request: Request, width: usize, height: usize) -> Request {
    Request { size: Some(GridSize { width, height }), ..request }
}

fn with(mut request: Request, option: &OptionSpec, value: OptionValue) -> Request {
    request.options.set_value(option, value);
    request
}

/// A puzzle that has passed the checks of its level, its `featuring` and its uniqueness.
fn make(request: &Request) -> Candidate {
    generate(request, 1).unwrap_or_else(|| panic!("found no {}", request.describe()))
}

fn puzzle(candidate: &Candidate) -> &LoopPuzzle {
    candidate.clues.downcast().unwrap()
}

fn clue_at(candidate: &Candidate, cell: Cell) -> Option<Clue> {
    let LoopPuzzle { size, clues, .. } = puzzle(candidate);
    clues[size.index(cell)]
}

fn different_clues(candidate: &Candidate) -> BTreeSet<Clue> {
    puzzle(candidate).clues.iter().flatten().copied().collect()
}

fn loop_cells(candidate: &Candidate) -> Cells {
    let Solution::Loop { cells, .. } = &candidate.solution else { panic!("not a loop") };
    cells.iter().copied().collect()
}

fn assert_refused(request: &Request, parts: &[&str]) {
    let refusal = crate::genres::of(request.genre).plan(&mut request.clone()).err();
    let report = refusal.unwrap_or_else(|| panic!("planned {}", request.describe())).to_string();
    assert!(parts.iter().all(|part| report.contains(part)), "{report}");
}

#[test]
fn every_level_is_made_and_graded_as_a_check_would() {
    for (kind, level) in KINDS.into_iter().flat_map(|kind| Level::ALL.map(|level| (kind, level))) {
        let made = make(&request(kind, level));
        assert_eq!(made.clues.grade(Reach::FULL), made.grade);
        assert_eq!(made.clues.grade(Reach::FULL.omitting(&[Role::LastResort])), made.grade);
        let below = level.below().map(|below| made.clues.grade(Reach::up_to(below)));
        assert_eq!(below.and_then(|grade| grade.level), None);
    }
}

#[test]
fn loops_are_not_dull_in_any_shape_of_grid() {
    for (width, height) in [(4, 4), (5, 9), (20, 4), (11, 10), (20, 20)] {
        for seed in 0..4 {
            let request = sized(request(Kind::Plain, Level::Beginner), width, height);
            let on = loop_cells(&generate(&request, seed).unwrap());
            assert!(on.len() * 100 >= width * height * 40);
            let quarter = |cell: Cell| (cell.row * 2 / height, cell.column * 2 / width);
            assert_eq!(on.iter().map(quarter).collect::<BTreeSet<_>>().len(), 4);
        }
    }
}

#[test]
fn loops_are_as_long_as_setters_and_have_their_eights() {
    let made = |request: &Request| Vec::from_iter((0..20).map(|it| generate(request, it).unwrap()));
    let plain = made(&sized(request(Kind::Plain, Level::Easy), 10, 10));
    let cover: usize = plain.iter().map(|made| loop_cells(made).len()).sum();
    assert!((64..=71).contains(&(cover / plain.len())), "{cover}");
    let clues = Vec::from_iter(plain.iter().flat_map(|made| puzzle(made).clues.iter().flatten()));
    let eights = clues.iter().filter(|&&&clue| clue == Clue::Number(8)).count();
    assert!((8..=17).contains(&(100 * eights / clues.len())), "{eights}");
    let small = made(&sized(request(Kind::Lettered, Level::Medium), 6, 6));
    assert!(small.iter().all(|made| loop_cells(made).len() >= 18));
}

#[test]
fn from_medium_up_letters_must_be_related() {
    for level in [Level::Medium, Level::Hard] {
        for seed in 0..6 {
            let made = generate(&request(Kind::Lettered, level), seed).unwrap();
            let unrelated = Reach::up_to(level).omitting(&[Role::Relating]);
            assert_eq!(made.clues.grade(unrelated).level, None);
        }
    }
}

#[test]
fn symmetry_holds_for_the_clues_and_the_loop() {
    for name in ["mirror", "rotational"] {
        for (kind, width, height) in [(Kind::Plain, 9, 8), (Kind::Lettered, 8, 7)] {
            let request = sized(request(kind, Level::Medium), width, height);
            let request = with(request, &SYMMETRY.spec, OptionValue::One(name));
            let (made, size) = (make(&request), GridSize { width, height });
            let on = loop_cells(&made);
            for cell in size.cells() {
                let partner = request.options.get(&SYMMETRY).partner(cell, size);
                assert_eq!(clue_at(&made, cell), clue_at(&made, partner));
                assert_eq!(on.contains(cell), on.contains(partner));
            }
        }
    }
}

#[test]
fn all_values_shows_nine_different_clues() {
    for kind in KINDS {
        let request = with(request(kind, Level::Medium), &ALL_VALUES.spec, OptionValue::Flag(true));
        assert_eq!(different_clues(&make(&request)).len(), 9);
        assert_refused(&sized(request, 5, 5), &["all nine values", "5×5"]);
    }
}

#[test]
fn a_featured_technique_is_needed() {
    for kind in KINDS {
        let featuring = Some("region-parity");
        let made = make(&Request { featuring, ..request(kind, Level::Hard) });
        assert_eq!(
            made.clues.grade(Reach { without: featuring, ..Reach::up_to(Level::Hard) }).level,
            None
        );
    }
}
