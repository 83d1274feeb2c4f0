//! The rules that a book prints, with a worked example.

use std::sync::Arc;

use super::info::INFO;
use super::puzzle::SlitherPuzzle;
use crate::genres::{Rule, Rules};
use crate::text::{Strings, say};

const EXAMPLE: &[&str] = &["..3.", "310.", ".122", ".3.."];

pub(super) fn of(strings: &Strings) -> Rules {
    Rules {
        variant: INFO.name,
        name: strings.genre_name(INFO.name).to_owned(),
        paragraphs: say!(strings, "slitherlink.rules").lines().map(str::to_owned).collect(),
        brief: Rule::whole(say!(strings, "slitherlink.brief")),
        credit: Some(say!(strings, "slitherlink.credit")),
        example: Arc::new(SlitherPuzzle::of_rows(EXAMPLE)),
    }
}
