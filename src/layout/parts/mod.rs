//! The parts of a book, a file for each. `order` lists those that a book has.

pub(super) mod contents;
pub(super) mod copyright;
pub(super) mod hints;
pub(super) mod introduction;
pub(super) mod levels;
pub(super) mod openings;
pub(super) mod order;
pub(super) mod part;
pub(super) mod puzzles;
pub(super) mod rules;
pub(super) mod solutions;
pub(super) mod title;
