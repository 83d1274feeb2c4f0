//! Page sizes.

use crate::base::units::{POINTS_PER_INCH, POINTS_PER_MM};
use crate::base::{Code, Error, Result};
use crate::drawing::Size;
use crate::input::names::{nearest, quoted, same};
use crate::input::values::dimensions;

const fn millimetres(width: f32, height: f32) -> Size {
    Size::new(width * POINTS_PER_MM, height * POINTS_PER_MM)
}

pub(crate) const A4: Size = millimetres(210.0, 297.0);
const LETTER: Size = Size::new(8.5 * POINTS_PER_INCH, 11.0 * POINTS_PER_INCH);
const NAMED: [(&str, Size); 7] = [
    ("a4", A4),
    ("a5", millimetres(148.0, 210.0)),
    ("letter", LETTER),
    ("us-letter", LETTER),
    ("a3", millimetres(297.0, 420.0)),
    ("a6", millimetres(105.0, 148.0)),
    ("legal", Size::new(LETTER.width, 14.0 * POINTS_PER_INCH)),
];
const SHORTEST_SIDE_MM: f32 = 90.0;
const LONGEST_SIDE_MM: f32 = 1200.0;

/// A page's name, or its width by its height with a unit; either may be `landscape` or `portrait`.
pub(crate) fn page_size(typed: &str) -> Result<Size> {
    let lower = typed.to_lowercase();
    let Some(way) = ["landscape", "portrait"].into_iter().find(|way| lower.contains(way)) else {
        return unturned(typed);
    };
    let rest = lower.replacen(way, "", 1);
    let rest = rest.trim_matches(|c: char| c.is_whitespace() || ",-_()/".contains(c));
    let Size { width, height } = if rest.is_empty() { A4 } else { unturned(rest)? };
    let (short, long) = (width.min(height), width.max(height));
    Ok(if way == "landscape" { Size::new(long, short) } else { Size::new(short, long) })
}

fn unturned(typed: &str) -> Result<Size> {
    if let Some((_, size)) = NAMED.iter().find(|(name, _)| same(typed, name)) {
        return Ok(*size);
    }
    let Some((width, height)) = dimensions(typed) else {
        let help = match nearest(typed, &NAMED.map(|(name, _)| name)) {
            Some(name) => format!("did you mean `{name}`?"),
            None => "use a3 to a6, letter, legal, or width by height with a unit: 6x9in, 170x240mm"
                .to_owned(),
        };
        return Err(
            Error::input(Code::BadValue, format!("unknown page size {}", quoted(typed))).help(help)
        );
    };
    let sides = SHORTEST_SIDE_MM * POINTS_PER_MM..=LONGEST_SIDE_MM * POINTS_PER_MM;
    if !sides.contains(&width) || !sides.contains(&height) {
        return Err(Error::input(
            Code::BadValue,
            format!("a page of {} is outside the limits", quoted(typed)),
        )
        .help(format!("keep each side from {SHORTEST_SIDE_MM} to {LONGEST_SIDE_MM} mm")));
    }
    Ok(Size::new(width, height))
}

/// The name of the paper that two pages fill side by side, or else its size.
pub(crate) fn describe_sheet(page: Size) -> String {
    const SAME: f32 = 3.0 * POINTS_PER_MM;
    let tabloid = ("tabloid (11×17 in)", Size::new(LETTER.height, 2.0 * LETTER.width));
    let is_it = |(_, sheet): &(&str, Size)| {
        (sheet.width - page.height).abs() < SAME && (sheet.height - 2.0 * page.width).abs() < SAME
    };
    match NAMED.into_iter().chain([tabloid]).find(is_it) {
        Some((name, _)) => name[..1].to_uppercase() + &name[1..],
        None => describe_page(Size::new(2.0 * page.width, page.height)),
    }
}

pub(crate) fn describe_page(page: Size) -> String {
    format!("{:.0}×{:.0} mm", page.width / POINTS_PER_MM, page.height / POINTS_PER_MM)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pages_are_named_or_measured_and_have_limits() {
        assert_eq!(page_size("A4").unwrap(), page_size("210 × 297 mm").unwrap());
        for typed in ["a4 landscape", "Landscape A4", "a4-landscape", "210x297mm (landscape)"] {
            assert_eq!(page_size(typed).unwrap(), page_size("297x210mm").unwrap(), "{typed}");
        }
        assert!(page_size("leter").unwrap_err().to_string().contains("`letter`"));
        for typed in ["6x9", "6x9mm", "0x0in", "600x9in"] {
            assert!(page_size(typed).is_err(), "{typed}");
        }
    }
}
