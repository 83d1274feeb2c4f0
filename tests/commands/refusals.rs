//! Bad input gets its file, its line, its cause and a remedy.

use crate::sandbox::Sandbox;

#[test]
fn a_bad_spec_is_refused_at_its_line() {
    let third_lines = [
        ("    dificulty: easy", "did you mean `difficulty`?"),
        ("    difficulty: eazy", "did you mean `easy`?"),
        ("    difficulty: hard..easy", "write easy..hard"),
        ("    Genre: sudoku", "is repeated"),
        ("\tcount: 2", "indent with spaces"),
        ("    perfect: true", "use a genre that has it: hanen"),
        ("    size: 13", "3 to 12"),
        ("    count: 0", "from 1 to 20000"),
        ("    count: 20001", "from 1 to 20000"),
        ("    per_page: 5", "1, 2, 4, 6, 9 or 12"),
        ("    page: a5", "top level"),
        ("count: 3", "key of a section"),
        ("avoid: gone.json", "gone.json: no such file"),
        ("skip: [12]", "16 hex digits"),
        ("  - from: gone.yaml", "gone.yaml: no such file"),
        ("  - {genre: calcudoku, count: 20000}", "limit of 20000"),
        ("  - {genre: algebraic-linesweeper, words: [AB, CD], count: 1}", "leave out"),
        ("  - {genre: algebraic-linesweeper, words_from: animal}", "did you mean `animals`?"),
        ("  - {genre: sudoku, title: 数独}", "数"),
    ];
    let sandbox = Sandbox::new();
    for (line, cause) in third_lines {
        let spec = format!("sections:\n  - genre: calcudoku\n{line}\n");
        sandbox.try_build(spec).exits(2).says("book.yaml:3:").says(cause);
    }
    assert_eq!(sandbox.list("."), ["book.yaml"]);
}

#[test]
fn all_impossible_words_are_reported_together() {
    let spec = "sections:
  - {genre: algebraic-linesweeper, words: [MMM, SNOW, ZZZ]}
  - {genre: algebraic-linesweeper, words: BIRTHDAY, spelling: straight, size: 6}";
    Sandbox::new().try_build(spec).exits(2).says("`MMM`").says("`ZZZ`").says("book.yaml:3");
}

#[test]
fn a_bad_puzzle_file_is_refused_at_its_line() {
    let cages = |cells: &str| {
        format!(
            "genre: calcudoku\nsize: 2\ncages: [{{op: +, target: 3, cells: [[0, 0], [0, 1]]}}, {{op: +, target: 3, cells: {cells}}}]"
        )
    };
    let files = [
        "genre: linesweeper\nrows:\n  - ['....', '...']".to_owned(),
        "genre: linesweeper\n\nrows: ['....', '...']".to_owned(),
        "genre: sudoku\n\nrow: []".to_owned(),
        "genre: calcudoku\nclues: {a: 3+, b: 3+}\nrows: [ab, ba]".to_owned(),
        cages("[[0, 1], [1, 1], [1, 0]]"),
        cages("[[1, 0]]"),
        cages("[[1, 0], [1, 2]]"),
        "{\"genre\": \"sudoku\"\n,\n}".to_owned(),
    ];
    let sandbox = Sandbox::new();
    for file in files {
        sandbox.write("mine.yaml", file);
        assert_eq!(sandbox.run("check mine.yaml").exits(2).says("mine.yaml:3:").stdout, "");
    }
}

#[test]
fn oversized_input_is_refused_by_its_limit() {
    let sandbox = Sandbox::new();
    sandbox.try_build("#".repeat((1 << 20) + 1)).exits(2).says("limit of 1 MiB");
    sandbox.try_build(format!("title: {}", "[".repeat(500_000))).exits(2).says("limit");
    let wide = format!("{{genre: linesweeper, rows: ['{}']}}", ".".repeat(31));
    sandbox.pipe("check -", &wide).exits(2).says("30×30");
}

#[test]
fn a_refusal_names_its_true_cause() {
    let sandbox = Sandbox::new();
    let run = sandbox.try_build("fleet: mine\nsections: {genre: hanen}").exits(2);
    assert!(!run.stderr.contains("did you mean"));
    sandbox.write("dog.gif", "GIF89a");
    sandbox
        .try_build("sections: {genre: linesweeper, pictures: dog.gif}")
        .exits(2)
        .says("not a JPEG, PNG or WebP");
    sandbox
        .run("generate sudoku --featuring x-wing --difficulty easy")
        .exits(2)
        .says("`--difficulty expert`");
}

#[test]
fn what_cannot_fit_is_refused_without_a_puzzle_being_made() {
    let specs = [
        (
            "page: a5\nsections: {genre: linesweeper, size: 20, difficulty: expert, count: 50, per_page: 4}",
            "does-not-fit",
        ),
        (
            "printer: kdp\npage: 6x9in\nsections: {genre: kakuro, count: 2000, per_page: 1}",
            "page-count",
        ),
    ];
    for (spec, code) in specs {
        let error = puzzlebook::Spec::parse(spec).unwrap().check_layout().unwrap_err();
        assert_eq!(error.diagnostics()[0].code(), code);
    }
}

#[test]
fn from_stops_reading_at_the_books_limit() {
    let sandbox = Sandbox::new();
    let lines = "12.43.12.143432.\n".repeat(300_000);
    sandbox.write("many.txt", lines + "never reached");
    sandbox.try_build("sections: {from: many.txt}").exits(2).says("limit of 20000");
    sandbox.try_build("avoid: many.txt\nsections: {genre: hanen}").exits(2).says("many.txt:300001");
}
