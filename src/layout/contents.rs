//! The contents, the introduction and the key to the levels.

use std::ops::Range;

use super::caption::{draw_marks, marks_width};
use super::headings::{Column, heading, spaced};
use super::hints::tier_headings;
use super::look::{level_key, rule};
use super::pages::{Block, Pages, height_of};
use super::runs::Run;
use super::text::Paragraph;
use super::{Manuscript, Placement};
use crate::base::Result;
use crate::drawing::{Align, Frame, Item, Point, Rect};
use crate::spec::design::{Look, Solutions};

/// A book has contents from this many puzzles: the first in several sections, the second in one.
const FEWEST_PUZZLES: [usize; 2] = [12, 40];
/// A section this long has a line for each of its levels.
const PUZZLES_IN_A_LONG_SECTION: usize = 40;

/// The pages on which the parts of a book start.
#[derive(Default)]
pub(super) struct Starts {
    pub introduction: usize,
    pub lessons: Vec<usize>,
    pub runs: Vec<usize>,
    pub hints: [usize; 3],
    pub solutions: usize,
    pub puzzles: Vec<Placement>,
}

pub(super) fn is_needed(book: &Manuscript<'_>) -> bool {
    book.entries.len() >= FEWEST_PUZZLES[usize::from(book.chapters.len() == 1)]
}

struct Line {
    text: String,
    /// The puzzles that it leads to.
    span: Option<Range<usize>>,
    page: usize,
    is_indented: bool,
}

/// Lays out the contents. They take the same room whatever `starts` holds, so they can be laid
/// out once to learn their length and again with the true numbers.
pub(super) fn lay_out(
    book: &Manuscript<'_>,
    runs: &[Run<'_>],
    starts: &Starts,
    stand_in: &Placement,
    pages: &mut Pages<'_>,
) -> Result<()> {
    let (look, strings) = (book.look, &book.look.strings);
    let line = |text: &str, page: usize| Line {
        text: text.to_owned(),
        span: None,
        page,
        is_indented: false,
    };
    let page_in = |pages: &[usize], index: usize| pages.get(index).copied().unwrap_or(1);
    let introduction = book
        .matter
        .introduction
        .as_ref()
        .map(|_| line(strings.get("book.introduction"), starts.introduction));
    let lessons = book.rulebook.lessons.iter().enumerate().filter(|_| look.template.rules);
    let lessons =
        lessons.map(|(index, lesson)| line(&lesson.rules.name, page_in(&starts.lessons, index)));
    let mut sections = Vec::new();
    for (index, run) in runs.iter().enumerate() {
        sections.push(Line {
            span: Some(run.span.clone()),
            ..line(&run.title, page_in(&starts.runs, index))
        });
        for span in level_spans(book, run) {
            let name = look.level_name(book.entries[span.start].puzzle.grade.level);
            let page = starts.puzzles.get(span.start).map_or(1, |placement| placement.page);
            sections.push(Line { span: Some(span), is_indented: true, ..line(name, page) });
        }
    }
    let hints = tier_headings().into_iter().zip(starts.hints).filter(|_| book.matter.hints);
    let mut help: Vec<Line> = hints.map(|(key, page)| line(strings.get(&key), page)).collect();
    if book.matter.solutions == Solutions::Back {
        help.push(line(strings.get("book.solutions.heading"), starts.solutions));
    }

    let title = strings.get("book.contents");
    pages.open(title, f32::INFINITY);
    let column = Column::new(look, pages.width);
    let table = Table { book, column, widest_page: stand_in.page };
    let mut blocks = heading(look, title, "", pages.width);
    blocks.extend(spaced(table.rows(introduction), 1.5 * look.line()));
    blocks.extend(column.headed(strings.get("book.rules.heading"), table.rows(lessons)));
    blocks.extend(column.headed(strings.get("book.section.heading"), table.rows(sections)));
    blocks.extend(column.headed(strings.get("book.help"), table.rows(help)));
    pages.flow(blocks)
}

/// The stretches of each level in a long section whose levels rise.
fn level_spans(book: &Manuscript<'_>, run: &Run<'_>) -> Vec<Range<usize>> {
    let entries = &book.entries[run.span.clone()];
    let (mut spans, mut start) = (Vec::new(), run.span.start);
    for alike in entries.chunk_by(|a, b| a.puzzle.grade.level == b.puzzle.grade.level) {
        spans.push(start..start + alike.len());
        start += alike.len();
    }
    let rises = entries.is_sorted_by_key(|entry| entry.puzzle.grade.level);
    if entries.len() >= PUZZLES_IN_A_LONG_SECTION && rises && spans.len() > 1 {
        spans
    } else {
        Vec::new()
    }
}

struct Table<'a> {
    book: &'a Manuscript<'a>,
    column: Column<'a>,
    widest_page: usize,
}

impl Table<'_> {
    fn rows(&self, lines: impl IntoIterator<Item = Line>) -> Vec<Block> {
        lines.into_iter().map(|line| self.row(&line)).collect()
    }

    fn row(&self, line: &Line) -> Block {
        let (look, Column { left, width, .. }) = (self.book.look, self.column);
        let style = look.body();
        let indent = if line.is_indented { 1.5 * style.size } else { 0.0 };
        let numbers =
            line.span.as_ref().map_or(String::new(), |span| format!("   {}", numbers(look, span)));
        let reserved = style.bold().width(&self.widest_page.to_string()) + 2.0 * style.size;
        let text = Paragraph::new(
            &[(&line.text, style), (&numbers, look.small())],
            width - indent - reserved,
        );
        let mut frame = Frame::default();
        text.draw(&mut frame, Point::new(left + indent, 0.0), Align::Left);
        let at = Point::new(left + width, style.baseline());
        frame.text(style.bold().set(line.page.to_string(), at, Align::Right));
        let padding = 0.2 * style.leading;
        let height = text.height().max(style.leading) + padding;
        rule(&mut frame, Point::new(left, height), width, look.faint());
        frame.items.push(Item::Link(Rect::new(left, 0.0, width, height), line.page));
        Block { space: padding, ..Block::drawn(frame, height) }
    }
}

fn numbers(look: &Look, span: &Range<usize>) -> String {
    let (first, last) = (span.start + 1, span.end);
    let text = if first == last {
        look.strings.fill("book.section.puzzle", &[("number", &first)])
    } else {
        look.strings.fill("book.section.puzzles", &[("first", &first), ("last", &last)])
    };
    text.replace(' ', "\u{a0}")
}

/// Lays out the introduction, if there is one, and returns its page. A short one follows the
/// contents on their page. The key to the levels comes last, where there is room for it.
pub(super) fn introduce(book: &Manuscript<'_>, pages: &mut Pages<'_>) -> Result<usize> {
    let (look, mut start) = (book.look, 0);
    let column = Column::new(look, pages.width);
    if let Some(text) = &book.matter.introduction {
        let title = look.strings.get("book.introduction");
        let mut blocks = heading(look, title, "", pages.width);
        blocks.extend(spaced(column.prose(text, look.body()), 1.5 * look.line()));
        pages.open(title, 2.0 * look.line() + height_of(&blocks));
        start = pages.number();
        pages.flow(blocks)?;
    }
    let key = column.headed(look.strings.get("book.levels.heading"), level_key_rows(book, &column));
    let key = spaced(key, 2.0 * look.line());
    if 2.0 * look.line() + height_of(&key) <= pages.room() {
        pages.flow(key)?;
    }
    Ok(start)
}

fn level_key_rows(book: &Manuscript<'_>, column: &Column<'_>) -> Vec<Block> {
    let look = book.look;
    let mut levels: Vec<_> = book.entries.iter().map(|entry| entry.puzzle.grade.level).collect();
    levels.sort_by_key(|level| (level.is_none(), *level));
    levels.dedup();
    let (style, indent) = (look.note(), marks_width(look.small()) + look.body().size);
    let rows = levels.into_iter().flat_map(|level| {
        let name =
            look.strings.fill("book.rules.run_in", &[("name", &look.level_name(level))]) + " ";
        let meaning = look.strings.get(&format!("book.levels.{}", level_key(level)));
        let text =
            Paragraph::new(&[(&name, style.bold()), (meaning, style)], column.width - indent);
        let mut blocks = Block::lines(&text, column.left + indent, style.leading / 4.0);
        if let (Some(level), Some(first)) = (level, blocks.first_mut()) {
            let mut frame = Frame::default();
            draw_marks(
                look,
                &mut frame,
                level,
                look.small(),
                Point::new(column.left, style.baseline()),
            );
            first.add(frame);
        }
        blocks
    });
    rows.collect()
}
