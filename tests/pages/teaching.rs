//! Hints, lessons and solves in pictures.

use serde_json::Value;

use crate::reader::Page;
use crate::shop::Shop;

fn explained(shop: &Shop) -> Vec<Vec<puzzlebook::Step>> {
    let reports =
        puzzlebook::check(std::str::from_utf8(&shop.bytes("book.puzzles.json")).unwrap()).unwrap();
    reports.iter().map(|report| report.puzzle().unwrap().steps()).collect()
}

fn unspaced(text: &str) -> String {
    text.replace(char::is_whitespace, "")
}

#[test]
fn hints_come_in_three_separate_lists_and_the_last_is_a_step_of_the_explanation() {
    let shop = Shop::new("hints: true\nsections: [{genre: calcudoku, size: 5, count: 3}]").built();
    let pdf = shop.pdf("book.pdf");
    let prose = unspaced(&pdf.prose());
    let starts = ["Hints1:", "Hints2:", "Hints3:"].map(|heading| prose.find(heading).unwrap());
    assert!(starts.is_sorted());
    let (earlier, last) = (&prose[starts[0]..starts[2]], &prose[starts[2]..]);
    for (number, steps) in (1..).zip(explained(&shop)) {
        let mut captions = steps.iter().map(|step| unspaced(&step.caption()));
        let printed =
            captions.find(|caption| last.contains(&format!("{number}{caption}"))).unwrap();
        assert!(!earlier.contains(&printed) && earlier.contains(&format!("{number}Startwith")));
    }
    // The hints name cells, so the grids name their rows and columns.
    let page = pdf.page(&shop.puzzles()[0]["page"]);
    assert_eq!((page.count("r5"), page.count("c5")), (3, 3));
}

#[test]
fn hints_take_no_more_than_a_quarter_of_a_page_for_each_puzzle() {
    for genre in puzzlebook::catalog::genres() {
        let pages = |hints: bool| {
            let spec = format!(
                "hints: {hints}\nsections: {{genre: {genre}, count: 40, difficulty: easy..hard, per_page: 2}}"
            );
            Shop::new(&spec).built().pdf("book.pdf").pages.len()
        };
        let more = pages(true) - pages(false);
        assert!(more <= 10, "{genre}: {more} pages");
    }
}

#[test]
fn a_course_has_a_lesson_before_the_puzzles_of_each_technique() {
    let shop =
        Shop::new("sections: {genre: sudoku, course: true, difficulty: easy..medium, count: 2}")
            .built();
    let (pdf, puzzles) = (shop.pdf("book.pdf"), shop.puzzles());
    let lessons: Vec<&[Value]> = puzzles.chunk_by(|a, b| a["section"] == b["section"]).collect();
    assert!(lessons.len() > 1 && lessons.iter().all(|lesson| lesson.len() == 2));
    let mut end = 0;
    for (number, lesson) in (1..).zip(lessons) {
        let technique = lesson[0]["slot"].as_str().unwrap().split(['=', ' ']).nth(4).unwrap();
        assert!(lesson.iter().all(|puzzle| puzzle["grade"]["techniques"][technique].is_u64()));
        let taught =
            pdf.pages.iter().position(|page| page.count(&format!("Lesson {number}")) == 1).unwrap()
                as u64
                + 1;
        assert!(end < taught && taught <= lesson[0]["page"].as_u64().unwrap());
        end = lesson[1]["page"].as_u64().unwrap();
    }
}

#[test]
fn a_lesson_changes_no_puzzle_and_needs_a_technique() {
    let shop = |keys: &str| Shop::new(&format!("sections: {{genre: hanen, count: 2, {keys}}}"));
    let ids =
        |shop: Shop| shop.built().puzzles().iter().map(|it| it["id"].clone()).collect::<Vec<_>>();
    assert_eq!(
        ids(shop("featuring: naked-single, lesson: true")),
        ids(shop("featuring: naked-single"))
    );
    assert!(shop("lesson: true").refusal(2).contains("`featuring`"));
}

#[test]
fn a_worked_solution_has_the_hardest_step_and_the_answers() {
    let shop =
        Shop::new("solutions: worked\nsections: {genre: sudoku, difficulty: hard, count: 2}")
            .built();
    let pdf = shop.pdf("book.pdf");
    for (puzzle, steps) in shop.puzzles().iter().zip(explained(&shop)) {
        let hardest = steps.iter().find(|step| step.level() == puzzlebook::Level::Hard).unwrap();
        assert!(unspaced(&pdf.prose()).contains(&unspaced(&hardest.caption())));
        let row: String = crate::shop::list(&puzzle["solution"]["grid"][0])
            .iter()
            .map(Value::to_string)
            .collect();
        assert!(pdf.page(&puzzle["solution_page"]).prose().replace(' ', "").contains(&row));
    }
}

#[test]
fn a_walkthrough_shows_every_step_that_is_not_routine() {
    let shop = Shop::new("sections: {genre: linesweeper, difficulty: hard}").built();
    shop.run(&["explain", "book.puzzles.json", "-o", "walk.pdf"]).success();
    let prose = unspaced(&shop.pdf("walk.pdf").pages.iter().map(Page::prose).collect::<String>());
    let steps = explained(&shop).remove(0);
    let mut shown = steps.iter().filter(|step| step.level() > puzzlebook::Level::Easy);
    assert!(shown.clone().count() > 0 && prose.contains("Routinesteps"));
    assert!(shown.all(|step| prose.contains(&unspaced(&step.caption()))));
}
