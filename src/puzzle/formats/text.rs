//! Plain text and tables: grids and one-line puzzles, with headings and answers between them.

use std::ops::ControlFlow;

use super::answers::Awaiting;
use super::batches::{BATCH, Take};
use super::grids::{MOST_LINES, cut, read_grid};
use super::lines::not_a_puzzle;
use super::sorting::{Line, sort};
use crate::base::{Place, Result, Source, parallel};
use crate::genres::{self, Genre, TypedGrid};
use crate::input::{TypedLine, names};
use crate::puzzle::Entry;

/// After this many puzzles and no heading, a last line that is no puzzle is taken for damage.
const LONG_LIST: usize = 10_000;

/// Reads a file a piece at a time. A grid may lie across two pieces.
pub(super) struct TextReader {
    genre: Option<&'static dyn Genre>,
    /// Lines of grids that are not cut yet.
    run: Vec<TypedLine>,
    /// The caption that stands over `run`.
    caption: Option<Caption>,
    author: Option<String>,
    /// Whether there was a `[Puzzle]` section, and whether this is another.
    has_sections: bool,
    is_muted: bool,
    /// The first line of prose, and how many puzzles came before it.
    first_prose: Option<(Place, usize)>,
    found: Awaiting,
}

/// The line that `--format text` writes over a puzzle: "3. Kakuro 8×8 “Title”, easy, ...".
struct Caption {
    genre: &'static dyn Genre,
    title: Option<String>,
}

impl Caption {
    fn read(line: &str) -> Option<Self> {
        let title = line.split_once('“').and_then(|(_, rest)| rest.rsplit_once('”'));
        let line = line.replace('\u{a0}', " ");
        let (_, rest) = line.split_once('.').filter(|parts| parts.0.parse::<usize>().is_ok())?;
        let rest = rest.strip_prefix(' ')?;
        let (before, _) = rest.split_once('×').filter(|_| rest.contains(", id "))?;
        let (name, _) = before.rsplit_once(' ')?;
        let genre = genres::all().find(|genre| genre.info().title() == name)?;
        Some(Self { genre, title: title.map(|title| title.0.to_owned()) })
    }
}

impl TextReader {
    pub fn new(genre: Option<&'static dyn Genre>) -> Self {
        let (run, found) = (Vec::new(), Awaiting::default());
        Self {
            genre,
            run,
            caption: None,
            author: None,
            has_sections: false,
            is_muted: false,
            first_prose: None,
            found,
        }
    }

    pub fn read(&mut self, piece: &Source, take: Take<'_>) -> Result<ControlFlow<()>> {
        let mut lines = piece.text().lines().peekable();
        while lines.peek().is_some() {
            let (batch, genre): (Vec<&str>, _) = (lines.by_ref().take(BATCH).collect(), self.genre);
            let sorted = parallel::map(&batch, |line| sort(piece.place_of(line), genre));
            for (text, line) in batch.into_iter().zip(sorted) {
                self.take_line(&piece.place_of(text), line)?;
            }
            if take(self.found.settled()).is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// The puzzles that were held back at the end of the last piece.
    pub fn finish(mut self) -> Result<Vec<Entry>> {
        self.cut_until(0)?;
        match self.first_prose {
            Some((place, before)) if before >= LONG_LIST && before == self.found.count() => {
                Err(not_a_puzzle(&place))
            }
            _ => Ok(self.found.rest()),
        }
    }

    fn take_line(&mut self, place: &Place, line: Result<Line>) -> Result<()> {
        let text = place.text().trim();
        if let Some(name) = section_name(text) {
            self.has_sections |= names::same(name, "puzzle");
            let is_wanted = ["puzzle", "solution"].iter().any(|wanted| names::same(name, wanted));
            self.is_muted = !is_wanted && (self.has_sections || names::same(name, "state"));
            return self.cut_until(0);
        }
        if self.is_muted {
            return Ok(());
        }
        if self.caption.is_some() && !text.is_empty() && self.run.len() < MOST_LINES {
            self.run.push(match line {
                Ok(Line::OfGrid(typed)) => typed,
                _ => TypedLine { is_row: true, ..TypedLine::new(place.clone()) },
            });
            return Ok(());
        }
        if self.caption.is_some() {
            self.cut_until(0)?;
        }
        // A title may hold anything, even what looks like a puzzle.
        if let Some(caption) = Caption::read(text) {
            self.first_prose.get_or_insert((place.clone(), self.found.count()));
            return self.cut_until(0).map(|()| self.caption = Some(caption));
        }
        match line? {
            Line::OfGrid(typed) => {
                self.run.push(typed);
                if self.run.len() >= BATCH { self.cut_until(MOST_LINES) } else { Ok(()) }
            }
            Line::Puzzle(entry) => self.cut_until(0).map(|()| self.found.push(*entry)),
            Line::Comment(place) => {
                if let Some(author) = author_in(place.text()) {
                    self.cut_until(0)?;
                    self.author = Some(author.to_owned());
                }
                Ok(())
            }
            Line::Prose(place) => {
                self.cut_until(0)?;
                self.first_prose.get_or_insert((place, self.found.count()));
                Ok(())
            }
        }
    }

    /// Reads the grids of the run, until no more than `kept` of its lines are left.
    fn cut_until(&mut self, kept: usize) -> Result<()> {
        let (mut entries, mut done) = (Vec::new(), 0);
        if let Some(Caption { genre, title }) = self.caption.take().filter(|_| !self.run.is_empty())
        {
            let mut entry = read_grid(genre, &TypedGrid::of(&self.run))?;
            (entry.labels.title, done) = (title, self.run.len());
            entries.push(entry);
        }
        while done + kept < self.run.len() {
            done += cut(&self.run[done..], self.genre, &mut entries)?;
        }
        self.run.drain(..done);
        for mut entry in entries {
            entry.labels.author = self.author.take();
            self.found.push(entry);
        }
        Ok(())
    }
}

/// The name in a line such as `[Puzzle]`.
pub(super) fn section_name(line: &str) -> Option<&str> {
    let name = line.strip_prefix('[')?.strip_suffix(']')?;
    let is_name = name.starts_with(char::is_alphabetic)
        && name.chars().all(|c| c.is_alphanumeric() || c == ' ');
    is_name.then_some(name)
}

/// `#A` and a name, in a `.sdk` file. The capital tells it from a comment such as "#Another".
fn author_in(comment: &str) -> Option<&str> {
    comment.strip_prefix("#A").map(str::trim).filter(|name| name.starts_with(char::is_uppercase))
}
