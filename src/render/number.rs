//! Short decimal numbers, which are most of what a page's description holds.

/// Appends `value` to the nearest thousandth, without trailing zeros, and then a space.
/// The general float formatter would take most of a book's rendering time.
pub(super) fn push_number(out: &mut String, value: f32) {
    let thousandths = (f64::from(value) * 1000.0).round() as i64;
    if thousandths < 0 {
        out.push('-');
    }
    push_digits(out, thousandths.unsigned_abs() / 1000);
    let mut fraction = thousandths.unsigned_abs() % 1000;
    if fraction > 0 {
        out.push('.');
    }
    while fraction > 0 {
        push_digits(out, fraction / 100);
        fraction = fraction % 100 * 10;
    }
    out.push(' ');
}

fn push_digits(out: &mut String, value: u64) {
    if value >= 10 {
        push_digits(out, value / 10);
    }
    out.push(char::from(b'0' + (value % 10) as u8));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_rounded_and_short() {
        let mut out = String::new();
        for value in [0.0, -0.0001, 0.75, -12.5, 100.0, 3.0499, 0.007, 9.9996] {
            push_number(&mut out, value);
        }
        assert_eq!(out, "0 0 0.75 -12.5 100 3.05 0.007 10 ");
    }
}
