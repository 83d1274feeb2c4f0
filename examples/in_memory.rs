//! Makes a book with no disk: every file comes from a map in memory. It draws one page without
//! making the PDF, then makes the PDF, and cancels a build that would take long.
//!
//! Run it with `cargo run --example in_memory`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use puzzlebook::{BuildOptions, Document, ErrorKind, Monitor, Progress, Result, Spec};

const GIFT: &str = "
title: Winter Loops
introduction: Four loops for a long evening.
seed: 2026
template: look/narrow.yaml
strings: look/words.yaml
cover: {image: look/front.png}
sections:
  - {genre: algebraic-linesweeper, words_from: words.txt, difficulty: easy}
  - {from: own.yaml}
";
const HUGE: &str = "{seed: 1, sections: {genre: sudoku, count: 10000}}";

fn read(name: &str) -> Result<Spec> {
    let files: [(&str, &[u8]); 7] = [
        ("gift.yaml", GIFT.as_bytes()),
        ("huge.yaml", HUGE.as_bytes()),
        ("words.txt", b"snow\nice\nsledge\n"),
        ("own.yaml", b"{genre: linesweeper, title: My own, rows: ['...', '.8.', '...']}"),
        ("look/narrow.yaml", b"{extends: classic, margins: 12mm}"),
        ("look/words.yaml", b"book: {introduction: What is inside}"),
        ("look/front.png", include_bytes!("front.png")),
    ];
    let files = HashMap::from(files.map(|(path, bytes)| (PathBuf::from(path), bytes.to_vec())));
    Spec::read(Path::new(name), Arc::new(files))
}

/// Gives up once it has seen some progress, as a user might.
#[derive(Default)]
struct Impatient {
    seen: AtomicUsize,
}

impl Monitor for Impatient {
    fn progress(&self, progress: Progress) {
        self.seen.fetch_max(progress.done, Ordering::Relaxed);
    }

    fn is_cancelled(&self) -> bool {
        self.seen.load(Ordering::Relaxed) >= 20
    }
}

fn main() -> Result<()> {
    let options = BuildOptions::default();
    let layout = read("gift.yaml")?.select(&options, &())?.lay_out(&())?;
    let page = layout.page_to_svg(Document::Interior, 3)?;
    assert!(page.contains("What is inside"));
    println!("Page 3 of {} is {} bytes of SVG", layout.pages(Document::Interior), page.len());

    let book = layout.render(&())?;
    assert_eq!(book.puzzles()[3].title(), Some("My own"));
    assert!(book.cover_pdf().is_some_and(|cover| cover.starts_with(b"%PDF")));
    println!("The book is {} bytes of PDF", book.pdf().len());
    for warning in book.diagnostics() {
        println!("Warning ({}): {}", warning.code(), warning.message());
    }

    let monitor = Impatient::default();
    let stopped = read("huge.yaml")?.select(&options, &monitor).map_err(|error| error.kind());
    assert_eq!(stopped.err(), Some(ErrorKind::Cancelled));
    assert!(monitor.seen.into_inner() < 1000);
    println!("A book of 10,000 puzzles was cancelled");
    Ok(())
}

#[test]
fn it_runs() -> Result<()> {
    main()
}
