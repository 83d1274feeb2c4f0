//! The built-in word lists in each language.

use super::WORD_LISTS;
use crate::text::Locale;

/// The counterparts of the English lists, under the same names.
macro_rules! translated {
    ($folder:literal) => {
        embedded!($folder:
            "animals", "birthday", "christmas", "easter", "food", "garden", "halloween", "music",
            "ocean", "school", "seasons", "space", "travel", "wedding", "winter"
        )
    };
}

fn lists_in(locale: Locale) -> &'static [(&'static str, &'static str)] {
    match locale {
        Locale::English => WORD_LISTS,
        Locale::German => translated!("words/de"),
        Locale::French => translated!("words/fr"),
        Locale::Spanish => translated!("words/es"),
    }
}

/// The lists that `typed` may name, with their words: those of the book's `own` language, unless
/// it ends in another, as `animals-fr` does.
pub(crate) fn word_lists_for(typed: &str, own: Locale) -> Vec<(String, &'static str)> {
    let named = typed.rsplit_once('-').and_then(|(_, tag)| Locale::new(tag).ok());
    let ending = named.map(|locale| format!("-{}", locale.tag())).unwrap_or_default();
    let lists = lists_in(named.unwrap_or(own)).iter();
    lists.map(|&(name, words)| (format!("{name}{ending}"), words)).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::genres::themes::Word;

    #[test]
    fn each_language_has_every_list_with_thirty_words_that_fit_a_grid() {
        for locale in [Locale::German, Locale::French, Locale::Spanish] {
            for (name, english) in WORD_LISTS {
                let list = lists_in(locale).iter().find(|list| list.0 == *name);
                let list = list.unwrap_or_else(|| panic!("{locale:?} lacks `{name}`")).1;
                let words: BTreeSet<&str> = list.lines().collect();
                assert!(list != *english && words.len() >= 30.max(list.lines().count()), "{name}");
                for typed in words {
                    let word = Word::new(typed).unwrap();
                    assert!(word.alphabet().len() >= 2 && word.letters.len() <= 8, "{typed}");
                }
            }
        }
    }

    #[test]
    fn a_list_is_in_the_books_language_unless_it_names_another() {
        let has = |typed: &str, word: &str| {
            let lists = word_lists_for(typed, Locale::German);
            lists.iter().any(|list| list.0 == typed && list.1.lines().any(|it| it == word))
        };
        assert!(has("winter", "SCHNEE") && has("winter-fr", "NEIGE") && has("winter-en", "SNOW"));
    }
}
