//! The forms in which people keep puzzles, and `convert`.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, ids, project_file, texts};

const ROWS: [&str; 9] = [
    ".........",
    "2.5938...",
    "8...2..19",
    "58...6...",
    "9.4...1.6",
    "...7...82",
    "74..9...3",
    "...4726.1",
    ".........",
];
const SMALL: &str = ".....214413.....";
const SMALL_ANSWER: &str = "1423321441322341";

fn read(text: &str) -> Vec<Value> {
    Sandbox::new().pipe("convert - --format json", text).exits(0).objects()
}

fn refused(text: &str, cause: &str) {
    Sandbox::new().pipe("check -", text).exits(2).says(cause).says("help:").says("standard input:");
}

#[test]
fn every_sample_gives_its_puzzles() {
    let sandbox = Sandbox::new();
    sandbox.write("expected", include_str!("../fixtures/forms.json"));
    for (name, expected) in sandbox.json("expected").as_object().unwrap() {
        let path = project_file("tests/fixtures/forms").join(name);
        sandbox.write(name, std::fs::read(path).unwrap());
        let genre = if name.contains("bare") { "--genre linesweeper" } else { "" };
        let found =
            sandbox.run(&format!("convert {name} --format json {genre}")).exits(0).objects();
        let expected = expected.as_array().unwrap();
        assert_eq!(found.len(), expected.len(), "{name}");
        for (found, expected) in found.iter().zip(expected) {
            for (key, value) in expected.as_object().unwrap() {
                assert_eq!(found[key], *value, "{name}");
            }
        }
    }
}

#[test]
fn empty_rows_survive_every_blank_and_separator() {
    let styles = [
        (".", ""),
        ("0", " "),
        ("-", " "),
        ("-", ""),
        ("*", " "),
        ("x", "\t"),
        ("", "\t"),
        ("", ";"),
    ];
    for (blank, separator) in styles {
        let row = |row: &str| {
            let cells: Vec<String> =
                row.chars().map(|c| c.to_string().replace('.', blank)).collect();
            cells.join(separator) + "\n"
        };
        let grid = ROWS.map(row).concat();
        for between in ["", "\n", "Grid 02\n", "\n2.\n", "===========\n"] {
            let found = read(&format!("{grid}{between}{grid}"));
            let rows: Vec<&Value> = found.iter().map(|puzzle| &puzzle["rows"]).collect();
            assert_eq!(rows, [&json!(ROWS); 2], "{blank:?} {separator:?} {between:?}");
        }
    }
}

#[test]
fn a_kakuro_is_read_with_any_separator_and_any_marks() {
    let expected = read("\\,3\\,4\\\n\\3,,\n\\4,,");
    for text in [
        "x 3\\ 4\\\n\\3 _ _\n\\4 _ _",
        "#|3\\|4\\|\n\\3| | |\n\\4| | |",
        "-,3\\,4\\\n\\3,.,.\n\\4,.,.",
    ] {
        assert_eq!(read(text), expected, "{text}");
    }
}

#[test]
fn a_full_grid_after_its_puzzle_is_its_answer() {
    let other = "...22.3..2.31...";
    for text in [
        format!("{SMALL}\n{SMALL_ANSWER}\n{other}"),
        format!("id,answer,puzzle\n1,{SMALL_ANSWER},{SMALL}\n2,,{other}"),
        format!("Puzzles\n{SMALL}\n{other}\nAnswers\n{SMALL_ANSWER}"),
    ] {
        assert_eq!(read(&text).len(), 2, "{text}");
    }
    assert_eq!(read(&format!("{other}\n{SMALL_ANSWER}")).len(), 2);
}

#[test]
fn only_what_a_setter_gave_is_a_given() {
    let expected = read(SMALL);
    let cell = |mark: char| if mark == '.' { "3|-|1|".to_owned() } else { format!("{mark}|-|0|") };
    let cells: String = SMALL.chars().map(cell).collect();
    for text in [
        format!(
            "<opensudoku version='2'><folder><game data='version: 1&#10;{cells}'/></folder></opensudoku>"
        ),
        format!(":0000:x:+1{}:::", &SMALL[1..]),
        "[Puzzle]\n....\n.214\n413.\n....\n[State]\n14..\n.214\n413.\n....".to_owned(),
    ] {
        assert_eq!(read(&text), expected, "{text}");
    }
}

#[test]
fn a_bare_grid_that_could_be_several_things_is_refused_by_name() {
    let bare = include_str!("../fixtures/forms/linesweeper-bare.txt");
    refused(bare, "`linesweeper`, or a `sudoku` on each line");
    refused("- - - -\n- 5 - -\n- - - 0\n- - - -", "--genre linesweeper");
    assert_eq!(read(include_str!("../fixtures/small-sudokus.txt")).len(), 7);

    let sandbox = Sandbox::new();
    sandbox.write("bare.txt", bare);
    let book = sandbox.build("title: T\nsections: [{from: bare.txt, genre: linesweeper}]");
    assert_eq!(texts(&book, "/genre"), ["linesweeper"]);
}

#[test]
fn rules_that_we_lack_are_refused_by_name() {
    let janko = include_str!("../fixtures/forms/janko-sudoku.txt");
    for (text, name) in [
        ("2x2x:a1n", "diagonal"),
        ("2x2kx:p,_a______a_aaa_ca,3_6a4a4_8a9b6d", "killer diagonal"),
        ("5jx:c4e2a5a2a3e4c,_b_aabaaga__aa__ac_", "jigsaw diagonal"),
        ("3x2:zj", "boxes 2 wide"),
        ("5x5:a", "25×25"),
        ("https://example.org/js/towers.html#4:2/1/3", "towers"),
        ("https://puzz.link/p?nurikabe/5/5/g5k2o1k3g", "nurikabe"),
        ("3x3t2:12a2b3", "other than squares"),
        ("https://puzz.link/p?sudoku/v:/4/4/1", "v:"),
        ("https://puzz.link/p?sudoku/4/4/1.", "“?” clues"),
        (&janko.replace("unit 30", "options diagonals"), "diagonals"),
        (&janko.replace("puzzle sudoku", "puzzle hitori"), "hitori"),
        (&janko.replace("solution", "areas"), "region"),
    ] {
        refused(text, name);
    }
}

#[test]
fn a_damaged_puzzle_is_never_passed_over() {
    let line = ROWS.concat();
    refused(&format!("{line}\n{}", &line[1..]), "80 cells");
    refused(&format!("{line}\n{}", line.replace('5', "S")), "`S`");
    refused(&format!("{},{}", &line[1..], "123456789".repeat(9)), "80 cells");
    refused(&ROWS[..8].join("\n"), "9×8");
    refused(&ROWS.join("\n").replace("58.", "58"), "row 4 has 8 cells");
    refused(&"<opensudoku>".repeat(40), "nested");
    refused("Nothing but words\nand more words", "not a puzzle");
}

#[test]
fn a_grid_may_lie_across_the_pieces_of_a_long_file() {
    let (grid, heading) = (ROWS.join("\n"), format!("% {}\n", "-/".repeat(2000)));
    let text = format!("{}\n", grid.replace('\n', &format!("\n{heading}"))).repeat(140);
    let run = Sandbox::new().pipe("convert - --format line", &text).exits(0);
    assert!(text.len() > 4 << 20 && run.stdout == (ROWS.concat() + "\n").repeat(140));
}

#[test]
fn every_format_reads_back_as_the_same_puzzle() {
    let sandbox = Sandbox::new();
    for (request, formats) in [
        ("linesweeper --size 6x5", "text"),
        ("algebraic-linesweeper --size 6", "text"),
        ("hanen", "text"),
        ("calcudoku --size 4", "text keen"),
        ("calcudoku --size 4 --hide-operations --operations add,multiply", "text"),
        ("sudoku --size 4", "text line solo puzzlink"),
        ("sudoku --size 6", "text line solo puzzlink"),
        ("kakuro --size 6x7", "text puzzlink"),
        ("slitherlink --size 7x5", "text puzzlink loopy"),
        ("slitherlink --size 9", "text puzzlink loopy"),
        ("slitherlink --size 16", "puzzlink loopy"),
    ] {
        let made = sandbox
            .run(&format!(
                "generate {request} --difficulty beginner --count 2 --seed 1 --format json"
            ))
            .exits(0);
        for format in formats.split(' ') {
            let written =
                sandbox.pipe(&format!("convert - --format {format}"), &made.stdout).exits(0);
            assert_eq!(ids(&read(&written.stdout)), ids(&made.objects()), "{}", written.stdout);
        }
    }
    let titled = json!({"genre": "sudoku", "rows": SMALL, "title": format!("a {SMALL} b")});
    let drawn = sandbox.pipe("convert - --format text", &titled.to_string()).stdout;
    assert_eq!(read(&drawn), read(&titled.to_string()));
    sandbox.pipe("convert - --format keen", SMALL).exits(2).says("is for calcudoku");
}

#[test]
fn ids_and_addresses_are_written_as_their_programs_write_them() {
    for (format, text) in [
        ("solo", include_str!("../fixtures/forms/solo.txt")),
        ("puzzlink", include_str!("../fixtures/forms/puzzlink-sudoku.txt")),
        ("puzzlink", include_str!("../fixtures/forms/puzzlink-kakuro.txt")),
    ] {
        assert_eq!(Sandbox::new().pipe(&format!("convert - --format {format}"), text).stdout, text);
    }
}
