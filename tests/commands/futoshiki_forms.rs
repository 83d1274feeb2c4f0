//! The forms of a Futoshiki.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const ID: &str = "4:0,2L,0,0,0U,0,0,0D,0,0,0,2,0,0,0R,0,";

fn read(text: &str) -> Vec<Value> {
    let puzzles = Sandbox::new().pipe("convert - --format json", text).exits(0).objects();
    puzzles.iter().map(|it| json!([it["genre"], it["rows"], it["less"]])).collect()
}

fn expected() -> Value {
    let less = [[[0, 0], [0, 1]], [[0, 0], [1, 0]], [[2, 3], [1, 3]], [[3, 3], [3, 2]]];
    json!(["futoshiki", [".2..", "....", "...2", "...."], less])
}

#[test]
fn every_form_is_the_same_puzzle() {
    let spaced = ". < 2   .   .\n^\n.   .   .   .\n            v\n.   .   .   2\n\n.   .   . > .\n";
    let lattice = "- < 2 - - - -\n^ - - - - - -\n- - - - - - -\n- - - - - - v\n- - - - - - 2\n\
                   - - - - - - -\n- - - - - > -\n";
    let drawn = Sandbox::new().pipe("convert - --format text", ID).exits(0).stdout;
    for text in [
        ID,
        &format!("https://example.org/js/unequal.html#{}", ID.replace(',', "%2C")),
        spaced,
        &spaced.replace('\n', "\r\n").replace('.', "_").replace('v', "∨"),
        &format!("Puzzle 1\n{}", spaced.replace("\n\n", "\n").replace('.', "0")),
        ".<2 . .\n^\n. . . .\n      V\n. . . 2\n\n. . .>.",
        lattice,
        &lattice.replace(' ', ",").replace('-', ""),
        &format!("begin\npuzzle futoshiki\nsize 4\nproblem\n{lattice}end\n"),
        &drawn,
        &drawn[drawn.find('┌').unwrap()..],
    ] {
        assert_eq!(read(text), [expected()], "{text}");
    }
    assert_eq!(read(&format!("{spaced}\n{spaced}\n{lattice}")), vec![expected(); 3]);
    let line = Sandbox::new().pipe("convert - --format unequal", spaced).exits(0).stdout;
    assert_eq!(line.trim(), ID);
}

#[test]
fn damage_is_named() {
    for (text, cause) in [
        (&ID.replace("4:", "4a:"), "Adjacent"),
        (&ID.replace("4:", "5:"), "16 cells, not 25"),
        (&ID.replace("2L", "2U"), "r1c2 cannot be `2U`"),
        (&". < 2   .   .\n  ^\n.   .   .   .\n.   .   .   2\n.   .   .   .".to_owned(), "`^`"),
        (&". < 2   .   .\n.   .   .\n.   .   .   2\n.   .   .   .".to_owned(), "row 2 has 3 cells"),
    ] {
        Sandbox::new().pipe("check -", text).exits(2).says(cause);
    }
}
