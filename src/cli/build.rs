//! `build`: a spec to a PDF and its record.

use std::path::PathBuf;

use super::files::refuse_overwriting;
use super::outcome::Outcome;
use super::output::Output;
use super::terminal::Terminal;
use super::{args, summary};
use crate::{BuildOptions, Diagnostic, Result, Spec};

struct Built {
    pages: usize,
    files: Vec<PathBuf>,
    summary: String,
}

pub(super) fn run(args: &args::Build, terminal: &Terminal) -> Outcome {
    let mut warnings = Vec::new();
    let built = build(args, terminal, &mut warnings);
    terminal.warn(&warnings);
    let printed = if args.json { terminal.print(&to_json(&built, &warnings)) } else { Ok(()) };
    terminal.note(&built?.summary);
    printed
}

/// `warnings` gets those of the stages that were passed, even if a later one fails.
fn build(args: &args::Build, terminal: &Terminal, warnings: &mut Vec<Diagnostic>) -> Result<Built> {
    let spec = Spec::load(&args.spec)?;
    *warnings = spec.warnings().to_vec();
    let output = Output::new(&args.spec, args.output.as_deref());
    let (seed, record) = (args.seed.clone(), output.record());
    let options = BuildOptions {
        seed,
        record_path: Some(record.clone()),
        fresh: args.fresh,
        replace: args.replace.clone(),
        ..Default::default()
    };
    options.check(&spec)?;
    output.refuse_overwriting(spec.inputs())?;
    args.output.iter().try_for_each(|path| refuse_overwriting(path, spec.inputs()))?;
    spec.check_layout()?;
    let waiting = format!("Waiting for another build of {}", record.display());
    let _claim = output.claim(&|| terminal.note(&waiting))?;

    let bar = terminal.progress();
    let selection = spec.select(&options, &bar)?;
    *warnings = selection.warnings().to_vec();
    let book = selection.lay_out(&bar)?.render(&bar)?;
    drop(bar);
    *warnings = book.diagnostics().to_vec();

    let files = output.write(&book, selection.drops_recorded_puzzles(), warnings)?;
    let reused = selection.kept().map(|kept| (record.as_path(), kept));
    Ok(Built {
        pages: book.pages(),
        summary: summary::of_book(&spec, &book, reused, &files),
        files,
    })
}

fn to_json(built: &Result<Built>, warnings: &[Diagnostic]) -> String {
    let (pages, files, errors) = match built {
        Ok(built) => (built.pages, &built.files[..], &[][..]),
        Err(error) => (0, &[][..], error.diagnostics()),
    };
    let object = serde_json::json!({
        "ok": built.is_ok(),
        "pages": pages,
        "files": files.iter().map(|path| path.to_string_lossy()).collect::<Vec<_>>(),
        "diagnostics": errors.iter().chain(warnings).collect::<Vec<_>>(),
    });
    format!("{object}\n")
}
