//! Covers, bindings and booklets.

use serde_json::{Value, json};

use crate::INCH;
use crate::shop::Shop;

const PUZZLES: &str = "sections: {genre: sudoku, count: 12, difficulty: easy..medium}";

fn words(keys: &str) -> String {
    Shop::new(&format!("{keys}\n{PUZZLES}")).built().pdf("book.cover.pdf").prose()
}

#[test]
fn the_automatic_lines_never_repeat_or_contradict_the_authors() {
    assert!(words("title: Sudoku 2027\ncover: true").contains("12 puzzles · Easy to Medium"));
    for keys in [
        "title: 200 Sudokus\ncover: true",
        "cover: {badge: 12 grids}",
        "cover: {blurb: A dozen grids}",
    ] {
        let words = words(keys);
        assert!(!words.contains("12 puzzles") && words.contains("Easy to Medium"), "{keys}");
    }
    assert!(!words("subtitle: For beginners\ncover: true").contains("Medium"));
    let own = words("cover: {lines: [My line], badge: [One, Two]}");
    assert!(
        ["My line", "One", "Two"].iter().all(|text| own.contains(text))
            && !own.contains("12 puzzles")
    );
    assert!(!words("cover: {lines: []}").contains("Medium"));
}

#[test]
fn each_style_has_its_own_font_unless_that_lacks_a_letter() {
    let font = |style: &str, title: &str| {
        let pdf = Shop::new(&format!("title: {title}\ncover: {{style: {style}}}\n{PUZZLES}"))
            .built()
            .pdf("book.cover.pdf");
        pdf.texts().find(|text| text.text == title).unwrap().font[7..11].to_owned()
    };
    let fonts =
        ["classic", "bold", "elegant", "playful", "mosaic"].map(|style| font(style, "Mine"));
    assert_eq!(fonts, ["Lato", "Oswa", "Abri", "Lobs", "Rubi"]);
    assert_eq!(font("elegant", "Жук"), "Lato");
}

#[test]
fn an_image_keeps_off_the_folds() {
    let shop =
        Shop::new(&format!("page: 6x9in\ncover: {{image: p.png, back_image: p.png}}\n{PUZZLES}"));
    let cover = shop
        .with("p.png", include_bytes!("../../examples/front.png"))
        .built()
        .pdf("book.cover.pdf");
    let page = &cover.pages[0];
    let folds = [6.125 * INCH, page.size[0] - 6.125 * INCH];
    assert_eq!(page.images.len(), 2);
    assert!(
        page.images
            .concat()
            .iter()
            .all(|[x, _]| folds.iter().all(|fold| (x - fold).abs() > 0.2 * INCH))
    );
}

#[test]
fn a_hardcover_reports_the_sizes_of_its_file() {
    let spec = "printer: kdp\nbinding: hardcover\npage: 6x9in\ncover: true\nsections: {genre: hanen, count: 70, per_page: 1}";
    let shop = Shop::new(spec);
    let run = shop.run(&["build", "book.yaml", "--json"]).success();
    let report: Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
    let (spine, size) = (
        report["pages"].as_f64().unwrap() * 0.002252 + 0.189,
        shop.pdf("book.cover.pdf").pages[0].size,
    );
    let expected = json!({"spine": spine, "width": size[0] / INCH, "height": 10.417});
    for key in ["spine", "width", "height"] {
        assert!(
            (report["cover"][key].as_f64().unwrap() - expected[key].as_f64().unwrap()).abs()
                < 0.001,
            "{key}"
        );
    }
    assert!(!String::from_utf8_lossy(&shop.bytes("book.pdf")).contains("Producer"));
}

#[test]
fn a_booklet_names_its_sheet_and_hides_its_solutions() {
    for count in 1..=4 {
        let shop = Shop::new(&format!(
            "page: a5\nbooklet: true\ncover: true\nsections: {{genre: hanen, count: {count}, per_page: 1}}"
        ));
        let run = shop.run(&["build", "book.yaml"]).success();
        assert!(String::from_utf8_lossy(&run.get_output().stderr).contains("of A4 paper"));
        let outside = &shop.pdf("book.booklet.pdf").pages[0];
        assert!(outside.texts.iter().all(|text| text.at[0] > outside.size[0] / 2.0));
        assert_eq!(shop.pdf("book.cover.pdf").pages[0].size, outside.size);
    }
}
