//! Any genre's step as a picture, made from its position, its facts and its sketch alone.
//!
//! What was known is light, and what the step finds is black: ringed where it is so, and struck out
//! where it is not. The sketch says what else to mark, and which cases to list under the grid.

mod clip;
mod digits;
mod flow;
mod margin;
mod paper;
mod patch;
mod pen;
mod pencil;
mod plan;
mod pointers;
mod scene;
mod sign;
mod track;
mod window;

use self::margin::Margin;
use self::plan::{Framing, Plan};
use self::scene::Scene;
use self::window::Window;
use super::{Clues, Drawable, Footprint, View};
use crate::drawing::{Frame, GridStyle, Point, Rect};
use crate::solve::Step;
use crate::solve::sketch::Sketch;
use crate::text::Strings;

/// The numbers of rows and columns grow no larger than this share of a cell.
const NUMBER_SHARE: f32 = 0.36;

pub(crate) struct Diagram<'a> {
    scene: Scene<'a>,
    framing: Framing,
}

impl<'a> Diagram<'a> {
    pub fn new(puzzle: &'a dyn Clues, step: &Step) -> Self {
        // Only a sketch's caption depends on the language.
        let mut sketch = step.sketch(Strings::built_in());
        sketch.context.extend(step.uses());
        let scene = Scene { puzzle, before: step.before(), finds: step.finds(), sketch };
        Self { scene, framing: Framing::Plain }
    }

    /// One diagram for consecutive `steps`: the position before the first, and all that they find.
    /// Where they write digits, it leaves out the pencil marks that they strike.
    pub fn folded(puzzle: &'a dyn Clues, steps: &[Step]) -> Self {
        if let [step] = steps {
            return Self::new(puzzle, step);
        }
        let before = steps.first().map(Step::before).unwrap_or_default();
        let finds = steps.last().map(|last| last.after().since(&before)).unwrap_or_default();
        let sketch = Sketch::of_folded(&finds);
        Self { scene: Scene { puzzle, before, finds, sketch }, framing: Framing::Plain }
    }

    /// With the numbers of rows and columns outside the grid. A grid that is cut down always has them.
    pub fn with_coordinates(self) -> Self {
        Self { framing: Framing::Numbered, ..self }
    }

    /// With no more of the grid than the step needs, where that is much less.
    pub fn cut_close(self) -> Self {
        Self { framing: Framing::Close, ..self }
    }

    /// The part of the puzzle that is shown, in cells, and where its corner stands in the drawing.
    #[cfg(test)]
    pub fn window(&self, style: &GridStyle<'_>) -> (Rect, Point) {
        let plan = Plan::new(&self.scene, self.framing, style);
        let edge = (plan.gutter + plan.rim) * style.cell;
        (plan.grid, Point::new(edge, edge))
    }
}

/// Whatever the view, a diagram shows neither the solution nor the theme.
impl Drawable for Diagram<'_> {
    fn footprint(&self, _: View<'_>, style: &GridStyle<'_>) -> Footprint {
        Plan::new(&self.scene, self.framing, style).footprint
    }

    fn draw(&self, _: View<'_>, style: &GridStyle<'_>) -> Frame {
        let plan = Plan::new(&self.scene, self.framing, style);
        let (cell, em) = (style.cell, style.type_size(1.0 / plan.cell));
        let Rect { x, y, width, height } = plan.grid;
        let area = Rect::new(x * cell, y * cell, width * cell, height * cell);
        let mut grid = self.scene.draw(&plan.pencil, style);
        if plan.crop.is_some() {
            grid = clip::clipped(grid, area.inset(-plan.rim * cell), style.fonts);
        }
        if plan.gutter > 0.0 {
            let window = plan.crop.unwrap_or(Window::whole(self.scene.puzzle.size()));
            let size = em.min(style.type_size(NUMBER_SHARE));
            let away = (plan.rim + 0.55 * plan.gutter) * cell;
            window.number(area.origin() + Point::new(-away, -away), size, style, &mut grid);
        }
        let (mut frame, edge) = (Frame::default(), (plan.gutter + plan.rim) * cell);
        frame.place(grid, Point::new(edge - area.x, edge - area.y));
        let margin = Margin::new(&plan.entries, plan.footprint.columns * plan.cell, style);
        margin.draw(edge + area.height + plan.rim * cell, em, style, &mut frame);
        frame
    }
}
