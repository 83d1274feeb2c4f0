//! Typographers' quotes, so that what users type matches the built-in text.

/// `text` with its straight quotes curled. `last` is the character before it.
pub(crate) fn curled(text: &str, mut last: Option<char>) -> impl Iterator<Item = char> {
    let mut is_open = false;
    text.char_indices().map(move |(at, typed)| {
        let opens = last.is_none_or(|last| last.is_whitespace() || "([{“‘—–/".contains(last));
        let set = match typed {
            // Inches.
            '"' if !is_open && last.is_some_and(|last| last.is_ascii_digit()) => typed,
            '"' => {
                if opens {
                    '“'
                } else {
                    '”'
                }
            }
            // The ’90s.
            '\'' if opens && !text[at + 1..].starts_with(|next: char| next.is_ascii_digit()) => '‘',
            '\'' => '’',
            _ => typed,
        };
        (last, is_open) = (Some(set), set == '“' || is_open && set != '”');
        set
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_open_and_close_and_inches_stay() {
        let set: String = curled(r#"Oma's "Top 10" ('so' '90s), 6" wide"#, None).collect();
        assert_eq!(set, r#"Oma’s “Top 10” (‘so’ ’90s), 6" wide"#);
    }
}
