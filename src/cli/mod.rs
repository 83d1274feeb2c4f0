//! The command line: the only code that prints, writes files or decides an exit status.

mod args;
mod build;
mod check;
mod claim;
mod convert;
#[cfg(feature = "editor")]
mod edit;
mod export;
mod files;
mod generate;
mod outcome;
mod output;
mod setting;
mod source;
mod summary;
mod terminal;
mod walkthrough;

use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use self::args::{Cli, Command};
use self::outcome::{Outcome, Stop};
use self::terminal::Terminal;
use crate::base::{Code, Error, ErrorKind, harmless};
use crate::catalog;

/// Runs the `puzzlebook` command. It is public for the binary's sake alone.
#[doc(hidden)]
pub fn run_command_line() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(usage) => return refuse_usage(&usage),
    };
    let terminal = Terminal::new(cli.quiet);
    let threads = rayon::ThreadPoolBuilder::new().num_threads(cli.jobs.map_or(0, usize::from));
    let outcome = match cli.command {
        // Its work starts on the server's threads.
        #[cfg(feature = "editor")]
        Command::Edit(_) => threads.build_global().map(|()| run(cli.command, &terminal)),
        command => threads.build().map(|threads| threads.install(|| run(command, &terminal))),
    };
    let outcome = outcome.unwrap_or_else(|cause| {
        let error = Error::input(Code::NoThreads, format!("cannot start threads: {cause}"));
        Err(error.help("lower --jobs").into())
    });
    match outcome {
        Ok(()) | Err(Stop::PipeClosed) => ExitCode::SUCCESS,
        Err(Stop::AnswerIsNo) => ExitCode::from(1),
        Err(Stop::Failed(error)) => {
            terminal.error(&error);
            ExitCode::from(if error.kind() == ErrorKind::Unmet { 1 } else { 2 })
        }
    }
}

/// A complaint quotes the argument, which could steer the terminal.
fn refuse_usage(usage: &clap::Error) -> ExitCode {
    let arguments: String =
        std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    if usage.use_stderr() && harmless(&arguments) != arguments {
        Terminal::new(false).note(&usage.render().to_string());
        return ExitCode::from(2);
    }
    usage.exit()
}

fn run(command: Command, terminal: &Terminal) -> Outcome {
    match command {
        Command::Build(args) => build::run(&args, terminal),
        #[cfg(feature = "editor")]
        Command::Edit(args) => edit::run(&args, terminal),
        Command::Generate(args) => generate::run(&args, terminal),
        Command::Check(args) => check::check(&args, terminal),
        Command::Explain(args) => match &args.output {
            Some(output) => {
                walkthrough::run(&args.check, args.language.locale()?, output, terminal)
            }
            None => check::explain(&args, terminal),
        },
        Command::Complete(args) => setting::complete(&args, terminal),
        Command::Encrypt(args) => setting::encrypt(&args, terminal),
        Command::Words(args) => setting::words(&args, terminal),
        Command::Convert(args) => convert::run(&args, terminal),
        Command::Export(args) => export::run(&args, terminal),
        Command::Init { example } => init(&example, terminal),
        Command::Genres => terminal.print(&catalog::describe_genres()),
        Command::Schema => terminal.print(&catalog::schema()),
        Command::Strings(language) => terminal.print(catalog::strings_in(language.locale()?)),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "puzzlebook", &mut script);
            terminal.print(&String::from_utf8_lossy(&script))
        }
    }
}

fn init(example: &str, terminal: &Terminal) -> Outcome {
    let text = catalog::example(example)?;
    let path = Path::new("book.yaml");
    if path.symlink_metadata().is_ok() {
        let error =
            Error::input(Code::WouldOverwrite, "book.yaml is here already, and is left as it is");
        return Err(error.help("rename it, or run `init` in another folder").into());
    }
    files::Staged::new(path, text.as_bytes())?.commit_new()?;
    terminal.note("Wrote book.yaml. Edit it, then run: puzzlebook build book.yaml");
    Ok(())
}
