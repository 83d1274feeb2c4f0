//! Pointing a clue out in a sketch, and listing the ways round it as small pictures.

use super::phrases::Narrator;
use crate::base::Cell;
use crate::genres::loops::Kind;
use crate::genres::loops::survey::Site;
use crate::genres::loops::ways::{Way, WaySet};
use crate::solve::Fact;
use crate::solve::lattice::patch::{self, CENTRE, RING};
use crate::solve::lattice::{Patch as Points, Point};
use crate::solve::sketch::{Badge, Heading, Patch, Picture, Sketch};
use crate::text::say;

impl Narrator<'_> {
    /// What is printed at `clue`.
    pub(super) fn mark(&self, clue: Point) -> char {
        match self.board.kind {
            Kind::Lettered => self.letter(self.marks.symbol(clue)),
            Kind::Plain => char::from_digit(self.marks.symbol(clue) as u32, 10).unwrap_or_default(),
        }
    }

    /// Puts the values of a letter under the grid.
    pub(super) fn tabulate(&self, clue: Point, sketch: &mut Sketch) {
        sketch.letters.extend((self.board.kind == Kind::Lettered).then(|| self.mark(clue)));
    }

    /// Those of `points` round `centre` that are in the grid.
    pub(super) fn cells_of(&self, points: Points, centre: Point) -> Vec<Cell> {
        let points = patch::points(points, centre).filter(|point| point.is_within(self.board.size));
        points.map(Point::cell).collect()
    }

    /// Gives `clue` a badge, and names it by that: "the ringed 5".
    pub(super) fn badged(&self, clue: Point, badge: Badge, sketch: &mut Sketch) -> String {
        sketch.badges.insert(clue.cell(), badge);
        sketch.context.extend(self.cells_of(RING, clue));
        self.tabulate(clue, sketch);
        say!(
            self.strings,
            match badge {
                Badge::Ring => "loops.captions.ringed",
                Badge::Frame => "loops.captions.framed",
                Badge::Diamond => "loops.captions.in-diamond",
            },
            mark = self.mark(clue)
        )
    }

    /// Rings `clue`, and shades its neighbours.
    pub(super) fn spotlight(&self, clue: Point, sketch: &mut Sketch) -> String {
        sketch.shaded.extend(self.cells_of(RING, clue));
        self.badged(clue, Badge::Ring, sketch)
    }

    /// Lists the ways round a clue that has its badge, and strikes out those that are not `kept`.
    pub(super) fn list_ways(&self, site: &Site, kept: WaySet, sketch: &mut Sketch) {
        let facts = |points| {
            patch::points(points, site.clue).map(|point| point.fact(true)).collect::<Vec<Fact>>()
        };
        let sides = sketch.sides.clone();
        let mut ways: Vec<(usize, &Way)> = site.ways.all().iter().enumerate().collect();
        ways.sort_by_key(|(_, way)| way.value);
        let cases = ways.into_iter().map(|(index, way)| {
            let patch = Patch {
                cells: self.cells_of(CENTRE | RING, site.clue),
                clue: Some((site.clue.cell(), way.value)),
                known: facts(site.surroundings.sure),
                chosen: facts(way.marks.on),
                sides: sides.clone(),
            };
            Picture::Patch(patch).kept_if(kept.contains(index))
        });
        let badge = sketch.badges.get(&site.clue.cell());
        sketch.list(badge.map(|&badge| Heading::Clue(badge, self.mark(site.clue))), cases);
    }
}
