//! The built-in texts: a folder for each language, and in it a file for each area.

/// One language's files, as one strings file.
macro_rules! texts {
    ($language:literal) => {
        texts!($language:
            "book", "packs", "loops", "calcudoku", "hanen", "sudoku", "kakuro", "killer-sudoku",
            "jigsaw-sudoku", "futoshiki", "slitherlink", "nonogram", "digits", "sums"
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

pub(crate) const BUILT_IN_FILE: &str = texts!("en");
