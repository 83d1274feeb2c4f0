//! Typographers' quotes and spaces, so that what users type matches the built-in text.

const NO_BREAK_SPACE: char = '\u{a0}';

/// A language's marks, each as it opens and closes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Quotes {
    double: [char; 2],
    single: [char; 2],
    /// Whether a space stands inside « », and before : ; ! and ?.
    is_spaced: bool,
}

impl Default for Quotes {
    fn default() -> Self {
        Self { double: ['“', '”'], single: ['‘', '’'], is_spaced: false }
    }
}

impl Quotes {
    pub(super) fn of(code: &str) -> Self {
        match code {
            "de" => Self { double: ['„', '“'], single: ['‚', '‘'], is_spaced: false },
            "fr" => Self { double: ['«', '»'], is_spaced: true, ..Self::default() },
            "es" => Self { double: ['«', '»'], ..Self::default() },
            _ => Self::default(),
        }
    }

    /// `text` with its straight quotes curled. `last` is the character before it.
    pub fn set(self, text: &str, last: Option<char>) -> String {
        let has_quotes = text.contains('"') || text.contains('\'');
        let curled = if has_quotes { self.curled(text, last) } else { text.to_owned() };
        if self.is_spaced { spaced(&curled, last) } else { curled }
    }

    fn curled(self, text: &str, mut last: Option<char>) -> String {
        let Self { double, single, is_spaced } = self;
        let (mut in_double, mut in_single) = (false, false);
        let curl = |(at, typed): (usize, char)| {
            let next = text[at + typed.len_utf8()..].chars().next();
            let opens = last.is_none_or(|last| {
                last.is_whitespace()
                    || "([{—–/¿¡".contains(last)
                    || [double[0], single[0]].contains(&last)
            });
            let set = match typed {
                // Inches.
                '"' if !in_double && last.is_some_and(|last| last.is_ascii_digit()) => typed,
                '"' if opens && !(is_spaced && in_double) => double[0],
                '"' => double[1],
                // The ’90s.
                '\'' if opens && !next.is_some_and(|next| next.is_ascii_digit()) => single[0],
                '\'' if in_single && !next.is_some_and(char::is_alphabetic) => single[1],
                '\'' => '’',
                _ => typed,
            };
            in_double = set == double[0] || in_double && set != double[1];
            in_single = set == single[0] || in_single && set != single[1];
            last = Some(set);
            set
        };
        text.char_indices().map(curl).collect()
    }
}

/// French spacing. A mark inside a word, as in an address or a time, gets none.
fn spaced(text: &str, before: Option<char>) -> String {
    let (mut set, mut characters) = (String::new(), text.chars().peekable());
    while let Some(character) = characters.next() {
        let last = set.chars().next_back().or(before);
        let ends_a_word =
            characters.peek().is_none_or(|&next| next.is_whitespace() || "!?»)".contains(next));
        if character == '»' || ":;!?".contains(character) && ends_a_word {
            let follows_word =
                last.is_some_and(|last| last.is_alphanumeric() || ")»…".contains(last));
            let closes_quote = character == '»' && last.is_some_and(|last| !last.is_whitespace());
            let has_space = set.ends_with(' ');
            if has_space || follows_word || closes_quote {
                set.truncate(set.len() - usize::from(has_space));
                set.push(NO_BREAK_SPACE);
            }
        }
        set.push(character);
        if character == '«'
            && characters.peek().is_none_or(|&next| next == ' ' || !next.is_whitespace())
        {
            characters.next_if_eq(&' ');
            set.push(NO_BREAK_SPACE);
        }
    }
    set
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_open_and_close_and_inches_stay() {
        let set = Quotes::default().set(r#"Oma's "Top 10" ('so' '90s), 6" wide"#, None);
        assert_eq!(set, r#"Oma’s “Top 10” (‘so’ ’90s), 6" wide"#);
    }

    #[test]
    fn each_language_has_its_own_marks() {
        let german = Quotes::of("de").set(r#""Wie geht's, 'Oma'?", „so“ und "so""#, None);
        assert_eq!(german, "„Wie geht’s, ‚Oma‘?“, „so“ und „so“");
        assert_eq!(Quotes::of("es").set(r#"¿"Hola"?"#, None), "¿«Hola»?");
    }

    #[test]
    fn french_marks_get_one_space_that_does_not_break() {
        let set = |text: &str| Quotes::of("fr").set(text, None);
        for typed in [r#"L'été: "Bravo!?""#, r#"L'été : " Bravo !? ""#, "L’été : « Bravo !? »"]
        {
            assert_eq!(set(typed).replace(NO_BREAK_SPACE, "_"), "L’été_: «_Bravo_!?_»");
            assert_eq!(set(&set(typed)), set(typed));
        }
        let unspaced = "à 10:30 sur https://example.org/?a=1;b";
        assert_eq!(set(unspaced), unspaced);
    }
}
