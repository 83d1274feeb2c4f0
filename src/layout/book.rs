//! A whole book planned into pages, and the drawing of each.

use super::arrange::COUNTS;
use super::card::{Card, Subject};
use super::contents::{self, Starts};
use super::pages::{Furniture, Leaf, Pages, Piece};
use super::runs::{Openings, Run, runs};
use super::sections::Section;
use super::{Manuscript, front, hints, solutions};
use crate::base::Result;
use crate::drawing::{Align, Bookmark, Frame, Point, Rect};
use crate::spec::design::{Geometry, Solutions};

/// The pages on which one puzzle appears, counted from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Placement {
    pub page: usize,
    /// In the solutions' own file, if they have one.
    pub solution_page: Option<usize>,
    pub hint_pages: Option<[usize; 3]>,
}

/// The pages of one file.
pub(crate) struct Volume {
    leaves: Vec<Leaf>,
    pub bookmarks: Vec<Bookmark>,
}

pub(crate) struct Book<'a> {
    manuscript: &'a Manuscript<'a>,
    pub geometry: Geometry,
    pub interior: Volume,
    pub solutions: Option<Volume>,
    pub placements: Vec<Placement>,
}

impl Volume {
    fn new(pages: Pages<'_>) -> Self {
        Self { leaves: pages.leaves, bookmarks: pages.bookmarks }
    }

    pub fn page_count(&self) -> usize {
        self.leaves.len()
    }
}

/// Every piece, with the number of its page.
fn pieces(leaves: &[Leaf]) -> impl Iterator<Item = (usize, &Piece)> {
    (1..)
        .zip(leaves)
        .flat_map(|(page, leaf)| leaf.pieces.iter().map(move |(_, piece)| (page, piece)))
}

fn puzzle_cards(leaves: &[Leaf]) -> impl Iterator<Item = &Card> {
    pieces(leaves).filter_map(|(_, piece)| match piece {
        Piece::Card(card) if !card.is_solution => Some(card),
        _ => None,
    })
}

impl<'a> Book<'a> {
    /// Plans a book, as sheets if it is short enough for that.
    pub fn plan(manuscript: &'a Manuscript<'a>, geometry: Geometry) -> Result<Self> {
        let (template, matter) = (&manuscript.look.template, manuscript.matter);
        if !template.front_matter {
            return Self::plan_as(manuscript, geometry, true);
        }
        let has_front = matter.is_bound || matter.dedication.is_some() || matter.isbn.is_some();
        if !has_front && manuscript.entries.len() <= template.sheet_pages * COUNTS[COUNTS.len() - 1]
        {
            let is_short =
                |book: &Self| book.placements.iter().all(|at| at.page <= template.sheet_pages);
            if let Some(sheet) = Self::plan_as(manuscript, geometry, true).ok().filter(is_short) {
                return Ok(sheet);
            }
        }
        Self::plan_as(manuscript, geometry, false)
    }

    /// Page references take room before their numbers are known. So room is left for as many
    /// digits as seem likely, and if the book turns out longer it is planned again.
    fn plan_as(manuscript: &'a Manuscript<'a>, geometry: Geometry, is_sheet: bool) -> Result<Self> {
        let mut most_pages = manuscript.entries.len() + if is_sheet { 0 } else { 10 };
        loop {
            let widest = 10usize.pow(most_pages.max(1).ilog10() + 1) - 1;
            let stand_in = Placement {
                page: widest,
                solution_page: (manuscript.matter.solutions != Solutions::None).then_some(widest),
                hint_pages: manuscript.matter.hints.then_some([widest - 1, widest, widest]),
            };
            let book = Planner { manuscript, geometry, is_sheet, stand_in }.plan()?;
            most_pages = book
                .interior
                .page_count()
                .max(book.solutions.as_ref().map_or(0, Volume::page_count));
            if most_pages <= widest {
                return Ok(book);
            }
        }
    }

    /// Adds pages for notes until the book has `count`.
    pub fn pad_to(&mut self, count: usize) {
        let mut pages = Pages::new(self.manuscript.look, &self.geometry);
        while self.interior.page_count() + pages.number() < count {
            pages.turn(Furniture::Opener);
            pages.fill_with_notes();
        }
        self.interior.leaves.extend(pages.leaves);
    }

    /// The numbers of the puzzles whose aid had to be left out.
    pub fn without_aid(&self) -> Vec<usize> {
        let lacks =
            |card: &&Card| card.aid.is_none() && self.manuscript.entries[card.index].aid.is_some();
        puzzle_cards(&self.interior.leaves).filter(lacks).map(|card| card.index + 1).collect()
    }

    /// Draws a page of `volume`, counted from 0.
    pub fn draw(&self, volume: &Volume, index: usize) -> Frame {
        let (leaf, area) = (&volume.leaves[index], self.geometry.text_area(index + 1));
        let mut page = Frame::default();
        for (at, piece) in &leaf.pieces {
            let frame = match piece {
                Piece::Drawn(frame) => frame.clone(),
                Piece::Card(card) => {
                    let pages = &self.placements[card.index];
                    Subject::new(self.manuscript, card.index, card.is_solution, pages).draw(card)
                }
                Piece::Hint { .. } => continue,
            };
            page.place(frame, area.origin() + *at);
        }
        if leaf.furniture != Furniture::None && volume.page_count() > 1 {
            page.items.extend(self.furniture(leaf, index + 1, area).items);
        }
        page
    }

    /// The page's number and running head, on its outer side.
    fn furniture(&self, leaf: &Leaf, number: usize, area: Rect) -> Frame {
        let (look, is_right) = (self.manuscript.look, number % 2 == 1);
        let (style, mut frame) = (look.small(), Frame::default());
        let (x, align, inwards) =
            if is_right { (area.right(), Align::Right, -1.0) } else { (area.x, Align::Left, 1.0) };
        let foot = area.bottom() - style.leading + style.baseline();
        let (folio, folio_style) = (number.to_string(), style.bold().coloured(look.body().colour));
        let beside = folio_style.width(&folio) + style.size;
        frame.text(folio_style.set(folio, Point::new(x, foot), align));
        let title = self.manuscript.matter.title.as_ref().filter(|_| !is_right);
        let head = style.shortened(title.unwrap_or(&leaf.part), area.width - beside);
        if leaf.furniture == Furniture::Full {
            let at = match look.template.running_heads {
                true => Point::new(x, area.y + style.baseline()),
                false => Point::new(x + inwards * beside, foot),
            };
            frame.text(style.set(head, at, align));
        }
        frame
    }
}

struct Planner<'a> {
    manuscript: &'a Manuscript<'a>,
    geometry: Geometry,
    is_sheet: bool,
    /// Page numbers as wide as any that the book will have.
    stand_in: Placement,
}

impl<'a> Planner<'a> {
    fn plan(self) -> Result<Book<'a>> {
        let (book, look) = (self.manuscript, self.manuscript.look);
        let (mut pages, mut starts) = (Pages::new(look, &self.geometry), Starts::default());
        let runs = runs(book, self.is_sheet);
        let mut contents_at = None;
        if !self.is_sheet {
            front::lay_out(book, &mut pages)?;
            if contents::is_needed(book) {
                contents_at = Some(pages.number());
                contents::lay_out(book, &runs, &starts, &self.stand_in, &mut pages)?;
            }
            starts.introduction = contents::introduce(book, &mut pages)?;
            for lesson in book.rulebook.lessons.iter().filter(|_| look.template.rules) {
                starts.lessons.push(lesson.lay_out(&mut pages)?);
            }
        }
        starts.runs = self.sections(&runs, &starts.lessons, &mut pages)?;
        if book.matter.hints {
            starts.hints = hints::lay_out(book, &mut pages)?;
        }
        let cells: Vec<f32> = puzzle_cards(&pages.leaves).map(|card| card.cell).collect();
        let mut separate = None;
        starts.solutions = pages.number() + 1;
        match book.matter.solutions {
            Solutions::Back => solutions::lay_out(book, &mut pages, "", &cells, &self.stand_in)?,
            Solutions::Separate => {
                let own = separate.insert(Pages::new(look, &self.geometry));
                let title = book.matter.title.as_deref().unwrap_or_default();
                solutions::lay_out(book, own, title, &cells, &self.stand_in)?;
            }
            Solutions::None => {}
        }
        starts.puzzles = placements(book.entries.len(), [Some(&pages), separate.as_ref()]);
        if let Some(first) = contents_at {
            let mut again = Pages::new(look, &self.geometry);
            contents::lay_out(book, &runs, &starts, &self.stand_in, &mut again)?;
            for (leaf, settled) in pages.leaves[first..].iter_mut().zip(again.leaves) {
                // Whatever follows the contents on their last page stays.
                leaf.pieces.splice(..settled.pieces.len(), settled.pieces);
            }
        }
        Ok(Book {
            manuscript: book,
            geometry: self.geometry,
            interior: Volume::new(pages),
            solutions: separate.map(Volume::new),
            placements: starts.puzzles,
        })
    }

    /// Lays out the puzzles, and returns the first page of each run.
    fn sections(
        &self,
        runs: &[Run<'_>],
        lesson_pages: &[usize],
        pages: &mut Pages<'_>,
    ) -> Result<Vec<usize>> {
        let mut openings = Openings::new(self.manuscript, pages.width, lesson_pages);
        let (is_sheet, is_only) = (self.is_sheet, runs.len() == 1);
        let (mut starts, mut errors) = (Vec::new(), Vec::new());
        for (index, run) in runs.iter().enumerate() {
            let opening = if is_sheet {
                openings.on_sheet(run, index == 0, is_only)
            } else {
                openings.in_book(run)
            };
            let reopens = is_sheet && self.manuscript.look.template.handouts;
            let reopening =
                if reopens { openings.on_sheet(run, false, is_only) } else { Vec::new() };
            let section =
                Section { run, opening, reopening, is_sheet, is_last: index + 1 == runs.len() };
            match section.lay_out(self.manuscript, pages, &self.stand_in) {
                Ok(start) => starts.push(start),
                Err(error) => errors.push(error),
            }
        }
        crate::base::Error::together(errors).map(|()| starts)
    }
}

fn placements(count: usize, volumes: [Option<&Pages<'_>>; 2]) -> Vec<Placement> {
    let mut placements = vec![Placement::default(); count];
    for (page, piece) in volumes.into_iter().flatten().flat_map(|pages| pieces(&pages.leaves)) {
        match *piece {
            Piece::Card(card) if card.is_solution => {
                placements[card.index].solution_page = Some(page)
            }
            Piece::Card(card) => placements[card.index].page = page,
            Piece::Hint { index, tier } => {
                placements[index].hint_pages.get_or_insert_default()[tier] = page
            }
            Piece::Drawn(_) => {}
        }
    }
    placements
}
