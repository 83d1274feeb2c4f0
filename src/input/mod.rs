//! The one way in for every file that users write.
//!
//! A file is decoded to clean text. YAML and JSON both become a tree of [`Node`]s, whose
//! scalars stay text until a reader says what it expects, so NO, 2027 and `0...` are never
//! mistaken for anything else, and every value knows its place for errors.

mod doubts;
mod fields;
mod files;
pub(crate) mod json;
pub(crate) mod names;
mod node;
pub(crate) mod placeholder;
mod resolver;
pub(crate) mod table;
mod text_file;
pub(crate) mod typed_line;
pub(crate) mod values;
#[cfg(feature = "editor")]
pub(crate) mod written;
pub(crate) mod xml;
mod yaml;

pub(crate) use fields::Fields;
pub use files::Files;
pub(crate) use files::too_large;
pub(crate) use node::Node;
pub(crate) use resolver::Resolver;
pub(crate) use text_file::TextFile;
pub(crate) use typed_line::TypedLine;
pub(crate) use yaml::{parse_typed_yaml, parse_yaml};
