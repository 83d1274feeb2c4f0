//! The pages of puzzles.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::blanks;
use super::openings::{Opening, ShortRules, Told};
use super::part::{Context, Group, Listed, Part};
use crate::base::{Error, Result, parallel};
use crate::drawing::Size;
use crate::layout::cards::arrange::{Area, Spread};
use crate::layout::cards::paginate::Paginator;
use crate::layout::cards::subject::Subject;
use crate::layout::flow::blocks::{Anchor, Block, height_of, spaced};
use crate::layout::flow::gallery::{Exhibit, Gallery};
use crate::layout::flow::headings::Column;
use crate::layout::flow::pages::{Furniture, Pages, ROUNDING};
use crate::layout::flow::prose;
use crate::layout::manuscript::runs::{Run, runs};
use crate::layout::manuscript::whole::Manuscript;
use crate::spec::design::Look;
use crate::text::say;

/// Rows move apart to fill a page, up to this many gaps.
const WIDEST_ROW_GAP: f32 = 2.6;
/// The share of a page's spare height that goes above its puzzles. The eye's centre is high.
const ABOVE_SHARE: f32 = 0.44;
/// With this share of a page to spare, its puzzles stay at the top.
const MOSTLY_EMPTY: f32 = 0.42;
/// Of a sheet's height, for a step of its example.
const EXAMPLE_SHARE: f32 = 0.13;
const LONG_OPENING: f32 = 0.35;
/// How far down the page a heading stands when it has the page to itself.
const PART_TITLE_DROP: f32 = 0.3;

/// A section this long has a line in the contents for each of its levels.
const PUZZLES_IN_A_LONG_SECTION: usize = 40;

/// One run of puzzles under its heading.
pub(crate) struct Puzzles {
    pub run: Run,
    /// Its position among the runs.
    pub position: usize,
    is_last: bool,
    /// On a sheet, which has no pages of rules, those that it must give itself.
    sheet_rules: Option<Vec<ShortRules>>,
    /// On a sheet, the sets of rules whose examples it solves.
    examples: Vec<usize>,
}

impl Puzzles {
    pub fn of(book: &Manuscript, is_sheet: bool) -> Vec<Self> {
        let (runs, mut told) = (runs(book, is_sheet), Told::default());
        let (count, mut shown) = (runs.len(), HashSet::new());
        let part = |(position, run): (usize, Run)| {
            let sheet_rules = is_sheet.then(|| told.news(book, &run));
            let chapters = book.entries[run.span.clone()].iter().map(|entry| entry.chapter);
            let asking =
                chapters.filter(|&at| is_sheet && book.chapters[at].arrangement.has_example);
            let sets = asking.flat_map(|at| &book.rulebook.needs[at]).map(|need| need.set);
            let examples = sets.filter(|&set| shown.insert(set)).collect();
            Self { run, position, is_last: position + 1 == count, sheet_rules, examples }
        };
        runs.into_iter().enumerate().map(part).collect()
    }

    /// The blocks above the puzzles on the first page, and on each later one.
    fn headings(&self, book: &Manuscript, pages: &Pages<'_>) -> (Vec<Block>, Vec<Block>) {
        let intro = self.run.chapter.intro.as_ref().filter(|_| self.run.chapter.lesson.is_none());
        let intro = intro.map(|intro| {
            prose::blocks(intro, pages, Column::flush(pages.look, pages.width), false)
        });
        let (heading, again) = self.plain_headings(book, pages);
        let secret = book.secret_at(self.run.span.start).filter(|_| self.sheet_rules.is_some());
        let blanks = secret.and_then(|secret| blanks::on_sheet(&secret, pages.look, pages.width));
        let under = [intro, Some(self.examples(book, pages)), blanks]
            .map(|it| spaced(it.unwrap_or_default(), 0.75 * pages.look.line()));
        ([heading, under.concat()].concat(), again)
    }

    /// On a sheet that asks for them, the examples of the rules that it gives, each in a few steps.
    fn examples(&self, book: &Manuscript, pages: &Pages<'_>) -> Vec<Block> {
        let title = say!(pages.look.strings, "book.rules.example");
        let example = |&set: &usize| {
            let [.., shortest] = &book.rulebook.sets[set].solves;
            let steps = Exhibit::numbered(shortest);
            let gallery = Gallery::new(pages, EXAMPLE_SHARE).in_small_type().evened(&steps);
            Column::flush(pages.look, pages.width).headed(&title, gallery.blocks(&steps))
        };
        self.examples.iter().flat_map(example).collect()
    }

    fn plain_headings(&self, book: &Manuscript, pages: &Pages<'_>) -> (Vec<Block>, Vec<Block>) {
        let opening = Opening { book, run: &self.run, width: pages.width };
        let Some(rules) = &self.sheet_rules else {
            return (opening.in_book(&pages.anchors), Vec::new());
        };
        let (is_first, reopens) = (self.position == 0, book.look().template.handouts);
        let is_only = is_first && self.is_last;
        let uncredited: Vec<_> =
            rules.iter().map(|rules| ShortRules { credit: None, ..rules.clone() }).collect();
        let again =
            if reopens { opening.on_sheet(&uncredited, false, is_only) } else { Vec::new() };
        (opening.on_sheet(rules, is_first, is_only), again)
    }
}

impl Part for Puzzles {
    fn stands_alone(&self) -> bool {
        true
    }

    fn listing(&self, book: &Manuscript) -> Vec<Listed> {
        let start = if self.run.chapter.lesson.is_some() {
            Anchor::Lesson(self.position)
        } else {
            Anchor::Run(self.position)
        };
        let whole = Listed::new(Group::Puzzles, self.run.title.clone(), start);
        let mut lines = vec![Listed { span: Some(self.run.span.clone()), ..whole }];
        for span in level_spans(book, &self.run) {
            let name = book.look().level_name(book.entries[span.start].puzzle.grade.level);
            let line = Listed::new(Group::Puzzles, name, Anchor::Puzzle(span.start));
            lines.push(Listed { span: Some(span), is_indented: true, ..line });
        }
        lines
    }

    fn lay_out(&self, pages: &mut Pages<'_>, context: &Context<'_>) -> Result<()> {
        let (book, look, is_sheet) = (context.book, pages.look, self.sheet_rules.is_some());
        let (opening, reopening) = self.headings(book, pages);
        let subject =
            |index| Subject::new(book, self.run.span.start + index, false, context.stand_in);
        let subjects: Vec<Subject<'_>> = parallel::numbered(self.run.span.len(), &subject);
        let area = |height| Area::new(look, Size::new(pages.width, height));
        // An introduction that takes much of a page has it to itself.
        let is_long = self.run.chapter.intro.is_some()
            && depth(look, &opening) > LONG_OPENING * pages.bottom
            || opening.iter().any(|block| block.starts_page);
        let first = area(if is_long { 0.0 } else { pages.bottom - depth(look, &opening) });
        let later = area(match &reopening[..] {
            [] => pages.bottom - pages.top,
            blocks => pages.bottom - depth(look, blocks),
        });
        let paginator = Paginator { subjects: &subjects, first, later, is_sheet };
        let may_run_on = (look.template.run_on || is_sheet || self.run.chapter.lesson.is_some())
            && !look.template.handouts;
        let is_followed = may_run_on && !self.is_last && self.run.chapter.lesson.is_none();
        let per_page = self.run.chapter.per_page;
        let placed = |error: Error| error.at(&self.run.chapter.place);
        let above = opening.first().map_or(0.0, |block| block.space);
        let left = area(pages.room() - above - depth(look, &opening));
        let chosen = (may_run_on && !is_long).then(|| paginator.run_on(left, per_page)).flatten();
        pages.open(&self.run.title, if chosen.is_some() { 0.0 } else { f32::INFINITY });
        if self.run.chapter.lesson.is_some() {
            // The lesson has the bookmark.
            pages.bookmarks.pop();
        }
        pages.mark(Anchor::Run(self.position));
        let plan =
            chosen.map_or_else(|| paginator.plan(per_page, is_followed).map_err(placed), Ok)?;
        if !plan.shares_first_page && !is_sheet {
            pages.y = (PART_TITLE_DROP * pages.bottom).min(first.size.height).max(0.0);
        }
        pages.flow(opening).map_err(placed)?;
        let (count, mut row_heights) = (plan.spreads.len(), HashMap::new());
        for spread in &plan.spreads {
            let tallest = row_heights.entry(spread.rows).or_insert(0.0);
            *tallest = spread.tallest().max(*tallest);
        }
        let (is_steady, mut first_top) = (paginator.is_steady() && plan.shares_first_page, None);
        for (index, spread) in plan.spreads.into_iter().enumerate() {
            let mut is_headed = true;
            if index > 0 || !plan.shares_first_page {
                is_headed = !reopening.is_empty();
                pages.turn(if is_headed { Furniture::Opener } else { Furniture::Full });
                pages.flow(reopening.clone())?;
            }
            if is_headed {
                pages.y += under_heading(look);
            }
            // Grids stand level on facing pages, whether or not one of them has the heading.
            let (top, rows) = *first_top.get_or_insert((pages.y, spread.rows));
            let needed = rows as f32 * (row_heights[&spread.rows] + spread.gap) - spread.gap;
            if is_steady && rows == spread.rows && top + needed <= pages.bottom + ROUNDING {
                pages.y = pages.y.max(top);
            }
            let is_close = is_followed && index + 1 == count;
            place(pages, &spread, (!is_close).then(|| row_heights[&spread.rows]));
        }
        Ok(())
    }
}

/// The stretches of each level in a long section whose levels rise.
fn level_spans(book: &Manuscript, run: &Run) -> Vec<Range<usize>> {
    let entries = &book.entries[run.span.clone()];
    let (mut spans, mut start) = (Vec::new(), run.span.start);
    for alike in entries.chunk_by(|a, b| a.puzzle.grade.level == b.puzzle.grade.level) {
        spans.push(start..start + alike.len());
        start += alike.len();
    }
    let rises = entries.is_sorted_by_key(|entry| entry.puzzle.grade.level);
    if entries.len() >= PUZZLES_IN_A_LONG_SECTION
        && rises
        && spans.len() > 1
        && book.shows_level(run.span.start)
    {
        spans
    } else {
        Vec::new()
    }
}

fn under_heading(look: &Look) -> f32 {
    0.65 * look.template.gap
}

/// How much of a page `heading` takes, with the room under it.
fn depth(look: &Look, heading: &[Block]) -> f32 {
    height_of(heading) + under_heading(look)
}

/// Sets a spread in the rest of the page. With a `row_height`, which pages share so that their
/// grids start level, the rows are spaced to fill the page; without, they stay close at the top.
fn place(pages: &mut Pages<'_>, spread: &Spread, row_height: Option<f32>) {
    let (count, room, mut gap) = (spread.rows as f32, pages.room(), spread.gap);
    let fitting = (room - gap * (count - 1.0)) / count;
    // Under another section there may be room for these rows, but not for a full page of them.
    let row_height = row_height
        .filter(|_| spread.tallest() <= fitting + ROUNDING)
        .map(|height| height.min(fitting));
    if let Some(height) = row_height {
        let spare = room - height * count;
        gap = (spare / (count - 1.0).max(1.0)).clamp(gap, WIDEST_ROW_GAP * gap);
        let unused = (spare - gap * (count - 1.0)).max(0.0);
        if unused < MOSTLY_EMPTY * pages.bottom {
            pages.y += ABOVE_SHARE * unused;
        }
    }
    let mut space = 0.0;
    for block in spread.blocks(pages.width) {
        pages.y += space;
        space = gap + row_height.map_or(0.0, |height| (height - block.height).max(0.0));
        pages.put(block, 0.0);
    }
}
