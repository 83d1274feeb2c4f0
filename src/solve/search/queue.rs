//! Which variable to decide next: the open one that took part in a conflict most recently.

/// Variables in a linked list. Variable 0, which is never open, is both its ends.
pub(super) struct Queue {
    older: Vec<u32>,
    newer: Vec<u32>,
    stamps: Vec<u64>,
    /// No variable newer than this one is open.
    cursor: usize,
}

impl Queue {
    pub fn new(variables: usize) -> Self {
        let count = variables as u32;
        Self {
            older: (0..count).map(|variable| (variable + 1) % count).collect(),
            newer: (0..count).map(|variable| (variable + count - 1) % count).collect(),
            stamps: (0..count).map(|variable| u64::from((count - variable) % count)).collect(),
            cursor: 1 % variables,
        }
    }

    /// Moves decided variables to the front, keeping their order.
    pub fn promote(&mut self, variables: &mut [usize]) {
        variables.sort_unstable_by_key(|&variable| self.stamps[variable]);
        for &variable in &*variables {
            self.stamps[variable] = self.stamps[self.older[0] as usize] + 1;
            let (older, newer) = (self.older[variable], self.newer[variable]);
            self.newer[older as usize] = newer;
            self.older[newer as usize] = older;
            let newest = self.older[0];
            (self.older[variable], self.newer[variable]) = (newest, 0);
            (self.newer[newest as usize], self.older[0]) = (variable as u32, variable as u32);
        }
    }

    pub fn reopen(&mut self, variable: usize) {
        if self.stamps[variable] > self.stamps[self.cursor] {
            self.cursor = variable;
        }
    }

    pub fn next(&mut self, is_open: impl Fn(usize) -> bool) -> Option<usize> {
        while self.cursor != 0 && !is_open(self.cursor) {
            self.cursor = self.older[self.cursor] as usize;
        }
        (self.cursor != 0).then_some(self.cursor)
    }
}
