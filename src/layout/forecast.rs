//! Refuses, before any puzzle is made, a book that cannot be laid out.
//!
//! Pages are planned for stand-ins that take no more room than the puzzles will: bare grids of
//! their sizes, without titles, aids or hints. What fails for them fails for the real ones.

use std::collections::HashMap;
use std::sync::Arc;

use super::binding::bind;
use super::manuscript::numbered::{Chapter, Numbered};
use super::manuscript::rulebook::Rulebook;
use super::manuscript::whole::Manuscript;
use crate::base::{GridSize, Meter, Result, Stage};
use crate::genres::{self, Footprint, GenreInfo};
use crate::puzzle::{Labels, Puzzle};
use crate::solve::{Grade, Level, Score, Solution};
use crate::spec::design::Look;
use crate::spec::{Content, Section, Spec};

/// Enough of a section to show whether its pages can be arranged.
const SAMPLE: usize = 13;
/// No grid is smaller where a word, a picture or `skip` leaves the size open.
const SMALLEST: GridSize = GridSize::square(1);

pub(crate) fn forecast(spec: &Spec) -> Result<()> {
    let (design, first) = (&spec.design, &spec.editions[0]);
    // A puzzle and its solution take at most a page each.
    let is_long =
        design.product.page_limits().is_some_and(|limits| 2 * first.count() > limits.most);
    let (mut chapters, mut entries, mut examples) = (Vec::new(), Vec::new(), HashMap::new());
    for (index, section) in first.sections.iter().enumerate() {
        let start = entries.len();
        for (genre, size) in grids(spec, section, if is_long { section.count() } else { SAMPLE }) {
            let example =
                examples.entry(genre.name).or_insert_with(|| stand_in(genre, &design.look));
            let footprint = Footprint {
                columns: size.width as f32,
                rows: size.height as f32,
                smallest_cell: 0.0,
            };
            let (puzzle, blank, solved) = (example.clone(), footprint, footprint);
            entries.push(Numbered { puzzle, chapter: index, size, blank, solved, aid: None });
        }
        chapters.push(Chapter::new(section, start..entries.len(), None));
    }
    let rulebook = Rulebook::new(&chapters, &entries, &design.look);
    let mut book = Manuscript {
        design: Arc::clone(design),
        matter: design.matter.clone(),
        recipient: None,
        chapters,
        entries,
        rulebook,
        hints: Vec::new(),
        worked: Vec::new(),
        lessons: Vec::new(),
        is_forecast: true,
    };
    book.address_to(first.recipient.as_ref());
    bind(&book, &Meter::start(&(), Stage::LayOut, 0))
        .map(drop)
        .map_err(|error| design.placed(error))
}

/// The genres and sizes of up to `most` of a section's puzzles.
fn grids(spec: &Spec, section: &Section, most: usize) -> Vec<(&'static GenreInfo, GridSize)> {
    match &section.content {
        Content::Generated(recipe) => {
            let mut request = recipe.request(recipe.base.level, 0);
            let is_planned =
                recipe.theme_count() == 0 && genres::of(request.genre).plan(&mut request).is_ok();
            let size = if is_planned { request.size } else { recipe.base.size };
            vec![(request.genre, size.unwrap_or(SMALLEST)); recipe.count.min(most)]
        }
        Content::Given(given) if spec.skip.is_empty() && spec.avoid.is_empty() => {
            given.iter().take(most).map(|entry| (entry.clues.genre(), entry.clues.size())).collect()
        }
        Content::Given(given) => vec![(given[0].clues.genre(), SMALLEST)],
    }
}

/// Any puzzle of `genre`. It is never drawn.
fn stand_in(genre: &GenreInfo, look: &Look) -> Puzzle {
    let clues = genres::of(genre).rules(&[], &look.strings).example;
    let grade = Grade { level: Some(Level::Easy), score: Score(0), techniques: Vec::new() };
    Puzzle {
        clues,
        id: 0,
        solution: Solution::Digits { grid: Vec::new() },
        grade,
        labels: Labels::default(),
    }
}
