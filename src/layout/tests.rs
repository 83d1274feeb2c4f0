//! Seeded books of every shape: each is laid out cleanly, or is refused with a remedy.

use std::collections::HashMap;
use std::sync::Arc;

use super::Chapter;
use super::binding::bind;
use super::collisions::{collision, overlap};
use super::flow::blocks::Piece;
use super::flow::pages::Furniture;
use crate::base::{Meter, Random, Result, Source, Stage};
use crate::drawing::{Item, Rect};
use crate::genres::Footprint;
use crate::input::{Resolver, parse_yaml};
use crate::layout::{Manuscript, Plan, Volume};
use crate::spec::design::{Design, MarkdownReader};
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
const FRONT: [&str; 9] = [
    "half-title",
    "title",
    "copyright",
    "belongs-to",
    "contents",
    "levels",
    "rules",
    "blank",
    "p.png",
];
const BACK: [&str; 3] = ["solutions", "log", "notes"];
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
    let choices: [(&str, &[&str]); 10] = [
        ("rules", &["front", "section"]),
        ("page_references", &["true", "true", "false"]),
        ("solutions_per_page", &["", "", "", "", "", "2", "6", "12"]),
        ("bleed", &["true", "false"]),
        ("binding", &[["hardcover"].as_slice(), &[""; 20]].concat()),
        ("template", &TEMPLATES),
        ("page", &PAGES),
        ("printer", &["home", "home", "home", "home", "kdp", "lulu"]),
        ("solutions", &["back", "back", "back", "separate", "none", "worked"]),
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
    if random.chance(1, 3) {
        let has_solutions =
            ["back", "worked"].iter().any(|it| keys.contains(&format!("solutions: {it}")));
        let back = if has_solutions { &BACK[..] } else { &BACK[1..] };
        keys += &format!("front: {}\nback: {}\n", parts(random, &FRONT), parts(random, back));
    }
    if random.chance(1, 3) {
        let style = random.pick(&["classic", "bold", "elegant", "playful", "mosaic"]).unwrap();
        let badges: Vec<&str> =
            (0..random.below(4)).map(|_| *random.pick(&WORDS[..8]).unwrap()).collect();
        let images = ["image", "back_image", "logo"]
            .map(|key| if random.chance(1, 4) { format!(", {key}: p.png") } else { String::new() });
        keys += &format!("cover: {{style: {style}, badge: {badges:?}{}}}\n", images.concat());
    }
    keys
}

fn markdown(random: &mut Random) -> String {
    let starts = [
        "# ",
        "## ",
        "#### ",
        "",
        "",
        "- ",
        "1999. ",
        "> ",
        "- > - ",
        "![](p.png) ",
        "---\n\n",
        "***\n\n",
    ];
    let block = |_| {
        format!("{}{} *{}*", random.pick(&starts).unwrap(), words(random, 40), words(random, 3))
    };
    let text = (0..6).map(block).collect::<Vec<_>>().join("\n\n");
    serde_json::json!({ "markdown": text }).to_string()
}

fn parts(random: &mut Random, names: &[&str]) -> String {
    let mut parts: Vec<String> =
        names.iter().filter(|_| random.chance(2, 3)).map(|name| name.to_string()).collect();
    parts.push(markdown(random));
    random.shuffle(&mut parts);
    format!("[{}]", parts.join(", "))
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

fn check_volume(book: &Plan, volume: &Volume, manuscript: &Manuscript, case: &str) {
    let design = &manuscript.design;
    let fonts = &design.look.fonts;
    for index in 0..volume.page_count() {
        let (frame, page) = (book.draw(manuscript, volume, index), index + 1);
        let Some(ink) = frame.bounds(fonts) else {
            assert!(
                volume.leaves[index].furniture == Furniture::None,
                "page {page} is blank in {case}"
            );
            continue;
        };
        let area = book.geometry.inside_margins(page);
        assert!(area.contains(ink), "page {page} has {ink:?} outside {area:?} in {case}");
        let figures = volume.leaves[index].pieces.iter().filter_map(|(at, piece)| {
            let Piece::Figure(figure, cell) = piece else { return None };
            let Footprint { columns, rows, .. } = figure.footprint;
            let corner = book.geometry.text_area(page).origin() + *at;
            Some(Rect::new(corner.x, corner.y, columns * cell, rows * cell))
        });
        assert_eq!(
            collision(&frame, &Vec::from_iter(figures), fonts),
            None,
            "on page {page} in {case}"
        );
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
    let files =
        HashMap::from([("p.png".into(), include_bytes!("../../examples/front.png").to_vec())]);
    let mut resolver = Resolver::new(&files);
    let (design, mut images) = Design::read(&parse_yaml(&source)?.fields()?, &mut resolver)?;
    let mut reader =
        MarkdownReader { fonts: &design.look.fonts, images: &mut images, files: &mut resolver };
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
        let intro =
            random.chance(1, 5).then(|| parse_yaml(&Source::new("intro", &markdown(&mut random))));
        let intro = intro.map(|node| reader.read(&node?).map(Arc::new)).transpose()?;
        let example = random.pick(pool).filter(|_| random.chance(1, 8));
        let lesson =
            example.map(|puzzle| (puzzle.clues.explain().steps[0].technique, puzzle.clone()));
        let arrangement = design.arrangement;
        chapters.push(Chapter {
            title,
            per_page,
            intro,
            lesson,
            arrangement,
            ..Chapter::plain(span, place)
        });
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
    check_cover(&manuscript, book.interior.page_count(), &case)
}

/// Words and grids keep clear of the edges, the creases and the barcode.
fn check_cover(book: &Manuscript, pages: usize, case: &str) -> Result<()> {
    let Some(cover) = &book.design.cover else { return Ok(()) };
    let wrap = book.design.product.wrap(pages, false);
    let barcode = wrap.barcode.map(|barcode| barcode.moved(wrap.back().origin()));
    let spine = Rect { x: wrap.back().right(), width: wrap.spine, ..wrap.back() };
    let safe =
        [wrap.back(), wrap.front()].map(|page| page.inset(wrap.text_inset.max(wrap.crease) - 0.5));
    for item in cover
        .draw(book, wrap)?
        .0
        .items
        .iter()
        .filter(|item| matches!(item, Item::Text(_) | Item::Turned(..)))
    {
        let Some(ink) = item.bounds(&book.look().fonts) else { continue };
        assert!(
            safe.iter().chain([&spine]).any(|area| area.contains(ink)),
            "{ink:?} on the cover of {case}"
        );
        assert!(
            !barcode.is_some_and(|barcode| overlap(barcode, ink)),
            "{ink:?} on the barcode of {case}"
        );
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
