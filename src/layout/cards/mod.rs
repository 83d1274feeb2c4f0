//! Setting puzzles on a page: each as a card, and the cards in rows and pages.

pub(super) mod aid;
pub(super) mod arrange;
pub(super) mod caption;
mod coordinates;
pub(super) mod paginate;
mod phrases;
pub(super) mod shelf;
pub(super) mod subject;
