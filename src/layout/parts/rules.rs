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

        let example = |(has_grids, solve, share): (bool, &Vec<_>, f32)| {
            let [puzzle, solution] = [0, 1].map(|index| {
                set.grids.get(index).filter(|_| has_grids).cloned().map(Exhibit::unlabelled)
            });
            let exhibits: Vec<Exhibit> =
                puzzle.into_iter().chain(Exhibit::numbered(solve)).chain(solution).collect();
            let key = column.prose(&say!(strings, "book.steps.key"), look.quiet_body());
            let mut blocks = column.headed(&say!(strings, "book.rules.first_steps"), key);
            blocks.extend(Gallery::new(pages, share).blocks(&exhibits));
            blocks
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
        // The first diagram shows the puzzle and the last its solution, so those grids can go.
        let solves = [true, false]
            .into_iter()
            .flat_map(|has_grids| set.solves.iter().map(move |solve| (has_grids, solve)));
        let ways = solves
            .flat_map(|(has_grids, solve)| FIGURE_SHARES.map(|share| (has_grids, solve, share)));
        let blocks = ways.map(example).min_by_key(cost).unwrap_or_default();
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
