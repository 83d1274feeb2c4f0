//! The keys that arrange puzzles on their pages. A section's own win over the book's.

use crate::base::{Code, Result};
use crate::input::{Fields, Node};
use crate::text::Strings;

pub(crate) const RULES_PLACES: [&str; 2] = ["front", "section"];
/// The numbers of solutions that make rows and columns.
pub(crate) const SOLUTIONS_PER_PAGE: [u64; 13] = [1, 2, 3, 4, 6, 8, 9, 12, 15, 16, 20, 24, 30];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Arrangement {
    pub solutions_per_page: Option<usize>,
    pub hides_page_references: bool,
    /// Whether a genre's rules stand where its puzzles begin.
    pub has_rules_in_section: bool,
    pub hides_levels: bool,
    /// Whether a sheet, which has no page of rules, solves their example.
    pub has_example: bool,
}

impl Arrangement {
    pub const KEYS: [&str; 5] =
        ["show_levels", "example", "solutions_per_page", "page_references", "rules"];

    /// This, with what `fields` say instead.
    pub fn read(self, fields: &Fields<'_>) -> Result<Self> {
        let in_section = fields
            .read("rules", |node| Ok(node.choice("place for the rules", &RULES_PLACES)? == 1))?;
        let references = fields.read("page_references", Node::flag)?;
        let count = fields.read("solutions_per_page", |node| {
            read_count(node, "solutions_per_page", &SOLUTIONS_PER_PAGE)
        })?;
        let levels = fields.read("show_levels", Node::flag)?;
        Ok(Self {
            hides_levels: levels.map_or(self.hides_levels, |shown| !shown),
            has_example: fields.read("example", Node::flag)?.unwrap_or(self.has_example),
            solutions_per_page: count.or(self.solutions_per_page),
            hides_page_references: references.map_or(self.hides_page_references, |shown| !shown),
            has_rules_in_section: in_section.unwrap_or(self.has_rules_in_section),
        })
    }
}

/// One of the `counts` that `key` may have.
pub(crate) fn read_count(node: &Node, key: &str, counts: &[u64]) -> Result<usize> {
    let count = node.number(1..=u64::MAX).ok().filter(|count| counts.contains(count));
    count.map(|count| count as usize).ok_or_else(|| {
        let counts = Strings::built_in().one_of(counts);
        node.error(Code::BadValue, "that many grids do not divide a page")
            .help(format!("use `{key}` {counts}"))
    })
}
