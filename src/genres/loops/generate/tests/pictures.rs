use super::super::shape::Shape;
use super::words::{spelling_of, word};
use super::*;
use crate::base::Source;
use crate::genres::themes::{Picture, Silhouette, Spelling};

/// Two limbs and two gaps of one pixel, which the loop can thread in a second way.
const THIN_FISH: &str = "...##..../..####..#/.######.#/#########/.######.#/..####..#";

fn drawing(rows: &str, request: Request) -> Request {
    let picture = Picture::read("own", &Source::new("own.txt", &rows.replace('/', "\n")));
    Request { picture: Some(picture.unwrap()), ..request }
}

fn built_in(name: &str) -> &'static str {
    Picture::BUILT_IN.iter().find(|picture| picture.0 == name).unwrap().1
}

fn assert_outlines(made: &Candidate, request: &Request) {
    let (picture, on) = (request.picture.as_ref().unwrap(), loop_cells(made));
    let first = |along: fn(Cell) -> usize| on.iter().map(along).min().unwrap();
    let (top, left) = (first(|cell| cell.row), first(|cell| cell.column));
    let faces = picture.pixels().map(|pixel| Cell::new(pixel.row + top, pixel.column + left));
    assert_eq!(on, Shape::enclosing(made.clues.size(), faces).cells());
    assert!(on.len() * 4 >= made.clues.size().area());
}

#[test]
fn every_built_in_picture_works_with_numbers_and_with_its_name() {
    for (name, rows) in Picture::BUILT_IN {
        for level in [Level::Beginner, Level::Medium] {
            let request = drawing(rows, request(Kind::Plain, level));
            assert_outlines(&make(&request), &request);
        }
        let request = drawing(rows, word(name, "title"));
        let made = make(&request);
        assert_outlines(&made, &request);
        assert_eq!(spelling_of(&made), Spelling::Title);
    }
}

#[test]
fn a_second_threading_gets_the_pixel_that_mends_it() {
    let request = request(Kind::Plain, Level::Medium);
    let thin = drawing(THIN_FISH, request.clone());
    assert_refused(&thin, &["`own`", "a second loop fits", "row 3, column 8 to `#`"]);
    let mended = thin.picture.unwrap().changed(Cell::new(2, 7));
    let request = Request { picture: mended, ..request };
    assert_outlines(&make(&request), &request);
}

#[test]
fn a_picture_must_suit_its_grid() {
    let heart = |kind| drawing(built_in("heart"), request(kind, Level::Medium));
    assert_refused(&sized(heart(Kind::Plain), 9, 9), &["do not fit 9×9", "`size: 12x11`"]);
    assert_refused(&sized(heart(Kind::Plain), 20, 20), &["less than a quarter"]);
    assert_refused(&drawing(&"#".repeat(12), heart(Kind::Lettered)), &["at most 11 pixels"]);
    let birthday = drawing(built_in("heart"), word("BIRTHDAY", "auto"));
    assert_refused(&birthday, &["`BIRTHDAY` needs 8"]);
}

#[test]
fn symmetry_needs_a_symmetric_picture_in_the_middle() {
    let mirror =
        with(request(Kind::Plain, Level::Easy), &SYMMETRY.spec, OptionValue::One("mirror"));
    let tree = drawing(built_in("tree"), mirror.clone());
    assert_outlines(&make(&tree), &tree);
    assert_refused(&sized(tree, 11, 11), &["exactly in the middle"]);
    assert_refused(&drawing("##./###", mirror), &["lacks the symmetry", "row 1, column 3 to `#`"]);
}

#[test]
fn an_image_is_mended_until_its_loop_can_be_found() {
    let fish = Picture::new("fish", THIN_FISH.split('/').map(str::to_owned).collect());
    let image = Silhouette::new(fish.size(), &|at| fish.is_filled(at) && at != Cell::new(3, 3));
    let picture = Some(Picture::of_image("fish", image.unwrap()));
    for kind in KINDS {
        let request = Request { picture: picture.clone(), ..request(kind, Level::Medium) };
        let note = super::super::plan(&mut request.clone()).unwrap().note().unwrap();
        assert!(note.contains("filled 1 hole") && note.contains("thin limbs"), "{note}");
        let rows = note.split_once('\n').unwrap().1.replace('+', "#").replace('-', ".");
        let noted = drawing(&rows, request.clone()).picture.unwrap();
        let image = Silhouette::new(noted.size(), &|pixel| noted.is_filled(pixel)).unwrap();
        let cropped = Picture::of_image("fish", image).within(noted.size());
        assert_outlines(&make(&request), &Request { picture: Some(cropped), ..request });
    }
}

#[test]
fn a_word_is_read_beside_a_picture_wherever_its_values_allow() {
    for (name, typed) in
        [("cat", "Kitty"), ("heart", "Mama"), ("rocket", "rocket"), ("dog", "Bella")]
    {
        let request = drawing(built_in(name), word(typed, "auto"));
        let made = make(&request);
        assert_outlines(&made, &request);
        assert_ne!(spelling_of(&made), Spelling::Title, "{typed}");
    }
    let long = drawing(built_in("heart"), word(&"banana".repeat(9), "reading"));
    assert_refused(&long, &["`spelling: reading`", "beside the picture"]);
}
