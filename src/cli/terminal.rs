//! Results go to standard output; progress and messages go to standard error.

use std::io::{self, IsTerminal, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::outcome::{Outcome, Stop};
use crate::base::{Code, Error, harmless};
use crate::{Diagnostic, Monitor, Progress, Stage};

pub(super) struct Terminal {
    quiet: bool,
    colour: bool,
}

impl Terminal {
    pub fn new(quiet: bool) -> Self {
        let no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        Self { quiet, colour: !no_colour && io::stderr().is_terminal() }
    }

    pub fn print(&self, text: &str) -> Outcome {
        let mut output = io::stdout().lock();
        match output.write_all(harmless(text).as_bytes()).and_then(|()| output.flush()) {
            Ok(()) => Ok(()),
            Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => Err(Stop::PipeClosed),
            Err(cause) => {
                Err(Error::input(Code::Unwritable, format!("cannot write the output: {cause}"))
                    .into())
            }
        }
    }

    pub fn note(&self, text: &str) {
        if !self.quiet {
            message(&harmless(text));
        }
    }

    pub fn warn(&self, warnings: &[Diagnostic]) {
        warnings.iter().for_each(|warning| message(&(warning.render(self.colour) + "\n")));
    }

    pub fn error(&self, error: &Error) {
        message(&error.render(self.colour));
    }

    /// A bar that shows only on a terminal, and clears itself when it is dropped.
    pub fn progress(&self) -> Bar {
        if self.quiet {
            return Bar(ProgressBar::hidden());
        }
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        Bar(ProgressBar::new(0).with_style(style).with_finish(ProgressFinish::AndClear))
    }
}

pub(super) struct Bar(ProgressBar);

impl Bar {
    pub fn start(&self, total: usize, unit: &'static str) {
        self.0.set_position(0);
        self.0.set_length(total as u64);
        self.0.set_message(unit);
    }

    pub fn advance(&self) {
        self.0.inc(1);
    }
}

impl Monitor for Bar {
    fn progress(&self, Progress { stage, done, total }: Progress) {
        match (done, stage) {
            (0, Stage::Select) => self.start(total, "puzzles"),
            (0, Stage::LayOut) => self.start(total, "puzzles laid out"),
            (0, Stage::Render) => self.start(total, "pages"),
            _ => self.0.set_position(done as u64),
        }
    }
}

fn message(text: &str) {
    // If standard error is gone, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{text}");
}
