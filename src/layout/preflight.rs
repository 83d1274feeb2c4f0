//! The checks that a printer would make, made first on every finished page.

use crate::base::{Code, Error, Result};
use crate::drawing::{Colour, Fonts, Frame, Item, Rect};
use crate::input::names::quoted;
use crate::spec::design::{Printer, check_line};

/// Sizes are computed, and may miss their floor in the last digit.
const ROUNDING: f32 = 1e-3;

pub(crate) struct Preflight<'a> {
    pub printer: &'a Printer,
    pub fonts: &'a Fonts,
    /// The template's floor on type. The printer's holds as well.
    pub smallest_type: f32,
}

impl Preflight<'_> {
    /// Checks a page whose ink must stay within `area`.
    pub fn check(&self, frame: &Frame, area: Rect) -> Result<()> {
        let mut result = Ok(());
        frame.visit(&mut |item| {
            if result.is_ok() {
                result = self.check_item(item);
            }
        });
        result?;
        let is_outside =
            |item: &&Item| item.bounds(self.fonts).is_some_and(|ink| !area.contains(ink));
        let what = match frame.items.iter().find(is_outside) {
            None => return Ok(()),
            Some(Item::Text(text)) => quoted(&text.text),
            Some(_) => "a drawing".to_owned(),
        };
        Err(Error::unmet(
            Code::DoesNotFit,
            format!("{what} reaches into the margin that {} needs", self.printer.label),
        )
        .help("use a larger `page`, or a template with wider margins or smaller type"))
    }

    fn check_item(&self, item: &Item) -> Result<()> {
        let printer = self.printer;
        let under = |what: &str, value: f32, floor: f32, unit: &str, key: &str| {
            if value + ROUNDING >= floor {
                return Ok(());
            }
            Err(Error::unmet(
                Code::UnderFloor,
                format!("{what} is {value}{unit}, under the floor of {floor}{unit}"),
            )
            .help(format!("raise `{key}` in the template")))
        };
        let colour = match item {
            Item::Text(text) => {
                check_line(&text.text, text.face, self.fonts)?;
                under(
                    "some type",
                    text.size,
                    self.smallest_type.max(printer.smallest_type),
                    " pt",
                    "type",
                )?;
                text.colour
            }
            Item::Stroke(_, stroke) => {
                under("a line", stroke.width, printer.thinnest_line, " pt", "lines")?;
                stroke.colour
            }
            Item::Fill(_, colour) => *colour,
            Item::Photo(_) | Item::Turned(..) | Item::Link(..) => return Ok(()),
        };
        match colour {
            Colour::Grey(ink @ 1..) => {
                under("a grey", ink.into(), printer.lightest_grey.into(), "%", "shade")
            }
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Source;
    use crate::drawing::{Align, Corners, Face, Path, Point, Stroke, Text};
    use crate::input::Node;

    fn fault(item: Item) -> String {
        let printer = Printer::read(&Node::scalar("kdp", Source::new("", "").place(0..0))).unwrap();
        let preflight = Preflight { printer, fonts: Fonts::built_in(), smallest_type: 5.0 };
        let checked =
            preflight.check(&Frame { items: vec![item] }, Rect::new(0.0, 0.0, 100.0, 100.0));
        checked.map_or_else(|error| error.to_string(), |()| "none".to_owned())
    }

    fn text(text: &str, x: f32, size: f32) -> Item {
        let (at, align, face) = (Point::new(x, 50.0), Align::Left, Face::Regular);
        Item::Text(Text { text: text.to_owned(), at, align, face, size, colour: Colour::BLACK })
    }

    #[test]
    fn each_of_a_printers_rules_is_enforced() {
        let square = || Path::of_rect(Rect::new(10.0, 10.0, 10.0, 10.0));
        let hairline = Stroke { width: 0.5, colour: Colour::BLACK, corners: Corners::Flush };
        assert_eq!(fault(text("fine", 10.0, 7.0)), "none");
        assert!(fault(text("small", 10.0, 6.5)).contains("floor of 7 pt"));
        assert!(fault(text("outside", 90.0, 7.0)).contains("margin that KDP needs"));
        assert!(fault(text("雪", 10.0, 7.0)).contains("U+96EA"));
        assert!(fault(Item::Stroke(square(), hairline)).contains("floor of 0.75 pt"));
        assert!(fault(Item::Fill(square(), Colour::Grey(5))).contains("floor of 10%"));
    }
}
