//! German: a noun phrase takes its preposition's case, and a clause its verb in second place.

const DATIVE: [&str; 11] =
    ["in", "an", "von", "zu", "bei", "mit", "aus", "nach", "neben", "zwischen", "außer"];
const ACCUSATIVE: [&str; 6] = ["für", "auf", "um", "durch", "ohne", "gegen"];
const CONTRACTIONS: [(&str, &str); 6] = [
    ("in dem ", "im "),
    ("an dem ", "am "),
    ("von dem ", "vom "),
    ("zu dem ", "zum "),
    ("zu der ", "zur "),
    ("bei dem ", "beim "),
];
const ADVERBS: [&str; 5] = ["also", "dann", "daher", "deshalb", "somit"];
/// The finite verbs of the clauses that may follow one of [`ADVERBS`].
const VERBS: &str = "ist sind hat haben kann können muss müssen darf dürfen wird werden bleibt \
    bleiben liegt liegen steht stehen gibt gilt gelten fehlt fehlen passt passen braucht brauchen \
    enthält enthalten ergibt ergeben gehört gehören entfällt entfallen folgt folgen verläuft \
    führt besucht nimmt schließt kommt kommen besteht bestehen zählt fällt fallen käme müsste wäre";

/// `word` and `phrase` together, if the one changes the other.
pub(super) fn fitted(word: &str, phrase: &str) -> Option<String> {
    if ADVERBS.contains(&word) {
        return Some(format!("{word} {}", inverted(phrase)?));
    }
    // A digit is feminine, and a letter neuter.
    if word == "die" && super::letter::starts_with_a_letter(phrase) {
        return Some(format!("das {phrase}"));
    }
    let is_dative = DATIVE.contains(&word);
    if !is_dative && !ACCUSATIVE.contains(&word) {
        return None;
    }
    let joined = format!("{word} {}", declined(phrase, is_dative));
    let contract = |(long, short)| Some(format!("{short}{}", joined.strip_prefix(long)?));
    Some(CONTRACTIONS.into_iter().find_map(contract).unwrap_or(joined))
}

/// A noun phrase, or each in a list of them, in the dative or else the accusative.
fn declined(phrase: &str, is_dative: bool) -> String {
    let words: Vec<&str> = phrase.split(' ').collect();
    let is_conjunction = |word: &&str| ["und", "oder"].contains(word);
    let mut is_inflecting = false;
    let decline = |(at, &word): (usize, &&str)| {
        if is_inflecting && word.starts_with(char::is_lowercase) && word.ends_with('e') {
            return format!("{word}n");
        }
        // After a comma that is in no list, an article opens a relative clause.
        let opens_item = at == 0
            || is_conjunction(&words[at - 1])
            || words[at - 1].ends_with(',') && words[at..].iter().any(is_conjunction);
        let is_plural = words.get(at + 1).is_some_and(|next| next.ends_with("en"));
        let article = match (word, is_dative) {
            _ if !opens_item => word,
            ("der" | "das", true) => "dem",
            ("die", true) if is_plural => "den",
            ("die", true) => "der",
            ("der", false) => "den",
            _ => word,
        };
        is_inflecting = article != word;
        article.to_owned()
    };
    words.iter().enumerate().map(decline).collect::<Vec<_>>().join(" ")
}

/// A main clause with its verb first. Any clauses after it stay as they are.
fn inverted(clause: &str) -> Option<String> {
    let first = clause.split([':', ';', '.']).next()?;
    let is_verb = |word: &&str| VERBS.split(' ').any(|verb| verb == *word);
    let verb = first.split([' ', ',']).find(is_verb)?;
    let start = verb.as_ptr() as usize - clause.as_ptr() as usize;
    // A pronoun keeps its place after the verb.
    let end = start + verb.len();
    let end = if clause[end..].starts_with(" es ") { end + " es".len() } else { end };
    let subject = clause[..start].strip_suffix(' ')?;
    Some(format!("{} {subject}{}", &clause[start..end], &clause[end..]))
}
