//! A book's design, and its printed files.
