//! Every step can be drawn, and its diagram shows what is known by then and no more.

use std::collections::BTreeSet;

use super::page::Mark;
use super::picture;
use super::sample::{self, Sample, edges};
use super::style::{assert_fits, large_print, style};
use crate::base::Cell;
use crate::drawing::{Colour, Face, Frame, Item, Point, Rect};
use crate::genres::pitched::Pitched;
use crate::genres::themes::Theme;
use crate::genres::{Diagram, Drawable, View};
use crate::solve::sketch::{Picture, Sketch};
use crate::solve::{Fact, Level, Position, Step};
use crate::text::Strings;

const POINTS_PER_MM: f32 = 72.0 / 25.4;

fn samples() -> impl Iterator<Item = &'static Sample> {
    sample::all().iter().chain(sample::large())
}

/// The first step of each technique, which has the most pencil marks, and the last, which has the
/// most behind it.
fn steps(sample: &Sample) -> Vec<&Step> {
    let (steps, [mut first, mut last]) = (&sample.explanation.steps, <[BTreeSet<_>; 2]>::default());
    let firsts = steps.iter().filter(|step| first.insert(step.technique.name));
    firsts.chain(steps.iter().rev().filter(|step| last.insert(step.technique.name))).collect()
}

/// A view with the solution, which a diagram must not look at.
fn view(sample: &Sample) -> View<'_> {
    View { solution: Some(sample.solution()), theme: &sample.made.theme }
}

/// The first few steps, which in some genres only pencil marks in, and the last few.
fn runs(sample: &Sample) -> [&[Step]; 2] {
    let steps = &sample.explanation.steps;
    [&steps[..steps.len().min(4)], &steps[steps.len().saturating_sub(6)..]]
}

#[test]
fn a_diagram_keeps_to_its_footprint_and_the_floors() {
    for sample in samples() {
        let single = steps(sample).into_iter().map(|step| Diagram::new(sample.clues(), step));
        let folded = runs(sample).map(|run| Diagram::folded(sample.clues(), run));
        for (index, diagram) in single.chain(folded).enumerate() {
            let diagram =
                [|it| it, Diagram::with_coordinates, Diagram::cut_close][index % 3](diagram);
            assert_fits(&diagram, view(sample), sample);
        }
    }
}

#[test]
fn a_diagram_fits_170_mm_in_large_print_and_75_mm_in_ordinary_print() {
    for sample in samples() {
        for (style, most) in [(large_print(), 170.0), (style(), 75.0)] {
            let width = |drawable: &dyn Drawable| {
                let footprint = drawable.footprint(View { solution: None, ..view(sample) }, &style);
                footprint.columns * footprint.smallest_cell / POINTS_PER_MM
            };
            // Where the puzzle's own clues need more than that, so may a whole row of it, with
            // a little for its borders.
            let most = (width(sample.clues()) + 2.0).max(most);
            for step in steps(sample) {
                let width = width(&Diagram::new(sample.clues(), step));
                assert!(width <= most, "{} is {width} mm wide: {sample}", step.technique.name);
            }
        }
    }
}

#[test]
fn in_large_print_all_text_is_black_and_upright() {
    for sample in sample::all() {
        for step in steps(sample) {
            let diagram = Diagram::new(sample.clues(), step).with_coordinates();
            diagram.draw(view(sample), &large_print()).visit(&mut |item| {
                if let Item::Text(text) = item {
                    assert!(text.colour == Colour::BLACK && text.face != Face::Italic, "{text:?}");
                }
            });
        }
    }
}

/// A diagram read back, in the puzzle's own rows and columns.
struct Reading {
    /// The part of the puzzle that is shown, in cells.
    window: Rect,
    /// Where the grid starts in it.
    lead: Cell,
    /// What stands there that the blank puzzle lacks.
    additions: BTreeSet<Mark>,
}

impl Reading {
    fn of(diagram: &Diagram<'_>, sample: &Sample) -> Self {
        let style = style();
        let ((window, corner), mut frame) = (diagram.window(&style), Frame::default());
        let lead = sample.clues().lead();
        let window =
            Rect { x: window.x + lead.column as f32, y: window.y + lead.row as f32, ..window };
        let shift = Point::new(window.x * style.cell - corner.x, window.y * style.cell - corner.y);
        frame.place(diagram.draw(view(sample), &style), shift);
        // The margin and the numbers of the lines are no part of the grid.
        frame.items.retain(|item| {
            let ink = item.bounds(style.fonts).unwrap();
            let is_above = ink.y < window.bottom() * style.cell - style.heavy;
            is_above && ink.right() > window.x * style.cell && ink.bottom() > window.y * style.cell
        });
        let mut reading = Self { window, lead, additions: picture::read(&frame, sample, &style) };
        let blank =
            Pitched(sample.clues()).draw(View { solution: None, theme: &Theme::default() }, &style);
        for mark in picture::read(&blank, sample, &style) {
            let is_in_view = matches!(mark, Mark::Bold(cell, ..) if reading.has(cell));
            assert!(reading.additions.remove(&mark) || !is_in_view, "no {mark:?} in {sample}");
        }
        reading
    }

    /// A cell of the grid, as one of the drawing.
    fn drawn(&self, cell: Cell) -> Cell {
        Cell::new(self.lead.row + cell.row, self.lead.column + cell.column)
    }

    fn shows(&self, cell: Cell) -> bool {
        self.has(self.drawn(cell))
    }

    fn has(&self, cell: Cell) -> bool {
        self.window.contains(Rect::new(cell.column as f32, cell.row as f32, 1.0, 1.0))
    }

    /// Whether the line between two corners is in view.
    fn holds(&self, corners: [Cell; 2]) -> bool {
        let point = |it: Cell| Rect::new(it.column as f32, it.row as f32, 0.0, 0.0);
        corners.into_iter().all(|corner| self.window.contains(point(corner)))
    }

    /// Checks that the links and digits in view are just those of `before` and `news`, and that
    /// any other digit is a pencil mark of `before`.
    fn assert_shows(&self, before: &Position, news: Vec<Fact>, sketch: &Sketch, sample: &Sample) {
        let mut expected: BTreeSet<Mark> =
            sketch.shaded.iter().map(|&cell| Mark::Shaded(self.drawn(cell))).collect();
        let (written, mut digits) = (sample.written_cells(), BTreeSet::new());
        for fact in before.since(&Position::default()).into_iter().chain(news) {
            match fact {
                Fact::Link { cells, is: true } if cells.iter().all(|&it| self.shows(it)) => {
                    expected.insert(Mark::Link(cells));
                }
                Fact::Edge { corners, is: true } if self.holds(corners) => {
                    expected.insert(Mark::Line(corners));
                }
                // What is supposed is hollow.
                Fact::Filled { cell, is: true } if !sketch.supposed.contains(&fact) => {
                    expected.insert(Mark::Square(self.drawn(cell)));
                }
                Fact::Digit { cell, digit, is: true } if self.shows(cell) => {
                    digits.insert((cell, digit));
                }
                _ => {}
            }
        }
        digits.retain(|digit| written.iter().all(|given| given.0 != digit.0));
        let is_candidate = |cell: Cell, digit| {
            before.candidates.get(&cell).is_some_and(|marks| marks.contains(digit))
        };
        for mark in &self.additions {
            match mark {
                // A chain's links run from cell to cell too.
                Mark::Link(cells)
                    if !sketch.ties.is_empty() || !cells.iter().all(|&it| self.shows(it)) => {}
                Mark::Shaded(_) | Mark::Square(_) | Mark::Link(_) => {
                    assert!(expected.remove(mark), "{mark:?} in {sample}")
                }
                Mark::Line(corners)
                    if self.holds(*corners) && !edges(sample.solution()).is_empty() =>
                {
                    assert!(expected.remove(mark), "{mark:?} in {sample}")
                }
                Mark::Bold(cell, _, text) | Mark::Light(cell, _, text) => {
                    // A letter stands for marks that are in the margin.
                    let Ok(digit) = text.parse() else {
                        assert!(before.candidates.contains_key(cell), "{mark:?} in {sample}");
                        continue;
                    };
                    let is_known = digits.remove(&(*cell, digit)) || is_candidate(*cell, digit);
                    assert!(is_known, "{digit} at {cell} in {sample}");
                }
                _ => {}
            }
        }
        assert!(expected.is_empty() && digits.is_empty(), "no {expected:?} {digits:?} in {sample}");
    }
}

#[test]
fn a_diagram_has_all_that_is_used_in_view_and_just_the_links_and_digits_known() {
    for sample in samples() {
        for step in steps(sample) {
            let reading = Reading::of(&Diagram::new(sample.clues(), step), sample);
            assert!(step.uses().into_iter().all(|cell| reading.shows(cell)), "{sample}");
            let sketch = step.sketch(Strings::built_in());
            let news =
                if sketch.supposed.is_empty() { step.finds() } else { sketch.supposed.clone() };
            reading.assert_shows(&step.before(), news, &sketch, sample);
        }
    }
}

#[test]
fn a_folded_diagram_has_the_links_and_digits_of_all_its_steps() {
    for sample in samples() {
        for run in runs(sample) {
            let reading = Reading::of(&Diagram::folded(sample.clues(), run), sample);
            let news = run.iter().flat_map(Step::finds).collect();
            reading.assert_shows(&run[0].before(), news, &Sketch::default(), sample);
        }
    }
}

#[test]
fn only_a_supposition_draws_what_is_untrue_and_small_pictures_start_from_what_is_known() {
    for sample in samples() {
        for step in &sample.explanation.steps {
            let sketch = step.sketch(Strings::built_in());
            assert!(
                sketch.supposed.is_empty() || step.technique.level == Level::Expert,
                "{sample}"
            );
            for case in sketch.lists.iter().flat_map(|list| &list.cases) {
                if let Picture::Patch(patch) = &case.picture {
                    let known = step.before().since(&Position::default());
                    assert!(patch.known.iter().all(|fact| known.contains(fact)), "{sample}");
                }
            }
        }
    }
}

#[test]
fn what_a_step_finds_is_set_off_by_black_lines_dots_or_bold_marks() {
    let count = |frame: Frame| {
        let is_black = |item: &&Item| match item {
            Item::Stroke(_, stroke) => stroke.colour == Colour::BLACK,
            Item::Fill(_, colour) => *colour == Colour::BLACK,
            _ => false,
        };
        frame.items.iter().filter(is_black).count()
    };
    for sample in sample::all() {
        let blank = View { solution: None, theme: &Theme::default() };
        let in_blank = count(sample.clues().draw(blank, &style()));
        for step in steps(sample) {
            let sketch = step.sketch(Strings::built_in());
            // Marks that are pencilled in, and a digit that a line must hold, are bold instead.
            let is_noted = step.finds().iter().all(|fact| matches!(fact, Fact::Noted(_)));
            let is_bold = !sketch.fresh.is_empty() || is_noted && !sketch.bold.is_empty();
            let drawn = count(Diagram::new(sample.clues(), step).draw(view(sample), &style()));
            let (name, finds) = (step.technique.name, step.finds());
            assert!(drawn > in_blank || is_bold, "{name} finds {finds:?}: {sample}");
        }
    }
}
