//! What every registered genre must do. No test here names one.

mod captions;
mod diagrams;
mod drawing;
mod expected;
mod facts;
mod page;
mod picture;
mod puzzles;
mod sample;
mod steps;
mod style;
