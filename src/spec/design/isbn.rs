//! A book's ISBN, which is printed as it was typed but checked first.

use crate::base::{Code, Diagnostic, Place};

/// The number without its label, which the page supplies.
pub(super) fn read_isbn(typed: &str, place: &Place, warnings: &mut Vec<Diagnostic>) -> String {
    let number = without_label(typed);
    let warning = |fault| Diagnostic::warning(Code::BadIsbn, fault).at(place);
    warnings.extend(fault(number).map(warning));
    number.to_owned()
}

fn without_label(typed: &str) -> &str {
    let Some((_, rest)) = typed.split_at_checked(4).filter(|it| it.0.eq_ignore_ascii_case("isbn"))
    else {
        return typed;
    };
    let is_gap = |c: char| c == ':' || c.is_whitespace();
    let length = ["13", "10"]
        .iter()
        .find_map(|length| rest.trim_start_matches(['-', ' ']).strip_prefix(length));
    length.filter(|rest| rest.starts_with(is_gap)).unwrap_or(rest).trim_start_matches(is_gap)
}

fn fault(number: &str) -> Option<String> {
    // A remark may follow: "(paperback)".
    let marks =
        number.chars().take_while(|&c| c != '(' && (!c.is_alphabetic() || "xX".contains(c)));
    let digits: Vec<u32> =
        marks.filter_map(|c| c.to_digit(10).or(c.is_alphabetic().then_some(10))).collect();
    let weighed = |weight: fn(u32) -> u32| {
        (0..).zip(&digits[..digits.len() - 1]).map(|(at, digit)| weight(at) * digit).sum::<u32>()
    };
    let check = match digits[..] {
        [9, 7, 8 | 9, ..] if digits.len() == 13 => (10 - weighed(|at| 1 + 2 * (at % 2)) % 10) % 10,
        _ if digits.len() == 10 => weighed(|at| at + 1) % 11,
        _ => {
            return Some(
                "this is not an ISBN, which has 10 digits, or 13 that start with 978 or 979"
                    .to_owned(),
            );
        }
    };
    (digits.last() != Some(&check)).then(|| {
        let check = char::from_digit(check, 10).unwrap_or('X');
        format!("this ISBN has a mistake: with these digits, its check digit would be {check}")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_label_is_dropped_however_it_is_typed() {
        for label in ["", "ISBN ", "isbn: ", "ISBN-13: ", "ISBN 13 ", "ISBN", "ISBN\u{a0}: "] {
            assert_eq!(without_label(&format!("{label}978-0-306-40615-7")), "978-0-306-40615-7");
        }
        assert_eq!(without_label("ISBN 1305271645"), "1305271645");
    }

    #[test]
    fn the_check_digit_is_checked() {
        for sound in
            ["978-0-306-40615-7", "9780306406157 (paperback)", "0 306 40615 2", "0-8044-2957-x"]
        {
            assert_eq!(fault(sound), None, "{sound}");
        }
        assert!(fault("978-0-306-40615-8").unwrap().ends_with("would be 7"));
        assert!(fault("0-8044-2957-1").unwrap().ends_with("would be X"));
        assert!(["", "to come", "978-0-306"].iter().all(|typed| fault(typed).is_some()));
    }
}
