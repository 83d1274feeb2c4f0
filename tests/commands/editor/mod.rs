//! `edit`, below its page. The page itself is tested in `editor/tests/`.

mod client;
mod guards;
mod keeping;

const SHEET: &str = "# Mine
title: Mine
seed: 5
template: worksheet
solutions: separate
sections:
  - { genre: calcudoku, size: 4, difficulty: easy, count: 4 }
";
