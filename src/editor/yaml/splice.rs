//! Changes to one member of a list or a map, each to as little of the text as it can be.

use std::ops::Range;

use serde_json::Value;

use super::spell;
use crate::input::written::{Member, Shape, Written};

/// New keys go before this one, which is long and best left last.
const LAST_KEY: &str = "sections";

/// A text that ends with a line break.
pub(super) struct Splicer<'a> {
    pub text: &'a str,
    /// Whether values are written on one line, which is less pleasant but fits anywhere.
    pub is_terse: bool,
}

impl Splicer<'_> {
    fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind('\n').map_or(0, |end| end + 1)
    }

    fn line_end(&self, at: usize) -> usize {
        self.text[at..].find('\n').map_or(self.text.len(), |end| at + end)
    }

    fn indent(&self, member: &Member) -> usize {
        self.text[self.line_start(member.start)..member.start].chars().count()
    }

    /// The ranges must be in order.
    fn spliced(&self, changes: &[(Range<usize>, &str)]) -> String {
        let (mut text, mut at) = (String::new(), 0);
        for (range, new) in changes {
            text.extend([&self.text[at..range.start.max(at)], new]);
            at = range.end.max(at);
        }
        text + &self.text[at..]
    }

    /// What follows the dash or the colon of a member of `parent`.
    fn spelt(&self, parent: &Written, value: &Value, old: Option<&Written>) -> String {
        let indent = parent.members.first().map_or(0, |first| self.indent(first));
        let has_members = |it: &&Written| !it.members.is_empty();
        let was_flow = old.filter(has_members).map(|old| old.is_flow);
        if parent.is_flow || self.is_terse || was_flow == Some(true) && parent.shape == Shape::List
        {
            format!(" {}", spell::flow(value, parent.is_flow))
        } else if parent.shape == Shape::List {
            spell::after_dash(value, indent)
        } else {
            spell::after_colon(value, indent, was_flow == Some(false))
        }
    }

    pub fn replace(&self, parent: &Written, index: usize, value: &Value) -> String {
        let Member { after_mark, value: old, key, .. } = &parent.members[index];
        let new = self.spelt(parent, value, Some(old));
        let (head, tail) = new.split_at(new.find('\n').unwrap_or(new.len()));
        let (mark_end, end) = (self.line_end(*after_mark), self.line_end(old.range.end));
        let lead = &self.text[*after_mark..old.range.start.min(mark_end)];
        let anchor = lead.split_whitespace().next().filter(|word| word.starts_with('&'));
        let is_aliased = |anchor: &&str| self.text.contains(&anchor.replacen('&', "*", 1));
        let head = anchor.filter(is_aliased).map_or(String::new(), |it| format!(" {it}")) + head;
        let head =
            if parent.is_flow && key.is_none() { head.trim_start() } else { head.trim_end() };
        let typed = &self.text[old.range.clone()];
        if old.range.start > mark_end || typed.starts_with(['|', '>']) {
            // The value is on the lines below, and a comment may stand on this one.
            let line = &self.text[*after_mark..mark_end];
            let header = line.split_once(" #").map_or(line, |it| it.0).trim_end();
            let below = if parent.is_flow { old.range.end } else { end };
            self.spliced(&[(*after_mark..after_mark + header.len(), head), (mark_end..below, tail)])
        } else {
            self.spliced(&[(*after_mark..old.range.end, head), (end..end, tail)])
        }
    }

    /// `parent` has members already.
    pub fn add(&self, parent: &Written, key: Option<&str>, value: &Value) -> String {
        let (members, new) = (
            &parent.members,
            self.spelt(
                parent,
                value,
                parent.members.last().map(|it| &it.value).filter(|_| key.is_none()),
            ),
        );
        let mark = key.map(|key| spell::of_key(key) + ":");
        let before = members.iter().position(|it| it.key.as_deref() == Some(LAST_KEY));
        let end = members[before.filter(|&at| at > 0).unwrap_or(members.len()) - 1].value.range.end;
        if parent.is_flow {
            let mark = mark.map_or(String::new(), |mark| format!(" {mark}"));
            return self.spliced(&[(end..end, &format!(",{mark}{new}"))]);
        }
        let is_airy = key.is_none()
            && match &members[..] {
                [.., a, b] => self.text[a.value.range.end..b.start].contains("\n\n"),
                _ => value.is_object() && new.contains('\n'),
            };
        let (margin, mark) = (" ".repeat(self.indent(&members[0])), mark.unwrap_or("-".to_owned()));
        let line = format!("{}{margin}{mark}{new}", if is_airy { "\n" } else { "" });
        if before == Some(0) {
            let start = self.line_start(members[0].start);
            return self.spliced(&[(start..start, &(line + "\n"))]);
        }
        let end = self.line_end(end);
        self.spliced(&[(end..end, &format!("\n{line}"))])
    }

    /// Whether a comment follows the value on its line.
    pub fn has_remark(&self, member: &Member) -> bool {
        let end = member.value.range.end;
        self.text[end..self.line_end(end)].trim_start().starts_with('#')
    }

    pub fn remove(&self, parent: &Written, index: usize) -> String {
        let (member, members) = (&parent.members[index], &parent.members);
        let (start, end) = (member.start, member.value.range.end);
        let to_next = |from: usize| self.text.len() - self.text[from..].trim_start().len();
        let previous = index.checked_sub(1).map(|before| members[before].value.range.end);
        let range = if parent.is_flow {
            match previous.filter(|&previous| !self.text[previous..start].contains('#')) {
                Some(previous) => previous..end,
                None => {
                    start
                        ..to_next(
                            to_next(end) + usize::from(self.text[to_next(end)..].starts_with(',')),
                        )
                }
            }
        } else if self.text[self.line_start(start)..start].trim().is_empty() {
            let (start, end) = (self.line_start(start), self.line_end(end) + 1);
            let has_gap_after = self.text[end..].starts_with('\n');
            let has_gap_before = self.text[..start].ends_with("\n\n");
            match (has_gap_before, has_gap_after) {
                (true, false) if end == self.text.len() => start - 1..end,
                (_, true) if has_gap_before || index == 0 => start..end + 1,
                _ => start..end,
            }
        } else {
            // It shares its line with a dash, which the next key takes over.
            start..to_next(end)
        };
        self.spliced(&[(range, "")])
    }

    /// An item takes along the comments on its lines, and those right above it.
    pub fn shift(&self, parent: &Written, from: usize, to: usize) -> String {
        let mut floor = 0;
        let lines = |member: &Member| {
            if parent.is_flow {
                return member.start..member.value.range.end;
            }
            let mut start = self.line_start(member.start);
            while start > floor + 1
                && self.text[self.line_start(start - 1)..].trim_start_matches(' ').starts_with('#')
            {
                start = self.line_start(start - 1);
            }
            floor = self.line_end(member.value.range.end);
            start..floor
        };
        let places = Vec::from_iter(parent.members.iter().map(lines));
        let mut items = Vec::from_iter(places.iter().map(|place| &self.text[place.clone()]));
        let moved = items.remove(from);
        items.insert(to.min(items.len()), moved);
        self.spliced(&Vec::from_iter(places.into_iter().zip(items)))
    }
}
