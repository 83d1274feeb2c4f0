//! Helpers for this genre's tests.

use super::Calcudoku;
use super::puzzle::Puzzle;
use crate::genres::testing;

pub fn read(yaml: &str) -> Puzzle {
    testing::read(&Calcudoku, yaml).unwrap().downcast::<Puzzle>().unwrap().clone()
}
