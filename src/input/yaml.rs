//! YAML to [`Node`]s, with anchors and merges applied and their growth bounded.

use std::collections::{HashMap, HashSet};

use saphyr_parser::{Event, Marker, Parser, ScalarStyle, ScanError, Span, StrInput};

use super::doubts::doubt;
use super::node::Value;
use super::placeholder::{shielded, unshielded};
use super::{Node, names};
use crate::base::{Code, Diagnostic, Error, Place, Result, Source, limits};

/// Reads a YAML file. Several documents become one list; an empty file is an error.
pub(crate) fn parse_yaml(source: &Source) -> Result<Node> {
    parse_typed_yaml(source, Some(&[]), &mut Vec::new())
}

/// Like [`parse_yaml`], with a warning where YAML takes a part of some text for its own marks. Text
/// is what stands under `text_keys`, or under any key if there is no such list.
pub(crate) fn parse_typed_yaml(
    source: &Source,
    text_keys: Option<&[&str]>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Node> {
    let text = with_plain_structure(&shielded(source.text()));
    let mut reader = Reader::new(source, &text, text_keys);
    let mut documents = Vec::new();
    loop {
        match reader.next()? {
            (Event::StreamEnd, _) => break,
            (Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd, _) => {}
            (event, span) => documents.push(reader.node(event, span, 0)?),
        }
    }
    warnings.append(&mut reader.doubts);
    documents.retain(|document| !document.is_blank());
    match documents.len() {
        0 => Err(Error::input(Code::EmptyFile, format!("{} is empty", source.name()))),
        1 => Ok(documents.remove(0)),
        _ => Ok(Node { value: Value::List(documents), place: source.place(0..0) }),
    }
}

/// Stands for a colon that is part of a text, while the parser reads. It is no character.
const COLON_IN_TEXT: char = '\u{fdd0}';

/// YAML takes no-break spaces for letters. But text pasted from a web page is indented with them,
/// and French has one before a colon, be it a key's or one in a title. Swapping characters one for
/// one keeps their indices.
pub(super) fn with_plain_structure(text: &str) -> String {
    let is_no_break = |c| matches!(c, '\u{a0}' | '\u{202f}');
    let (mut in_structure, mut in_value, mut in_braces, mut last) = (true, false, false, '\n');
    let plain = text.chars().map(|typed| {
        let c = match typed {
            ':' if in_value && is_no_break(last) => COLON_IN_TEXT,
            _ if in_structure && is_no_break(typed) => ' ',
            _ => typed,
        };
        in_braces = c == '{' || (in_braces && c != '}');
        in_value = c == ':' || (in_value && !matches!(c, '\n' | '{') && !(in_braces && c == ','));
        in_structure = matches!(c, '\n' | ':' | ',') || (in_structure && matches!(c, ' ' | '-'));
        last = c;
        c
    });
    plain.collect()
}

/// A value as it was typed.
fn restored(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { unshielded(&text.replace(COLON_IN_TEXT, ":")) }
}

pub(super) struct Reader<'a> {
    source: &'a Source,
    parser: Parser<'a, StrInput<'a>>,
    /// The byte offset of each character, since the parser counts characters. Empty for ASCII.
    offsets: Vec<u32>,
    anchors: HashMap<usize, Node>,
    aliased_values: usize,
    text_keys: Option<&'a [&'a str]>,
    doubts: Vec<Diagnostic>,
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a Source, text: &'a str, text_keys: Option<&'a [&'a str]>) -> Self {
        let offsets = match source.text() {
            text if text.is_ascii() => Vec::new(),
            text => text.char_indices().map(|(offset, _)| offset as u32).collect(),
        };
        let parser = Parser::new_from_str(text);
        Self {
            source,
            parser,
            offsets,
            anchors: HashMap::new(),
            aliased_values: 0,
            text_keys,
            doubts: Vec::new(),
        }
    }

    pub fn offset(&self, marker: Marker) -> usize {
        let end = self.source.text().len();
        if self.offsets.is_empty() {
            return marker.index().min(end);
        }
        self.offsets.get(marker.index()).map_or(end, |&offset| offset as usize)
    }

    fn place(&self, span: Span) -> Place {
        self.source.place(self.offset(span.start)..self.offset(span.end))
    }

    pub fn next(&mut self) -> Result<(Event<'a>, Span)> {
        match self.parser.next_event() {
            Some(event) => event.map_err(|cause| self.syntax_error(&cause)),
            None => {
                Err(Error::input(Code::Syntax, format!("{} ends too early", self.source.name())))
            }
        }
    }

    fn syntax_error(&self, cause: &ScanError) -> Error {
        // The parser may only stumble on the line after the tab.
        let lines = self.source.text().lines().take(cause.marker().line() + 1);
        let tab =
            lines.map(|line| line.trim_start_matches(' ')).find(|rest| rest.starts_with('\t'));
        if let Some(tab) = tab {
            return Error::input(
                Code::Syntax,
                "this line is indented with a tab, which YAML does not allow",
            )
            .help("indent with spaces")
            .at(&self.source.place_of(&tab[..1]));
        }
        let at = self.offset(*cause.marker());
        Error::input(Code::Syntax, format!("this is not valid YAML: {}", cause.info()))
            .help(
                "check the indentation and brackets, and put text in quotes if it has : # * [ or {",
            )
            .at(&self.source.place(at..at + 1))
    }

    fn node(&mut self, event: Event<'a>, span: Span, depth: usize) -> Result<Node> {
        let place = self.place(span);
        if depth > limits::NESTING {
            return Err(too_deep(&place));
        }
        let (node, anchor) = match event {
            Event::Alias(anchor) => {
                let node = self.anchors.get(&anchor).cloned();
                let node = node.ok_or_else(|| {
                    Error::input(Code::Syntax, "this alias is inside its own anchor").at(&place)
                })?;
                return self.charge(&node, depth, &place).map(|()| node);
            }
            Event::Scalar(text, style, anchor, _) => {
                (scalar(&restored(&text), style, place), anchor)
            }
            Event::SequenceStart(anchor, _) => {
                (Node { value: Value::List(self.children(depth)?), place }, anchor)
            }
            Event::MappingStart(anchor, _) => {
                let children = self.children(depth)?;
                children.chunks_exact(2).for_each(|entry| self.note_doubts(&entry[0], &entry[1]));
                (merged_map(children, place)?, anchor)
            }
            _ => return Err(Error::input(Code::Syntax, "expected a value here").at(&place)),
        };
        if anchor > 0 {
            self.charge(&node, depth, &node.place)?;
            self.anchors.insert(anchor, node.clone());
        }
        Ok(node)
    }

    fn note_doubts(&mut self, key: &Node, value: &Node) {
        /// More are never shown.
        const MOST: usize = 100;
        let is_named = |name: &&str| key.text().is_ok_and(|key| names::same(key, name));
        if self.text_keys.is_none_or(|keys| keys.iter().any(is_named)) {
            let values = if value.is_list() { value.list() } else { std::slice::from_ref(value) };
            let doubts = values
                .iter()
                .filter(|value| value.is_plain())
                .filter_map(|value| doubt(key, value));
            self.doubts.extend(doubts.take(MOST - self.doubts.len()));
        }
    }

    fn children(&mut self, depth: usize) -> Result<Vec<Node>> {
        let mut children = Vec::new();
        loop {
            match self.next()? {
                (Event::SequenceEnd | Event::MappingEnd, _) => return Ok(children),
                (event, span) => children.push(self.node(event, span, depth + 1)?),
            }
        }
    }

    /// Counts a copy of `node` against the limits. Long text counts as several values.
    fn charge(&mut self, node: &Node, depth: usize, place: &Place) -> Result<()> {
        self.aliased_values += 1;
        match &node.value {
            _ if depth > limits::NESTING => return Err(too_deep(place)),
            Value::Scalar { text, .. } => self.aliased_values += text.len() / 64,
            Value::List(items) => {
                items.iter().try_for_each(|item| self.charge(item, depth + 1, place))?;
            }
            Value::Map(entries) => {
                let mut parts = entries.iter().flat_map(|(key, value)| [key, value]);
                parts.try_for_each(|part| self.charge(part, depth + 1, place))?;
            }
        }
        if self.aliased_values > limits::ALIASED_VALUES {
            let limit = limits::ALIASED_VALUES;
            let message = format!("the aliases expand to more than the limit of {limit} values");
            return Err(Error::input(Code::OverLimit, message).at(place));
        }
        Ok(())
    }
}

pub(super) fn too_deep(place: &Place) -> Error {
    Error::input(
        Code::OverLimit,
        format!("values are nested deeper than the limit of {}", limits::NESTING),
    )
    .at(place)
}

fn scalar(text: &str, style: ScalarStyle, place: Place) -> Node {
    // A word processor curls the quotes that were meant for YAML.
    let inside_curled = text.strip_prefix('“').and_then(|rest| rest.strip_suffix('”'));
    match inside_curled.filter(|inside| !inside.contains(['“', '”'])) {
        Some(inside) if style == ScalarStyle::Plain => Node::scalar(inside, place),
        _ => {
            let quoted = style != ScalarStyle::Plain;
            Node { value: Value::Scalar { text: text.to_owned(), quoted }, place }
        }
    }
}

/// Pairs up a map's children, and adds what its `<<` keys bring that it does not have itself.
fn merged_map(children: Vec<Node>, place: Place) -> Result<Node> {
    let (mut entries, mut merges) = (Vec::new(), Vec::new());
    let mut children = children.into_iter();
    while let (Some(key), Some(value)) = (children.next(), children.next()) {
        if key.text()? == "<<" { merges.push(value) } else { entries.push((key, value)) }
    }
    let place = entries.first().map_or(place, |(key, _)| key.place.clone());
    if !merges.is_empty() {
        let folded = |key: &Node| names::fold(key.text().unwrap_or_default());
        let mut present: HashSet<String> = entries.iter().map(|(key, _)| folded(key)).collect();
        for map in merges.iter().flat_map(Node::list) {
            let new = map.entries()?.iter().filter(|(key, _)| present.insert(folded(key)));
            entries.extend(new.cloned());
        }
    }
    Node::map(entries, place)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String> {
        parse_yaml(&Source::new("test.yaml", text)).map(|node| node.to_json())
    }

    fn refusal(text: &str) -> String {
        read(text).unwrap_err().to_string()
    }

    #[test]
    fn scalars_keep_their_text() {
        let node = parse_yaml(&Source::new("t", "[NO, TRUE, NULL, 1e3, 007, 0...]")).unwrap();
        let texts: Vec<_> = node.list().iter().map(|item| item.text().unwrap()).collect();
        assert_eq!(texts, ["NO", "TRUE", "NULL", "1e3", "007", "0..."]);
    }

    #[test]
    fn a_merge_adds_only_the_keys_that_are_missing() {
        let merged = read("- &a {x: 1, y: 2}\n- {<<: *a, Y: 3}").unwrap();
        assert_eq!(merged, r#"[{"x":1,"y":2},{"Y":3,"x":1}]"#);
    }

    #[test]
    fn errors_point_at_their_line_after_accents() {
        assert!(refusal("é: ééé\nb: 1\nb: 2").contains("test.yaml:3:1"));
        assert!(refusal("a:\n\t- b: 1\n").contains("tab"));
    }

    #[test]
    fn french_spaces_go_with_keys_and_with_text() {
        for space in ["\u{a0}", "\u{202f}"] {
            for typed in ["a_: b_: c\nd_:_e_:_f", "{a_: b_: c, d_:_e_:_f}"] {
                let node = parse_yaml(&Source::new("t", &typed.replace('_', space))).unwrap();
                let texts =
                    ["a", "d"].map(|key| node.fields().unwrap().text(key).unwrap().unwrap());
                assert_eq!(texts, ["b_: c", "e_:_f"].map(|text| text.replace('_', space)));
            }
        }
    }

    #[test]
    fn growth_is_bounded() {
        let row = |item: &str| format!("[{}]", vec![item; 1500].join(","));
        let bomb = format!("a: &a {}\nb: {}", row("x"), row("*a"));
        assert!(refusal(&bomb).contains("aliases expand"));
        assert!(refusal(&"- ".repeat(200)).contains("nested deeper"));
    }
}
