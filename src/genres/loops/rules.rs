//! The rules that a book prints, with a worked example.

use super::{Kind, LoopPuzzle};
use crate::genres::Rules;
use crate::text::Strings;

const PLAIN_EXAMPLE: &[&str] = &["3...3", ".....", "...7.", ".....", ".34.."];
const LETTERED_EXAMPLE: &[&str] = &["AB....", "BC....", "C...D.", "......", "..DD..", ".....C"];

pub(super) fn of(kind: Kind, strings: &Strings) -> Rules {
    let text = |key: &str| strings.get(&format!("{}.{key}", kind.info().name)).to_owned();
    let example = match kind {
        Kind::Plain => PLAIN_EXAMPLE,
        Kind::Lettered => LETTERED_EXAMPLE,
    };
    Rules {
        name: text("name"),
        paragraphs: text("rules").lines().map(str::to_owned).collect(),
        brief: text("brief"),
        credit: Some(text("credit")),
        example: Box::new(LoopPuzzle::of_rows(kind, example)),
    }
}
