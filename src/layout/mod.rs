//! Puzzles and a template to pages of shapes.
