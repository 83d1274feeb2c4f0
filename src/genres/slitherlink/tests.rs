//! The ladder and the counter against brute force; levels, pictures, and the forms that are read.

use super::lattice::{LARGEST_SIDE, face};
use super::{INFO, SlitherPuzzle, Slitherlink, outline};
use crate::base::{Cell, GridSize, Random, Source, Symmetry};
use crate::genres::testing::{check_levels, generate, read};
use crate::genres::themes::Picture;
use crate::genres::{Editable, Genre, Identified, Lettered, Provable, Request, Solvable, Writable};
use crate::input::parse_yaml;
use crate::solve::ladder::{self, Reach};
use crate::solve::lattice::Plane;
use crate::solve::{Budget, Level, Proof, Solution};
use crate::text::Strings;

fn prove(puzzle: &SlitherPuzzle) -> Proof {
    puzzle.prove(&mut Budget::THOROUGH.clone())
}

/// The clues of a loop are kept at random, so most puzzles have several solutions. No mark may rule
/// one of them out, and every technique must come up.
#[test]
fn every_mark_holds_in_every_solution_and_the_counter_finds_as_many() {
    let size = GridSize::square(4);
    let inside = |bits: u32| size.cells().filter(move |&cell| bits >> size.index(cell) & 1 != 0);
    let loops =
        (0..1 << size.area()).filter_map(|bits| outline::around(&Vec::from_iter(inside(bits))));
    let clues_of =
        |track: &Plane| Vec::from_iter(size.cells().map(|it| track.links_at(face(it)) as u8));
    let tracks = loops.filter_map(|solution| outline::track(&solution, size));
    let loops = Vec::from_iter(tracks.map(|track| (clues_of(&track), track)));
    let (mut random, mut unused) = (Random::new("slitherlink", 0), Slitherlink.techniques());
    for _ in 0..2500 {
        let (all, share) = (&random.pick(&loops).unwrap().0, 3 + random.below(5));
        let clues = all.iter().map(|&clue| (clue < 4 && random.chance(share, 10)).then_some(clue));
        let puzzle = SlitherPuzzle { size, clues: clues.collect() };
        let fits =
            |all: &[u8]| puzzle.clues.iter().zip(all).all(|(it, &is)| it.is_none_or(|it| it == is));
        let solutions = Vec::from_iter(loops.iter().filter(|it| fits(&it.0)));
        let board = ladder::climbed(puzzle.board());
        for (_, track) in &solutions {
            let wrong = [board.sure.without(track), track.without(&board.possible)];
            assert_eq!(wrong, [Plane::EMPTY; 2], "\n{}", puzzle.to_text(None));
        }
        assert_eq!(matches!(prove(&puzzle), Proof::Unique(_)), solutions.len() == 1);
        for (name, _) in puzzle.grade(Reach::FULL).techniques {
            unused.retain(|technique| technique.name != name);
        }
    }
    assert_eq!(Vec::from_iter(unused.iter().map(|technique| technique.name)), [""; 0]);
}

#[test]
fn each_level_scores_above_the_one_below() {
    check_levels(&Request::new(&INFO, Level::Easy), 20);
}

#[test]
fn the_smallest_and_the_longest_grids_have_every_level_and_keep_their_symmetry() {
    for (width, height, symmetry) in [(5, 5, Symmetry::Rotational), (20, 5, Symmetry::Mirror)] {
        for level in Level::ALL {
            let size = GridSize { width, height };
            let mut request = Request { size: Some(size), ..Request::new(&INFO, level) };
            request.options.set(&super::info::SYMMETRY, symmetry);
            let cells = generate(&request, 1).unwrap().clues.clue_cells();
            assert!(cells.iter().all(|&cell| cells.contains(&symmetry.partner(cell, size))));
        }
    }
}

#[test]
fn the_loop_of_a_picture_is_its_outline() {
    for (&(name, rows), level) in Picture::BUILT_IN.iter().zip(Level::ALL) {
        let picture = Picture::read(name, &Source::new(name, rows)).unwrap();
        let corner = picture.bounds().0;
        let cell = |it: Cell| Cell::new(it.row - corner.row + 1, it.column - corner.column + 1);
        let expected = Vec::from_iter(picture.pixels().map(cell));
        let made = generate(&Request { picture: Some(picture), ..Request::new(&INFO, level) }, 0);
        assert_eq!(made.unwrap().solution.enclosed(), expected, "{name}");
    }
}

/// Its last dots lie at the very edge of the lattice.
#[test]
fn the_largest_grid_that_is_read_is_solved_and_explained() {
    let size = GridSize::square(LARGEST_SIDE);
    let is_inside = |cell: &Cell| cell.row + 1 == size.height || cell.column % 4 == 1;
    let solution = outline::around(&Vec::from_iter(size.cells().filter(is_inside))).unwrap();
    let cells = Vec::from_iter(size.cells().filter(|cell| cell.row + cell.column < 56));
    let puzzle = SlitherPuzzle::blank(size).with_clues(&cells, &solution);
    let explanation = puzzle.explain();
    let track = outline::track(&solution, size).unwrap();
    let board = ladder::climbed(puzzle.downcast::<SlitherPuzzle>().unwrap().board());
    assert_eq!([board.sure.without(&track), track.without(&board.possible)], [Plane::EMPTY; 2]);
    assert!(board.undecided_edges().count() < 30);
    for step in explanation.steps.iter().rev().take(20) {
        assert!(step.words(Strings::built_in()).text.contains('r'));
    }
}

#[test]
fn an_id_ignores_turns_and_reflections() {
    let id = |rows: &[&str]| SlitherPuzzle::of_rows(rows).fingerprint();
    assert_eq!(id(&["3.1", "..2"]), id(&["21", "..", ".3"]));
    assert_ne!(id(&["3.1", "..2"]), id(&["3.2", "..1"]));
}

#[test]
fn a_message_is_read_inside_the_loop_row_by_row() {
    let solution =
        outline::around(&[(0, 0), (0, 1), (1, 1)].map(|(r, c)| Cell::new(r, c))).unwrap();
    let cells = SlitherPuzzle::of_rows(&["3.", ".."]).letter_cells(&solution).unwrap();
    assert_eq!(
        (cells.read, cells.unread),
        (vec![Cell::new(0, 1), Cell::new(1, 1)], vec![Cell::new(1, 0)])
    );
}

#[test]
fn addresses_and_ids_are_read_and_written() {
    let puzzle = SlitherPuzzle::of_rows(&["3.2..", "0....", "..1.3"]);
    for (format, line) in
        [("puzzlink", "https://puzz.link/p?slither/5/3/8caj6d"), ("loopy", "5x3t0:3a2b0f1a3")]
    {
        assert_eq!(puzzle.to_line(format).unwrap(), line);
        assert_eq!(Slitherlink.read_line(line).unwrap().unwrap().downcast(), Some(&puzzle));
    }
    for (line, fault) in [
        ("https://puzz.link/p?slither/3/3/4", "the clue 4"),
        ("https://puzz.link/p?slither/3/3/1.", "“?”"),
        ("https://puzz.link/p?slither/2/2/11111", "more cells"),
        ("https://puzz.link/p?slither/45/31/1", "30"),
        ("3x3t2:12a", "other than squares"),
        ("3x3t0:12a", "ends after 3"),
    ] {
        let error = Slitherlink.read_line(line).unwrap().err().unwrap().to_string();
        assert!(error.contains(fault), "{error}");
    }
}

#[test]
fn a_loop_is_stated_by_its_corners_its_inside_or_its_drawing() {
    let stated = |solution: &str| {
        let yaml = format!("{{rows: ['32.', '...'], solution: {solution}}}");
        let node = parse_yaml(&Source::new("test", &yaml)).unwrap();
        Slitherlink
            .read_solution(&*read(&Slitherlink, &yaml).unwrap(), &node.fields().unwrap())
            .unwrap()
    };
    let expected: Solution = stated("['##.', '.#.']").unwrap();
    let puzzle = SlitherPuzzle::of_rows(&["32.", "..."]);
    assert!(puzzle.is_solved_by(&expected));
    let corners = "{loop: [[1,1],[1,0],[0,0],[0,1],[0,2],[1,2],[2,2],[2,1]]}";
    let drawn = serde_json::to_string(&puzzle.to_text(Some(&expected))).unwrap();
    for form in [corners, &drawn, "['+-+-+ +', '|3 2|', '+-+ + +', '  | |', '+ +-+ +']"] {
        assert_eq!(stated(form).unwrap(), expected, "{form}");
    }
    assert!(stated("['#..', '.#.']").unwrap_err().to_string().contains("not one closed loop"));
    assert!(!puzzle.is_solved_by(&stated("[[0,0],[0,1],[0,0],[1,0]]").unwrap()));
}
