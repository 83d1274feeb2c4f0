//! Each genre's rules, with an example beside its solution and its first steps.

use super::hints::notation;
use super::part::{Context, Group, Listed, Part};
use crate::base::Result;
use crate::drawing::{Align, Colour, Frame, Point};
use crate::layout::flow::blocks::{Anchor, Block, height_of, spaced};
use crate::layout::flow::headings::{Column, heading};
use crate::layout::flow::pages::Pages;
use crate::layout::manuscript::rulebook::RuleSet;
use crate::layout::manuscript::whole::Manuscript;
use crate::layout::tile::solution_notes;
use crate::spec::design::Look;
use crate::text::say;

/// An example has this many steps, and more if its page has room.
const FEWEST_STEPS: usize = 2;
/// An example's grid takes at most this share of the page's height.
const EXAMPLE_SHARE: f32 = 0.24;
const EXAMPLE_SCALES: [f32; 4] = [1.0, 0.85, 0.7, 0.55];

/// The rules at this position in the book's rulebook.
pub(crate) struct RulesPage(pub usize);

impl Part for RulesPage {
    fn lay_out(&self, pages: &mut Pages<'_>, context: &Context<'_>) -> Result<()> {
        let first_page = context.book.rulebook.sets[self.0].lay_out(pages)?;
        pages.anchors.insert(Anchor::Rules(self.0), first_page);
        Ok(())
    }

    fn listing(&self, book: &Manuscript) -> Vec<Listed> {
        vec![Listed::new(
            Group::Rules,
            book.rulebook.sets[self.0].rules.name.clone(),
            Anchor::Rules(self.0),
        )]
    }
}

impl RuleSet {
    /// Starts a page for the rules, and returns its number.
    fn lay_out(&self, pages: &mut Pages<'_>) -> Result<usize> {
        let (look, rules) = (pages.look, &self.rules);
        let (strings, column) = (&look.strings, Column::new(look, pages.width));
        pages.open(&say!(strings, "book.rules.bookmark", name = rules.name), f32::INFINITY);
        let first_page = pages.number();
        let mut text = column.prose(&rules.paragraphs.join("\n"), look.body());
        let credit = look.aside().coloured(look.quiet_body().colour);
        text.extend(column.prose(rules.credit.as_deref().unwrap_or_default(), credit));
        let mut blocks =
            heading(look, &rules.name, &say!(strings, "book.rules.how_to"), pages.width);
        blocks.extend(column.headed(&say!(strings, "book.rules.heading"), text));
        pages.flow(blocks)?;

        let step = |(index, text): (usize, &String)| {
            column.numbered(index + 1, self.steps.len(), &[(text, look.body())])
        };
        let mut steps = self.steps.iter().enumerate().map(step);
        let notation = column.prose(&notation(strings), look.quiet_body());
        let mut first: Vec<Block> = notation.into_iter().map(Block::kept).collect();
        first.extend(steps.by_ref().take(FEWEST_STEPS).flatten());
        let first = column.headed(&say!(strings, "book.rules.first_steps"), first);
        // A smaller example is better than a second page.
        let example_in = |share: f32| {
            let figures =
                self.example(look, &column, share * EXAMPLE_SHARE * pages.bottom, pages)?;
            Some(column.headed(&say!(strings, "book.rules.example"), figures))
        };
        let fitting = |below: f32| {
            let fits =
                |blocks: &Vec<Block>| 1.5 * look.line() + height_of(blocks) + below <= pages.room();
            EXAMPLE_SCALES.into_iter().filter_map(example_in).find(fits)
        };
        let with_steps = fitting(1.5 * look.line() + height_of(&first));
        let Some(example) = with_steps.or_else(|| fitting(0.0)).or_else(|| example_in(1.0)) else {
            return Ok(first_page);
        };
        pages.flow(example)?;
        pages.flow(first)?;
        for blocks in steps {
            if look.line() + height_of(&blocks) > pages.room() {
                break;
            }
            pages.flow(blocks)?;
        }
        if pages.number() > first_page {
            pages.fill_with_notes();
        }
        Ok(first_page)
    }

    /// The example and its solution, about `height` tall: side by side, or else one above the
    /// other. `None` if the page is too small even for that.
    fn example(
        &self,
        look: &Look,
        column: &Column<'_>,
        height: f32,
        pages: &Pages<'_>,
    ) -> Option<Vec<Block>> {
        let tiles = [false, true].map(|is_solved| self.tile(look, is_solved));
        let (footprint, gap) = (tiles[0].footprint, look.template.gap);
        let row_label = say!(look.strings, "book.rules.row", number = 9);
        let labels = look.small().width(&row_label) + look.small().size / 2.0;
        let column_label = say!(look.strings, "book.rules.column", number = 9);
        let floor = (footprint.smallest_cell.max(tiles[1].footprint.smallest_cell))
            .max(look.small().width(&column_label) + look.small().size / 4.0);
        let wanted =
            (height / footprint.rows).min(1.4 * look.template.cells.comfortable).max(floor);
        let pair = (column.width - labels - gap) / 2.0 / footprint.columns;
        let is_pair = pair >= floor;
        let cell =
            wanted.min(if is_pair { pair } else { (column.width - labels) / footprint.columns });
        let [mut puzzle, solution] =
            [false, true].map(|is_solved| self.figure(look, is_solved, cell));
        if cell < floor || solution.height > pages.bottom - pages.top - 2.0 * look.line() {
            return None;
        }
        let (left, width) = (column.left + labels, tiles[0].size(cell).width);
        puzzle = puzzle.moved(left);
        if !is_pair {
            return Some([vec![puzzle], spaced(vec![solution.moved(left)], look.line())].concat());
        }
        let between = (column.width - labels - 2.0 * width).min(1.5 * gap);
        puzzle.height = puzzle.height.max(solution.height);
        puzzle.pieces.extend(solution.moved(left + width + between).pieces);
        Some(vec![puzzle])
    }

    /// One grid of the example. The blank one has its rows and columns named.
    fn figure(&self, look: &Look, is_solved: bool, cell: f32) -> Block {
        let (tile, small) = (self.tile(look, is_solved), look.small());
        let (size, top) = (tile.size(cell), small.leading + small.size / 4.0);
        let mut frame = Frame::default();
        frame.place(tile.draw(cell), Point::new(0.0, top));
        let grid = self.rules.example.size();
        for index in (0..grid.width).filter(|_| !is_solved) {
            let at = Point::new((index as f32 + 0.5) * cell, small.baseline());
            frame.text(small.set(
                say!(look.strings, "book.rules.column", number = index + 1),
                at,
                Align::Centre,
            ));
        }
        for index in (0..grid.height).filter(|_| !is_solved) {
            let y = top + (index as f32 + 0.5) * cell + small.cap_height() / 2.0;
            let at = Point::new(-small.size / 2.0, y);
            frame.text(small.set(
                say!(look.strings, "book.rules.row", number = index + 1),
                at,
                Align::Right,
            ));
        }
        let mut caption =
            say!(look.strings, if is_solved { "book.rules.solution" } else { "book.rules.puzzle" });
        let solution = self.solution.as_ref().filter(|_| is_solved);
        if let Some(notes) = solution.and_then(|s| solution_notes(look, &*self.rules.example, s)) {
            caption = format!("{caption}\n{notes}");
        }
        let text = small.coloured(Colour::BLACK).wrap(&caption, size.width);
        let below = top + size.height + small.size / 2.0;
        text.draw(&mut frame, Point::new(0.0, below), Align::Left);
        Block::drawn(frame, below + text.height())
    }
}
