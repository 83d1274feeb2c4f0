//! A template with its fonts and words: the few styles of type and line that all pages share.

use std::ops::Range;

use super::text::Type;
use crate::drawing::{Colour, Corners, Face, Frame, GridStyle, Path, Point, Stroke};
use crate::solve::Level;
use crate::spec::design::Look;
use crate::text::say;

/// Dark enough to survive a photocopier.
const QUIET_TEXT: Colour = Colour::Grey(68);
const FAINT_LINE: Colour = Colour::Grey(30);
const LARGE_TYPE: f32 = 14.0;
const DISPLAY_LEADING: f32 = 1.22;
/// A heavy line would clog a small cell, so it is at most this share of one.
const HEAVY_SHARE: f32 = 0.095;

impl Look {
    pub(crate) fn is_large_print(&self) -> bool {
        self.template.sizes.small >= LARGE_TYPE
    }

    fn quiet(&self) -> Colour {
        if self.template.grey_text { QUIET_TEXT } else { Colour::BLACK }
    }

    fn display(&self, size: f32) -> Type<'_> {
        Type { face: Face::Bold, size, leading: size * DISPLAY_LEADING, ..self.body() }
    }

    pub(crate) fn body(&self) -> Type<'_> {
        let size = self.template.sizes.body;
        let (face, colour) = (Face::Regular, Colour::BLACK);
        let (leading, quotes) = (size * self.template.line_spacing, self.strings.language().quotes);
        Type { fonts: &self.fonts, face, size, leading, colour, quotes }
    }

    /// A title or a name, as it is set on one line.
    pub(crate) fn one_line(&self, text: &str) -> String {
        self.body().one_line(text)
    }

    /// For dedications and credits.
    pub(crate) fn aside(&self) -> Type<'_> {
        Type {
            face: if self.template.italics { Face::Italic } else { Face::Regular },
            ..self.body()
        }
    }

    /// For hints, and rules in short.
    pub(crate) fn note(&self) -> Type<'_> {
        self.body().sized((self.template.sizes.small + self.template.sizes.body) / 2.0)
    }

    /// For page references and running heads.
    pub(crate) fn small(&self) -> Type<'_> {
        Type { colour: self.quiet(), ..self.body().sized(self.template.sizes.small) }
    }

    pub(crate) fn quiet_body(&self) -> Type<'_> {
        Type { colour: self.quiet(), ..self.body() }
    }

    /// For puzzles' numbers and subheadings.
    pub(crate) fn label(&self) -> Type<'_> {
        self.display(self.template.sizes.label)
    }

    pub(crate) fn heading(&self) -> Type<'_> {
        self.display(self.template.sizes.heading)
    }

    pub(crate) fn title(&self) -> Type<'_> {
        self.display(self.template.sizes.title)
    }

    /// The body text's leading, which is the unit of vertical space.
    pub(crate) fn line(&self) -> f32 {
        self.body().leading
    }

    pub(crate) fn grid(&self, cell: f32) -> GridStyle<'_> {
        let lines = self.template.lines;
        GridStyle {
            fonts: &self.fonts,
            cell,
            thin: lines.thin,
            heavy: lines.heavy.min((cell * HEAVY_SHARE).max(2.0 * lines.thin)),
            smallest_type: self.template.sizes.smallest,
            shade: Colour::Grey(self.template.shade),
            quiet: self.quiet(),
        }
    }

    pub(crate) fn thin(&self) -> Stroke {
        Stroke { width: self.template.lines.thin, colour: Colour::BLACK, corners: Corners::Flush }
    }

    pub(crate) fn faint(&self) -> Stroke {
        Stroke {
            colour: if self.template.grey_text { FAINT_LINE } else { Colour::BLACK },
            ..self.thin()
        }
    }

    pub(crate) fn heavy(&self) -> Stroke {
        Stroke { width: self.template.lines.heavy, ..self.thin() }
    }

    pub(crate) fn level_name(&self, level: Option<Level>) -> String {
        level.map_or_else(
            || say!(self.strings, "levels.guessing"),
            |level| level.title(&self.strings),
        )
    }

    /// "Puzzles 13–18", for positions from 0.
    pub(crate) fn puzzle_numbers(&self, span: &Range<usize>) -> String {
        match (span.start + 1, span.end) {
            (number, last) if number == last => say!(self.strings, "book.section.puzzle", number),
            (first, last) => say!(self.strings, "book.section.puzzles", first, last),
        }
    }

    /// "Easy", or "Easy to Hard"; nothing if no puzzle has a level.
    pub(crate) fn level_range(
        &self,
        levels: impl Iterator<Item = Level> + Clone,
    ) -> Option<String> {
        let (first, last) = (levels.clone().min()?, levels.max()?);
        if first == last {
            return Some(self.level_name(Some(first)));
        }
        let [first, last] = [first, last].map(|level| self.level_name(Some(level)));
        Some(say!(self.strings, "book.level_range", first, last))
    }
}

/// A horizontal line.
pub(crate) fn rule(frame: &mut Frame, from: Point, length: f32, stroke: Stroke) {
    frame.stroke(Path::of_line(from, from + Point::new(length, 0.0)), stroke);
}
