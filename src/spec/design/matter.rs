//! What a book says besides its puzzles.

/// The author's own words, and the parts that the book is to have.
#[derive(Clone, Default)]
pub(crate) struct Matter {
    pub title: Option<String>,
    pub subtitle: Option<String>,
    pub author: Option<String>,
    pub dedication: Option<String>,
    pub copyright: Option<String>,
    pub introduction: Option<String>,
    pub isbn: Option<String>,
    pub solutions: Solutions,
    pub hints: bool,
    /// Whether the pages will be bound or folded, and so face one another.
    pub is_bound: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Solutions {
    #[default]
    Back,
    Separate,
    None,
}
