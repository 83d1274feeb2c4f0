//! Each kind of page as SVG, from puzzles that no change to a generator can move.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use puzzlebook::{BuildOptions, Document, ErrorKind, Layout, Monitor, Selection, Spec};

fn select(keys: &str) -> Selection {
    let spec = format!(
        "{keys}\nsections:\n- {{title: Mixed, from: a.yaml}}\n- {{title: Small, from: b.txt}}"
    );
    let files: [(&str, &[u8]); 3] = [
        ("book.yaml", spec.as_bytes()),
        ("a.yaml", include_bytes!("../fixtures/one-of-each.yaml")),
        ("b.txt", include_bytes!("../fixtures/small-sudokus.txt")),
    ];
    let files = HashMap::from(files.map(|(path, bytes)| (PathBuf::from(path), bytes.to_vec())));
    let spec = Spec::read(Path::new("book.yaml"), Arc::new(files)).unwrap();
    spec.select(&BuildOptions::default(), &()).unwrap()
}

/// Of a text's outlines, only the first point: that shows any move, and keeps the file small.
fn abridged(svg: &str) -> String {
    let shorter = |line: &str| match line.split_once(" d=\"") {
        Some((start, outlines)) if start.contains("aria-label") => {
            let first: Vec<&str> = outlines.split(' ').take(2).collect();
            format!("{start} d=\"{}\"/>\n", first.join(" ").trim_end_matches("\"/>"))
        }
        _ => format!("{line}\n"),
    };
    svg.lines().map(shorter).collect()
}

/// The first page that has `text`.
fn page_with(layout: &Layout, text: &str) -> String {
    let pages = (1..=layout.pages(Document::Interior))
        .map(|number| layout.page_to_svg(Document::Interior, number));
    let mut pages = pages
        .map(Result::unwrap)
        .filter(|page| page.contains("aria-label=\"Contents\"") == (text == "Contents"));
    abridged(&pages.find(|page| page.contains(&format!("aria-label=\"{text}\""))).expect(text))
}

#[test]
fn each_kind_of_page_is_as_it_was() {
    let keys = "title: Sample\nauthor: A. Sample\ndedication: For you\nintroduction: Begin here.\nhints: true\ncover: true";
    let book = select(keys).lay_out(&()).unwrap();
    let kinds = [
        ("title", "Sample"),
        ("copyright", "For you"),
        ("contents-and-introduction", "Contents"),
        ("rules", "Kakuro"),
        ("puzzles", "Mixed"),
        ("hints", "Hints 1: Where to start"),
        ("solutions", "Solutions"),
    ];
    for (name, text) in kinds {
        insta::assert_snapshot!(name, page_with(&book, text));
    }
    insta::assert_snapshot!("cover", abridged(&book.page_to_svg(Document::Cover, 1).unwrap()));
    let sheets = select("template: worksheet").lay_out(&()).unwrap();
    insta::assert_snapshot!("worksheet", page_with(&sheets, "Small"));
}

#[test]
fn laying_out_and_rendering_can_be_cancelled() {
    struct Stop;

    impl Monitor for Stop {
        fn is_cancelled(&self) -> bool {
            true
        }
    }

    let selection = select("hints: true");
    assert_eq!(selection.lay_out(&Stop).unwrap_err().kind(), ErrorKind::Cancelled);
    assert_eq!(
        selection.lay_out(&()).unwrap().render(&Stop).unwrap_err().kind(),
        ErrorKind::Cancelled
    );
}
