//! Words for what passes through a cell's corner.

use super::narrator::{Narrator, Telling};
use crate::genres::slitherlink::lattice::Diagonal;
use crate::genres::slitherlink::moves::Move;
use crate::genres::slitherlink::techniques::corners::Count;
use crate::genres::slitherlink::techniques::diagonals::{beside_corners, far, near};
use crate::genres::slitherlink::techniques::ways;
use crate::solve::lattice::{Point, patch};
use crate::solve::sketch::Badge::{Frame, Ring};
use crate::text::{say, sentence};

/// The numbers of lines that a corner may have, a bit for each, when nothing is known of it.
const ANY_NUMBER: u8 = 0b111;

/// One clue of a diagonal, with the corner at which it hands its count on.
struct Stage {
    clue: Point,
    dot: Point,
    /// From that dot to the clue.
    way: Diagonal,
    /// The lines at that corner and at the opposite one.
    near: u8,
    far: u8,
    is_in_corner: bool,
}

impl Narrator<'_> {
    /// "at most one line".
    fn amount(&self, lines: u8) -> String {
        say!(
            self.strings,
            match lines {
                0b001 => "slitherlink.amounts.none",
                0b010 => "slitherlink.amounts.one",
                0b100 => "slitherlink.amounts.two",
                0b011 => "slitherlink.amounts.at-most-one",
                0b110 => "slitherlink.amounts.at-least-one",
                0b101 => "slitherlink.amounts.none-or-two",
                _ => "slitherlink.amounts.any",
            }
        )
    }

    /// So many `clues` that lie `way` from `dot`, the furthest first.
    fn stages(&self, dot: Point, way: Diagonal, clues: u8) -> Vec<Stage> {
        let stage = |index: u8| {
            let (dot, clues) = (way.step(dot, 2 * i16::from(index)), clues - index);
            let (board, y, dots) = (self.board, dot.y(), 1 << dot.x());
            Stage {
                clue: way.step(dot, 1),
                dot,
                way,
                near: near(board, y, dots, way, clues).at(dot),
                far: far(board, y, dots, way, clues).at(way.step(dot, 2)),
                is_in_corner: beside_corners(board, y, way) & dots != 0,
            }
        };
        (0..clues).rev().map(stage).filter(|it| self.board.clue(it.clue).is_some()).collect()
    }

    fn stage(&mut self, stage: &Stage, is_first: bool) -> String {
        let Stage { clue, way, .. } = *stage;
        way.crossing()
            .into_iter()
            .filter(|_| stage.is_in_corner)
            .for_each(|it| self.rest_on(it.step(clue, 1)));
        self.rest_on(way.step(clue, 1));
        sentence!(
            self.strings,
            match stage {
                Stage { is_in_corner: true, .. } => "slitherlink.steps.beside-corner",
                Stage { far: ANY_NUMBER, .. } => "slitherlink.steps.at-corner",
                _ if is_first => "slitherlink.steps.through-clue",
                _ => "slitherlink.steps.through-next",
            },
            clue = self.clue(clue),
            far = self.amount(stage.far),
            far_corner = self.corner(way),
            near = self.amount(stage.near),
            corner = self.corner(way.opposite())
        )
    }

    pub(super) fn diagonal(
        &mut self,
        step: &Move,
        way: Diagonal,
        ahead: u8,
        behind: u8,
    ) -> Telling {
        let (board, dot) = (self.board, step.at);
        let (front, back) =
            (self.stages(dot, way, ahead), self.stages(dot, way.opposite(), behind));
        let mut sentences = Vec::new();
        for (index, stage) in front.iter().enumerate().chain(back.iter().enumerate()) {
            sentences.push(self.stage(stage, index == 0));
        }
        let told = near(board, dot.y(), 1 << dot.x(), way, ahead);
        let allowed = told & near(board, dot.y(), 1 << dot.x(), way.opposite(), behind).across();
        let goes_across =
            (step.on | step.off) & patch::of_all(&way.opposite().edges(dot), dot) != 0;
        let needs_dot = goes_across || allowed.at(dot) != told.at(dot);
        if goes_across && back.is_empty() {
            let lines = self.amount(told.across().at(dot));
            sentences.push(say!(self.strings, "slitherlink.steps.other-edges", lines));
        } else if needs_dot {
            sentences.push(say!(self.strings, "slitherlink.steps.two-or-none"));
        }
        let (first, last) = (&front[0], &front[front.len() - 1]);
        let (number, near) = (self.badge(last.clue, Ring), self.amount(last.near));
        let is_told = !first.is_in_corner && first.far != ANY_NUMBER;
        let start = if is_told { way.step(first.dot, 2) } else { first.dot };
        let (start, far) =
            (self.pin(start), self.amount(if is_told { first.far } else { first.near }));
        let pin = self.pin(dot);
        if front.len() > 1 {
            self.sketch.shaded.extend(front.iter().map(|stage| stage.clue.cell()));
        }
        let count = say!(
            self.strings,
            match front.len() {
                2.. => "slitherlink.captions.chain",
                _ if first.is_in_corner => "slitherlink.captions.beside-corner",
                _ if is_told => "slitherlink.captions.through-clue",
                _ => "slitherlink.captions.at-corner",
            },
            first = self.number(first.clue),
            far,
            start,
            number,
            near,
            pin
        );
        let caption = match back.first() {
            Some(other) => {
                let (number, near) = (self.badge(other.clue, Frame), self.amount(other.near));
                say!(self.strings, "slitherlink.captions.and-across", count, number, near)
            }
            None if needs_dot => say!(self.strings, "slitherlink.captions.two-or-none", count),
            None => say!(self.strings, "slitherlink.captions.alone", count),
        };
        (sentences.join(" "), caption)
    }

    pub(super) fn shared_corner(&mut self, dot: Point) -> Telling {
        let (mut sentences, mut limits) = (Vec::new(), Vec::new());
        let mut open = Vec::from_iter(ways::left(self.board, dot));
        for way in Diagonal::ALL {
            let near = Count::of_clue(self.board, dot.y(), way).at(dot);
            let sides = patch::of_all(&way.edges(dot), dot);
            open.retain(|lines| near >> (lines & sides).count_ones() & 1 != 0);
            if near != Count::marked(self.board, dot.y(), way).at(dot) {
                let clue = way.step(dot, 1);
                let (number, near) = (self.badge(clue, Ring), self.amount(near));
                let (clue, corner) = (self.clue(clue), self.corner(way.opposite()));
                sentences.push(sentence!(
                    self.strings,
                    "slitherlink.steps.at-corner",
                    clue,
                    near,
                    corner
                ));
                limits.push(say!(self.strings, "slitherlink.captions.limit", number, near));
            }
        }
        let ways = self.strings.one_of(open.into_iter().map(|lines| self.way(dot, lines)));
        sentences.push(say!(self.strings, "slitherlink.steps.shared-corner", ways = ways.clone()));
        let (pin, limits) = (self.pin(dot), self.strings.all_of(limits));
        (
            sentences.join(" "),
            say!(self.strings, "slitherlink.captions.shared-corner", pin, limits, ways),
        )
    }
}
