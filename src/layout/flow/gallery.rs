//! Figures in rows, each with its sentence beside it or under it.

use std::sync::Arc;

use super::blocks::{Block, Piece};
use super::pages::Pages;
use super::text::{Paragraph, Type};
use crate::base::units::POINTS_PER_MM;
use crate::base::{Result, parallel};
use crate::drawing::{Align, Frame, Point};
use crate::layout::figure::Figure;
use crate::spec::design::Look;

const MOST_COLUMNS: usize = 4;
/// A figure may shrink to this share of its width to let another into its row.
const LEAST_SHARE: f32 = 0.9;
/// The narrowest that a sentence may be set, in ems.
const NARROWEST_TEXT: f32 = 11.0;
const SMALLEST_CELL: f32 = 3.6 * POINTS_PER_MM;
/// The figures that decide how many stand in a row.
const SAMPLE: usize = 48;

pub(crate) struct Exhibit {
    /// In bold, before the sentence.
    pub label: String,
    pub figure: Arc<Figure>,
    /// What marks its place.
    pub mark: Option<Piece>,
}

impl Exhibit {
    pub fn unlabelled(figure: Arc<Figure>) -> Self {
        Self { label: String::new(), figure, mark: None }
    }

    /// `figures`, labelled with their numbers.
    pub fn numbered(figures: &[Arc<Figure>]) -> Vec<Self> {
        let exhibit = |(number, figure): (usize, _)| Self {
            label: number.to_string(),
            figure: Arc::clone(figure),
            mark: None,
        };
        (1..).zip(figures).map(exhibit).collect()
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Gallery<'a> {
    look: &'a Look,
    width: f32,
    /// The most that a figure may take.
    height: f32,
    /// The width that a figure has unless its type needs more.
    side: f32,
    style: Type<'a>,
}

impl<'a> Gallery<'a> {
    /// For figures that take about `share` of a page's height.
    pub fn new(pages: &Pages<'a>, share: f32) -> Self {
        let height = pages.bottom - pages.top;
        Self {
            look: pages.look,
            width: pages.width,
            height,
            side: share * height,
            style: pages.look.note(),
        }
    }

    pub fn in_small_type(self) -> Self {
        Self { style: self.look.body().sized(self.look.small().size), ..self }
    }

    /// With all of `exhibits` as wide as the one whose type needs most, if one row holds them so.
    pub fn evened(self, exhibits: &[Exhibit]) -> Self {
        let footprints = exhibits.iter().map(|exhibit| exhibit.figure.footprint);
        let widest = footprints.map(|it| it.smallest_cell * it.columns).fold(0.0, f32::max);
        Self { side: self.side.max(widest.min(self.column_width(exhibits.len()))), ..self }
    }

    fn gap(self) -> f32 {
        self.look.template.gap.min(6.0 * POINTS_PER_MM)
    }

    fn column_width(self, columns: usize) -> f32 {
        (self.width + self.gap()) / columns as f32 - self.gap()
    }

    pub fn blocks(self, exhibits: &[Exhibit]) -> Vec<Block> {
        self.in_columns(exhibits, self.best_columns(exhibits))
    }

    pub fn in_columns(self, exhibits: &[Exhibit], columns: usize) -> Vec<Block> {
        self.rows(&Vec::from_iter(exhibits), columns)
    }

    /// As many to a row as take the least room and leave the figures their size.
    pub fn best_columns(self, exhibits: &[Exhibit]) -> usize {
        let sample = sample(exhibits);
        let room = |&columns: &usize| {
            self.rows(&sample, columns).iter().map(|row| row.height + row.space).sum::<f32>()
                as usize
        };
        let counts = (1..=MOST_COLUMNS)
            .filter(|&columns| self.column_width(columns) >= LEAST_SHARE * self.side);
        counts.min_by_key(room).unwrap_or(1)
    }

    /// Sets `exhibits` down the columns of the pages, which wastes less room than rows do. A figure
    /// that is too wide for a column interrupts them.
    pub fn flow(self, exhibits: &[Exhibit], pages: &mut Pages<'_>) -> Result<()> {
        let (columns, _) = self.densest(exhibits);
        let width = self.column_width(columns);
        let blocks = parallel::map(exhibits, |exhibit| self.block(exhibit, width).ok_or(exhibit));
        for run in blocks.chunk_by(|a, b| a.is_ok() == b.is_ok()) {
            let wide: Vec<&Exhibit> =
                run.iter().filter_map(|block| block.as_ref().err().copied()).collect();
            pages.flow(self.rows(&wide, columns.max(2) - 1))?;
            pages.flow_in_columns(
                run.iter().flatten().cloned().collect(),
                columns,
                width + self.gap(),
            )?;
        }
        Ok(())
    }

    /// The columns in which [`Self::flow`] takes the least room, and the share of a page that
    /// each figure then has.
    pub fn densest(self, exhibits: &[Exhibit]) -> (usize, f32) {
        let sample = sample(exhibits);
        let share = |columns: usize| {
            let height = |exhibit: &&Exhibit| match self.block(exhibit, self.column_width(columns))
            {
                Some(block) => (block.space + block.height) / columns as f32,
                None => {
                    self.rows(&[exhibit], 1).iter().map(|block| block.space + block.height).sum()
                }
            };
            let total: f32 = parallel::map(&sample, height).into_iter().sum();
            (columns, total / sample.len() as f32 / self.height)
        };
        (1..=MOST_COLUMNS).map(share).min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((1, 1.0))
    }

    /// Rows of `most` figures; of fewer where one needs more width.
    fn rows(self, mut exhibits: &[&Exhibit], most: usize) -> Vec<Block> {
        let mut groups = Vec::new();
        while !exhibits.is_empty() {
            let holds = |&columns: &usize| {
                exhibits
                    .iter()
                    .take(columns)
                    .all(|it| self.picture(it, self.column_width(columns)).is_some())
            };
            let columns = (1..=most).rev().find(holds).unwrap_or(1);
            let (row, rest) = exhibits.split_at(columns.min(exhibits.len()));
            groups.push((row, columns));
            exhibits = rest;
        }
        let alone = |exhibit: &&Exhibit| {
            self.row(&[exhibit], 1).map_or_else(|| self.broken_up(exhibit), |row| vec![row])
        };
        let rows = parallel::map(&groups, |&(row, columns)| {
            self.row(row, columns)
                .map_or_else(|| row.iter().flat_map(alone).collect(), |row| vec![row])
        });
        rows.concat()
    }

    fn row(self, exhibits: &[&Exhibit], columns: usize) -> Option<Block> {
        let width = self.column_width(columns);
        let mut row = Block { space: self.gap(), stretch: self.gap(), ..Block::default() };
        for (column, exhibit) in exhibits.iter().enumerate() {
            let block = self.block(exhibit, width)?;
            row.height = row.height.max(block.height);
            row.pieces.extend(block.moved(column as f32 * (width + self.gap())).pieces);
        }
        Some(row)
    }

    fn words(self, label: &str, text: &str, width: f32) -> Paragraph<'a> {
        let style = self.style;
        let label = if label.is_empty() { String::new() } else { format!("{label}\u{a0}\u{a0}") };
        let language = self.look.strings.language().in_short_texts();
        Paragraph::hyphenated(&[(&label, style.bold()), (text, style)], width, language)
    }

    /// The figure alone, and its width.
    fn picture(self, Exhibit { figure, mark, .. }: &Exhibit, width: f32) -> Option<(Block, f32)> {
        let (footprint, edge) = (figure.footprint, self.look.template.lines.heavy / 2.0);
        let floor = footprint.smallest_cell.max(SMALLEST_CELL);
        let wanted = (self.side / footprint.columns).min(self.look.template.cells.largest);
        let most = (width / footprint.columns).min((self.height - 2.0 * edge) / footprint.rows);
        let cell = wanted.min(most).max(floor);
        let pieces = [Piece::Figure(Arc::clone(figure), cell)].into_iter().chain(mark.clone());
        let pieces = pieces.map(|piece| (Point::new(0.0, edge), piece)).collect();
        let block = Block {
            pieces,
            space: self.gap(),
            stretch: self.gap(),
            height: footprint.rows * cell + 2.0 * edge,
            ..Block::default()
        };
        (floor <= most).then_some((block, footprint.columns * cell))
    }

    fn block(self, exhibit: &Exhibit, width: f32) -> Option<Block> {
        let ((mut block, taken), em) = (self.picture(exhibit, width)?, self.style.size);
        let beside = [taken.max(self.side), taken]
            .map(|x| x + em)
            .into_iter()
            .find(|x| width - x >= NARROWEST_TEXT * em);
        let at = beside.map_or(Point::new(0.0, block.height + em / 2.0), |x| Point::new(x, 0.0));
        let (text, mut frame) =
            (self.words(&exhibit.label, &exhibit.figure.caption, width - at.x), Frame::default());
        text.draw(&mut frame, at, Align::Left);
        block.height = block.height.max(at.y + text.height());
        block.add(frame);
        (block.height <= self.height && width >= NARROWEST_TEXT * em).then_some(block)
    }

    /// For a figure that shares no page with its sentence, or fits on none.
    fn broken_up(self, exhibit: &Exhibit) -> Vec<Block> {
        let picture = self.picture(exhibit, self.width).map(|(block, _)| block);
        let text = if picture.is_some() {
            exhibit.figure.caption.clone()
        } else {
            exhibit.figure.in_full(self.look)
        };
        let mut lines =
            Block::lines(&self.words(&exhibit.label, &text, self.width), 0.0, self.gap() / 2.0);
        if let (None, Some(first), Some(mark)) = (&picture, lines.first_mut(), &exhibit.mark) {
            first.pieces.push((Point::default(), mark.clone()));
        }
        picture.into_iter().chain(lines).collect()
    }
}

fn sample(exhibits: &[Exhibit]) -> Vec<&Exhibit> {
    exhibits.iter().step_by(exhibits.len().div_ceil(SAMPLE).max(1)).collect()
}
