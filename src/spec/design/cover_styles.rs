//! The built-in designs of cover, and their display fonts.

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

pub(super) static DISPLAY_FONTS: [(&str, &[u8]); 4] = [
    ("oswald", include_bytes!("../../../fonts/Oswald-Bold.ttf")),
    ("abril-fatface", include_bytes!("../../../fonts/AbrilFatface-Regular.ttf")),
    ("lobster", include_bytes!("../../../fonts/Lobster-Regular.ttf")),
    ("rubik", include_bytes!("../../../fonts/Rubik-ExtraBold.ttf")),
];
