//! Class sets: a named copy for each pupil, and an answer key by name.

use std::collections::{BTreeMap, BTreeSet};

use crate::shop::Shop;

const SHEETS: &str = "
title: {name}'s sums
template: worksheet
copies: class.csv
sections:
  - {genre: calcudoku, size: 5, difficulty: easy, count: 2}
";

fn class(list: &str) -> Shop {
    Shop::new(SHEETS).with("class.csv", list).built()
}

fn ids(shop: &Shop) -> BTreeMap<String, Vec<String>> {
    let mut ids = BTreeMap::<_, Vec<_>>::new();
    for puzzle in shop.puzzles() {
        let copy = puzzle["copy"].to_string().replace('"', "");
        ids.entry(copy).or_default().push(puzzle["id"].to_string());
    }
    ids
}

#[test]
fn each_pupil_has_a_sheet_of_their_own_and_a_place_in_the_key() {
    let shop = class("name;group;difficulty\nAnn;red;beginner\nBo;blue;\nAnn;blue;Medium");
    let (pdf, puzzles) = (shop.pdf("book.pdf"), shop.puzzles());
    let wanted = [
        ("Ann", "Ann · red", "beginner"),
        ("Bo", "Bo · blue", "easy"),
        ("Ann", "Ann (2) · blue", "medium"),
    ];
    for (page, (own, (name, owner, level))) in (1..).zip(puzzles.chunks(2).zip(wanted)) {
        for puzzle in own {
            assert_eq!((&puzzle["page"], &puzzle["grade"]["level"]), (&page.into(), &level.into()));
            assert_eq!(pdf.page(&puzzle["page"]).count(owner), 1);
            assert!(pdf.page(&puzzle["page"]).prose().contains(&format!("{name}’s sums")));
            assert_eq!(pdf.page(&puzzle["solution_page"]).count(owner), 1);
            crate::assert_has_its_clues(pdf.page(&puzzle["solution_page"]), puzzle);
        }
    }
    assert_eq!(pdf.pages.len(), 4);
    assert_eq!(ids(&shop).into_values().flatten().collect::<BTreeSet<_>>().len(), 6);
}

#[test]
fn a_change_to_the_list_changes_no_one_elses_puzzles() {
    let shop = class("name\nAnn\nBo\nCy");
    let (before, edited) = (ids(&shop), "name\nDi\nCy\nAnn");
    for after in [ids(&class(edited)), ids(&shop.with("class.csv", edited).built())] {
        assert_eq!((&after["Ann"], &after["Cy"]), (&before["Ann"], &before["Cy"]));
        assert_ne!(after["Di"], before["Bo"]);
    }
}

#[test]
fn the_record_keeps_a_pupils_puzzles_in_another_group_and_replaces_just_one() {
    let shop = class("name,group\nAnn,red\nBo,red");
    let before = ids(&shop);
    let shop = shop.with("class.csv", "name,group\nAnn,blue\nBo,red").built();
    assert_eq!(ids(&shop), before);
    shop.run(&["build", "book.yaml", "--replace", "3"]).success();
    let after = ids(&shop);
    assert_eq!((&after["Ann"], &after["Bo"][1]), (&before["Ann"], &before["Bo"][1]));
    assert_ne!(after["Bo"][0], before["Bo"][0]);
}

#[test]
fn a_name_becomes_a_puzzle_and_longer_copies_start_on_new_sheets() {
    let shop = Shop::new(
        "copies: [Mia, Tom]\ndedication: For {name}\nshow_levels: false\nsolutions: separate\nbooklet: true
sections:\n- genre: algebraic-linesweeper\n  difficulty: easy\n  words: [{name}]",
    );
    assert_eq!(shop.warnings(), [""; 0]);
    let (pdf, key) = (shop.pdf("book.pdf"), shop.pdf("book.solutions.pdf"));
    let each = pdf.pages.len() / 2;
    assert!(each > 1 && each.is_multiple_of(2));
    for ((puzzle, name), pages) in
        shop.puzzles().iter().zip(["Mia", "Tom"]).zip(pdf.pages.chunks(each))
    {
        assert_eq!((&puzzle["copy"], &puzzle["theme"]["word"]), (&name.into(), &name.into()));
        assert_eq!((pages[0].count(name), pages[2].count(&format!("For {name}"))), (1, 1));
        assert!(pages.iter().any(|page| page.id == pdf.page(&puzzle["page"]).id));
        assert!(key.page(&puzzle["solution_page"]).count(name) > 0);
    }
    assert!(!(pdf.prose() + &key.prose()).contains("Easy"));
    assert_eq!(shop.pdf("book.booklet.pdf").pages.len(), each.next_multiple_of(4));
}

#[test]
fn small_grids_are_shared_with_a_warning_and_a_name_needs_copies() {
    let shop = Shop::new(
        "copies: 30\nsections: [{genre: sudoku, size: 4, difficulty: beginner, count: 9}]",
    );
    assert_eq!(shop.warnings(), ["copies-share-puzzles"]);
    assert_eq!(shop.puzzles()[269]["copy"], 30);
    assert_eq!(
        Shop::new("title: For {name}\nsections: [{genre: sudoku}]").warnings(),
        ["name-not-filled-in"]
    );
}

#[test]
fn each_page_has_its_name_once_and_the_key_has_it_over_every_solution() {
    let sections = "sections: [{genre: sudoku, size: 6, difficulty: beginner, count: 5}]";
    let shop = Shop::new(&format!(
        "title: Puzzle Book\ncopies: [Bo, O'Dea, Bo, Bo (2)]\nsolutions_per_page: 4\n{sections}"
    ));
    let (shop, owners) = (shop.built(), ["Bo", "O’Dea", "Bo (2)", "Bo (2) (2)"]);
    let pdf = shop.pdf("book.pdf");
    for (own, owner) in shop.puzzles().chunks(5).zip(owners) {
        for page in own.iter().flat_map(|puzzle| [&puzzle["page"], &puzzle["solution_page"]]) {
            assert_eq!(pdf.page(page).count(owner), 1, "{owner} on page {page}");
        }
        assert_ne!(own[0]["solution_page"], own[4]["solution_page"]);
    }
    assert_eq!(pdf.pages[0].count("Bo"), 1);
}

#[test]
fn a_mistyped_number_or_path_is_no_name() {
    for (copies, cause) in [("30 copies", "whole number"), ("lists/class", "no such file")] {
        let shop = Shop::new(&format!("copies: {copies}\nsections: [{{genre: sudoku}}]"));
        assert!(shop.refusal(2).contains(cause), "{copies}");
    }
}

#[test]
fn no_two_pupils_get_one_puzzle_from_the_gallery() {
    let section = "{genre: nonogram, size: 10, difficulty: easy, count: 2}";
    let shop = Shop::new(&format!("copies: 20\nsolutions: none\nsections: {section}")).built();
    assert_eq!(ids(&shop).into_values().flatten().collect::<BTreeSet<_>>().len(), 40);
}
