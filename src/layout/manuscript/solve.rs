//! A puzzle's solve, and the figures that each kind of page makes of it.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

use crate::genres::Clues;
use crate::layout::figure::Figure;
use crate::solve::ladder::Technique;
use crate::solve::{Level, Step};
use crate::spec::design::Look;
use crate::text::say;

/// More steps than this are too many to follow in one diagram.
const MOST_FOLDED: usize = 12;
const KEY_STEPS: usize = 3;

pub(crate) struct Solve<'a> {
    look: &'a Look,
    clues: &'a Arc<dyn Clues>,
    steps: Arc<[Step]>,
    /// The highest rung that it needs.
    top: Level,
}

impl<'a> Solve<'a> {
    pub fn new(look: &'a Look, clues: &'a Arc<dyn Clues>) -> Self {
        Self::of_steps(look, clues, clues.explain().steps)
    }

    pub fn of_steps(look: &'a Look, clues: &'a Arc<dyn Clues>, steps: Vec<Step>) -> Self {
        let top = steps.iter().map(|step| step.technique.level).max().unwrap_or(Level::Beginner);
        Self { look, clues, steps: steps.into(), top }
    }

    fn name(&self, technique: &Technique) -> &str {
        self.look.strings.technique(self.clues.genre().name, technique.name, "name")
    }

    fn figure(&self, span: Range<usize>, caption: String) -> Arc<Figure> {
        Figure::of_steps(self.look, self.clues, &self.steps, span, caption)
    }

    /// One step, whose caption is followed by `remark`.
    pub fn step(&self, index: usize, remark: Option<String>) -> Arc<Figure> {
        let caption = self.steps[index].caption(&self.look.strings);
        self.figure(
            index..index + 1,
            remark.map_or(caption.clone(), |remark| format!("{caption} {remark}")),
        )
    }

    /// The steps at `indices`, each saying so if others were made before it.
    fn chosen(&self, indices: &[usize]) -> Vec<Arc<Figure>> {
        let figure = |(position, &index): (usize, &usize)| {
            let follows = index == position.checked_sub(1).map_or(0, |before| indices[before] + 1);
            let (strings, step) =
                (&self.look.strings, self.steps[index].caption(&self.look.strings));
            self.figure(
                index..index + 1,
                if follows { step } else { say!(strings, "book.steps.later", step) },
            )
        };
        indices.iter().enumerate().map(figure).collect()
    }

    fn folded(&self, span: Range<usize>) -> Arc<Figure> {
        let (strings, mut seen) = (&self.look.strings, HashSet::new());
        if span.len() == 1 {
            return self.step(span.start, None);
        }
        let names = self.steps[span.clone()].iter().map(|step| self.name(step.technique));
        let techniques = strings.all_of(names.filter(|name| seen.insert(*name)));
        self.figure(span, say!(strings, "book.steps.routine", techniques))
    }

    fn is_routine(&self, step: &Step) -> bool {
        let level = step.technique.level;
        level == Level::Beginner || level == Level::Easy && self.top > Level::Medium
    }

    /// The end of the routine steps from `start` that fit one diagram.
    fn routine_from(&self, start: usize, is_known: &dyn Fn(&Step) -> bool) -> usize {
        let routine =
            self.steps[start..].iter().take_while(|step| self.is_routine(step) && is_known(step));
        start + routine.take(MOST_FOLDED).count()
    }

    /// All of it. A routine technique is shown once, and then folded.
    pub fn whole(&self) -> Vec<Arc<Figure>> {
        let (mut figures, mut shown, mut start) = (Vec::new(), HashSet::new(), 0);
        while let Some(step) = self.steps.get(start) {
            let end = self
                .routine_from(start, &|step| shown.contains(step.technique.name))
                .max(start + 1);
            shown.insert(step.technique.name);
            figures.push(self.folded(start..end));
            start = end;
        }
        figures
    }

    /// For a newcomer, in `count` figures: the first use of each technique, and then the rest.
    pub fn in_brief(&self, count: usize) -> Vec<Arc<Figure>> {
        let (mut seen, last) = (HashSet::new(), self.steps.len().saturating_sub(1));
        let (mut firsts, others): (Vec<usize>, Vec<usize>) =
            (0..last).partition(|&index| seen.insert(self.steps[index].technique.name));
        firsts.extend(others.into_iter().take(2usize.saturating_sub(firsts.len())));
        firsts.truncate(count - 1);
        firsts.sort_unstable();
        let (mut figures, rest) =
            (self.chosen(&firsts), firsts.last().map_or(0, |index| index + 1));
        figures.push(
            self.figure(rest..self.steps.len(), say!(self.look.strings, "book.steps.finish")),
        );
        figures
    }

    /// The hardest few, in their order. Of one technique, only the first counts as hard.
    pub fn key_steps(&self) -> Vec<Arc<Figure>> {
        let mut seen = HashSet::new();
        let worthy = (0..self.steps.len())
            .filter(|&index| self.top == Level::Beginner || !self.is_routine(&self.steps[index]));
        let mut ranked: Vec<_> = worthy
            .map(|index| {
                let technique = self.steps[index].technique;
                (Reverse((technique.level, seen.insert(technique.name))), index)
            })
            .collect();
        ranked.sort_unstable();
        let mut indices: Vec<usize> =
            ranked.into_iter().take(KEY_STEPS).map(|(_, index)| index).collect();
        indices.sort_unstable();
        self.chosen(&indices)
    }

    /// The first use of `technique`, what follows from it, and its next use if it has one.
    pub fn lesson(&self, technique: &Technique) -> Vec<Arc<Figure>> {
        let is_taught = |step: &Step| step.technique.name == technique.name;
        let uses: Vec<usize> =
            (0..self.steps.len()).filter(|&index| is_taught(&self.steps[index])).take(2).collect();
        let mut figures = self.chosen(&uses);
        if let Some(after) = uses.last().map(|last| last + 1) {
            let end = self.routine_from(after, &|_| true);
            figures.extend((end > after).then(|| self.folded(after..end)));
        }
        figures
    }
}
