//! Keeps a flood of like warnings from burying the others.

use super::{Code, Diagnostic};

const MOST_OF_A_KIND: usize = 10;

/// Counts the warnings of each kind, in the order in which the kinds came up.
#[derive(Default)]
pub(crate) struct WarningCap(Vec<(Code, usize)>);

impl WarningCap {
    /// The first few of each kind, and then one for each kind that counts the rest.
    pub fn apply(warnings: Vec<Diagnostic>) -> Vec<Diagnostic> {
        let mut cap = Self::default();
        [cap.admit(warnings), cap.rest()].concat()
    }

    /// Those of `warnings` whose kind has not come up too often yet.
    pub fn admit(&mut self, mut warnings: Vec<Diagnostic>) -> Vec<Diagnostic> {
        warnings.retain(|warning| {
            let known = self.0.iter().position(|seen| seen.0 == warning.code);
            let index = known.unwrap_or_else(|| {
                self.0.push((warning.code, 0));
                self.0.len() - 1
            });
            self.0[index].1 += 1;
            self.0[index].1 <= MOST_OF_A_KIND
        });
        warnings
    }

    /// A warning for each kind of which some were held back.
    pub fn rest(self) -> Vec<Diagnostic> {
        let floods = self.0.into_iter().filter(|&(_, count)| count > MOST_OF_A_KIND);
        let summary = |(code, count): (Code, usize)| {
            let (more, kind) = (count - MOST_OF_A_KIND, code.name());
            Diagnostic::warning(code, format!("and {more} more warnings of the kind `{kind}`"))
        };
        floods.map(summary).collect()
    }
}
