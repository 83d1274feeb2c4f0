//! Reading the `cover` key.

use std::sync::Arc;

use super::cover_styles::{COLOURS, DISPLAY_FONTS, STYLES, Style};
use super::font_files::set_face;
use super::images::ImageReader;
use super::keys::COVER_KEYS;
use super::printable::printable;
use crate::base::{Code, Result, limits};
use crate::drawing::{Colour, Face, Fonts, Image};
use crate::input::{Fields, Node, Resolver, names};

const MOST_BADGES: usize = 3;
/// In characters.
const LONGEST_BADGE: usize = 30;
const MOST_LINES: usize = 4;

/// What the spec asks of the cover.
pub(crate) struct Cover {
    pub style: Style,
    pub colour: Colour,
    pub accent: Option<Colour>,
    /// Whether the title has a font of its own.
    pub has_display_font: bool,
    pub blurb: Option<String>,
    pub badges: Vec<String>,
    /// What stands in place of the lines that are made from the book's facts.
    pub lines: Option<Vec<String>>,
    pub image: Option<Arc<Image>>,
    pub back_image: Option<Arc<Image>>,
    pub logo: Option<Arc<Image>>,
    pub show_title: bool,
}

/// The cover that `node` asks for, if any. Its font becomes the display face of `fonts`.
pub(super) fn read_cover(
    node: &Node,
    fonts: &mut Fonts,
    images: &mut ImageReader,
    files: &mut Resolver<'_>,
) -> Result<Option<Cover>> {
    let no_keys = Node::map(Vec::new(), node.place().clone())?;
    if !node.is_map() && !node.flag()? {
        return Ok(None);
    }
    let fields = if node.is_map() { node } else { &no_keys }.fields()?;
    let keys: Vec<&str> = COVER_KEYS.iter().map(|key| key.0).chain(["color", "badges"]).collect();
    fields.allow(&keys)?;
    let style = fields.read("style", |node| node.choice("style", &STYLES.map(|style| style.0)))?;
    let (_, style, usual_colour, usual_font) = STYLES[style.unwrap_or(0)];
    let volume = files.volume;
    let colour = colour_of(&fields, "colour", volume)?.or(colour_of(&fields, "color", volume)?);
    let colour = colour.map_or_else(|| read_colour(usual_colour), Ok)?;
    let usual_font = usual_font.map(|name| Node::scalar(name, node.place().clone()));
    let has_display_font = match fields.get("font").or(usual_font.as_ref()) {
        Some(name) => read_font(name, fonts, files)?,
        None => false,
    };
    let badges = fields.get("badge").or(fields.get("badges"));
    let lines = fields.read("lines", |list| match list.text() {
        Ok(text) if names::same(text, "none") || list.flag().is_ok_and(|on| !on) => Ok(Vec::new()),
        _ => texts(list, MOST_LINES, usize::MAX, fonts),
    })?;
    let mut image = |key| fields.read(key, |node| images.for_cover(node, files, colour));
    Ok(Some(Cover {
        style,
        colour,
        accent: colour_of(&fields, "accent", volume)?,
        has_display_font,
        blurb: fields.read("blurb", |node| printable(node, fonts))?,
        badges: badges
            .map_or(Ok(Vec::new()), |list| texts(list, MOST_BADGES, LONGEST_BADGE, fonts))?,
        lines,
        image: image("image")?,
        back_image: image("back_image")?,
        logo: image("logo")?,
        show_title: fields.read("show_title", Node::flag)?.unwrap_or(true),
    }))
}

/// Says whether `name` is another font than the book's own.
fn read_font(name: &Node, fonts: &mut Fonts, files: &mut Resolver<'_>) -> Result<bool> {
    let bytes = if files.is_file(name)? {
        files.bytes(name, limits::ASSET_BYTES)?.into()
    } else {
        let known: Vec<&str> = DISPLAY_FONTS.iter().map(|font| font.0).chain(["book"]).collect();
        let Some(font) = DISPLAY_FONTS.get(name.choice("font or file", &known)?) else {
            return Ok(false);
        };
        font.1.into()
    };
    set_face(fonts, Face::Display, name, Arc::new(bytes), files).map(|()| true)
}

fn texts(list: &Node, most: usize, longest: usize, fonts: &Fonts) -> Result<Vec<String>> {
    if let Some(extra) = list.list().get(most) {
        return Err(extra
            .error(Code::OverLimit, format!("a cover has room for {most} of these"))
            .help("remove one"));
    }
    let text = |node: &Node| match printable(node, fonts)? {
        text if text.chars().count() > longest => Err(node
            .error(Code::OverLimit, format!("this is over the limit of {longest} characters"))
            .help("shorten it, or move it to `lines`")),
        text => Ok(text),
    };
    list.list().iter().filter(|node| !node.is_blank()).map(text).collect()
}

/// Of a list, the volumes of a series take the colours in turn.
fn colour_of(fields: &Fields<'_>, key: &str, volume: Option<usize>) -> Result<Option<Colour>> {
    match fields.key(key) {
        Some(typed) if fields.get(key).is_none() => Err(typed
            .error(Code::MissingKey, "the colour is missing")
            .help("put a hex value in quotes, because # starts a comment: \"#17345c\"")),
        _ => {
            let colours = fields.list(key).iter().map(|node| node.parse(read_colour));
            Ok(colours
                .collect::<Result<Vec<_>>>()?
                .into_iter()
                .cycle()
                .nth(volume.unwrap_or(1) - 1))
        }
    }
}

fn colour(hex: u32) -> Colour {
    let [_, red, green, blue] = hex.to_be_bytes();
    Colour::Rgb(red, green, blue)
}

fn read_colour(typed: &str) -> Result<Colour> {
    let digits = typed.trim().trim_start_matches('#');
    let digits: Option<Vec<u32>> = digits.chars().map(|digit| digit.to_digit(16)).collect();
    Ok(colour(match digits.as_deref() {
        Some(digits @ [_, _, _]) => digits.iter().fold(0, |hex, digit| (hex << 8) | (digit * 0x11)),
        Some(digits @ [_, _, _, _, _, _]) => digits.iter().fold(0, |hex, digit| (hex << 4) | digit),
        _ => COLOURS[names::choose("colour", typed, &COLOURS.map(|(name, _)| name))?].1,
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_is_a_name_or_hex() {
        for typed in ["White", "#FFF", "ffffff"] {
            assert_eq!(read_colour(typed).unwrap(), Colour::Rgb(255, 255, 255));
        }
        assert_eq!(read_colour("#17345c").unwrap(), Colour::Rgb(0x17, 0x34, 0x5c));
        assert!(read_colour("#12345").is_err());
    }
}
