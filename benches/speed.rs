//! Our generators beside Simon Tatham's, and the cost of whole books:
//! `cargo bench --bench speed [-- PART...]`, where a part is `books`, `threads`, `genres`, `peers` or
//! one group of those, such as `unequal`. It needs Unix and Debian's `sgt-puzzles`.

mod common;

use std::error::Error;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use common::{arguments, generate, percentile, table};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const OURS: &str = env!("CARGO_BIN_EXE_puzzlebook");
/// A run is repeated with more puzzles until it takes this much CPU time.
const SHORTEST_RUN_MS: f64 = 600.0;
const LEVELS: [&str; 5] = ["beginner", "easy", "medium", "hard", "expert"];

/// A genre and size of ours, and Tatham's game with its parameters for each of our levels or `-`.
type Contest = (&'static str, usize, &'static str, &'static str);

/// Each group has its own geometric mean.
const GROUPS: [(&str, &[Contest]); 4] = [
    (
        "classic",
        &[
            ("calcudoku", 6, "keen", "- 6de 6dn 6dh 6dx"),
            ("calcudoku", 9, "keen", "- 9de 9dn 9dh 9dx"),
            ("sudoku", 9, "solo", "3x3dt 3x3db 3x3di 3x3da 3x3de"),
        ],
    ),
    (
        "variants",
        &[
            ("killer-sudoku", 9, "solo", "- - 3x3k"),
            ("jigsaw-sudoku", 9, "solo", "9jdt 9jdb 9jdi 9jda 9jde"),
            ("sudoku", 16, "solo", "4x4dt 4x4db 4x4di 4x4da 4x4de"),
        ],
    ),
    // Unequal's Tricky has both pairs and triples.
    (
        "unequal",
        &[
            ("futoshiki", 6, "unequal", "6dt 6de 6dk 6dk 6dx"),
            ("futoshiki", 9, "unequal", "9dt 9de 9dk 9dk 9dx"),
        ],
    ),
    ("loopy", &[("slitherlink", 10, "loopy", "- 10x10t0de 10x10t0dn 10x10t0dt 10x10t0dh")]),
];

fn main() -> Result<()> {
    let arguments = arguments();
    let parts =
        [&["books", "threads", "genres", "peers"][..], &GROUPS.map(|group| group.0)].concat();
    if let Some(unknown) = arguments.iter().find(|part| !parts.contains(&part.as_str())) {
        return Err(format!("`{unknown}` is not one of {}", parts.join(", ")).into());
    }
    let wants =
        |part: &str| arguments.is_empty() || arguments.iter().any(|argument| argument == part);
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global()?;
    // Books come first, since peak memory is known only over all the programs run so far.
    if wants("books") {
        books()?;
    }
    if wants("threads") {
        threads()?;
    }
    for (_, contests) in GROUPS.iter().filter(|group| wants("peers") || wants(group.0)) {
        peers(contests)?;
    }
    if wants("genres") {
        genres()?;
    }
    Ok(())
}

struct Cost {
    cpu_ms: f64,
    wall_ms: f64,
}

fn run(command: &mut Command) -> Result<Cost> {
    let cpu_ms = || {
        let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
        nix::Result::Ok(
            (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1000.0,
        )
    };
    let (before, start) = (cpu_ms()?, Instant::now());
    let status =
        command.stdout(Stdio::null()).status().map_err(|cause| format!("{command:?}: {cause}"))?;
    if !status.success() {
        return Err(format!("{command:?}: {status}").into());
    }
    Ok(Cost { cpu_ms: cpu_ms()? - before, wall_ms: start.elapsed().as_secs_f64() * 1000.0 })
}

/// CPU time for each puzzle, from a function that gives the time for a count of them.
fn ms_per_puzzle(total_ms: impl Fn(usize) -> Result<f64>) -> Result<f64> {
    let mut count = 10;
    loop {
        let ms = total_ms(count)?;
        if ms >= SHORTEST_RUN_MS {
            return Ok(ms / count as f64);
        }
        count = (count as f64 * (1.2 * SHORTEST_RUN_MS / ms.max(1.0)).min(30.0)) as usize;
    }
}

fn peer_ms(game: &str, parameters: &str) -> Result<f64> {
    let name = format!("sgt-{game}");
    let debian = Path::new("/usr/games").join(&name);
    let program = if debian.exists() { &debian } else { Path::new(&name) };
    let total = |count: usize, parameters: &str| {
        run(Command::new(program).args([
            "--generate",
            &count.to_string(),
            &format!("{parameters}#42"),
        ]))
    };
    // One tiny puzzle costs nothing beside starting the program.
    let tiny = match game {
        "solo" => "2x2",
        "loopy" => "3x3t0de",
        _ => "3de",
    };
    let starts = (0..5).map(|_| Ok(total(1, tiny)?.cpu_ms)).collect::<Result<Vec<f64>>>()?;
    ms_per_puzzle(|count| Ok(total(count, parameters)?.cpu_ms - percentile(&starts, 50)))
}

fn our_ms(genre: &str, size: usize, level: &str) -> Result<f64> {
    ms_per_puzzle(|count| {
        let flags = format!(
            "generate {genre} --size {size} --difficulty {level} --count {count} --seed 42 --jobs 1 --format json --quiet"
        );
        Ok(run(Command::new(OURS).args(flags.split(' ')))?.cpu_ms)
    })
}

/// The 95th percentile of single puzzles' times, in this process.
fn slow_ms(genre: &str, size: usize, level: &str, mean_ms: f64) -> Result<f64> {
    let samples = ((SHORTEST_RUN_MS / mean_ms) as usize).clamp(20, 1000);
    let section = format!("genre: {genre}, size: {size}, difficulty: {level}");
    let times = (0..samples).map(|seed| {
        let start = Instant::now();
        generate(&section, seed)?;
        Ok(start.elapsed().as_secs_f64() * 1000.0)
    });
    Ok(percentile(&times.collect::<Result<Vec<f64>>>()?, 95))
}

fn peers(contests: &[Contest]) -> Result<()> {
    table(&["Ours", "Peer", "Peer, ms", "Ours, ms", "Our 95th percentile, ms", "Times as fast"]);
    let mut logarithms = Vec::new();
    for &(genre, size, game, settings) in contests {
        for (level, parameters) in LEVELS.iter().zip(settings.split(' ')).filter(|it| it.1 != "-") {
            let (theirs, ours) = (peer_ms(game, parameters)?, our_ms(genre, size, level)?);
            let (slow, ratio) = (slow_ms(genre, size, level, ours)?, theirs / ours);
            println!(
                "| {genre} {size}×{size} {level} | {game} {parameters} | {theirs:.2} | {ours:.2} | {slow:.1} | {ratio:.1} |"
            );
            logarithms.push(ratio.ln());
        }
    }
    let mean = (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp();
    println!("| Geometric mean | | | | | {mean:.1} |");
    Ok(())
}

fn genres() -> Result<()> {
    let unit = peer_ms("keen", "6dx")?;
    table(&[
        "Puzzle",
        "Mean, ms",
        "95th percentile, ms",
        &format!("Mean in units of {unit:.1} ms"),
    ]);
    for (genre, size, level) in [
        ("hanen", 6, "hard"),
        ("linesweeper", 10, "hard"),
        ("algebraic-linesweeper", 8, "hard"),
        ("kakuro", 10, "hard"),
        ("killer-sudoku", 9, "expert"),
        ("nonogram", 15, "medium"),
        ("hanen", 6, "expert"),
        ("linesweeper", 20, "expert"),
        ("algebraic-linesweeper", 12, "expert"),
        ("calcudoku", 12, "expert"),
        ("kakuro", 16, "expert"),
    ] {
        let mean = our_ms(genre, size, level)?;
        let slow = slow_ms(genre, size, level, mean)?;
        println!("| {genre} {size}×{size} {level} | {mean:.2} | {slow:.1} | {:.2} |", mean / unit);
    }
    Ok(())
}

/// The median cost of building a book with these `keys`, on each number of threads. The numbers take
/// turns, so that a slow minute costs them alike.
fn build<const N: usize>(keys: &str, repeats: usize, jobs: [usize; N]) -> Result<[Cost; N]> {
    let mut costs = jobs.map(|_| Vec::new());
    for (jobs, at) in (0..repeats).flat_map(|_| jobs.into_iter().zip(0..)) {
        let folder = tempfile::tempdir()?;
        std::fs::write(folder.path().join("book.yaml"), format!("title: Book\nseed: 42\n{keys}"))?;
        let flags = ["build", "book.yaml", "--quiet", "--jobs", &jobs.to_string()];
        costs[at].push(run(Command::new(OURS).current_dir(&folder).args(flags))?);
    }
    Ok(costs.map(|mut costs: Vec<Cost>| {
        costs.sort_by(|a, b| a.wall_ms.total_cmp(&b.wall_ms));
        costs.swap_remove(repeats / 2)
    }))
}

/// A book's `sections`: equal numbers of `genres`, from `beginner` to the `top` level.
fn sections(genres: &[&str], top: &str, puzzles: usize) -> String {
    let count = puzzles / genres.len();
    let section =
        |genre| format!("{{genre: {genre}, count: {count}, difficulty: beginner..{top}}}");
    format!("sections: [{}]", genres.iter().map(section).collect::<Vec<_>>().join(", "))
}

fn books() -> Result<()> {
    const GENRES: [&str; 6] =
        ["linesweeper", "algebraic-linesweeper", "calcudoku", "hanen", "sudoku", "kakuro"];
    let keys = |puzzles| format!("hints: true\n{}", sections(&GENRES, "expert", puzzles));
    let ([small], [large]) = (build(&keys(300), 1, [1])?, build(&keys(3000), 1, [1])?);
    let peak_megabytes = getrusage(UsageWho::RUSAGE_CHILDREN)?.max_rss() as f64 * 1024.0 / 1e6;
    table(&["Mixed book, with hints", "Measured"]);
    println!("| 3,000 puzzles on one thread | {:.1} s |", large.wall_ms / 1000.0);
    println!("| CPU time of 3,000 puzzles over that of 300 | {:.1} |", large.cpu_ms / small.cpu_ms);
    println!("| Peak memory | {peak_megabytes:.0} MB |");
    Ok(())
}

/// Where puzzles come quickly, what one thread must do alone counts the most. A virtual machine's
/// cores may also slow each other, which the count of busy cores leaves out.
fn threads() -> Result<()> {
    const QUICK: [&str; 4] = ["sudoku", "calcudoku", "hanen", "futoshiki"];
    let columns = ["One thread, s", "Two, s", "Times as fast", "Cores kept busy"];
    table(&[&["3,000 puzzles of the quick genres"], &columns[..]].concat());
    for top in ["expert", "easy"] {
        let [one, two] = build(&sections(&QUICK, top, 3000), 7, [1, 2])?;
        let (busy, [one, two]) = (two.cpu_ms / two.wall_ms, [one, two].map(|it| it.wall_ms / 1e3));
        println!("| `beginner` to `{top}` | {one:.2} | {two:.2} | {:.2} | {busy:.2} |", one / two);
    }
    Ok(())
}
