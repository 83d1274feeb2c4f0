//! What each style paints under its words. A pattern runs across the folds without a change.

use super::artist::Artist;
use crate::base::Random;
use crate::drawing::{Colour, Frame, Path, Point, Rect, Stroke};
use crate::spec::design::Style;

/// Across a page: the squares of the paper, and the tiles of the mosaic.
const SQUARES: f32 = 12.0;
const TILES: f32 = 9.0;
/// Along each edge of the whole cover.
const RAYS: [usize; 2] = [14, 10];

impl Artist<'_> {
    pub(super) fn ground(&self, frame: &mut Frame) {
        let area = Rect::new(0.0, 0.0, self.wrap.size().width, self.wrap.size().height);
        frame.fill(Path::of_rect(area), self.cover.colour);
        match self.cover.style {
            Style::Classic => self.squared_paper(frame, area),
            Style::Elegant if self.cover.image.is_none() => self.borders(frame),
            Style::Playful => self.rays(frame, area),
            Style::Mosaic => self.tiles(frame, area),
            Style::Bold | Style::Elegant => {}
        }
    }

    /// Where the lines of a grid of `pitch` cross the cover, and where they run down it.
    fn lines(&self, pitch: f32, area: Rect) -> [Vec<f32>; 2] {
        let steps = |through: f32, end: f32| {
            (0..)
                .map(|n| (through + pitch / 2.0) % pitch + n as f32 * pitch)
                .take_while(|&at| at < end)
                .collect()
        };
        [steps(self.wrap.front().x, area.width), steps(self.wrap.bleed, area.height)]
    }

    fn squared_paper(&self, frame: &mut Frame, area: Rect) {
        let ([columns, rows], mut lines) =
            (self.lines(self.wrap.page.width / SQUARES, area), Path::default());
        columns
            .into_iter()
            .for_each(|x| lines.add_line(Point::new(x, 0.0), Point::new(x, area.height)));
        rows.into_iter()
            .for_each(|y| lines.add_line(Point::new(0.0, y), Point::new(area.width, y)));
        frame.stroke(lines, Stroke { colour: self.mixed(self.ink(), 7), ..self.look.thin() });
    }

    fn borders(&self, frame: &mut Frame) {
        let (inset, thin) = (self.wrap.margin() - 0.03 * self.wrap.side(), self.look.thin());
        for (more, width) in
            [(0.0, 0.007 * self.wrap.side()), (0.014 * self.wrap.side(), thin.width)]
        {
            let stroke = Stroke { colour: self.accent(), width: width.max(thin.width), ..thin };
            frame.stroke(Path::of_rect(self.wrap.front().inset(inset + more)), stroke);
        }
    }

    fn rays(&self, frame: &mut Frame, area: Rect) {
        let (corners, mut rays) = (area.corners(), Path::default());
        for (edge, from) in corners.into_iter().enumerate() {
            let (to, count) = (corners[(edge + 1) % 4], RAYS[edge % 2]);
            let at = |step: usize| {
                let share = step as f32 / count as f32;
                Point::new(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share)
            };
            (0..count).step_by(2).for_each(|step| {
                rays.add_polygon(&[self.wrap.front().centre(), at(step), at(step + 1)])
            });
        }
        frame.fill(
            rays,
            self.mixed(Colour::WHITE, if self.ink() == Colour::WHITE { 12 } else { 38 }),
        );
    }

    fn tiles(&self, frame: &mut Frame, area: Rect) {
        let [mut columns, mut rows] = self.lines(self.wrap.page.width / TILES, area);
        for (lines, end) in [(&mut columns, area.width), (&mut rows, area.height)] {
            lines.insert(0, 0.0);
            lines.push(end);
        }
        let tones =
            [(Colour::BLACK, 24), (Colour::BLACK, 12), (Colour::WHITE, 9), (Colour::WHITE, 17)];
        let (mut paths, mut random) = (tones.map(|_| Path::default()), Random::new("mosaic", 0));
        for (across, down) in
            columns.windows(2).flat_map(|across| rows.windows(2).map(move |down| (across, down)))
        {
            if let Some(path) = paths.get_mut(random.below(tones.len() + 2)) {
                path.add_rect(Rect::new(
                    across[0],
                    down[0],
                    across[1] - across[0],
                    down[1] - down[0],
                ));
            }
        }
        paths
            .into_iter()
            .zip(tones)
            .for_each(|(path, (tone, percent))| frame.fill(path, self.mixed(tone, percent)));
    }
}
