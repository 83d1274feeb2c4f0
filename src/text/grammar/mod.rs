//! Fitting a phrase to the word before it.
//!
//! The texts that fill placeholders are written once, as they would stand alone. English can put
//! them anywhere; other languages change an article or the order of words at the join.

mod german;
mod letter;
mod romance;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Grammar {
    #[default]
    Plain,
    German,
    French,
    Spanish,
}

impl Grammar {
    pub fn of(code: &str) -> Self {
        match code {
            "de" => Self::German,
            "fr" => Self::French,
            "es" => Self::Spanish,
            _ => Self::Plain,
        }
    }

    /// Appends `phrase` to `text`.
    pub fn join(self, text: &mut String, phrase: &str) {
        let fit = match self {
            Self::Plain => return text.push_str(phrase),
            Self::German => german::fitted,
            Self::French => romance::in_french,
            Self::Spanish => romance::in_spanish,
        };
        let before = text.strip_suffix(' ').unwrap_or_default();
        let word = before.rsplit([' ', '(']).next().unwrap_or_default();
        let Some(mut fitted) = fit(&word.to_lowercase(), phrase) else {
            return text.push_str(phrase);
        };
        if word.starts_with(char::is_uppercase) {
            let first = fitted.remove(0);
            fitted.insert_str(0, &first.to_uppercase().to_string());
        }
        text.truncate(before.len() - word.len());
        text.push_str(&fitted);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each case is the text, the phrase and the result, between bars.
    fn check(grammar: Grammar, cases: &[&str]) {
        for case in cases {
            let [text, phrase, joined] = case.split('|').collect::<Vec<_>>()[..] else { panic!() };
            let mut text = text.to_owned();
            grammar.join(&mut text, phrase);
            assert_eq!(text, joined);
        }
    }

    #[test]
    fn german_declines_after_a_preposition() {
        let cases = [
            "In |der graue Block|Im grauen Block",
            "nur in |die graue Zeile|nur in der grauen Zeile",
            "von |die Zeilen 1 und 2|von den Zeilen 1 und 2",
            "zu |die 5 in Z1S1|zur 5 in Z1S1",
            "mit |das eingekreiste Feld|mit dem eingekreisten Feld",
            "für |der Block oben links|für den Block oben links",
            "bei |die 5, die 3 und der Käfig|bei der 5, der 3 und dem Käfig",
            "in |die Region, die Z1S1 abtrennt|in der Region, die Z1S1 abtrennt",
            "in |Zeile 3|in Zeile 3",
            "Die |A (3)|Das A (3)",
            "Bein |der Block|Bein der Block",
        ];
        check(Grammar::German, &cases);
    }

    #[test]
    fn german_puts_the_verb_after_an_adverb() {
        let cases = [
            "also |Z1S1 und Z1S2 bleiben leer, und A ist 3|also bleiben Z1S1 und Z1S2 leer, und A ist 3",
            "Dann |in Zeile 3 gibt es keine 5|Dann gibt es in Zeile 3 keine 5",
            "also |die 5 fehlt, und A ist 3|also fehlt die 5, und A ist 3",
            "also |3 oder 4|also 3 oder 4",
        ];
        check(Grammar::German, &cases);
    }

    #[test]
    fn french_and_spanish_contract() {
        let french = [
            "reste de |le bloc grisé|reste du bloc grisé",
            "À |les lignes 1 et 2|Aux lignes 1 et 2",
            "de |la case et le bloc|de la case et du bloc",
            "que |il reste 5|qu’il reste 5",
            "de |aucune case|d’aucune case",
            "que |A vaut 3|que A vaut 3",
            "de |la ligne 3|de la ligne 3",
        ];
        check(Grammar::French, &french);
        let spanish = [
            "De |el bloque|Del bloque",
            "7 o |8|7 u 8",
            "7 o |1|7 o 1",
            "A y |I|A e I",
            "y |hielo|y hielo",
            "el |A|la A",
        ];
        check(Grammar::Spanish, &spanish);
    }
}
