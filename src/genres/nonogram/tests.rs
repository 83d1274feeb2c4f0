use std::collections::{BTreeMap, BTreeSet};

use super::board::NonogramBoard;
use super::info::INFO;
use super::line::{Bits, Line, Marks, stretches};
use super::mend::Canvas;
use super::puzzle::NonogramPuzzle;
use super::techniques::ways;
use super::{Nonogram, address};
use crate::base::{Cell, GridSize, Random, Source};
use crate::genres::testing::{check_levels, generate, read};
use crate::genres::themes::Picture;
use crate::genres::{Genre, Identified, Lettered, Provable, Request, Solvable};
use crate::solve::ladder::{self, Reach};
use crate::solve::{Budget, Level, Proof};
use crate::text::Strings;

fn noise(size: GridSize, percent: usize, random: &mut Random) -> Canvas {
    Canvas::drawn(size, size.cells().map(|_| (random.below(100) < percent).into()).collect())
}

fn prove(puzzle: &NonogramPuzzle) -> Proof {
    puzzle.prove(&mut Budget::THOROUGH.clone())
}

fn is_finished(canvas: &Canvas) -> bool {
    canvas.puzzle().grade(Reach::FULL).level.is_some()
}

fn of_drawing(drawing: &str) -> Request {
    let picture = Picture::read_any("own", &Source::new("own", &drawing.replace(' ', "\n")));
    let request = Request::new(&INFO, Level::Medium);
    Request { picture: Some(picture.unwrap()), is_any_level: true, ..request }
}

#[test]
fn every_level_is_generated_and_scores_above_the_one_below() {
    check_levels(&Request::new(&INFO, Level::Beginner), 10);
}

#[test]
fn the_ways_of_a_line_are_those_of_naive_enumeration() {
    let random = &mut Random::new("lines", 0);
    let runs_of = |cells: Bits| Vec::from_iter(stretches(cells).map(|run| run.len() as u8));
    for _ in 0..300 {
        let [picture, filled, shown, too] = [(); 4].map(|()| random.below(1 << 9) as Bits);
        let marks = Marks { filled, crossed: !filled }.map(|cells| cells & shown & too);
        let fits = |&way: &Bits| marks.filled & !way == 0 && marks.crossed & way == 0;
        let naive = (0..1 << 9).filter(fits).filter(|&way| runs_of(way) == runs_of(picture));
        let (naive, line) = (Vec::from_iter(naive), Line::new(&runs_of(picture), 9, marks));
        assert_eq!(line.can_be_finished(), !naive.is_empty());
        if picture != 0 {
            let mut found = BTreeSet::new();
            ways::each_way(&line, &mut |way| found.insert(way));
            assert_eq!(Vec::from_iter(found), naive);
        }
    }
}

#[test]
fn no_step_contradicts_the_picture() {
    let (random, mut used) = (&mut Random::new("sound", 0), BTreeSet::new());
    for percent in [45, 50, 55, 65].repeat(25) {
        let canvas = noise(GridSize { width: 13, height: 9 }, percent, random);
        let mut board = NonogramBoard::new(&canvas.puzzle());
        while let Some(technique) = ladder::round(&mut board, Reach::FULL, &mut Vec::new(), &mut ())
        {
            used.insert(technique.name);
            for row in 0..canvas.size.height {
                for (column, is_filled) in board.marks(row).each() {
                    assert_eq!(
                        is_filled,
                        canvas.is_filled(Cell::new(row, column)),
                        "{technique:?}"
                    );
                }
            }
        }
    }
    for technique in Nonogram.techniques() {
        assert!(used.contains(technique.name), "{} was never tried", technique.name);
        assert!(!Strings::built_in().technique("nonogram", technique.name, "idea").is_empty());
    }
}

#[test]
fn the_counter_agrees_with_naive_enumeration() {
    let (size, mut pictures) = (GridSize { width: 4, height: 3 }, BTreeMap::new());
    for cells in 0..1 << size.area() {
        let canvas =
            Canvas::drawn(size, (0..size.area()).map(|at| (cells >> at & 1) as u8).collect());
        let clues = (canvas.puzzle().rows().to_vec(), canvas.puzzle().columns().to_vec());
        pictures.entry(clues).or_insert_with(Vec::new).push(canvas.solution());
    }
    let (random, mut verdicts) = (&mut Random::new("count", 0), [0; 3]);
    let all = Vec::from_iter(pictures.keys());
    for _ in 0..600 {
        let (rows, mut columns) = (*random.pick(&all).unwrap()).clone();
        columns.swap(0, random.below(2));
        let found = pictures.get(&(rows.clone(), columns.clone())).cloned().unwrap_or_default();
        verdicts[found.len().min(2)] += 1;
        match prove(&NonogramPuzzle::new(rows, columns)) {
            Proof::Multiple(first, second) => {
                assert!(first != second && found.contains(&first) && found.contains(&second));
            }
            proof => assert_eq!(proof, Proof::new(found, &Budget::THOROUGH)),
        }
    }
    assert!(verdicts.iter().all(|&count| count > 20), "{verdicts:?}");
}

#[test]
fn mending_changes_one_pixel_where_one_is_enough_and_none_that_is_spare() {
    let (random, mut counts) = (&mut Random::new("mend", 0), BTreeSet::new());
    for _ in 0..40 {
        let drawn = noise(GridSize::square(7), 40, random);
        let mut mended = drawn.clone();
        let changed = mended.mend(Level::Expert, 8).unwrap();
        assert_eq!(prove(&mended.puzzle()), Proof::Unique(mended.solution()));
        assert_eq!(drawn.solution().differences(&mended.solution()), changed);
        let is_finished_with = |canvas: &Canvas, cell| {
            let mut other = canvas.clone();
            other.toggle(cell);
            is_finished(&other)
        };
        assert!(!changed.iter().any(|&cell| is_finished_with(&mended, cell)));
        assert!(
            changed.len() < 2 || !drawn.size.cells().any(|cell| is_finished_with(&drawn, cell))
        );
        counts.insert(changed.len().min(2));
    }
    assert_eq!(counts.len(), 3);
}

#[test]
fn a_drawing_keeps_its_pixels_unless_it_is_ambiguous() {
    let filled = |request: &Request| {
        let made = generate(request, 0).unwrap();
        assert_eq!(made.clues.size(), GridSize::square(10));
        made.clues.size().cells().filter(|&cell| made.solution.digit(cell) == 1).count()
    };
    let note = |mut request: Request| Nonogram.plan(&mut request).unwrap().note();
    let (house, diagonal) =
        (of_drawing("..#.. .###. ##### .#.#."), of_drawing("###.. ..... ....# ...#."));
    assert_eq!((filled(&house), note(house)), (11, None));
    assert_eq!(filled(&diagonal).abs_diff(5), 1);
    assert!(note(diagonal).unwrap().contains("changed 1 pixel,"));
}

#[test]
fn a_level_or_a_size_that_a_picture_lacks_is_refused() {
    let square = Request { is_any_level: false, ..of_drawing("### ### ###") };
    let (picture, size) = (Some(Picture::of_motif("bicycle")), Some(GridSize::square(10)));
    let small = Request { picture, size, ..Request::new(&INFO, Level::Easy) };
    for (mut request, words) in [(square, "is beginner"), (small, "cannot be recognised")] {
        let error = Nonogram.plan(&mut request).err().unwrap();
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn a_small_drawing_stands_in_for_a_picture_that_the_size_would_blur() {
    let (picture, size) = (Some(Picture::of_motif("cat")), Some(GridSize::square(10)));
    let made = generate(&Request { picture, size, ..of_drawing("#") }, 0).unwrap();
    let drawn = generate(&Request { picture: Picture::built_in("cat"), ..of_drawing("#") }, 0);
    assert_eq!(made.solution, drawn.unwrap().solution);
}

#[test]
fn a_plain_shape_is_drawn_solid_or_as_its_outline() {
    let request = Request { picture: Some(Picture::of_motif("bucket")), ..of_drawing("#") };
    let middle = |seed| generate(&request, seed).unwrap().solution.digit(Cell::new(10, 7));
    assert_eq!(BTreeSet::from_iter((0..8).map(middle)), [0, 1].into());
}

#[test]
fn ids_are_frozen_and_ignore_turns() {
    let id = |drawing| NonogramPuzzle::of_drawing(drawing).fingerprint();
    assert_eq!(id("##.# .#.. ###."), 0x60c5b298b4fc499b);
    for turned in ["#.## ..#. .###", "###. .#.. ##.#", "#.# ### ..# #..", "..# #.. ### #.#"] {
        assert_eq!(id(turned), id("##.# .#.. ###."), "{turned}");
    }
    assert_ne!(id("#.## .#.. ###."), id("##.# .#.. ###."));
}

#[test]
fn every_written_form_is_read() {
    let puzzle = NonogramPuzzle::of_drawing("#.## .... ##..");
    for yaml in [
        "{row_runs: [[1, 2], [], [2]], column_runs: [[1, 1], [1], [1], [1]]}",
        "{row_runs: [1 2, 0, 2], column_runs: ['1,1', 1, 1, 1]}",
        "solution: {grid: [[1, 0, 1, 1], [0, 0, 0, 0], [1, 1, 0, 0]]}",
        "solution: ['#.##', '....', '##..']",
        "solution: [x.xx, ...., xx..]",
    ] {
        assert_eq!(read(&Nonogram, yaml).unwrap().fingerprint(), puzzle.fingerprint(), "{yaml}");
    }
    let address = "https://puzz.link/p?nonogram/4/3/111g1g1g21h2g";
    assert_eq!(address::write(&puzzle).unwrap(), address);
    assert_eq!(address::read(address).unwrap().unwrap(), puzzle);
}

#[test]
fn a_message_is_read_in_the_empty_cells_of_lines_that_have_runs() {
    let canvas = Canvas::drawn(GridSize { width: 2, height: 3 }, vec![1, 1, 0, 0, 1, 0]);
    let cells = canvas.puzzle().letter_cells(&canvas.solution()).unwrap();
    assert_eq!((cells.read, cells.unread.len()), (vec![Cell::new(2, 1)], 3));
}
