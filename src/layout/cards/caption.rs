//! The words above and below a grid.

use crate::drawing::{Align, Colour, Frame, Item, Path, Point, Rect};
use crate::layout::flow::text::{Paragraph, Type};
use crate::layout::manuscript::numbered::Placement;
use crate::layout::manuscript::whole::Manuscript;
use crate::layout::tile::solution_notes;
use crate::puzzle::Puzzle;
use crate::solve::Level;
use crate::spec::design::{Look, Solutions};
use crate::text::say;

/// A level mark's diameter, and the distance from one to the next, in ems.
const MARK_SIZE: f32 = 0.66;
const MARK_PITCH: f32 = 0.86;
/// The room between words that belong to different things, in ems.
const APART: f32 = 0.6;
/// The room between the grid and the lines of words around it, in ems.
const AROUND_GRID: f32 = 0.2;
/// As a share of its usual size.
const SMALLEST_TITLE: f32 = 0.7;
/// The height of a capital with its accent, in ems.
const ACCENTED_CAPITAL: f32 = 0.93;

/// Five circles, of which one more is filled for each level. They are shapes, not characters,
/// and black on white, so that they need no glyph and survive a photocopier.
pub(crate) fn draw_marks(look: &Look, frame: &mut Frame, level: Level, style: Type<'_>, at: Point) {
    let (stroke, diameter) = (look.thin(), MARK_SIZE * style.size);
    let (mut filled, mut outlines) = (Path::default(), Path::default());
    for mark in Level::ALL {
        let x = at.x + mark as usize as f32 * MARK_PITCH * style.size;
        let y = at.y - (style.cap_height() + diameter) / 2.0;
        let circle = Rect::new(x, y, diameter, diameter);
        let (path, circle) = if mark <= level {
            (&mut filled, circle)
        } else {
            (&mut outlines, circle.inset(stroke.width / 2.0))
        };
        path.add_rounded_rect(circle, circle.width / 2.0);
    }
    frame.fill(filled, Colour::BLACK);
    frame.stroke(outlines, stroke);
}

pub(crate) fn marks_width(style: Type<'_>) -> f32 {
    ((Level::ALL.len() - 1) as f32 * MARK_PITCH + MARK_SIZE) * style.size
}

/// A few words, and the page that they lead to.
struct Note {
    text: String,
    link: Option<usize>,
}

pub(crate) struct Caption<'a> {
    look: &'a Look,
    number: String,
    number_style: Type<'a>,
    title: String,
    title_style: Type<'a>,
    /// At the top right: a puzzle's level, or the page of a solution's puzzle.
    corner: Note,
    corner_style: Type<'a>,
    marks: Option<Level>,
    notes: Vec<Note>,
    note_style: Type<'a>,
    /// At the bottom right.
    reference: Option<Note>,
}

/// A caption's top or bottom part at one width.
#[derive(Default)]
pub(crate) struct Band {
    pub frame: Frame,
    pub height: f32,
}

impl Band {
    fn add(&mut self, text: &Paragraph<'_>, at: Point, align: Align, link: Option<usize>) {
        text.draw(&mut self.frame, at, align);
        self.height = self.height.max(at.y + text.height());
        if let Some(page) = link {
            let left = at.x - align.share() * text.width();
            let area = Rect::new(left, at.y, text.width(), text.height());
            self.frame.items.push(Item::Link(area, page));
        }
    }
}

impl<'a> Caption<'a> {
    pub fn of_puzzle(book: &'a Manuscript, index: usize, pages: &Placement) -> Self {
        let (look, puzzle) = (book.look(), &book.entries[index].puzzle);
        let strings = &look.strings;
        let hides = book.chapters[book.entries[index].chapter].arrangement.hides_page_references;
        let pages = if hides { &Placement::default() } else { pages };
        let author = puzzle.labels.author.as_ref().map(|author| Note {
            text: say!(strings, "book.puzzle.author", author = look.one_line(author)),
            link: None,
        });
        let hints = pages.hint_pages.map(|pages| {
            let text = match pages {
                [page, _, last] if page == last => {
                    say!(strings, "book.puzzle.hints", page)
                }
                _ => {
                    let list =
                        pages.map(|page| page.to_string()).join(&say!(strings, "common.comma"));
                    say!(strings, "book.puzzle.hints_on_several", pages = list)
                }
            };
            Note { text, link: Some(pages[0]) }
        });
        let is_at_back = book.matter().solutions == Solutions::Back;
        let reference = pages.solution_page.map(|page| {
            let text = say!(
                strings,
                if is_at_back { "book.puzzle.solution" } else { "book.puzzle.separate_solution" },
                page
            );
            Note { text, link: is_at_back.then_some(page) }
        });
        Self {
            look,
            number: (index + 1).to_string(),
            number_style: look.label(),
            title: look.one_line(&title_of(puzzle).unwrap_or_default()),
            title_style: look.label().regular().sized(look.body().size),
            corner: Note { text: book.level_name(index), link: None },
            corner_style: look.small().coloured(Colour::BLACK),
            marks: puzzle.grade.level.filter(|_| book.shows_level(index)),
            notes: author.into_iter().chain(hints).collect(),
            note_style: look.small(),
            reference,
        }
    }

    /// A `page` of 0 is not printed.
    pub fn of_solution(book: &'a Manuscript, index: usize, page: usize) -> Self {
        let (look, puzzle) = (book.look(), &book.entries[index].puzzle);
        let picture =
            puzzle.labels.theme.picture.as_deref().map(|name| look.strings.picture_name(name));
        let chapter = &book.chapters[book.entries[index].chapter];
        let date = chapter
            .dates
            .get(index - chapter.span.start)
            .map(|&date| look.strings.short_date(date));
        let values = solution_notes(look, &*puzzle.clues, &puzzle.solution);
        let part = puzzle.labels.theme.message.as_ref();
        let part = part.map(|part| say!(look.strings, "message.part", letters = part.text));
        let small = look.small().coloured(Colour::BLACK);
        Self {
            look,
            number: (index + 1).to_string(),
            number_style: look.label().sized(look.body().size),
            title: look.one_line(&date.or(title_of(puzzle)).or(picture).unwrap_or_default()),
            title_style: look.label().regular().sized(small.size),
            corner: Note {
                text: if page == 0 {
                    String::new()
                } else {
                    say!(look.strings, "book.solutions.page", page)
                },
                link: (book.matter().solutions == Solutions::Back).then_some(page),
            },
            corner_style: look.small(),
            marks: None,
            notes: values.into_iter().chain(part).map(|text| Note { text, link: None }).collect(),
            note_style: small,
            reference: None,
        }
    }

    fn title_indent(&self) -> f32 {
        self.number_style.width(&self.number) + APART * self.title_style.size
    }

    fn marks_room(&self) -> f32 {
        let style = self.corner_style;
        self.marks.map_or(0.0, |_| marks_width(style) + APART * style.size)
    }

    /// Under this width, even short words would have to be split.
    pub fn narrowest(&self) -> f32 {
        const SHORT_WORD_EMS: f32 = 5.0;
        let title =
            if self.title.is_empty() { 0.0 } else { SHORT_WORD_EMS * self.title_style.size };
        let corner = self.marks_room() + SHORT_WORD_EMS * self.corner_style.size;
        corner.max(self.title_indent() + title)
    }

    /// A title that is a little too long for one line is set smaller, so that its grid need not be.
    fn title_in(&self, width: f32) -> Paragraph<'a> {
        let style = self.title_style;
        let fitting = (style.size * width / style.width(&self.title).max(1.0) * 4.0).floor() / 4.0;
        let least = (SMALLEST_TITLE * style.size).max(self.look.template.sizes.smallest);
        let size = if (least..style.size).contains(&fitting) { fitting } else { style.size };
        Type { size, ..style }.wrap(&self.title, width)
    }

    /// The number and title, with the corner's note beside them or else under them.
    pub fn header(&self, width: f32) -> Band {
        self.head(width, true)
    }

    fn head(&self, width: f32, may_share_line: bool) -> Band {
        const MOST_LINES_BESIDE: usize = 2;
        let indent = self.title_indent();
        let corner = self.corner_style.wrap(&self.corner.text, width - self.marks_room());
        let beside = width - indent - corner.width() - self.marks_room() - self.title_style.size;
        let narrow =
            (may_share_line && corner.line_count() <= 1 && beside >= -self.title_style.size)
                .then(|| self.title_in(beside))
                .filter(|title| title.line_count() <= MOST_LINES_BESIDE && !title.splits_a_word);
        let is_beside = narrow.is_some();
        let title = narrow.unwrap_or_else(|| self.title_style.wrap(&self.title, width - indent));

        let baseline = self.baseline();
        let below = self.title_style.leading - self.title_style.baseline();
        let mut band = Band { height: baseline + below, ..Band::default() };
        band.frame.text(self.number_style.set(
            &self.number,
            Point::new(0.0, baseline),
            Align::Left,
        ));
        let title_top = baseline - title.baseline();
        band.add(&title, Point::new(indent, title_top), Align::Left, None);
        let (top, left) = if is_beside {
            (baseline - self.corner_style.baseline(), width - self.marks_room() - corner.width())
        } else {
            (band.height, 0.0)
        };
        band.add(&corner, Point::new(left, top), Align::Left, self.corner.link);
        if let Some(level) = self.marks {
            let x = left + corner.width() + APART * self.corner_style.size;
            let at = Point::new(x, top + self.corner_style.baseline());
            draw_marks(self.look, &mut band.frame, level, self.corner_style, at);
        }
        band.height += AROUND_GRID * self.corner_style.size + self.look.template.lines.heavy / 2.0;
        band
    }

    /// The header with the notes and the reference in its line, if they fit there.
    pub fn folded(&self, width: f32) -> Option<Band> {
        let style = self.note_style;
        let mut x = self.title_indent() + self.title_style.width(&self.title) + APART * style.size;
        let (mut band, top) = (self.header(width), self.baseline() - style.baseline());
        for note in self.notes.iter().chain(&self.reference) {
            let text = style.wrap(&note.text, f32::INFINITY);
            band.add(&text, Point::new(x, top), Align::Left, note.link);
            x += text.width() + style.size;
        }
        (x + self.corner_style.width(&self.corner.text) + self.marks_room() <= width)
            .then_some(band)
    }

    /// All its words in a column of their own, and that column's width.
    pub fn column(&self) -> (Band, f32) {
        const EMS: f32 = 8.5;
        let width = self.narrowest().max(EMS * self.note_style.size);
        let mut band = self.head(width, false);
        for note in self.notes.iter().chain(&self.reference) {
            band.add(
                &self.note_style.wrap(&note.text, width),
                Point::new(0.0, band.height),
                Align::Left,
                note.link,
            );
        }
        (band, width + APART * self.note_style.size)
    }

    /// Figures have no accents or tails, so the number needs less than its whole line.
    fn baseline(&self) -> f32 {
        self.number_style.cap_height().max(ACCENTED_CAPITAL * self.title_style.size)
    }

    /// The notes, one under another, with the reference at the end of the last line or under it.
    pub fn footer(&self, width: f32) -> Band {
        let (mut band, style) = (Band::default(), self.note_style);
        let mut top = AROUND_GRID * style.size + self.look.template.lines.heavy / 2.0;
        let mut last_width = f32::INFINITY;
        for note in &self.notes {
            let text = style.wrap(&note.text, width);
            band.add(&text, Point::new(0.0, top), Align::Left, note.link);
            (top, last_width) = (band.height, text.width());
        }
        if let Some(note) = &self.reference {
            let text = style.wrap(&note.text, width);
            if text.line_count() == 1 && last_width + style.size + text.width() <= width {
                top -= style.leading;
            }
            band.add(&text, Point::new(width, top), Align::Right, note.link);
        }
        band
    }
}

/// A part of a phrase that ends within a word gets a hyphen.
fn title_of(puzzle: &Puzzle) -> Option<String> {
    let title = puzzle.labels.title.as_ref()?;
    let is_broken = puzzle.labels.theme.part().is_some_and(|part| part.breaks_a_word(title));
    Some(if is_broken { format!("{title}-") } else { title.clone() })
}
