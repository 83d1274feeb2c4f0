//! The stated limits. Each is far above real use and is checked before the work that it bounds.

const MIB: u64 = 1 << 20;

/// A spec, template, strings file, word list or picture.
pub(crate) const TEXT_FILE_BYTES: u64 = MIB;
/// A puzzle file or a record: room for the most puzzles that a book can have.
pub(crate) const PUZZLE_FILE_BYTES: u64 = 512 * MIB;
/// One JSON value among a file's puzzles, or a whole YAML puzzle file.
pub(crate) const PUZZLE_DOCUMENT_BYTES: usize = 8 << 20;
/// An SVG picture.
pub(crate) const SVG_BYTES: u64 = 8 * MIB;
/// The shapes in an SVG picture, each time that they are used.
pub(crate) const SVG_SHAPES: usize = 20_000;
/// The images in one section's `pictures`.
pub(crate) const PICTURE_IMAGES: usize = 500;
/// A font or an image.
pub(crate) const ASSET_BYTES: u64 = 64 * MIB;
/// Lists and maps inside one another.
pub(crate) const NESTING: usize = 32;
/// Values that a YAML file may gain by expanding its aliases.
pub(crate) const ALIASED_VALUES: usize = 100_000;
/// As many as a page can hold.
pub(crate) const GRIDS_FOR_A_PHRASE: usize = 12;
pub(crate) const PUZZLES_IN_A_BOOK: usize = 20_000;
/// Puzzles whose every step is drawn in one file.
pub(crate) const WALKTHROUGHS: usize = 200;
pub(crate) const MESSAGE_CHARACTERS: usize = 500;
pub(crate) const COPIES: usize = 1000;
/// A name or a group on a copy.
pub(crate) const NAME_CHARACTERS: usize = 100;
/// The rows or columns of a Nonogram that is read.
pub(crate) const NONOGRAM_SIDE: usize = 60;
pub(crate) const VOLUMES: usize = 100;
/// Those that one folder or pattern in `avoid` may stand for.
pub(crate) const MATCHED_FILES: usize = 10_000;
/// A section picks among this many, from the start of its files.
pub(crate) const PUZZLES_IN_A_COLLECTION: usize = 100_000;
/// `generate` holds only a fingerprint of each puzzle.
pub(crate) const PUZZLES_IN_A_STREAM: usize = 1_000_000_000;
/// What the editor's page may send at once, unless it is a file.
#[cfg(feature = "editor")]
pub(crate) const REQUEST_BYTES: u64 = 4 * MIB;
