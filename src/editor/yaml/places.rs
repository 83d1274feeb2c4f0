//! From a place in the text to the keys and positions that lead there.

use serde_json::Value;

use super::values::source;
use crate::base::Source;
use crate::input::written::{Member, Written};

pub struct Places {
    source: Source,
    root: Option<Written>,
}

impl Places {
    pub fn new(text: &str) -> Self {
        let source = source(text);
        Self { root: Written::read(&source).ok().flatten(), source }
    }

    /// Both count from 1.
    pub fn at(&self, line: usize, column: usize) -> Vec<Value> {
        let line = self.source.text().split_inclusive('\n').nth(line.saturating_sub(1));
        let Some(line) = line else { return Vec::new() };
        let within = line.char_indices().nth(column.saturating_sub(1)).map_or(0, |it| it.0);
        let offset = self.source.place_of(&line[within..]).start();
        let (mut path, mut node) = (Vec::new(), self.root.as_ref());
        while let Some(members) = node.map(|node| &node.members) {
            let holds =
                |it: &(usize, &Member)| (it.1.start..=it.1.value.range.end).contains(&offset);
            // A whole map is placed at its first key.
            let is_part =
                |it: &(usize, &Member)| it.0 > 0 || it.1.key.is_none() || it.1.start < offset;
            let found = members.iter().enumerate().find(holds).filter(is_part);
            path.extend(found.map(step));
            node = found.map(|found| &found.1.value);
        }
        path
    }

    /// Of the first value that ends in `text`, as the path of a file does in its name.
    pub fn of_text(&self, text: &str) -> Vec<Value> {
        self.root.as_ref().and_then(|root| self.search(root, text)).unwrap_or_default()
    }

    fn search(&self, node: &Written, text: &str) -> Option<Vec<Value>> {
        if node.members.is_empty() {
            let typed = self.source.text().get(node.range.clone())?.trim_matches(['"', '\'']);
            return (!typed.is_empty() && typed.ends_with(text)).then(Vec::new);
        }
        let within =
            |it: (usize, &Member)| Some([vec![step(it)], self.search(&it.1.value, text)?].concat());
        node.members.iter().enumerate().find_map(within)
    }
}

fn step((index, member): (usize, &Member)) -> Value {
    member.key.as_deref().map_or(index.into(), Value::from)
}
