//! A map whose keys we define.

use super::{Node, names};
use crate::base::{Code, Result};

pub(crate) struct Fields<'a> {
    map: &'a Node,
    entries: Vec<Field<'a>>,
}

struct Field<'a> {
    folded: String,
    key: &'a Node,
    value: &'a Node,
}

impl Node {
    /// A map whose keys we define, matched however they are capitalised or separated.
    pub fn fields(&self) -> Result<Fields<'_>> {
        Fields::new(self)
    }
}

impl<'a> Fields<'a> {
    fn new(map: &'a Node) -> Result<Self> {
        let mut entries = Vec::new();
        for (key, value) in map.entries()? {
            entries.push(Field { folded: names::fold(key.text()?), key, value });
        }
        let mut seen = std::collections::HashMap::new();
        for field in &entries {
            if let Some(first) = seen.insert(&field.folded, field.key) {
                return Err(field.key.repeats(first));
            }
        }
        Ok(Self { map, entries })
    }

    /// The whole map, for errors that concern no single key.
    pub fn node(&self) -> &'a Node {
        self.map
    }

    fn field(&self, name: &str) -> Option<&Field<'a>> {
        let folded = names::fold(name);
        self.entries.iter().find(|field| field.folded == folded)
    }

    /// The value of `name`. A key with nothing after it counts as absent.
    pub fn get(&self, name: &str) -> Option<&'a Node> {
        self.field(name).map(|field| field.value).filter(|value| !value.is_blank())
    }

    /// The key `name` itself, as it was typed.
    pub fn key(&self, name: &str) -> Option<&'a Node> {
        self.field(name).map(|field| field.key)
    }

    /// The first of `names` that is here, with its key as it was typed.
    pub fn find<'n>(
        &self,
        mut names: impl Iterator<Item = &'n str>,
    ) -> Option<(&'n str, &'a Node)> {
        names.find_map(|name| Some((name, self.key(name)?)))
    }

    /// The items of `name`; none if it is absent.
    pub fn list(&self, name: &str) -> &'a [Node] {
        self.get(name).map_or(&[], Node::list)
    }

    pub fn require(&self, name: &str) -> Result<&'a Node> {
        self.get(name).ok_or_else(|| {
            let error = self
                .key(name)
                .unwrap_or(self.map)
                .error(Code::MissingKey, format!("`{name}` is missing"));
            error.help(format!("add `{name}:` and its value"))
        })
    }

    /// Reads the value of `name`, if there is one.
    pub fn read<T>(
        &self,
        name: &str,
        read: impl FnOnce(&'a Node) -> Result<T>,
    ) -> Result<Option<T>> {
        self.get(name).map(read).transpose()
    }

    pub fn text(&self, name: &str) -> Result<Option<String>> {
        self.read(name, |node| Ok(node.text()?.trim().to_owned()))
    }

    /// Refuses any key that is not one of `allowed`, and suggests the nearest that is.
    pub fn allow(&self, allowed: &[&str]) -> Result<()> {
        for field in &self.entries {
            field.key.choice("key", allowed)?;
        }
        Ok(())
    }
}
