//! What was asked for is on the page, or a message says why not.

use crate::shop::Shop;

#[test]
fn every_puzzles_own_rules_are_in_the_book() {
    let sections =
        "sections:\n- {title: A, genre: sudoku, size: 4}\n- {title: B, genre: sudoku, size: 6}";
    for template in ["classic", "compact", "worksheet"] {
        let prose =
            Shop::new(&format!("template: {template}\n{sections}")).built().pdf("book.pdf").prose();
        assert!(prose.contains("1 to 6") && prose.contains("1 to 4"), "{template}: {prose}");
    }
}

#[test]
fn an_isbn_has_one_label_and_is_checked() {
    let shop = |digit| {
        Shop::new(&format!("isbn: ISBN 978-0-306-40615-{digit}\nsections: {{genre: hanen}}"))
    };
    assert_eq!(shop(8).warnings(), ["bad-isbn"]);
    let sound = shop(7);
    assert_eq!(sound.warnings(), [""; 0]);
    assert_eq!(sound.pdf("book.pdf").prose().matches("ISBN").count(), 1);
}

#[test]
fn a_worksheet_without_handouts_has_its_front_matter() {
    let first_page = |template: &str| {
        let shop = Shop::new("title: T\ntemplate: own.yaml\nsections: {genre: hanen, count: 13}");
        shop.with("own.yaml", template).built().puzzles()[0]["page"].as_u64().unwrap()
    };
    assert_eq!(first_page("extends: worksheet"), 1);
    assert!(first_page("{extends: worksheet, handouts: false}") > 2);
}

#[test]
fn text_that_may_be_misread_gets_a_warning() {
    let words = |words: &str| format!("sections:\n- genre: algebraic-linesweeper\n  {words}");
    let cases: [(String, &[&str]); 6] = [
        (format!("title: Book #2\n{}", words("words: 'cat, dog'")), &["taken-as-yaml"]),
        (words("words: cat, dog"), &["ambiguous-words"]),
        (words("words:\n    cat\n    dog"), &["ambiguous-words"]),
        (words("words: [cat, dog] # pets"), &[]),
        (words("words_from: western.txt"), &["not-unicode"]),
        (format!("strings: s.yaml\n{}", words("count: 1")), &["taken-as-yaml", "blank-string"]),
    ];
    for (spec, expected) in cases {
        let shop = Shop::new(&spec).with("western.txt", b"caf\xe9");
        assert_eq!(
            shop.with("s.yaml", "levels:\n  easy: No #1\n  hard: ~").warnings(),
            expected,
            "{spec}"
        );
    }
}

#[test]
fn a_turkish_book_has_turkish_capitals() {
    let shop = Shop::new("strings: tr.yaml\nsections: {genre: algebraic-linesweeper, words: kişi}");
    let puzzle = &shop.with("tr.yaml", "book: {language: tr}").built().puzzles()[0];
    assert!(puzzle["rows"].to_string().contains('İ') && !puzzle["rows"].to_string().contains('I'));
}
