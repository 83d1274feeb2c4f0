//! What `build` says when it is done.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::{Book, CoverSize, Layout, Level, Puzzle, Spec};

/// `reused` is the earlier record, with the number of puzzles that were kept from it.
pub(super) fn of_book(
    spec: &Spec,
    layout: &Layout,
    book: &Book,
    reused: Option<(&Path, usize)>,
    written: &[PathBuf],
) -> String {
    let total = book.puzzles().len();
    let title = spec.title().map(|title| format!("{title}: ")).unwrap_or_default();
    let (puzzles, pages) = (counted(total, "puzzle"), counted(book.pages(), "page"));
    let copies = spec.copies().map(|count| {
        if count == 1 { " in one copy".to_owned() } else { format!(" in {count} copies") }
    });
    let puzzles = puzzles + &copies.unwrap_or_default();
    let mut lines = vec![format!("{title}{puzzles} on {pages}, seed {}", book.seed())];
    lines.extend(by_genre_and_level(book.puzzles()));
    if let Some((record, kept)) = reused {
        let (new, kept) = (total - kept, counted(kept, "puzzle"));
        lines.push(format!("Kept {kept} from {}; {new} new", record.display()));
    }
    if let Some(CoverSize { width, height, spine }) = layout.cover_size() {
        lines.push(format!(
            "The cover is {width:.3} × {height:.3} in, with a spine of {spine:.3} in"
        ));
    }
    if let Some((sheets, paper)) = layout.booklet_sheets() {
        lines.push(format!(
            "The booklet takes {} of {paper} paper, printed on both sides",
            counted(sheets, "sheet")
        ));
    }
    let files: Vec<String> = written.iter().map(|path| path.display().to_string()).collect();
    lines.push(format!("Wrote {}", files.join(", ")));
    lines.join("\n")
}

fn by_genre_and_level(puzzles: &[Puzzle]) -> Vec<String> {
    let mut genres: Vec<(&str, BTreeMap<_, usize>)> = Vec::new();
    for puzzle in puzzles {
        let title = puzzle.genre_title();
        let index = genres.iter().position(|genre| genre.0 == title).unwrap_or_else(|| {
            genres.push((title, BTreeMap::new()));
            genres.len() - 1
        });
        let level = puzzle.level();
        *genres[index]
            .1
            .entry((level.is_none(), level, level.map_or("guessing", Level::name)))
            .or_default() += 1;
    }
    let width = genres.iter().map(|genre| genre.0.chars().count()).max().unwrap_or(0);
    let line = |(title, levels): &(&str, BTreeMap<(_, _, &str), usize>)| {
        let counts = levels.iter().map(|((_, _, level), count)| format!("{count} {level}"));
        format!("  {title:width$}  {}", counts.collect::<Vec<_>>().join(", "))
    };
    genres.iter().map(line).collect()
}

pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
