use crate::base::{ErrorKind, GridSize, Source};
use crate::genres::calcudoku::cage::{Operation, Operations, Sign};
use crate::genres::calcudoku::info::{INFO, LARGEST_TARGET};
use crate::genres::calcudoku::puzzle::CalcudokuPuzzle;
use crate::genres::calcudoku::{Calcudoku, keen, testing};
use crate::genres::testing::{check_levels, generate};
use crate::genres::{Genre, Provable, Request, Solvable, Writable};
use crate::input::parse_yaml;
use crate::solve::ladder::Reach;
use crate::solve::{Budget, Level, Proof};
use crate::text::Strings;

fn request(side: usize, level: Level, options: &str) -> Request {
    let mut request = Request::new(&INFO, level);
    request.size = Some(GridSize::square(side));
    let map = parse_yaml(&Source::new("test", &format!("{{{options}}}"))).unwrap();
    for option in INFO.options {
        if let Some(node) = map.fields().unwrap().get(option.name) {
            request.options.set_value(option, option.read(node).unwrap());
        }
    }
    request
}

/// A puzzle, having checked that a reader of its object finds the same grade.
fn make(request: &Request, seed: u64) -> CalcudokuPuzzle {
    let candidate = generate(request, seed).unwrap_or_else(|| panic!("no {}", request.describe()));
    let puzzle = testing::read(&serde_json::to_string(&*candidate.clues).unwrap());
    assert_eq!(puzzle.grade(Reach::FULL), candidate.grade);
    if let Some(below) = request.level.below() {
        assert_eq!(puzzle.grade(Reach::up_to(below)).level, None);
    }
    puzzle
}

#[test]
fn every_level_is_made_at_every_size_from_four_with_varied_cages() {
    for (side, level) in (4..=12).flat_map(|side| Level::ALL.map(|level| (side, level))) {
        let puzzle = make(&request(side, level, ""), 1);
        let cages = &puzzle.cages;
        assert!(cages.iter().all(|cage| cage.target <= LARGEST_TARGET));
        assert_eq!(keen::read(&puzzle.to_line("keen").unwrap()).unwrap().unwrap(), puzzle);
        if side >= 6 && level >= Level::Medium {
            let with =
                |is_so: fn(usize) -> bool| cages.iter().filter(|c| is_so(c.cells.len())).count();
            assert!(
                10 * with(|cells| cells > 2) >= 3 * cages.len() && with(|cells| cells == 1) <= 2
            );
            let is_used = |operation| cages.iter().any(|cage| cage.sign == Sign::Shown(operation));
            assert!(Operation::ALL.into_iter().all(is_used));
        }
    }
}

#[test]
fn nine_in_ten_score_above_the_median_of_the_level_below() {
    check_levels(&request(6, Level::Beginner, ""), 30);
}

#[test]
fn options_shape_the_cages() {
    for (seed, level) in (0..).zip(Level::ALL) {
        let cages = |options| make(&request(6, level, options), seed).cages;
        let is_sum = |sign| [Sign::Equals, Sign::Shown(Operation::Add)].contains(&sign);
        assert!(cages("operations: add").iter().all(|cage| is_sum(cage.sign)));
        let dominoes = cages("max_cage: 2, single_cells: false");
        assert!(dominoes.iter().all(|cage| cage.cells.len() == 2));
        let hidden = cages("hide_operations: true");
        assert!(hidden.iter().all(|cage| cage.sign == Sign::Hidden || cage.cells.len() == 1));
    }
}

#[test]
fn max_target_bounds_every_clue_and_the_example_of_the_rules() {
    for (side, most, options) in [
        (4, 6, "operations: add"),
        (4, 10, "single_cells: false"),
        (5, 3, "max_cage: 3"),
        (6, 12, "hide_operations: true"),
        (9, 20, "max_cage: 5"),
    ] {
        for level in [Level::Beginner, Level::Easy] {
            let puzzle = make(&request(side, level, &format!("max_target: {most}, {options}")), 1);
            assert!(puzzle.cages.iter().all(|cage| cage.target <= most), "{side}: {options}");
            let example = Calcudoku.rules(&[&puzzle], Strings::built_in()).example;
            let example: &CalcudokuPuzzle = example.downcast().unwrap();
            assert!(example.cages.iter().all(|cage| cage.target <= most.max(4)));
        }
    }
}

#[test]
fn a_max_target_that_leaves_a_digit_no_cage_is_refused() {
    let plan = |options| Calcudoku.plan(&mut request(6, Level::Easy, options)).err();
    let error = plan("max_target: 6, operations: add, single_cells: false").unwrap().to_string();
    assert!(error.contains("holds the 6 has a clue of at least 7"), "{error}");
    assert!(plan("max_target: 6, operations: add").is_none());
}

#[test]
fn hidden_signs_leave_one_solution_even_among_operations_that_the_rules_exclude() {
    for seed in 0..20 {
        let puzzle = make(&request(6, Level::Easy, "hide_operations: true, operations: +-"), seed);
        assert!(!puzzle.hidden.has(Operation::Multiply));
        let open = CalcudokuPuzzle { hidden: Operations::ALL, ..puzzle };
        assert!(matches!(open.prove(&mut Budget::BRIEF.clone()), Proof::Unique(_)));
    }
}

#[test]
fn techniques_can_be_featured() {
    // These take thousands of drafts.
    const RARE: [&str; 4] = ["line-product", "band-product", "x-wing", "swordfish"];
    for technique in Calcudoku.techniques().into_iter().filter(|it| !RARE.contains(&it.name)) {
        let mut request = request(7, technique.level, "");
        request.featuring = Some(technique.name);
        let without = Reach { without: request.featuring, ..Reach::up_to(technique.level) };
        assert_eq!(make(&request, 1).grade(without).level, None);
    }
}

#[test]
fn what_can_never_work_is_refused_at_once() {
    let refusal =
        |mut request: Request| Calcudoku.plan(&mut request).err().map(|error| error.kind());
    for (side, options) in
        [(6, "operations: '-'"), (6, "operations: /"), (5, "max_cage: 2"), (7, "operations: -/")]
    {
        let without = format!("{options}, single_cells: false");
        assert_eq!(refusal(request(side, Level::Easy, &without)), Some(ErrorKind::Input));
        assert_eq!(refusal(request(side, Level::Easy, options)), None);
    }
    let triples = Request { featuring: Some("naked-triple"), ..request(6, Level::Medium, "") };
    assert_eq!(refusal(triples), Some(ErrorKind::Unmet));
}
