//! Reading `front` and `back`: the parts of a book, in order.

use std::path::Path;
use std::sync::Arc;

use super::markdown::MarkdownReader;
use super::prose::Prose;
use crate::base::{Code, Error, Result};
use crate::drawing::Image;
use crate::input::Node;

const MOST_PARTS: usize = 200;
pub(crate) const IMAGE_ENDINGS: [&str; 7] = ["png", "jpg", "jpeg", "webp", "gif", "bmp", "svg"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BuiltIn {
    HalfTitle,
    Title,
    Copyright,
    Dedication,
    BelongsTo,
    Contents,
    Introduction,
    Levels,
    Rules,
    Hints,
    Solutions,
    Log,
    Notes,
    Blank,
}

#[derive(Clone)]
pub(crate) enum PartSpec {
    BuiltIn(BuiltIn),
    Prose(Arc<Prose>),
    Image(Arc<Image>),
}

impl BuiltIn {
    pub const NAMED: [(&str, Self); 14] = [
        ("half-title", Self::HalfTitle),
        ("title", Self::Title),
        ("copyright", Self::Copyright),
        ("dedication", Self::Dedication),
        ("belongs-to", Self::BelongsTo),
        ("contents", Self::Contents),
        ("introduction", Self::Introduction),
        ("levels", Self::Levels),
        ("rules", Self::Rules),
        ("hints", Self::Hints),
        ("solutions", Self::Solutions),
        ("log", Self::Log),
        ("notes", Self::Notes),
        ("blank", Self::Blank),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }
}

/// `seen` gains each built-in part that a book has only once, with where it is listed.
pub(super) fn read_parts<'n>(
    list: &'n Node,
    reader: &mut MarkdownReader<'_, '_>,
    seen: &mut Vec<(BuiltIn, &'n Node)>,
) -> Result<Vec<PartSpec>> {
    if list.list().len() > MOST_PARTS {
        return Err(
            list.error(Code::OverLimit, format!("this is over the limit of {MOST_PARTS} parts"))
        );
    }
    let mut read = |node: &'n Node| {
        if node.is_map() || MarkdownReader::is_file(node) {
            return Ok(PartSpec::Prose(Arc::new(reader.read(node)?)));
        }
        let ending = Path::new(node.text()?.trim()).extension().unwrap_or_default();
        if IMAGE_ENDINGS.iter().any(|image| ending.eq_ignore_ascii_case(image)) {
            return Ok(PartSpec::Image(reader.images.for_page(node, reader.files)?));
        }
        let part = node.choice("part", &BuiltIn::NAMED.map(|named| named.0)).map_err(|error| {
            error.or_help("give the path of a .md file or of an image, or `{markdown: TEXT}`")
        });
        let part = BuiltIn::NAMED[part?].1;
        if seen.iter().any(|earlier| earlier.0 == part) {
            return Err(node
                .error(Code::RepeatedKey, format!("the part `{}` is listed twice", part.name())));
        }
        seen.extend((!matches!(part, BuiltIn::Notes | BuiltIn::Blank)).then_some((part, node)));
        Ok(PartSpec::BuiltIn(part))
    };
    Error::all_or_errors(list.list().iter().map(&mut read))
}
