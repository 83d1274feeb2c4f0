//! What `build` and `generate` say when they are done.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::book::Book;
use crate::genres::themes::Spelling;
use crate::genres::{OptionValue, Request};
use crate::puzzle::Puzzle;
use crate::spec::{Content, Spec};

pub(super) fn of_book(
    spec: &Spec,
    book: &Book,
    reused: Option<&Path>,
    written: &[PathBuf],
) -> String {
    let total = book.puzzles().len();
    let title = spec.design.title().map(|title| format!("{title}: ")).unwrap_or_default();
    let (puzzles, pages) = (counted(total, "puzzle"), counted(book.pages(), "page"));
    let mut lines = vec![format!("{title}{puzzles} on {pages}, seed {}", book.seed())];
    lines.extend(by_genre_and_level(book.puzzles()));
    for (index, section) in spec.sections.iter().enumerate() {
        if let Content::Generated(recipe) = &section.content {
            lines.extend(
                book.section(index).iter().filter_map(|puzzle| fallback(&recipe.base, puzzle)),
            );
        }
    }
    if let Some(record) = reused {
        let (kept, record) = (counted(book.kept, "puzzle"), record.display());
        lines.push(format!("Kept {kept} from {record}; {} new", total - book.kept));
    }
    let files: Vec<String> = written.iter().map(|path| path.display().to_string()).collect();
    lines.push(format!("Wrote {}", files.join(", ")));
    lines.join("\n")
}

/// Says so if `puzzle` does not show its word, although `request` left that open.
pub(super) fn fallback(request: &Request, puzzle: &Puzzle) -> Option<String> {
    let spelt =
        puzzle.labels.theme.word.as_ref().filter(|spelt| spelt.spelling == Spelling::Title)?;
    let was_asked_for = request.genre.options.iter().any(|option| {
        matches!(request.options.value(option), OptionValue::One("title" | "rotational" | "mirror"))
    });
    let word = &spelt.word;
    (!was_asked_for).then(|| {
        format!(
            "“{word}” fell back to `title` spelling: its letters are the clues, but do not spell it"
        )
    })
}

fn by_genre_and_level(puzzles: &[Puzzle]) -> Vec<String> {
    let mut genres: Vec<(&str, BTreeMap<_, usize>)> = Vec::new();
    for puzzle in puzzles {
        let title = puzzle.clues.genre().title();
        let index = genres.iter().position(|genre| genre.0 == title).unwrap_or_else(|| {
            genres.push((title, BTreeMap::new()));
            genres.len() - 1
        });
        let grade = &puzzle.grade;
        *genres[index]
            .1
            .entry((grade.level.is_none(), grade.level, grade.level_name()))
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
