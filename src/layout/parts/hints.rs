//! The three hints for each puzzle. Each tier is a list of its own, so
//! that looking up one hint never shows the next.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::part::{Context, Group, Listed, Part};
use crate::base::{Cell, Result, parallel};
use crate::layout::cards::arrange::part_of;
use crate::layout::flow::blocks::{Anchor, Block, Piece, height_of, spaced};
use crate::layout::flow::gallery::{Exhibit, Gallery};
use crate::layout::flow::headings::{Column, heading};
use crate::layout::flow::pages::Pages;
use crate::layout::flow::text::{Paragraph, Type};
use crate::layout::manuscript::whole::Manuscript;
use crate::solve::ladder::Technique;
use crate::text::{Strings, say, sentence};

/// For each tier of texts, the narrowest column that suits it, in ems.
const NARROWEST: [f32; 2] = [13.0, 19.0];
/// The tier of diagrams, and the share of a page's height that each takes.
const STEP_TIER: usize = 2;
const FIGURE_SHARE: f32 = 0.16;
/// For a diagram. With the other hints and the ends of columns, that is a quarter.
const MOST_OF_A_PAGE: f32 = 0.15;
/// The tier that names techniques, which are explained after it.
const TECHNIQUE_TIER: usize = 1;
/// A tier starts a page unless this share of the last is left under its heading.
const LEAST_SHARE_OF_PAGE: f32 = 0.3;

pub(crate) struct HintLists;

impl Part for HintLists {
    fn lay_out(&self, pages: &mut Pages<'_>, context: &Context<'_>) -> Result<()> {
        (0..=STEP_TIER).try_for_each(|tier| lay_out_tier(context.book, pages, tier))
    }

    fn listing(&self, book: &Manuscript) -> Vec<Listed> {
        let line = |tier| {
            Listed::new(Group::Help, tier_title(&book.look().strings, tier), Anchor::Hints(tier))
        };
        (0..=STEP_TIER).map(line).collect()
    }
}

fn tier_title(strings: &Strings, tier: usize) -> String {
    say!(
        strings,
        match tier {
            0 => "book.hints.start.heading",
            TECHNIQUE_TIER => "book.hints.technique.heading",
            _ => "book.hints.step.heading",
        }
    )
}

fn lay_out_tier(book: &Manuscript, pages: &mut Pages<'_>, tier: usize) -> Result<()> {
    let (look, style) = (book.look(), book.look().note());
    let title = &tier_title(&look.strings, tier);
    let mut introduction = say!(
        look.strings,
        match tier {
            0 => "book.hints.start.introduction",
            TECHNIQUE_TIER => "book.hints.technique.introduction",
            _ => "book.hints.step.introduction",
        }
    );
    if tier == 0 {
        introduction = format!("{introduction} {}", notation(&look.strings));
    } else if tier == STEP_TIER {
        introduction = format!("{introduction} {}", say!(look.strings, "book.steps.key"));
    }
    let mut opening = heading(look, title, "", pages.width);
    let aside = Type { face: look.aside().face, ..style };
    let whole = Column::indented(look, 0.0, pages.width);
    opening.extend(spaced(whole.prose(&introduction, aside), 0.75 * look.line()));
    let needed = 2.0 * look.line() + height_of(&opening) + LEAST_SHARE_OF_PAGE * pages.bottom;
    let needed = if tier > 0 { needed } else { f32::INFINITY };

    pages.open(title, needed);
    pages.mark(Anchor::Hints(tier));
    pages.flow(opening)?;
    if tier == STEP_TIER {
        return lay_out_steps(book, pages);
    }

    let gap = 2.0 * style.size;
    let columns = (((pages.width + gap) / (NARROWEST[tier] * style.size + gap)) as usize).max(1);
    let column = Column::indented(look, 0.0, part_of(pages.width, columns, gap));
    // Hints of one line each need no space between them.
    let is_close = tier == 0 || tier == 1 && columns == 1;
    let blocks = parallel::numbered(book.hints.len(), &|index| {
        entry(book, &column, style, (tier, index), is_close)
    });
    pages.flow_in_columns(
        spaced(blocks.into_iter().flatten().collect(), look.line()),
        columns,
        column.width + gap,
    )?;
    if tier == TECHNIQUE_TIER {
        let blocks = spaced(glossary(book, &column, style), 1.5 * look.line());
        pages.flow_in_columns(blocks, columns, column.width + gap)?;
    }
    Ok(())
}

/// Whole grids if that keeps the hints short, and else the parts of them that matter.
fn lay_out_steps(book: &Manuscript, pages: &mut Pages<'_>) -> Result<()> {
    let (look, gallery) = (book.look(), Gallery::new(pages, FIGURE_SHARE).in_small_type());
    let exhibits = |is_cut: bool| {
        parallel::numbered(book.hints.len(), &|index| Exhibit {
            label: (index + 1).to_string(),
            figure: if is_cut {
                book.hints[index].step.cut_close(look)
            } else {
                Arc::clone(&book.hints[index].step)
            },
            mark: Some(Piece::Hint { index, tier: STEP_TIER }),
        })
    };
    let whole = exhibits(false);
    gallery.flow(
        &if gallery.densest(&whole).1 <= MOST_OF_A_PAGE { whole } else { exhibits(true) },
        pages,
    )
}

/// How cells are named.
fn notation(strings: &Strings) -> String {
    say!(strings, "book.rules.notation", cell = strings.cell(Cell::new(1, 2)))
}

fn entry(
    book: &Manuscript,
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
fn glossary(book: &Manuscript, column: &Column<'_>, style: Type<'_>) -> Vec<Block> {
    let strings = &book.look().strings;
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
            let name = sentence!(strings, "book.rules.run_in", name) + " ";
            let text = Paragraph::new(&[(&name, style.bold()), (idea, style)], column.width);
            Block::lines(&text, 0.0, style.leading / 2.0)
        };
        let name = strings.genre_name(genre);
        let title = say!(strings, "book.hints.techniques", genre = name);
        blocks.extend(column.headed(&title, techniques.into_iter().flat_map(describe).collect()));
    }
    blocks
}
