//! What stands under the grid: lists of cases, and the values of letters. Lengths are in ems.

use super::flow::{Line, wrap};
use super::sign::{Emphasis, Sign};
use crate::drawing::{Frame, GridStyle, Point};
use crate::solve::sketch::{List, Picture, Sketch};
use crate::solve::{Fact, Position};

/// The space above each line, between two cases, and between two entries on one line.
const LEADING: f32 = 0.55;
const CASE_GAP: f32 = 0.5;
const ENTRY_GAP: f32 = 1.6;
/// The space between two values of a letter or a cell.
const VALUE_GAP: f32 = 0.15;
/// Keeps the ink of the last line and of the sides inside the margin.
const EDGE: f32 = 0.15;

/// A heading, and the signs that hang beside it.
pub(super) struct Entry {
    heading: Option<Sign>,
    signs: Vec<Sign>,
    gap: f32,
}

impl Entry {
    pub fn of_values(heading: Sign, signs: Vec<Sign>) -> Self {
        Self { heading: Some(heading), signs, gap: VALUE_GAP }
    }

    fn of_list(List { heading, cases }: &List) -> Self {
        let signs = cases.iter().cloned().map(Sign::Case).collect();
        // Strips are compared cell by cell, so they stand one under another.
        let are_strips = cases.iter().any(|case| matches!(case.picture, Picture::Strip(_)));
        let gap = if are_strips { f32::MAX } else { CASE_GAP };
        Self { heading: heading.clone().map(Sign::Heading), signs, gap }
    }

    fn indent(&self, style: &GridStyle<'_>) -> f32 {
        self.heading.as_ref().map_or(0.0, |heading| heading.size(style).width + self.gap)
    }
}

/// The sketch's lists, and each letter that matters with the values that it may have.
pub(super) fn entries(sketch: &Sketch, before: &Position, finds: &[Fact]) -> Vec<Entry> {
    let mut entries: Vec<Entry> = sketch.lists.iter().map(Entry::of_list).collect();
    for (&letter, values) in &before.letters {
        let is_found = |value, is| finds.contains(&Fact::Letter { letter, value, is });
        let is_settled = values.iter().any(|value| is_found(value, true));
        let emphasis = |value| match (is_found(value, true), is_settled || is_found(value, false)) {
            (true, _) => Emphasis::Ringed,
            (_, true) => Emphasis::Struck,
            _ => Emphasis::None,
        };
        if sketch.letters.contains(&letter)
            || values.iter().any(|it| emphasis(it) != Emphasis::None)
        {
            let signs = values.iter().map(|value| Sign::of(value, emphasis(value))).collect();
            entries.push(Entry::of_values(Sign::of(format!("{letter} ="), Emphasis::Bold), signs));
        }
    }
    entries
}

/// The narrowest margin that holds every sign of `entries` beside its heading.
pub(super) fn least_width(entries: &[Entry], style: &GridStyle<'_>) -> f32 {
    let widths = entries.iter().flat_map(|entry| {
        entry.signs.iter().map(|sign| entry.indent(style) + sign.size(style).width + 2.0 * EDGE)
    });
    widths.fold(0.0, f32::max)
}

pub(super) struct Margin<'a> {
    /// Each with its top left corner.
    lines: Vec<(Point, Line<'a>)>,
    pub height: f32,
}

impl<'a> Margin<'a> {
    /// Short entries share a line; a long one has lines of its own.
    pub fn new(entries: &'a [Entry], width: f32, style: &GridStyle<'_>) -> Self {
        let (width, mut margin) = (width - 2.0 * EDGE, Self { lines: Vec::new(), height: 0.0 });
        let (mut left, mut top) = (f32::INFINITY, 0.0);
        for entry in entries {
            let indent = entry.indent(style);
            let heading = wrap(entry.heading.as_slice(), width, 0.0, style).pop();
            let lines = wrap(&entry.signs, width - indent, entry.gap, style);
            let heading_height = heading.as_ref().map_or(0.0, |heading| heading.size.height);
            let (mut heading, is_long) = (heading, lines.len() > 1);
            for line in lines {
                if is_long || left + indent + line.size.width > width {
                    (left, top) = (0.0, margin.height + LEADING);
                }
                let height = line.size.height.max(heading_height).max(1.3);
                let corner = |line: &Line<'_>, x: f32| {
                    Point::new(EDGE + x, top + (height - line.size.height) / 2.0)
                };
                margin.lines.extend(heading.take().map(|it| (corner(&it, left), it)));
                let next = left + indent + line.size.width + ENTRY_GAP;
                margin.lines.push((corner(&line, left + indent), line));
                margin.height = margin.height.max(top + height + EDGE);
                left = if is_long { f32::INFINITY } else { next };
            }
        }
        margin
    }

    pub fn draw(&self, top: f32, em: f32, style: &GridStyle<'_>, frame: &mut Frame) {
        for (corner, line) in &self.lines {
            line.draw(Point::new(corner.x * em, top + corner.y * em), em, style, frame);
        }
    }
}
