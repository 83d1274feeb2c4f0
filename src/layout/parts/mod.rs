//! The parts of a book, a file for each. `order` lists those that a book has.

pub(super) mod answer_key;
mod blanks;
mod contents;
mod copyright;
mod display;
mod hints;
mod introduction;
mod lesson;
mod levels;
mod log;
mod notes;
mod openings;
pub(super) mod order;
mod own;
pub(super) mod part;
mod puzzles;
mod rules;
mod solutions;
mod title;
mod worked;
