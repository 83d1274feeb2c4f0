//! The languages whose texts are built in.

use crate::base::Result;
use crate::input::names;

/// A language whose texts are built in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Locale {
    /// `en`
    #[default]
    English,
    /// `de`
    German,
    /// `fr`
    French,
    /// `es`
    Spanish,
}

impl Locale {
    pub(crate) const ALL: [Self; 4] = [Self::English, Self::German, Self::French, Self::Spanish];

    /// From a tag or a name, as people type it: `de`, `DE`, `de-AT`, `German` or `Deutsch`.
    pub fn new(typed: &str) -> Result<Self> {
        let first = typed.trim().split(['-', '_', '.', ' ', '(']).next().unwrap_or_default();
        let is_named = |locale: &Self| locale.names().iter().any(|name| names::same(first, name));
        Self::ALL.into_iter().find(is_named).ok_or_else(|| {
            let tags = Self::ALL.map(Self::tag).join(", ");
            names::unknown("language", typed, &[])
                .help(format!("use one of {tags}; any other language needs a `strings` file"))
        })
    }

    /// Its two letters in ISO 639.
    pub fn tag(self) -> &'static str {
        self.names()[0]
    }

    fn names(self) -> &'static [&'static str] {
        match self {
            Self::English => &["en", "eng", "english", "englisch", "anglais", "inglés", "ingles"],
            Self::German => &["de", "deu", "ger", "german", "deutsch", "allemand", "alemán"],
            Self::French => &["fr", "fra", "fre", "french", "français", "francais", "französisch"],
            Self::Spanish => &["es", "spa", "spanish", "español", "espanol", "castellano"],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_is_known_by_its_tag_or_its_name() {
        for typed in ["de", " DE", "de-DE", "de_AT.UTF-8", "German", "Deutsch", "German (Austria)"]
        {
            assert_eq!(Locale::new(typed).unwrap(), Locale::German, "{typed}");
        }
        assert_eq!(Locale::new("Franc\u{327}ais").unwrap(), Locale::French);
        assert_eq!(Locale::new("ESPAÑOL").unwrap(), Locale::Spanish);
        assert!(Locale::new("it").unwrap_err().to_string().contains("`strings` file"));
    }
}
