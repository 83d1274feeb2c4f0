//! A section's words and pictures, from the spec, a file or the built-in ones.

use std::path::Path;

use super::design::IMAGE_ENDINGS;
use super::word_list;
use crate::base::{Code, Diagnostic, Error, Place, Result, Source, limits};
use crate::genres::themes::{Picture, WORD_LISTS, Word};
use crate::input::{Fields, Node, Resolver, names};
use crate::text::Language;

pub(crate) fn words(
    fields: &Fields<'_>,
    files: &mut Resolver<'_>,
    language: Language,
) -> Result<Vec<(Word, Place)>> {
    let (node, typed): (_, word_list::Typed) = match (fields.get("words"), fields.get("words_from"))
    {
        (Some(_), Some(from)) => {
            return Err(from
                .error(Code::Contradiction, "this section has both `words` and `words_from`")
                .help("keep one"));
        }
        (Some(list), None) => {
            files.warnings.extend(list.list().iter().filter_map(doubt));
            let items =
                list.list().iter().map(|item| Ok((item.text()?.to_owned(), item.place().clone())));
            (list, items.collect::<Result<_>>()?)
        }
        (None, Some(from)) => {
            let (_, source) = built_in_or_file(from, "word list", WORD_LISTS, files)?;
            (from, word_list::read(&source, &mut files.warnings))
        }
        (None, None) => return Ok(Vec::new()),
    };
    if typed.is_empty() {
        return Err(node.error(Code::EmptyList, "this list has no words"));
    }
    Error::all_or_errors(typed.into_iter().map(|(text, place)| {
        match Word::in_language(&text, language) {
            Ok(word) => Ok((word, place)),
            Err(error) => Err(error.at(&place)),
        }
    }))
}

/// Quotes say that an item is one phrase, unless it has several lines.
fn doubt(item: &Node) -> Option<Diagnostic> {
    let text = if item.is_plain() { item.place().text() } else { item.text().ok()?.trim() };
    let remedy = "write them in brackets: [cat, dog, cow]";
    word_list::doubt(text, item.place(), remedy).filter(|_| item.is_plain() || text.contains('\n'))
}

pub(super) fn pictures(list: &Node, files: &mut Resolver<'_>) -> Result<Vec<(Picture, Place)>> {
    if list.list().is_empty() {
        return Err(list.error(Code::EmptyList, "this list has no pictures"));
    }
    Error::all_or_errors(list.list().iter().map(|node| {
        refuse_image(node)?;
        let (name, source) = built_in_or_file(node, "picture", Picture::BUILT_IN, files)?;
        let picture = Picture::read(&name, &source).map_err(|error| error.at(node.place()))?;
        Ok((picture, node.place().clone()))
    }))
}

fn refuse_image(node: &Node) -> Result<()> {
    let ending = Path::new(node.text()?.trim()).extension().unwrap_or_default();
    if IMAGE_ENDINGS.iter().any(|image| ending.eq_ignore_ascii_case(image)) {
        let built_in: Vec<&str> = Picture::BUILT_IN.iter().map(|picture| picture.0).collect();
        return Err(node
            .error(Code::BadPicture, "`pictures` takes drawings in text, and cannot read an image")
            .help(format!(
                "draw it in a text file with `#` and `.`, or use one of: {}",
                built_in.join(", ")
            )));
    }
    Ok(())
}

/// A name and its text. The user's own file wins over a built-in of the same name, so that a
/// release that adds a built-in changes no existing book.
fn built_in_or_file(
    node: &Node,
    what: &str,
    built_in: &[(&str, &str)],
    files: &mut Resolver<'_>,
) -> Result<(String, Source)> {
    let typed = node.text()?.trim();
    if files.is_file(node)? {
        let stem = Path::new(typed).file_stem().unwrap_or_default().to_string_lossy();
        return Ok((stem.into_owned(), files.text(node, limits::TEXT_FILE_BYTES)?));
    }
    let known: Vec<&str> = built_in.iter().map(|item| item.0).collect();
    let index = node.parse(|typed| names::choose(&format!("{what} or file"), typed, &known))?;
    let (name, text) = built_in[index];
    Ok((name.to_owned(), Source::new(&format!("the built-in {what} {name}"), text)))
}
