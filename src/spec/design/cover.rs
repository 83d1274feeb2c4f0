//! Reading the `cover` key.

use std::sync::Arc;

use super::image::read_image;
use super::keys::COVER_KEYS;
use super::printable::printable;
use super::printer::Paper;
use crate::base::{Code, Result, limits};
use crate::drawing::{Colour, Fonts, Image};
use crate::input::{Node, Resolver, names};

/// The first is the default.
const COLOURS: [(&str, u32); 16] = [
    ("navy", 0x17345c),
    ("blue", 0x1560a8),
    ("teal", 0x0d5f66),
    ("green", 0x1f5c3a),
    ("red", 0xa8222b),
    ("burgundy", 0x6d1a2f),
    ("purple", 0x4d2a73),
    ("brown", 0x5a3a24),
    ("orange", 0xf29b38),
    ("yellow", 0xf7d046),
    ("pink", 0xf4b6c2),
    ("cream", 0xf6eedb),
    ("white", 0xffffff),
    ("grey", 0x3c434b),
    ("gray", 0x3c434b),
    ("black", 0x16181b),
];

/// What the spec asks of the cover.
pub(crate) struct Cover {
    pub colour: Colour,
    pub blurb: Option<String>,
    pub image: Option<Arc<Image>>,
    pub show_title: bool,
}

/// The cover that `node` asks for, if any, and the paper that it is to go around.
pub(super) fn read_cover(
    node: &Node,
    fonts: &Fonts,
    files: &mut Resolver<'_>,
) -> Result<Option<(Cover, Paper)>> {
    let mut cover =
        Cover { colour: colour(COLOURS[0].1), blurb: None, image: None, show_title: true };
    if !node.is_map() {
        return Ok(node.flag()?.then_some((cover, Paper::White)));
    }
    let fields = node.fields()?;
    let keys: Vec<&str> = COVER_KEYS.iter().map(|key| key.0).chain(["color"]).collect();
    fields.allow(&keys)?;
    if let Some(key) = fields.key("colour").or(fields.key("color")) {
        let value = fields.get("colour").or(fields.get("color")).ok_or_else(|| {
            key.error(Code::MissingKey, "the colour is missing")
                .help("put a hex value in quotes, because # starts a comment: \"#17345c\"")
        })?;
        cover.colour = value.parse(read_colour)?;
    }
    cover.blurb = fields.read("blurb", |node| printable(node, fonts))?;
    cover.show_title = fields.read("show_title", Node::flag)?.unwrap_or(true);
    cover.image = fields.read("image", |node| {
        let image = read_image(files.bytes(node, limits::ASSET_BYTES)?);
        image.map(Arc::new).map_err(|error| error.at(node.place()))
    })?;
    let paper = fields.read("paper", |node| node.choice("paper", &["white", "cream"]))?;
    Ok(Some((cover, [Paper::White, Paper::Cream][paper.unwrap_or(0)])))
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
