//! A wrap-around cover: the back, the spine and the front in one piece.

mod artist;
mod back;
mod badges;
mod cards;
mod facts;
mod front;
mod ground;
mod spine;

use self::artist::Artist;
use self::spine::Blank;
use super::preflight::Preflight;
use super::warnings::blurred;
use crate::base::{Code, Diagnostic, Result};
use crate::drawing::{Frame, Rect};
use crate::layout::manuscript::whole::Manuscript;
use crate::spec::design::{Cover, Wrap};

impl Cover {
    /// The cover, which has passed the printer's checks, and the warnings about it.
    pub fn draw(&self, book: &Manuscript, wrap: Wrap) -> Result<(Frame, Vec<Diagnostic>)> {
        let (artist, mut frame) =
            (Artist { cover: self, book, look: book.look(), wrap }, Frame::default());
        artist.ground(&mut frame);
        artist.back(&mut frame)?;
        let spine = wrap.spine_text.map(|room| artist.spine(room));
        let blank = spine.and_then(|spine| spine.map(|words| frame.items.push(words)).err());
        artist.front(&mut frame)?;
        let (printer, fonts) = (book.design.product.printer, &book.look().fonts);
        let everywhere =
            Rect::new(0.0, 0.0, wrap.size().width, wrap.size().height).inset(-wrap.crease);
        let checked = Preflight { printer, fonts, smallest_type: artist.smallest_type() }
            .check(&frame, everywhere);
        checked.map_err(|error| error.within("the cover"))?;
        let warnings = blank.map(left_blank).into_iter().chain(blurred(&frame)).collect();
        Ok((frame, warnings))
    }
}

fn left_blank(blank: Blank) -> Diagnostic {
    let (cause, remedy) = match blank {
        Blank::TooThin => ("it is too thin for legible type", "add pages, or leave it so"),
        Blank::TitleTooLong => {
            ("the title is too long for it", "shorten `title`, and move the rest to `subtitle`")
        }
    };
    Diagnostic::warning(Code::BlankSpine, format!("the spine is left blank, because {cause}"))
        .with_help(remedy)
}
