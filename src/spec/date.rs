//! Dates as people type them.

use jiff::civil::Date;

use crate::base::{Code, Error, Result};
use crate::input::names::quoted;

/// With single spaces for whatever stood between the parts.
const FORMS: [&str; 7] =
    ["%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y", "%Y %m %d", "%d %m %Y", "%m %d %Y"];

pub(super) fn read(typed: &str) -> Result<Date> {
    let parts = typed.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty());
    // "1st" is 1.
    let plain = |part: &'_ str| match part.starts_with(|c: char| c.is_ascii_digit()) {
        true => part.trim_end_matches(char::is_alphabetic).to_owned(),
        false => part.to_owned(),
    };
    let text = parts.map(plain).collect::<Vec<_>>().join(" ");
    let dates = FORMS.iter().filter_map(|form| Date::strptime(form, &text).ok());
    let mut dates: Vec<Date> = dates.filter(|date| (1000..9000).contains(&date.year())).collect();
    dates.dedup();
    let fault = match dates[..] {
        // Dots stand only in dates that start with their day.
        [date] | [date, _] if dates.len() == 1 || typed.contains('.') => return Ok(date),
        [one, other, ..] => format!("could be {one} or {other}"),
        _ => "is not a date".to_owned(),
    };
    Err(Error::input(Code::BadValue, format!("{} {fault}", quoted(typed)))
        .help("write year, month and day: 2027-01-31"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_read_however_it_is_spelt_but_never_guessed() {
        for typed in ["2027-02-01", "2027/2/1", "1.2.2027", "1 February 2027", "feb 1st, 2027"] {
            assert_eq!(read(typed).unwrap().to_string(), "2027-02-01", "{typed}");
        }
        assert_eq!(read("1/31/2027").unwrap(), read("31/1/2027").unwrap());
        assert!(read("01/02/2027").unwrap_err().to_string().contains("2027-02-01 or 2027-01-02"));
        assert!(["2027-02-29", "1/2/27", "soon"].iter().all(|typed| read(typed).is_err()));
    }
}
