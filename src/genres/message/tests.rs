use super::hideout::Hideout;
use super::*;
use crate::base::Random;
use crate::genres::themes::Cipher;
use crate::genres::{self, Candidate, Genre, Request};
use crate::solve::Level;
use crate::text::Language;

fn puzzles(genre: &dyn Genre, count: usize) -> Vec<Candidate> {
    let mut request = Request::new(genre.info(), Level::Easy);
    let maker = genre.plan(&mut request).unwrap();
    let attempt = |at: u32| request.attempt(&*maker, at % 4, &mut Random::new("hide", at.into()));
    (0..1000).filter_map(attempt).take(count).collect()
}

fn hidden(text: &str, puzzles: &[Candidate]) -> Result<Vec<String>, usize> {
    let solved = Vec::from_iter(puzzles.iter().map(|it| (&*it.clues, &it.solution)));
    let parts = hide(&Message::new(text, Language::default()).unwrap(), &solved, "seed")?;
    for (part, (clues, solution)) in parts.iter().zip(solved) {
        assert!(part.iter().all(|part| is_readable(part, clues, solution)), "{part:?}");
        assert!(!part.iter().any(share::is_in_plain_sight), "{part:?}");
    }
    Ok(parts.into_iter().map(|part| part.map(|part| part.text).unwrap_or_default()).collect())
}

#[test]
fn every_genre_hides_a_message_among_decoys() {
    for genre in genres::all() {
        let (name, puzzles) = (genre.info().name, puzzles(genre, 4));
        let parts = hidden("Will you marry me?", &puzzles).unwrap();
        assert_eq!(parts, ["WILL", "YOU", "MARRY", "ME"], "{name}");

        let Candidate { clues, solution, .. } = &puzzles[0];
        let hideout = Hideout::of(&**clues, solution);
        let mut part = hideout.hide(&['N', 'O'], &['X', 'Y'], &mut Random::new("", 0));
        let printed = match &part.cipher {
            Cipher::Letters(rows) => rows.concat(),
            Cipher::Key(key) => key.values().collect(),
        };
        assert!(printed.matches(['X', 'Y']).count() >= 2, "{name}: {printed}");
        part.cells.reverse();
        assert!(!is_readable(&part, &**clues, solution), "{name}");
    }
}

#[test]
fn too_long_a_message_is_told_the_count_that_holds_it() {
    let text = "Look under the 3rd flowerpot, by the gate, for your next clue and a small surprise";
    for name in ["sudoku", "calcudoku", "linesweeper"] {
        let genre = genres::named(name).unwrap();
        let count = hidden(text, &puzzles(genre, 1)).unwrap_err();
        let letters = Message::new(text, Language::default()).unwrap().letters;
        assert_eq!(
            hidden(text, &puzzles(genre, count)).unwrap().concat(),
            String::from_iter(letters)
        );
    }
}

#[test]
fn the_last_puzzle_ends_a_short_message() {
    let puzzles = puzzles(genres::named("sudoku").unwrap(), 4);
    assert_eq!(hidden("Sí!", &puzzles).unwrap(), ["", "S", "", "Í"]);
}

#[test]
fn no_key_spells_its_part_and_only_a_part_with_figures_has_them_as_decoys() {
    let puzzles = puzzles(genres::named("calcudoku").unwrap(), 2);
    let solved = Vec::from_iter(puzzles.iter().map(|it| (&*it.clues, &it.solution)));
    let message = Message::new("At 10", Language::default()).unwrap();
    for seed in 0..40 {
        let parts = hide(&message, &solved, &seed.to_string()).unwrap();
        let Cipher::Key(key) = &parts[0].as_ref().unwrap().cipher else { panic!() };
        let key: String = key.values().collect();
        assert!(!key.contains("AT") && key.chars().all(char::is_alphabetic), "{key}");
    }
}
