//! A section's words and pictures, from the spec, a file or the built-in ones.

use std::collections::BTreeSet;
use std::path::Path;

use super::design::{IMAGE_ENDINGS, read_raster};
use super::{svg_file, word_list};
use crate::base::{Code, Diagnostic, Error, Place, Result, Source, limits};
use crate::genres::Genre;
use crate::genres::themes::{Picture, Silhouette, Word, gallery, word_lists_for};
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
            let lists = word_lists_for(from.text()?, language.word_lists);
            let lists: Vec<_> = lists.iter().map(|(name, words)| (name.as_str(), *words)).collect();
            let (_, source) = built_in_or_file(from, "word list", &lists, files)?;
            (from, word_list::read(&source, &mut files.warnings))
        }
        (None, None) => return Ok(Vec::new()),
    };
    if typed.is_empty() {
        return Err(node.error(Code::EmptyList, "this list has no words"));
    }
    Error::all_or_errors(typed.into_iter().map(|(text, place)| {
        match Word::in_language(&text, language) {
            Ok(word) => {
                files.warnings.extend(word.doubt().map(|doubt| doubt.at(&place)));
                Ok((word, place))
            }
            Err(error) => Err(error.at(&place)),
        }
    }))
}

/// With each phrase that takes several grids replaced by its parts.
pub(super) fn in_parts(
    words: Vec<(Word, Place)>,
    language: Language,
) -> Result<Vec<(Word, Place)>> {
    let parts = Error::all_or_errors(words.into_iter().map(|(word, place)| {
        let parts = word.parts(language).map_err(|error| error.at(&place))?;
        Ok(Vec::from_iter(parts.into_iter().map(|part| (part, place.clone()))))
    }));
    Ok(parts?.concat())
}

/// Quotes say that an item is one phrase, unless it has several lines.
fn doubt(item: &Node) -> Option<Diagnostic> {
    let text = if item.is_plain() { item.place().text() } else { item.text().ok()?.trim() };
    let remedy = "write them in brackets: [cat, dog, cow]";
    word_list::doubt(text, item.place(), remedy).filter(|_| item.is_plain() || text.contains('\n'))
}

/// The pictures that a list names, and the gallery's themes that it does.
type Pictures = (Vec<(Picture, Place)>, Vec<&'static str>);

pub(super) fn pictures(
    list: &Node,
    genre: &dyn Genre,
    files: &mut Resolver<'_>,
) -> Result<Pictures> {
    if list.list().is_empty() {
        return Err(list.error(Code::EmptyList, "this list has no pictures"));
    }
    if list.list().iter().filter(|node| is_image(node)).count() > limits::PICTURE_IMAGES {
        let message = format!("this list is over the limit of {} images", limits::PICTURE_IMAGES);
        return Err(list.error(Code::OverLimit, message));
    }
    let mut themes = BTreeSet::new();
    let mut read = |node: &Node| {
        if is_image(node) {
            return image(node, files).map(|picture| vec![picture]);
        } else if genre.is_a_picture() && !files.is_file(node)? {
            return of_gallery(node.text()?, &mut themes).map(Vec::from_iter);
        }
        let known = [Picture::BUILT_IN, Picture::OCCASIONS].concat();
        let (name, source) = built_in_or_file(node, "picture", &known, files)?;
        if let Some(pictures) = Picture::of_occasion(&name)
            && !files.is_file(node)?
        {
            return Ok(pictures);
        }
        let read = if genre.is_a_picture() { Picture::read_any } else { Picture::read };
        Ok(vec![read(&name, &source)?])
    };
    let placed = list.list().iter().map(|node| {
        let pictures = read(node).map_err(|error| error.at(node.place()))?;
        Ok(Vec::from_iter(pictures.into_iter().map(|picture| (picture, node.place().clone()))))
    });
    let pictures = Error::all_or_errors(placed)?;
    Ok((pictures.into_iter().flatten().collect(), themes.into_iter().collect()))
}

/// A theme is added to `themes`. The small drawings serve for the names that the gallery lacks.
fn of_gallery(typed: &str, themes: &mut BTreeSet<&'static str>) -> Result<Option<Picture>> {
    let is_typed = |name: &str| names::same(typed, name);
    let (all_themes, motifs) = (gallery::themes(), gallery::motifs().iter().map(|it| it.name));
    if let Some(theme) = all_themes.iter().find(|theme| is_typed(theme)) {
        themes.insert(theme);
        Ok(None)
    } else if let Some(name) = motifs.clone().find(|name| is_typed(name)) {
        Ok(Some(Picture::of_motif(name)))
    } else if let Some(drawing) = Picture::built_in(typed) {
        Ok(Some(drawing))
    } else {
        let known = Vec::from_iter(all_themes.iter().copied().chain(motifs));
        let nearest = names::nearest(typed, &known).map(|name| format!("did you mean `{name}`? "));
        let message = format!("unknown picture, theme or file {}", names::quoted(typed));
        Err(Error::input(Code::UnknownName, message).help(format!(
            "{}`puzzlebook genres` lists the pictures; the themes are {}",
            nearest.unwrap_or_default(),
            all_themes.join(", ")
        )))
    }
}

fn ends_in(node: &Node, endings: &[&str]) -> bool {
    let ending = node.text().ok().and_then(|typed| Path::new(typed.trim()).extension());
    ending.is_some_and(|ending| endings.iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

/// Those that cannot be read count too, so that the message is about images.
fn is_image(node: &Node) -> bool {
    ends_in(node, &IMAGE_ENDINGS) || ends_in(node, &["jfif", "heic", "avif", "tif", "tiff", "svgz"])
}

fn image(node: &Node, files: &mut Resolver<'_>) -> Result<Picture> {
    let svg_file::Svg { raster, has_text } = if ends_in(node, &["svg"]) {
        svg_file::read(files.text(node, limits::SVG_BYTES)?.text())?
    } else {
        let raster = read_raster(files.bytes(node, limits::ASSET_BYTES)?)?;
        svg_file::Svg { raster, has_text: false }
    };
    let convert = "convert its text to paths, or save it as PNG";
    let Some(silhouette) = Silhouette::of(&raster) else {
        let help = if has_text { convert } else { "use one bold shape on a plain ground" };
        return Err(node.error(Code::BadPicture, "no shape stands out in this image").help(help));
    };
    if has_text {
        let warning = Diagnostic::warning(Code::Mended, "the text in this image is left out");
        files.warnings.push(warning.with_help(convert).at(node.place()));
    }
    Ok(Picture::of_image(&stem(node)?, silhouette))
}

fn stem(node: &Node) -> Result<String> {
    let typed = node.text()?.trim().replace('\\', "/");
    Ok(Path::new(&typed).file_stem().unwrap_or_default().to_string_lossy().into_owned())
}

/// A name and its text. The user's own file wins over a built-in of the same name, so that a
/// release that adds a built-in changes no existing book.
fn built_in_or_file(
    node: &Node,
    what: &str,
    built_in: &[(&str, &str)],
    files: &mut Resolver<'_>,
) -> Result<(String, Source)> {
    if files.is_file(node)? {
        return Ok((stem(node)?, files.text(node, limits::TEXT_FILE_BYTES)?));
    }
    let known: Vec<&str> = built_in.iter().map(|item| item.0).collect();
    let index = node.parse(|typed| names::choose(&format!("{what} or file"), typed, &known))?;
    let (name, text) = built_in[index];
    Ok((name.to_owned(), Source::new(&format!("the built-in {what} {name}"), text)))
}
