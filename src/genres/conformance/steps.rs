//! Steps are data: true of the solution, and together the whole of it.

use super::sample::{self, Sample, edges, links};
use crate::base::Cell;
use crate::base::bits::Set;
use crate::solve::{Fact, Note, Position, Solution, Step};
use crate::text::Strings;

fn describe(step: &Step, sample: &Sample) -> String {
    format!("{}: {}\n{sample}", step.technique.name, step.words(Strings::built_in()).text)
}

/// Every digit, loop cell, link and letter of `solution`.
fn whole(sample: &Sample) -> Vec<Fact> {
    let solution = sample.solution();
    if sample.genre.is_a_picture() {
        let fact = |cell| Fact::Filled { cell, is: solution.digit(cell) == 1 };
        return sample.clues().size().cells().map(fact).collect();
    }
    let cells = sample.clues().size().cells().filter(|&cell| solution.digit(cell) != 0);
    let mut facts: Vec<Fact> =
        cells.map(|cell| Fact::Digit { cell, digit: solution.digit(cell), is: true }).collect();
    facts.extend(links(solution).into_iter().map(|cells| Fact::Link { cells, is: true }));
    facts.extend(edges(solution).into_iter().map(|corners| Fact::Edge { corners, is: true }));
    if let Solution::Loop { cells, letters } = solution {
        facts.extend(cells.iter().map(|&cell| Fact::OnLoop { cell, is: true }));
        let letters = letters.iter().flatten();
        facts.extend(letters.map(|(&letter, &value)| Fact::Letter { letter, value, is: true }));
    }
    facts
}

fn is_true(fact: &Fact, whole: &[Fact]) -> bool {
    let holds = |cell: Cell, digit| whole.contains(&Fact::Digit { cell, digit, is: true });
    let is_on = |&cell: &Cell| whole.contains(&Fact::OnLoop { cell, is: true });
    let is_drawn = |&corners: &[Cell; 2]| whole.contains(&Fact::Edge { corners, is: true });
    match *fact {
        Fact::Digit { cell, digit, is } => holds(cell, digit) == is,
        Fact::Filled { .. } => whole.contains(fact),
        Fact::OnLoop { cell, is } => is_on(&cell) == is,
        Fact::Link { cells, is } => whole.contains(&Fact::Link { cells, is: true }) == is,
        Fact::Letter { letter, value, is } => {
            whole.contains(&Fact::Letter { letter, value, is: true }) == is
        }
        Fact::Noted(Note::Among { ref cells, digit }) => {
            cells.iter().any(|&cell| holds(cell, digit))
        }
        Fact::Noted(Note::NotCombination { ref cells, ref digits }) => {
            let count = |digit| digits.iter().filter(|&&other| other == digit).count();
            let held = |digit| cells.iter().filter(|&&cell| holds(cell, digit)).count();
            cells.len() != digits.len() || digits.iter().any(|&digit| held(digit) != count(digit))
        }
        Fact::Edge { corners, is } => is_drawn(&corners) == is,
        Fact::Noted(Note::NotEdges { ref on, ref off }) => {
            !on.iter().all(is_drawn) || off.iter().any(is_drawn)
        }
        Fact::Noted(Note::NotWay { ref on, ref off }) => {
            !on.iter().all(is_on) || off.iter().any(is_on)
        }
    }
}

/// Writes `fact` down, as a reader would.
fn add(position: &mut Position, fact: Fact) {
    match fact {
        Fact::Digit { cell, digit, is: true } => {
            position.candidates.remove(&cell);
            position.digits.insert(cell, digit);
        }
        Fact::Digit { cell, digit, is: false } => {
            *position.candidates.get_mut(&cell).unwrap() -= Set::only(digit);
        }
        Fact::Filled { cell, is } => drop(position.filled.insert(cell, is)),
        Fact::OnLoop { cell, is } => drop(position.on_loop.insert(cell, is)),
        Fact::Edge { corners, is } => drop(position.edges.insert(corners, is)),
        Fact::Link { cells, is } => drop(position.links.insert(cells, is)),
        Fact::Letter { letter, value, is } => {
            let values = position.letters.get_mut(&letter).unwrap();
            *values = if is { Set::only(value) } else { *values - Set::only(value) };
        }
        Fact::Noted(note) => drop(position.notes.insert(note)),
    }
}

#[test]
fn every_step_has_words_cells_and_a_fact() {
    for sample in sample::all() {
        let grid: Vec<Cell> = sample.clues().size().cells().collect();
        for step in &sample.explanation.steps {
            let (words, uses) = (step.words(Strings::built_in()), step.uses());
            for text in [&words.text, &words.place].into_iter().chain(&words.brief) {
                let is_whole = !text.is_empty() && !text.contains(['{', '}']);
                assert!(is_whole, "“{text}” in {}", describe(step, sample));
            }
            let is_inside = !uses.is_empty() && uses.iter().all(|cell| grid.contains(cell));
            assert!(is_inside, "{uses:?} are used by {}", describe(step, sample));
            assert!(!step.finds().is_empty(), "nothing is found by {}", describe(step, sample));
        }
    }
}

#[test]
fn every_fact_agrees_with_the_solution() {
    for sample in sample::all() {
        let (whole, steps) = (whole(sample), &sample.explanation.steps);
        for fact in steps[0].before().since(&Position::default()) {
            assert!(is_true(&fact, &whole), "{fact:?} at the start of {sample}");
        }
        for step in steps {
            for fact in step.finds() {
                assert!(is_true(&fact, &whole), "{fact:?} from {}", describe(step, sample));
            }
        }
    }
}

#[test]
fn each_position_is_the_last_one_and_its_finds() {
    for sample in sample::all() {
        for pair in sample.explanation.steps.windows(2) {
            let mut position = pair[0].before();
            pair[0].finds().into_iter().for_each(|fact| add(&mut position, fact));
            assert_eq!(position, pair[1].before(), "after {}", describe(&pair[0], sample));
        }
    }
}

#[test]
fn the_givens_and_the_facts_are_the_whole_solution() {
    for sample in sample::all() {
        let found: Vec<Fact> = sample.explanation.steps.iter().flat_map(Step::finds).collect();
        let written = sample.written_cells();
        for fact in whole(sample) {
            let is_given = matches!(fact, Fact::Digit { cell, digit, .. }
                if written.contains(&(cell, char::from(b'0' + digit))));
            let times = found.iter().filter(|&other| *other == fact).count();
            assert_eq!(times, usize::from(!is_given), "{fact:?} in {sample}");
        }
    }
}
