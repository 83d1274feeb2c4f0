//! Books built by the binary, and measured from their PDFs.

mod class_sets;
mod covers;
mod density;
mod diagrams;
mod fonts;
mod languages;
mod messages;
mod nonograms;
mod own_pages;
mod reader;
mod shop;
mod silence;
mod snapshots;
mod teaching;

use std::path::Path;

use reader::{Page, numbers};
use serde_json::Value;
use shop::{Shop, list};

const INCH: f32 = 72.0;
const MM: f32 = INCH / 25.4;
const EVERY_GENRE: &str = "
sections:
  - {genre: linesweeper, size: 6, count: 3, difficulty: easy}
  - {genre: algebraic-linesweeper, words: [SNOW, ЗИМА], difficulty: easy}
  - {genre: calcudoku, size: 5, count: 5}
  - {genre: hanen, count: 2}
  - {genre: sudoku, count: 3}
  - {genre: kakuro, size: 6, count: 2, difficulty: easy}
";
const FOUR_SUDOKUS: &str = "sections: [{genre: sudoku, count: 4, difficulty: easy, per_page: 1}]";

fn assert_has_clues(page: &Page, puzzle: &Value) {
    let number = &puzzle["number"];
    assert!(page.count(&number.to_string()) > 0, "{number} is not on its page");
    assert_has_its_clues(page, puzzle);
}

fn assert_has_its_clues(page: &Page, puzzle: &Value) {
    let number = &puzzle["number"];
    let mut clues: Vec<String> =
        list(&puzzle["runs"]).iter().map(|run| run["sum"].to_string()).collect();
    clues.extend(
        ["row_sums", "column_sums"].iter().flat_map(|key| list(&puzzle[key])).map(Value::to_string),
    );
    clues.extend(list(&puzzle["cages"]).iter().map(|cage| {
        let op = cage["op"].as_str().unwrap();
        format!("{}{op}", cage["target"])
            .replace('-', "−")
            .replace('*', "×")
            .replace('/', "÷")
            .replace('=', "")
    }));
    let rows =
        list(&puzzle["rows"]).iter().map(|row| row.as_str().unwrap().replace(['.', '#'], ""));
    clues.extend(rows.flat_map(|row| row.chars().map(String::from).collect::<Vec<_>>()));
    assert!(!clues.is_empty());
    for clue in &clues {
        let times = clues.iter().filter(|other| *other == clue).count();
        assert!(page.count(clue) >= times, "puzzle {number} lacks its clue {clue}");
    }
}

fn assert_has_answers(page: &Page, puzzle: &Value) {
    assert_has_clues(page, puzzle);
    for row in list(&puzzle["solution"]["grid"]) {
        let digits: String =
            list(row).iter().map(Value::to_string).filter(|digit| digit != "0").collect();
        assert!(page.has_row(&digits), "solution {} lacks the row {digits}", puzzle["number"]);
    }
    for (letter, value) in puzzle["solution"]["letters"].as_object().into_iter().flatten() {
        assert!(page.prose().contains(&format!("{letter} = {value}")));
    }
    assert!(page.count(&format!("page {}", puzzle["page"])) > 0);
}

#[test]
fn puzzles_and_solutions_are_on_their_recorded_pages_and_refer_to_each_other() {
    let shop = Shop::new(&format!("title: Sampler{EVERY_GENRE}")).built();
    let pdf = shop.pdf("book.pdf");
    for puzzle in shop.puzzles() {
        let (page, solution) = (pdf.page(&puzzle["page"]), pdf.page(&puzzle["solution_page"]));
        assert_has_clues(page, &puzzle);
        for row in list(&puzzle["rows"]) {
            assert!(page.has_row(&row.as_str().unwrap().replace(['.', '#'], "")));
        }
        assert_has_answers(solution, &puzzle);
        assert!(page.count(&format!("Solution: page {}", puzzle["solution_page"])) > 0);
        assert!(pdf.links(page).contains(&solution.id) && pdf.links(solution).contains(&page.id));
        let folio = page.texts.iter().min_by(|a, b| a.at[1].total_cmp(&b.at[1])).unwrap();
        let number = puzzle["page"].as_u64().unwrap();
        assert_eq!(folio.text, number.to_string());
        assert_eq!(folio.at[0] > page.size[0] / 2.0, number % 2 == 1, "it is on the outer side");
    }
    assert!(pdf.document.catalog().unwrap().has(b"Outlines"));
    assert!(pdf.pages.iter().flat_map(Page::margins).all(|margin| margin >= 10.0 * MM));
}

#[test]
fn solutions_can_have_their_own_file_or_be_left_out() {
    let shop = Shop::new(&format!("solutions: separate{EVERY_GENRE}")).built();
    let (book, solutions) = (shop.pdf("book.pdf"), shop.pdf("book.solutions.pdf"));
    for puzzle in shop.puzzles() {
        assert_has_answers(solutions.page(&puzzle["solution_page"]), &puzzle);
    }
    assert_eq!(shop.puzzles().last().unwrap()["page"], book.pages.len());
    let shop = Shop::new(&format!("solutions: none\n{FOUR_SUDOKUS}")).built();
    assert!(shop.puzzles().iter().all(|puzzle| puzzle["solution_page"].is_null()));
    assert!(!shop.pdf("book.pdf").texts().any(|text| text.text.starts_with("Solution:")));
}

#[test]
fn a_thick_kdp_book_and_its_cover_meet_the_printers_rules() {
    let spec =
        "title: Cages\nauthor: Your Name\nprinter: kdp\npage: 6x9in\nhints: true\ncover: true
template: tight.yaml\nsections: [{genre: calcudoku, size: 9, count: 105, difficulty: easy}]";
    let shop = Shop::new(spec).with("tight.yaml", "margins: 0mm\ncells: {solution: 9mm}").built();
    let pdf = shop.pdf("book.pdf");
    let count = pdf.pages.len();
    assert!(count > 150 && count.is_multiple_of(2), "{count} pages");
    for (index, page) in pdf.pages.iter().enumerate() {
        let margins = page.margins();
        assert_eq!(page.size, [6.0 * INCH, 9.0 * INCH]);
        assert!(margins[index % 2] >= 0.5 * INCH, "the gutter of page {}", index + 1);
        assert!(margins.iter().all(|&margin| margin >= 0.25 * INCH), "page {}", index + 1);
        assert!(page.line_widths.iter().all(|&width| width >= 0.75));
        assert!(!page.has_colour && pdf.links(page).is_empty());
        assert!(!page.ink.is_empty() || index + 1 == count);
    }
    assert!(pdf.texts().all(|text| text.size >= 7.0));
    assert!(!pdf.document.catalog().unwrap().has(b"Outlines"));

    let cover = shop.pdf("book.cover.pdf");
    let ([page], spine) = (&cover.pages[..], count as f32 * 0.002252 * INCH) else {
        panic!("one page")
    };
    assert!((page.size[0] - 12.25 * INCH - spine).abs() < 0.01 && page.size[1] == 9.25 * INCH);
    let trim = cover.document.get_dictionary(page.id).unwrap().get(b"TrimBox").unwrap();
    assert_eq!(numbers(trim.as_array().unwrap())[..2], [9.0, 9.0]);
    let is_on_spine = |x: f32| (x - page.size[0] / 2.0).abs() <= spine / 2.0 - 0.0625 * INCH;
    assert!(cover.texts().any(|text| text.text == "Cages" && is_on_spine(text.at[0])));
    assert!(cover.texts().all(|text| text.size >= 7.0));
}

#[test]
fn a_book_just_short_of_the_minimum_is_padded_and_one_far_short_is_refused() {
    let spec =
        |count| format!("printer: kdp\nsections: [{{genre: sudoku, count: {count}, per_page: 1}}]");
    let short = Shop::new(&spec(15));
    assert_eq!(short.warnings(), ["padded"]);
    let pdf = short.pdf("book.pdf");
    assert!(pdf.pages.len() == 24 && pdf.pages[23].ink.is_empty());
    let refusal = Shop::new(&spec(3)).refusal(1);
    assert!(refusal.contains("at least 24"), "{refusal}");
    let more = refusal.split(" more puzzles").next().unwrap().rsplit(' ').next().unwrap();
    let enough = Shop::new(&spec(3 + more.parse::<usize>().unwrap())).built().pdf("book.pdf");
    assert!(enough.pages.len() == 24 && !enough.pages[23].ink.is_empty());
}

#[test]
fn large_print_is_large_upright_and_black() {
    let keys =
        "template: large-print\ntitle: Big\ndedication: For you\ncopyright: Ours\nhints: true";
    let pdf = Shop::new(&format!("{keys}{EVERY_GENRE}")).built().pdf("book.pdf");
    assert!(pdf.texts().count() > 1000);
    for text in pdf.texts() {
        assert!(text.size >= 18.0 && text.grey == 0.0 && !text.font.contains("Italic"), "{text:?}");
    }
}

#[test]
fn six_puzzles_and_their_rules_fit_one_sheet() {
    for template in ["classic", "compact", "worksheet"] {
        let section =
            "genre: algebraic-linesweeper, words: [SNOW, ICE, SKI, COLD, OWL, FIR], size: 7";
        let spec = format!(
            "title: Six\ntemplate: {template}\nsolutions: separate\nsections: [{{{section}, per_page: 6}}]"
        );
        let pdf = Shop::new(&spec).built().pdf("book.pdf");
        assert_eq!(pdf.pages.len(), 1, "{template}");
        assert!(pdf.pages[0].prose().contains("closed loop") && pdf.pages[0].count("COLD") == 1);
        assert_eq!(pdf.pages[0].count("Name"), usize::from(template == "worksheet"));
    }
}

#[test]
fn a_booklet_has_the_pages_in_folding_order() {
    let shop =
        Shop::new(&format!("title: Folded\npage: a5\nbooklet: true\n{FOUR_SUDOKUS}")).built();
    let (book, booklet) = (shop.pdf("book.pdf"), shop.pdf("book.booklet.pdf"));
    let (width, padded) = (book.pages[0].size[0], (book.pages.len() + 1).next_multiple_of(4));
    assert_eq!((booklet.pages.len(), booklet.pages[0].size[0]), (padded / 2, 2.0 * width));
    for (index, page) in book.pages.iter().enumerate() {
        let side = &booklet.pages[index.min(padded - 1 - index)];
        let half = side.texts.iter().filter(|text| (text.at[0] > width) == (index % 2 == 0));
        assert!(half.map(|text| &text.text).eq(page.texts.iter().map(|text| &text.text)));
    }
}

#[test]
fn users_text_stays_text() {
    let title = r"(a) \ <b> & {page} ) Tj é Ж";
    let puzzle = serde_json::json!({"genre": "sudoku", "title": title, "rows": ["12.4", "3.12", ".143", "432."]});
    let shop = Shop::new(&format!("title: '{title}'\nsections: [{{from: own.json}}]"));
    let shop = shop.with("own.json", puzzle.to_string()).built();
    assert_eq!(shop.pdf("book.pdf").pages[0].prose().matches(title).count(), 2);
    shop.run(&["export", "own.json", "--format", "svg", "-o", ".", "--width", "85mm"]).success();
    let svg = String::from_utf8(shop.bytes("001.svg")).unwrap();
    assert!(svg.contains(r"(a) \ &lt;b&gt; &amp; {page}") && svg.contains("width=\"85mm\""));
    assert!(!svg.contains("<text"));
}

#[test]
fn what_cannot_be_printed_is_refused_with_its_remedy() {
    let crowded = "page: 6x9in\nsections: [{genre: sudoku, count: 6, per_page: 6}]";
    let cases = [
        (format!("title: Snow 雪\n{FOUR_SUDOKUS}"), 2, ["book.yaml:2", "`雪` (U+96EA)"]),
        (format!("printer: kdp\npage: 9x9in\n{FOUR_SUDOKUS}"), 2, ["book.yaml:3", "8.5x8.5in"]),
        (format!("printer: kdp\ntemplate: thin.yaml\n{FOUR_SUDOKUS}"), 1, ["thin.yaml:1", "0.75"]),
        (format!("template: circle.yaml\n{FOUR_SUDOKUS}"), 2, ["circle.yaml:1", "in a circle"]),
        (format!("template: clasic\n{FOUR_SUDOKUS}"), 2, ["book.yaml:2", "`classic`"]),
        (crowded.to_owned(), 1, ["9×9 at 6 per page gives", "use per_page: 2"]),
    ];
    for (spec, status, expected) in cases {
        let shop = Shop::new(&spec).with("thin.yaml", "lines: {thin: 0.3pt}");
        let refusal = shop.with("circle.yaml", "extends: circle.yaml").refusal(status);
        assert!(expected.iter().all(|part| refusal.contains(part)), "{refusal}");
    }
}

#[test]
fn a_template_and_strings_change_the_look_but_not_the_puzzles() {
    let plain = Shop::new(FOUR_SUDOKUS).built();
    let font =
        std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("fonts/Lato-Italic.ttf")).unwrap();
    let template = "extends: compact\nmargins: {top: 2in}\ntype: {heading: 31}\nlines: {thin: 1.5pt}\nfonts: {regular: own.ttf}";
    let own = Shop::new(&format!("template: own.yaml\nstrings: de.yaml\n{FOUR_SUDOKUS}"))
        .with("own.yaml", template)
        .with("own.ttf", font)
        .with("de.yaml", "book: {solutions: {heading: Lösungen}}")
        .built();
    let pdf = own.pdf("book.pdf");
    assert!(pdf.texts().any(|text| text.text == "Lösungen" && text.size == 31.0));
    assert!(pdf.texts().all(|text| text.font.ends_with("+Lato-Italic")));
    assert!(pdf.pages.iter().all(|page| page.margins()[3] >= 2.0 * INCH));
    assert!(pdf.pages.iter().flat_map(|page| &page.line_widths).all(|&width| width >= 1.5));
    let ids =
        |shop: &Shop| shop.puzzles().iter().map(|puzzle| puzzle["id"].clone()).collect::<Vec<_>>();
    assert_eq!(ids(&own), ids(&plain));
}

#[test]
fn every_file_is_the_same_on_any_number_of_threads() {
    let keys = "title: Twice\nhints: true\nsolutions: separate\nbooklet: true\ncover: true";
    let shop = Shop::new(&format!("{keys}{EVERY_GENRE}"));
    for jobs in ["1", "3"] {
        shop.run(&["build", "book.yaml", "--jobs", jobs, "-o", &format!("{jobs}.pdf")]).success();
    }
    for file in ["pdf", "solutions.pdf", "booklet.pdf", "cover.pdf"] {
        assert!(shop.bytes(&format!("1.{file}")) == shop.bytes(&format!("3.{file}")), "{file}");
    }
}
