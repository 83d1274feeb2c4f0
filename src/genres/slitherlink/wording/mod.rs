//! Puts a move into words and into a sketch, and gathers the cells that these speak of.

mod corners;
mod narrator;
mod regions;
mod simple;
mod supposed;

use self::narrator::Narrator;
use super::board::SlitherBoard;
use super::moves::{Move, Reason};
use crate::base::Cell;
use crate::solve::Wording;
use crate::solve::sketch::Sketch;
use crate::text::{Strings, say};

pub(super) struct Account {
    pub words: Wording,
    pub sketch: Sketch,
    pub uses: Vec<Cell>,
}

impl Account {
    pub fn of(board: &SlitherBoard, step: &Move, strings: &Strings) -> Self {
        let mut narrator = Narrator::new(board, strings);
        let (mut text, mut caption) = match step.reason {
            Reason::Diagonal { way, ahead, behind } => narrator.diagonal(step, way, ahead, behind),
            Reason::SharedCorner => narrator.shared_corner(step.at),
            Reason::InsideOutside => narrator.inside_outside(step),
            Reason::SidedClue(sides, differ) => narrator.sided_clue(step.at, sides, differ),
            Reason::CutOff(start) => narrator.cut_off(step.at, start),
            Reason::Bottleneck(other) => narrator.bottleneck([step.at, other]),
            Reason::Suppose(_) | Reason::SupposedWay(_) => narrator.supposition(step),
            Reason::WaysLeft => narrator.ways_left(step.at),
            _ => narrator.simple(step),
        };
        let (after, marks) = narrator.outcome(step);
        text = narrator.with_result(text, step, &marks);
        let closes = after.closed_at != board.closed_at;
        if closes {
            text = say!(strings, "slitherlink.steps.closes", step = text);
        }
        if closes && matches!(step.reason, Reason::LineGoesOn | Reason::ClueNeedsAll) {
            caption = say!(strings, "slitherlink.steps.closes", step = caption);
        }
        let edges = || narrator.edges(&marks.concat(), step.at);
        let brief = match step.reason {
            Reason::LineGoesOn if !closes => {
                Some(say!(strings, "slitherlink.phrases.draw", edges = edges()))
            }
            Reason::DeadEnd => {
                Some(say!(strings, "slitherlink.phrases.cross-out", edges = edges()))
            }
            _ => None,
        };
        let mut cells =
            Vec::from_iter(marks.concat().iter().map(|&it| narrator.owner(it, step.at).cell()));
        cells.sort_unstable();
        cells.dedup();
        let words = Wording { text, place: narrator.place(step), brief, cells };
        narrator.rest_on(step.at);
        Self { words, sketch: Sketch { caption, ..narrator.sketch }, uses: narrator.uses }
    }
}
