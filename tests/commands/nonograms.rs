//! Nonograms: the gallery, a setter's own pictures, and their forms.

use std::collections::BTreeSet;

use crate::sandbox::{Sandbox, texts};

/// Its two loose pixels could as well stand on the other diagonal.
const AMBIGUOUS: &str = "####...\n####...\n.......\n.....#.\n......#\n";

#[test]
fn a_theme_gives_each_picture_once_and_then_warns() {
    let pictures = |flags: &str| {
        let command = format!("generate nonogram --pictures space --seed 1 --format json {flags}");
        let run = Sandbox::new().run(&command).exits(0);
        let objects = run.objects();
        let names = BTreeSet::from_iter(texts(&objects, "/theme/picture"));
        assert!(names.contains("moon") && !names.contains("cat"), "{names:?}");
        (objects.len(), names.len(), run.stderr.contains("ran out of pictures"))
    };
    let (count, different, is_warned) = pictures("");
    assert_eq!((different, is_warned), (count, false));
    assert_eq!(pictures(&format!("--count {}", count + 1)), (count + 1, count, true));
}

#[test]
fn each_written_format_reads_back() {
    let sandbox = Sandbox::new();
    for size in ["10", "30x17"] {
        let command = format!("generate nonogram --pictures bone,bus --size {size} --seed 1");
        let json = sandbox.run(&format!("{command} --format json")).exits(0).objects();
        for format in ["text", "puzzlink"] {
            let text = sandbox.run(&format!("{command} --format {format}")).stdout;
            let read = sandbox.pipe("convert - --format json", &text).exits(0).objects();
            assert_eq!(texts(&read, "/id"), texts(&json, "/id"), "{text}");
        }
    }
}

#[test]
fn an_ambiguous_picture_is_finished_by_changing_one_pixel() {
    let sandbox = Sandbox::new();
    let found = &sandbox.pipe("check - --genre nonogram --json", AMBIGUOUS).exits(1).objects()[0];
    assert!(found["verdict"] == "multiple" && found["suggestion"]["settles"] == true, "{found}");
    let run = sandbox.pipe("complete - --genre nonogram --format json", AMBIGUOUS).exits(0);
    assert_eq!(run.objects()[0]["added"].as_array().unwrap().len(), 1);
    sandbox.pipe("check -", &run.stdout).exits(0);
}

#[test]
fn clues_that_cannot_be_met_are_explained() {
    let check = |rows: &str, columns: &str| {
        let puzzle = format!("{{genre: nonogram, row_runs: {rows}, column_runs: {columns}}}");
        Sandbox::new().pipe("check -", &puzzle).exits(1).stdout
    };
    assert!(check("[[2], [1]]", "[[1], [1]]").contains("3 cells in all, but the columns 2"));
    assert!(check("[[1, 1], []]", "[[1], [1]]").contains("row 1 do not fit"));
}
