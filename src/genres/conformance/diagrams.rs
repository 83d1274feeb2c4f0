//! Every step can be drawn, and its diagram shows what is known by then and no more.

use std::collections::BTreeSet;

use super::page::{self, Mark};
use super::sample::{self, Sample};
use super::style::{assert_fits, style};
use crate::base::Cell;
use crate::drawing::{Colour, Frame, Item};
use crate::genres::themes::Theme;
use crate::genres::{Diagram, Drawable, View};
use crate::solve::{Fact, Position, Step};

/// The last step of each technique, which has the most behind it.
fn steps(sample: &Sample) -> Vec<&Step> {
    let mut seen = BTreeSet::new();
    sample.explanation.steps.iter().rev().filter(|step| seen.insert(step.technique.name)).collect()
}

/// A view with the solution, which a diagram must not look at.
fn view(sample: &Sample) -> View<'_> {
    View { solution: Some(sample.solution()), theme: &sample.made.theme }
}

#[test]
fn a_diagram_keeps_to_its_footprint_and_the_floors() {
    for sample in sample::all() {
        for step in steps(sample) {
            assert_fits(&Diagram::new(sample.clues(), step), view(sample), sample);
        }
    }
}

/// What a diagram adds to the blank puzzle.
fn additions(sample: &Sample, step: &Step) -> Frame {
    let blank = sample.clues().draw(View { solution: None, theme: &Theme::default() }, &style());
    let mut frame = Diagram::new(sample.clues(), step).draw(view(sample), &style());
    let drawn = frame.items.len();
    frame.items.retain(|item| !blank.items.contains(item));
    assert_eq!(drawn - frame.items.len(), blank.items.len(), "a clue is missing from {sample}");
    frame
}

#[test]
fn a_diagram_shades_what_is_used_and_has_just_the_links_and_digits_known() {
    for sample in sample::all() {
        let (written, height) = (sample.written_cells(), sample.clues().size().height);
        for step in steps(sample) {
            let (before, what) = (step.before(), format!("{}: {sample}", step.technique.name));
            let mut expected: BTreeSet<Mark> = step.uses().into_iter().map(Mark::Shaded).collect();
            let mut digits = BTreeSet::new();
            for fact in before.since(&Position::default()).into_iter().chain(step.finds()) {
                match fact {
                    Fact::Link { cells, is: true } => drop(expected.insert(Mark::Link(cells))),
                    Fact::Digit { cell, digit, is: true } => drop(digits.insert((cell, digit))),
                    _ => {}
                }
            }
            digits.retain(|digit| written.iter().all(|given| given.0 != digit.0));
            let is_candidate = |cell: Cell, digit| {
                before.candidates.get(&cell).is_some_and(|marks| marks.contains(digit))
            };
            for mark in page::read(&additions(sample, step), &style()) {
                match mark {
                    Mark::Link([_, last]) if last.row >= height => {}
                    Mark::Shaded(_) | Mark::Link(_) => {
                        assert!(expected.remove(&mark), "{mark:?} in {what}");
                    }
                    Mark::Clue(cell, _, text) | Mark::Answer(cell, _, text)
                        if cell.row < height =>
                    {
                        let digit = text.parse().unwrap();
                        let is_known = digits.remove(&(cell, digit)) || is_candidate(cell, digit);
                        assert!(is_known, "{digit} at {cell} in {what}");
                    }
                    _ => {}
                }
            }
            assert!(
                expected.is_empty() && digits.is_empty(),
                "no {expected:?} {digits:?} in {what}"
            );
        }
    }
}

#[test]
fn what_a_step_finds_is_set_off_by_black_lines_or_dots() {
    for sample in sample::all() {
        for step in steps(sample) {
            let is_set_off = additions(sample, step).items.iter().any(|item| match item {
                Item::Stroke(_, stroke) => stroke.colour == Colour::BLACK,
                Item::Fill(_, colour) => *colour == Colour::BLACK,
                _ => false,
            });
            assert!(is_set_off, "{} finds {:?}: {sample}", step.technique.name, step.finds());
        }
    }
}
