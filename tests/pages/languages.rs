//! Books in other languages than English.

use std::collections::BTreeSet;

use puzzlebook::{Locale, catalog};
use serde_yaml::Value;

use crate::shop::Shop;

const COMMON_ENGLISH: &str = include_str!("../../templates/english/words.txt");
const EVERY_PART: &str = "
solutions: worked
cover: true
isbn: 978-3-16-148410-0
front: [half-title, title, copyright, belongs-to, contents, levels, rules]
back: [hints, solutions, log, notes]
";

fn words(text: &str) -> BTreeSet<String> {
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| word.chars().count() > 2);
    words.map(str::to_lowercase).collect()
}

/// The words of a language's texts, without their keys and the names of their placeholders.
fn vocabulary(language: Locale) -> BTreeSet<String> {
    fn own_text(tree: &Value) -> String {
        let Some(text) = tree.as_str() else {
            return tree.as_mapping().unwrap().values().map(|it| own_text(it) + " ").collect();
        };
        let (first, rest) = text.split_once('{').unwrap_or((text, ""));
        let rests = rest.split('{').map(|piece| piece.trim_start_matches(|c| !"|}".contains(c)));
        rests.fold(first.to_owned(), |text, rest| text + rest)
    }
    words(&own_text(&serde_yaml::from_str(catalog::strings_in(language)).unwrap()))
}

/// The words in a book's pages and cover that are English, and not German too.
fn english_in(spec: &str) -> Vec<String> {
    let shop = Shop::new(spec).built();
    let prose = ["book.pdf", "book.cover.pdf"].map(|name| shop.pdf(name).prose()).join(" ");
    let english = &vocabulary(Locale::English) | &words(COMMON_ENGLISH);
    let printed = &words(&prose.replace("- ", "")) - &vocabulary(Locale::German);
    printed.intersection(&english).cloned().collect()
}

#[test]
fn no_english_is_left_in_a_german_book() {
    for genre in catalog::genres() {
        let sections = format!(
            "sections:
  - {{genre: {genre}, count: 3, difficulty: easy..hard, first_date: 2027-01-01}}
  - {{genre: {genre}, count: 1, difficulty: easy, course: true}}
  - {{genre: {genre}, count: 2, difficulty: easy, message: Hallo}}"
        );
        assert_eq!(english_in(&format!("language: de{EVERY_PART}{sections}")), [""; 0], "{genre}");
    }
    let themed = "cover: true\ncopies: 2\ntemplate: worksheet\nexample: true\nsections:
  - {genre: linesweeper, pictures: [cat, house]}
  - {genre: algebraic-linesweeper, words: [KÄLTE], spelling: straight}";
    assert_eq!(english_in(&format!("language: Deutsch\n{themed}")), [""; 0]);
    let english = english_in(themed);
    assert!(["loop", "cat", "puzzles"].iter().all(|word| english.contains(&word.to_string())));
}

#[test]
fn dates_quotes_and_the_declared_language_follow_the_key() {
    for (language, title, date) in [
        ("de-AT", "„Oma“: los!", "Freitag, 1. Januar 2027"),
        ("French", "« Oma » : los !", "Vendredi 1er janvier 2027"),
        ("ES", "«Oma»: los!", "Viernes, 1 de enero de 2027"),
    ] {
        let sections = "sections: {genre: sudoku, count: 2, first_date: 2027-01-01}";
        let spec = format!("language: {language}\ntitle: '\"Oma\": los!'\n{sections}");
        let pdf = Shop::new(&spec).built().pdf("book.pdf");
        let prose = pdf.prose().replace('\u{a0}', " ");
        assert!(prose.contains(title) && prose.contains(date), "{prose}");
        let declared = pdf.document.catalog().unwrap().get(b"Lang").unwrap();
        let tag = Locale::new(language).unwrap().tag();
        assert_eq!(lopdf::decode_text_string(declared).unwrap(), tag);
    }
}

#[test]
fn a_strings_file_goes_on_top_and_is_warned_of_if_it_mixes_languages() {
    let spec = "strings: mine.yaml\nsections: {genre: sudoku, count: 2, difficulty: easy}";
    let mine = "book.language: de\nlevels.easy: Kinderleicht";
    let german = Shop::new(&format!("language: de\n{spec}")).with("mine.yaml", mine);
    assert_eq!(german.warnings(), [""; 0]);
    let prose = german.pdf("book.pdf").prose();
    assert!(prose.contains("Kinderleicht") && prose.contains("Lösungen"));

    let mixed = Shop::new(spec).with("mine.yaml", mine);
    assert_eq!(mixed.warnings(), ["untranslated"]);
    assert!(mixed.pdf("book.pdf").prose().contains("Solutions"));
}

#[test]
fn the_printed_texts_of_a_language_make_the_same_book_as_its_key() {
    let spec = "hints: true\nsections: {genre: sudoku, count: 2, difficulty: hard}";
    let by_key = Shop::new(&format!("language: fr\n{spec}")).built();
    let file = by_key.run(&["strings", "--language", "fr"]).success().get_output().stdout.clone();
    let by_file = Shop::new(&format!("strings: mine.yaml\n{spec}")).with("mine.yaml", file);
    assert!(by_file.warnings().is_empty() && by_file.bytes("book.pdf") == by_key.bytes("book.pdf"));
}

#[test]
fn word_lists_and_explanations_follow_the_language() {
    let section = "{genre: algebraic-linesweeper, words_from: winter, count: 2}";
    let shop = Shop::new(&format!("language: es\nsections: {section}")).built();
    let list = include_str!("../../templates/words/es/winter.txt");
    for puzzle in shop.puzzles() {
        assert!(list.lines().any(|word| puzzle["theme"]["word"] == word), "{puzzle}");
    }
    let named = ["generate", "algebraic-linesweeper", "--words-from", "winter-es", "--count", "2"];
    let [by_name, by_flag] =
        [&named[..], &[&named[..3], &["winter", "--count", "2", "--language", "es"]].concat()].map(
            |flags| {
                shop.run(&[flags, &["--seed", "5"]].concat()).success().get_output().stdout.clone()
            },
        );
    assert!(by_name == by_flag);
    for form in ["--json", "--all"] {
        let run = shop.run(&["explain", "book.puzzles.json", "--language", "es", form]).success();
        assert!(
            String::from_utf8_lossy(&run.get_output().stdout).contains("el circuito pasa por F")
        );
    }
    shop.run(&["explain", "book.puzzles.json", "--language", "de", "-o", "steps.pdf"]).success();
    assert!(shop.pdf("steps.pdf").prose().contains("Rundweg"));
    shop.run(&["strings", "--language", "klingon"]).code(2);
}

/// Never edit the fixture: it stands for the strings files that users have stored.
#[test]
fn a_released_strings_file_goes_on_top_of_any_language() {
    let released = include_str!("../fixtures/format-1.strings.yaml");
    let spec = "strings: mine.yaml\nsections: {genre: sudoku, count: 2, message: Hi}";
    let shop = |language: &str| {
        let mine = released.replace("heading: Solutions", "heading: Answers");
        Shop::new(&format!("language: {language}\n{spec}")).with("mine.yaml", mine)
    };
    assert_eq!(shop("en").warnings(), [""; 0]);
    let prose = shop("de").built().pdf("book.pdf").prose();
    assert!(prose.contains("Answers") && prose.contains("geheime Botschaft"));
}
