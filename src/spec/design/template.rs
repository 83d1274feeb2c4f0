//! Everything about a book's look that a template decides. Lengths are in points.

#[derive(Clone, Debug, Default)]
pub(crate) struct Template {
    pub margins: Margins,
    pub sizes: TypeSizes,
    pub lines: Lines,
    pub cells: Cells,
    /// The least room between puzzles.
    pub gap: f32,
    /// From one line of text to the next, in ems.
    pub line_spacing: f32,
    /// The ink of a highlighted cell, in percent.
    pub shade: u8,
    pub italics: bool,
    pub grey_text: bool,
    /// Without running heads, their text stands beside the page number.
    pub running_heads: bool,
    /// Without front matter, a book is set as sheets, with its title and rules above its puzzles.
    pub front_matter: bool,
    /// A book whose puzzles take no more pages than this needs no front matter.
    pub sheet_pages: usize,
    /// Each page of puzzles stands alone, with its heading, its rules and a line for a name.
    pub handouts: bool,
    /// A section starts under the one before it if there is room.
    pub run_on: bool,
    pub rules: bool,
    pub aids: bool,
    pub hints: bool,
}

/// No ink lies in them: running heads and page numbers are inside.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Margins {
    pub top: f32,
    pub bottom: f32,
    pub inside: f32,
    pub outer: f32,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TypeSizes {
    /// The floor for all text, clues included.
    pub smallest: f32,
    pub small: f32,
    pub body: f32,
    pub label: f32,
    pub heading: f32,
    pub title: f32,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Lines {
    pub thin: f32,
    pub heavy: f32,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cells {
    pub smallest: f32,
    /// Without `per_page`, a page takes as many puzzles as keep their cells this large.
    pub comfortable: f32,
    /// A grid of plain digits is comfortable at this width too, whatever its cells; 0 for never.
    pub grid: f32,
    pub largest: f32,
    /// The smallest that is wanted in a solution.
    pub solution: f32,
}
