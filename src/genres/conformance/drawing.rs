//! What is drawn is the puzzle and its solution, no more and no less.

use std::collections::BTreeSet;

use super::page::{self, Mark};
use super::sample::{self, Sample};
use super::style::{assert_fits, style};
use super::{expected, picture};
use crate::drawing::{Frame, Item, Point, Segment};
use crate::genres::pitched::Pitched;
use crate::genres::{Drawable, View};
use crate::solve::{Level, Solution};

fn view(sample: &Sample, is_solved: bool) -> View<'_> {
    View { solution: is_solved.then(|| sample.solution()), theme: &sample.made.theme }
}

fn draw(sample: &Sample, is_solved: bool) -> Frame {
    Pitched(sample.clues()).draw(view(sample, is_solved), &style())
}

/// What is on the page and should not be, or should be and is not.
fn faults(frame: &Frame, sample: &Sample, expected: &BTreeSet<Mark>) -> Vec<Mark> {
    picture::read(frame, sample, &style()).symmetric_difference(expected).cloned().collect()
}

#[test]
fn a_drawing_keeps_to_its_footprint_and_the_floors() {
    for sample in sample::all().iter().chain(sample::large()) {
        for is_solved in [false, true] {
            assert_fits(sample.clues(), view(sample, is_solved), sample);
        }
    }
}

#[test]
fn a_blank_puzzle_shows_every_clue_and_nothing_else() {
    for sample in sample::all() {
        assert_eq!(faults(&draw(sample, false), sample, &expected::blank(sample)), [], "{sample}");
    }
}

#[test]
fn a_solution_shows_every_clue_digit_and_link_and_nothing_else() {
    for sample in sample::all().iter().chain(sample::large()) {
        assert_eq!(faults(&draw(sample, true), sample, &expected::solved(sample)), [], "{sample}");
    }
}

#[test]
fn the_values_of_letters_stand_beside_the_solution() {
    for sample in sample::all() {
        let mut expected = Vec::new();
        if let Solution::Loop { letters: Some(letters), .. } = sample.solution() {
            expected.extend(letters.iter().map(|(letter, value)| format!("{letter} = {value}")));
        }
        assert_eq!(sample.clues().solution_notes(sample.solution()), expected, "{sample}");
    }
}

/// Each way to spoil `item` a little.
fn damaged(item: &Item) -> Vec<Item> {
    let one_cell = Point::new(style().cell, 0.0);
    let mut moved = Frame::default();
    moved.place(Frame { items: vec![item.clone()] }, one_cell);
    let mut spoilt = item.clone();
    match &mut spoilt {
        Item::Text(text) => text.text = if text.text == "1" { "2" } else { "1" }.to_owned(),
        // Fills are only left out or moved.
        Item::Fill(path, _) => path.0.clear(),
        // The last line, wall or stretch of the loop goes.
        Item::Stroke(path, _) => {
            let last = path.0.iter().rposition(|segment| matches!(segment, Segment::Line(_)));
            path.0.truncate(last.unwrap());
        }
        _ => panic!("{item:?} is not read"),
    }
    vec![spoilt, moved.items.remove(0)]
}

#[test]
fn a_damaged_drawing_is_noticed() {
    for sample in sample::all().iter().filter(|sample| sample.request.level == Level::Beginner) {
        let (frame, solved) = (draw(sample, true), expected::solved(sample));
        assert_ne!(faults(&frame, sample, &expected::blank(sample)), [], "{sample}");
        for (index, item) in frame.items.iter().enumerate() {
            // The dots that are drawn over a ÷ say nothing of their own.
            let alone = page::read(&Frame { items: vec![item.clone()] }, &style());
            for damaged in damaged(item).into_iter().filter(|_| !alone.is_empty()) {
                let mut frame = frame.clone();
                frame.items[index] = damaged;
                assert_ne!(
                    faults(&frame, sample, &solved),
                    [],
                    "{:?} in {sample}",
                    frame.items[index]
                );
            }
        }
    }
}
