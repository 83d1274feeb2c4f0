//! The ways round each clue, kept until its surroundings change.

use super::ways::{Surroundings, Ways};
use crate::genres::loops::lattice::Point;
use crate::genres::loops::sheet::Sheet;

#[derive(Clone)]
pub(super) struct Site {
    pub clue: Point,
    pub surroundings: Surroundings,
    pub ways: Ways,
}

#[derive(Clone, Default)]
pub(in crate::genres::loops) struct Survey {
    pub(super) sites: Vec<Site>,
}

impl Survey {
    pub fn clear(&mut self) {
        self.sites.clear();
    }

    pub fn add(&mut self, clue: Point) {
        self.sites.push(Site {
            clue,
            surroundings: Surroundings::default(),
            ways: Ways::default(),
        });
    }

    pub(super) fn refresh(&mut self, sheet: &Sheet) {
        for site in &mut self.sites {
            let surroundings = Surroundings::of(sheet, site.clue);
            if surroundings != site.surroundings {
                site.surroundings = surroundings;
                site.ways.list(surroundings);
            }
        }
    }
}
