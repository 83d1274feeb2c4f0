//! How much goes on a page, and how large it then is.

use crate::MM;
use crate::reader::Page;
use crate::shop::Shop;

/// The top and the width of each puzzle's border.
fn grids(page: &Page) -> Vec<(f32, f32)> {
    page.squares.iter().filter(|square| square.1 > 40.0 * MM).copied().collect()
}

fn sudokus(keys: &str, section: &str) -> (Shop, Vec<Vec<(f32, f32)>>) {
    let shop =
        Shop::new(&format!("{keys}\nsections: {{genre: sudoku, difficulty: easy, {section}}}"))
            .built();
    let (pdf, mut pages) = (shop.pdf("book.pdf"), shop.puzzles());
    pages.dedup_by_key(|puzzle| puzzle["page"].clone());
    let grids = pages.iter().map(|puzzle| grids(pdf.page(&puzzle["page"]))).collect();
    (shop, grids)
}

#[test]
fn six_sudokus_fit_a_letter_page_for_kdp_and_stand_level_on_every_page() {
    for (template, least) in [("classic", 63.0), ("compact", 72.0)] {
        let (_, pages) = sudokus(
            &format!("template: {template}\nprinter: kdp\npage: letter"),
            "count: 96, per_page: 6",
        );
        assert!(
            pages[0].len() == 6 && pages[0].iter().all(|grid| grid.1 >= least * MM),
            "{template}: {:?}",
            pages[0]
        );
        let is_level = |page: &Vec<(f32, f32)>| {
            page.iter().zip(&pages[0]).all(|(a, b)| (a.0 - b.0).abs() < 0.1)
        };
        assert!(pages.len() == 16 && pages.iter().all(is_level), "{template}: {pages:?}");
    }
}

#[test]
fn two_sudokus_fill_a_small_page_or_a_page_of_large_print() {
    assert!(sudokus("page: 6x9in\nprinter: kdp", "count: 40").1.iter().all(|page| page.len() == 2));
    let (_, pages) = sudokus("template: large-print\npage: letter", "count: 4, per_page: 2");
    assert!(pages[1].len() == 2 && pages[1].iter().all(|grid| grid.1 > 112.0 * MM), "{pages:?}");
}

#[test]
fn solutions_per_page_and_page_references_are_followed() {
    let (shop, _) = sudokus("solutions_per_page: 6\npage_references: false", "count: 14");
    let pages: Vec<_> =
        shop.puzzles().iter().map(|puzzle| puzzle["solution_page"].clone()).collect();
    assert_eq!(pages.chunk_by(|a, b| a == b).map(<[_]>::len).collect::<Vec<_>>(), [6, 6, 2]);
    assert!(!shop.pdf("book.pdf").prose().contains("Solution: page"));
    let crowded = Shop::new("page: a5\nsolutions_per_page: 30\nsections: {genre: sudoku}");
    assert!(crowded.refusal(1).contains("use solutions_per_page: "));
}

#[test]
fn a_sheet_that_becomes_a_book_says_so() {
    let shop = Shop::new(
        "title: Six\nsections: {genre: sudoku, count: 6, per_page: 6, difficulty: easy}\npage: letter",
    );
    assert_eq!(shop.warnings(), ["not-a-sheet"]);
}
