//! Seeded books of every shape: each is laid out cleanly, or is refused with a remedy.

use super::Chapter;
use super::binding::bind;
use crate::base::{Meter, Random, Result, Source, Stage};
use crate::drawing::{
    Align, Colour, Corners, Face, Fonts, Frame, Item, Path, Point, Rect, Segment, Stroke, Text,
};
use crate::input::parse_yaml;
use crate::layout::{Manuscript, Plan, Volume};
use crate::spec::design::Design;
use crate::{BuildOptions, Puzzle, Spec};

const CASES: u64 = 200;
const POOL: &str = "
seed: 1
sections:
  - {genre: linesweeper, size: 5, difficulty: easy}
  - {genre: linesweeper, size: 14x6, difficulty: easy}
  - {genre: linesweeper, size: 6x16, difficulty: easy}
  - {genre: algebraic-linesweeper, words: [OX, WINTER, EDUCATION], spelling: title, size: 8}
  - {genre: calcudoku, size: 3, difficulty: beginner}
  - {genre: calcudoku, size: 6, hide_operations: true}
  - {genre: calcudoku, size: 9, difficulty: easy}
  - {genre: hanen}
  - {genre: hanen, perfect: true}
  - {genre: sudoku, size: 4, difficulty: beginner}
  - {genre: sudoku, size: 9, difficulty: hard}
  - {genre: kakuro, size: 7}
  - {genre: kakuro, size: 13, difficulty: easy}
";
const TEMPLATES: [&str; 4] = ["classic", "compact", "large-print", "worksheet"];
const PAGES: [&str; 10] =
    ["a4", "a4", "a5", "letter", "6x9in", "5x8in", "8.25x6in", "297x210mm", "a3", "a6"];
const WORDS: [&str; 9] = [
    "a",
    "Loop",
    "ÉTÉ",
    "jiggy",
    "(x)",
    "Жук",
    "WWWWWW",
    "ninety-nine",
    "Donaudampfschifffahrtsgesellschaft",
];

fn words(random: &mut Random, most: usize) -> String {
    let count = 1 + random.below(most) * random.below(3) / 2;
    (0..count).map(|_| *random.pick(&WORDS).unwrap()).collect::<Vec<_>>().join(" ")
}

fn some_words(random: &mut Random, most: usize) -> Option<String> {
    random.chance(1, 2).then(|| words(random, most))
}

fn random_keys(random: &mut Random) -> String {
    let mut keys = String::new();
    let choices: [(&str, &[&str]); 5] = [
        ("template", &TEMPLATES),
        ("page", &PAGES),
        ("printer", &["home", "home", "home", "home", "kdp", "lulu"]),
        ("solutions", &["back", "back", "separate", "none"]),
        ("hints", &["true", "false", "false"]),
    ];
    for (key, values) in choices {
        keys += &format!("{key}: {}\n", random.pick(values).unwrap());
    }
    let texts =
        [("title", 20), ("subtitle", 20), ("author", 8), ("dedication", 30), ("introduction", 400)];
    for (key, most) in texts {
        keys.extend(some_words(random, most).map(|text| format!("{key}: {text}\n")));
    }
    keys
}

fn random_puzzles(random: &mut Random, pool: &[Puzzle]) -> Vec<Puzzle> {
    let (usual, is_mixed, is_titled) =
        (random.below(pool.len()), random.chance(1, 4), random.chance(1, 2));
    let count = 1 + random.below(14);
    let puzzle = |_| {
        let mut puzzle = pool[if is_mixed { random.below(pool.len()) } else { usual }].clone();
        if is_titled {
            puzzle.labels.title = some_words(random, 12);
            puzzle.labels.author = some_words(random, 3);
        }
        puzzle
    };
    (0..count).map(puzzle).collect()
}

/// The ink of each text, and of each level or upright line.
fn texts_and_lines<'a>(frame: &'a Frame, fonts: &Fonts) -> (Vec<(Rect, &'a str)>, Vec<Rect>) {
    let (mut texts, mut lines) = (Vec::new(), Vec::new());
    frame.visit(&mut |item| match item {
        Item::Text(text) => texts.extend(fonts.ink(text).map(|ink| (ink, text.text.as_str()))),
        Item::Stroke(path, stroke) => {
            let (mut start, mut last) = (Point::default(), Point::default());
            for segment in &path.0 {
                let (to, is_straight) = match *segment {
                    Segment::Move(to) => {
                        start = to;
                        (to, false)
                    }
                    Segment::Line(to) => (to, true),
                    Segment::Curve(_, _, to) => (to, false),
                    Segment::Close => (start, true),
                };
                if is_straight && (to.x == last.x || to.y == last.y) {
                    lines.extend(
                        Rect::around([last, to]).map(|line| line.inset(-stroke.width / 2.0)),
                    );
                }
                last = to;
            }
        }
        _ => {}
    });
    (texts, lines)
}

fn overlap(a: Rect, b: Rect) -> bool {
    a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom()
}

/// The first text that touches another, or a line.
fn collision(frame: &Frame, fonts: &Fonts) -> Option<String> {
    let (texts, lines) = texts_and_lines(frame, fonts);
    texts.iter().enumerate().find_map(|(position, &(ink, text))| {
        // Neighbouring letters in two styles may tuck under one another.
        let other = texts[..position].iter().map(|other| other.0.inset(0.2));
        let met = other.chain(lines.iter().copied()).find(|&other| overlap(other, ink))?;
        Some(format!("`{text}` at {ink:?} meets {met:?}"))
    })
}

#[test]
fn a_collision_is_noticed() {
    let (fonts, mut frame) = (Fonts::built_in(), Frame::default());
    let (align, face, colour) = (Align::Left, Face::Regular, Colour::BLACK);
    let word =
        |x| Text { text: "word".into(), at: Point::new(x, 20.0), align, face, size: 10.0, colour };
    frame.text(word(0.0));
    frame.text(word(30.0));
    assert_eq!(collision(&frame, fonts), None);
    let line = Path::of_line(Point::new(10.0, 0.0), Point::new(10.0, 40.0));
    for item in [
        Item::Text(word(15.0)),
        Item::Stroke(line, Stroke { width: 1.0, colour, corners: Corners::Flush }),
    ] {
        let mut crowded = frame.clone();
        crowded.items.push(item);
        assert!(collision(&crowded, fonts).is_some());
    }
}

fn check_volume(book: &Plan, volume: &Volume, manuscript: &Manuscript, case: &str) {
    let design = &manuscript.design;
    let fonts = &design.look.fonts;
    for index in 0..volume.page_count() {
        let (frame, page) = (book.draw(manuscript, volume, index), index + 1);
        let ink = frame.bounds(fonts).unwrap_or_else(|| panic!("page {page} is blank in {case}"));
        let area = book.geometry.inside_margins(page);
        assert!(area.contains(ink), "page {page} has {ink:?} outside {area:?} in {case}");
        assert_eq!(collision(&frame, fonts), None, "on page {page} in {case}");
        frame.visit(&mut |item| {
            if let Item::Text(text) = item {
                assert!(text.size >= design.look.template.sizes.smallest, "{text:?} in {case}");
            }
        });
    }
}

fn lay_out_case(seed: u64, pool: &[Puzzle]) -> Result<()> {
    let mut random = Random::new("layout", seed);
    let keys = random_keys(&mut random);
    let source = Source::new("case", &keys);
    let design = Design::read(
        &parse_yaml(&source)?.fields()?,
        &mut crate::input::Resolver::new(&crate::Disk),
    )?;
    let count = 1 + random.below(4);
    let section = |_| {
        let per_page =
            random.pick(&[1, 2, 2, 4, 4, 6, 9, 12]).copied().filter(|_| random.chance(1, 4));
        (some_words(&mut random, 16), per_page, random_puzzles(&mut random, pool))
    };
    let (sections, place): (Vec<_>, _) = ((0..count).map(section).collect(), source.place(0..0));
    let (mut chapters, mut all) = (Vec::new(), Vec::new());
    for (title, per_page, puzzles) in sections {
        let (span, place) = (all.len()..all.len() + puzzles.len(), place.clone());
        chapters.push(Chapter { title, per_page, span, place });
        all.extend(puzzles);
    }
    let meter = Meter::start(&(), Stage::LayOut, 0);
    let manuscript = Manuscript::new(design.into(), chapters, &all, &meter)?;
    let (book, case) = (bind(&manuscript, &meter)?, format!("case {seed}:\n{keys}"));
    assert!(
        book.placements[0].page > 0 && book.placements.is_sorted_by_key(|at| at.page),
        "{case}"
    );
    for volume in std::iter::once(&book.interior).chain(&book.solutions) {
        check_volume(&book, volume, &manuscript, &case);
    }
    Ok(())
}

#[test]
fn every_book_fits_without_overlap_or_is_refused_with_a_remedy() {
    let pool = crate::generate(&Spec::parse(POOL).unwrap(), &BuildOptions::default()).unwrap();
    let refusals: Vec<_> = (0..CASES).filter_map(|seed| lay_out_case(seed, &pool).err()).collect();
    for refusal in &refusals {
        assert!(refusal.to_string().contains("help: "), "{refusal}");
    }
    let count = refusals.len() as u64;
    assert!((CASES / 10..CASES * 2 / 3).contains(&count), "{count} of {CASES} were refused");
}
