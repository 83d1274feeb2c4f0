//! The built-in texts: a folder for each language, and in it a file for each area.

use super::Locale;

/// One language's files, as one strings file.
macro_rules! texts {
    ($language:literal) => {
        texts!($language:
            "book", "packs", "loops", "calcudoku", "hanen", "sudoku", "kakuro", "killer-sudoku",
            "jigsaw-sudoku", "futoshiki", "slitherlink", "nonogram", "digits", "sums", "pictures"
        )
    };
    ($language:literal: $($area:literal),+) => {
        concat!(
            "# Everything that a reader sees. A spec's `strings` file replaces any part of it, and may use the\n",
            "# {placeholders} of the text that it replaces.\n",
            $("\n", include_str!(concat!("../../templates/strings/", $language, "/", $area, ".yaml"))),+
        )
    };
}

/// All of a language's texts, as a strings file.
pub(crate) fn built_in_file(locale: Locale) -> &'static str {
    match locale {
        Locale::English => texts!("en"),
        Locale::German => texts!("de"),
        Locale::French => texts!("fr"),
        Locale::Spanish => texts!("es"),
    }
}
