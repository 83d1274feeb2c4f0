//! A user's strings file, which replaces built-in texts.

use std::collections::BTreeMap;

use super::placeholder::{Placeholder, own_words};
use super::strings::joined;
use super::{Locale, Strings};
use crate::base::{Code, Diagnostic, Result};
use crate::input::{Node, names};

/// A file's texts by their full keys, each with its place.
type Given<'a> = BTreeMap<String, (&'a str, &'a Node)>;

/// The keys that name a language, rather than say something in it.
const TAGS: [&str; 2] = ["book.language", "book.grammar"];

impl Strings {
    /// The texts of `locale`, with those that a user's file replaces.
    pub fn read(locale: Locale, file: &Node, warnings: &mut Vec<Diagnostic>) -> Result<Self> {
        let (base, mut given) = (Self::of(locale), Given::new());
        base.gather("", file, &mut given, warnings)?;
        let mut texts = base.texts.clone();
        texts.extend(given.iter().map(|(key, &(text, _))| (key.clone(), text.to_owned())));
        let strings = Self::new(texts, locale);
        warnings.extend(strings.untranslated(&given, locale));
        Ok(strings)
    }

    /// A warning, if the file names its language and some texts are still in a built-in other one.
    fn untranslated(&self, given: &Given<'_>, base: Locale) -> Option<Diagnostic> {
        let &(tag, node) = given.get(TAGS[0])?;
        let wanted = Locale::new(tag).ok();
        let is_left = |&(key, text): &(&String, &String)| {
            let has_it = |locale| Self::of(locale).texts.get(key) == Some(text);
            let own = own_words(text);
            let words = own.split(|c: char| !c.is_alphabetic()).filter(|it| it.len() > 1).count();
            // Languages share words, such as Sudoku. Of a fifth, only the file can say which.
            let is_at_home = match wanted {
                Some(wanted) => has_it(wanted),
                None if given.contains_key(key) => {
                    words == 1 || !has_it(Locale::English) && !has_it(base)
                }
                None => Locale::ALL.into_iter().all(has_it),
            };
            words > 0 && !is_at_home && Locale::ALL.into_iter().any(has_it)
        };
        let texts = self.texts.iter().filter(|(key, _)| !TAGS.contains(&key.as_str()));
        let left: Vec<&String> = texts.filter(is_left).map(|(key, _)| key).collect();
        let (first, tag) = (left.first()?, names::quoted(tag));
        let message = match left.len() {
            1 => format!("1 text is in another language than {tag}: `{first}`"),
            count => format!("{count} texts are in another language than {tag}, such as `{first}`"),
        };
        let warning = Diagnostic::warning(Code::Untranslated, message).at(node.place());
        Some(match wanted {
            Some(wanted) if wanted != base => {
                warning.with_help(format!("add `language: {}` to the spec", wanted.tag()))
            }
            _ => warning,
        })
    }

    /// Adds the texts under `node` to `given`, by their full keys.
    fn gather<'a>(
        &self,
        key: &str,
        node: &'a Node,
        given: &mut Given<'a>,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<()> {
        if let Some(original) = self.texts.get(key) {
            let text = node.text()?.trim_end_matches('\n');
            let is_known =
                |used: &Placeholder<'_>| Placeholder::all_in(original).any(|it| it.is(used.name));
            if let Some(Placeholder { name, .. }) =
                Placeholder::all_in(text).find(|it| !is_known(it))
            {
                return Err(node
                    .error(
                        Code::UnknownPlaceholder,
                        format!("`{key}` has no placeholder {{{name}}}"),
                    )
                    .help(format!("the built-in text is: {original}")));
            }
            return match given.insert(key.to_owned(), (text, node)) {
                Some((other, first)) if other != text => Err(node
                    .error(Code::RepeatedKey, format!("the key `{key}` is repeated"))
                    .help(format!("keep only one: this or the one at {}", first.place()))),
                _ => Ok(()),
            };
        }
        node.fields()?;
        for (name, child) in node.entries()? {
            let mut path = key.to_owned();
            for typed in name.text()?.split('.') {
                let known = self.names_under(&path);
                let index =
                    names::choose("string", typed, &known).map_err(|e| e.at(name.place()))?;
                path = joined(&path, known[index]);
            }
            if child.is_blank() {
                let message = format!("`{path}` has no value, so the built-in text is used");
                warnings.push(Diagnostic::warning(Code::BlankString, message).at(name.place()));
            } else {
                self.gather(&path, child, given, warnings)?;
            }
        }
        Ok(())
    }

    fn names_under(&self, key: &str) -> Vec<&str> {
        let prefix = joined(key, "");
        let rests = self.texts.keys().filter_map(|key| key.strip_prefix(&prefix));
        let mut names: Vec<&str> = rests.filter_map(|rest| rest.split('.').next()).collect();
        names.dedup();
        names
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Source;
    use crate::input::parse_yaml;
    use crate::text::{built_in_file, say};

    fn read(yaml: &str) -> Result<Strings> {
        Strings::read(
            Locale::English,
            &parse_yaml(&Source::new("strings.yaml", yaml))?,
            &mut Vec::new(),
        )
    }

    #[test]
    fn a_file_replaces_only_what_it_names() {
        let strings = read("Levels: {EASY: Leicht}\ncommon.row: Zeile {number}").unwrap();
        assert_eq!(strings.texts["levels.easy"], "Leicht");
        assert_eq!(strings.texts["levels.hard"], "Hard");
        assert_eq!(say!(strings, "common.row", number = "{number}"), "Zeile {number}");
    }

    #[test]
    fn only_empty_quotes_erase_a_text() {
        let strings = read("levels: {easy: , medium: ~, hard: ''}\ncommon:").unwrap();
        let levels =
            ["easy", "medium", "hard"].map(|level| &strings.texts[&joined("levels", level)]);
        assert_eq!(levels, ["Easy", "Medium", ""]);
    }

    #[test]
    fn a_key_has_one_text_however_it_is_spelt() {
        let error = read("levels: {easy: a}\nLevels.Easy: b").err().unwrap().to_string();
        assert!(error.contains("`levels.easy` is repeated") && error.contains("strings.yaml:1"));
    }

    #[test]
    fn unknown_keys_and_placeholders_are_refused() {
        assert!(read("levels: {eazy: x}").err().unwrap().to_string().contains("`easy`"));
        assert!(read("common: {row: '{nr}'}").err().unwrap().to_string().contains("{nr}"));
    }

    fn warnings(locale: Locale, yaml: &str) -> Vec<String> {
        let (file, mut warnings) = (parse_yaml(&Source::new("mine", yaml)).unwrap(), Vec::new());
        Strings::read(locale, &file, &mut warnings).unwrap();
        warnings.iter().map(|warning| warning.message().to_owned()).collect()
    }

    #[test]
    fn texts_that_are_left_in_another_language_are_counted() {
        let count = |yaml: &str| {
            let message = warnings(Locale::English, yaml).remove(0);
            message.split(' ').find_map(|word| word.parse::<usize>().ok()).unwrap()
        };
        let all = count("book.language: it");
        assert!(all > 500, "{all}");
        assert_eq!(
            count("book.language: it\nlevels: {easy: Facile, guessing: Needs guessing}"),
            all - 1
        );
        let german = built_in_file(Locale::German).replace("easy: Leicht", "easy: Easy");
        assert_eq!(count(&german), 1);
    }

    #[test]
    fn a_file_in_one_language_gets_no_warning() {
        assert!(warnings(Locale::English, "levels.easy: Leicht").is_empty());
        assert!(
            warnings(Locale::German, "book.language: de-AT\nlevels.easy: Babyleicht").is_empty()
        );
        for locale in Locale::ALL {
            assert_eq!(warnings(Locale::French, built_in_file(locale)), [""; 0]);
        }
    }

    #[test]
    fn a_file_that_names_no_grammar_is_filled_in_as_it_is_written() {
        let strings = read("book.language: de\nbook.puzzle.author: von {author}").unwrap();
        assert_eq!(say!(strings, "book.puzzle.author", author = "der Oma"), "von der Oma");
    }
}
