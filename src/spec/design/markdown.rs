//! Markdown to prose. HTML is only text here, and nothing is fetched.

use std::path::Path;

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};

use super::images::ImageReader;
use super::printable::check_text;
use super::prose::{Element, Passage, Prose, Span};
use crate::base::{Code, Error, Place, Result, Source, limits};
use crate::drawing::Fonts;
use crate::input::{Node, Resolver};

/// Deeper lists would leave their text no room.
const MOST_LISTS: usize = 6;

pub(crate) struct MarkdownReader<'a, 'f> {
    pub fonts: &'a Fonts,
    pub images: &'a mut ImageReader,
    pub files: &'a mut Resolver<'f>,
}

impl MarkdownReader<'_, '_> {
    /// Whether `node` is the path of a text, and not one itself.
    pub fn is_file(node: &Node) -> bool {
        let typed = node.text().unwrap_or_default().trim();
        let is_text = Path::new(typed).extension().is_some_and(|it| it.eq_ignore_ascii_case("txt"));
        !typed.contains('\n') && (Source::is_markdown(typed) || is_text)
    }

    /// Reads a file's path, `{markdown: TEXT}`, or the text alone.
    pub fn read(&mut self, node: &Node) -> Result<Prose> {
        if node.is_map() {
            let fields = node.fields()?;
            fields.allow(&["markdown"])?;
            let text = fields.require("markdown")?;
            self.parse(text.text()?, &|_| text.place().clone())
        } else if Self::is_file(node) {
            let source = self.files.text(node, limits::TEXT_FILE_BYTES)?;
            let source = self.files.in_volume(&source);
            if source.text().trim().is_empty() {
                return Err(node.error(Code::EmptyFile, format!("{} is empty", source.name())));
            }
            self.parse(source.text(), &|at| source.place(at..at + 1))
        } else {
            self.parse(node.text()?, &|_| node.place().clone())
        }
    }

    fn parse(&mut self, text: &str, place: &dyn Fn(usize) -> Place) -> Result<Prose> {
        let mut state = State::default();
        for (event, range) in
            Parser::new_ext(text, Options::ENABLE_SMART_PUNCTUATION).into_offset_iter()
        {
            let at = || place(range.start);
            match event {
                Event::Start(Tag::Image { dest_url, .. }) if state.in_images == 0 => {
                    if dest_url.contains("://")
                        || dest_url.starts_with("data:")
                        || dest_url.starts_with("//")
                    {
                        let error = Error::input(
                            Code::BadImage,
                            "an image must be a file, and is never fetched",
                        );
                        return Err(error
                            .help("save it beside this text, and give its name")
                            .at(&at()));
                    }
                    let name = Node::scalar(&dest_url.replace("%20", " "), at());
                    state.add(Element::Image(self.images.for_page(&name, self.files)?));
                    state.in_images = 1;
                }
                Event::Start(Tag::Image { .. }) => state.in_images += 1,
                Event::End(TagEnd::Image) => state.in_images -= 1,
                // What describes an image is for screens.
                _ if state.in_images > 0 => {}
                Event::Rule if text[range.clone()].contains('*') => state.add(Element::Divider),
                Event::Rule => state.add(Element::PageBreak),
                event => {
                    let written = state.take(event);
                    check_text(&written, self.fonts).map_err(|error| error.at(&at()))?;
                    if state.lists.len() > MOST_LISTS {
                        let message =
                            format!("lists are nested deeper than the limit of {MOST_LISTS}");
                        return Err(Error::input(Code::OverLimit, message).at(&at()));
                    }
                }
            }
        }
        Ok(state.prose)
    }
}

#[derive(Default)]
struct State {
    prose: Prose,
    spans: Vec<Span>,
    marker: Option<String>,
    /// The next number of each open list that has numbers.
    lists: Vec<Option<u64>>,
    quotes: usize,
    emphases: usize,
    strengths: usize,
    in_images: usize,
    /// An open link's address, and the first of its spans.
    link: Option<(String, usize)>,
}

impl State {
    /// Returns the text that `event` adds.
    fn take(&mut self, event: Event<'_>) -> String {
        let text = match event {
            Event::Text(text) | Event::Code(text) | Event::Html(text) => text.into_string(),
            Event::InlineHtml(html) if !html.starts_with("<!--") => html.into_string(),
            Event::SoftBreak => " ".to_owned(),
            Event::HardBreak => "\n".to_owned(),
            // On paper a link is no use without its address.
            Event::End(TagEnd::Link) => match self.link.take() {
                Some((address, start))
                    if !address.contains(&joined(self.spans.get(start..).unwrap_or_default())) =>
                {
                    format!(" ({address})")
                }
                _ => String::new(),
            },
            event => {
                self.follow(event);
                String::new()
            }
        };
        let (is_emphasised, is_strong) = (self.emphases > 0, self.strengths > 0);
        self.spans.extend((!text.is_empty()).then(|| Span {
            text: text.clone(),
            is_emphasised,
            is_strong,
        }));
        text
    }

    fn follow(&mut self, event: Event<'_>) {
        match event {
            Event::Start(Tag::Emphasis) => self.emphases += 1,
            Event::End(TagEnd::Emphasis) => self.emphases -= 1,
            Event::Start(Tag::Strong) => self.strengths += 1,
            Event::End(TagEnd::Strong) => self.strengths -= 1,
            Event::Start(Tag::Link { link_type, dest_url, .. }) => {
                let is_outward = link_type != LinkType::Email && !dest_url.starts_with('#');
                self.link = is_outward.then(|| (dest_url.into_string(), self.spans.len()));
            }
            Event::End(TagEnd::Heading(level)) => {
                let text = joined(&std::mem::take(&mut self.spans));
                self.prose.0.extend(
                    (!text.trim().is_empty()).then_some(Element::Heading(level as usize, text)),
                );
            }
            Event::Start(tag) => {
                self.end_passage();
                match tag {
                    Tag::BlockQuote(_) => self.quotes += 1,
                    Tag::List(first) => self.lists.push(first),
                    Tag::Item => self.marker = self.lists.last_mut().map(next_marker),
                    _ => {}
                }
            }
            Event::End(tag) => {
                self.end_passage();
                match tag {
                    TagEnd::BlockQuote(_) => self.quotes -= 1,
                    TagEnd::List(_) => drop(self.lists.pop()),
                    TagEnd::Item => self.marker = None,
                    _ => {}
                }
            }
            _ => {}
        }
    }

    fn add(&mut self, element: Element) {
        self.end_passage();
        self.prose.0.push(element);
    }

    fn end_passage(&mut self) {
        let mut spans = std::mem::take(&mut self.spans);
        let text = joined(&spans);
        let comment = text.trim().strip_prefix("<!--").and_then(|rest| rest.strip_suffix("-->"));
        let command =
            comment.or(text.trim().strip_prefix('\\')).map(|it| it.replace([' ', '-'], ""));
        if command.is_some_and(|it| {
            ["pagebreak", "newpage"].iter().any(|name| it.eq_ignore_ascii_case(name))
        }) {
            self.prose.0.push(Element::PageBreak);
        } else if comment.is_none_or(|inside| inside.contains("-->")) && !text.trim().is_empty() {
            spans[0].text = spans[0].text.trim_start().to_owned();
            let (lists, is_quoted, marker) =
                (self.lists.len(), self.quotes > 0, self.marker.take());
            self.prose.0.push(Element::Paragraph(Passage { spans, lists, is_quoted, marker }));
        }
    }
}

fn next_marker(number: &mut Option<u64>) -> String {
    let Some(number) = number else { return "•".to_owned() };
    *number += 1;
    format!("{}.", *number - 1)
}

fn joined(spans: &[Span]) -> String {
    spans.iter().map(|span| span.text.as_str()).collect()
}
