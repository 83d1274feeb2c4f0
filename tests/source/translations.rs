//! Every language has every text, with the placeholders of the English one.

use std::fs;
use std::path::Path;

use crate::texts::{Texts, add_texts};

const TRANSLATIONS: [&str; 3] = ["de", "fr", "es"];

fn texts_of(yaml: &str) -> Result<Texts, serde_yaml::Error> {
    let mut texts = Texts::new();
    add_texts("", &serde_yaml::from_str(yaml)?, &mut texts);
    Ok(texts)
}

fn faults(english: &str, translation: &str) -> Vec<String> {
    let (english, own) = match (texts_of(english), texts_of(translation)) {
        (Ok(english), Ok(own)) => (english, own),
        (Err(error), _) | (_, Err(error)) => return vec![error.to_string()],
    };
    let fault = |(key, wanted)| match own.get(key) {
        None => Some(format!("`{key}` is missing")),
        Some(names) if names != wanted => Some(format!("`{key}` has {names:?}, not {wanted:?}")),
        Some(_) => None,
    };
    let spare = own.keys().filter(|key| !english.contains_key(*key));
    let spare = spare.map(|key| format!("`{key}` is not in English"));
    english.iter().filter_map(fault).chain(spare).collect()
}

#[test]
fn every_language_has_every_text_with_the_same_placeholders() {
    let (root, mut all) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("templates/strings"), Vec::new());
    for file in fs::read_dir(root.join("en")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        let read = |language: &str| fs::read_to_string(root.join(language).join(&name)).unwrap();
        for language in TRANSLATIONS {
            let faults = faults(&read("en"), &read(language)).into_iter();
            all.extend(faults.map(|fault| format!("templates/strings/{language}/{name}: {fault}")));
        }
    }
    assert!(all.is_empty(), "{}", all.join("\n"));
}

#[test]
fn a_missing_text_a_spare_one_and_a_wrong_placeholder_are_named() {
    let english = "a: {b: '{n} cells', c: '{n}', d: x}";
    let found = faults(english, "a: {b: '{N} {n|Feld|Felder}', c: '{m}', e: x}");
    let expected = [r#"`a.c` has {"m"}, not {"n"}"#, "`a.d` is missing", "`a.e` is not in English"];
    assert_eq!(found, expected);
}

#[test]
fn no_translation_has_an_english_sentence() {
    /// Common in English, and no word in the other languages.
    const ENGLISH: [&str; 9] = ["the", "and", "is", "of", "with", "each", "that", "cell", "row"];
    for language in TRANSLATIONS {
        let file = puzzlebook::catalog::strings_in(puzzlebook::Locale::new(language).unwrap());
        for line in file.lines().filter(|line| !line.trim_start().starts_with('#')) {
            let is_english = |word: &str| ENGLISH.contains(&word.to_lowercase().as_str());
            assert!(!line.split([' ', '"']).any(is_english), "{language}: {line}");
        }
    }
}
