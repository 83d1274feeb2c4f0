use std::collections::BTreeSet;

use super::board::JigsawBoard;
use super::generate::solved_layout;
use super::info::SIDES;
use super::*;
use crate::base::{Cell, Random};
use crate::genres::cages::connected_groups;
use crate::genres::testing::{check_levels, generate, read};
use crate::solve::digits::testing::{climb_soundly, some_of};
use crate::solve::ladder::Reach;
use crate::solve::{Budget, Level, Proof};

const REGIONS: &str = "regions: [aabbb, aabcc, adbcc, ddddc, eeeee]";

fn prove(clues: &dyn Clues) -> Proof {
    clues.prove(&mut Budget::THOROUGH.clone())
}

#[test]
fn every_level_is_generated_and_scores_above_the_one_below() {
    check_levels(&Request::new(&INFO, Level::Beginner), 20);
}

#[test]
fn every_lesson_has_puzzles_that_need_it() {
    for technique in Jigsaw.main_techniques() {
        let (top, without) = (technique.level, Some(technique.name));
        let made =
            generate(&Request { featuring: without, ..Request::new(&INFO, top) }, 0).unwrap();
        let grade = made.clues.grade(Reach { without, ..Reach::up_to(top) });
        assert_eq!(grade.level, None, "{}", technique.name);
    }
}

#[test]
fn no_step_contradicts_the_solution() {
    let (mut random, mut used) = (Random::new("sound", 0), Vec::new());
    for side in [5, 6, 7, 8, 9, 9].repeat(60) {
        let Some((layout, solution)) = solved_layout(side, &mut random) else { continue };
        for _ in 0..4 {
            let board = JigsawBoard::new(&layout, &some_of(&solution, 32, &mut random));
            used.extend(climb_soundly(board, &solution, &mut random));
        }
    }
    for technique in Jigsaw.techniques() {
        assert!(used.contains(&technique.name), "{} was never tried", technique.name);
        assert!(!Strings::built_in().technique(INFO.name, technique.name, "name").is_empty());
    }
}

#[test]
fn regions_are_whole_and_varied_and_none_is_a_line() {
    let mut random = Random::new("regions", 0);
    for side in SIDES {
        let layouts: Vec<_> = (0..40).filter_map(|_| regions::draw(side, &mut random)).collect();
        for regions in &layouts {
            assert_eq!(regions.iter().flatten().collect::<BTreeSet<_>>().len(), side * side);
            for cells in regions {
                assert_eq!(cells.len(), side);
                assert_eq!(connected_groups(cells.clone(), GridSize::square(side)).len(), 1);
                let varies =
                    |of: fn(&Cell) -> usize| cells.iter().any(|it| of(it) != of(&cells[0]));
                assert!(varies(|cell| cell.row) && varies(|cell| cell.column));
            }
        }
        let corners: BTreeSet<_> =
            layouts.iter().flatten().filter(|it| it[0] == Cell::new(0, 0)).collect();
        assert!(corners.len() >= 10, "{} shapes at {side}", corners.len());
    }
}

#[test]
fn regions_may_leave_no_solution() {
    let impossible = read(&Jigsaw, "regions: [aaabb, acbbd, acbdd, ccedd, ceeee]").unwrap();
    assert_eq!(prove(&*impossible), Proof::None);
}

#[test]
fn ids_are_frozen_and_ignore_turns_and_names() {
    let id = |rows: &str, regions: &str| {
        read(&Jigsaw, &format!("rows: '{rows:.<25}'\n{regions}")).unwrap().fingerprint()
    };
    assert_eq!(id("12", REGIONS), 0xa49e27907a14e159);
    assert_eq!(id("12", REGIONS), id("...35", "regions: [xxxyy, ppxyy, ppxqy, pqqqq, zzzzz]"));
    assert_eq!(id("12", REGIONS), id("4....1", "regions: [aaade, aadde, bbbde, bccde, bccce]"));
    assert_ne!(id("12", REGIONS), id("1.2", REGIONS));
    assert_ne!(id("12", REGIONS), id("12", "regions: [aabbb, aabcc, adbcc, ddeec, ddeee]"));
}

#[test]
fn faulty_regions_are_refused_with_their_fault() {
    for (yaml, fault) in [
        ("regions: [aabbb, aabcc, aabcc, ddddc, eeeee]", "the region at r1c1 has 6 cells, not 5"),
        ("regions: [aabbb, aabcc, dabcc, ddddc, eeeee]\nrows: [1., ..]", "the rows are 2×2"),
        ("regions: [aabbb, aabcc, edbcc, ddddc, eeeea]", "r5c5 is cut off"),
        ("regions: [aab, abb, ccc]", "3×3 Jigsaw Sudoku"),
    ] {
        let error = read(&Jigsaw, yaml).err().unwrap().to_string();
        assert!(error.contains(fault), "{error}");
    }
}

#[test]
fn the_examples_are_for_beginners() {
    for (side, example) in SIDES.into_iter().zip(rules::EXAMPLES) {
        let puzzle = Jigsaw.read_line(example).unwrap().unwrap();
        let example = Jigsaw.rules(&[&*puzzle], Strings::built_in()).example;
        assert_eq!(example.size().width, side);
        assert!(matches!(prove(&*example), Proof::Unique(_)));
        assert_eq!(example.grade(Reach::FULL).level, Some(Level::Beginner));
    }
}
