//! Text in several styles, and the places where its lines may end.

use std::ops::Range;

use unicode_linebreak::{BreakOpportunity, linebreaks};

use crate::text::{Language, Quotes};

pub(super) struct Styled<S> {
    pub text: String,
    spans: Vec<(Range<usize>, S)>,
}

impl<S: Copy> Styled<S> {
    pub fn new(spans: &[(&str, S)], quotes: Quotes) -> Self {
        let mut styled = Self { text: String::new(), spans: Vec::new() };
        for &(text, style) in spans {
            let (start, last) = (styled.text.len(), styled.text.chars().next_back());
            let curled = quotes.set(text, last);
            // A break at a soft hyphen would need a hyphen that the text does not have.
            styled.text += &curled.replace('\u{ad}', "").replace('\t', " ");
            styled.spans.push((start..styled.text.len(), style));
        }
        styled
    }

    pub fn runs(&self, range: Range<usize>) -> impl Iterator<Item = (&str, S)> {
        let first = self.spans.partition_point(|(span, _)| span.end <= range.start);
        let touched =
            self.spans[first..].iter().take_while(move |(span, _)| span.start < range.end);
        touched.filter_map(move |(span, style)| {
            let (start, end) = (span.start.max(range.start), span.end.min(range.end));
            (start < end).then(|| (&self.text[start..end], *style))
        })
    }

    pub fn trimmed(&self, range: Range<usize>) -> Range<usize> {
        range.start..range.start + self.text[range].trim_end().len()
    }

    /// Where a hyphen may divide `word`, last first. Names and addresses stay whole.
    pub fn hyphens(&self, word: Range<usize>, language: Language) -> Vec<usize> {
        let letters = self.text[word.clone()].trim_end_matches(|c: char| !c.is_alphanumeric());
        let stands_alone = self.text[..word.start].ends_with(' ');
        let is_plain = letters.chars().enumerate().all(|(at, c)| {
            c.is_lowercase() || at == 0 && c.is_alphabetic() && language.capitalises_nouns
        });
        let hyphens = if stands_alone && is_plain { language.hyphens(letters) } else { Vec::new() };
        hyphens.into_iter().rev().map(|at| word.start + at).collect()
    }

    /// Where a line may end. A number stays with the word before it, as in "row 3", and a
    /// sign with the word after it, as in "+ means add".
    pub fn breaks(&self) -> impl Iterator<Item = (usize, BreakOpportunity)> {
        linebreaks(&self.text).filter(|&(at, kind)| {
            let (before, after) = self.text.split_at(at);
            let digits = after.bytes().take(3).take_while(u8::is_ascii_digit).count();
            let is_number = (1..=2).contains(&digits)
                && after[digits..].chars().next().is_none_or(|next| " \n.,;:)".contains(next));
            let follows_word =
                before.strip_suffix(' ').is_some_and(|word| word.ends_with(char::is_alphabetic));
            let is_sign =
                |word: &str| word.chars().count() == 1 && !word.starts_with(char::is_alphanumeric);
            let follows_sign =
                before.ends_with(' ') && before.rsplit(' ').nth(1).is_some_and(is_sign);
            kind == BreakOpportunity::Mandatory || !(follows_sign || follows_word && is_number)
        })
    }
}
