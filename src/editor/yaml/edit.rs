//! One change from the form. It is made to the values and to the text, and the two must agree.

use serde_json::{Map, Value};

use super::spell;
use super::splice::Splicer;
use super::values::{member, source, values};
use crate::base::{Code, limits};
use crate::editor::question::not_understood;
use crate::input::names;
use crate::input::written::{Shape, Written};
use crate::{Error, Result};

/// Each costs a reading of the text. A list that changes more is written anew, without its comments.
const MOST_ITEMS_CHANGED: usize = 200;

pub struct Edit {
    /// Keys, and positions in lists.
    path: Vec<Value>,
    change: Change,
}

enum Change {
    /// Null leaves a key blank. The position after a list's last adds an item.
    Set(Value),
    Remove,
    MoveTo(usize),
}

impl Edit {
    /// `{path, set}`, `{path, moveTo}`, or only `{path}` to remove.
    pub fn read(json: &Value) -> Result<Self> {
        let path =
            json["path"].as_array().filter(|path| (1..=limits::NESTING).contains(&path.len()));
        let change = match (json.get("set"), json["moveTo"].as_u64()) {
            (Some(value), _) => Change::Set(value.clone()),
            (_, Some(to)) => Change::MoveTo(to as usize),
            _ => Change::Remove,
        };
        Ok(Self { path: path.ok_or_else(|| not_understood("path"))?.clone(), change })
    }

    pub fn apply(&self, text: &str) -> Result<String> {
        let (source, before) = (source(text), values(text)?);
        let mut after = before.clone();
        self.apply_to(&mut after, &self.path).ok_or_else(|| not_understood("path"))?;
        let root = Written::read(&source)?.filter(|root| !root.members.is_empty());
        if after == before && !matches!(self.change, Change::Remove) {
            return Ok(text.to_owned());
        }
        // Whatever is an alias of the changed value changes with it.
        let compared = if text.contains('&') && text.contains('*') { &self.path[..] } else { &[] };
        let agrees =
            |new: &String| values(new).is_ok_and(|new| at(&new, compared) == at(&after, compared));
        let attempt = |is_terse| {
            let splicer = Splicer { text: source.text(), is_terse };
            let new = match &root {
                Some(root) => self.splice(&splicer, root, &before, &after),
                None => Some(appended(source.text(), &after)),
            };
            new.filter(agrees)
        };
        attempt(false).or_else(|| attempt(true)).ok_or_else(|| {
            Error::input(
                Code::CannotEdit,
                "the form cannot make this change to the YAML as it is written",
            )
        })
    }

    fn apply_to(&self, value: &mut Value, path: &[Value]) -> Option<()> {
        let (step, rest) = path.split_first()?;
        let removes = matches!(self.change, Change::Remove | Change::Set(Value::Null));
        if removes && at(value, path).is_null() && step.is_string() {
            return Some(());
        }
        let own = if let Some(key) = step.as_str() {
            if !value.is_object() {
                *value = Map::new().into();
            }
            let map = value.as_object_mut()?;
            let key =
                map.keys().find(|typed| names::same(typed, key)).map_or(key, |it| it).to_owned();
            if removes && rest.is_empty() {
                return map.shift_remove(&key).map(drop);
            }
            map.entry(key).or_insert(Value::Null)
        } else {
            // One value stands for a list of one.
            if !value.is_array() {
                *value = Some(value.take()).into_iter().filter(|it| !it.is_null()).collect();
            }
            let (items, index) = (value.as_array_mut()?, step.as_u64()? as usize);
            match (&self.change, rest) {
                (Change::Set(_), _) if index == items.len() => items.push(Value::Null),
                (Change::Remove | Change::MoveTo(_), []) => {
                    let item = (index < items.len()).then(|| items.remove(index))?;
                    if let Change::MoveTo(to) = self.change {
                        items.insert(to.min(items.len()), item);
                    }
                    return Some(());
                }
                _ => {}
            }
            items.get_mut(index)?
        };
        match (&self.change, rest) {
            (Change::Set(new), []) => own.clone_from(new),
            _ => self.apply_to(own, rest)?,
        }
        Some(())
    }

    /// Follows the path as far as the text does, and writes from there.
    fn splice(
        &self,
        splicer: &Splicer<'_>,
        root: &Written,
        before: &Value,
        after: &Value,
    ) -> Option<String> {
        let (mut holder, mut node) = (None, root);
        for (depth, step) in self.path.iter().enumerate() {
            let (new, is_last) = (at(after, &self.path[..=depth]), depth + 1 == self.path.len());
            let anew = || {
                let (parent, index) = holder?;
                Some(splicer.replace(parent, index, at(after, &self.path[..depth])))
            };
            let shape = if step.is_string() { Shape::Map } else { Shape::List };
            let is_there = !at(before, &self.path[..=depth]).is_null();
            let Some(index) = position(node, step) else {
                return match node.shape == shape && !node.members.is_empty() {
                    _ if new.is_null() && !is_there => Some(splicer.text.to_owned()),
                    true => Some(splicer.add(node, step.as_str(), new)),
                    false => anew(),
                };
            };
            let (member, has_merge) =
                (&node.members[index], position(node, &"<<".into()).is_some());
            // A blank key keeps its comment in place, and hides the merged key of its name.
            let stays = member.key.is_some() && (has_merge || splicer.has_remark(member));
            return match &self.change {
                _ if !is_last => {
                    (holder, node) = (Some((node, index)), &member.value);
                    continue;
                }
                Change::Set(_) => {
                    (self.item_by_item(splicer.text, &member.value, at(before, &self.path)))
                        .or_else(|| Some(splicer.replace(node, index, new)))
                }
                Change::MoveTo(to) => Some(splicer.shift(node, index, *to)),
                Change::Remove if stays => Some(splicer.replace(node, index, new)),
                Change::Remove if node.members.len() == 1 && depth > 0 => anew(),
                Change::Remove => Some(splicer.remove(node, index)),
            };
        }
        None
    }

    /// Changes a list that has comments or braces in it so that the items that stay keep theirs.
    fn item_by_item(&self, text: &str, list: &Written, old: &Value) -> Option<String> {
        let (Change::Set(Value::Array(new)), Value::Array(old)) = (&self.change, old) else {
            return None;
        };
        let end = text[list.range.end..].find('\n').map_or(text.len(), |end| list.range.end + end);
        text[list.range.start..if list.is_flow { list.range.end } else { end }].find(['#', '{'])?;
        let (mut items, mut changes) = (old.clone(), Vec::new());
        for (index, item) in new.iter().enumerate() {
            let is_spare = |it: &Value| !new[index..].contains(it);
            let mut found = items[index..].iter().position(|it| it == item).map(|at| index + at);
            if found.is_none() {
                let at = if items.get(index).is_some_and(is_spare) { index } else { items.len() };
                items.splice(at..items.len().min(at + 1), [item.clone()]);
                changes.push((at, Change::Set(item.clone())));
                found = Some(at);
            }
            while let Some(at) = found.filter(|&at| at > index) {
                let item = items.remove(if is_spare(&items[index]) { index } else { at });
                if is_spare(&item) {
                    changes.push((index, Change::Remove));
                    found = Some(at - 1);
                } else {
                    items.insert(index, item);
                    changes.push((at, Change::MoveTo(index)));
                    found = None;
                }
            }
            if changes.len() > MOST_ITEMS_CHANGED {
                return None;
            }
        }
        changes.extend((new.len()..items.len()).rev().map(|index| (index, Change::Remove)));
        let apply = |text: String, (index, change): (usize, Change)| {
            Self { path: [&self.path[..], &[index.into()]].concat(), change }.apply(&text).ok()
        };
        (changes.len() <= MOST_ITEMS_CHANGED)
            .then(|| changes.into_iter().try_fold(text.to_owned(), apply))?
    }
}

fn at<'a>(value: &'a Value, path: &[Value]) -> &'a Value {
    path.iter().fold(value, |value, step| match (step.as_str(), step.as_u64()) {
        (Some(key), _) => member(value, key),
        (_, Some(0)) if !value.is_array() => value,
        (_, index) => &value[index.unwrap_or(u64::MAX) as usize],
    })
}

fn position(node: &Written, step: &Value) -> Option<usize> {
    match step.as_str() {
        Some(key) => node
            .members
            .iter()
            .position(|it| it.key.as_ref().is_some_and(|it| names::same(it, key))),
        None => Some(step.as_u64()? as usize)
            .filter(|&at| node.shape == Shape::List && at < node.members.len()),
    }
}

/// For a text that has no keys yet.
fn appended(text: &str, values: &Value) -> String {
    let entry = |(key, value): (&String, &Value)| {
        format!("{}:{}\n", spell::of_key(key), spell::after_colon(value, 0, false))
    };
    text.to_owned() + &String::from_iter(values.as_object().into_iter().flatten().map(entry))
}
