//! Every `say!` and `sentence!` names a built-in text, and fills exactly its placeholders.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Delimiter, TokenTree};
use serde_yaml::Value;

use crate::tokens::{SourceFile, each_run, inside, is, library};

/// Each key, with its placeholders.
pub type Texts = BTreeMap<String, BTreeSet<String>>;

struct Call {
    file: String,
    keys: Vec<String>,
    values: BTreeSet<String>,
}

fn built_in() -> Texts {
    let mut texts = Texts::new();
    let tree = serde_yaml::from_str(puzzlebook::catalog::strings()).unwrap();
    add_texts("", &tree, &mut texts);
    texts
}

pub fn add_texts(key: &str, tree: &Value, texts: &mut Texts) {
    if let Some(text) = tree.as_str() {
        let names = text.split('{').skip(1).map(|rest| rest.split(['|', '}']).next().unwrap());
        let names = names.map(str::to_lowercase);
        texts.insert(key[1..].to_owned(), names.collect());
    }
    for (name, child) in tree.as_mapping().into_iter().flatten() {
        add_texts(&format!("{key}.{}", name.as_str().unwrap()), child, texts);
    }
}

fn calls(files: &[SourceFile]) -> Vec<Call> {
    let mut calls = Vec::new();
    for file in files {
        each_run(&file.tokens, &mut |run| {
            for call in run.windows(3) {
                if (is(&call[0], "say") || is(&call[0], "sentence")) && is(&call[1], "!") {
                    let arguments = inside(&call[2], Delimiter::Parenthesis).unwrap();
                    // The macros' own definitions pass their arguments on.
                    if !is(&arguments[0], "$") {
                        calls.push(read_call(file, &arguments));
                    }
                }
            }
        });
    }
    calls
}

fn read_call(file: &SourceFile, arguments: &[TokenTree]) -> Call {
    let mut arguments = arguments.split(|token| is(token, ",")).skip(1);
    let mut keys = Vec::new();
    each_run(arguments.next().unwrap(), &mut |run| {
        let literals = run.iter().filter(|token| matches!(token, TokenTree::Literal(_)));
        let texts = literals.map(TokenTree::to_string).filter(|literal| literal.starts_with('"'));
        keys.extend(texts.map(|text| text.trim_matches('"').to_owned()));
    });
    let values = arguments.filter_map(<[_]>::first).map(TokenTree::to_string).collect();
    Call { file: file.name(), keys, values }
}

fn fault(Call { file, keys, values }: &Call, texts: &Texts) -> Option<String> {
    if keys.is_empty() {
        return Some(format!("{file}: a key is not a literal"));
    }
    if let Some(missing) = keys.iter().find(|key| !texts.contains_key(*key)) {
        return Some(format!("{file}: there is no text `{missing}`"));
    }
    let needed: BTreeSet<String> = keys.iter().flat_map(|key| texts[key].clone()).collect();
    (needed != *values).then(|| format!("{file}: {keys:?} need {needed:?}, but get {values:?}"))
}

#[test]
fn every_key_has_a_text_with_just_the_placeholders_that_it_is_given() {
    let texts = built_in();
    let faults: Vec<_> = calls(&library()).iter().filter_map(|call| fault(call, &texts)).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_text_is_used() {
    let used: BTreeSet<String> = calls(&library()).into_iter().flat_map(|call| call.keys).collect();
    // These are looked up by a genre's own names, so the conformance suite checks them.
    let is_by_name = |key: &str| {
        matches!(
            key.split('.').collect::<Vec<_>>()[..],
            [_, "name"] | ["pictures", _] | [_, "techniques", _, _]
        )
    };
    let unused: Vec<_> =
        built_in().into_keys().filter(|key| !used.contains(key) && !is_by_name(key)).collect();
    assert!(unused.is_empty(), "{unused:#?}");
}

#[test]
fn nothing_goes_round_the_macros() {
    for file in library().iter().filter(|file| !file.name().starts_with("text")) {
        each_run(&file.tokens, &mut |run| {
            assert!(!run.iter().any(|token| is(token, "fill_unchecked")), "{}", file.name());
        });
    }
}

#[test]
fn a_missing_key_and_a_wrong_placeholder_are_found() {
    let code = r#"
        say!(strings, if wide { "common.row" } else { "common.column" }, number = row + 1);
        say!(strings, "common.rwo", number);
        sentence!(strings, "common.row", nr);
        say!(strings, key);
    "#;
    let (calls, texts) = (calls(&[SourceFile::new("sample", code)]), built_in());
    let is_faulty: Vec<bool> = calls.iter().map(|call| fault(call, &texts).is_some()).collect();
    assert_eq!(is_faulty, [false, true, true, true]);
}
