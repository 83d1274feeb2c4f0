//! Errors that name their cause, their place in the user's file and a remedy.

use std::fmt;

use super::{Code, Diagnostic, Place, Severity};

/// The result of anything that reads a user's input or searches for puzzles.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why something failed, in the terms of the command's exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The request was understood, but the answer is no (exit status 1).
    Unmet,
    /// The input is wrong, or a file cannot be read or written (exit status 2).
    Input,
    /// A [`Monitor`](crate::Monitor) asked for the work to stop.
    Cancelled,
}

/// One or more problems. `Display` shows each with its file, line and remedy.
#[derive(Clone)]
pub struct Error {
    kind: ErrorKind,
    problems: Vec<Diagnostic>,
}

impl Error {
    pub(crate) fn input(code: Code, message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Input, code, message.into())
    }

    pub(crate) fn unmet(code: Code, message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Unmet, code, message.into())
    }

    pub(super) fn cancelled() -> Self {
        Self::new(ErrorKind::Cancelled, Code::Cancelled, "the work was cancelled".to_owned())
    }

    fn new(kind: ErrorKind, code: Code, message: String) -> Self {
        Self { kind, problems: vec![Diagnostic::new(Severity::Error, code, message)] }
    }

    /// Each problem, as data.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.problems
    }

    /// Whether the input was wrong, or could not be satisfied.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn is(&self, code: Code) -> bool {
        self.problems.iter().all(|problem| problem.code == code)
    }

    /// Adds the remedy.
    pub(crate) fn help(self, help: impl Into<String>) -> Self {
        let help = help.into();
        self.with_each(|problem| problem.help = Some(help.clone()))
    }

    /// Adds a remedy to whatever the problems say already.
    pub(crate) fn or_help(self, help: &str) -> Self {
        self.with_each(|problem| {
            let first = problem.help.take().map(|first| first + "\nor ").unwrap_or_default();
            problem.help = Some(first + help);
        })
    }

    /// Counts the failure as bad input, whatever it was.
    pub(crate) fn into_input(self) -> Self {
        Self { kind: ErrorKind::Input, ..self }
    }

    /// Names the spec key to blame, for code that cannot know where the key stands.
    pub(crate) fn about(self, key: &'static str) -> Self {
        self.with_each(|problem| problem.key = Some(key))
    }

    /// Points the problems that have no place yet at `place`.
    pub(crate) fn at(self, place: &Place) -> Self {
        self.locate(|_| Some(place.clone()))
    }

    /// Places the problems that have no place yet, by the key that each is about.
    pub(crate) fn locate(self, find: impl Fn(Option<&str>) -> Option<Place>) -> Self {
        self.with_each(|problem| {
            if problem.place.is_none() {
                problem.place = find(problem.key);
            }
        })
    }

    /// Starts each message with what was being done: "section 2: ...".
    pub(crate) fn within(self, context: &str) -> Self {
        self.with_each(|problem| problem.message = format!("{context}: {}", problem.message))
    }

    /// Adds a remark to the last problem's message.
    pub(crate) fn ending_with(mut self, remark: &str) -> Self {
        if let Some(last) = self.problems.last_mut() {
            last.message = format!("{}; {remark}", last.message);
        }
        self
    }

    pub(crate) fn reworded(self, change: fn(&str) -> String) -> Self {
        self.with_each(|problem| problem.reword(change))
    }

    fn with_each(mut self, change: impl FnMut(&mut Diagnostic)) -> Self {
        self.problems.iter_mut().for_each(change);
        self
    }

    /// Fails with all of `errors` together, if there are any. Repeats are reported once.
    pub(crate) fn together(errors: impl IntoIterator<Item = Error>) -> Result<()> {
        let mut seen = std::collections::HashSet::new();
        let mut all = Error { kind: ErrorKind::Unmet, problems: Vec::new() };
        for error in errors {
            match error.kind {
                ErrorKind::Cancelled => return Err(error),
                ErrorKind::Input => all.kind = ErrorKind::Input,
                ErrorKind::Unmet => {}
            }
            all.problems.extend(error.problems.into_iter().filter(|problem| {
                seen.insert((problem.message.clone(), problem.place.as_ref().map(Place::start)))
            }));
        }
        if all.problems.is_empty() { Ok(()) } else { Err(all) }
    }

    /// All the values, or all the errors together.
    pub(crate) fn all_or_errors<T>(results: impl IntoIterator<Item = Result<T>>) -> Result<Vec<T>> {
        let mut values = Vec::new();
        let errors = results.into_iter().filter_map(|result| result.map(|v| values.push(v)).err());
        Self::together(errors)?;
        Ok(values)
    }

    /// The report for a terminal, in colour or plain.
    pub fn render(&self, colour: bool) -> String {
        const MOST_SHOWN: usize = 200;
        let reports = self.problems.iter().take(MOST_SHOWN).map(|problem| problem.render(colour));
        let hidden = self.problems.len().saturating_sub(MOST_SHOWN);
        let rest = (hidden > 0).then(|| format!("... and {hidden} more"));
        reports.chain(rest).collect::<Vec<_>>().join("\n\n")
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(false))
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}
