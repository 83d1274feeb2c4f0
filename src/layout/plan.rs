//! A whole book planned into pages: each of its parts, in their order.

use std::collections::HashMap;

use super::cards::arrange::COUNTS;
use super::flow::blocks::{Anchor, Piece};
use super::flow::card::Card;
use super::flow::pages::{Furniture, Leaf, Pages, pieces, puzzle_cards};
use super::manuscript::numbered::Placement;
use super::manuscript::whole::Manuscript;
use super::parts::answer_key::AnswerKey;
use super::parts::order;
use super::parts::part::{Context, Part};
use crate::base::{Error, Meter, Result};
use crate::drawing::{Bookmark, Rect};
use crate::spec::design::{Geometry, Look, Solutions};

/// The pages of one file.
pub(crate) struct Volume {
    pub leaves: Vec<Leaf>,
    pub bookmarks: Vec<Bookmark>,
    anchors: HashMap<Anchor, usize>,
}

pub(crate) struct Plan {
    pub geometry: Geometry,
    pub interior: Volume,
    pub solutions: Option<Volume>,
    pub placements: Vec<Placement>,
    /// The blank pages that were added for the printer.
    pub padding: usize,
}

impl Volume {
    fn new(context: &Context<'_>, geometry: &Geometry, meter: &Meter<'_>) -> Result<Self> {
        let (mut pages, mut errors) = (Pages::new(context.book.look(), geometry), Vec::new());
        for part in context.parts {
            meter.check()?;
            if errors.is_empty() || part.stands_alone() {
                errors.extend(part.lay_out(&mut pages, context).err());
            }
        }
        Error::together(errors)?;
        Ok(Self { leaves: pages.leaves, bookmarks: pages.bookmarks, anchors: pages.anchors })
    }

    pub fn page_count(&self) -> usize {
        self.leaves.len()
    }
}

impl Plan {
    /// Plans a book, as sheets if it is short enough for that.
    pub fn new(book: &Manuscript, geometry: Geometry, meter: &Meter<'_>) -> Result<Self> {
        let (template, matter) = (&book.look().template, book.matter());
        if !template.front_matter {
            return Self::plan_as(book, geometry, true, meter);
        }
        if !matter.has_front()
            && book.chapters.iter().all(|chapter| chapter.lesson.is_none())
            && book.entries.len() <= template.sheet_pages * COUNTS[COUNTS.len() - 1]
        {
            let is_short =
                |plan: &Self| plan.placements.iter().all(|at| at.page <= template.sheet_pages);
            if let Some(sheet) = Self::plan_as(book, geometry, true, meter).ok().filter(is_short) {
                return Ok(sheet);
            }
        }
        Self::plan_as(book, geometry, false, meter)
    }

    /// Page references take room before their numbers are known. So room is left for as many
    /// digits as seem likely, and if the book turns out longer it is planned again.
    fn plan_as(
        book: &Manuscript,
        geometry: Geometry,
        is_sheet: bool,
        meter: &Meter<'_>,
    ) -> Result<Self> {
        let (main, apart) = (order::interior(book, is_sheet), order::separate_solutions(book));
        let mut most_pages = book.entries.len() + if is_sheet { 0 } else { 10 };
        loop {
            let widest = 10usize.pow(most_pages.max(1).ilog10() + 1) - 1;
            let stand_in = &Placement {
                page: widest,
                solution_page: (book.matter().solutions != Solutions::None).then_some(widest),
                hint_pages: (!book.hints.is_empty()).then_some([widest - 1, widest, widest]),
            };
            let interior = Volume::new(
                &Context { book, parts: &main, earlier: &[], stand_in },
                &geometry,
                meter,
            )?;
            let earlier = &interior.leaves;
            let solutions = apart.as_ref().map(|parts| {
                Volume::new(&Context { book, parts, earlier, stand_in }, &geometry, meter)
            });
            let solutions = solutions.transpose()?;
            most_pages =
                interior.page_count().max(solutions.as_ref().map_or(0, Volume::page_count));
            if most_pages <= widest {
                let placements =
                    placements(book.entries.len(), [Some(&interior), solutions.as_ref()]);
                return Ok(Self { geometry, interior, solutions, placements, padding: 0 });
            }
        }
    }

    /// Each puzzle's whole solve, and nothing else.
    pub fn of_walkthroughs(book: &Manuscript, meter: &Meter<'_>) -> Result<Self> {
        Self::of_parts(book, &order::walkthroughs(book), meter)
    }

    /// The answer key to `copies`, whose placements are those of all their puzzles. `book` has no
    /// puzzles, and gives the key its look and title.
    pub fn of_answer_key(
        book: &Manuscript,
        copies: Vec<(&Manuscript, &Self)>,
        meter: &Meter<'_>,
    ) -> Result<Self> {
        let count = copies.iter().map(|copy| copy.0.entries.len()).sum();
        let key =
            AnswerKey(copies.into_iter().map(|it| (it.0, &it.1.interior.leaves[..])).collect());
        let parts = [Box::new(key) as Box<dyn Part>];
        let mut plan = Self::of_parts(book, &parts, meter)?;
        plan.placements = placements(count, [Some(&plan.interior), None]);
        // The running heads would give these positions for numbers.
        let leaves = plan.interior.leaves.iter_mut();
        leaves.for_each(|leaf| leaf.pieces.retain(|it| !matches!(it.1, Piece::Solution(_))));
        Ok(plan)
    }

    fn of_parts<'a>(
        book: &'a Manuscript,
        parts: &'a [Box<dyn Part + 'a>],
        meter: &Meter<'_>,
    ) -> Result<Self> {
        let (geometry, stand_in) = (book.design.geometry(0)?, &Placement::default());
        let interior =
            Volume::new(&Context { book, parts, earlier: &[], stand_in }, &geometry, meter)?;
        Ok(Self { geometry, interior, solutions: None, placements: Vec::new(), padding: 0 })
    }

    /// Adds blank pages until the book has `count`.
    pub fn pad_to(&mut self, count: usize, look: &Look) {
        let mut pages = Pages::new(look, &self.geometry);
        self.padding = count.saturating_sub(self.interior.page_count());
        (0..self.padding).for_each(|_| pages.turn(Furniture::None));
        self.interior.leaves.extend(pages.leaves);
    }

    /// The pages of the folded book, whose back must give nothing away.
    pub fn folded_pages(&self) -> usize {
        let mut last = self.interior.leaves.last().into_iter().flat_map(|leaf| &leaf.pieces);
        let tells = |(_, piece): &(_, Piece)| match piece {
            Piece::Card(card) => card.is_solution,
            piece => matches!(piece, Piece::Solution(_) | Piece::Hint { .. }),
        };
        (self.interior.page_count() + usize::from(last.any(tells))).next_multiple_of(4)
    }

    /// The numbers of the puzzles whose aid, or whose names of rows and columns, had to be left out.
    pub fn without_aid(&self, book: &Manuscript) -> Vec<usize> {
        let lacks = |card: &&Card| {
            card.aid.is_none() && book.entries[card.index].aid.is_some()
                || card.edge.x == 0.0 && book.names_lines_of(card.index)
        };
        puzzle_cards(&self.interior.leaves).filter(lacks).map(|card| card.index + 1).collect()
    }

    /// Each card of `volume`, with its page and its area there.
    pub fn cards(&self, volume: &Volume) -> Vec<(usize, Card, Rect)> {
        let mut cards = Vec::new();
        for (page, leaf) in (1..).zip(&volume.leaves) {
            for (at, piece) in &leaf.pieces {
                let Piece::Card(card) = piece else { continue };
                let at = self.geometry.text_area(page).origin() + *at;
                cards.push((page, *card, Rect::new(at.x, at.y, card.size.width, card.size.height)));
            }
        }
        cards
    }

    pub fn page_of(&self, volume: &Volume, anchor: Anchor) -> usize {
        match anchor {
            Anchor::Puzzle(index) => self.placements[index].page,
            _ => volume.anchors[&anchor],
        }
    }
}

fn placements(count: usize, volumes: [Option<&Volume>; 2]) -> Vec<Placement> {
    let mut placements = vec![Placement::default(); count];
    for (page, piece) in volumes.into_iter().flatten().flat_map(|volume| pieces(&volume.leaves)) {
        match *piece {
            Piece::Card(card) if card.is_solution => {
                placements[card.index].solution_page = Some(page)
            }
            Piece::Card(card) => placements[card.index].page = page,
            Piece::Hint { index, tier } => {
                placements[index].hint_pages.get_or_insert_default()[tier] = page
            }
            Piece::Solution(index) => placements[index].solution_page = Some(page),
            Piece::Drawn(_) | Piece::Figure(..) | Piece::Pointer { .. } => {}
        }
    }
    placements
}
