//! Styles of type, and text wrapped into lines.

use std::ops::Range;

use unicode_linebreak::BreakOpportunity;
use unicode_normalization::char::is_combining_mark;

use super::styled::Styled;
use crate::drawing::{Align, Colour, Face, Fonts, Frame, Point, Text};
use crate::text::{Language, Quotes};

/// Sums of widths differ in their last digits, which must not move a word to the next line.
const ROUNDING: f32 = 0.01;
const NEARLY_FULL: f32 = 0.9;
/// How far short a line may end before a word is divided to fill it, in ems.
const RAG: f32 = 2.5;

#[derive(Clone, Copy)]
pub(crate) struct Type<'a> {
    pub fonts: &'a Fonts,
    pub face: Face,
    pub size: f32,
    pub leading: f32,
    pub colour: Colour,
    pub quotes: Quotes,
}

impl<'a> Type<'a> {
    pub fn bold(self) -> Self {
        Self { face: Face::Bold, ..self }
    }

    pub fn regular(self) -> Self {
        Self { face: Face::Regular, ..self }
    }

    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    /// At another size, with its leading in proportion.
    pub fn sized(self, size: f32) -> Self {
        Self { size, leading: self.leading * size / self.size, ..self }
    }

    pub fn width(self, text: &str) -> f32 {
        self.fonts.width(text, self.face, self.size)
    }

    pub fn cap_height(self) -> f32 {
        self.fonts.cap_height(self.face, self.size)
    }

    /// From the top of a line, in which the capitals are centred.
    pub fn baseline(self) -> f32 {
        (self.leading + self.cap_height()) / 2.0
    }

    /// `text` with its baseline at `at`.
    pub fn set(self, text: impl Into<String>, at: Point, align: Align) -> Text {
        Text { text: text.into(), at, align, face: self.face, size: self.size, colour: self.colour }
    }

    /// `text` with the middle of its capitals at `centre`.
    pub fn centred(self, text: impl Into<String>, centre: Point) -> Text {
        self.set(text, centre + Point::new(0.0, self.cap_height() / 2.0), Align::Centre)
    }

    pub fn wrap(self, text: &str, width: f32) -> Paragraph<'a> {
        Paragraph::new(&[(text, self)], width)
    }

    /// Wrapped into lines of nearly equal length, as titles are.
    pub fn wrap_evenly(self, text: &str, width: f32) -> Paragraph<'a> {
        const MOST_LINES: usize = 8;
        const TRIES: usize = 8;
        let mut best = self.wrap(text, width);
        if !(2..=MOST_LINES).contains(&best.lines.len()) || best.splits_a_word {
            return best;
        }
        let (mut narrow, mut wide) = (width / 2.0, width);
        for _ in 0..TRIES {
            let middle = (narrow + wide) / 2.0;
            let tried = self.wrap(text, middle);
            if tried.lines.len() == best.lines.len() && !tried.splits_a_word {
                (wide, best) = (middle, tried);
            } else {
                narrow = middle;
            }
        }
        best
    }

    /// As much of `text` as fits on one line, for running heads.
    pub fn shortened(self, text: &str, width: f32) -> String {
        const ELLIPSIS: &str = "…";
        let text = self.one_line(text);
        if self.width(&text) <= width {
            return text;
        }
        let wrapped = self.wrap(&text, width - self.width(ELLIPSIS));
        let first = wrapped.lines.first().and_then(|line| line.runs.first());
        let kept = first.map_or("", |run| &run.0).trim_end_matches([',', ':', ';', '.']);
        format!("{kept}{ELLIPSIS}")
    }

    /// `text` with its quotes curled, and its line breaks and tabs as single spaces.
    pub fn one_line(self, text: &str) -> String {
        let words = text.split(|c| c == ' ' || c == '\t' || is_line_break(c));
        self.quotes.set(&words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "), None)
    }
}

fn is_line_break(c: char) -> bool {
    matches!(c, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Wrapped text. Its lines take their leading from its first style.
pub(crate) struct Paragraph<'a> {
    lines: Vec<Line<'a>>,
    style: Type<'a>,
    /// Whether a word was too long for a whole line.
    pub splits_a_word: bool,
}

struct Line<'a> {
    /// Each with its distance from the start of the line.
    runs: Vec<(String, Type<'a>, f32)>,
    width: f32,
}

impl<'a> Styled<Type<'a>> {
    fn width(&self, range: Range<usize>) -> f32 {
        self.runs(range).map(|(text, style)| style.width(text)).sum()
    }

    /// `ending` follows its last letter.
    fn line(&self, range: Range<usize>, ending: &str) -> Line<'a> {
        let mut line = Line { runs: Vec::new(), width: 0.0 };
        let mut runs = self.runs(self.trimmed(range)).peekable();
        while let Some((text, style)) = runs.next() {
            let text = [text, if runs.peek().is_none() { ending } else { "" }].concat();
            let width = style.width(&text);
            line.runs.push((text, style, line.width));
            line.width += width;
        }
        line
    }
}

impl<'a> Paragraph<'a> {
    /// Wraps `spans`, of which there is at least one, to `width`.
    pub fn new(spans: &[(&str, Type<'a>)], width: f32) -> Self {
        Self::hyphenated(spans, width, Language::default())
    }

    /// Like [`Self::new`], dividing a word where its line would otherwise end far short.
    pub fn hyphenated(spans: &[(&str, Type<'a>)], width: f32, language: Language) -> Self {
        let mut hyphens_in_a_row = 0;
        let (styled, width) = (Styled::new(spans, spans[0].1.quotes), width + ROUNDING);
        let mut paragraph = Self { lines: Vec::new(), style: spans[0].1, splits_a_word: false };
        let (mut line_start, mut word_start, mut used) = (0, 0, 0.0);
        for (end, kind) in styled.breaks() {
            let word = styled.trimmed(word_start..end);
            let word_width = styled.width(word.clone());
            if used + word_width > width && word_start > line_start {
                let may_divide = width - used > RAG * paragraph.style.size
                    && word_width <= width
                    && hyphens_in_a_row < 2;
                let hyphens =
                    if may_divide { styled.hyphens(word.clone(), language) } else { Vec::new() };
                let cut =
                    hyphens.into_iter().find(|&at| styled.line(line_start..at, "-").width <= width);
                hyphens_in_a_row = cut.map_or(0, |_| hyphens_in_a_row + 1);
                let end = cut.unwrap_or(word_start);
                paragraph.lines.push(styled.line(line_start..end, cut.map_or("", |_| "-")));
                (line_start, used) = (end, 0.0);
            }
            if word_width > width {
                line_start = paragraph.split(&styled, word, width);
            }
            if kind == BreakOpportunity::Mandatory {
                paragraph.lines.push(styled.line(line_start..end, ""));
                (line_start, used) = (end, 0.0);
            } else {
                used += styled.width(word_start.max(line_start)..end);
            }
            word_start = end;
        }
        paragraph
    }

    /// Fills whole lines with a word that is too long for one, and returns where the rest starts.
    fn split(&mut self, styled: &Styled<Type<'a>>, word: Range<usize>, width: f32) -> usize {
        self.splits_a_word = true;
        let (mut start, mut used) = (word.start, 0.0);
        for (offset, character) in styled.text[word.clone()].char_indices() {
            let (at, end) = (word.start + offset, word.start + offset + character.len_utf8());
            let may_break = at > start && !is_combining_mark(character) && character != '\u{200d}';
            let advance = styled.width(at..end);
            used += advance;
            // Kerning changes the sum a little, so the last letters of a line are measured in place.
            if may_break && used > NEARLY_FULL * width && styled.width(start..end) > width {
                self.lines.push(styled.line(start..at, ""));
                (start, used) = (at, advance);
            }
        }
        start
    }

    pub fn line_count(&self) -> usize {
        self.lines.len()
    }

    pub fn leading(&self) -> f32 {
        self.style.leading
    }

    /// From the top of a line.
    pub fn baseline(&self) -> f32 {
        self.style.baseline()
    }

    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * self.style.leading
    }

    /// Of the longest line.
    pub fn width(&self) -> f32 {
        self.lines.iter().map(|line| line.width).fold(0.0, f32::max)
    }

    /// Draws it below `at`, which is its left edge, middle or right edge by `align`.
    pub fn draw(&self, frame: &mut Frame, at: Point, align: Align) {
        for index in 0..self.lines.len() {
            self.draw_line(
                index,
                frame,
                at + Point::new(0.0, index as f32 * self.leading()),
                align,
            );
        }
    }

    pub fn draw_line(&self, index: usize, frame: &mut Frame, at: Point, align: Align) {
        let line = &self.lines[index];
        let start = at + Point::new(-align.share() * line.width, self.style.baseline());
        for (text, style, x) in &line.runs {
            frame.text(style.set(text, start + Point::new(*x, 0.0), Align::Left));
        }
    }
}

/// `text` in `style`, or smaller down to `smallest`, until it is no taller than `height` and has
/// no word split.
pub(crate) fn largest_fitting<'a>(
    style: Type<'a>,
    smallest: f32,
    text: &str,
    width: f32,
    height: f32,
) -> Paragraph<'a> {
    const STEP: f32 = 0.92;
    let mut size = style.size;
    loop {
        let paragraph = style.sized(size).wrap_evenly(text, width);
        if size <= smallest || paragraph.height() <= height && !paragraph.splits_a_word {
            return paragraph;
        }
        size = (size * STEP).max(smallest);
    }
}

#[cfg(test)]
mod tests {

    use super::*;

    fn style() -> Type<'static> {
        let (fonts, colour) = (Fonts::built_in(), Colour::BLACK);
        Type {
            fonts,
            face: Face::Regular,
            size: 10.0,
            leading: 14.0,
            colour,
            quotes: Quotes::default(),
        }
    }

    fn lines(paragraph: &Paragraph<'_>) -> Vec<String> {
        let text = |line: &Line<'_>| line.runs.iter().map(|run| run.0.as_str()).collect();
        paragraph.lines.iter().map(text).collect()
    }

    #[test]
    fn lines_end_at_spaces_and_line_breaks_but_not_before_a_number() {
        let wrapped = style().wrap("look along row 3\nnow", style().width("look along row "));
        assert_eq!(lines(&wrapped), ["look along", "row 3", "now"]);
    }

    #[test]
    fn a_word_longer_than_the_line_is_split_and_nothing_is_lost() {
        let word = "W".repeat(40);
        let wrapped = style().wrap(&format!("a {word} b"), 50.0);
        assert!(wrapped.splits_a_word && wrapped.width() <= 50.0 + ROUNDING);
        assert_eq!(lines(&wrapped).concat().replace(' ', ""), format!("a{word}b"));
    }

    #[test]
    fn a_long_word_is_divided_by_its_languages_rules() {
        let (text, width) = ("an extraordinary Wellington", style().width("an extraordi- "));
        let wrapped = Paragraph::hyphenated(&[(text, style())], width, Language::of("en-GB"));
        assert_eq!(lines(&wrapped), ["an extraordi-", "nary", "Wellington"]);
    }

    #[test]
    fn a_title_is_not_left_with_one_word_on_its_last_line() {
        let (title, width) = ("one two six ten", style().width("one two six "));
        assert_eq!(lines(&style().wrap_evenly(title, width)), ["one two", "six ten"]);
        assert_eq!(style().shortened(title, width), "one two…");
    }
}
