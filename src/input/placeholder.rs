//! `{name}`, which stands in a spec for the name on each copy.

use super::Node;
use super::node::Value;

const SPELLINGS: [&str; 3] = ["{name}", "{Name}", "{NAME}"];
/// Stand for its braces while the YAML parser reads. They are no characters.
const OPENS: &str = "\u{fdd1}";
const CLOSES: &str = "\u{fdd2}";

pub(crate) fn has_name(text: &str) -> bool {
    SPELLINGS.iter().any(|spelling| text.contains(spelling))
}

pub(crate) fn with_name(text: &str, name: &str) -> String {
    unshielded(&shielded(text).replace(&format!("{OPENS}name{CLOSES}"), name))
}

/// Without quotes, YAML would take it, or `{volume}`, for a map. Each character keeps its index.
pub(super) fn shielded(text: &str) -> String {
    let shield =
        |text: String, spelling: &&str| text.replace(spelling, &format!("{OPENS}name{CLOSES}"));
    SPELLINGS.iter().fold(text.replace("{volume}", &format!("{OPENS}volume{CLOSES}")), shield)
}

pub(super) fn unshielded(text: &str) -> String {
    text.replace(OPENS, "{").replace(CLOSES, "}")
}

impl Node {
    /// The first value in it that has `{name}`.
    pub fn find_name(&self) -> Option<&Node> {
        match &self.value {
            Value::Scalar { text, .. } => has_name(text).then_some(self),
            Value::List(items) => items.iter().find_map(Self::find_name),
            Value::Map(entries) => entries.iter().find_map(|(_, value)| value.find_name()),
        }
    }

    /// With `name` in all its values.
    pub fn with_name(&self, name: &str) -> Self {
        let value = match &self.value {
            Value::Scalar { text, .. } if has_name(text) => {
                Value::Scalar { text: with_name(text, name), quoted: true }
            }
            Value::Scalar { .. } => self.value.clone(),
            Value::List(items) => Value::List(items.iter().map(|it| it.with_name(name)).collect()),
            Value::Map(entries) => {
                Value::Map(entries.iter().map(|it| (it.0.clone(), it.1.with_name(name))).collect())
            }
        };
        Self { value, place: self.place.clone() }
    }
}
