//! One error or warning as data: its code, its cause, its place and its remedy.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{Code, Place, harmless};

/// Whether a [`Diagnostic`] stopped the work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Severity {
    /// It did.
    Error,
    /// It did not, but the author should know before printing.
    Warning,
}

/// An error or a warning. `Display` shows it with its line and its remedy, and it serialises as
/// `build --json` prints it.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    severity: Severity,
    pub(super) code: Code,
    pub(super) message: String,
    pub(super) help: Option<String>,
    pub(super) place: Option<Place>,
    /// The spec key to blame, until a stage that knows where it stands gives it a place.
    pub(super) key: Option<&'static str>,
}

impl Diagnostic {
    pub(super) fn new(severity: Severity, code: Code, message: String) -> Self {
        Self { severity, code, message, help: None, place: None, key: None }
    }

    pub(crate) fn warning(code: Code, message: impl Into<String>) -> Self {
        Self::new(Severity::Warning, code, message.into())
    }

    pub(crate) fn with_help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    pub(crate) fn at(self, place: &Place) -> Self {
        Self { place: Some(place.clone()), ..self }
    }

    /// Starts its message with what was being done.
    pub(crate) fn within(self, context: &str) -> Self {
        Self { message: format!("{context}: {}", self.message), ..self }
    }

    /// This error as a warning, where there was a `way_round` it.
    pub(crate) fn excused(&self, code: Code, way_round: &str) -> Self {
        let message = format!("{}; {way_round}", self.message);
        Self { severity: Severity::Warning, code, message, ..self.clone() }
    }

    pub(crate) fn reword(&mut self, change: fn(&str) -> String) {
        (self.message, self.help) = (change(&self.message), Some(change(self.help())));
    }

    /// Whether it is an error or a warning.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// The permanent name of its kind, such as `unknown-name`.
    pub fn code(&self) -> &'static str {
        self.code.name()
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// What to do about it.
    pub fn help(&self) -> &str {
        self.help.as_deref().unwrap_or(self.code.remedy())
    }

    /// The file in which the cause stands, if it is in one.
    pub fn file(&self) -> Option<&str> {
        Some(self.place.as_ref()?.source().name())
    }

    /// The line in [`Self::file`], from 1.
    pub fn line(&self) -> Option<usize> {
        Some(self.place.as_ref()?.excerpt().line)
    }

    /// The character in [`Self::line`], from 1.
    pub fn column(&self) -> Option<usize> {
        Some(self.place.as_ref()?.excerpt().column)
    }

    /// The report for a terminal, in colour or plain.
    pub fn render(&self, colour: bool) -> String {
        let level = if self.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
        let mut group = Group::with_title(level.primary_title(harmless(&self.message)));
        if let Some(excerpt) = self.place.as_ref().map(Place::excerpt) {
            let offset = |end: usize| harmless(&excerpt.text[..end]).len();
            let marked = offset(excerpt.marked.start)..offset(excerpt.marked.end);
            let snippet = Snippet::source(harmless(excerpt.text)).path(harmless(excerpt.file));
            let snippet =
                snippet.line_start(excerpt.line).annotation(AnnotationKind::Primary.span(marked));
            group = group.element(snippet);
        }
        let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[group.element(Level::HELP.message(harmless(self.help())))])
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(false))
    }
}

impl Serialize for Diagnostic {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let severity = if self.severity == Severity::Error { "error" } else { "warning" };
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("severity", severity)?;
        map.serialize_entry("code", self.code())?;
        map.serialize_entry("message", self.message())?;
        map.serialize_entry("help", self.help())?;
        map.serialize_entry("file", &self.file())?;
        map.serialize_entry("line", &self.line())?;
        map.serialize_entry("column", &self.column())?;
        map.end()
    }
}
