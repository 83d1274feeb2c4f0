//! A hidden message, as the reader of the pages meets it.

use serde_json::Value;

use crate::shop::{Shop, list};

const MESSAGE: &str = "Will you marry me?";

fn book(genre: &str, more: &str) -> Shop {
    Shop::new(&format!(
        "sections:\n- {{genre: {genre}, difficulty: easy, count: 3, per_page: 1{more}}}"
    ))
}

#[test]
fn the_pages_hold_what_it_takes_to_read_it_and_only_the_solutions_give_it_away() {
    for genre in puzzlebook::catalog::genres() {
        let genre = &genre.to_string();
        let shop = book(genre, &format!(", message: '{MESSAGE}'")).built();
        let (pdf, mut read) = (shop.pdf("book.pdf"), String::new());
        for (puzzle, plain) in shop.puzzles().iter().zip(book(genre, "").built().puzzles()) {
            assert_eq!((&puzzle["id"], &puzzle["grade"]), (&plain["id"], &plain["grade"]));
            let (part, page) = (&puzzle["theme"]["message"], pdf.page(&puzzle["page"]));
            let at = |cell: &Value, axis: usize| cell[axis].as_u64().unwrap() as usize;
            if let Some(key) = part["key"].as_object() {
                assert!(
                    page.has_row(&key.values().map(|it| it.as_str().unwrap()).collect::<String>())
                );
                for cell in list(&part["cells"]) {
                    let digit = &puzzle["solution"]["grid"][at(cell, 0)][at(cell, 1)];
                    read += key[&digit.to_string()].as_str().unwrap();
                }
                continue;
            }
            let rows =
                Vec::from_iter(list(&part["letters"]).iter().map(|row| row.as_str().unwrap()));
            assert!(rows.iter().all(|row| page.has_row(&row.replace('.', ""))));
            let along =
                if part["start"].is_null() { &part["cells"] } else { &puzzle["solution"]["loop"] };
            let mut cells = list(along).to_vec();
            let start = cells.iter().position(|cell| *cell == part["start"]);
            cells.rotate_left(start.unwrap_or(0));
            let letters =
                cells.iter().map(|cell| rows[at(cell, 0)].chars().nth(at(cell, 1)).unwrap());
            read.extend(letters.filter(|&letter| letter != '.'));
        }
        assert_eq!(read, "WILLYOUMARRYME", "{genre}");
        let telling = pdf.pages.iter().map(|page| page.prose().contains(MESSAGE));
        assert_eq!(telling.rev().collect::<Vec<_>>().iter().rposition(|&tells| tells), Some(0));
        assert!(pdf.prose().contains("boxes above its number") || pdf.pages[0].count("?") == 1);
        shop.run(&["check", "book.puzzles.json"]).success();
    }
}

#[test]
fn too_long_a_message_is_refused_with_the_count_that_holds_it() {
    const LONG: &str =
        "The quick brown fox jumps over the lazy dog and runs far away into the woods";
    // Small Kakuros differ most in their room, and a course counts for each lesson.
    for kind in ["sudoku, size: 6", "kakuro, size: 5", "sudoku, size: 6, course: true"] {
        let spec = |count: &str| {
            format!(
                "sections:\n- {{genre: {kind}, difficulty: easy, count: {count}, message: {LONG}}}"
            )
        };
        let refusal = Shop::new(&spec("1")).refusal(1);
        let count = refusal.split("`count: ").nth(1).unwrap();
        Shop::new(&spec(count.split('`').next().unwrap())).built();
    }
}
