//! Results go to standard output; progress and messages go to standard error.

use std::io::{self, IsTerminal, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::{Outcome, Stop};
use crate::base::{Code, Error};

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
        match output.write_all(text.as_bytes()).and_then(|()| output.flush()) {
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
            message(text);
        }
    }

    pub fn warn(&self, text: &str) {
        message(&format!("warning: {text}"));
    }

    pub fn error(&self, error: &Error) {
        message(&error.render(self.colour));
    }

    /// A bar that shows only on a terminal, and clears itself when it is dropped.
    pub fn progress(&self, puzzles: usize) -> ProgressBar {
        if self.quiet {
            return ProgressBar::hidden();
        }
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len} puzzles")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        ProgressBar::new(puzzles as u64).with_style(style).with_finish(ProgressFinish::AndClear)
    }
}

fn message(text: &str) {
    // If standard error is gone, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{text}");
}
