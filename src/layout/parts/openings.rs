//! What stands above a run of puzzles: its heading, and the rules that it must give itself.

use std::collections::HashMap;

use crate::drawing::{Align, Frame, Point};
use crate::genres::{Rule, Rules};
use crate::layout::flow::blocks::{Anchor, Block, spaced};
use crate::layout::flow::headings::{Column, heading, heading_in};
use crate::layout::flow::styles::rule;
use crate::layout::flow::text::Paragraph;
use crate::layout::manuscript::rulebook::by_genre;
use crate::layout::manuscript::runs::Run;
use crate::layout::manuscript::secret::Secret;
use crate::layout::manuscript::whole::Manuscript;
use crate::spec::design::Look;
use crate::text::say;

/// A genre's rules, or what is new in them, in a few lines.
#[derive(Clone)]
pub(crate) struct ShortRules {
    /// The genre's name, if these are its whole rules.
    pub name: Option<String>,
    pub text: String,
    pub credit: Option<String>,
}

/// For each variant, the rules that the sheets gave last.
#[derive(Default)]
pub(crate) struct Told(HashMap<&'static str, Vec<Rule>>);

impl Told {
    /// The rules of `run` that the reader has not been given; on handouts, all of them.
    pub fn news(&mut self, book: &Manuscript, run: &Run) -> Vec<ShortRules> {
        let look = book.look();
        if !look.template.rules || book.is_forecast {
            return Vec::new();
        }
        let tell = |(rules, _): (Rules, _)| {
            let earlier = self.0.insert(rules.variant, rules.brief.clone());
            let credit = rules.credit.filter(|_| earlier.is_none());
            let known = earlier.filter(|_| !look.template.handouts).unwrap_or_default();
            let news =
                rules.brief.iter().filter(|rule| !known.iter().any(|old| old.says_the_same(rule)));
            ShortRules {
                name: known.is_empty().then_some(rules.name),
                text: Rule::joined(news),
                credit,
            }
        };
        by_genre(&book.entries[run.span.clone()], &look.strings).into_iter().map(tell).collect()
    }
}

pub(crate) struct Opening<'a> {
    pub book: &'a Manuscript,
    pub run: &'a Run,
    pub width: f32,
}

impl Opening<'_> {
    /// In a book: the heading, where to find the rules, and how this run's differ from them.
    pub fn in_book(&self, anchors: &HashMap<Anchor, usize>) -> Vec<Block> {
        let (look, run) = (self.book.look(), self.run);
        let needs = &self.book.rulebook.needs[run.index];
        let page = needs.iter().filter_map(|need| anchors.get(&Anchor::Rules(need.set))).min();
        let rules = page.map(|page| {
            say!(
                look.strings,
                if needs.len() == 1 {
                    "book.section.rules"
                } else {
                    "book.section.rules_of_several"
                },
                page
            )
        });
        let levels = look.level_range(self.book.levels(run.span.clone()));
        let levels = levels.filter(|levels| !run.title.contains(levels));
        let aside = look.strings.joined(levels.into_iter().chain(rules));
        let mut blocks = match run.chapter.lesson {
            Some(_) => heading_in(
                look,
                look.label(),
                look.thin(),
                &say!(look.strings, "book.lesson.practice"),
                &aside,
                self.width,
            ),
            None => heading(look, &run.title, &aside, self.width),
        };
        for need in needs.iter().filter(|_| look.template.rules) {
            blocks.extend(self.short_rules(None, &Rule::joined(&need.own_rules), None));
        }
        blocks.extend(self.message_rule());
        blocks
    }

    /// On a sheet: the book's own heading if this is the first run, the run's, and the rules.
    pub fn on_sheet(&self, rules: &[ShortRules], is_first: bool, is_only: bool) -> Vec<Block> {
        let (look, matter) = (self.book.look(), self.book.matter());
        let run = self.run;
        let is_handout = look.template.handouts;
        let name = self
            .book
            .owner()
            .filter(|_| self.book.recipient().is_some_and(|it| it.number.is_none()));
        let has_name_line = is_handout || is_first && name.is_some();
        let mut blocks = Vec::from_iter(has_name_line.then(|| name_line(look, name, self.width)));
        let book_title = matter.title.as_deref().unwrap_or_default();
        let mut shown = run.title.as_str();
        let mut title = if is_handout && run.chapter.title.is_some() || book_title.is_empty() {
            let byline = [Some(book_title), matter.author.as_deref().filter(|_| is_first)];
            let byline = byline.into_iter().flatten().filter(|text| !text.is_empty());
            heading(look, &run.title, &look.strings.joined(byline.map(str::to_owned)), self.width)
        } else if is_first || is_handout {
            shown = book_title;
            heading(look, book_title, matter.author.as_deref().unwrap_or_default(), self.width)
        } else {
            Vec::new()
        };
        if is_first {
            title.extend(self.preamble());
        }
        let needs_subheading = run.chapter.title.is_some() || !(is_only || is_handout);
        if shown != run.title && needs_subheading || title.is_empty() {
            shown = &run.title;
            let style = look.label().sized(look.label().size * 1.15);
            title.extend(spaced(
                heading_in(look, style, look.thin(), &run.title, "", self.width),
                look.line(),
            ));
        }
        blocks.extend(spaced(title, if has_name_line { 0.6 } else { 1.5 } * look.line()));
        for ShortRules { name, text, credit } in rules {
            let name = name.as_deref().filter(|name| !shown.contains(name));
            blocks.extend(self.short_rules(name, text, credit.as_deref()));
        }
        blocks.extend(self.message_rule());
        blocks
    }

    fn message_rule(&self) -> Vec<Block> {
        let name = say!(self.book.look().strings, "message.heading");
        let rule = |secret: Secret<'_>| self.short_rules(Some(&name), &secret.rule(), None);
        self.book.secret_at(self.run.span.start).map(rule).unwrap_or_default()
    }

    /// What a book would have in its front matter.
    fn preamble(&self) -> Vec<Block> {
        let (look, matter) = (self.book.look(), self.book.matter());
        let legal = Some(look.strings.joined(self.book.legal()));
        let parts = [
            (&matter.subtitle, look.label().regular()),
            (&matter.dedication, look.aside()),
            (&matter.introduction, look.body()),
            (&legal, look.small()),
        ];
        let column = Column::indented(look, 0.0, self.width);
        let set = |(text, style): (&Option<String>, _)| {
            column.prose(text.as_deref().unwrap_or_default(), style)
        };
        parts.into_iter().flat_map(set).collect()
    }

    fn short_rules(&self, name: Option<&str>, brief: &str, credit: Option<&str>) -> Vec<Block> {
        let look = self.book.look();
        let style = look.note();
        let name = name.map(|name| say!(look.strings, "book.rules.run_in", name) + " ");
        let credit = credit.map(|credit| format!(" {credit}"));
        let spans = [
            (name.as_deref().unwrap_or_default(), style.bold()),
            (brief, style),
            (credit.as_deref().unwrap_or_default(), look.aside().sized(style.size)),
        ];
        Block::lines(&Paragraph::new(&spans, self.width), 0.0, look.line() / 2.0)
    }
}

fn name_line(look: &Look, mut owner: Option<String>, width: f32) -> Block {
    const NAME_SHARE: f32 = 0.62;
    let (style, mut frame) = (look.body(), Frame::default());
    let above =
        if owner.is_some() { (1.2 * look.label().size - style.baseline()).max(0.0) } else { 0.0 };
    let above = above.max(style.size / 2.0);
    let baseline = style.baseline() + above;
    let split = NAME_SHARE * width;
    let (name, date) = (say!(look.strings, "book.name"), say!(look.strings, "book.date"));
    for (label, left, right) in [(name, 0.0, split - style.size), (date, split, width)] {
        let label = style.shortened(&label, right - left - style.size);
        let start = left + style.width(&label) + style.size / 2.0;
        frame.text(style.set(label, Point::new(left, baseline), Align::Left));
        rule(&mut frame, Point::new(start, baseline + 1.0), right - start, look.thin());
        if let Some(owner) = owner.take() {
            let (large, room) = (look.label(), right - start - style.size / 2.0);
            let size = (0.99 * large.size * room / large.width(&owner))
                .clamp(look.small().size.min(large.size), large.size);
            let at = Point::new(start + style.size / 2.0, baseline - 0.2 * size);
            frame.text(large.sized(size).set(
                large.sized(size).shortened(&owner, room),
                at,
                Align::Left,
            ));
        }
    }
    Block::drawn(frame, style.leading + above).kept()
}
