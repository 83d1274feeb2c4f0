//! Where files go, and what is left when writing fails.

use crate::sandbox::Sandbox;

const SPEC: &str = "seed: 1\nsections: {genre: calcudoku, count: 2}";

#[test]
fn output_is_named_after_the_spec_or_the_flag() {
    let sandbox = Sandbox::new();
    sandbox
        .write("specs/vol.1.yaml", format!("{SPEC}\nsolutions: separate\nbooklet: true\npage: a5"));
    let quiet = sandbox.run("build specs/vol.1.yaml --quiet -o new/folder/").exits(0);
    assert_eq!((&*quiet.stdout, &*quiet.stderr), ("", ""));
    let endings = ["booklet.pdf", "pdf", "puzzles.json", "solutions.pdf"];
    assert_eq!(sandbox.list("new/folder"), endings.map(|ending| format!("vol.1.{ending}")));
}

#[test]
fn a_failed_write_changes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.build(SPEC);
    let before = (sandbox.read("book.pdf"), sandbox.read("book.puzzles.json"));
    sandbox.write("book.solutions.pdf/in-the-way", "");
    let changed = SPEC.replace("seed: 1", "seed: 2\nsolutions: separate");
    sandbox.try_build(changed).exits(2).says("cannot write book.solutions.pdf");
    assert!(before == (sandbox.read("book.pdf"), sandbox.read("book.puzzles.json")));
    assert_eq!(
        sandbox.list("."),
        ["book.pdf", "book.puzzles.json", "book.solutions.pdf", "book.yaml"]
    );
}

#[test]
fn output_never_overwrites_an_input() {
    let sandbox = Sandbox::new();
    sandbox.build(SPEC);
    sandbox.run("build book.yaml -o book.yaml").exits(2).says("an input");
    sandbox.try_build("sections: {from: book.puzzles.json}").exits(2).says("an input");
    sandbox.run("build book.yaml -o missing/../book.pdf").exits(2).says("an input");
    sandbox.write("001.svg", sandbox.read("book.puzzles.json"));
    sandbox.run("export 001.svg --format svg -o .").exits(2).says("an input");
}

#[test]
fn export_writes_a_puzzle_and_a_solution_for_each() {
    let sandbox = Sandbox::new();
    sandbox.build(SPEC);
    sandbox.run("export book.puzzles.json --format png -o png --width 2in --dpi 100").exits(0);
    assert_eq!(sandbox.list("png"), ["001.png", "001.solution.png", "002.png", "002.solution.png"]);
    let width_in_header = 16..20;
    assert_eq!(sandbox.read("png/001.png")[width_in_header], 200_u32.to_be_bytes());
    sandbox
        .run("export book.puzzles.json --format png -o huge --dpi 1000000")
        .exits(2)
        .says("pixels");
    assert!(!sandbox.path("huge").exists());
}
