//! Properties of the whole genre, on seeded puzzles.

use super::*;

use super::board::KakuroBoard;
use super::info::{INFO, NAME, SYMMETRY};
use super::moves::Move;
use super::puzzle::{Direction, Field, KakuroPuzzle, Run};
use crate::base::{Cell, ErrorKind, GridSize, Random, Symmetry, Transform};
use crate::genres::options::OptionValue;
use crate::genres::testing::{generate, read};
use crate::genres::{Candidate, Identified, Provable, Request, Writable};
use crate::solve::ladder::{self, MOST_CASES, Observer, Reach};
use crate::solve::{Budget, Explained, Level, Proof, Solution};
use crate::text::Strings;

fn request(width: usize, height: usize, level: Level) -> Request {
    Request { size: Some(GridSize { width, height }), ..Request::new(&INFO, level) }
}

fn puzzle_of(candidate: &Candidate) -> &KakuroPuzzle {
    candidate.clues.downcast().unwrap()
}

fn prove(puzzle: &KakuroPuzzle) -> Proof {
    puzzle.prove(&mut Budget::BRIEF.clone())
}

/// Blocks and digits at random, so that runs of one cell and separate areas occur. A cell for which
/// no digit is left becomes a block.
fn random_grid(side: usize, random: &mut Random) -> (KakuroPuzzle, Solution) {
    let size = GridSize::square(side);
    let mut field = Field { size, white: vec![false; size.area()] };
    let mut digits = vec![0; size.area()];
    for cell in size.cells().filter(|cell| cell.row > 0 && cell.column > 0) {
        let earlier = Direction::BOTH.map(|direction| field.stretch(cell, direction).first);
        let peers = (earlier[0].column..cell.column).map(|column| Cell::new(cell.row, column));
        let peers = peers.chain((earlier[1].row..cell.row).map(|row| Cell::new(row, cell.column)));
        let taken: Vec<u8> = peers.map(|peer| digits[size.index(peer)]).collect();
        let free: Vec<u8> = (1..=9).filter(|digit| !taken.contains(digit)).collect();
        if let Some(&digit) = random.pick(&free).filter(|_| cell.row == 1 || random.chance(3, 4)) {
            (digits[size.index(cell)], field.white[size.index(cell)]) = (digit, true);
        }
    }
    (KakuroPuzzle::of_digits(field, &digits), Solution::of_digits(&digits, side))
}

/// Whether the digits so far, with 0 for an empty cell, break no rule of `run`.
fn allows(run: &Run, digit: impl Fn(Cell) -> u8) -> bool {
    let digits: Vec<u8> = run.stretch.cells().map(digit).filter(|&digit| digit != 0).collect();
    let total: u64 = digits.iter().copied().map(u64::from).sum();
    (1..digits.len()).all(|at| !digits[..at].contains(&digits[at]))
        && if digits.len() == run.stretch.length { total == run.sum } else { total < run.sum }
}

/// Counts up to two solutions by trying every digit in every cell.
fn count_naively(puzzle: &KakuroPuzzle, digits: &mut [u8]) -> usize {
    let size = puzzle.field.size;
    if !puzzle.runs.iter().all(|run| allows(run, |cell| digits[size.index(cell)])) {
        return 0;
    }
    let Some(cell) = puzzle.field.white_cells().find(|&cell| digits[size.index(cell)] == 0) else {
        return 1;
    };
    let mut found = 0;
    for digit in 1..=9 {
        digits[size.index(cell)] = digit;
        found += if found < 2 { count_naively(puzzle, digits) } else { 0 };
    }
    digits[size.index(cell)] = 0;
    found.min(2)
}

#[test]
fn the_counter_agrees_with_naive_enumeration() {
    let (mut random, mut verdicts) = (Random::new("counter", 0), [0; 3]);
    for round in 0..240 {
        let (mut puzzle, _) = random_grid(4, &mut random);
        let last = puzzle.runs.len() - 1;
        match round % 4 {
            0 => drop(puzzle.runs.remove(random.below(last + 1))),
            1 => puzzle.runs[random.below(last + 1)].sum += 1,
            // One more across and one more down keeps the totals equal.
            2 => [0, last].into_iter().for_each(|run| puzzle.runs[run].sum += 1),
            _ => {}
        }
        let solutions = match prove(&puzzle) {
            Proof::None => vec![],
            Proof::Unique(only) => vec![only],
            Proof::Multiple(first, second) if first != second => vec![first, second],
            other => panic!("{other:?}"),
        };
        let expected = count_naively(&puzzle, &mut [0; 16]);
        assert_eq!(solutions.len(), expected, "\n{}", puzzle.to_text(None));
        for solution in solutions {
            assert!(puzzle.runs.iter().all(|run| allows(run, |cell| solution.digit(cell))));
        }
        verdicts[expected] += 1;
    }
    assert!(verdicts.iter().all(|&count| count >= 20), "{verdicts:?}");
}

#[test]
fn odd_puzzles_get_a_verdict() {
    let verdict = |rows: &str, runs: &str| {
        let clues = read(&Kakuro, &format!("rows: [{rows}]\nruns: [{runs}]")).unwrap();
        (prove(clues.downcast().unwrap()), clues.grade(Reach::FULL).level)
    };
    let blank = vec![format!("'{}'", ".".repeat(30)); 30].join(", ");
    assert!(matches!(verdict(&blank, ""), (Proof::Multiple(..), None)));
    let ten: Vec<[usize; 2]> = (1..=10).map(|column| [0, column]).collect();
    assert_eq!(verdict("'#..........'", &format!("{{sum: 45, cells: {ten:?}}}")).0, Proof::None);
    for sum in [0, 2, 18, 259, u64::MAX] {
        let run = format!("{{sum: {sum}, cells: [[0, 1], [0, 2]]}}");
        assert_eq!(verdict("'#..'", &run).0, Proof::None);
    }
    let lone = verdict("'#.'", "{sum: 7, cells: [[0, 1]]}");
    assert_eq!(lone, (Proof::Unique(Solution::of_digits(&[0, 7], 2)), Some(Level::Beginner)));
    let (large, _) = random_grid(20, &mut Random::new("large", 0));
    assert!(matches!(prove(&large), Proof::Multiple(..)));
}

/// Checks each step against a solution, and notes the techniques that it has seen.
struct Auditor<'a> {
    solution: &'a Solution,
    seen: &'a mut Vec<Technique>,
}

impl Observer<KakuroBoard> for Auditor<'_> {
    fn step(&mut self, board: &KakuroBoard, technique: &'static Technique, step: &Move) {
        use ladder::Board as _;

        assert!((1..=MOST_CASES).contains(&board.cases(step)));
        let wording = board.words(step, Strings::built_in());
        assert!(wording.text.ends_with('.') && !wording.cells.is_empty(), "{}", wording.text);
        let mut after = board.clone();
        after.apply(step);
        let size = board.grid.houses().size();
        for cell in size.cells().filter(|&cell| self.solution.digit(cell) != 0) {
            let options = after.grid.options(size.index(cell));
            assert!(options.contains(self.solution.digit(cell)), "{}", wording.text);
        }
        self.seen.push(*technique);
    }
}

#[test]
fn no_step_contradicts_a_solution() {
    let (mut random, mut seen) = (Random::new("steps", 0), Vec::new());
    let mut audit = |puzzle: &KakuroPuzzle, solution: &Solution| {
        let mut auditor = Auditor { solution, seen: &mut seen };
        ladder::climb(&mut KakuroBoard::new(puzzle), Reach::FULL, &mut Vec::new(), &mut auditor);
    };
    for _ in 0..100 {
        let (puzzle, solution) = random_grid(8, &mut random);
        audit(&puzzle, &solution);
    }
    for seed in 0..10 {
        let candidate = generate(&request(9, 9, Level::Expert), seed).unwrap();
        audit(puzzle_of(&candidate), &candidate.solution);
    }
    // The 44 across has a limit that is a naked quad, which few puzzles do.
    let rows = "0000000000 0970000967 0759860541 0824935670 0000023896 0920782082 0831950000 \
                0012643589 0986012346 0854000027";
    let digits: Vec<u8> = rows.bytes().filter(u8::is_ascii_digit).map(|mark| mark - b'0').collect();
    audit(&KakuroPuzzle::of_drawing(rows), &Solution::of_digits(&digits, 10));
    for technique in Kakuro.techniques() {
        assert!(seen.contains(technique), "{technique:?} was never used");
        assert!(!Strings::built_in().technique(NAME, technique.name, "name").is_empty());
        assert!(!Strings::built_in().technique(NAME, technique.name, "idea").is_empty());
    }
}

#[test]
fn every_level_is_generated_and_graded_again_from_its_clues() {
    for (width, height) in [(5, 5), (10, 10), (6, 12)] {
        for level in Level::ALL {
            let candidate = generate(&request(width, height, level), 1).unwrap();
            let clues = read(&Kakuro, &serde_json::to_string(&candidate.clues).unwrap()).unwrap();
            assert_eq!(clues.size(), GridSize { width, height });
            assert_eq!(clues.grade(Reach::FULL), candidate.grade);
            assert_eq!(clues.explain().grade, candidate.grade);
            assert_eq!(clues.grade(Reach::up_to(level)).level, Some(level));
            assert_eq!(level.below().and_then(|top| clues.grade(Reach::up_to(top)).level), None);
        }
    }
}

#[test]
fn scores_rise_with_the_level() {
    let scores = Level::ALL.map(|level| {
        let score = |seed| generate(&request(8, 8, level), seed).unwrap().grade.score;
        let mut scores: Vec<_> = (0..10).map(score).collect();
        scores.sort();
        scores
    });
    assert!(scores.windows(2).all(|pair| pair[1][1] > pair[0][5]), "{scores:?}");
}

#[test]
fn fields_are_in_the_published_style() {
    let symmetries = [
        ("none", Symmetry::None),
        ("rotational", Symmetry::Rotational),
        ("mirror", Symmetry::Mirror),
    ];
    for (name, symmetry) in symmetries {
        for (width, height) in [(5, 5), (16, 5), (7, 16), (13, 12)] {
            let mut request = request(width, height, Level::Easy);
            request.options.set_value(&SYMMETRY.spec, OptionValue::One(name));
            let candidate = generate(&request, 2).unwrap();
            let KakuroPuzzle { field, runs } = puzzle_of(&candidate);
            assert!(runs.iter().all(|run| (2..=9).contains(&run.stretch.length)));
            let inner = GridSize { width: width - 1, height: height - 1 };
            let is_white = |cell: Cell| field.is_white(Cell::new(cell.row + 1, cell.column + 1));
            assert!(inner.cells().all(|c| is_white(c) == is_white(symmetry.partner(c, inner))));
            assert!((1..height).all(|row| field.white_cells().any(|cell| cell.row == row)));
            assert!((1..width).all(|line| field.white_cells().any(|cell| cell.column == line)));
            let mut unreached: Vec<Cell> = field.white_cells().collect();
            let mut waiting = unreached.split_off(unreached.len() - 1);
            while let Some(cell) = waiting.pop() {
                let is_beside = |other: &mut Cell| field.size.neighbours(cell).any(|c| c == *other);
                waiting.extend(unreached.extract_if(.., is_beside));
            }
            assert_eq!(unreached, []);
        }
    }
}

#[test]
fn each_technique_can_be_featured_on_its_lowest_rung() {
    let mut techniques = Kakuro.techniques();
    techniques.sort_by_key(|technique| technique.name);
    techniques.dedup_by_key(|technique| technique.name);
    for &Technique { name, level, .. } in techniques {
        let featuring = Request { featuring: Some(name), ..request(9, 9, level) };
        let clues = generate(&featuring, 3).expect(name).clues;
        assert_eq!(clues.grade(Reach { without: Some(name), ..Reach::up_to(level) }).level, None);
    }
}

#[test]
fn what_can_never_work_is_refused_at_once() {
    let refusal = |mut request: Request| Kakuro.plan(&mut request).err().map(|error| error.kind());
    let mut narrow = request(6, 11, Level::Easy);
    narrow.options.set_value(&SYMMETRY.spec, OptionValue::One("mirror"));
    assert_eq!(refusal(narrow), Some(ErrorKind::Input));
    let trivial = Request { featuring: Some("last-cell"), ..request(8, 8, Level::Hard) };
    assert_eq!(refusal(trivial), Some(ErrorKind::Unmet));
    let cramped = Request { featuring: Some("region-sum"), ..request(6, 6, Level::Expert) };
    assert_eq!(refusal(cramped), Some(ErrorKind::Unmet));
}

#[test]
fn the_example_is_a_unique_beginner_puzzle() {
    let example = Kakuro.rules(&[], Strings::built_in()).example;
    assert!(matches!(prove(example.downcast().unwrap()), Proof::Unique(_)));
    assert_eq!(example.grade(Reach::FULL).level, Some(Level::Beginner));
}

#[test]
fn ids_are_frozen_and_ignore_turning() {
    let id = |drawing: &str| KakuroPuzzle::of_drawing(drawing).fingerprint();
    assert_eq!(format!("{:016x}", id("### #97 #85")), "af3e9227ff020e4b");
    assert_eq!(format!("{:016x}", id("##### #97## #8612 ###34")), "a74452633508ee62");
    assert_ne!(id("### #97 #85"), id("### #97 #86"));
    let (size, inner) = (GridSize { width: 4, height: 3 }, b"97##8612##34");
    for transform in Transform::all() {
        let marks: Vec<u8> = transform.reading_order(size).map(|c| inner[size.index(c)]).collect();
        let width = transform.size(size).width;
        let rows = marks.chunks(width).map(|row| format!(" #{}", String::from_utf8_lossy(row)));
        let drawing = "#".repeat(width + 1) + &rows.collect::<String>();
        assert_eq!(id(&drawing), id("##### #97## #8612 ###34"));
    }
}
