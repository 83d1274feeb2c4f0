//! A Nonogram's pages.

use crate::shop::Shop;

#[test]
fn only_the_solution_names_the_picture_and_in_the_books_language() {
    for (language, name) in [("en", "Anchor"), ("de", "Anker"), ("fr", "Ancre"), ("es", "Ancla")] {
        let sections = "sections: {genre: nonogram, pictures: anchor}";
        let shop = Shop::new(&format!("title: T\nlanguage: {language}\n{sections}")).built();
        let (pdf, puzzle) = (shop.pdf("book.pdf"), &shop.puzzles()[0]);
        assert!(pdf.page(&puzzle["solution_page"]).prose().contains(name), "{language}");
        assert_eq!(pdf.prose().matches(name).count(), 1, "{language}");
    }
}

#[test]
fn the_usual_size_fits_large_print_with_hints_however_many_runs_a_row_has() {
    let sections = "sections: {genre: nonogram, pictures: [menorah, keyboard, spider]}";
    let shop = Shop::new(&format!("template: large-print\nhints: true\n{sections}"));
    assert_eq!(shop.warnings(), [""; 0]);
}
