//! A user's file as clean text, and places within it.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use unicode_normalization::{UnicodeNormalization, is_nfc};

/// Decoded text with `\n` line ends, composed accents and no trailing spaces. Cheap to clone.
#[derive(Clone, Debug)]
pub(crate) struct Source(Arc<Named>);

#[derive(Debug)]
struct Named {
    name: String,
    folder: PathBuf,
    /// The lines of its file that come before it.
    lines_before: usize,
    text: String,
    /// Where in `text` a line ends that has lost tabs there, and how many. They are empty cells.
    lost_tabs: Vec<(usize, usize)>,
    /// Where each line ends, once a line's number has been asked for.
    line_ends: OnceLock<Vec<usize>>,
}

/// A stretch of a [`Source`].
#[derive(Clone, Debug)]
pub(crate) struct Place {
    source: Source,
    bytes: Range<usize>,
}

/// The line of a [`Place`], ready to be quoted.
pub(crate) struct Excerpt<'a> {
    pub file: &'a str,
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    pub text: &'a str,
    pub marked: Range<usize>,
}

impl Source {
    /// Text that is not a file's. Paths in it are relative to the current folder.
    pub fn new(name: &str, text: &str) -> Self {
        Self::in_folder(name, Path::new(""), 0, text)
    }

    /// What follows the first `lines_before` lines of a file.
    pub fn of_piece(path: &Path, lines_before: usize, text: &str) -> Self {
        let folder = path.parent().unwrap_or(Path::new(""));
        Self::in_folder(&path.display().to_string(), folder, lines_before, text)
    }

    /// Other text in the same place.
    pub fn rewritten(&self, text: &str) -> Self {
        Self::in_folder(self.name(), self.folder(), self.0.lines_before, text)
    }

    fn in_folder(name: &str, folder: &Path, lines_before: usize, text: &str) -> Self {
        let mut clean = String::with_capacity(text.len() + 1);
        let mut lost_tabs = Vec::new();
        // In Markdown, two spaces at the end of a line break it, and fences are meant.
        let is_markdown = Self::is_markdown(name);
        let is_padding = |c: char| c.is_whitespace() && c != '\t' && !(is_markdown && c == ' ');
        for typed in text.lines().flat_map(|line| line.trim_end_matches(is_padding).split('\r')) {
            let tabs = typed[typed.trim_end().len()..].matches('\t').count();
            // Joined files leave byte-order marks at line starts, and DOS an end-of-file mark.
            let line = typed.trim_start_matches('\u{feff}').trim_end_matches('\x1a').trim_end();
            // Text copied from a chat or a web page may still have its Markdown fence.
            let line = if line.starts_with("```") && !is_markdown { "" } else { line };
            if line.is_ascii() || is_nfc(line) {
                clean.push_str(line);
            } else {
                clean.extend(line.nfc());
            }
            lost_tabs.extend((tabs > 0).then_some((clean.len(), tabs)));
            clean.push_str(if is_markdown && typed.ends_with("  ") { "  \n" } else { "\n" });
        }
        Self(Arc::new(Named {
            name: name.to_owned(),
            folder: folder.to_owned(),
            lines_before,
            text: clean,
            lost_tabs,
            line_ends: OnceLock::new(),
        }))
    }

    pub fn is_markdown(name: &str) -> bool {
        let ending = Path::new(name).extension().unwrap_or_default();
        ["md", "markdown"].iter().any(|markdown| ending.eq_ignore_ascii_case(markdown))
    }

    pub fn is_comment(line: &str) -> bool {
        ["#", "//"].iter().any(|mark| line.trim_start().starts_with(mark))
    }

    /// The same file with the lines that are comments left blank.
    pub fn without_comments(&self) -> Self {
        if !self.text().lines().any(Self::is_comment) {
            return self.clone();
        }
        let lines = self.text().lines().map(|line| if Self::is_comment(line) { "" } else { line });
        self.rewritten(&lines.flat_map(|line| [line, "\n"]).collect::<String>())
    }

    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// What paths in the text are relative to.
    pub fn folder(&self) -> &Path {
        &self.0.folder
    }

    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// How many tabs stood after `line`, at its end.
    pub fn tabs_after(&self, line: &Place) -> usize {
        let found = self.0.lost_tabs.binary_search_by_key(&line.bytes.end, |lost| lost.0);
        found.map_or(0, |index| self.0.lost_tabs[index].1)
    }

    fn line_at(&self, offset: usize) -> usize {
        let find = || self.text().match_indices('\n').map(|(at, _)| at).collect();
        self.0.lines_before
            + 1
            + self.0.line_ends.get_or_init(find).partition_point(|&at| at < offset)
    }

    pub fn place(&self, bytes: Range<usize>) -> Place {
        Place { source: self.clone(), bytes }
    }

    /// The place of `part`, which must be a slice of [`Self::text`].
    pub fn place_of(&self, part: &str) -> Place {
        let start = (part.as_ptr() as usize).saturating_sub(self.text().as_ptr() as usize);
        self.place(start..start + part.len())
    }

    /// The lines that are not blank, trimmed, each with its place.
    pub fn lines(&self) -> impl Iterator<Item = (&str, Place)> {
        let lines = self.text().lines().map(str::trim).filter(|line| !line.is_empty());
        lines.map(|line| (line, self.place_of(line)))
    }
}

impl Place {
    pub fn start(&self) -> usize {
        self.bytes.start
    }

    /// The text that stands here.
    pub fn text(&self) -> &str {
        self.source.text().get(self.bytes.clone()).unwrap_or_default()
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    pub fn excerpt(&self) -> Excerpt<'_> {
        /// Keeps the report of an error in a one-line file of megabytes small.
        const CONTEXT_BYTES: usize = 2000;
        let text = self.source.text();
        let start = text.floor_char_boundary(self.bytes.start.min(text.len().saturating_sub(1)));
        let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |at| start + at);
        let from = text.floor_char_boundary(line_start.max(start.saturating_sub(CONTEXT_BYTES)));
        let to = text.floor_char_boundary(line_end.min(start + CONTEXT_BYTES));
        let end = text.floor_char_boundary(self.bytes.end.clamp(start, to));
        Excerpt {
            file: self.source.name(),
            line: self.source.line_at(start),
            column: text[line_start..start].chars().count() + 1,
            text: &text[from..to],
            marked: start - from..end - from,
        }
    }
}

impl std::fmt::Display for Place {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}:{}", self.source.name(), self.excerpt().line)
    }
}
