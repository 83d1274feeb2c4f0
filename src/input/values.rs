//! Plain values as people type them, in files and on the command line alike.

use std::ops::RangeInclusive;

use super::names::{quoted, same};
use crate::base::units::{POINTS_PER_INCH, POINTS_PER_MM};
use crate::base::{Code, Error, GridSize, Result};

/// A whole number within `range`. `12.0`, as spreadsheets write it, and `1,000` are read too.
pub(crate) fn number(typed: &str, range: RangeInclusive<u64>) -> Result<u64> {
    let text = typed.trim();
    let whole = match text.split_once('.') {
        // Three zeros could be a thousands separator, as in 1.000.
        Some((whole, "0" | "00")) => whole,
        _ => text,
    };
    let parsed = whole.parse().ok().or_else(|| {
        let groups: Vec<&str> = whole.split([',', '_', ' ', '\u{a0}', '\u{202f}']).collect();
        let is_grouped = groups.iter().skip(1).all(|group| group.len() == 3);
        groups.concat().parse().ok().filter(|_| is_grouped)
    });
    parsed.filter(|value| range.contains(value)).ok_or_else(|| {
        let (low, high) = (range.start(), range.end());
        let found = quoted(typed);
        Error::input(
            Code::BadValue,
            format!("expected a whole number from {low} to {high}, found {found}"),
        )
    })
}

pub(crate) fn flag(typed: &str) -> Result<bool> {
    let is_any = |names: [&str; 5]| names.iter().any(|name| same(typed, name));
    if is_any(["true", "yes", "on", "y", "1"]) {
        Ok(true)
    } else if is_any(["false", "no", "off", "n", "0"]) {
        Ok(false)
    } else {
        Err(Error::input(
            Code::BadValue,
            format!("expected true or false, found {}", quoted(typed)),
        ))
    }
}

/// The ends of `40..50`, which people also type with a dash, "to" or an ellipsis.
pub(crate) fn range_ends(typed: &str) -> Vec<String> {
    let text = typed.to_lowercase().replace(" to ", "..");
    let ends = text.split(['.', '…', '-', '–', '—', '=']).map(str::trim);
    ends.filter(|end| !end.is_empty()).map(str::to_owned).collect()
}

/// The two halves of `7x7`, `7 × 7` or `6 by 9 in`.
fn halves(typed: &str) -> Option<(&str, &str)> {
    typed.split_once(['x', 'X', '×', '*', 'х']).or_else(|| typed.split_once(" by "))
}

/// `6`, or width by height.
pub(crate) fn grid_size(typed: &str) -> Result<GridSize> {
    let (width, height) = halves(typed).unwrap_or((typed, typed));
    let side = |text| number(text, 1..=999).map(|side| side as usize);
    match (side(width), side(height)) {
        (Ok(width), Ok(height)) => Ok(GridSize { width, height }),
        _ => Err(Error::input(
            Code::BadValue,
            format!("expected a grid size, found {}", quoted(typed)),
        )
        .help("write one side, such as 6, or width by height, such as 10x8")),
    }
}

/// A number, and its unit in points if it has one.
fn measure(typed: &str) -> Option<(f32, Option<f32>)> {
    let text = typed.trim();
    let digits = text.find(|c: char| !c.is_ascii_digit() && !".,".contains(c));
    let (amount, unit) = text.split_at(digits.unwrap_or(text.len()));
    let amount: f32 = amount.replace(',', ".").parse().ok()?;
    let unit = match unit.trim().to_lowercase().as_str() {
        "" => None,
        "pt" => Some(1.0),
        "mm" => Some(POINTS_PER_MM),
        "cm" => Some(10.0 * POINTS_PER_MM),
        "in" | "inch" | "inches" | "\"" | "”" | "″" => Some(POINTS_PER_INCH),
        _ => return None,
    };
    (amount < 1e6).then_some((amount, unit))
}

/// A length with its unit (`85mm`, `0.5 in`, `9pt`), in points.
pub(crate) fn length(typed: &str) -> Result<f32> {
    match measure(typed) {
        Some((amount, Some(unit))) => Ok(amount * unit),
        _ => Err(Error::input(
            Code::BadValue,
            format!("expected a length with its unit, found {}", quoted(typed)),
        )
        .help("write it in mm, cm, in or pt, such as 85mm")),
    }
}

/// Width by height with a unit (`6x9in`, `170 mm × 240 mm`), in points.
pub(crate) fn dimensions(typed: &str) -> Option<(f32, f32)> {
    let (width, height) = halves(typed)?;
    let ((width, width_unit), (height, height_unit)) = (measure(width)?, measure(height)?);
    Some((width * width_unit.or(height_unit)?, height * height_unit?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_typed_but_never_guessed() {
        for typed in ["1200", " 1200 ", "1,200", "1200.0", "+1200"] {
            assert_eq!(number(typed, 0..=9999).unwrap(), 1200, "{typed}");
        }
        for typed in ["1.000", "1,2", "-3", "1.5", "", "10000"] {
            assert!(number(typed, 0..=9999).is_err(), "{typed}");
        }
    }

    #[test]
    fn sizes_are_width_by_height() {
        for typed in ["10x8", "10 × 8", "10X8", "10 by 8"] {
            assert_eq!(grid_size(typed).unwrap(), GridSize { width: 10, height: 8 });
        }
        assert_eq!(dimensions("6 x 9 in"), Some((432.0, 648.0)));
        assert_eq!(dimensions("6x9"), None);
    }
}
