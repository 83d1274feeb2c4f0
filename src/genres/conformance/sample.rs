//! The puzzles that all these tests look at, generated once.

use std::fmt;
use std::sync::LazyLock;

use serde_json::Value;

use crate::base::{Cell, GridSize, Source};
use crate::genres::options::OptionValue;
use crate::genres::testing::generate;
use crate::genres::themes::{Picture, Word};
use crate::genres::{self, Candidate, Clues, Genre, GenreInfo, OptionKind, Request};
use crate::solve::{Explanation, Level, Solution};

pub struct Sample {
    pub genre: &'static dyn Genre,
    pub request: Request,
    pub made: Candidate,
    /// The clues as a record holds them.
    pub json: Value,
    pub explanation: Explanation,
}

impl Sample {
    fn new(request: Request) -> Self {
        let genre = genres::of(request.genre);
        let made = generate(&request, 0).unwrap_or_else(|| panic!("no {}", request.describe()));
        let json = serde_json::to_value(&made.clues).unwrap();
        Self { genre, request, json, explanation: made.clues.explain(), made }
    }

    pub fn clues(&self) -> &dyn Clues {
        &*self.made.clues
    }

    pub fn solution(&self) -> &Solution {
        &self.made.solution
    }

    /// The cells of the JSON's `rows` that are not empty, each with its mark.
    pub fn written_cells(&self) -> Vec<(Cell, char)> {
        let mut cells = Vec::new();
        for (row, text) in self.json["rows"].as_array().into_iter().flatten().enumerate() {
            let marks = text.as_str().unwrap().chars().enumerate().filter(|mark| mark.1 != '.');
            cells.extend(marks.map(|(column, mark)| (Cell::new(row, column), mark)));
        }
        cells
    }
}

impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let solved = self.clues().to_text(Some(self.solution()));
        write!(f, "{}\n{solved}", self.request.describe())
    }
}

/// A puzzle at every level; and an easy one with each flag turned the other way, with a word, and
/// with a picture.
fn requests(info: &'static GenreInfo) -> Vec<Request> {
    let mut requests = Level::ALL.map(|level| Request::new(info, level)).to_vec();
    let easy = || Request::new(info, Level::Easy);
    for option in info.options {
        if let OptionKind::Flag { default } = option.kind {
            let mut request = easy();
            request.options.set_value(option, OptionValue::Flag(!default));
            requests.push(request);
        }
    }
    if info.takes_words {
        requests.push(Request { word: Some(Word::new("snow").unwrap()), ..easy() });
    }
    if info.takes_pictures && !genres::of(info).is_a_picture() {
        let (name, rows) = Picture::BUILT_IN[0];
        let picture = Picture::read(name, &Source::new(name, rows)).unwrap();
        requests.push(Request { picture: Some(picture), ..easy() });
    }
    requests
}

pub fn all() -> &'static [Sample] {
    static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
        genres::all().flat_map(|genre| requests(genre.info())).map(Sample::new).collect()
    });
    &SAMPLES
}

/// A `hard` puzzle of each genre at 9×9 and at 12×12, where it has those sizes.
pub fn large() -> &'static [Sample] {
    static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
        let sized = |info: &'static GenreInfo| {
            let sizes =
                [9, 12].map(GridSize::square).into_iter().filter(|&size| info.sizes.contains(size));
            sizes.map(move |size| Request { size: Some(size), ..Request::new(info, Level::Hard) })
        };
        genres::all().flat_map(|genre| sized(genre.info())).map(Sample::new).collect()
    });
    &SAMPLES
}

/// The pairs of cells that a solution's loop joins, each in reading order.
pub fn links(solution: &Solution) -> Vec<[Cell; 2]> {
    let Solution::Loop { cells, .. } = solution else { return Vec::new() };
    let pairs = cells.iter().zip(cells.iter().cycle().skip(1));
    pairs.map(|(&a, &b)| [a.min(b), a.max(b)]).collect()
}

/// The same for the corners of an outline.
pub fn edges(solution: &Solution) -> Vec<[Cell; 2]> {
    let Solution::Outline { corners } = solution else { return Vec::new() };
    links(&Solution::Loop { cells: corners.clone(), letters: None })
}
