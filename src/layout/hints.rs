//! Three hints for each puzzle, made from its solving trace. Each tier is a list of its own, so
//! that looking up one hint never shows the next.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::Manuscript;
use super::arrange::part_of;
use super::headings::{Column, heading, spaced};
use super::pages::{Block, Pages, Piece, height_of};
use super::text::{Paragraph, Type};
use crate::base::{Cell, Result};
use crate::puzzle::Puzzle;
use crate::solve::ladder::Technique;
use crate::text::Strings;

/// Each tier's key in the strings, and the narrowest column that suits it, in ems.
const TIERS: [(&str, f32); 3] = [("start", 17.0), ("technique", 21.0), ("step", 21.0)];
/// Each tier starts a page. With fewer puzzles than this, it need not if this share of the page is
/// left under its heading.
const FEW_PUZZLES: usize = 20;
const LEAST_SHARE_OF_PAGE: f32 = 0.3;

pub(super) struct Hints {
    texts: [String; 3],
    /// The one that the second hint names.
    technique: Option<&'static Technique>,
}

impl Hints {
    pub fn of(puzzle: &Puzzle, strings: &Strings) -> Self {
        let explanation = puzzle.clues.explain();
        let (Some(first), Some(crux)) = (explanation.steps.first(), explanation.crux()) else {
            let texts = std::array::from_fn(|_| strings.get("book.hints.none").to_owned());
            return Self { texts, technique: None };
        };
        let (technique, wording) =
            (explanation.steps[crux].technique, explanation.steps[crux].words(strings));
        let name = strings.technique(puzzle.clues.genre().name, technique.name, "name");
        let mut step = wording.text.clone();
        if explanation.grade.level.is_none() {
            step = format!("{step} {}", strings.get("book.hints.then_guess"));
        }
        let texts = [
            strings.sentence("book.hints.start.text", &[("place", &first.words(strings).place)]),
            strings.sentence(
                "book.hints.technique.text",
                &[("technique", &name), ("place", &wording.place)],
            ),
            step,
        ];
        Self { texts, technique: Some(technique) }
    }
}

/// The strings' key for each tier's heading.
pub(super) fn tier_headings() -> [String; 3] {
    TIERS.map(|(name, _)| format!("book.hints.{name}.heading"))
}

/// Lays out the three tiers, and returns the page on which each starts.
pub(super) fn lay_out(book: &Manuscript<'_>, pages: &mut Pages<'_>) -> Result<[usize; 3]> {
    let (look, mut starts) = (book.look, [0; 3]);
    let style = look.note();
    let headings = tier_headings();
    for (tier, (name, narrowest)) in TIERS.into_iter().enumerate() {
        let title = look.strings.get(&headings[tier]);
        let mut introduction =
            look.strings.get(&format!("book.hints.{name}.introduction")).to_owned();
        if tier == 0 {
            introduction = format!("{introduction} {}", notation(&look.strings));
        }
        let mut opening = heading(look, title, "", pages.width);
        let aside = Type { face: look.aside().face, ..style };
        let whole = Column::indented(look, 0.0, pages.width);
        opening.extend(spaced(whole.prose(&introduction, aside), 0.75 * look.line()));
        let needed = 2.0 * look.line() + height_of(&opening) + LEAST_SHARE_OF_PAGE * pages.bottom;
        let needed =
            if tier > 0 && book.hints.len() < FEW_PUZZLES { needed } else { f32::INFINITY };

        pages.open(title, needed);
        starts[tier] = pages.number();
        pages.flow(opening)?;

        let gap = 2.0 * style.size;
        let columns = (((pages.width + gap) / (narrowest * style.size + gap)) as usize).max(1);
        let column = Column::indented(look, 0.0, part_of(pages.width, columns, gap));
        // Hints of one line each need no space between them.
        let is_close = tier == 0 || tier == 1 && columns == 1;
        let entries = (0..book.hints.len()).into_par_iter();
        let blocks =
            entries.flat_map_iter(|index| entry(book, &column, style, (tier, index), is_close));
        pages.flow_in_columns(
            spaced(blocks.collect(), look.line()),
            columns,
            column.width + gap,
        )?;
        if name == "technique" {
            let blocks = spaced(glossary(book, &column, style), 1.5 * look.line());
            pages.flow_in_columns(blocks, columns, column.width + gap)?;
        }
    }
    pages.fill_with_notes();
    Ok(starts)
}

/// How cells are named.
pub(super) fn notation(strings: &Strings) -> String {
    strings.fill("book.rules.notation", &[("cell", &strings.cell(Cell::new(1, 2)))])
}

fn entry(
    book: &Manuscript<'_>,
    column: &Column<'_>,
    style: Type<'_>,
    (tier, index): (usize, usize),
    is_close: bool,
) -> Vec<Block> {
    let text = &book.hints[index].texts[tier];
    let mut blocks = column.numbered(index + 1, book.hints.len(), &[(text, style)]);
    if let Some(first) = blocks.first_mut() {
        first.pieces.push((Default::default(), Piece::Hint { index, tier }));
        if is_close {
            first.space = 0.0;
        }
    }
    blocks
}

/// How each technique that the hints name works, genre by genre and easiest first.
fn glossary(book: &Manuscript<'_>, column: &Column<'_>, style: Type<'_>) -> Vec<Block> {
    let strings = &book.look.strings;
    let mut genres: Vec<(&str, BTreeMap<&str, &Technique>)> = Vec::new();
    for (entry, hints) in book.entries.iter().zip(&book.hints) {
        let Some(technique) = hints.technique else { continue };
        let genre = entry.puzzle.clues.genre().name;
        let position = genres.iter().position(|known| known.0 == genre).unwrap_or_else(|| {
            genres.push((genre, BTreeMap::new()));
            genres.len() - 1
        });
        genres[position].1.entry(technique.name).or_insert(technique);
    }
    let mut blocks = Vec::new();
    for (genre, techniques) in genres {
        let mut techniques: Vec<&Technique> = techniques.into_values().collect();
        techniques.sort_by_key(|technique| technique.level);
        let describe = |technique: &Technique| {
            let [name, idea] =
                ["name", "idea"].map(|p| strings.technique(genre, technique.name, p));
            let name = strings.sentence("book.rules.run_in", &[("name", &name)]) + " ";
            let text = Paragraph::new(&[(&name, style.bold()), (idea, style)], column.width);
            Block::lines(&text, 0.0, style.leading / 2.0)
        };
        let name = strings.get(&format!("{genre}.name"));
        let title = strings.fill("book.hints.techniques", &[("genre", &name)]);
        blocks.extend(column.headed(&title, techniques.into_iter().flat_map(describe).collect()));
    }
    blocks
}
