//! YAML as it is written: where each value stands in the text, with no alias or merge applied.

use std::ops::Range;

use saphyr_parser::{Event, ScalarStyle, Span};

use super::placeholder::shielded;
use super::yaml::{Reader, too_deep, with_plain_structure};
use crate::base::{Result, Source, limits};

pub(crate) struct Written {
    pub shape: Shape,
    /// Without its anchor, and without the comments around it.
    pub range: Range<usize>,
    /// Whether it is a list or a map in brackets.
    pub is_flow: bool,
    pub members: Vec<Member>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    /// One value, or an alias.
    Single,
    List,
    Map,
}

/// An item of a list, or a key of a map with its value.
pub(crate) struct Member {
    /// Where its dash or its key starts.
    pub start: usize,
    pub key: Option<String>,
    /// Where its dash or its colon ends.
    pub after_mark: usize,
    pub value: Written,
}

impl Written {
    /// The first document of `source`, if it has one.
    pub fn read(source: &Source) -> Result<Option<Self>> {
        let plain = with_plain_structure(&shielded(source.text()));
        let reader = Reader::new(source, &plain, Some(&[]));
        let mut scanner = Scanner { source, text: source.text(), reader, at: 0 };
        loop {
            match scanner.reader.next()? {
                (Event::StreamEnd, _) => return Ok(None),
                (Event::DocumentStart(true), span) => scanner.at = scanner.reader.offset(span.end),
                (Event::StreamStart | Event::DocumentStart(_), _) => {}
                (event, span) => return scanner.value(&event, span, 0).map(Some),
            }
        }
    }
}

/// Follows the parser through the text, since its spans leave out dashes, colons and headers.
struct Scanner<'a> {
    source: &'a Source,
    text: &'a str,
    reader: Reader<'a>,
    /// The end of what has been read.
    at: usize,
}

impl Scanner<'_> {
    fn rest(&self, from: usize) -> &str {
        self.text.get(from..).unwrap_or_default()
    }

    /// The next thing after spaces, commas, comments, and words that start with one of `marks`.
    fn skip(&self, marks: &[char]) -> usize {
        let mut rest = self.rest(self.at);
        loop {
            rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == ',');
            rest = match rest.chars().next() {
                Some('#') => rest.trim_start_matches(|c| c != '\n'),
                Some(c) if marks.contains(&c) => {
                    rest.trim_start_matches(|c: char| !c.is_whitespace())
                }
                _ => return self.text.len() - rest.len(),
            };
        }
    }

    fn value(&mut self, event: &Event<'_>, span: Span, depth: usize) -> Result<Written> {
        let mut start = self.skip(&['&', '!']);
        if depth > limits::NESTING {
            return Err(too_deep(&self.source.place(start..start)));
        }
        let shape = match event {
            Event::SequenceStart(..) => Shape::List,
            Event::MappingStart(..) => Shape::Map,
            _ => Shape::Single,
        };
        let is_flow = shape != Shape::Single && self.rest(start).starts_with(['[', '{']);
        let members = match event {
            Event::SequenceStart(..) | Event::MappingStart(..) => {
                self.at = start + usize::from(is_flow);
                self.members(shape, is_flow, depth)?
            }
            Event::Scalar(text, ScalarStyle::Plain, ..)
                if text.is_empty() || *text == "~" && !self.rest(start).starts_with('~') =>
            {
                start = self.at;
                Vec::new()
            }
            _ => {
                self.at = start
                    + length(self.rest(start), self.reader.offset(span.end).saturating_sub(start));
                Vec::new()
            }
        };
        Ok(Written { shape, range: start..self.at, is_flow, members })
    }

    fn members(&mut self, shape: Shape, is_flow: bool, depth: usize) -> Result<Vec<Member>> {
        let mut members = Vec::new();
        loop {
            let ((mut event, mut span), start, mut key) =
                (self.reader.next()?, self.skip(&[]), None);
            if matches!(event, Event::SequenceEnd | Event::MappingEnd) {
                if is_flow {
                    self.pass(start, [']', '}']);
                }
                return Ok(members);
            } else if shape == Shape::Map {
                self.value(&event, span, depth + 1)?;
                key = Some(if let Event::Scalar(text, ..) = &event {
                    text.to_string()
                } else {
                    String::new()
                });
                self.pass(self.skip(&[]), [':'; 2]);
                (event, span) = self.reader.next()?;
            } else {
                self.at = start;
                self.pass(start, [if is_flow { ',' } else { '-' }; 2]);
            }
            let after_mark = self.at;
            members.push(Member {
                start,
                key,
                after_mark,
                value: self.value(&event, span, depth + 1)?,
            });
        }
    }

    fn pass(&mut self, at: usize, marks: [char; 2]) {
        if self.rest(at).starts_with(marks) {
            self.at = at + 1;
        }
    }
}

/// Of the scalar that starts `text`. The parser's `reach` may take in what follows it.
fn length(text: &str, reach: usize) -> usize {
    let mut chars = text.char_indices().peekable();
    let Some((_, quote @ ('"' | '\''))) = chars.next() else {
        return text[..text.floor_char_boundary(reach)].trim_end().len();
    };
    while let Some((at, c)) = chars.next() {
        let is_doubled = c == '\'' && chars.peek().is_some_and(|next| next.1 == c);
        let escapes = if quote == '"' { c == '\\' } else { is_doubled };
        if escapes {
            chars.next();
        } else if c == quote {
            return at + 1;
        }
    }
    text.len()
}
