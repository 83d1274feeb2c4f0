//! What an author should know about a book's pages before printing them.

use super::flow::blocks::Piece;
use super::flow::pages::pieces;
use super::manuscript::whole::Manuscript;
use super::plan::Plan;
use crate::base::{Code, Diagnostic, Place};
use crate::drawing::{Frame, Item, Photo, Rect};

const SHARP: f32 = 300.0;
/// Beyond this, the inner sheets of a booklet stick out by several millimetres.
const MOST_SHEETS: usize = 16;

impl Plan {
    pub fn warnings(&self, book: &Manuscript) -> Vec<Diagnostic> {
        let (design, mut warnings) = (&book.design, Vec::new());
        let mut warn = |code, message: String, place: Option<&Place>| {
            let warning = Diagnostic::warning(code, message);
            warnings.push(place.map_or(warning.clone(), |place| warning.at(place)));
        };
        if let numbers @ [first, ..] = &self.without_aid(book)[..] {
            let message = format!(
                "{} of the puzzles, starting with number {first}, had no room for their solving aids",
                numbers.len()
            );
            warn(
                Code::AidsLeftOut,
                message,
                Some(&book.chapters[book.entries[first - 1].chapter].place),
            );
        }
        if self.padding > 1 {
            let message = format!(
                "{} blank pages are added, to reach the fewest that {} binds",
                self.padding, design.product.printer.label
            );
            warn(Code::Padded, message, design.place_of("printer"));
        }
        let sheets = self.folded_pages() / 4;
        if design.product.is_booklet && sheets > MOST_SHEETS {
            let message = format!(
                "the booklet has {sheets} sheets; more than {MOST_SHEETS} fold badly, and the inner ones stick out"
            );
            warn(Code::ThickBooklet, message, design.place_of("booklet"));
        }
        if let [chapter] = &book.chapters[..]
            && chapter.per_page.is_some_and(|count| count > 1 && count >= book.entries.len())
            && !book.matter().has_front()
            && chapter.lesson.is_none()
            && book.look().template.sheet_pages > 0
            && self.placements.iter().any(|at| at.page > 1)
        {
            let message = format!(
                "{} puzzles and their rules do not fit one sheet, so there are {} pages",
                book.entries.len(),
                self.interior.page_count()
            );
            warn(Code::NotASheet, message, Some(&chapter.place));
        }
        for (_, piece) in pieces(&self.interior.leaves) {
            if let Piece::Drawn(frame) = piece {
                warnings.extend(blurred(frame));
            }
        }
        let uncut =
            design.product.uncut().map(|(size, _)| Rect::new(0.0, 0.0, size.width, size.height));
        let backdrops = self
            .interior
            .leaves
            .iter()
            .filter_map(|leaf| Some(Photo::filling(leaf.backdrop.as_ref()?, uncut?)));
        warnings.extend(blurred(&Frame { items: backdrops.map(Item::Photo).collect() }));
        warnings
    }
}

/// A warning for each image of `frame` that has too few pixels.
pub(super) fn blurred(frame: &Frame) -> Vec<Diagnostic> {
    let warning = |item: &Item| {
        let Item::Photo(photo) = item else { return None };
        let (name, density) = (&photo.image.name, photo.pixels_to_the_inch());
        let message = format!(
            "the image {name} has {density} pixels to the inch; it needs {SHARP} to print sharply"
        );
        (density < SHARP).then(|| Diagnostic::warning(Code::BlurredImage, message))
    };
    frame.items.iter().filter_map(warning).collect()
}
