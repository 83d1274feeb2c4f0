//! Each genre's rules, with an example beside its solution and its first steps.

use rayon::prelude::*;

use super::Chapter;
use super::headings::{Column, heading, spaced};
use super::hints::notation;
use super::pages::{Block, Pages, height_of};
use super::tile::{Tile, solution_notes};
use crate::base::Result;
use crate::drawing::{Align, Colour, Frame, Point};
use crate::genres::themes::Theme;
use crate::genres::{Clues, Rules, View};
use crate::solve::{Budget, Proof, Solution};
use crate::spec::design::Look;
use crate::text::Strings;

/// An example's steps: as many as its page has room for, within these bounds.
const FEWEST_STEPS: usize = 2;
const MOST_STEPS: usize = 8;
/// The steps end before one of more characters than this, which would teach a newcomer nothing.
const LONGEST_STEP: usize = 400;
/// An example's grid takes at most this share of the page's height.
const EXAMPLE_SHARE: f32 = 0.24;
const EXAMPLE_SCALES: [f32; 4] = [1.0, 0.85, 0.7, 0.55];

static NO_THEME: Theme = Theme { word: None, picture: None };

/// The rules of one genre or variant, for all of its puzzles in the book.
pub(super) struct Lesson {
    pub rules: Rules,
    pub puzzles: usize,

    solution: Option<Solution>,
    steps: Vec<String>,
}

/// What one chapter needs of a lesson.
pub(super) struct Need {
    pub lesson: usize,
    /// What sets this chapter's rules apart from those of the lesson's other chapters.
    pub own_rules: String,
}

pub(super) struct Rulebook {
    pub lessons: Vec<Lesson>,
    /// For each chapter.
    pub needs: Vec<Vec<Need>>,
}

/// The rules that `puzzles` need, genre by genre, each with its puzzles.
pub(super) fn by_genre<'a>(
    puzzles: impl Iterator<Item = &'a dyn Clues>,
    strings: &Strings,
) -> Vec<(Rules, Vec<&'a dyn Clues>)> {
    let mut groups: Vec<Vec<&dyn Clues>> = Vec::new();
    for clues in puzzles {
        let name = clues.genre().name;
        match groups.iter_mut().find(|group| group[0].genre().name == name) {
            Some(group) => group.push(clues),
            None => groups.push(vec![clues]),
        }
    }
    groups
        .into_iter()
        .map(|group| (crate::genres::of(group[0].genre()).rules(&group, strings), group))
        .collect()
}

impl Rulebook {
    /// Chapters whose rules go by one name share a lesson, so that no rules are printed twice.
    pub fn new(chapters: &[Chapter<'_>], strings: &Strings) -> Self {
        let own =
            chapters.par_iter().map(|c| by_genre(c.puzzles.iter().map(|p| &*p.clues), strings));
        let mut groups: Vec<(String, Vec<&dyn Clues>)> = Vec::new();
        let mut needs = Vec::new();
        for chapter in own.collect::<Vec<_>>() {
            let mut need = |(rules, puzzles): (Rules, Vec<_>)| {
                let genre = |puzzles: &[&dyn Clues]| puzzles[0].genre().name;
                let is_same = |group: &(String, Vec<_>)| {
                    group.0 == rules.name && genre(&group.1) == genre(&puzzles)
                };
                let lesson = groups.iter().position(is_same).unwrap_or(groups.len());
                match groups.get_mut(lesson) {
                    Some(group) => group.1.extend(puzzles),
                    None => groups.push((rules.name, puzzles)),
                }
                Need { lesson, own_rules: rules.brief }
            };
            needs.push(chapter.into_iter().map(&mut need).collect::<Vec<_>>());
        }
        let lessons = groups.par_iter().map(|group| Lesson::new(&group.1, strings)).collect();
        keep_what_differs(&mut needs, groups.len());
        Self { lessons, needs }
    }

    /// The first lesson of each genre.
    pub fn one_for_each_genre(&self) -> Vec<&Lesson> {
        let mut seen = std::collections::HashSet::new();
        self.lessons.iter().filter(|l| seen.insert(l.rules.example.genre().name)).collect()
    }
}

/// Leaves each chapter only the sentences that some other chapter of its lesson lacks.
fn keep_what_differs(needs: &mut [Vec<Need>], lessons: usize) {
    let mut shared: Vec<Option<Vec<String>>> = vec![None; lessons];
    for need in needs.iter().flatten() {
        let own: Vec<String> = sentences(&need.own_rules).map(gist).collect();
        shared[need.lesson].get_or_insert_with(|| own.clone()).retain(|gist| own.contains(gist));
    }
    for need in needs.iter_mut().flatten() {
        need.own_rules = news(&need.own_rules, shared[need.lesson].as_deref().unwrap_or_default());
    }
}

pub(super) fn sentences(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(". ").map(str::trim)
}

/// A sentence without its numbers, which merely follow the grid's size.
pub(super) fn gist(sentence: &str) -> String {
    sentence.replace(|c: char| c.is_ascii_digit(), "")
}

/// The sentences of `rules` whose gist is not among those `known`.
pub(super) fn news(rules: &str, known: &[String]) -> String {
    sentences(rules)
        .filter(|sentence| !known.contains(&gist(sentence)))
        .collect::<Vec<_>>()
        .join(" ")
}

impl Lesson {
    fn new(puzzles: &[&dyn Clues], strings: &Strings) -> Self {
        let rules = crate::genres::of(puzzles[0].genre()).rules(puzzles, strings);
        let solution = match rules.example.prove(&mut Budget::BRIEF.clone()) {
            Proof::Unique(solution) => Some(solution),
            _ => None,
        };
        let steps = rules.example.explain().steps.into_iter().take(MOST_STEPS);
        let steps = steps
            .map(|step| step.words(strings).text)
            .take_while(|text| text.chars().count() <= LONGEST_STEP)
            .collect();
        Self { rules, puzzles: puzzles.len(), solution, steps }
    }

    pub fn tile<'a>(&'a self, look: &'a Look, is_solved: bool) -> Tile<'a> {
        let solution = self.solution.as_ref().filter(|_| is_solved);
        Tile::new(look, &*self.rules.example, View { solution, theme: &NO_THEME })
    }

    /// Starts a page for the lesson, and returns its number.
    pub fn lay_out(&self, pages: &mut Pages<'_>) -> Result<usize> {
        let (look, rules) = (pages.look, &self.rules);
        let (strings, column) = (&look.strings, Column::new(look, pages.width));
        pages.open(&strings.fill("book.rules.bookmark", &[("name", &rules.name)]), f32::INFINITY);
        let first_page = pages.number();
        let mut text = column.prose(&rules.paragraphs.join("\n"), look.body());
        let credit = look.aside().coloured(look.quiet_body().colour);
        text.extend(column.prose(rules.credit.as_deref().unwrap_or_default(), credit));
        let mut blocks = heading(look, &rules.name, strings.get("book.rules.how_to"), pages.width);
        blocks.extend(column.headed(strings.get("book.rules.heading"), text));
        pages.flow(blocks)?;

        let step = |(index, text): (usize, &String)| {
            column.numbered(index + 1, self.steps.len(), &[(text, look.body())])
        };
        let mut steps = self.steps.iter().enumerate().map(step);
        let notation = column.prose(&notation(strings), look.quiet_body());
        let mut first: Vec<Block> = notation.into_iter().map(Block::kept).collect();
        first.extend(steps.by_ref().take(FEWEST_STEPS).flatten());
        let first = column.headed(strings.get("book.rules.first_steps"), first);
        // A smaller example is better than a second page.
        let example_in = |share: f32| {
            let figures =
                self.example(look, &column, share * EXAMPLE_SHARE * pages.bottom, pages)?;
            Some(column.headed(strings.get("book.rules.example"), figures))
        };
        let fitting = |below: f32| {
            let fits =
                |blocks: &Vec<Block>| 1.5 * look.line() + height_of(blocks) + below <= pages.room();
            EXAMPLE_SCALES.into_iter().filter_map(example_in).find(fits)
        };
        let with_steps = fitting(1.5 * look.line() + height_of(&first));
        let Some(example) = with_steps.or_else(|| fitting(0.0)).or_else(|| example_in(1.0)) else {
            return Ok(first_page);
        };
        pages.flow(example)?;
        pages.flow(first)?;
        for blocks in steps {
            if look.line() + height_of(&blocks) > pages.room() {
                break;
            }
            pages.flow(blocks)?;
        }
        if pages.number() > first_page {
            pages.fill_with_notes();
        }
        Ok(first_page)
    }

    /// The example and its solution, about `height` tall: side by side, or else one above the
    /// other. `None` if the page is too small even for that.
    fn example(
        &self,
        look: &Look,
        column: &Column<'_>,
        height: f32,
        pages: &Pages<'_>,
    ) -> Option<Vec<Block>> {
        let tiles = [false, true].map(|is_solved| self.tile(look, is_solved));
        let (footprint, gap) = (tiles[0].footprint, look.template.gap);
        let row_label = look.strings.fill("book.rules.row", &[("number", &9)]);
        let labels = look.small().width(&row_label) + look.small().size / 2.0;
        let column_label = look.strings.fill("book.rules.column", &[("number", &9)]);
        let floor = (footprint.smallest_cell.max(tiles[1].footprint.smallest_cell))
            .max(look.small().width(&column_label) + look.small().size / 4.0);
        let wanted =
            (height / footprint.rows).min(1.4 * look.template.cells.comfortable).max(floor);
        let pair = (column.width - labels - gap) / 2.0 / footprint.columns;
        let is_pair = pair >= floor;
        let cell =
            wanted.min(if is_pair { pair } else { (column.width - labels) / footprint.columns });
        let [mut puzzle, solution] =
            [false, true].map(|is_solved| self.figure(look, is_solved, cell));
        if cell < floor || solution.height > pages.bottom - pages.top - 2.0 * look.line() {
            return None;
        }
        let (left, width) = (column.left + labels, tiles[0].size(cell).width);
        puzzle = puzzle.moved(left);
        if !is_pair {
            return Some([vec![puzzle], spaced(vec![solution.moved(left)], look.line())].concat());
        }
        let between = (column.width - labels - 2.0 * width).min(1.5 * gap);
        puzzle.height = puzzle.height.max(solution.height);
        puzzle.pieces.extend(solution.moved(left + width + between).pieces);
        Some(vec![puzzle])
    }

    /// One grid of the example. The blank one has its rows and columns named.
    fn figure(&self, look: &Look, is_solved: bool, cell: f32) -> Block {
        let (tile, small) = (self.tile(look, is_solved), look.small());
        let (size, top) = (tile.size(cell), small.leading + small.size / 4.0);
        let mut frame = Frame::default();
        frame.place(tile.draw(cell), Point::new(0.0, top));
        let name = |key, index: usize| look.strings.fill(key, &[("number", &(index + 1))]);
        let grid = self.rules.example.size();
        for index in (0..grid.width).filter(|_| !is_solved) {
            let at = Point::new((index as f32 + 0.5) * cell, small.baseline());
            frame.text(small.set(name("book.rules.column", index), at, Align::Centre));
        }
        for index in (0..grid.height).filter(|_| !is_solved) {
            let y = top + (index as f32 + 0.5) * cell + small.cap_height() / 2.0;
            let at = Point::new(-small.size / 2.0, y);
            frame.text(small.set(name("book.rules.row", index), at, Align::Right));
        }
        let mut caption = look
            .strings
            .get(if is_solved { "book.rules.solution" } else { "book.rules.puzzle" })
            .to_owned();
        let solution = self.solution.as_ref().filter(|_| is_solved);
        if let Some(notes) = solution.and_then(|s| solution_notes(look, &*self.rules.example, s)) {
            caption = format!("{caption}\n{notes}");
        }
        let text = small.coloured(Colour::BLACK).wrap(&caption, size.width);
        let below = top + size.height + small.size / 2.0;
        text.draw(&mut frame, Point::new(0.0, below), Align::Left);
        Block::drawn(frame, below + text.height())
    }
}
