//! Matching the names that people type: keys, genres, levels and other named values.

use unicode_normalization::UnicodeNormalization;

use crate::base::{Code, Error, Result};

/// A name without what people vary: letter case and width, spaces, hyphens, underscores and
/// apostrophes.
fn folded(name: &str) -> impl Iterator<Item = char> + '_ {
    let is_ignored = |c: char| c.is_whitespace() || "-_'’‘ʼ`‐‑–".contains(c);
    // A lone sign is a name in its own right: `-` means subtract.
    let is_sign = name.trim().chars().nth(1).is_none();
    name.trim().nfkc().filter(move |&c| is_sign || !is_ignored(c)).flat_map(char::to_lowercase)
}

pub(crate) fn fold(name: &str) -> String {
    folded(name).collect()
}

pub(crate) fn same(typed: &str, name: &str) -> bool {
    typed == name || folded(typed).eq(folded(name))
}

/// The valid name that `typed` is probably a misspelling of.
pub(crate) fn nearest<'a>(typed: &str, names: &[&'a str]) -> Option<&'a str> {
    const LONGEST_TYPO: usize = 64;
    /// One slip in three letters. With more, `bleed` would be taken for `seed`.
    const LIKE: f64 = 0.66;
    let typed: String = folded(typed).take(LONGEST_TYPO).collect();
    let likeness = |name: &str| {
        let name = fold(name);
        let edits = strsim::normalized_damerau_levenshtein(&typed, &name);
        let is_prefix = typed.len() > 2 && (name.starts_with(&typed) || typed.starts_with(&name));
        if is_prefix { edits.max(LIKE) } else { edits }
    };
    let scored = names.iter().rev().map(|&name| (likeness(name), name));
    scored.filter(|&(score, _)| score >= LIKE).max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}

/// The error for a `what` ("key", "genre") that is none of `names`.
pub(crate) fn unknown(what: &str, typed: &str, names: &[&str]) -> Error {
    let error = Error::input(Code::UnknownName, format!("unknown {what} {}", quoted(typed)));
    match nearest(typed, names) {
        Some(name) => error.help(format!("did you mean `{name}`?")),
        None => error.help(format!("use one of: {}", names.join(", "))),
    }
}

/// The position of `typed` among `names`.
pub(crate) fn choose(what: &str, typed: &str, names: &[&str]) -> Result<usize> {
    names.iter().position(|name| same(typed, name)).ok_or_else(|| unknown(what, typed, names))
}

/// A user's text for a message, cut short if it is long.
pub(crate) fn quoted(typed: &str) -> String {
    const LONGEST: usize = 60;
    match typed.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("`{}…`", &typed[..cut]),
        None => format!("`{typed}`"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_separators_do_not_matter() {
        assert!(same("Algebraic Linesweeper", "algebraic-linesweeper"));
        assert!(same("Han’en", "hanen"));
        assert!(same("PER-PAGE", "per_page"));
        assert!(same("ｅａｓｙ", "easy"));
        assert!(!same("-", "_"));
    }

    #[test]
    fn a_typo_finds_its_name_and_nonsense_finds_none() {
        assert_eq!(nearest("dificulty", &["count", "difficulty"]), Some("difficulty"));
        assert_eq!(nearest("zzz", &["count", "difficulty"]), None);
        assert_eq!(nearest("bleed", &["seed"]), None);
    }
}
