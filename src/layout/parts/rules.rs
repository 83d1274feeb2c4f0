//! Each genre's rules, with an example and its solve in pictures.

use std::cmp::Reverse;

use super::part::{Context, Group, Listed, Part};
use crate::base::Result;
use crate::layout::flow::blocks::{Anchor, Block, height_of};
use crate::layout::flow::gallery::{Exhibit, Gallery};
use crate::layout::flow::headings::{Column, heading};
use crate::layout::flow::pages::{Pages, page_starts};
use crate::layout::manuscript::whole::Manuscript;
use crate::text::say;

/// The shares of the page's height that a figure may take, largest first.
const FIGURE_SHARES: [f32; 4] = [0.28, 0.23, 0.19, 0.16];

/// What an example has besides its steps, whose first shows the puzzle and last its solution.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Extras {
    /// The blank grid, the solved one, and the key to the diagrams.
    All,
    Key,
    None,
}

pub(crate) struct RulesPage {
    /// Its position in the book's rulebook.
    pub set: usize,
    /// Whether it stands among the puzzles, where its genre begins.
    pub is_in_section: bool,
}

impl Part for RulesPage {
    fn lay_out(&self, pages: &mut Pages<'_>, context: &Context<'_>) -> Result<()> {
        let (look, set) = (pages.look, &context.book.rulebook.sets[self.set]);
        let (strings, rules, column) = (&look.strings, &set.rules, Column::new(look, pages.width));
        pages.open(&say!(strings, "book.rules.bookmark", name = rules.name), f32::INFINITY);
        pages.mark(Anchor::Rules(self.set));
        let mut text = column.prose(&rules.paragraphs.join("\n"), look.body());
        let credit = look.aside().coloured(look.quiet_body().colour);
        text.extend(column.prose(rules.credit.as_deref().unwrap_or_default(), credit));
        let mut blocks =
            heading(look, &rules.name, &say!(strings, "book.rules.how_to"), pages.width);
        blocks.extend(column.headed(&say!(strings, "book.rules.heading"), text));
        pages.flow(blocks)?;

        let example = |(extras, solve, share): (Extras, &Vec<_>, f32)| {
            let grid =
                |index: usize| set.grids.get(index).filter(|_| extras == Extras::All).cloned();
            let [puzzle, solution] = [0, 1].map(|index| grid(index).map(Exhibit::unlabelled));
            let exhibits: Vec<Exhibit> =
                puzzle.into_iter().chain(Exhibit::numbered(solve)).chain(solution).collect();
            let (title, figures) = (
                say!(strings, "book.rules.first_steps"),
                Gallery::new(pages, share).blocks(&exhibits),
            );
            if extras == Extras::None {
                return Column::flush(look, pages.width).headed(&title, figures);
            }
            let key = column.prose(&say!(strings, "book.steps.key"), look.quiet_body());
            column.headed(&title, key).into_iter().map(Block::kept).chain(figures).collect()
        };
        // The fewest pages; then, if there are several, the way that fills the emptiest best.
        let cost = |blocks: &Vec<Block>| {
            let starts =
                page_starts(blocks, pages.room() - 1.5 * look.line(), pages.bottom - pages.top);
            let ends = starts[1..].iter().copied().chain([blocks.len()]);
            let used = starts.iter().zip(ends).enumerate().map(|(page, (&start, end))| {
                (height_of(&blocks[start..end]) + if page == 0 { pages.y } else { 0.0 }) as usize
            });
            (starts.len(), Reverse(used.min().filter(|_| starts.len() > 1)))
        };
        let extras = [Extras::All, Extras::Key, Extras::None].into_iter();
        let solves = extras.flat_map(|extras| set.solves.iter().map(move |solve| (extras, solve)));
        let ways =
            solves.flat_map(|(extras, solve)| FIGURE_SHARES.map(|share| (extras, solve, share)));
        let mut tried = Vec::new();
        for blocks in ways.map(example) {
            if cost(&blocks).0 == 1 {
                return pages.flow(blocks);
            }
            tried.push(blocks);
        }
        let blocks = tried.into_iter().min_by_key(cost).unwrap_or_default();
        pages.flow(blocks)
    }

    fn listing(&self, book: &Manuscript) -> Vec<Listed> {
        let (name, anchor) =
            (book.rulebook.sets[self.set].rules.name.clone(), Anchor::Rules(self.set));
        vec![match self.is_in_section {
            true => Listed::new(
                Group::Puzzles,
                say!(book.look().strings, "book.rules.bookmark", name),
                anchor,
            ),
            false => Listed::new(Group::Rules, name, anchor),
        }]
    }
}
