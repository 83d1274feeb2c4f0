//! The forms of large Sudokus, and of Jigsaw and Killer Sudokus.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

fn generated(flags: &str) -> Value {
    let command = format!("generate {flags} --difficulty beginner --seed 1 --format json");
    Sandbox::new().run(&command).exits(0).objects().remove(0)
}

fn read(text: &str) -> Vec<Value> {
    Sandbox::new().pipe("convert - --format json", text).exits(0).objects()
}

fn refused(text: &str, cause: &str) {
    Sandbox::new().pipe("check -", text).exits(2).says(cause);
}

/// The rows under `key`, with each mark rewritten.
fn typed(puzzle: &Value, key: &str, separator: &str, cell: impl Fn(char) -> String) -> String {
    let rows = puzzle[key].as_array().unwrap().iter().map(|row| row.as_str().unwrap());
    rows.map(|row| row.chars().map(&cell).collect::<Vec<_>>().join(separator) + "\n").collect()
}

fn number(blank: &str) -> impl Fn(char) -> String {
    move |mark| mark.to_digit(36).map_or(blank.to_owned(), |digit| digit.to_string())
}

#[test]
fn each_written_format_reads_back() {
    let large = ["text", "line", "solo", "puzzlink"];
    for (flags, formats) in [
        ("sudoku --size 12", &large[..]),
        ("sudoku --size 16", &large[..]),
        ("sudoku --size 16 --letters", &["text"]),
        ("jigsaw --size 7", &["text", "solo"]),
        ("killer", &["text", "solo"]),
        ("killer --size 6", &["text", "solo"]),
    ] {
        let puzzle = generated(flags);
        for format in formats {
            let command = format!("convert - --format {format}");
            let text = Sandbox::new().pipe(&command, &puzzle.to_string()).exits(0).stdout;
            let uncaptioned = text.find('┌').map_or(&*text, |start| &text[start..]);
            for text in [&*text, uncaptioned] {
                let found = read(text);
                assert!(found.len() == 1 && found[0]["id"] == puzzle["id"], "{text}");
            }
        }
    }
}

#[test]
fn a_large_grid_is_read_in_letters_or_numbers() {
    for side in [12, 16] {
        let puzzle = generated(&format!("sudoku --size {side}"));
        let spaced = typed(&puzzle, "rows", " ", number("-"));
        let rows: Vec<&str> = spaced.lines().collect();
        for text in [
            typed(&puzzle, "rows", "", |mark| mark.to_string()),
            typed(&puzzle, "rows", " ", |mark| mark.to_lowercase().to_string()),
            typed(&puzzle, "rows", "", |mark| mark.to_string().replace('.', "0")),
            typed(&puzzle, "rows", " ", number("0")),
            typed(&puzzle, "rows", ",", number("")),
            typed(&puzzle, "rows", "\t", number("")),
            typed(&puzzle, "rows", ",", number("0")).trim().replace('\n', ","),
            format!("Number 1\n{spaced}"),
            format!("begin\npuzzle sudoku\nsize {side}\npatternx 4\nproblem\n{spaced}end"),
            json!({"genre": "sudoku", "rows": rows}).to_string(),
        ] {
            let found = read(&text);
            assert!(found.len() == 1 && found[0]["rows"] == puzzle["rows"], "{text}");
        }
    }
}

#[test]
fn a_faulty_large_grid_is_refused_with_its_fault() {
    let puzzle = generated("sudoku --size 16");
    let grid = typed(&puzzle, "rows", "", |mark| mark.to_string());
    refused(&grid.replace('G', "0"), "0 as well as empty cells");
    refused(&grid.replace('\n', "")[1..], "255 cells");
    refused(&grid[..15 * 17], "16×15");
    let twelve = typed(&generated("sudoku --size 12"), "rows", " ", number("-"));
    refused(&format!("begin\npuzzle sudoku\npatternx 3\nproblem\n{twelve}end"), "boxes 3 wide");
}

#[test]
fn a_sudoku_with_areas_is_a_jigsaw() {
    // At 9×9 the givens alone would pass for a plain Sudoku.
    [6, 9].into_iter().for_each(is_read_as_a_jigsaw);
}

fn is_read_as_a_jigsaw(side: usize) {
    let puzzle = generated(&format!("jigsaw --size {side}"));
    let [rows, areas] = ["rows", "regions"].map(|key| typed(&puzzle, key, " ", number("-")));
    let solo = Sandbox::new().pipe("convert - --format solo", &puzzle.to_string()).exits(0).stdout;
    for text in [
        format!("begin\npuzzle sudoku\nsize {side}\nproblem\n{rows}areas\n{areas}end"),
        format!("begin\npuzzle chaossudoku\nproblem\n{rows}areas\n{areas}end"),
        format!("problem\n{rows}areas\n{areas}"),
        format!("https://example.org/js/solo.html#{}", solo.replace(',', "%2C")),
    ] {
        assert_eq!(read(&text), std::slice::from_ref(&puzzle), "{text}");
    }
}

#[test]
fn a_sudoku_whose_areas_have_sums_is_a_killer() {
    let sums = "problem\n4 6 - 5\n- 5 5 -\n6 - - 5\n- 4 - -\n";
    let areas = "areas\n1 2 2 3\n1 4 5 3\n6 4 5 7\n6 8 8 7\n";
    let expected = read(
        "{genre: killer, areas: [abbc, adec, fdeg, fhhg], \
          clues: {a: 4, b: 6, c: 5, d: 5, e: 5, f: 6, g: 5, h: 4}}",
    );
    for name in ["puzzle killersudoku\n", "puzzle sumdoku\n", "puzzle sudoku\n", ""] {
        assert_eq!(read(&format!("begin\n{name}size 4\n{sums}{areas}end")), expected, "{name}");
    }
    refused(&format!("{}{areas}", sums.replace('6', "6+")), "ambiguous");
    refused(&format!("begin\npuzzle killer\n{}{areas}end", sums.replace("- 4", "- -")), "0 clues");
}
