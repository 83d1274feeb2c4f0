//! A Jigsaw Sudoku's givens and regions, as the rest of the program sees them.

use std::sync::Arc;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::info::INFO;
use super::layout::Layout;
use crate::base::{GridSize, Transform, fingerprint};
use crate::genres::cages::Owners;
use crate::genres::given_digits::GivenDigits;
use crate::genres::{Clues, GenreInfo, Identified, Lettered, Provable};
use crate::solve::digits::{Givens, Houses};
use crate::solve::{Budget, Proof};

pub(super) struct JigsawPuzzle {
    pub layout: Arc<Layout>,
    pub givens: Givens,
}

impl JigsawPuzzle {
    pub fn new(layout: Arc<Layout>, digits: Vec<u8>) -> Self {
        Self { givens: Givens { size: layout.size(), digits }, layout }
    }
}

impl Serialize for JigsawPuzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(2))?;
        map.serialize_entry("rows", &self.givens)?;
        map.serialize_entry("regions", &*self.layout)?;
        map.end()
    }
}

impl Identified for JigsawPuzzle {
    fn genre(&self) -> &'static GenreInfo {
        &INFO
    }

    fn size(&self) -> GridSize {
        self.givens.size
    }

    fn fingerprint(&self) -> u64 {
        let regions = self.layout.regions();
        let owners = Owners::new(regions.len(), regions.iter().map(Vec::as_slice));
        fingerprint::of(INFO.name, Transform::all(), |transform, bytes| {
            owners.encode(transform, bytes);
            self.givens.encode(transform, bytes);
        })
    }
}

impl Provable for JigsawPuzzle {
    fn prove(&self, budget: &mut Budget) -> Proof {
        self.layout.model.prove(&self.givens.digits, budget)
    }
}

impl GivenDigits for JigsawPuzzle {
    fn givens(&self) -> &Givens {
        &self.givens
    }

    fn houses(&self) -> &Houses {
        &self.layout.houses
    }

    fn with_givens(&self, givens: Givens) -> Box<dyn Clues> {
        Box::new(Self { givens, layout: Arc::clone(&self.layout) })
    }
}

impl Lettered for JigsawPuzzle {}
