//! The rules that a book prints, with a worked example.

use std::sync::Arc;

use super::{Kind, LoopPuzzle};
use crate::genres::{Rule, Rules};
use crate::text::{Strings, say};

const PLAIN_EXAMPLE: &[&str] = &["3...3", ".....", "...7.", ".....", ".34.."];
const LETTERED_EXAMPLE: &[&str] = &["AB....", "BC....", "C...D.", "......", "..DD..", ".....C"];

pub(super) fn of(kind: Kind, strings: &Strings) -> Rules {
    let plain = kind == Kind::Plain;
    let example = if plain { PLAIN_EXAMPLE } else { LETTERED_EXAMPLE };
    let text =
        say!(strings, if plain { "linesweeper.rules" } else { "algebraic-linesweeper.rules" });
    Rules {
        variant: kind.info().name,
        name: strings.genre_name(kind.info().name).to_owned(),
        paragraphs: text.lines().map(str::to_owned).collect(),
        brief: Rule::whole(say!(
            strings,
            if plain { "linesweeper.brief" } else { "algebraic-linesweeper.brief" }
        )),
        credit: Some(say!(
            strings,
            if plain { "linesweeper.credit" } else { "algebraic-linesweeper.credit" }
        )),
        example: Arc::new(LoopPuzzle::of_rows(kind, example)),
    }
}
