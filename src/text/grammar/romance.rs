//! French and Spanish: small words melt into an article, or change before a vowel.

/// `word` and `phrase` together, if the one changes the other.
pub(super) fn in_french(word: &str, phrase: &str) -> Option<String> {
    let first = phrase.split([' ', '’']).next()?;
    // A lone letter is a name in a puzzle, before which nothing is dropped.
    let has_vowel = first.chars().nth(1).is_some_and(char::is_lowercase)
        && first.to_lowercase().starts_with(|first| "aeiouàâéèêîô".contains(first));
    match word {
        "de" | "que" if has_vowel => Some(format!("{}’{phrase}", &word[..word.len() - 1])),
        "si" if ["il", "ils"].contains(&first) => Some(format!("s’{phrase}")),
        "de" => Some(governed(
            word,
            phrase,
            " et ",
            &[("le ", "du "), ("les ", "des "), ("la ", "de la ")],
        )),
        "à" => Some(governed(
            word,
            phrase,
            " et ",
            &[("le ", "au "), ("les ", "aux "), ("la ", "à la ")],
        )),
        _ => None,
    }
}

/// The same in Spanish. Figures count as they are spoken: ocho, once.
pub(super) fn in_spanish(word: &str, phrase: &str) -> Option<String> {
    let lower = phrase.to_lowercase();
    let starts = |sounds: &[&str]| sounds.iter().any(|sound| lower.starts_with(sound));
    let is_eleven = lower.split(|c: char| !c.is_ascii_digit()).next() == Some("11");
    match word {
        "de" => Some(governed(word, phrase, " y ", &[("el ", "del "), ("la ", "de la ")])),
        "a" => Some(governed(word, phrase, " y ", &[("el ", "al "), ("la ", "a la ")])),
        // A digit is masculine, and a letter feminine.
        "el" if super::letter::starts_with_a_letter(phrase) => Some(format!("la {phrase}")),
        "y" if starts(&["i", "í", "hi"]) && !starts(&["hie", "hia"]) => {
            Some(format!("e {phrase}"))
        }
        "o" if starts(&["o", "ó", "ho", "8"]) || is_eleven => Some(format!("u {phrase}")),
        _ => None,
    }
}

/// `phrase` after a preposition, which is said again for an item with an article after `and`.
fn governed(preposition: &str, phrase: &str, and: &str, articles: &[(&str, &str)]) -> String {
    let item = |(index, item): (usize, &str)| {
        let melt =
            |&(article, with): &(&str, &str)| Some([with, item.strip_prefix(article)?].concat());
        let plain = || if index == 0 { format!("{preposition} {item}") } else { item.to_owned() };
        articles.iter().find_map(melt).unwrap_or_else(plain)
    };
    phrase.split(and).enumerate().map(item).collect::<Vec<_>>().join(and)
}
