//! Runs of empty cells as letters, which is how addresses and game IDs shorten a grid.

/// The letters from this one to `z` stand for 1, 2, 3, ... empty cells.
#[derive(Clone, Copy)]
pub(super) struct BlankRuns(pub char);

impl BlankRuns {
    /// How many cells `letter` stands for, if it is one of them.
    pub fn length(self, letter: char) -> Option<usize> {
        (self.0..='z').position(|known| known == letter).map(|position| position + 1)
    }

    /// The cells' codes in order, with letters for those that have none, and `between` where two
    /// codes meet.
    pub fn write(self, codes: &[Option<String>], between: &str) -> String {
        let longest = (self.0..='z').count();
        let mut text = String::new();
        for alike in codes.chunk_by(|a, b| a.is_some() == b.is_some()) {
            if alike[0].is_some() {
                text += &alike.iter().flatten().cloned().collect::<Vec<_>>().join(between);
            } else {
                text.extend(
                    alike.chunks(longest).filter_map(|run| (self.0..='z').nth(run.len() - 1)),
                );
            }
        }
        text
    }
}
