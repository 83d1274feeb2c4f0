//! The commands and their flags.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Args, FromArgMatches, Parser, Subcommand, ValueEnum};

use crate::catalog::{self, Key};
use crate::{Format, Locale};

const EXAMPLES: &str = "Examples:
  puzzlebook edit
  puzzlebook init && puzzlebook build book.yaml
  puzzlebook generate calcudoku --size 6 --difficulty hard
  puzzlebook check my-puzzles.yaml

Exit status: 0 done; 1 the answer is no; 2 bad usage or bad input.";

const FORMAT_HELP: &str =
    "Drawn for a terminal, a JSON object on each line, or a genre's one-line form";
const GENRE_HELP: &str = "The genre of a grid that does not name its own";

/// Makes printable books of logic puzzles, each with one solution and an honest level.
#[derive(Parser)]
#[command(name = "puzzlebook", version, after_help = EXAMPLES, max_term_width = 100)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// Print no progress or summary; warnings and errors still show
    #[arg(short, long, global = true, display_order = 100)]
    pub quiet: bool,
    /// Threads to use; the output is the same with any number [default: all cores]
    #[arg(short, long, global = true, value_name = "N", display_order = 100)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=512))]
    pub jobs: Option<u16>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Build a book from a spec: NAME.pdf, and its record NAME.puzzles.json
    #[command(after_help = "Examples:
  puzzlebook build book.yaml
  puzzlebook build book.yaml -o out/volume-2.pdf --seed 2
  puzzlebook build book.yaml --replace 17,40")]
    Build(Build),
    /// Make a book in the browser, and see every page as you type
    #[cfg(feature = "editor")]
    #[command(after_help = "Examples:\n  puzzlebook edit\n  puzzlebook edit book.yaml")]
    Edit(Edit),
    /// Stream different puzzles of one genre to standard output
    #[command(after_help = "Examples:
  puzzlebook generate linesweeper --size 10x8 --difficulty easy..hard --count 6
  puzzlebook generate algebraic-linesweeper --words SNOW,WINTER
  puzzlebook generate calcudoku --size 4 --operations add --format json")]
    Generate(Generate),
    /// Say whether each puzzle has exactly one solution, and grade it
    #[command(after_help = "Examples:
  puzzlebook check my-puzzles.yaml
  puzzlebook generate sudoku --format line | puzzlebook check - --json")]
    Check(Check),
    /// Solve each puzzle step by step, in words or in diagrams
    #[command(after_help = "Example:
  puzzlebook generate hanen --format json | puzzlebook explain -")]
    Explain(Explain),
    /// Finish a draft: add few clues, until it is unique and needs no guessing
    #[command(after_help = "Examples:
  puzzlebook complete draft.yaml --difficulty medium
  puzzlebook complete loop.txt --genre linesweeper --format json")]
    Complete(Complete),
    /// Turn a Linesweeper into an Algebraic Linesweeper with the same loop
    #[command(
        after_help = "Example:\n  puzzlebook encrypt puzzle.json --word WINTER --format json"
    )]
    Encrypt(Encrypt),
    /// List the words that an Algebraic Linesweeper can spell with its letters renamed, best first
    #[command(after_help = "Example:\n  puzzlebook words puzzle.json --json | head -n 1")]
    Words(Words),
    /// Write a file's puzzles in another format
    #[command(after_help = "Examples:
  puzzlebook convert grids.txt --format puzzlink
  puzzlebook convert bare.txt --genre linesweeper --format json")]
    Convert(Convert),
    /// Write each puzzle and its solution as images: 001.svg, 001.solution.svg, ...
    #[command(after_help = "Example:
  puzzlebook export book.puzzles.json --format png -o images --width 3in --dpi 300")]
    Export(Export),
    /// Write book.yaml, a commented spec with a new seed
    #[command(after_help = "Examples:\n  puzzlebook init\n  puzzlebook init birthday")]
    Init {
        #[arg(default_value = "starter")]
        #[arg(help = format!("The example to start from: {}", catalog::examples().join(", ")))]
        example: String,
    },
    /// List the genres with their sizes, options, levels and techniques
    Genres,
    /// Print the spec's JSON Schema, for editors
    #[command(after_help = "Example:\n  puzzlebook schema > puzzlebook.schema.json")]
    Schema,
    /// Print all the text that readers see, to start a `strings` file from
    #[command(after_help = "Example:\n  puzzlebook strings --language de > mine.yaml")]
    Strings(Language),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  source <(puzzlebook completions bash)")]
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub(super) struct Language {
    /// The language of what readers see: en, de, fr or es
    #[arg(long, default_value = "en")]
    language: String,
}

impl Language {
    pub fn locale(&self) -> crate::Result<Locale> {
        Locale::new(&self.language).map_err(|error| error.within("--language"))
    }
}

#[derive(Args)]
pub(super) struct Build {
    /// The book's YAML spec
    pub spec: PathBuf,
    /// The PDF to write [default: the spec's name, in the current folder]
    #[arg(short, long, value_name = "NAME.pdf")]
    pub output: Option<PathBuf>,
    /// Any number or text, in place of the spec's seed
    #[arg(long, allow_negative_numbers = true)]
    pub seed: Option<String>,
    /// Ignore the record of an earlier build
    #[arg(long)]
    pub fresh: bool,
    /// Give the puzzles with these numbers new ones in their places; the record remembers it
    #[arg(long, value_name = "NUMBERS", value_delimiter = ',', conflicts_with = "fresh")]
    pub replace: Vec<usize>,
    /// Print one JSON object with the files, errors and warnings, on failure too
    #[arg(long)]
    pub json: bool,
}

#[cfg(feature = "editor")]
#[derive(Args)]
pub(super) struct Edit {
    /// The book's YAML spec, which may be a new one [default: a choice of examples]
    pub spec: Option<PathBuf>,
    /// The port on 127.0.0.1 [default: a free one]
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
    /// Only print the address, without opening the browser
    #[arg(long)]
    pub no_open: bool,
}

#[derive(Args)]
pub(super) struct Generate {
    #[arg(help = format!("One of: {}", catalog::genres().join(", ")))]
    pub genre: String,
    /// Any number or text; the same seed gives the same puzzles [default: a new one]
    #[arg(long, allow_negative_numbers = true)]
    pub seed: Option<String>,
    #[arg(long, default_value = "text", ignore_case = true, value_parser = Format::names())]
    #[arg(help = FORMAT_HELP)]
    pub format: String,
    #[command(flatten)]
    pub keys: SectionKeys,
    #[command(flatten)]
    pub language: Language,
}

/// The section keys given as flags, each with its values. The flags come from the same tables as
/// the spec's keys, and their values go through the same reader.
pub(super) struct SectionKeys(pub Vec<(&'static str, Vec<String>)>);

fn flag(key: Key) -> Arg {
    let Key { name, help, .. } = key;
    let value_name = match name {
        _ if name.ends_with("_from") => "LIST".to_owned(),
        _ if name.starts_with("max_") => "N".to_owned(),
        _ => name.to_uppercase(),
    };
    let mut arg = Arg::new(name).long(name.replace('_', "-")).help(help).value_name(value_name);
    if name.contains('_') {
        arg = arg.alias(name);
    }
    if key.is_list {
        arg.action(ArgAction::Append).num_args(1..).value_delimiter(',')
    } else if key.is_flag {
        arg.num_args(0..=1).default_missing_value("true").value_name("true|false")
    } else {
        arg
    }
}

impl Args for SectionKeys {
    fn augment_args(command: clap::Command) -> clap::Command {
        command.args(catalog::shaping_keys().into_iter().map(flag))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for SectionKeys {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = catalog::shaping_keys().into_iter().filter_map(|Key { name, .. }| {
            Some((name, matches.get_many::<String>(name)?.cloned().collect()))
        });
        Ok(Self(given.collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|keys| *self = keys)
    }
}

#[derive(Args)]
pub(super) struct Check {
    /// Records or puzzle files; - is standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[arg(long, help = GENRE_HELP)]
    pub genre: Option<String>,
    /// Print a JSON object for each puzzle
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub(super) struct Explain {
    #[command(flatten)]
    pub check: Check,
    /// Spell out the trivial steps too
    #[arg(long)]
    pub all: bool,
    /// Draw each solve in this PDF, with its routine steps folded together
    #[arg(short, long, value_name = "NAME.pdf", conflicts_with_all = ["json", "all"])]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub language: Language,
}

#[derive(Args)]
pub(super) struct Input {
    /// A record or puzzle file; - is standard input
    pub file: PathBuf,
    #[arg(long, help = GENRE_HELP)]
    pub genre: Option<String>,
}

#[derive(Args)]
pub(super) struct Revision {
    #[command(flatten)]
    pub input: Input,
    /// beginner, easy, medium, hard or expert [default: any]
    #[arg(long)]
    pub difficulty: Option<String>,
    #[arg(long, default_value = "text", ignore_case = true, value_parser = Format::names())]
    #[arg(help = FORMAT_HELP)]
    pub format: String,
}

#[derive(Args)]
pub(super) struct Complete {
    #[command(flatten)]
    pub revision: Revision,
    /// Any number or text; another seed chooses other clues
    #[arg(long, default_value = "0", allow_negative_numbers = true)]
    pub seed: String,
}

#[derive(Args)]
pub(super) struct Encrypt {
    #[command(flatten)]
    pub revision: Revision,
    /// The word or phrase for the letters to spell
    #[arg(long, conflicts_with = "words_from")]
    pub word: Option<String>,
    /// A file or a built-in list, from which each puzzle takes the word that suits it best
    #[arg(long, alias = "words_from", value_name = "LIST")]
    pub words_from: Option<String>,
}

#[derive(Args)]
pub(super) struct Words {
    #[command(flatten)]
    pub input: Input,
    /// A file or a built-in list [default: common English words]
    #[arg(long, alias = "words_from", value_name = "LIST")]
    pub words_from: Option<String>,
    /// Print the renamed puzzle for each word, as a JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub(super) struct Convert {
    #[command(flatten)]
    pub input: Input,
    #[arg(long, ignore_case = true, value_parser = Format::names(), help = FORMAT_HELP)]
    pub format: String,
}

#[derive(Args)]
pub(super) struct Export {
    #[command(flatten)]
    pub input: Input,
    /// The kind of image
    #[arg(long, ignore_case = true)]
    pub format: ImageKind,
    /// The folder to write to
    #[arg(short, long, value_name = "DIR")]
    pub output: PathBuf,
    /// Each image's width, in mm, cm, in or pt
    #[arg(long, default_value = "85mm")]
    pub width: String,
    /// Pixels to the inch, for PNG
    #[arg(long, default_value_t = 600, value_parser = clap::value_parser!(u32).range(1..))]
    pub dpi: u32,
    /// Put each puzzle's number, title and level over it
    #[arg(long)]
    pub captions: bool,
    #[command(flatten)]
    pub language: Language,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum ImageKind {
    Svg,
    Png,
    Pdf,
}
