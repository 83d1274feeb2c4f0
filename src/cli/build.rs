//! `build`: a spec to a PDF and its record.

use serde::Serialize;

use super::files::refuse_overwriting;
use super::outcome::Outcome;
use super::output::Output;
use super::terminal::Terminal;
use super::{args, summary};
use crate::base::{Code, parallel};
use crate::{BuildOptions, CoverSize, Diagnostic, Result, Spec};

/// One book that was written.
#[derive(Serialize)]
struct Built {
    pages: usize,
    files: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cover: Option<CoverSize>,
    #[serde(skip)]
    summary: String,
}

/// What has been done so far, which is reported even if the next stage fails.
#[derive(Default)]
struct Progress {
    built: Vec<Built>,
    is_series: bool,
    /// Of each book that was begun.
    warnings: Vec<Vec<Diagnostic>>,
}

pub(super) fn run(args: &args::Build, terminal: &Terminal) -> Outcome {
    let mut progress = Progress::default();
    let outcome = build_all(args, terminal, &mut progress);
    let warnings = merged(&progress.warnings);
    terminal.warn(&warnings);
    let printed =
        if args.json { terminal.print(&to_json(&progress, &outcome, &warnings)) } else { Ok(()) };
    progress.built.iter().for_each(|built| terminal.note(&built.summary));
    outcome?;
    printed
}

fn build_all(args: &args::Build, terminal: &Terminal, progress: &mut Progress) -> Result<()> {
    let (first, output) =
        (Spec::load(&args.spec)?, Output::new(&args.spec, args.output.as_deref()));
    let mut options = BuildOptions {
        seed: args.seed.clone(),
        fresh: args.fresh,
        replace: args.replace.clone(),
        ..Default::default()
    };
    progress.is_series = first.volumes().is_some();
    for number in 1..=first.volumes().unwrap_or(1) {
        let spec = if number == 1 { first.clone() } else { first.volume(number)? };
        let output = if progress.is_series { output.volume(number) } else { output.clone() };
        options.record_path = Some(output.record());
        let mut warnings = spec.warnings().to_vec();
        let built = build(&spec, &output, &mut options, args, terminal, &mut warnings);
        progress.warnings.push(warnings);
        progress.built.push(built?);
    }
    Ok(())
}

/// `warnings` gets those of the stages that were passed, even if a later one fails.
fn build(
    spec: &Spec,
    output: &Output,
    options: &mut BuildOptions,
    args: &args::Build,
    terminal: &Terminal,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Built> {
    options.check(spec)?;
    output.refuse_overwriting(spec.inputs())?;
    args.output.iter().try_for_each(|path| refuse_overwriting(path, spec.inputs()))?;
    spec.check_layout()?;
    let record = output.record();
    let waiting = format!("Waiting for another build of {}", record.display());
    let _claim = output.claim(&|| terminal.note(&waiting))?;

    let bar = terminal.progress();
    let selection = spec.select(options, &bar)?;
    *warnings = selection.warnings().to_vec();
    let layout = selection.lay_out(&bar)?;
    let book = layout.render(&bar)?;
    drop(bar);
    *warnings = book.diagnostics().to_vec();

    let files = output.write(&book, selection.drops_recorded_puzzles(), warnings)?;
    options.earlier_volumes.push(selection.volume());
    let reused = selection.kept().map(|kept| (record.as_path(), kept));
    let built = Built {
        pages: book.pages(),
        cover: layout.cover_size(),
        summary: summary::of_book(spec, &layout, &book, reused, &files),
        files: files.iter().map(|path| path.to_string_lossy().into_owned()).collect(),
    };
    parallel::discard((selection, layout, book));
    Ok(built)
}

/// Each warning once. An id in `skip` is idle only if no volume has it.
fn merged(volumes: &[Vec<Diagnostic>]) -> Vec<Diagnostic> {
    let has = |volume: &Vec<Diagnostic>, it: &Diagnostic| {
        volume.iter().any(|other| other.message() == it.message())
    };
    let mut all = Vec::new();
    for (index, warnings) in volumes.iter().enumerate() {
        let is_news = |it: &&Diagnostic| {
            let is_true =
                it.code() != Code::IdleSkip.name() || volumes.iter().all(|volume| has(volume, it));
            is_true && !volumes[..index].iter().any(|volume| has(volume, it))
        };
        all.extend(warnings.iter().filter(is_news).cloned());
    }
    all
}

fn to_json(
    Progress { built, is_series, .. }: &Progress,
    outcome: &Result<()>,
    warnings: &[Diagnostic],
) -> String {
    let errors = outcome.as_ref().err().map_or(&[][..], |error| error.diagnostics());
    let mut object = serde_json::json!({
        "ok": outcome.is_ok(),
        "pages": built.iter().map(|built| built.pages).sum::<usize>(),
        "files": built.iter().flat_map(|built| &built.files).collect::<Vec<_>>(),
        "diagnostics": errors.iter().chain(warnings).collect::<Vec<_>>(),
    });
    if let Some(cover) = built.first().and_then(|built| built.cover) {
        object["cover"] = serde_json::json!(cover);
    }
    if *is_series {
        object["volumes"] = serde_json::json!(built);
    }
    format!("{object}\n")
}
