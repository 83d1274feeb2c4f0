//! The built-in designs of cover, their colours and their display fonts.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Classic,
    Bold,
    Elegant,
    Playful,
    Mosaic,
}

/// Each style's name, its usual colour and its usual font. The first is the default.
pub(super) const STYLES: [(&str, Style, &str, Option<&str>); 5] = [
    ("classic", Style::Classic, "navy", None),
    ("bold", Style::Bold, "black", Some("oswald")),
    ("elegant", Style::Elegant, "cream", Some("abril-fatface")),
    ("playful", Style::Playful, "yellow", Some("lobster")),
    ("mosaic", Style::Mosaic, "teal", Some("rubik")),
];

pub(super) const COLOURS: [(&str, u32); 17] = [
    ("gold", 0xffcf56),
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

pub(super) static DISPLAY_FONTS: [(&str, &[u8]); 4] = [
    ("oswald", include_bytes!("../../../fonts/Oswald-Bold.ttf")),
    ("abril-fatface", include_bytes!("../../../fonts/AbrilFatface-Regular.ttf")),
    ("lobster", include_bytes!("../../../fonts/Lobster-Regular.ttf")),
    ("rubik", include_bytes!("../../../fonts/Rubik-ExtraBold.ttf")),
];
