//! A book's YAML spec, read into a checked plan.

pub(crate) mod design;
pub(crate) mod examples;
mod recipe;
pub(crate) mod schema;
mod section;
mod theme_lists;

use std::path::{Path, PathBuf};

use design::Design;
pub(crate) use recipe::{Recipe, SHAPING_KEYS};
pub(crate) use section::{Content, Order, Section};

use crate::base::{Code, Error, Place, Result, Source, limits};
use crate::input::{Fields, Node, names, parse_yaml, too_large};

/// The book keys that decide which puzzles are chosen. The rest are [`design::KEYS`].
const KEYS: [&str; 4] = ["sections", "seed", "avoid", "skip"];

/// A checked spec: what a book holds, and how it looks.
pub struct Spec {
    pub(crate) design: Design,
    pub(crate) seed: Option<String>,
    pub(crate) sections: Vec<Section>,
    /// Files whose puzzles must not appear, each with where the spec names it.
    pub(crate) avoid: Vec<(PathBuf, Place)>,
    pub(crate) skip: Vec<u64>,
    /// Every file that the spec uses, none of which may be overwritten.
    pub(crate) inputs: Vec<PathBuf>,
}

/// Finds the files that a spec names, and remembers them.
pub(crate) struct Files<'a> {
    pub folder: &'a Path,
    pub used: Vec<PathBuf>,
}

impl Files<'_> {
    fn path(&self, node: &Node) -> Result<PathBuf> {
        let typed = node.text()?.trim();
        let path = self.folder.join(typed);
        // A spec written on Windows may separate folders with backslashes.
        Ok(if path.exists() { path } else { self.folder.join(typed.replace('\\', "/")) })
    }

    fn open(&mut self, node: &Node, limit: u64) -> Result<Source> {
        let path = self.path(node)?;
        let source = Source::read(&path, limit).map_err(|error| error.at(node.place()));
        self.used.push(path);
        source
    }
}

impl Spec {
    /// Reads a spec from a file. Paths in it are relative to the file's folder.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let source = Source::read(path, limits::TEXT_FILE_BYTES)?;
        let mut spec = Self::read(&source, path.parent().unwrap_or(Path::new("")))?;
        spec.inputs.push(path.to_owned());
        Ok(spec)
    }

    /// Reads a spec from text. Paths in it are relative to the current folder.
    pub fn parse(yaml: &str) -> Result<Self> {
        if yaml.len() as u64 > limits::TEXT_FILE_BYTES {
            return Err(too_large("the spec", limits::TEXT_FILE_BYTES));
        }
        Self::read(&Source::new("spec", yaml), Path::new(""))
    }

    fn read(source: &Source, folder: &Path) -> Result<Self> {
        let root = parse_yaml(source)?;
        let fields = root.fields()?;
        check_keys(&fields)?;
        let mut files = Files { folder, used: Vec::new() };
        let design = Design::read(&fields, folder, &mut files.used)?;
        let sections = read_sections(fields.require("sections")?, &mut files, &design)?;

        let avoid =
            fields.list("avoid").iter().map(|node| Ok((files.path(node)?, node.place().clone())));
        let avoid: Vec<(PathBuf, Place)> = avoid.collect::<Result<_>>()?;
        let skip =
            fields.list("skip").iter().map(|node| node.parse(read_id)).collect::<Result<_>>()?;
        let inputs =
            files.used.into_iter().chain(avoid.iter().map(|file| file.0.clone())).collect();
        let seed = fields.read("seed", |node| node.parse(read_seed))?;
        Ok(Self { design, seed, sections, avoid, skip, inputs })
    }
}

impl std::fmt::Debug for Spec {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Spec").field("title", &self.design.title()).finish_non_exhaustive()
    }
}

fn book_keys() -> Vec<&'static str> {
    KEYS.into_iter().chain(design::KEYS.iter().map(|key| key.0)).collect()
}

fn check_keys(fields: &Fields<'_>) -> Result<()> {
    let allowed = book_keys();
    let misplaced = section::keys().into_iter().filter(|key| !allowed.contains(key));
    if let Some((name, key)) = fields.find(misplaced) {
        return Err(key
            .error(Code::MisplacedKey, format!("`{name}` is a key of a section, not of the book"))
            .help("put it under an item of `sections:`, lined up with that item's `genre`"));
    }
    fields.allow(&allowed)
}

fn read_sections(list: &Node, files: &mut Files<'_>, design: &Design) -> Result<Vec<Section>> {
    let (mut sections, mut errors, mut total) = (Vec::new(), Vec::new(), 0);
    for node in list.list() {
        match Section::read(node, files, design) {
            Ok(section) => {
                total += section.count();
                sections.push(section);
            }
            Err(error) => errors.push(error),
        }
        if total > limits::PUZZLES_IN_A_BOOK {
            let limit = limits::PUZZLES_IN_A_BOOK;
            return Err(node
                .error(
                    Code::OverLimit,
                    format!("this section takes the book over the limit of {limit} puzzles"),
                )
                .help("split it into volumes, and use `avoid` to keep them different"));
        }
    }
    Error::together(errors)?;
    if sections.is_empty() {
        return Err(list
            .error(Code::EmptyList, "the book has no sections")
            .help("add one, such as `- genre: calcudoku`"));
    }
    Ok(sections)
}

pub(crate) fn read_seed(typed: &str) -> Result<String> {
    use unicode_normalization::UnicodeNormalization;
    match typed.trim() {
        "" => {
            Err(Error::input(Code::BadValue, "the seed is empty").help("give any number or text"))
        }
        seed => Ok(seed.nfc().collect()),
    }
}

fn read_id(typed: &str) -> Result<u64> {
    let digits = typed.trim().trim_start_matches("0x");
    u64::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 16).ok_or_else(|| {
        Error::input(Code::BadValue, format!("{} is not a puzzle's id", names::quoted(typed)))
            .help("an id has 16 hex digits; the book's record has each puzzle's")
    })
}
