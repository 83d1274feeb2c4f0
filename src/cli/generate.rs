//! `generate`: puzzles of one genre, streamed.

use std::collections::HashSet;
use std::io::IsTerminal;
use std::path::Path;

use super::terminal::Terminal;
use super::{Outcome, args, summary};
use crate::base::{Code, Error, Result, Source, limits};
use crate::book;
use crate::genres::{self, Genre, GenreInfo};
use crate::input::Node;
use crate::puzzle::Puzzle;
use crate::select::picker::Picker;
use crate::select::slots::{self, Ordinals};
use crate::spec::{Files, Recipe, read_seed};

pub(super) fn run(args: &args::Generate, terminal: &Terminal) -> Outcome {
    let section = section_of_flags(args)?;
    let mut files = Files { folder: Path::new(""), used: Vec::new() };
    let recipe = Recipe::read(&section.fields()?, &mut files, limits::PUZZLES_IN_A_STREAM)?;
    let format = Format::new(&args.format.to_lowercase(), recipe.base.genre)?;
    let seed = args.seed.as_deref().map_or_else(|| Ok(book::new_seed()), read_seed)?;
    let jobs = slots::jobs(&recipe, None, &seed)?;
    if args.seed.is_none() {
        terminal.note(&format!("Seed {seed}"));
    }

    // On a terminal, the puzzles themselves show the progress.
    let bar = (!std::io::stdout().is_terminal()).then(|| terminal.progress(recipe.count));
    let on_draw = || bar.iter().for_each(|bar| bar.inc(1));
    let (mut ordinals, mut number) = (Ordinals::default(), 0);
    Picker::new(&seed, HashSet::new(), &on_draw).fill(
        jobs.map(|job| ordinals.slot(job)),
        |puzzles| {
            let mut text = String::new();
            for puzzle in &puzzles {
                number += 1;
                text += &format.write(puzzle, number)?;
                text.push('\n');
                summary::fallback(&recipe.base, puzzle).iter().for_each(|note| terminal.note(note));
            }
            terminal.print(&text)
        },
    )
}

/// The flags as a section of a spec, so that errors can quote and point at the command line.
fn section_of_flags(args: &args::Generate) -> Result<Node> {
    let clean = |value: &str| {
        Source::new("", value).text().split_whitespace().collect::<Vec<_>>().join(" ")
    };
    let genre = ("genre", vec![args.genre.clone()]);
    let (mut line, mut spans) = ("generate".to_owned(), Vec::new());
    for (name, values) in [&genre].into_iter().chain(&args.keys.0) {
        let mut append = |text: &str| {
            line = format!("{line} {text}");
            line.len() - text.len()..line.len()
        };
        let flag =
            if *name == "genre" { 0..0 } else { append(&format!("--{}", name.replace('_', "-"))) };
        let values = values.iter().map(|value| clean(value)).map(|value| (append(&value), value));
        spans.push((*name, flag, values.collect::<Vec<_>>()));
    }
    let source = Source::new("command line", &line);
    let entries = spans.into_iter().map(|(name, flag, values)| {
        let key = Node::scalar(name, source.place(flag));
        let mut values: Vec<Node> =
            values.into_iter().map(|(at, text)| Node::scalar(&text, source.place(at))).collect();
        let value = if values.len() == 1 {
            values.remove(0)
        } else {
            Node::list_of(values, key.place().clone())
        };
        (key, value)
    });
    Node::map(entries.collect(), source.place(0..line.len()))
}

enum Format {
    Text,
    Json,
    Line,
}

impl Format {
    fn new(name: &str, info: &GenreInfo) -> Result<Self> {
        match name {
            "text" => Ok(Self::Text),
            "json" => Ok(Self::Json),
            _ if info.line_format == Some(name) => Ok(Self::Line),
            _ => {
                let owner =
                    genres::all().map(Genre::info).find(|other| other.line_format == Some(name));
                let owner = owner.map_or("another genre", |owner| owner.name);
                Err(Error::input(
                    Code::NoSuchFormat,
                    format!("the format `{name}` is for {owner}, not {}", info.name),
                )
                .help("use --format text or --format json"))
            }
        }
    }

    fn write(&self, puzzle: &Puzzle, number: usize) -> Result<String> {
        match self {
            Self::Json => Ok(puzzle.to_json()),
            Self::Line => puzzle.clues.to_line().ok_or_else(|| {
                Error::input(Code::NoSuchFormat, "puzzles with these options have no one-line form")
                    .help("use --format json")
            }),
            Self::Text => {
                let (caption, level, score) =
                    (puzzle.caption(), puzzle.grade.level_name(), puzzle.grade.score);
                let grid = puzzle.clues.to_text(None);
                Ok(format!(
                    "{number}. {caption}, {level}, score {score}, id {}\n{}\n",
                    puzzle.id(),
                    grid.trim_end()
                ))
            }
        }
    }
}
